"""Reads a game's rules.md into blocks, for the printed rules and the web page alike."""

from itertools import cycle
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt

from cards.errors import BadInput
from cards.files import inside, read_text
from cards.hand import card_names
from cards.model import Game

MAX_BYTES = 200_000


class Block(NamedTuple):
    """`text` may hold the markup of `cards.prose`.

    A ruling is a Markdown quotation. A fenced `example` has card names on its first line and a caption below;
    an empty fence called `goals` or `effects` stands for that table, drawn from the game's data.
    """

    what: Literal["heading", "paragraph", "item", "ruling", "example", "goals", "effects"]
    text: str = ""
    bullet: str = ""
    cards: tuple[str, ...] = ()


def rulebook(game: Game) -> list[Block]:
    """Empty if the game has no rules.md."""
    if not game.is_folder or not (game.folder / "rules.md").exists():
        return []
    blocks: list[Block] = []
    within: list[str] = []
    bullet = ""
    for token in MarkdownIt("commonmark", {"html": False}).parse(read_text(inside(game.folder, "rules.md"), MAX_BYTES)):
        if token.nesting == 1:
            within.append(token.tag)
            if token.tag == "li":
                bullet = f"{token.info}." if token.info else "•"
        elif token.nesting == -1:
            within.pop()
        elif token.type == "inline":
            text = " ".join(token.content.split())
            if within[-1].startswith("h"):
                blocks.append(Block("heading", text))
            elif "li" in within:
                blocks.append(Block("item", text, bullet))
                bullet = ""
            else:
                blocks.append(Block("ruling" if "blockquote" in within else "paragraph", text))
        elif token.content or token.info:
            blocks.append(_fenced(game, token.info.strip(), token.content))
    return blocks


def _fenced(game: Game, name: str, content: str) -> Block:
    if name == "goals":
        return Block("goals")
    if name == "effects":
        return Block("effects")
    if name != "example":
        return Block("paragraph", content.strip())
    shown, _, caption = content.partition("\n")
    names = card_names(game)
    try:
        named = [names.find(card.strip()) for card in shown.split(",")]
    except BadInput as error:
        raise BadInput(f'rules.md, the example "{shown}": {error}') from error
    # A kind's name takes its cards in turn, so an example outlasts their renaming.
    turns = {name: cycle(game.members[name] or [name]) for name in named}
    cards = tuple(card for name in named if (card := next(turns[name])) in game.named)
    return Block("example", " ".join(caption.split()), cards=cards)

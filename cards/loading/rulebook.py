"""Reads a game's rules.md into blocks, for the printed rules and the web page alike."""

import re
from collections.abc import Iterator
from itertools import count, cycle
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from cards.errors import BadInput
from cards.language.prose import plain
from cards.language.typed_hands import card_names
from cards.loading.files import inside, read_text
from cards.loading.mistakes import Findings, quoted
from cards.model.game import Game

NAME = "rules.md"
MAX_BYTES = 200_000
_COMMENT = re.compile("<!--.*?-->", re.DOTALL)


class Block(NamedTuple):
    """`text` may hold the markup of `cards.language.prose`.

    A ruling is a Markdown quotation. A fenced `example` has card names on its first line and a caption below;
    an empty fence called `goals` or `effects` stands for that table, drawn from the game's data.
    """

    what: Literal["heading", "paragraph", "item", "ruling", "example", "goals", "effects"]
    text: str = ""
    bullet: str = ""
    cards: tuple[str, ...] = ()


def rulebook(game: Game) -> list[Block]:
    """Empty if the game has no rules.md."""
    findings = Findings()
    blocks = read_rules(game, findings)
    if findings.mistakes:
        raise findings.refusal()
    return blocks


def read_rules(game: Game, findings: Findings) -> list[Block]:
    if not game.is_folder or not (game.folder / NAME).exists():
        return []
    tokens = MarkdownIt("commonmark").enable("table").parse(read_text(inside(game.folder, NAME), MAX_BYTES))
    return list(_blocks(game, SyntaxTreeNode(tokens), Block("paragraph"), findings))


def _blocks(game: Game, parent: SyntaxTreeNode, usual: Block, findings: Findings) -> Iterator[Block]:
    """`usual` is what a paragraph is here. Only the first of a list's item takes its bullet."""
    for node in parent.children:
        with findings.at(f"{NAME}, line {node.map[0] + 1}" if node.map else NAME):
            if node.type == "heading":
                yield Block("heading", plain(_prose(node)))
            elif node.type == "blockquote":
                yield from _blocks(game, node, Block("ruling"), findings)
            elif node.type.endswith("_list"):
                for number, item in zip(count(int(node.attrs.get("start", 1))), node.children):
                    bullet = f"{number}." if node.type == "ordered_list" else "•"
                    yield from _blocks(game, item, Block("item", bullet=bullet), findings)
            elif node.type == "table":
                yield from _table(node)
            elif node.type in ("fence", "code_block"):
                yield _fenced(game, node.info.strip(), node.content)
            elif text := _prose(node).strip():
                yield usual._replace(text=text)
        usual = usual._replace(bullet="")


def _prose(node: SyntaxTreeNode) -> str:
    """Markdown's marks within a paragraph, as the markup that cards use."""
    if node.type == "image":
        raise BadInput("A picture cannot be printed here. Take it out, or show cards with an `example` block.")
    if node.type in ("softbreak", "hardbreak"):
        return " " if node.type == "softbreak" else "<br>"
    if node.token and not node.children:
        return re.sub(r"[ \t\n]+", " ", _COMMENT.sub("", node.content))
    inner = "".join(map(_prose, node.children))
    if node.type in ("strong", "em"):
        return f"<{node.tag}>{inner}</{node.tag}>"
    # Nobody can click on paper.
    address = str(node.attrs.get("href", ""))
    return f"{inner} ({address})" if "://" in address and node.markup != "autolink" and address != inner else inner


def _table(table: SyntaxTreeNode) -> Iterator[Block]:
    """A column of text is too narrow for a grid, so each row is an item whose cells follow their headings."""
    headings, *rows = ([_prose(cell) for cell in row.children] for part in table.children for row in part.children)
    for row in rows:
        pairs = zip(headings, row, strict=True)
        cells = (f"<b>{plain(heading)}:</b> {cell}" if heading else cell for heading, cell in pairs if cell)
        yield Block("item", " · ".join(cells), "•")


def _fenced(game: Game, name: str, content: str) -> Block:
    if name == "goals":
        return Block("goals")
    if name == "effects":
        return Block("effects")
    if name != "example":
        return Block("paragraph", content.strip())
    shown, _, caption = content.strip().partition("\n")
    names = card_names(game)
    try:
        named = [names.find(card.strip()) for card in shown.split(",") if card.strip()]
    except BadInput as error:
        raise BadInput(f"In the example {quoted(shown)}: {error}") from error
    if not named:
        raise BadInput("This example shows no cards. Name them on its first line, with commas between.")
    # A kind's name takes its cards in turn, so an example outlasts their renaming.
    turns = {name: cycle(game.members[name] or [name]) for name in named}
    cards = tuple(card for name in named if (card := next(turns[name])) in game.named)
    return Block("example", " ".join(caption.split()), cards=cards)

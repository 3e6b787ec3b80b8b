"""Reads a game's rules.md into blocks, for the printed rules and the web page alike."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from cards.errors import BadInput
from cards.language.prose import plain
from cards.language.typed_hands import card_names
from cards.loading.files import inside, read_text
from cards.loading.mistakes import Findings, quoted
from cards.model.game import Game

NAME = "rules.md"
MAX_BYTES = 200_000
# More than a page's column holds.
MAX_PARAGRAPH = 10_000
# The parser drops whatever lies 20 deep.
MAX_NESTING = 18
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
    """From rules.de.md where the game is in German and has one."""
    names = (f"rules.{game.language}.md", NAME) if game.is_folder else ()
    if not (name := next((name for name in names if (game.folder / name).exists()), "")):
        return []
    text = _with_numbers(game, read_text(inside(game.folder, name), MAX_BYTES))
    return list(_Reader(game, name, findings).blocks(_tree(name, text), Block("paragraph")))


def _with_numbers(game: Game, text: str) -> str:
    """The rules may quote game.toml, so that a house rule is right wherever it is printed."""
    rules = game.rules
    goals = rules.goal_word if rules.to_win == 1 else rules.goal_plural
    numbers = {
        "to_win": rules.to_win,
        "goals_to_win": f"{rules.to_win} {goals}",
        "points_to_win": rules.points_to_win,
        "hand": rules.hand,
    }
    return re.sub(r"\{(\w+)\}", lambda found: str(numbers.get(found[1], found[0])), text)


def _tree(name: str, text: str) -> SyntaxTreeNode:
    """Paragraphs are measured before their marks are read, which can take long, and are then kept flat."""
    links: dict[str, object] = {}
    tokens = MarkdownIt("commonmark").enable("table").disable("inline").parse(text, links)
    marks = MarkdownIt("commonmark")
    line = 0
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
        if token.level >= MAX_NESTING:
            raise BadInput(f"{name}, line {line}: Lists or quotations lie too deep in one another. Indent less.")
        if len(token.content) > MAX_PARAGRAPH:
            raise BadInput(f"{name}, line {line}: A paragraph has over {MAX_PARAGRAPH:,} characters. Split it.")
        if token.type == "inline":
            (read,) = marks.parseInline(token.content, links)
            token.meta["marks"] = read.children or []
    return SyntaxTreeNode(tokens)


class _Reader(NamedTuple):
    game: Game
    name: str
    findings: Findings

    def blocks(self, parent: SyntaxTreeNode, usual: Block) -> Iterator[Block]:
        """`usual` is what a paragraph is here. Only the first of a list's item takes its bullet."""
        for node in parent.children:
            with self.findings.at(f"{self.name}, line {node.map[0] + 1}" if node.map else self.name):
                if node.type == "heading":
                    yield Block("heading", plain(_prose(node)))
                elif node.type == "blockquote":
                    yield from self.blocks(node, Block("ruling"))
                elif node.type.endswith("_list"):
                    for number, item in zip(count(int(node.attrs.get("start", 1))), node.children):
                        bullet = f"{number}." if node.type == "ordered_list" else "•"
                        yield from self.blocks(item, Block("item", bullet=bullet))
                elif node.type == "table":
                    yield from _table(node)
                elif node.type in ("fence", "code_block"):
                    yield _fenced(self.game, node.info.strip(), node.content)
                elif text := _prose(node).strip():
                    yield usual._replace(text=text)
            usual = usual._replace(bullet="")


def _prose(node: SyntaxTreeNode) -> str:
    """Markdown's marks within a paragraph, as the markup that cards use."""
    if node.type == "inline":
        return "".join(_marked(node.meta["marks"]))
    return "".join(map(_prose, node.children)) if node.children or not node.token else _spaced(node.content)


def _marked(marks: list[Token]) -> Iterator[str]:
    open_styles: Counter[str] = Counter()
    link = linked = ""
    for mark in marks:
        if mark.type == "image":
            raise BadInput("A picture cannot be printed here. Take it out, or show cards with an `example` block.")
        if mark.tag in ("strong", "em"):
            # Bold within bold is no bolder, so only the outermost mark counts.
            was_open = open_styles[mark.tag] > 0
            open_styles[mark.tag] += mark.nesting
            if was_open != (open_styles[mark.tag] > 0):
                yield f"</{mark.tag}>" if was_open else f"<{mark.tag}>"
        elif mark.type == "link_open":
            link, linked = "" if mark.markup == "autolink" else str(mark.attrs["href"]), ""
        elif mark.type == "link_close":
            # Nobody can click on paper.
            yield f" ({link})" if "://" in link and link != linked else ""
        elif mark.type in ("softbreak", "hardbreak"):
            yield " " if mark.type == "softbreak" else "<br>"
        else:
            linked += mark.content
            yield _spaced(mark.content)


def _spaced(text: str) -> str:
    return re.sub(r"[ \t\n]+", " ", _COMMENT.sub("", text))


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

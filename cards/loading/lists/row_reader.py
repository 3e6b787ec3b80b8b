"""A row of a list becomes a card."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from msgspec import Struct

from cards.errors import BadInput
from cards.language.names import Names
from cards.loading import values
from cards.loading.art.pictures import PictureFinder
from cards.loading.lists import contents, headings
from cards.loading.lists.attributes import Placing
from cards.loading.lists.cells import has_no_value, report_formula
from cards.loading.lists.columns import Columns
from cards.loading.lists.header import Choices
from cards.loading.lists.markup import OtherMarkup, without_emphasis
from cards.loading.lists.picture_columns import icon_writer
from cards.loading.lists.row_findings import RowFindings
from cards.loading.lists.rows import Row
from cards.loading.mistakes import Curable, argument, quoted, some
from cards.loading.reading import Reading
from cards.loading.spreadsheets.grid import Cell, cell_at
from cards.model.cards import Attribute, Card

_MADE_UP_NAME = 48
_PICTURES = ("art", "face", "back")
_A_FEW, _MOST_NAMED = 3, 8


class ListSettings(Struct):
    """How to read one list."""

    deck: str
    choices: Choices
    # By normalised heading.
    placings: dict[str, Placing]
    # The kinds that game.toml declares. If it declares none, any will do.
    kinds: Collection[str]
    language: str
    # Whether there is no game.toml.
    bare: bool
    # In a folder of format 1, a row that looks like a group's title or like units is a card, and a name keeps its tags.
    plain_rows: bool
    # Whether to do without what is not decided yet.
    draft: bool
    # Whether the user gives the counts, with --copies.
    has_copies: bool


class RowReader:
    def __init__(
        self,
        columns: Columns,
        settings: ListSettings,
        pictures: PictureFinder,
        findings: RowFindings,
        rows: list[Row],
        notes: list[str],
    ) -> None:
        self._columns, self._deck, self._pictures, self._findings = columns, settings.deck, pictures, findings
        self._rows = rows
        # The names of the pictures that have been reported.
        self._missing: set[str] = set()
        self._offered: set[Reading] = set()
        self.markup = OtherMarkup()
        as_title = str if settings.plain_rows else without_emphasis
        self._readers: dict[str, Callable[[str], Any]] = {
            "name": lambda typed: values.printed_name(as_title(self.markup.translated(typed)) or typed),
            "kind": cache(_declared_kind(settings.kinds) if settings.kinds else _usual_kind(rows, notes)),
            "text": lambda typed: values.text(self.markup.translated(typed)),
            **dict.fromkeys(_PICTURES, pictures.picture),
            "symbol": cache(pictures.symbol),
            "colour": cache(values.colour),
            "aliases": lambda typed: tuple(values.name(alias) for alias in typed.split("|") if alias.strip()),
            "id": values.text,
            "action": values.text,
        }

    def printed(self, column: int) -> dict[str, str]:
        """Each different cell of an attribute's column, and what it says on a card."""
        cells = {_typed(row.cells[column]): None for row in self._rows if row.copies and column < len(row.cells)}
        tidied = {cell: values.tidy(cell) for cell in cells}
        said = {cell: text for cell, text in tidied.items() if text.casefold() not in headings.NOTHING}
        if contents.are_signs(set(said.values())):
            said |= {cell: text for cell, text in tidied.items() if len(text) == 1}
        if as_icon := icon_writer(self._columns, column, self._pictures):
            return {cell: as_icon(text) if text else "" for cell, text in said.items()}
        # What is for the designer alone is not worth a word about its tags.
        is_off = column not in self._columns.keys or self._columns.is_bookkeeping(column)
        markup = OtherMarkup() if is_off else self.markup
        return {cell: text if _is_an_address(text) else markup.translated(text) for cell, text in said.items()}

    def card(self, row: Row, attributes: dict[int, Attribute], printed: dict[int, dict[str, str]]) -> Card:
        fields: dict[str, Any] = {}
        for field, typed in row.fields.items():
            if field in _PICTURES and typed in self._missing:
                continue
            if typed and (field == "name" or (row.copies and not self._is_nothing(field, typed))):
                try:
                    fields["identity" if field == "id" else field] = self._readers[field](typed)
                except BadInput as error:
                    if field in _PICTURES:
                        self._lacks_picture(row, field, error)
                    else:
                        self._findings.mistake(row.number, self._columns.of[field][0], error)
        cells, own = row.cells, {}
        for column, attribute in attributes.items():
            if column < len(cells) and (value := printed[column].get(_typed(cells[column]))):
                if has_no_value(value) or len(value) > values.MAX_TEXT:
                    value = self._checked(row, column, value, is_printed=attribute.position != "hidden")
                if value:
                    own[attribute.heading] = value
        if "name" not in fields:
            fields["titled"] = "name" not in self._columns.of
            fields["name"] = row.fields.get("name", "")[: values.MAX_NAME] or _made_up_name(
                fields, own, attributes, row
            )
        if self._columns.translating and row.copies:
            fields["translations"] = self._translations(row, attributes)
        fields["key"] = values.unbroken(fields["name"])
        return Card(count=row.copies, row=row.number, deck=self._deck, attributes=own, **fields)

    def _is_nothing(self, field: str, typed: str) -> bool:
        """A kind may be called None, and a text may say False, or None if it is all that the card says."""
        if len(typed) > 8 or typed.casefold() not in headings.NOTHING:
            return False
        is_a_word = field == "kind" or (
            field == "text" and ("name" not in self._columns.of or typed.casefold() == "false")
        )
        return not (is_a_word and typed.isalpha())

    def _lacks_picture(self, row: Row, field: str, error: BadInput) -> None:
        """One cure serves every row that names the same picture, and a whole column whose pictures are elsewhere."""
        options = error.options if isinstance(error, Curable) else Reading()
        if options.art and options in self._offered:
            return
        self._offered.add(options)
        message = str(error)
        if not options.art:
            self._missing.add(row.fields[field])
            message += self._about_the_rest(field)
        self._findings.mistake(row.number, self._columns.of[field][0], Curable(message, options))

    def _about_the_rest(self, field: str) -> str:
        """Where many pictures are missing, one message is about them all."""
        if len(self._missing) not in (1, _MOST_NAMED):
            return ""
        named = dict.fromkeys(filter(None, (each.fields[field] for each in self._rows if each.copies)))
        rest = [name for name in named if name not in self._missing and not self._pictures.has_or_knows_of(name)]
        if len(named) > _A_FEW and len(rest) == len(named) - 1:
            self._missing.update(rest)
            return f" Nor are this column's other {len(rest)} found. To do without, give --column {field}="
        if len(self._missing) == 1 or not rest:
            return ""
        self._missing.update(rest)
        return f" Also missing: {some(rest)}."

    def _checked(self, row: Row, column: int, value: str, *, is_printed: bool) -> str:
        if has_no_value(value):
            if is_printed:
                report_formula(value, row.number, column, self._findings)
            return ""
        if len(value) <= values.MAX_TEXT:
            return value
        message, label = (
            f"This is longer than the limit of {values.MAX_TEXT:,} characters.",
            self._columns.label(column),
        )
        if column in self._columns.translating:
            self._findings.mistake(row.number, column, f"{message} Shorten it.")
        elif is_printed:
            cure = f"Shorten it, or give --hide {argument(label)}"
            self._findings.mistake(row.number, column, Curable(f"{message} {cure}", Reading(hide=(label,))))
        return ""

    def _translations(self, row: Row, attributes: dict[int, Attribute]) -> dict[str, dict[str, str]]:
        translations: dict[str, dict[str, str]] = {}
        for column, (original, code) in self._columns.translating.items():
            cell = values.tidy(_typed(cell_at(row.cells, column)))
            if not (cell := self._checked(row, column, self.markup.translated(cell), is_printed=True)):
                continue
            fields = [field for field, sources in self._columns.of.items() if original in sources]
            said = translations.setdefault(code, {})
            for key in fields or ([attributes[original].heading] if original in attributes else []):
                said[key] = f"{said[key]}\n{cell}" if key in said else cell
        return translations


def _is_an_address(text: str) -> bool:
    """It holds no markup: `art\\night.png` has no line break."""
    return ("\\" in text and contents.is_file(text)) or ("://" in text and " " not in text)


def _typed(cell: str) -> str:
    """With its bold and italic words, if it has some among others."""
    return cell.markup if isinstance(cell, Cell) and cell.mixed else cell


def _made_up_name(fields: dict[str, Any], own: dict[str, str], attributes: dict[int, Attribute], row: Row) -> str:
    """What to call a card of a list that has no names. A number comes last, where it cannot be taken for a count."""
    if picture := fields.get("face") or (not fields.get("text") and fields.get("art")):
        return PurePosixPath(picture).stem[: values.MAX_NAME]
    shown = sorted(
        (each for each in attributes.values() if each.position != "hidden"), key=lambda each: each.position != "corner"
    )
    first = next((own[each.heading] for each in shown if each.heading in own and "{" not in own[each.heading]), "")
    if text := fields.get("text"):
        from cards.language.prose import plain

        name = " ".join(plain(text).split())
    else:
        name = " ".join(f"{fields.get('kind', '')} {first}".split())
    return (name if len(name) <= _MADE_UP_NAME else name[: _MADE_UP_NAME - 3].rstrip() + "...") or f"Row {row.number}"


def _declared_kind(kinds: Collection[str]) -> Callable[[str], str]:
    names = Names(kinds, "kind")

    def find(typed: str) -> str:
        try:
            return names.find(values.name(typed))
        except BadInput as error:
            raise BadInput(f"{error} For a new kind, add [kinds.{quoted(typed)}] to game.toml.") from None

    return find


def _usual_kind(rows: list[Row], notes: list[str]) -> Callable[[str], str]:
    """`Gear`, `gear` and `Gear.` are one kind, spelt as it most often is."""
    uses: Counter[str] = Counter()
    for typed, count in Counter(row.fields.get("kind", "") for row in rows if row.copies).items():
        uses[" ".join(values.unbroken(typed).split())] += count
    usual: dict[str, str] = {}
    for typed in sorted(
        uses, key=lambda typed: (-uses[typed], values.spelling(typed) != typed.casefold(), typed.islower())
    ):
        if (first := usual.setdefault(values.spelling(typed), typed)) != typed:
            notes.append(f"Took the kind {quoted(typed)} as {quoted(first)}.")
    return lambda typed: usual[values.spelling(values.name(typed))]

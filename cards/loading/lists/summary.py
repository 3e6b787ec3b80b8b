"""Tells which of a list's columns went where."""

from collections.abc import Mapping, Sequence

from cards.loading.lists.columns import Columns
from cards.loading.lists.headings import FIELDS
from cards.loading.lists.suggestions import about_labels
from cards.loading.mistakes import some
from cards.model.cards import Attribute, Position

WHERE: dict[Position, str] = {
    "corner": "in the corner",
    "lower-left": "at the lower left",
    "lower-right": "at the lower right",
    "badge": "in the row of badges",
    "line": "on labelled lines",
    "flavour": "in italics",
    "back": "on the back",
    "qr": "as a QR code on the back",
}


def report(columns: Columns, attributes: Mapping[int, Attribute], filled: Sequence[int]) -> list[str]:
    """What went where. `filled` are the attributes' columns that hold anything."""
    used = []
    for field, sources in columns.of.items():
        label = " + ".join(map(columns.label, sources))
        if field != "id":
            used.append(label if label.casefold() == field else f"{label} (as {field})")
    notes = [f"Columns used: {', '.join(used)}."] if used else []
    if any(columns.keys.get(sources[0]) not in FIELDS[field] for field, sources in columns.of.items() if field != "id"):
        notes.append("Change one with --column FIELD=COLUMN.")
    if not columns.header:
        notes.append("No headings were found, so the first row is a card.")
        if any(attributes[column].label for column in filled):
            notes.append(f"Numbers are labelled with their columns' letters. {about_labels(columns, columns.of)}")
    elif min(columns.grid.rows) < columns.header:
        notes.append(f"The headings are in row {columns.header}, and what is above them is left out.")
    notes = [" ".join(notes)] if notes else []
    at: dict[Position, list[str]] = {}
    for column in filled:
        if attributes[column].position != "hidden" or not attributes[column].field:
            at.setdefault(attributes[column].position, []).append(columns.label(column))
    if placed := [f"{some(at[position], 20)} {where}" for position, where in WHERE.items() if position in at]:
        notes.append(f"On the cards: {'; '.join(placed)}. Leave one off with --hide COLUMN.")
    if zeros := [columns.label(column) for column in filled if not attributes[column].shows_zero]:
        notes.append(f"A 0 is left off in {some(zeros)}. Print it with --show COLUMN.")
    if columns.translating:
        notes.append(f"Translations, for --lang: {some(list(map(columns.label, columns.translating)))}.")
    if "hidden" in at:
        notes.append(f"Left off the cards: {some(at['hidden'])}. Print one with --show COLUMN.")
    return notes

"""Decides which column gives each field: by what the user says, then by its heading, then by what it holds."""

import re
from collections.abc import Callable

from cards.errors import BadInput
from cards.language.names import Names, normalised
from cards.loading.lists import contents, headings
from cards.loading.lists.columns import SAMPLE, Columns
from cards.loading.lists.groups import with_groups
from cards.loading.lists.header import Choices, field_named, find_header, keys_in
from cards.loading.lists.heading_rows import with_lower_headings
from cards.loading.lists.headings import FIELDS
from cards.loading.lists.markup import OtherMarkup
from cards.loading.lists.stacked import as_one_table
from cards.loading.lists.subheadings import without_subheadings
from cards.loading.lists.suggestions import about_tables, as_tables, for_sheet
from cards.loading.lists.translated_columns import pair_translations
from cards.loading.mistakes import Curable, as_typed, quoted, some
from cards.loading.reading import Reading
from cards.loading.spreadsheets.grid import Grid

_MOST_RANKS = 15


def find_columns(
    grid: Grid, choices: Choices, language: str, *, bare: bool, plain_rows: bool = False
) -> Columns | None:
    """None if no headings are found. A bare list's count may go by what a column holds, and a folder's does not.

    With `plain_rows`, no row is taken to name a group or to say more about the headings.
    """
    header = find_header(grid.top(), choices)
    if not header:
        return None
    if header.row and plain_rows:
        grid = as_one_table(grid, header.row)
    elif header.row:
        grid = without_subheadings(with_lower_headings(grid, header.row), header.row)
        grid = as_one_table(grid, header.row)
        grid = with_groups(grid, header.row, bare=bare)
    columns = Columns(grid, header.row)
    for field, chosen in choices.items():
        if len(chosen) > 1 and field != "text":
            raise BadInput(f"{grid.place}: Two columns are given for {field}. Only the text can come from several.")
        columns.of[field] = [_chosen(columns, typed) for typed in chosen]
    pair_translations(columns, language)
    for field in ("text", "art", "face", "back"):
        if choices.get(field) == []:
            columns.unwanted += columns.headed(FIELDS[field])[:1]
    # A card's picture may go by its name.
    pictured = [column for field in ("art", "face") for column in columns.of.get(field, ())]
    if "name" not in choices and (named := [each for each in pictured if columns.keys.get(each) in FIELDS["name"]]):
        columns.of["name"] = named[:1]
    if bare:
        _take(columns, "name", list(filter(columns.is_mostly_filled, columns.headed(("displayname",)))))
    for field in FIELDS:
        if field not in columns.of and (found := _by_heading(columns, field)):
            columns.of[field] = found[:1]
    if bare and "count" not in choices and "count" in columns.of and _counts_up(columns, columns.of["count"][0]):
        columns.unwanted += columns.of.pop("count")
    if bare and "name" not in choices and "name" in columns.of and _is_a_french_count(columns, columns.of["name"][0]):
        del columns.of["name"]
    _by_contents(columns, bare=bare)
    if bare and "text" not in choices:
        _settle_text(columns, choices)
    # A column of names that is empty throughout was kept for later.
    if columns.of.keys() & {"text", "art", "face"} and not all(map(columns.sample, columns.of.get("name", ()))):
        columns.unwanted += columns.of.pop("name")
    columns.unwanted += columns.beside_the_list()
    columns.of = {field: columns.of[field] for field in FIELDS if columns.of.get(field)}
    return columns


def _chosen(columns: Columns, typed: str) -> int:
    if found := [column for column in columns.keys if normalised(columns.headings[column]) == normalised(typed)]:
        return _only(columns, found, "FIELD")[0]
    if typed.isascii() and typed.isdigit() and 1 <= int(typed) <= columns.width:
        return int(typed) - 1
    unknown = Names(filter(None, columns.headings), "column").unknown(typed, f"The list has {columns.width} columns.")
    raise BadInput(f"{columns.grid.place}: {unknown}")


def _only(columns: Columns, found: list[int], field: str) -> list[int]:
    same = [column for column in found if columns.keys[column] == columns.keys[found[0]]]
    # A second column of one heading is often an empty one, or a tally beside the list.
    filled = [column for column in same if 2 * len(columns.sample(column)) >= len(columns.sample(same[0]))]
    if len(filled) > 1 and columns.sample(filled[1]) not in ([], columns.sample(filled[0])):
        numbers = some([column + 1 for column in filled])
        cause = f"{columns.grid.place}: Columns {numbers} are each headed {quoted(columns.headings[same[0]])}."
        if any(tables := as_tables(columns)):
            raise Curable(f"{cause} {about_tables(tables)}", tables)
        first = for_sheet(columns.grid)._replace(columns=(f"{field}={same[0] + 1}",))
        cure = f"Rename one, or choose by number: {as_typed(first)}"
        raise Curable(f"{cause} {cure}", first if field in FIELDS else Reading())
    return found


def _by_heading(columns: Columns, field: str) -> list[int]:
    found = columns.headed(FIELDS[field])
    if field == "name" and len(found) > 1:
        # Only some cards may have a title.
        fullest = max(len(columns.sample(column)) for column in found)
        found.sort(key=lambda column: len(columns.sample(column)) < 0.8 * fullest)
        # "Card" may number the rows, and "Nombre" is a name in Spanish but a count in French.
        found.sort(key=lambda column: columns.keys[column] != "name" and contents.are_numbers(columns.sample(column)))
    elif len(found) > 1:
        found.sort(key=lambda column: not columns.sample(column))
    # A second Type is printed beside the first, so there is no need to choose.
    return _only(columns, found, field) if field in ("name", "count", "text") else found


def _is_a_french_count(columns: Columns, column: int) -> bool:
    """In Spanish, Nombre is a name, and a card may be called 7. It then has no other."""
    if columns.keys.get(column) != "nombre" or "count" in columns.of:
        return False
    has_other_names = any(contents.are_names(columns.sample(each)) for each in columns.spare()[:2])
    return has_other_names and contents.are_meant_as_quantities(columns.sample(column))


def _by_contents(columns: Columns, *, bare: bool) -> None:
    of = columns.of
    _take_name(columns)
    if "name" not in of:
        _take(columns, "text", columns.headed(headings.MAYBE_TEXT))
    if bare and len(texts := columns.mentioning(FIELDS["text"])) == 1 and _is_about_the_card(columns, texts[0], "text"):
        _take(columns, "text", texts, contents.are_sentences)
    _take(columns, "text", columns.headed(("action",)), contents.are_sentences)
    if bare:
        _take_count(columns)
        _take(columns, "text", columns.headed_in_the_plural(FIELDS["text"]), contents.are_prose)
        of_things = [each for each in columns.mentioning(FIELDS["kind"]) if _is_about_the_card(columns, each, "kind")]
        _take(columns, "kind", columns.headed_in_the_plural(FIELDS["kind"]) + of_things, contents.are_groups)
    if "name" not in of:
        _guess_name(columns)
    if bare and of.keys() & {"name", "text"}:
        _take(columns, "kind", columns.headed(headings.MAYBE_KIND), contents.are_groups)
    if of.keys() & {"name", "text"} or columns.headed(("card",)):
        numbered = columns.headed(headings.MAYBE_ID + FIELDS["name"])
        _take(columns, "id", [column for column in numbered if _numbers_the_rows(columns, column)])


def _settle_text(columns: Columns, choices: Choices) -> None:
    """What a card says may be under any heading or none, and what is under Effect may be meant for a program."""
    of = columns.of
    if of.get("text") and not contents.are_prose(said := columns.sample(of["text"][0])):
        others = [each for each in columns.headed(FIELDS["text"]) if contents.are_prose(columns.sample(each))]
        is_one_code = len(set(said)) == 1 < len(said) and contents.is_for_a_script(said[0])
        if is_one_code or contents.are_for_layout(list(map(OtherMarkup().translated, said[:30]))):
            columns.unwanted += of.pop("text")
            others = others or columns.headed(headings.DESCRIPTIONS)
        elif "name" in of and contents.are_numbers(said):
            # A number needs its label.
            del of["text"]
        if others:
            of["text"] = others[:1]
    names = columns.sample(of["name"][0]) if "name" in of and "name" not in choices else []
    if "text" not in of and len(names) > 1 and contents.are_paragraphs(names):
        of["text"] = of.pop("name")
    likely = [each for each in columns.unheaded() if contents.are_prose(columns.sample(each))]
    if not of.get("name"):
        likely += [each for each in columns.spare() if _could_be_all_it_says(columns, each)]
    if len(full := list(filter(columns.is_mostly_filled, likely))) == 1 and columns.header:
        _take(columns, "text", full)


def _could_be_all_it_says(columns: Columns, column: int) -> bool:
    cells = columns.sample(column)
    if columns.keys[column] in headings.RANKS:
        return any(len(cell) > contents.LONGEST_RANK for cell in cells)
    return _is_unknown(columns, column) and contents.are_prose(cells)


def _take(columns: Columns, field: str, found: list[int], fits: Callable[[list[str]], bool] = bool) -> None:
    """Gives a field that has no column the first of these whose cells suit it."""
    if field not in columns.of and (fitting := [column for column in found if fits(columns.sample(column))]):
        columns.of[field] = fitting[:1]


def _take_name(columns: Columns) -> None:
    """From a heading such as "Word", "Monster" or "Monster name"."""
    _take(columns, "name", columns.headed(headings.MAYBE_NAME))
    things = [column for column in columns.spare()[:2] if columns.keys[column] in headings.THINGS]
    # Beside "Monster", a text or a rank, "Card" may only number the rows.
    cards = [column for column in columns.of.get("name", ()) if columns.keys.get(column) == "card"]
    has_more_to_show = things or "text" in columns.of or columns.headed(headings.RANKS)
    if has_more_to_show and cards and contents.are_serial(columns.sample(cards[0])):
        del columns.of["name"]
    _take(columns, "name", things, contents.are_short_words)
    named = [column for column in columns.spare() if field_named(columns.headings[column]) == "name"]
    named += columns.headed(tuple(f"{thing}name" for thing in headings.THINGS))
    named = [column for column in named if not columns.is_bookkeeping(column)]
    # Of an Artist name and a Track name, the one that tells the cards apart.
    _take(columns, "name", named, contents.are_names)
    _take(columns, "name", named, contents.are_short_words)


def _guess_name(columns: Columns) -> None:
    """From short words at the left of the list, under a heading that we do not know, or else from its ids."""
    of = columns.of
    if not columns.headed(("rank",)):
        unknown = [column for column in columns.spare()[:2] if _is_unknown(columns, column)]
        # The names' heading is often left out. So is that of a table of sums, which has no cost or the like.
        if 0 not in columns.keys and (of or columns.headed(headings.CORNER + headings.LOWER_LEFT)):
            unknown = columns.unheaded()[:1] + unknown
        unknown = [column for column in unknown if 2 * len(columns.sample(column)) >= min(len(columns.body), SAMPLE)]
        before_the_text = [column for column in unknown if not of.get("text") or column < of["text"][0]]
        _take(columns, "name", before_the_text, contents.are_names)
    if "name" not in of and of.get("id") and contents.are_spoken_names(columns.sample(of["id"][0])):
        of["name"] = of.pop("id")


def _take_count(columns: Columns) -> None:
    numbering = [each for each in columns.headed(headings.MAYBE_ID) if contents.are_serial(columns.sample(each))]
    headed = columns.headed(headings.MAYBE_COUNT) + columns.headed_in_the_plural(("count", "amount"))
    likely = [column for column in headed if column not in numbering]
    _take(columns, "count", likely, contents.are_quantities)
    said = [column for column in columns.spare() if _says_count(columns, column) and column not in numbering]
    _take(columns, "count", said, contents.are_meant_as_quantities)


def _says_count(columns: Columns, column: int) -> bool:
    """As "Qty in deck" and "Print count" do. "Dice count" and "Set number" do not."""
    keys = keys_in(re.sub("^#", "number of ", columns.headings[column]))
    if not set(keys).isdisjoint(headings.COPIES):
        return True
    if len(keys) == 2 and keys[1] in headings.MAYBE_ID and not keys[0].endswith("s"):
        return False
    said = set(keys)
    others = said.difference(headings.COUNTING)
    return len(said) > 1 and others != said and others.issubset(headings.OF_CARDS)


def _is_about_the_card(columns: Columns, column: int, field: str) -> bool:
    """As "Card effect" and "Monster type" are. "Night effect" and "Damage type" need their labels."""
    others = set(keys_in(columns.headings[column])).difference(FIELDS[field])
    return others.issubset((*headings.OF_CARDS, *headings.THINGS, "main", "template"))


def _counts_up(columns: Columns, column: int) -> bool:
    """Some games have one 1, two 2s and so on, but none goes on for long."""
    return len(cells := columns.sample(column)) > _MOST_RANKS and contents.are_serial(cells)


def _numbers_the_rows(columns: Columns, column: int) -> bool:
    # "Number" may as well be what a card is worth, when few rows run from 1 up.
    cells = columns.sample(column)
    is_first = column == min(columns.keys)
    return contents.are_serial(cells) and (is_first or columns.keys[column] not in headings.RANKS or len(cells) > 20)


def _is_unknown(columns: Columns, column: int) -> bool:
    placed = headings.RANKS + headings.CORNER + headings.FLAVOUR + headings.ON_THE_BACK
    key = columns.keys[column]
    return key not in placed and key not in FIELDS["symbol"] and not columns.is_bookkeeping(column)

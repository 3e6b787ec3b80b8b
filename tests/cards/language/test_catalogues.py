import re
from datetime import date
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from markupsafe import Markup

from cards.errors import BadInput
from cards.language.catalogue import LOCALE, _, day, either, language_code, languages, number, speaking, together
from tests.languages import messages


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("code", languages()[1:])
def test_each_catalogue_is_complete_and_keeps_the_blanks(code):
    with (LOCALE / f"{code}.po").open("rb") as file:
        catalogue = {(each.context, each.id): each for each in read_po(file, code) if each.id}
    assert catalogue.keys() == {(each.context, each.id) for each in messages()}, "Run `make catalogues`."
    for message in catalogue.values():
        english, translated = forms(message.id), forms(message.string)
        assert all(translated) and not message.fuzzy, message.id
        wanted = set().union(*map(blanks, english))
        comments = " ".join(message.auto_comments)
        optional = blanks(comments) if "Leave it out" in comments else set()
        for text in translated:
            # One of something may be said in a word.
            assert wanted - optional - {"count"} <= blanks(text) <= wanted | {"count"}, text
            assert re.findall(r"`[^`]*`", text) == re.findall(r"`[^`]*`", english[0]), text


def test_there_are_catalogues_for_german_spanish_and_french():
    assert languages() == ["en", "de", "es", "fr"]


@pytest.mark.parametrize(
    ("code", "series", "choice", "thousands", "when"),
    [
        ("en", "a, b and c", "a or b", "4,933", "2 Jan 2027"),
        ("de", "a, b und c", "a oder b", "4.933", "02.01.2027"),
        ("fr", "a, b et c", "a ou b", "4\u202f933", "2 janv. 2027"),
    ],
)
def test_lists_numbers_and_dates_follow_the_language(code, series, choice, thousands, when):
    with speaking(code):
        assert (together("abc"), either("ab"), number(4933), day(date(2027, 1, 2))) == (series, choice, thousands, when)


@pytest.mark.parametrize("typed", ["de", "DE", "de-AT", "de_DE", "German", "deutsch"])
def test_a_language_is_known_however_it_is_typed(typed):
    assert language_code(typed) == "de"


@pytest.mark.parametrize("typed", ["Elvish", "../de", "d e", "xx"])
def test_what_is_no_language_is_refused(typed):
    with pytest.raises(BadInput, match="is not a language"):
        language_code(typed)


def test_a_players_name_stays_text_beside_markup():
    filled = _("{one}; or {other}", one=Markup("<b>Ann</b>"), other="<i>{one}")
    assert filled == "<b>Ann</b>; or &lt;i&gt;{one}"

"""Whole sentences in the reader's language, from the gettext catalogues in `locale/`.

Messages are written in English, with named blanks: `_("{player} made {goal}.", player=..., goal=...)`.
English needs no catalogue, so a command in English loads neither gettext nor Babel.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from cards.errors import BadInput

if TYPE_CHECKING:
    from datetime import date
    from gettext import NullTranslations

ENGLISH = "en"
LOCALE = Path(__file__).with_name("locale")

_language = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    """The codes of English and of each catalogue."""
    return [ENGLISH, *sorted(path.stem for path in LOCALE.glob("*.po"))]


def language_code(typed: str) -> str:
    """'de' for de, DE, de-AT, German or Deutsch. A region stays only where it has a catalogue of its own."""
    if typed in languages():
        return typed
    from babel import Locale, UnknownLocaleError

    named = {language_name(code).casefold(): code for code in languages()}
    named |= {name.casefold(): code for code, name in Locale(ENGLISH).languages.items()}
    try:
        locale = Locale.parse(named.get(typed.casefold(), typed.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise BadInput(f'"{typed}" is not a language. Give its code, such as {either(languages())}.') from None
    return str(locale) if str(locale) in languages() else locale.language


def language() -> str:
    return _language.get()


def speak(code: str) -> None:
    """For the rest of a command."""
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For one kit or one request. Other threads and tasks keep their own language."""
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def _(message: str, /, **blanks: object) -> str:
    return _filled(message if language() == ENGLISH else _catalogue(language()).gettext(message), blanks)


def pgettext(context: str, message: str, /, **blanks: object) -> str:
    """For a short message that English uses in two senses."""
    return _filled(message if language() == ENGLISH else _catalogue(language()).pgettext(context, message), blanks)


def ngettext(one: str, many: str, count: int, /, **blanks: object) -> str:
    """`{count}` is filled in too."""
    english = one if count == 1 else many
    message = english if language() == ENGLISH else _catalogue(language()).ngettext(one, many, count)
    return _filled(message, {"count": number(count)} | blanks)


def later(message: str) -> str:
    """Marks a message in a table of constants for the catalogues. Pass it to `_` when it is shown."""
    return message


def either(words: Iterable[str]) -> str:
    """'a, b or c'."""
    return _series(list(words), "or")


def together(words: Iterable[str]) -> str:
    """'a, b and c'."""
    return _series(list(words), "and")


def number(value: float) -> str:
    """'4,933', or in German '4.933'."""
    if language() == ENGLISH:
        return f"{value:,}" if isinstance(value, int) else f"{value:,g}"
    from babel.numbers import format_decimal

    return format_decimal(value, locale=language())


def percentage(share: float) -> str:
    if language() == ENGLISH:
        return f"{share:.0%}"
    from babel.numbers import format_percent

    return format_percent(share, locale=language())


def day(when: "date") -> str:
    """'2 Jan 2027'."""
    from babel.dates import format_date

    return format_date(when, locale="en_GB" if language() == ENGLISH else language())


def language_name(code: str) -> str:
    """As its own speakers write it: 'Deutsch'."""
    from babel import Locale

    return (Locale.parse(code).display_name or code).capitalize()


# What templates are given, so that they word things as Python does.
TEMPLATE_GLOBALS: dict[str, Any] = {
    each.__name__: each for each in (_, pgettext, ngettext, either, together, number, percentage, day, language)
}


def _series(words: list[str], last: Literal["and", "or"]) -> str:
    if len(words) < 2:
        return "".join(words)
    if language() == ENGLISH:
        return f"{', '.join(words[:-1])} {last} {words[-1]}"
    from babel.lists import format_list

    return format_list(words, "or" if last == "or" else "standard", locale=language())


def _filled(message: str, blanks: dict[str, object]) -> str:
    """A template may fill a blank with markup, such as a name in bold. Everything else is then escaped."""
    if any(hasattr(blank, "__html__") for blank in blanks.values()):
        from markupsafe import escape

        return escape(message).format(**blanks)
    return message.format(**blanks) if blanks else message


@cache
def _catalogue(code: str) -> "NullTranslations":
    """Compiled on first use, so that a translator edits one file and runs no tool."""
    import io
    import zlib
    from gettext import GNUTranslations, NullTranslations

    from cards.system import cache as disk

    if not (path := LOCALE / f"{code}.po").is_file():
        return NullTranslations()
    source = path.read_bytes()
    key = f"catalogue-{code}-{len(source)}-{zlib.crc32(source):08x}"
    if not (compiled := disk.fetch(key)):
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        write_mo(written := io.BytesIO(), read_po(io.BytesIO(source), code))
        disk.keep(key, compiled := written.getvalue())
    return GNUTranslations(io.BytesIO(compiled))

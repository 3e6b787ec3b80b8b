"""A number as a spreadsheet shows it, by the cell's format code: 0.5 is 50% by `0%`, and 7 is 007 by `000`."""

import math
import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache
from typing import NamedTuple

# openpyxl's codes for the short date, which each computer shows in its own way, without a time and with one.
LOCAL_DATE = "mm-dd-yy"
_AS_SHOWN = {LOCAL_DATE: "{}", "m/d/yy h:mm": "{} h:mm"}
_DAY_ZERO = datetime(1899, 12, 30)

_TOKEN = re.compile(r'"[^"]*"|\[[^]]*]|[\\_*].|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)]")
_TIME_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)]", re.IGNORECASE)
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_DIGITS = ("0", "#", "?")
_MAX_CODE = 255
_EXACT = Context(prec=1_000, rounding=ROUND_HALF_UP)
_Tokens = tuple[str, ...]


class _Customs(NamedTuple):
    """How a language writes numbers and dates."""

    # For str.translate: its marks in place of the decimal point and the comma between thousands.
    marks: dict[int, str]
    short_date: str
    language: str


@cache
def _customs(language: str) -> _Customs:
    if language == "en":
        return _Customs({}, "m/d/yyyy", language)
    from babel import Locale
    from babel.localedata import exists
    from babel.numbers import get_decimal_symbol, get_group_symbol

    if not exists(language):
        return _customs("en")
    marks = {ord("."): get_decimal_symbol(language), ord(","): get_group_symbol(language)}
    pattern = Locale.parse(language).date_formats["short"].pattern
    return _Customs(marks, re.sub("y+", "yyyy", pattern).replace("'", '"'), language)


def general(number: float) -> str:
    """With no format, a sheet shows about ten figures, which hides the noise of binary fractions."""
    return f"{number:.15g}" if abs(number) >= 1e10 else f"{number:.10g}"


def shown(number: float, code: str, days_on: int = 0, language: str = "en") -> str:
    """`days_on` is how much later than usual the workbook's calendar begins."""
    customs = _customs(language)
    if code in ("General", "@", "") or not math.isfinite(number) or len(code) > _MAX_CODE:
        return general(number).translate(customs.marks)
    if code in _AS_SHOWN:
        code = _AS_SHOWN[code].format(customs.short_date)
    tokens, signed = _section(number, _sections(code))
    if any(map(_TIME_PART.fullmatch, tokens)):
        text = _moment(number, tokens, days_on, customs.language) if 0 <= number < 2_900_000 else general(number)
    else:
        text = _amount(abs(number), tokens, customs.marks).strip()
        if signed and number < 0 and re.search("[1-9]", text):
            text = f"-{text}"
    return " ".join(text.split())


@cache
def _sections(code: str) -> list[_Tokens]:
    sections: list[_Tokens] = [()]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append(())
        else:
            sections[-1] += (token,)
    # The last may be for text.
    return [tokens for tokens in sections[:3] if "@" not in tokens] or [("General",)]


def _section(number: float, sections: list[_Tokens]) -> tuple[_Tokens, bool]:
    """The section that serves this number, and whether a minus sign must be added to it."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(conditions):
        for tokens, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS.get(condition[1], operator.ne)(number, float(condition[2])):
                return tokens, "-" not in tokens
        return ("General",), True
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2 if number == 0 and len(sections) > 2 else 0], True


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) == 1:
        return token
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": "", "[": ""}.get(token[0], token)


def _amount(number: float, tokens: _Tokens, marks: dict[int, str]) -> str:
    if not any(token in _DIGITS for token in tokens):
        plain = general(number).translate(marks)
        return "".join(plain if token.lower() == "general" else _literal(token) for token in tokens)
    if "/" in tokens[1:] and tokens[tokens.index("/", 1) - 1] in _DIGITS:
        return _fraction(number, tokens)
    value = _EXACT.scaleb(Decimal(f"{number:.15g}"), 2 * tokens.count("%"))
    for at, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            places = sum(token in _DIGITS for token in tokens[:at][: _point(tokens[:at])]) or 1
            power = value.adjusted() // places * places if value else 0
            sign = "-" if power < 0 else token[1].strip("-")
            mantissa, exponent = _decimal(value.scaleb(-power), tokens[:at], marks), Decimal(abs(power))
            return mantissa + token[0] + sign + _decimal(exponent, tokens[at + 1 :], marks)
    return _decimal(value, tokens, marks)


def _point(tokens: _Tokens) -> int:
    return tokens.index(".") if "." in tokens else len(tokens)


def _decimal(value: Decimal, tokens: _Tokens, marks: dict[int, str]) -> str:
    slots = [at for at, token in enumerate(tokens) if token in _DIGITS] or [0]
    point = _point(tokens)
    grouped = "," in tokens[slots[0] : min(slots[-1], point)]
    # Each comma after the last digit stands for a thousand.
    thousands = len(re.findall("^,*", "".join(tokens[slots[-1] + 1 :]))[0])
    before, after = [at for at in slots if at < point], [at for at in slots if at > point]
    rounded = _EXACT.quantize(value.scaleb(-3 * thousands), Decimal(1).scaleb(-len(after)))
    whole, _, part = f"{rounded:,f}".partition(".") if grouped else f"{rounded:f}".partition(".")
    digits, part = whole.lstrip("0").translate(marks), part.rstrip("0")
    text = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    if point < len(tokens) and (after or point == slots[-1] + 1):
        text[point] = ".".translate(marks)
    for at, digit in zip(after, part.ljust(len(after)), strict=True):
        text[at] = digit.strip() or tokens[at].strip("#?")
    for at in reversed(before):
        text[at], digits = digits[-1:] or tokens[at].strip("#?"), digits[:-1]
    if text:
        first = before[0] if before else min(point, len(text) - 1)
        text[first] = digits + text[first]
    return "".join(text)


def _fraction(number: float, tokens: _Tokens) -> str:
    stroke = tokens.index("/", 1)
    start = next(at for at, token in enumerate(tokens) if token in _DIGITS)
    end = next((at for at in range(stroke + 1, len(tokens)) if tokens[at] not in "0123456789#?"), len(tokens))
    below = "".join(tokens[stroke + 1 : end])
    has_whole = any(token not in _DIGITS for token in tokens[start:stroke])
    if below.isdigit() and int(below):
        top, bottom = round(Fraction(number) * int(below)), int(below)
    else:
        top, bottom = Fraction(number).limit_denominator(10 ** max(len(below), 1) - 1).as_integer_ratio()
    whole, top = divmod(top, bottom) if has_whole else (0, top)
    text = f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
    return "".join([*map(_literal, tokens[:start]), text, *map(_literal, tokens[end:])])


def _moment(days: float, tokens: _Tokens, days_on: int, language: str) -> str:
    seconds = round(days * 86_400)
    # Spreadsheets count a 29 February 1900, which never was.
    moment = _DAY_ZERO + timedelta(days=days_on or int(days < 60), seconds=seconds)
    codes = [token.lower() for token in tokens]
    twelve_hours = "am/pm" in codes or "a/p" in codes
    parts = [at for at, code in enumerate(codes) if _TIME_PART.fullmatch(code)]
    letters = "".join(codes[at].lstrip("[")[0] for at in parts)
    text = [_literal(token) for token in tokens]
    for order, at in enumerate(parts):
        letter, width = letters[order], len(codes[at].strip("[]"))
        # An m is for minutes next to hours or seconds, and otherwise for the month.
        is_minute = letters[:order].endswith("h") or letters[order + 1 :].startswith("s")
        if codes[at][0] == "[":
            text[at] = str(seconds // {"h": 3600, "m": 60, "s": 1}[letter]).zfill(width)
        elif letter == "y":
            text[at] = str(moment.year)[-2 if width <= 2 else 0 :]
        elif width > 2 and letter in "md":
            text[at] = _named(moment, ("M" if letter == "m" else "E") * min(width, 5), tokens, language)
        else:
            hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
            value = {"d": moment.day, "m": moment.minute if is_minute else moment.month, "h": hour, "s": moment.second}
            text[at] = str(value[letter]).zfill(min(width, 2))
    for at, code in enumerate(codes):
        if code in ("am/pm", "a/p"):
            text[at] = tokens[at].split("/")[moment.hour >= 12]
    return "".join(text)


def _named(moment: datetime, pattern: str, tokens: _Tokens, usual: str) -> str:
    """A month or a weekday, in the language that the format names by its Windows number, or else in the usual one."""
    from locale import windows_locale

    from babel.dates import format_date
    from babel.localedata import exists

    numbers = re.findall(r"\[\$[^]-]*-([0-9A-Fa-f]+)]", "".join(tokens))
    language = windows_locale.get(int(numbers[0], 16) & 0xFFFF, usual) if numbers else usual
    return format_date(moment, pattern, locale=language if exists(language) else usual)

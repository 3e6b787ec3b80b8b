"""Reads what a template gives as XML, and traces a mistake in it to the line that the designer wrote."""

import re
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree
from xml.parsers import expat

from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from markupsafe import escape

from cards.errors import BadInput
from generator.drawing.element import INLINE, ORIGIN
from generator.faces.sandbox import TRUSTED

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_OPENING = re.compile(r"<([A-Za-z][\w-]*)(?=[\s/>])")
_ORIGIN = re.compile(f' {ORIGIN}="([^"]*), line (\\d+)"')


class Origins(Extension):
    """Marks each element of a game's own template with its file and line."""

    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        return stream if (stream.filename or TRUSTED).startswith(TRUSTED) else self._marked(stream)

    def _marked(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type != TOKEN_DATA:
                yield token
                continue
            lines = enumerate(token.value.split("\n"), token.lineno)
            marked = (_with_origin(line, f"{stream.filename}, line {number}") for number, line in lines)
            yield token._replace(value="\n".join(marked))


def _with_origin(line: str, origin: str) -> str:
    return _OPENING.sub(lambda tag: tag[0] if tag[1] in INLINE else f'{tag[0]} {ORIGIN}="{escape(origin)}"', line)


def parsed(template: str, markup: str) -> ElementTree.Element:
    markup = _NOT_XML.sub(" ", markup).strip()
    if "<!ENTITY" in markup:
        raise BadInput(f"templates/{template} declares an XML entity. Use {{% set %}} instead.")
    try:
        return ElementTree.fromstring(markup)
    except ElementTree.ParseError:
        raise BadInput(_what_is_broken(f"templates/{template}", markup.encode())) from None


def _what_is_broken(template: str, markup: bytes) -> str:
    still_open: list[tuple[str, str]] = []

    def opened(tag: str, attributes: dict[str, str]) -> None:
        still_open.append((tag, attributes.get(ORIGIN, still_open[-1][1] if still_open else template)))

    parser = expat.ParserCreate()
    parser.StartElementHandler = opened
    parser.EndElementHandler = lambda _tag: still_open.pop()
    fault = ""
    try:
        parser.Parse(markup, True)
    except expat.ExpatError as error:
        fault = expat.ErrorString(error.code)
    before, after = markup[: max(parser.ErrorByteIndex, 0)], markup[max(parser.ErrorByteIndex, 0) :]
    if still_open and fault in (expat.errors.XML_ERROR_TAG_MISMATCH, expat.errors.XML_ERROR_NO_ELEMENTS):
        tag, origin = still_open[-1]
        closer = after.partition(b">")[0].decode(errors="replace")[:40]
        found = f", and </{closer}> comes first" if closer else ""
        return f"{origin}: <{tag}> is never closed{found}. End it with />, or add </{tag}>."
    if fault == expat.errors.XML_ERROR_NO_ELEMENTS:
        return f"{template} draws nothing. Begin it with <face width height>."
    # The fault may lie in the tag that is just beginning, whose own mark then follows it.
    if after.startswith(b"<") and (own := _ORIGIN.search(after.partition(b">")[0].decode(errors="replace"))):
        return f"{own[1]}, line {own[2]}: broken XML ({fault}). {_cure(fault)}"
    return f"{_line_of(before.decode(errors='replace')) or template}: broken XML ({fault}). {_cure(fault)}"


def _line_of(before: str) -> str:
    """Counting on from the last element that began."""
    marks = list(_ORIGIN.finditer(before))
    if not marks:
        return ""
    lines = before.count("\n", marks[-1].end())
    return f"{marks[-1][1]}, line {int(marks[-1][2]) + lines}"


def _cure(fault: str) -> str:
    if fault == expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE:
        return "Give each attribute once."
    if fault == expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
        return "Move what follows </face> inside it."
    return 'Put each attribute\'s value in "quotes", end each tag with >, and write & as &amp; and < as &lt;.'

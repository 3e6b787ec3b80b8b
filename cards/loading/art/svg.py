"""Makes a game's SVG stand alone, so that whatever draws it has no file to open.

Every link is taken out. In its place goes a copy of what it names, bytes that we read, or an id that we made.
"""

import base64
import binascii
import copy
import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree

from cards.errors import BadInput
from cards.loading.files import picture_path, read_bytes
from cards.model.game import Game

MAX_BYTES = 50_000_000
MAX_ELEMENTS = 100_000
MAX_DEPTH = 30

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_BITMAPS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"RIFF": "webp", b"GIF8": "gif", b"BM": "bmp"}
_URL = re.compile(r"""url\(\s*['"]?\s*([^)'"]*)['"]?\s*\)""", re.IGNORECASE)
_LINKS: Any = etree.XPath("descendant-or-self::*[@*[local-name()='href']]")
_PAINTS: Any = etree.XPath("descendant-or-self::*/@*[contains(., 'url(')]")
_HANDLERS: Any = etree.XPath("//@*[starts-with(name(), 'on') or name() = 'xml:base']")
_COUNT: Any = etree.XPath("count(descendant-or-self::*)")
_WEB_TEXT: Any = etree.XPath("//*[local-name()='foreignObject'][normalize-space()][local-name(..)!='switch']")

Element: TypeAlias = etree._Element


class StandaloneSvg(NamedTuple):
    root: Element
    # The other files that went into it: as its links name each, and where that led.
    linked: dict[Path, Path]


class _File(NamedTuple):
    root: Element
    by_id: dict[str, Element]
    # Searching costs more than copying, and most files have nothing to find.
    has_links: bool
    has_urls: bool


def standalone_svg(game: Game, name: str) -> bytes:
    return etree.tostring(gathered_svg(game, name).root)


def gathered_svg(game: Game, name: str) -> StandaloneSvg:
    gatherer = _Gatherer(game, picture_path(game, name))
    return StandaloneSvg(gatherer.root, gatherer.linked)


def data_url(content: bytes) -> str:
    """For a bitmap, whose kind is told by its first bytes. Empty for anything else."""
    kind = next((kind for start, kind in _BITMAPS.items() if content.startswith(start)), "")
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}" if kind else ""


def url_data(url: str) -> bytes:
    head, _, body = url.partition(",")
    content = unquote_to_bytes(body)
    try:
        return base64.b64decode(content + b"==") if head.lower().endswith("base64") else content
    except binascii.Error:
        return b""


@lru_cache(maxsize=32)
def _parse(path: Path, _changed: int, _size: int) -> _File:
    """Many pictures share a parts file, so each version is read once."""
    # huge_tree admits embedded photographs; the file's size is limited here, and entities by libxml2 itself.
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = etree.fromstring(read_bytes(path, MAX_BYTES), parser)
    except etree.XMLSyntaxError as error:
        raise BadInput(f"{path.name} is not a readable SVG ({error.msg}). Save it again as plain SVG.") from error
    if root.tag == "svg":
        # Old editors, and web pages, leave the namespace out.
        root.set("xmlns", SVG[1:-1])
        root = etree.fromstring(etree.tostring(root), parser)
    if root.tag != f"{SVG}svg":
        raise BadInput(f'{path.name} is not an SVG: it must begin with <svg xmlns="{SVG[1:-1]}">.')
    written = etree.tostring(root)
    if b"foreignObject" in written and _WEB_TEXT(root):
        raise BadInput(f"{path.name} holds text as HTML, which cannot be printed. Turn its text into paths.")
    etree.strip_elements(root, "{*}script", "{*}foreignObject", "{*}set", "{*}animate", "{*}metadata", with_tail=False)
    if b" on" in written or b"xml:base" in written:
        for handler in _HANDLERS(root):
            del handler.getparent().attrib[handler.attrname]
    for style in root.iter(f"{SVG}style"):
        rules = "".join(map(str, style.itertext()))
        if "@import" in rules.lower():
            raise BadInput(f"{path.name} imports a style sheet. Put its rules in the picture itself.")
        for url in _URL.findall(rules):
            _check_url(path, url)
    by_id = {str(element.get("id")): element for element in reversed(root.findall(".//*[@id]"))}
    return _File(root, by_id, b"href" in written, b"url(" in written)


def _check_url(path: Path, url: str) -> None:
    """No renderer follows a style's link to another file, so the picture would print without what it names."""
    if not url.startswith(("#", "data:")):
        raise BadInput(f"{path.name} links to {url[:80]}. A picture may use only files in the game's folder: embed it.")


class _Gatherer:
    def __init__(self, game: Game, picture: Path) -> None:
        self._game, self._picture = game, picture
        self._elements = 0
        self._files: dict[Path, _File] = {}
        self._copies: dict[tuple[Path, str], str] = {}
        self._styled = {picture}
        self._paths: dict[tuple[Path, str], Path] = {}
        self.linked: dict[Path, Path] = {}
        self.root = copy.deepcopy(self._file(picture).root)
        self._gather(self.root, picture, 0)

    def _file(self, path: Path) -> _File:
        if path not in self._files:
            stat = path.stat()
            self._files[path] = _parse(path, stat.st_mtime_ns, stat.st_size)
        return self._files[path]

    def _gather(self, element: Element, source: Path, depth: int) -> None:
        """Resolves the links in and under an element that was written in `source`."""
        self._elements += _COUNT(element)
        if self._elements > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise BadInput(
                f"{self._picture.name} uses itself, or has over {MAX_ELEMENTS:,} shapes. Simplify it, or use a PNG."
            )
        file = self._file(source)
        links: list[Element] = _LINKS(element) if file.has_links else []
        for paint in _PAINTS(element) if file.has_urls else ():
            paint.getparent().set(paint.attrname, _URL.sub(lambda url: self._paint(url[1], source, depth), paint))
        for link in links:
            href = str(link.get("href") or link.get(XLINK_HREF) or "").strip()
            for attribute in [key for key in link.attrib if str(key).endswith("href")]:
                del link.attrib[attribute]
            if link.tag == f"{SVG}use":
                self._use(link, href, source, depth)
            elif href and (target := self._target(link, href, source, depth)):
                link.set(XLINK_HREF, target)

    def _paint(self, url: str, source: Path, depth: int) -> str:
        _check_url(source, url)
        if source == self._picture or not url.startswith("#"):
            return f"url({url})"
        return f"url(#{self._copy(source, url[1:], depth) or 'missing'})"

    def _target(self, link: Element, href: str, source: Path, depth: int) -> str:
        """What a link may keep. As in a browser, one that leads nowhere shows nothing."""
        if link.tag == f"{SVG}image" or (link.tag == f"{SVG}feImage" and not href.startswith("#")):
            return "" if href.startswith("#") else self._bitmap(href, source)
        if link.tag == f"{SVG}a" or not href.startswith("#"):
            return ""
        # A renderer would take a filter's image for a file if it could not draw what is named. It can draw any group.
        own = self._copy(source, href[1:], depth, grouped=link.tag == f"{SVG}feImage")
        return f"#{own}" if own else ""

    def _use(self, use: Element, href: str, source: Path, depth: int) -> None:
        """Turns <use> into a group around a copy of what it names."""
        name, _, wanted = href.partition("#")
        source = self._linked(name, source) if name else source
        file = self._file(source)
        use.tag = f"{SVG}g"
        if wanted not in file.by_id and (wanted or not name):
            # Editors leave such links behind within a file. A link to another file was typed, and is worth mending.
            if name:
                raise BadInput(
                    f'{self._picture.name} uses "{wanted}", but nothing in {source.name} has that id. Mend the link.'
                )
            return
        part = copy.deepcopy(file.by_id[wanted] if wanted else file.root)
        part.tail = None
        x, y = (use.attrib.pop(axis, "0") for axis in "xy")
        size = {side: use.attrib.pop(side, "") for side in ("width", "height")}
        if part.tag in (f"{SVG}symbol", f"{SVG}svg"):
            part.tag = f"{SVG}svg"
            part.attrib.update({side: length for side, length in size.items() if length})
        if (x, y) != ("0", "0"):
            use.set("transform", f"{use.get('transform', '')} translate({x!s} {y!s})".replace("px", ""))
        if source != self._picture:
            part.attrib.pop("id", "")
        use.append(part)
        if source not in self._styled:
            self._styled.add(source)
            for style in file.root.iter(f"{SVG}style"):
                etree.SubElement(self.root, f"{SVG}style").text = "".join(map(str, style.itertext()))
        self._gather(part, source, depth + 1)

    def _copy(self, source: Path, wanted: str, depth: int, grouped: bool = False) -> str:
        """The id of our own copy of a gradient, a clip path or the like. Empty if there is none."""
        by_id = self._file(source).by_id
        key = (source, f"{grouped} {wanted}")
        if wanted in by_id and key not in self._copies:
            self._copies[key] = f"meldwright-{len(self._copies)}"
            part = holder = copy.deepcopy(by_id[wanted])
            part.tail = None
            if grouped:
                holder = etree.Element(f"{SVG}g")
                holder.append(part)
            holder.set("id", self._copies[key])
            etree.SubElement(self.root, f"{SVG}defs").append(holder)
            self._gather(part, source, depth + 1)
        return self._copies.get(key, "")

    def _linked(self, href: str, source: Path) -> Path:
        if (source, href) not in self._paths:
            # Inkscape links to a picture beside its file by the whole path.
            local = re.sub(r"^file://(/(?=[A-Za-z]:)|(?=/))", "", unquote(href)).replace("\\", "/")
            if re.match(r"[a-zA-Z][\w+.-]+:|//", local):
                raise BadInput(
                    f"{source.name} links to {href[:80]}. A picture may use only files in the game's folder."
                )
            named = source.parent / local
            try:
                self._paths[source, href] = picture_path(self._game, named)
            except BadInput as error:
                raise BadInput(f"{source.name} links to {href[:80]}: {error}") from error
            self.linked[named] = self._paths[source, href]
        return self._paths[source, href]

    def _bitmap(self, href: str, source: Path) -> str:
        embedded = href[:5].lower() == "data:"
        url = data_url(url_data(href) if embedded else read_bytes(self._linked(href, source), MAX_BYTES))
        if not url:
            what = "something embedded" if embedded else href[:80]
            raise BadInput(f"{source.name} shows {what} as an image. Use a PNG or JPEG there, or <use> for an SVG.")
        return url

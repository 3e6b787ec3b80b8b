"""Makes a game's SVG stand alone: shared parts are pulled in, and nothing is left that could reach outside."""

import base64
import copy
import re
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from lxml import etree

from cards.errors import BadInput
from cards.loading.files import inside, read_bytes
from cards.model.game import Game

MAX_BYTES = 50_000_000
MAX_ELEMENTS = 100_000
MAX_DEPTH = 30

SVG = "{http://www.w3.org/2000/svg}"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_BITMAPS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}
_URL = re.compile(r"""url\(\s*['"]?\s*([^)'"]*)['"]?\s*\)""", re.IGNORECASE)
_LINKS = etree.XPath("descendant-or-self::*[@*[local-name()='href']]")
_PAINTS = etree.XPath("descendant-or-self::*/@*[contains(translate(., 'URL', 'url'), 'url(')]")
_HANDLERS = etree.XPath("//@*[starts-with(name(), 'on') or name() = 'xml:base']")

Element: TypeAlias = etree._Element


def standalone_svg(game: Game, name: str) -> bytes:
    path = inside(game.folder, name)
    root = copy.deepcopy(_parsed(path)[0])
    _Gatherer(game, root).gather(root, path, path, 0)
    return etree.tostring(root)


def _parsed(path: Path) -> tuple[Element, dict[str, Element]]:
    """A file's root and its elements by id. Many pictures share a parts file, so each version is read once."""
    return _parse(path, (stat := path.stat()).st_mtime_ns, stat.st_size)


@lru_cache(maxsize=32)
def _parse(path: Path, _changed: int, _size: int) -> tuple[Element, dict[str, Element]]:
    # huge_tree admits embedded photographs; the file size is limited above, and entities by libxml2 itself.
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        root = etree.fromstring(read_bytes(path, MAX_BYTES), parser)
    except etree.XMLSyntaxError as error:
        raise BadInput(f"{path.name} is not a readable SVG ({error.msg}). Save it again as plain SVG.") from error
    if root.tag != f"{SVG}svg":
        raise BadInput(f'{path.name} is not an SVG: it must begin with <svg xmlns="{SVG[1:-1]}">.')
    etree.strip_elements(root, "{*}script", "{*}foreignObject", "{*}set", "{*}animate", "{*}metadata", with_tail=False)
    for handler in _HANDLERS(root):  # type: ignore[union-attr]
        del handler.getparent().attrib[handler.attrname]  # type: ignore[union-attr]
    for style in root.iter(f"{SVG}style"):
        if "@import" in (rules := "".join(map(str, style.itertext()))).lower():
            raise BadInput(f"{path.name} imports a style sheet. Put its rules in the picture itself.")
        for url in _URL.findall(rules):
            _check_url(path, url)
    return root, {str(element.get("id")): element for element in root.iterfind(".//*[@id]")}


def _check_url(path: Path, url: str) -> None:
    if not url.startswith(("#", "data:font", "data:application/font", "data:application/x-font")):
        raise BadInput(f"{path.name} links to {url[:80]}. A picture may use only files in the game's folder: embed it.")


class _Gatherer:
    def __init__(self, game: Game, root: Element) -> None:
        self._game, self._root = game, root
        self._elements = 0
        self._imported: dict[tuple[Path, str], str] = {}

    def gather(self, element: Element, source: Path, picture: Path, depth: int) -> None:
        """Resolves the links in and under an element that was written in `source`."""
        self._elements += sum(1 for _ in element.iter())
        if self._elements > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise BadInput(
                f"{picture.name} uses itself, or has over {MAX_ELEMENTS:,} shapes. Simplify it, or use a PNG."
            )
        links: list[Element] = _LINKS(element)  # type: ignore[assignment]
        for paint in _PAINTS(element):  # type: ignore[union-attr]
            for url in _URL.findall(str(paint)):
                _check_url(source, url)
            local = _URL.sub(lambda url: f"url(#{self._import(source, url[1][1:], picture, depth)})", str(paint))
            paint.getparent().set(paint.attrname, local)  # type: ignore[union-attr]
        for link in links:
            href = str(link.get("href") or link.get(XLINK_HREF) or "").strip()
            for attribute in [key for key in link.attrib if str(key).endswith("href")]:
                del link.attrib[attribute]
            if link.tag == f"{SVG}use":
                self._use(link, href, source, picture, depth)
            elif href.startswith("#"):
                link.set(XLINK_HREF, f"#{self._import(source, href[1:], picture, depth)}")
            elif link.tag != f"{SVG}a":
                link.set(XLINK_HREF, self._bitmap(href, source))

    def _use(self, use: Element, href: str, source: Path, picture: Path, depth: int) -> None:
        """Turns <use> into a group around a copy of what it names."""
        file, _, wanted = href.partition("#")
        source = self._linked(file, source) if file else source
        root, named = _parsed(source)
        if wanted and wanted not in named:
            raise BadInput(f'{picture.name} uses "{wanted}", but nothing in {source.name} has that id. Mend the link.')
        part = copy.deepcopy(named[wanted] if wanted else root)
        part.attrib.pop("id", "")
        part.tail = None
        x, y = (use.attrib.pop(axis, "0") for axis in "xy")
        size = {side: use.attrib.pop(side, "") for side in ("width", "height")}
        if part.tag in (f"{SVG}symbol", f"{SVG}svg"):
            part.tag = f"{SVG}svg"
            part.attrib.update({side: length for side, length in size.items() if length})
        if (x, y) != ("0", "0"):
            use.set("transform", f"{use.get('transform', '')} translate({x!s} {y!s})")
        use.tag = f"{SVG}g"
        use.append(part)
        if source != picture and (source, "") not in self._imported:
            self._imported[source, ""] = ""
            self._root.extend(map(copy.deepcopy, root.iter(f"{SVG}style")))
        self.gather(part, source, picture, depth + 1)

    def _import(self, source: Path, wanted: str, picture: Path, depth: int) -> str:
        """The id under which a gradient, clip path or the like is found in the picture."""
        named = _parsed(source)[1]
        if source == picture or wanted not in named:
            return wanted
        if (source, wanted) not in self._imported:
            part = copy.deepcopy(named[wanted])
            part.set("id", self._imported.setdefault((source, wanted), f"part{len(self._imported)}-{wanted}"))
            etree.SubElement(self._root, f"{SVG}defs").append(part)
            self.gather(part, source, picture, depth + 1)
        return self._imported[source, wanted]

    def _linked(self, href: str, source: Path) -> Path:
        if re.match(r"[a-zA-Z][\w+.-]*:|//", href):
            raise BadInput(f"{source.name} links to {href[:80]}. A picture may use only files in the game's folder.")
        try:
            return inside(self._game.folder, source.parent / unquote(href))
        except BadInput as error:
            raise BadInput(f"{source.name} links to {href[:80]}: {error}") from error

    def _bitmap(self, href: str, source: Path) -> str:
        if re.match(r"data:image/(png|jpe?g)[;,]", href):
            return href
        path = self._linked(href, source)
        if path.suffix.lower() not in _BITMAPS:
            raise BadInput(
                f"{source.name} shows {path.name} as an image. Use a PNG or JPEG there, or <use> for an SVG."
            )
        encoded = base64.b64encode(read_bytes(path, MAX_BYTES)).decode()
        return f"data:image/{_BITMAPS[path.suffix.lower()]};base64,{encoded}"

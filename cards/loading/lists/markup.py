"""Text that was written for another card tool becomes ours."""

import re

# Most lists have no markup, so these are compiled only when they are used.
# Squib's and CardMaker's line breaks, and nanDECK's. "50%now" is a slip, and no break.
_BREAK = r" *(?:\\r\\n|\\n|\\13\\|(?<!\d)%n|%n(?![a-z])) *"
_BREAK_AT_LINE_END = r"(?i)</?br ?/?>(?=\n)"
_TAG = r"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9]*)(?P<rest>[\s:=][^<>]{0,300})?/?>"
_SOURCE = r"""src\s*=\s*["']?([^"'>]+)|^:([^;>]+)"""
_ENTITY = r"&(?:[A-Za-z]{2,8}|#\d{2,6}|#x[0-9A-Fa-f]{2,5});"
_OURS = ("b", "strong", "i", "em", "br")
_BLOCKS = ("p", "div", "li", "hr", "ul", "ol", "tr", "h1", "h2", "h3", "h4")
_KNOWN = (*_BLOCKS, "span", "font", "img", "center", "push", "spc", "px", "fs", "fc", "bgc", "yo", "xo", "ac", "al")


class OtherMarkup:
    """Remembers the tags that it has taken out, to be told to the user."""

    def __init__(self) -> None:
        self.dropped: dict[str, None] = {}

    def translated(self, text: str) -> str:
        if "%n" in text or "\\" in text:
            text = re.sub(_BREAK, "\n", text).strip()
            # CardMaker's quote and comma.
            text = text.replace("\\q", '"').replace("\\c", ",")
        if "<" in text:
            closed = {tag["name"].lower() for tag in re.finditer(_TAG, text) if tag["closes"]}
            text = re.sub(_TAG, lambda tag: self._tag(tag, closed), re.sub(_BREAK_AT_LINE_END, "", text)).strip()
        if "&" in text:
            import html

            text = re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), text)
        return text

    def _tag(self, tag: re.Match[str], closed: set[str]) -> str:
        """A lone <name> or <your friend> is a blank for the players to fill, and stays."""
        name, rest = tag["name"].lower(), tag["rest"] or ""
        if name == "br" and tag["closes"]:
            return "\n"
        if name in _OURS:
            return f"<{tag['closes']}{name}>" if "=" in rest else tag[0]
        if name == "img" and (source := re.search(_SOURCE, rest)):
            return f"{{{(source[1] or source[2]).strip()}}}"
        is_tag = name in closed or (name in _KNOWN and not re.fullmatch(r"[\w\s]+", rest)) or '="' in rest
        if not is_tag:
            return tag[0]
        self.dropped[f"<{name}>"] = None
        if name == "li" and not tag["closes"]:
            return "• "
        return "\n" if name in _BLOCKS and (tag["closes"] or name == "hr") else ""

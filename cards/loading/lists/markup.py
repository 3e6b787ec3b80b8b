"""Text that was written for another card tool, or for a program, becomes ours."""

import re

# Most lists have no markup, so these are compiled only when they are used.
# Squib's and CardMaker's line breaks, and nanDECK's. "50%now" is a slip, and no break.
_BREAK = r" *(?:\\r\\n|\\n|\\13\\|(?<!\d)%n|%n(?![a-z])) *"
# nanDECK's way to write a character that means something to it.
_CHARACTER_CODE = r"\\(3[2-9]|[4-9]\d|1[01]\d|12[0-6])\\"
_BREAK_AT_LINE_END = r"(?i)</?br ?/?>(?=\n)"
_TAG = r"<(?P<closes>/?)(?P<name>[A-Za-z][A-Za-z0-9]*)(?P<rest>[\s:=][^<>]{0,300})?/?>"
_SOURCE = r"""src\s*=\s*["']?([^"'>]+)|^:([^;>]+)"""
_ENTITY = r"&(?:[A-Za-z]{2,8}|#\d{2,6}|#x[0-9A-Fa-f]{2,5});"
_OURS = ("b", "strong", "i", "em", "br")
_BLOCKS = ("p", "div", "li", "hr", "ul", "ol", "tr", "h1", "h2", "h3", "h4")
_KNOWN = (*_BLOCKS, "span", "font", "img", "center", "push", "spc", "px", "fs", "fc", "bgc", "yo", "xo", "ac", "al")
_BBCODE = r"\[(/?(?:b|i|u|s|center|color|size|font|url)(?:=[^\[\]]{0,60})?)\]"
_LATEX = {
    r"\\textbf\{([^{}]*)\}": r"<b>\1</b>",
    r"\\(?:textit|textsl|emph)\{([^{}]*)\}": r"<i>\1</i>",
    r"\\(?:textsc|texttt|textrm|mathrm|underline|mbox|textcolor\{\w+\})\{([^{}]*)\}": r"\1",
    r" *(?:\\(?:newline|linebreak|par)\b(?:\{\})?|\\\\(?= |$)) *": "\n",
    r"\\(?:noindent|centering|normalsize|small|footnotesize|tiny|[lL]arge|[hv]fill|[hv]space\{[^{}]*\})(?![a-z]) ?": "",
    r"\\q?quad\b ?": " ",
    r"``([^`]*?)''": r"“\1”",
    r"\\([%&#_$]|'(?=(?:[stmd]|re|ll|ve)\b))": r"\1",
}
# LaTeX's space at which no line breaks. Between digits or in Japanese, it is a dash.
_TIE = r"(?<=[A-Za-zÀ-ӿ])~(?=[A-Za-zÀ-ӿ<])"
_ITEM = r"""\s*(?:"([^"]*)"|'([^']*)')\s*"""
# Of amounts, as a program writes them: {"wood": 2, "clay": 1}.
_ENTRY = r"""\s*["']([^"']+)["']\s*:\s*(-?\d+)\s*"""


def without_emphasis(name: str) -> str:
    """A name is set in one style, and breaks where it must."""
    if "<" not in name:
        return name
    return re.sub(r"(?i)<(b|i|em|strong)>(.*?)</\1>", r"\2", re.sub(r"(?i)<br ?/?>", " ", name)).strip()


class OtherMarkup:
    """Remembers the tags that it has taken out, to be told to the user."""

    def __init__(self) -> None:
        self.dropped: dict[str, None] = {}

    def translated(self, text: str) -> str:
        if text.startswith("[") and re.fullmatch(rf"\[(?:{_ITEM}(?:,{_ITEM})*)?\]", text):
            # A list, as a program writes it.
            text = ", ".join(filter(None, map("".join, re.findall(_ITEM, text))))
        if text.startswith("{") and re.fullmatch(rf"\{{(?:{_ENTRY}(?:,{_ENTRY})*)?\}}", text):
            text = ", ".join(f"{amount} {what}" for what, amount in re.findall(_ENTRY, text))
        if "\\" in text or "``" in text:
            for command, ours in _LATEX.items():
                text = re.sub(command, ours, text)
        if "%n" in text or "\\" in text:
            text = re.sub(_BREAK, "\n", text)
            text = re.sub(_CHARACTER_CODE, lambda code: chr(int(code[1])), text)
            # CardMaker's quote and comma.
            text = text.replace("\\q", '"').replace("\\c", ",")
        if "~" in text:
            text = re.sub(_TIE, " ", text)
        if "[/" in text:
            text = re.sub(_BBCODE, r"<\1>", re.sub(r"\[img[^\[\]]{0,40}\]([^\[\]]+)\[/img\]", r"{\1}", text))
        if "<" in text:
            closed = {tag["name"].lower() for tag in re.finditer(_TAG, text) if tag["closes"]}
            text = re.sub(_TAG, lambda tag: self._tag(tag, closed), re.sub(_BREAK_AT_LINE_END, "", text))
        if "&" in text:
            import html

            text = re.sub(_ENTITY, lambda entity: html.unescape(entity[0]), text)
        return text.strip()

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

"""Long lines for the terminal, broken between words and never inside a card's name."""

import re
import shutil
import sys

from cards.terminal import Styled, say


def flow(*parts: str | Styled, hang: int = 2, style: str = "") -> None:
    """Like `say`. Lines after the first are indented by `hang`, and plain parts are shown in `style`."""
    width = shutil.get_terminal_size().columns - 1 if sys.stdout.isatty() else sys.maxsize
    line: list[Styled] = []
    used = 0
    for part in parts:
        for word in [part] if isinstance(part, Styled) else [Styled(w, style) for w in re.findall(r"\S+| +", part)]:
            if used + len(word.text) > width and used > hang and word.text.strip(" ,."):
                say(*line)
                line, used = [Styled(" " * hang, "")], hang
            line.append(word)
            used += len(word.text)
    say(*line)

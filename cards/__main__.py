"""Starts the `cards` command, and turns what goes wrong into a message."""

import atexit
import gc
import io
import os
import sys

from cards.errors import BadInput


def main() -> None:
    # A run makes many objects and few cycles. Collecting less often, and not at exit, saves a tenth of its time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Only now, since importing Typer would set off thirty collections.
    from cards.cli.app import app

    try:
        app(prog_name="cards")
    except (BadInput, OSError) as error:
        from cards.cli.terminal import complain

        complain(str(error) if isinstance(error, BadInput) else _explain(error))
        sys.exit(2)


def _explain(error: OSError) -> str:
    path = error.filename2 or error.filename
    cause = f"Cannot use {path}: {error.strerror}." if path else f"{error.strerror or error}."
    return f"{cause} Check the path, its permissions and the free space, or choose another place."


if __name__ == "__main__":
    main()

"""Where things are stored: under CARDS_HOME, or else in the system's per-user folders."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def typed_path(typed: str | Path) -> Path:
    """With ~ expanded. Path's own method raises for a name such as ~hand.jpg."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


def data_folder() -> Path:
    """Scores and settings."""
    if home := os.environ.get("CARDS_HOME"):
        return typed_path(home)
    from platformdirs import user_data_path

    return user_data_path("meldwright", appauthor=False)


def cache_folder() -> Path:
    """What can be made again."""
    if os.environ.get("CARDS_HOME"):
        return data_folder() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("meldwright", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the place of `path` only if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        # The user knows the file by its own name.
        if error.filename == str(draft):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)

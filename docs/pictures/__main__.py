"""Makes the pictures in docs/images from real output: all of them, or those of the named modules."""

import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent

for name in sys.argv[1:] or sorted(path.stem for path in HERE.glob("[a-z]*.py")):
    import_module(f"docs.pictures.{name}").make(HERE.parent / "images")

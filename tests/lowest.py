"""Prints pip constraints that hold each dependency at the lowest version that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
for requirement in project["dependencies"]:
    name, version = re.match(r"([\w-]+)(?:\[\w+\])?[>=]=([\w.]+)", requirement).groups()
    print(f"{name}=={version}")

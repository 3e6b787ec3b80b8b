"""The package, as pip installs it, works from any folder."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

SOURCE = ["pyproject.toml", "README.md", "LICENSE", ".gitignore", "cards", "generator", "scorer", "templates"]


def run(*command, **how):
    done = subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_prints_and_referees(tmp_path, route):
    source, site, elsewhere = tmp_path / "source", tmp_path / "site", tmp_path / "Spiele für Zoë"
    source.mkdir()
    elsewhere.mkdir()
    for name in SOURCE:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    pip, alone = [sys.executable, "-m", "pip"], ["--no-deps", "--no-index", "--no-build-isolation"]
    if route == "wheel":
        run(*pip, "wheel", *alone, "--wheel-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
            run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *step, cwd=source)
        package = f"git+{source.as_uri()}"
    run(*pip, "install", *alone, "--target", site, package)

    def installed(*command):
        return run(*command, cwd=elsewhere, env=os.environ | {"PYTHONPATH": str(site)})

    assert installed(sys.executable, "-c", "import templates; print(templates.FOLDER)").startswith(str(site))
    # Nothing that the commands read may be missing from the package.
    wanted = {path.relative_to(source) for name in SOURCE[4:] for path in (source / name).rglob("*") if path.is_file()}
    assert not [path for path in wanted if path.suffix != ".pyc" and not (site / path).exists()]
    assert "Full House" in installed(site / "bin/cards", "check", "borrowers", "4 friends 3 objects")
    installed(site / "bin/cards", "build", "harvest", "--only", "Defend", "--paper", "a4")
    assert (elsewhere / "output/halfling-harvest/a4/cards-only.pdf").read_bytes().startswith(b"%PDF")

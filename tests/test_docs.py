"""The manual is true: its commands run and print what it shows, and its links lead somewhere."""

import re
import shlex

import pytest

from tests.games import write
from tests.support import ROOT, cards

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def fences(page):
    """Each fenced block's language, the rest of its opening line, and its content."""
    return re.findall(r"^```(\w*) *(.*)\n((?s:.*?))^```$", page.read_text("utf-8"), re.MULTILINE)


def squeezed(text):
    return " ".join(text.split())


@pytest.mark.parametrize("page", [p for p in PAGES if "```console" in p.read_text("utf-8")], ids=lambda p: p.name)
def test_commands_print_what_the_page_shows(page, tmp_path):
    for language, label, content in fences(page):
        if file := re.fullmatch("file=(.+)", label):
            write(tmp_path / file[1], content)
        if language != "console":
            continue
        for command, *shown in (step.splitlines() for step in re.split(r"^\$ ", content, flags=re.MULTILINE)[1:]):
            program, *arguments = shlex.split(command, comments=True)
            assert program == "cards"
            code = re.search(r"# exit (\d)", command)
            done = cards(*arguments, code=int(code[1]) if code else 0, cwd=tmp_path)
            printed = squeezed(done.stdout + done.stderr)
            for line in shown:
                pattern = ".*".join(re.escape(squeezed(part)) for part in line.split("..."))
                assert re.search(pattern, printed), f"`{command}` did not print: {line}\n{done.stdout}{done.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


def test_the_readme_lists_every_page():
    assert all(f"(docs/{page.name})" in PAGES[0].read_text("utf-8") for page in PAGES[1:])

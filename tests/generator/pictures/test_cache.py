import os

from cards.system import cache
from tests.games import svg
from tests.generator.pictures.printing import own


def test_a_damaged_or_unwritable_cache_changes_nothing(tmp_path, home):
    def picture():
        return own(tmp_path, a_svg=svg()).picture("a.svg")

    fresh = picture()
    (entry,) = (home / "cache" / "press").iterdir()
    assert picture() == fresh
    entry.write_bytes(entry.read_bytes()[:-3] + b"bad")
    assert picture() == fresh
    entry.unlink()
    entry.parent.rmdir()
    entry.parent.write_text("in the way")
    assert picture() == fresh


def test_a_kept_picture_needs_no_worker(tmp_path):
    class Idle:
        def begin(self, *_):
            raise AssertionError("converted again")

    files = {"a_svg": svg('<use href="parts.svg#a"/>'), "parts_svg": svg('<circle id="a" r="9"/>')}
    assert own(tmp_path, **files).picture("a.svg") == own(tmp_path, Idle()).picture("a.svg")


def test_a_picture_is_named_after_its_content_alone(tmp_path):
    here, there, other = (
        own(tmp_path / place, a_svg=svg(f'<circle r="{r}"/>')) for place, r in zip("abc", "556", strict=True)
    )
    assert (
        here.picture("a.svg").xobject.name == there.picture("a.svg").xobject.name != other.picture("a.svg").xobject.name
    )


def test_the_cache_drops_what_was_longest_unused(home, monkeypatch):
    for age, key in enumerate(["old", "unused", "new"]):
        cache.keep(key, bytes(1000))
        os.utime(home / "cache" / "press" / key, (age, age))
    assert cache.fetch("old")
    monkeypatch.setattr(cache, "MAX_BYTES", 2500)
    cache.trim()
    assert [key for key in ("old", "unused", "new") if cache.fetch(key)] == ["old", "new"]

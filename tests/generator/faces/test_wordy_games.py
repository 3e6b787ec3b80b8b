"""The built-in templates have room for games with more, and longer, words than the built-in games."""

import json
from itertools import combinations

import pytest

from generator.faces.face import WHITE_RIM
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.faces import letters, pages, pdf_of, pixels, text_of
from tests.games import game_folder, load, svg
from tests.support import cards

KINDS = ["Creature", "Legendary Artifact", "Sorcery", "Land", "Enchantment", "Treasure"]
NAMES = ["Goblin", "The Unreasonably Large Hammer of Dawn", "Counterspell", "Misty Forest Clearing", "Calm", "Gold"]
GOALS = {"Rest": KINDS[4:5], "Slay the Dragon": KINDS[:2], "Rescue the Prince from the Tower": KINDS}
SENTENCE = "Each player in turn draws two cards, or takes the top discard, and then may trade with a neighbour."


def wordy(folder, size="poker", style="ribbon"):
    settings = 'title = "The Chronicles of the Wandering Wizards of Westmarch"\n'
    settings += f'[look]\ncard_size = "{size}"\nstyle = "{style}"\n'
    for name, kinds in GOALS.items():
        needs = ", ".join(f'"{kind}" = 2' for kind in kinds)
        settings += f'[goals."{name}"]\nneeds = {{ {needs} }}\nart = "a"\n'
    rows = "".join(f"{name},{kind},2,Draw a card.,a\n" for name, kind in zip(NAMES, KINDS, strict=True))
    files = {"a.svg": svg(), "rules.md": f"```example\n{', '.join(NAMES)}\nA hand.\n```"}
    return game_folder(folder, settings, "name,kind,count,text,art\n" + rows, files)


def said(pdf):
    return " ".join(map(text_of, pages(pdf)))


@pytest.mark.parametrize("style", ["ribbon", "banner"])
@pytest.mark.parametrize("size", ["40 x 55 mm", "mini", "square", "3.5 x 2.5 in", "poker", "tarot"])
def test_every_size_holds_long_names_inside_its_rim(tmp_path, size, style):
    made = piles(Press(load(wordy(tmp_path, size, style))))
    for piece in (piece for pile in made.values() for piece in pile):
        front, back = pages(pdf_of([piece.front, piece.back]))
        if piece.kind != "aid":
            assert piece.name in text_of(front)
        for kind in GOALS.get(piece.name, ()):
            assert kind[:-1] in text_of(front)
        for page in (front, back):
            width, height = page.get_size()
            assert all(min(x.left, x.bottom, width - x.right, height - x.top) >= 9 for x in letters(page)), piece.name
            # To within half the width of the frame's outline.
            image, rim = pixels(page), 2 * WHITE_RIM - 1
            image[rim:-rim, rim:-rim] = 255
            assert image.min() == 255, piece.name


def test_an_example_holds_long_names(tmp_path):
    cards("build", wordy(tmp_path / "game"), "--paper", "a4", "--out", tmp_path / "out")
    assert " ".join(NAMES) in said(tmp_path / "out/game/a4/rules.pdf")


def test_many_attacks_long_steps_and_a_long_notice(tmp_path):
    attacks = {f"Raid{n}": list(pair) for n, pair in enumerate(combinations(KINDS, 2))}
    steps = [f"{SENTENCE} {SENTENCE}", "Play.", "Pass.", "Score.", "Rest.", SENTENCE, "Eat.", "End."]
    settings = f'title = "Donaudampfschifffahrtsgesellschaft"\nnotice = "{SENTENCE * 5} Farewell."\n'
    settings += f"[rules]\nturn = {json.dumps(steps)}\n[rules.attacks]\n"
    settings += "".join(f"{name} = {{ of = {json.dumps(of)} }}\n" for name, of in attacks.items())
    rows = "".join(f"{name},{KINDS[n % len(KINDS)]}\n" for n, name in enumerate(attacks))
    game = game_folder(tmp_path / "game", settings, "name,kind\n" + rows)
    cards("build", game, "--paper", "a4", "--out", tmp_path / "out")
    aids, reference = (said(tmp_path / "out/game/a4" / name) for name in ("aids.pdf", "reference.pdf"))
    assert all(f"{name} Steals 1" in aids for name in attacks) and all(step in aids for step in steps)
    assert "Farewell." in reference and "from the table" not in aids

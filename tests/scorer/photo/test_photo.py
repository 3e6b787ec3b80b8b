import io
import shutil
import struct
import sys
import zlib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image
from pyapriltags import Detector

from cards.errors import BadInput
from cards.loading.tags.patterns import STANDARD_IDS
from cards.loading.tags.tagging import BUILT_IN_IDS, tags_of
from cards.model.cards import Card
from generator.drawing.tag import cells
from scorer.photo.sighting import MAX_BYTES, Sighting, read_photo, read_photos
from tests.camera import ORIENTATION


def scan(*ids):
    """Bare tags in a row, by id or as cells."""
    tags = [
        np.pad(np.where(cells(tag) if isinstance(tag, int) else tag, 0, 255), 2, constant_values=255) for tag in ids
    ]
    return Image.fromarray(np.hstack(tags).repeat(6, 0).repeat(6, 1).astype(np.uint8))


def saved(image, kind="JPEG", **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def ids(game, *names):
    tags = tags_of(game)
    return [tags.goals[n] if n in tags.goals else tags.cards[n][names[:at].count(n)] for at, n in enumerate(names)]


def copy_of(game, folder, **changes):
    shutil.copy(game.folder / "tags.toml", folder)
    return replace(game, folder=folder.resolve(), title="Ours", **changes)


def test_cards_are_counted_and_goals_named(harvest):
    seen = read_photo(harvest, saved(scan(*ids(harvest, "Spice", "Halfling", "Cave Chowder", "Spice", "Trolls"))))
    assert list(seen.hand.items()) == [("Trolls", 1), ("Halfling", 1), ("Spice", 2)]
    assert seen.goals == ("Cave Chowder",)


def test_a_card_in_two_photos_counts_once(harvest):
    a, b, c = ids(harvest, "Spice", "Spice", "Spice")
    both = read_photo(harvest, saved(scan(a, b))) | read_photo(harvest, saved(scan(b, c)))
    assert both.hand == {"Spice": 3}
    assert Sighting(harvest, list(both.ids)).hand == both.hand


def test_a_reprint_beside_its_twin_counts_twice_but_never_beyond_the_deck(harvest):
    twins = read_photo(harvest, saved(scan(*ids(harvest, "Spice", "Wild Attack") * 2)))
    assert twins.hand == (twins | twins).hand == {"Spice": 2, "Wild Attack": 1}


@pytest.mark.parametrize(
    ("mode", "kind", "how"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("CMYK", "JPEG", {}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (64, 64))]}),
        ("RGB", "JPEG", {"exif": b"Exif\0\0II*\0\xff\xff\xff\xffnonsense"}),
        ("RGBA", "PNG", {}),
        ("P", "PNG", {}),
        ("1", "PNG", {}),
        ("RGB", "WEBP", {}),
    ],
)
def test_files_as_phones_and_scanners_save_them(borrowers, mode, kind, how):
    assert read_photo(borrowers, saved(scan(*ids(borrowers, "Ma")).convert(mode), kind, **how)).hand == {"Ma": 1}


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_orientation_mirrored_ones_too(borrowers, orientation):
    turn = Image.Transpose
    stored = [None, turn.FLIP_LEFT_RIGHT, turn.ROTATE_180, turn.FLIP_TOP_BOTTOM]
    stored += [turn.TRANSPOSE, turn.ROTATE_90, turn.TRANSVERSE, turn.ROTATE_270]
    image, exif = scan(*ids(borrowers, "Ma", "Pa")), Image.Exif()
    exif[ORIENTATION] = orientation
    image = image if orientation == 1 else image.transpose(stored[orientation - 1])
    assert read_photo(borrowers, saved(image, exif=exif)).hand == {"Ma": 1, "Pa": 1}


def test_a_damaged_exif_field_does_not_spoil_the_photo(borrowers):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, 0x010F: "Maker"})
    # The maker's name is relabelled as the resolution, which should be a number.
    damaged = exif.tobytes().replace(b"\x01\x0f", b"\x01\x1a")
    assert damaged != exif.tobytes()
    assert read_photo(borrowers, saved(scan(*ids(borrowers, "Ma")), exif=damaged)).hand == {"Ma": 1}


def sheet_of(tags):
    rows = [np.asarray(scan(*(tags * 2)[at : at + 25])) for at in range(0, len(tags), 25)]
    return saved(Image.fromarray(np.vstack(rows)))


def test_no_tag_in_a_mirror_is_read_as_a_card(borrowers):
    with pytest.raises(BadInput, match="No cards"):
        read_photo(borrowers, sheet_of([np.fliplr(cells(tag)) for tag in STANDARD_IDS]))


def test_one_wrong_cell_is_forgiven_and_two_are_not(borrowers):
    blotted = [np.array(cells(tag)) for tag in ids(borrowers, "Ma", "Pa")]
    blotted[0][3, 3] ^= True
    blotted[1][3, 3:5] ^= True
    assert read_photo(borrowers, saved(scan(*blotted))).hand == {"Ma": 1}


def faint(pixels):
    return 120 + pixels // 30


def borderless(pixels):
    """Only a thin outline is left of the border along two sides."""
    pixels[14:17, 14:58] = pixels[55:58, 14:58] = 160
    return pixels


@pytest.mark.parametrize("spoil", [faint, borderless])
def test_a_pattern_that_only_spells_an_id_is_no_card(borrowers, spoil):
    pixels = spoil(np.array(scan(0)))
    assert [found.tag_id for found in Detector("tag36h11", quad_decimate=1).detect(pixels)] == [0]
    with pytest.raises(BadInput, match="No cards"):
        read_photo(borrowers, saved(Image.fromarray(pixels), "PNG"))


def test_the_other_games_cards_are_named_as_such(borrowers, harvest):
    with pytest.raises(BadInput, match="cards from Halfling Harvest, not Tales of the Borrowers"):
        read_photo(borrowers, saved(scan(*ids(harvest, "Spice", "Cave Chowder"))))
    with pytest.raises(BadInput, match="a card from Tales of the Borrowers"):
        read_photo(harvest, saved(scan(*ids(harvest, "Spice"), *ids(borrowers, "Ma"))))
    with pytest.raises(BadInput, match="from another game"):
        read_photo(harvest, saved(scan(BUILT_IN_IDS.stop)))


def test_a_copy_reads_the_original_deck_but_does_not_pass_for_it(borrowers, tmp_path):
    ours = copy_of(
        borrowers, tmp_path, cards=tuple(Card("Dad", c.kind) if c.name == "Pa" else c for c in borrowers.cards)
    )
    tags_of(ours, assign=True)
    assert read_photo(ours, saved(scan(*ids(borrowers, "Ma"), *ids(ours, "Dad")))).hand == {"Ma": 1, "Dad": 1}
    with pytest.raises(BadInput, match="Pa, which Ours no longer has"):
        read_photo(ours, saved(scan(*ids(borrowers, "Ma", "Pa"))))
    with pytest.raises(BadInput, match="No cards of Tales of the Borrowers"):
        read_photo(borrowers, saved(scan(*ids(ours, "Ma"))))


def test_a_games_own_tags_are_all_read_and_a_strangers_are_not(borrowers, tmp_path):
    ours, theirs = (replace(borrowers, folder=tmp_path / name, identity=name) for name in "ab")
    for game in (ours, theirs):
        game.folder.mkdir()
        tags_of(game, assign=True)
    photo = sheet_of([*ids(theirs, *theirs.supply, *theirs.goals), *ids(ours, *ours.supply)])
    seen = read_photo(ours, photo)
    assert (seen.hand, seen.goals, len(seen.ids)) == (ours.supply, (), 70)


def test_an_iphones_heic(borrowers):
    photo = Path(__file__).with_name("ma-and-pa.heic").read_bytes()
    assert read_photo(borrowers, photo).hand == {"Ma": 1, "Pa": 1}
    assert "HEIF" not in Image.OPEN
    with pytest.raises(BadInput, match="cut short"):
        read_photo(borrowers, photo[:-200])


def test_a_computer_without_the_library_says_so(borrowers, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyapriltags", None)
    with pytest.raises(BadInput, match="cannot be read on this computer"):
        read_photo(borrowers, saved(scan(0)))


def test_a_copy_printed_before_the_count_was_lowered_is_still_its_card(harvest, tmp_path):
    fewer = copy_of(harvest, tmp_path, cards=(Card("Spice", "Ingredient", 2),))
    assert read_photo(fewer, saved(scan(tags_of(harvest).cards["Spice"][-1]))).hand == {"Spice": 1}


def test_a_game_that_was_never_printed_says_so(borrowers, tmp_path):
    for game in (replace(borrowers, folder=tmp_path), replace(borrowers, is_folder=False)):
        with pytest.raises(BadInput, match="has no photo tags"):
            read_photo(game, saved(scan(0)))


@pytest.mark.parametrize("size", [(1, 1), (3, 3), (40, 40), (60_000, 2), (40, 60_000), (800, 600)])
def test_a_picture_of_nothing_in_any_shape(borrowers, size):
    with pytest.raises(BadInput, match="No cards of"):
        read_photo(borrowers, saved(Image.new("L", size, 200), "PNG"))


def png_claiming(width, height):
    small = saved(Image.new("L", (8, 8)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


BAD_FILES = {
    "empty": (b"", "empty"),
    "a PDF": (b"%PDF-1.4\n", "JPEG, HEIC, PNG or WebP"),
    "a HEIC with no picture": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "damaged"),
    "half a JPEG": (saved(scan(0, 1, 2))[:1500], "cut short"),
    "many pixels": (png_claiming(12_000, 12_000), "120 megapixels"),
    "very many pixels": (png_claiming(60_000, 60_000), "120 megapixels"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_its_cause_and_cure(borrowers, name, recwarn):
    data, message = BAD_FILES[name]
    with pytest.raises(BadInput, match=message):
        read_photo(borrowers, data)
    assert not recwarn


def test_too_many_bytes(borrowers):
    with pytest.raises(BadInput, match="40 MB"):
        read_photo(borrowers, saved(scan(0)).ljust(MAX_BYTES + 1, b"\0"))


@settings(max_examples=60)
@given(st.sampled_from(["JPEG", "PNG", "WEBP"]), st.integers(0, 700), st.binary(min_size=1, max_size=4))
def test_a_corrupt_file_gives_a_message_or_right_cards(borrowers, kind, at, junk):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, 0x010F: "Maker", 0x011A: 72.0})
    data = saved(scan(*ids(borrowers, "Ma", "Pa")), kind, exif=exif)
    with suppress(BadInput):
        assert set(read_photo(borrowers, data[:at] + junk + data[at + len(junk) :]).hand) <= {"Ma", "Pa"}


def test_threads_each_get_their_own_cards(borrowers):
    names = list(borrowers.supply)
    hands = [names[at : at + 7] for at in range(40)]
    with ThreadPoolExecutor(8) as pool:
        seen = pool.map(lambda hand: read_photo(borrowers, saved(scan(*ids(borrowers, *hand)))).hand, hands)
        assert list(seen) == [Counter(hand) for hand in hands]


def test_files_add_up_and_a_message_names_its_file(borrowers, tmp_path):
    paths = [tmp_path / name for name in ("one.jpg", "two.png", "notes.txt", "lost.jpg")]
    scan(*ids(borrowers, "Ma", "Pa")).save(paths[0])
    scan(*ids(borrowers, "Pa", "Cat")).save(paths[1])
    paths[2].write_text("Ma Pa")
    assert read_photos(borrowers, paths[:2]).hand == {"Ma": 1, "Pa": 1, "Cat": 1}
    for path in (*paths[2:], tmp_path):
        with pytest.raises(BadInput, match=path.name):
            read_photos(borrowers, [paths[0], path])

"""From a user's spreadsheet or folder to paper, through the real command."""

import re
import tomllib
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from generator.export.raster import rasterise
from generator.faces.press import Press
from generator.kit.pieces import piles
from tests.fonts import square_font
from tests.games import SPREADSHEETS, game_folder, load, svg, write
from tests.paper import bounds, pages, texts
from tests.support import cards, report

FRONTS = ("--paper", "a4", "--layout", "fronts")
MAPPED = ("--column", "name=Navn", "--column", "count=Antall", "--column", "text=Virkning")


def fronts(game, *options, cwd):
    done = cards("build", game, *FRONTS, *options, cwd=cwd)
    return done.stdout + done.stderr, cwd / "output" / Path(game).stem / "a4" / "cards-fronts.pdf"


def faces(game):
    return {piece.name: np.array(rasterise(piece.front, 144)) for piece in piles(Press(load(game)))["cards"]}


def painted(pixels, colour):
    return np.abs(pixels.astype(int) - colour).max(axis=2) < 40


@pytest.mark.parametrize(
    ("name", "options", "printed"),
    [
        (
            "quantity-first.csv",
            (),
            {"Lantern": 3, "Rope": 2, "Cut Card": 0, "007": 1, "Roll < 3 & lose {{ 1 }}": 1, "<b>": 0},
        ),
        ("excel-semicolons.csv", (), {"Crème brûlée": 2, "Coûte 1,5 €": 2, "Œuf à la coque": 4, "« Déjà vu »": 4}),
        ("title-and-empty-columns.csv", (), {"Żółw": 2, "Idź powoli": 2, "Лиса": 1, "Укради карту": 1}),
        ("unicode-text.tsv", (), {"One Crown": 12, "Αξία: 1": 12, "Five Crowns": 6}),
        ("other-headers.csv", MAPPED, {"Troll": 2, "Nisse": 3, "Gi bort et kort": 3}),
        ("expedition.xlsx", (), {"Lantern": 3, "Roll 4 dice.": 1, "1984": 2, "Total": 0}),
        ("expedition.ods", (), {"Lantern": 3, "Roll 4 dice.": 1, "1984": 2, "Total": 0}),
    ],
)
def test_each_sample_prints_as_stated(tmp_path, name, options, printed):
    said, pdf = fronts(SPREADSHEETS / name, *options, cwd=tmp_path)
    text = " ".join(texts(pdf))
    assert {words: text.count(words) for words in printed} == printed
    assert "Columns used: " in said


def test_unknown_headings_build_nothing(tmp_path):
    assert "--column name=Navn" in cards("build", SPREADSHEETS / "other-headers.csv", cwd=tmp_path, code=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_bare_list_has_layouts_a_box_and_exports_but_no_tags(tmp_path):
    deck = write(tmp_path / "lists" / "voyage.csv", "Title,Qty,Type,Cost\nLantern,2,Gear,3\nStorm,1,Event,1\n")
    assert "Cost in the corner" in cards("build", deck, "--paper", "letter", cwd=tmp_path).stdout
    cards("build", deck, "--paper", "letter", "--layout", "fold", "--ink", "low", cwd=tmp_path)
    cards("export", deck, "--to", "gamecrafter", cwd=tmp_path)
    cards("export", deck, "--to", "tts", cwd=tmp_path)
    out = tmp_path / "output" / "voyage"
    assert len(texts(out / "letter/cards.pdf")) == 2 and "Voyage" in " ".join(texts(out / "letter/box.pdf"))
    assert " ".join(texts(out / "letter/cards-fold-low-ink.pdf")).count("Lantern") == 2
    assert Image.open(next(out.glob("gamecrafter/**/003-storm.png"))).size == (825, 1125)
    assert "Lantern" in (out / "tts/voyage.json").read_text("utf-8")
    assert list(deck.parent.iterdir()) == [deck]
    assert "goals" in cards("check", deck, "lantern", code=2).stderr


def test_each_kind_prints_in_its_own_colour(tmp_path):
    deck = write(tmp_path / "voyage.csv", "name,kind\nLantern,Gear\nStorm,Event\n")
    colours = [tuple(bytes.fromhex(kind.colour[1:])) for kind in load(deck).kinds.values()]
    shares = [[painted(face, colour).mean() > 0.04 for colour in colours] for face in faces(deck).values()]
    assert shares == [[True, False], [False, True]]


def test_bold_italic_line_breaks_and_symbols_show(tmp_path):
    forms = ["Draw one Gear", "Draw **one** Gear", "Draw <b>one</b> Gear", "Draw *one* Gear", "Draw one {Gear}"]
    forms += ["Draw one<br>Gear", "Draw one\nGear"]
    deck = write(tmp_path / "voyage.csv", "name,kind,text\n" + "".join(f'Rope,Gear,"{form}"\n' for form in forms))
    plain, bold, tagged, italic, symbol, broken, typed = (
        rasterise(piece.front, 100).tobytes() for piece in piles(Press(load(deck)))["cards"]
    )
    assert (bold, broken) == (tagged, typed) and len({plain, bold, italic, symbol, broken}) == 5


def test_a_card_without_a_picture_uses_the_room_for_text(tmp_path):
    text = "Each rival shows the top three cards of their deck, and discards one. " * 9
    write(tmp_path / "map.svg", svg())
    deck = write(tmp_path / "voyage.csv", f'name,kind,text,art\nStorm,Event,"{text}",\n')
    assert " ".join(texts(fronts(deck, cwd=tmp_path)[1])).count("Each rival") == 9
    write(deck, f'name,kind,text,art\nStorm,Event,"{text * 6}",map\n')
    assert "Storm" in cards("build", deck, cwd=tmp_path, code=2).stderr


def test_pictures_keep_their_proportions_and_stand_upright(tmp_path):
    magenta, cyan = (255, 0, 255), (0, 255, 255)
    picture = Image.new("RGB", (200, 400), magenta)
    picture.paste(cyan, (0, 0, 200, 100))
    picture.save(tmp_path / "tall one.png")
    exif = Image.Exif()
    exif[274] = 6
    picture.rotate(90, expand=True).save(tmp_path / "phone.JPG", exif=exif, quality=95)
    shapes = '<rect width="10" height="20" fill="#f0f"/><rect width="10" height="5" fill="#0ff"/>'
    write(tmp_path / "drawn.svg", svg(shapes).replace("0 0 20 20", "0 0 10 20"))
    deck = write(tmp_path / "voyage.csv", "name,text,image\nPNG,Hi,tall one\nJPEG,Hi,phone\nSVG,Hi,drawn.svg\n")
    for name, face in faces(deck).items():
        left, top, right, bottom = bounds(painted(face, magenta) | painted(face, cyan))
        assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.06), name
        assert bounds(painted(face, cyan))[3] == pytest.approx(top + (bottom - top) / 4, abs=4), name


def test_each_row_may_have_its_own_back(tmp_path):
    write(tmp_path / "magenta.svg", svg())
    deck = write(tmp_path / "voyage.csv", "name,back\nLeft,magenta\nMiddle,\nRight,\n")
    cards("build", deck, "--paper", "a4", cwd=tmp_path)
    back = pages(tmp_path / "output/voyage/a4/cards.pdf")[1]
    assert bounds(painted(back, (255, 0, 255)))[0] > back.shape[1] * 0.6


def test_japanese_and_chinese_need_a_font_and_break_properly(tmp_path):
    sentences = ["カードを一枚引く。その後、手札を二枚捨てる。「猫」がいれば、ショック！", "抽两张牌，然后弃一张。" * 3]
    rows = "".join(f"猫,{'一' * lead}{sentence}\n" for sentence in sentences for lead in range(9))
    deck = write(tmp_path / "voyage.csv", f"name,text\n{rows}")
    refused = cards("build", deck, cwd=tmp_path, code=2).stderr
    assert "猫: " in refused and "--font" in refused and not (tmp_path / "output").exists()
    font = square_font(tmp_path / "squares.ttf", "猫一" + "".join(sentences))
    document = pypdfium2.PdfDocument(fronts(deck, "--font", font, cwd=tmp_path)[1])
    lines = [line.strip() for page in document for line in page.get_textpage().get_text_range().splitlines()]
    assert all("".join(lines).replace(" ", "").count(sentence) == 9 for sentence in sentences)
    assert len(lines) > 18 * 3
    assert [line for line in lines if re.search("^[。、，」！]|「$", line)] == []


def test_a_folder_sets_its_size_colours_and_font(tmp_path):
    settings = 'look = { card_size = "50 x 80 mm", text_font = "fonts/mine.ttf" }\nkinds.Pet.colour = "#f0f"'
    files = {"fonts/mine.ttf": square_font(tmp_path / "squares.ttf", "猫").read_bytes()}
    (face,) = faces(game_folder(tmp_path, settings, "name,kind,text\nCat,Pet,猫\n", files)).values()
    assert face.shape[:2] == (round(80 / 25.4 * 144), round(50 / 25.4 * 144))
    assert painted(face, (255, 0, 255)).mean() > 0.04


def test_a_folder_overrides_a_template_and_reads_its_own_columns(tmp_path):
    front = (
        '<face width="{{ width }}" height="{{ height }}">'
        '<text x="20" y="20" width="140" height="30" size="12">{{ card.name }} costs {{ card.column("Cost") }}</text>'
        "</face>"
    )
    folder = game_folder(tmp_path / "shop", "", "name,Cost\nRope,<3>\n", {"templates/cards/front.xml": front})
    assert "Rope costs <3>" in texts(fronts(folder, cwd=tmp_path)[1])[0]


def test_a_new_game_prints_and_its_tags_outlive_edits(tmp_path):
    folder = tmp_path / "potions"
    cards("new", folder)
    pdf = fronts(folder, cwd=tmp_path)[1]
    pypdfium2.PdfDocument(pdf)[0].render(scale=3).to_pil().save(photo := tmp_path / "printed.png")
    printed = tomllib.loads((folder / "tags.toml").read_text("utf-8"))["cards"]
    assert min(tag for tags in printed.values() for tag in tags) >= 164
    seen = report("check", folder, "--photo", photo)
    assert sorted(seen["cards"]) == ["Moonflower"] + ["Toadstool"] * 8 and seen["matches"] == ["Garden Tonic"]

    heading, *rows = (folder / "cards.csv").read_text("utf-8").splitlines()
    write(folder / "cards.csv", "\n".join([heading, "Nettle,Herb,5", *reversed(rows)]))
    fronts(folder, cwd=tmp_path)
    now = tomllib.loads((folder / "tags.toml").read_text("utf-8"))["cards"]
    assert len(now.pop("Nettle")) == 5 and now == printed
    assert sorted(report("check", folder, "--photo", photo)["cards"]) == sorted(seen["cards"])


def test_a_copy_of_borrowers_prints_the_familys_names(tmp_path):
    folder = tmp_path / "family"
    cards("new", folder, "--from", "borrowers")
    write(
        folder / "cards.csv",
        (folder / "cards.csv").read_text("utf-8").replace("\nMa,", "\nZoë,").replace("\nPa,", "\nIan,"),
    )
    text = " ".join(texts(fronts(folder, cwd=tmp_path)[1]))
    assert "Zoë" in text and "Ian" in text and " Ma " not in text
    assert report("check", folder, "zoe ian mice 4 foods")["matches"] == ["Borrower's Feast"]

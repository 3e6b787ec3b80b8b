"""Any card list prints as cards that can be played: its columns, in each style, size and shape."""

import io
import random
from itertools import combinations

import numpy
import pytest
from PIL import Image

from cards.language.catalogue import speaking
from cards.loading.games import load_game
from cards.loading.translations import in_language
from cards.model.cards import STYLES
from cards.model.colours import readable_on
from generator.faces.cards import CardFaces
from generator.faces.press import Press
from generator.faces.stats import Stat
from tests.faces import letters, pages, pdf_of, pixels, text_of
from tests.games import game_folder, load, svg, workbook, write
from tests.generator.faces.printing import count_of, drawn, place_of, printed
from tests.support import ROOT, cards

NUMBERS = ["Cost", "Attack", "Defence", "Speed", "Range", "Morale", "Armour", "Upkeep", "Luck", "Size"]
WORDS = {"Faction": "Mountain clans", "Terrain": "Deep caves", "Keywords": "Slow, hungry", "Weakness": "Any sunlight"}


def test_cost_is_in_the_fan_and_attack_and_defence_in_the_lower_corners(tmp_path):
    (page,) = printed(tmp_path, "Name,Cost,Attack,Defence,Text\nBadger,2,3,1,Digs in.\n")
    assert all(label in text_of(page) for label in ("Cost", "Attack", "Defence"))
    cost, attack, defence = (place_of(page, value) for value in "231")
    assert cost[0] < 35 and cost[1] > 215
    assert attack[0] < 40 and defence[0] > 140 and max(attack[1], defence[1]) < 40


def test_a_value_keeps_its_place_and_an_empty_cell_prints_nothing(tmp_path):
    rows = "Name,Attack,Speed,Range,Luck,Text\nOwl,1,2,3,4,Hoots.\nEel,,-,none,4," + "It swims and swims. " * 9
    owl, eel = printed(tmp_path, rows)
    assert place_of(owl, "4") == place_of(eel, "4")
    assert not any(word in text_of(eel) for word in ("Attack", "Speed", "Range", "none"))


def test_one_card_that_lacks_a_row_of_badges_changes_neither_their_order_nor_their_places(tmp_path):
    rows = "".join(f"Owl {each},1,2,3,4,5,6,7,8,Hoots.\n" for each in "ABC") + "Eel,1,2,3,4,,,,,Swims.\n"
    owl, *_, eel = printed(tmp_path, f"Name,Swim,Fly,Dig,Run,Hide,Peck,Sing,Nest,Text\n{rows}")
    assert place_of(owl, "1")[1] > place_of(owl, "8")[1] and place_of(owl, "1") == place_of(eel, "1")


def test_words_have_their_headings_and_stay_text(tmp_path):
    rain, hail = printed(
        tmp_path, 'Name,Boon,Bane,<Odd> & {{x}}\nRain,Draw a card,,"a < b & {{ c }}"\nHail,,Draw a card,\n'
    )
    assert "Boon: Draw a card" in text_of(rain) and "a < b & {{ c }}" in text_of(rain)
    assert "Bane: Draw a card" in text_of(hail) and "Boon" not in text_of(hail)


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square", "3.5 x 2.5 in"])
@pytest.mark.parametrize("style", STYLES)
def test_from_1_to_15_columns_are_all_printed_and_none_overlap(tmp_path, style, size):
    cells = {heading: str(11 + at) for at, heading in enumerate(NUMBERS)} | WORDS | {"Flavour": "He wants a hug."}
    chance = random.Random(f"{style} {size}")
    chosen = [chance.sample(sorted(cells), count) for count in (1, 6, 15)]
    rows = [",".join(f'"{cell}"' if heading in some else "" for heading, cell in cells.items()) for some in chosen]
    card_list = f"Name,Kind,Text,Art,{','.join(cells)}\n" + "".join(f"Troll,Beast,Draw.,a.svg,{row}\n" for row in rows)
    for page, some in zip(printed(tmp_path, card_list, {"a.svg": svg()}, style=style, size=size), chosen, strict=True):
        said = text_of(page)
        assert all(cells[heading] in said for heading in some) and "Troll" in said and "Draw." in said
        assert all(heading in said for heading in some if heading not in ("Flavour", "Cost"))
        width, height = page.get_size()
        seen = list(letters(page))
        assert all(min(x.left, x.bottom, width - x.right, height - x.top) >= 9 and x.size > 6.99 for x in seen)
        middles = numpy.array([((x.left + x.right) / 2, (x.top + x.bottom) / 2) for x in seen if x.text.isdigit()])
        assert all(numpy.hypot(*(one - other)) > 2 for one, other in combinations(middles, 2))


def test_a_playing_card_has_its_rank_in_two_corners_and_its_pips(tmp_path):
    three, seven = printed(tmp_path, "Rank,Suit\n3,Hearts\n7,Hearts\n", style="playing")
    first, second = sorted(letters(seven), key=lambda letter: letter.left)
    assert first.text == second.text == "7"
    assert first.left < 30 and first.bottom > 210 and second.right > 150 and second.top < 42
    ink = [(pixels(page)[30:-30, 76:-76, 1] < 128).sum() for page in (three, seven)]
    assert ink[1] / ink[0] == pytest.approx(7 / 3, rel=0.05)


def test_ranks_with_one_initial_are_told_apart(tmp_path):
    said = [
        text_of(page) for page in printed(tmp_path, "Rank,Suit\nKing,Cups\nKnight,Cups\nXII,Cups\n", style="playing")
    ]
    assert "King" in said[0] and "Knight" in said[1] and said[2].count("XII") == 3


def test_full_art_runs_into_the_bleed(tmp_path):
    (face,) = drawn(tmp_path, "name,art\nMoth,a.svg\n", {"a.svg": svg()}, style="full-art")
    image = pixels(pages(pdf_of([face]))[0])
    assert face.bleed >= 8.5 and (image[[0, -1]] == (255, 0, 255)).all()


def test_a_back_carries_its_own_words(tmp_path):
    quiz = "Question,Answer\nWhich planet has most moons?,Saturn\nWhen did the Wall fall?,1989\n"
    assert [text_of(page) for page in printed(tmp_path, quiz, side="back")] == ["ANSWER Saturn", "ANSWER 1989"]
    assert "Saturn" not in text_of(printed(tmp_path, quiz)[0])


def test_each_deck_has_its_size_and_a_back_of_its_own(tmp_path):
    settings = '[decks.Ships]\nfile = "ships.csv"\nsize = "tarot"\n[decks.Crew]\nfile = "cards.csv"\n'
    game = load(game_folder(tmp_path, settings, files={"ships.csv": "name\nSloop\n"}))
    faces = CardFaces(Press(game))
    ships, crew = pages(pdf_of(faces.back(game.named[name]) for name in ("Sloop", "Apple")))
    assert ships.get_size() == (198, 342) and "Ships" in text_of(ships) and "Crew" in text_of(crew)
    assert (pixels(ships)[20, 100] != pixels(crew)[20, 100]).any()


@pytest.mark.parametrize("size", ["10 x 10 mm", "25 x 25 mm"])
@pytest.mark.parametrize("shape", ["rectangle", "round", "hex"])
def test_a_token_says_what_it_is_inside_its_shape(tmp_path, shape, size):
    faces = drawn(tmp_path, "Name,Value,Colour\nGold,5,gold\nPoisoned,,green\n", size=size, shape=shape)
    gold, poisoned = pages(pdf_of(faces))
    assert faces[0].shape == shape and (text_of(gold), text_of(poisoned)) == ("5 Gold", "Poisoned")
    image, side = pixels(gold, 4), faces[0].width
    assert (image[[0, -1]] == 255).all() and (image[:, [0, -1]] == 255).all()
    assert (image[round(side * 0.55), round(side * 0.55)] == 255).all() == (shape != "rectangle")


@pytest.mark.parametrize(("pixel_size", "bleed"), [((750, 1050), 0), ((825, 1125), 9)])
@pytest.mark.parametrize("side", ["front", "back"])
def test_a_finished_picture_is_printed_whole(tmp_path, side, pixel_size, bleed):
    # Red is the bleed, and a line of blue lies just inside the trim.
    picture, past = Image.new("RGB", pixel_size, "red"), (pixel_size[0] - 750) // 2
    picture.paste("blue", (past, past, past + 751, past + 1051))
    picture.paste("lime", (past + 10, past + 10, past + 740, past + 1040))
    picture.save(saved := io.BytesIO(), "PNG")
    (face,) = drawn(tmp_path, "name,face,back\nAce,a.png,a.png\n", {"a.png": saved.getvalue()}, side)
    image = pixels(pages(pdf_of([face]))[0])
    assert face.bleed == pytest.approx(bleed, abs=0.1)
    edges = [image[2, 180], image[-3, 180], image[250, 2], image[250, -3]]
    assert all(tuple(pixel) == (0, 0, 255) for pixel in edges) and tuple(image[8, 8]) == (0, 255, 0)


@pytest.mark.parametrize(("width", "fills"), [(735, True), (600, False)])
def test_a_finished_picture_of_nearly_the_cards_shape_leaves_no_white_strip(tmp_path, width, fills):
    Image.new("RGB", (width, 1050), "black").save(saved := io.BytesIO(), "PNG")
    (tmp_path / "a.png").write_bytes(saved.getvalue())
    game = load(write(tmp_path / "deck.csv", "name,face\nAce,a.png\n"), size="poker")
    with Press(game) as press:
        image = pixels(pages(pdf_of([CardFaces(press).front(game.cards[0])]))[0], 4)
    assert (image[len(image) // 2, 2:-2] < 30).all() == fills


def test_white_art_gets_a_dark_ground(tmp_path):
    (page,) = printed(tmp_path, "name,art\nMoon,a.svg\n", {"a.svg": svg('<circle cx="10" cy="10" r="5" fill="#fff"/>')})
    row = pixels(page)[280, 30:-30].mean(axis=1)
    assert row.max() == 255 and row[0] < 110


def test_cards_that_differ_only_in_colour_say_so_in_low_ink(tmp_path):
    rows = "name,colour\n7,red\n7,green\n7,blue\n7,navy\n"
    said = [text_of(page) for page in printed(tmp_path, rows, low_ink=True)]
    assert "RED" in said[0] and "GREEN" in said[1] and len(set(said)) == 4
    assert "RED" not in text_of(printed(tmp_path, rows)[0])


def test_an_icon_keeps_its_colours(tmp_path):
    (page,) = printed(tmp_path, "name,text\nHut,Pay {wood} now.\n", {"wood.svg": svg()})
    assert text_of(page).endswith("Pay now.") and count_of(page, (255, 0, 255)) > 200


def test_an_inline_symbol_is_the_one_on_the_kinds_cards(tmp_path):
    def brook(ember):
        rows = f"name,kind,icon,text\nBrook,Water,:drop,Pay {{Ember}}.\nCoal,Ember,{ember},\n"
        return drawn(tmp_path, rows)[0].xobject.name

    assert brook(":sword") != brook(":flame")


def test_a_draft_names_the_missing_picture(tmp_path):
    assert "moon.png" in text_of(printed(tmp_path, "name,art\nMoon,moon.png\n", draft=True)[0])


def test_a_stamp_changes_only_the_foot_of_a_card():
    game = load_game("borrowers")
    faces = CardFaces(Press(game, tags=False))
    plain, stamped = pages(pdf_of(faces.front(game.cards[0], None, stamp) for stamp in ("", "r12")))
    assert text_of(stamped) == f"{text_of(plain)} r12"
    assert (pixels(plain)[:-30] == pixels(stamped)[:-30]).all()


def test_a_face_is_the_same_whatever_was_drawn_before_it(tmp_path):
    chance = random.Random(1)
    rows = [
        f"Card {n},{chance.choice('AB')},{chance.randint(0, 12)},{'Draw. ' * chance.randint(0, 70)}\n"
        for n in range(40)
    ]
    game = load(write(tmp_path / "list.csv", "name,kind,cost,text\n" + "".join(rows)))

    def digests(cards):
        faces = CardFaces(Press(game))
        return {card.name: faces.front(card).xobject.name for card in cards}

    assert digests(game.cards) == digests(game.cards[::-1])
    assert len(set(digests(game.cards).values())) == 40


def test_patterns_alternatives_and_points_are_drawn():
    game = load(ROOT / "templates/new/rummy")
    faces = CardFaces(Press(game, tags=False))
    said = {name: text_of(pages(pdf_of([faces.goal_front(goal)]))[0]) for name, goal in game.goals.items()}
    assert "2 POINTS" in said["Set"] and said["Set"].count("=") == 3 and "again" in said["Set"]
    assert "1 2 3" in said["Run"] and "in a run" in said["Run"]
    assert "– or –" in said["Eclipse"]
    aids = " ".join(map(text_of, pages(pdf_of(map(faces.aid_front, faces.aids())))))
    assert all(name in aids for name in game.goals) and f"Score {game.rules.points_to_win} points to win." in aids


@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_translations_fit_and_keep_their_index(name, code):
    game = in_language(load_game(name), code)
    with speaking(code), Press(game, tags=False) as press:
        faces = CardFaces(press)
        fronts = pages(pdf_of(faces.front(card, 1) for card in game.cards))
        others = [*(faces.goal_front(goal, 1) for goal in game.goals.values()), *map(faces.aid_front, faces.aids())]
    for card, page in zip(game.cards, fronts, strict=True):
        assert game.name_of(card.kind).upper() in text_of(page), card.name
    assert all(letter.size > 6.99 for page in pages(pdf_of(others)) for letter in letters(page))


@pytest.mark.parametrize("style", STYLES)
def test_a_long_word_in_a_name_fits_a_small_card(tmp_path, style):
    card_list = "name,kind,cost,text\nWahrscheinlichkeitsrechnung,Lehre,3,Ziehe.\n"
    (page,) = printed(tmp_path, card_list, style=style, size="mini")
    assert "Wahrscheinlichkeitsrechnung" in "".join(filter(str.isalpha, text_of(page)))


def test_a_row_with_no_name_prints_none_and_an_initial_is_a_capital(tmp_path):
    # So many cards that they are given no symbols of their own.
    others = "".join(f"Card {number},Rien.\n" for number in range(30))
    named, nameless = map(text_of, printed(tmp_path, f"name,text\nloup,Mange.\n,Dort.\n{others}")[:2])
    assert named == "loup L Mange." and nameless == "Dort."


def test_a_ticked_box_is_a_tick(tmp_path):
    flying, _walking = map(text_of, printed(tmp_path, "name,text,Flies\nMoth,Up.,TRUE\nAnt,Down.,FALSE\n"))
    assert "✓" in flying and "TRUE" not in flying


def test_a_column_with_no_label_has_no_colon():
    assert Stat("", "sword", "", short=False).labelled == "sword"


def test_columns_that_run_on_lose_their_own_line_breaks(tmp_path):
    headings = ",".join(f"Action {letter}" for letter in "ABCDEFGHIJKLMN")
    (page,) = printed(tmp_path, f"name,{headings}\nChief" + ',"Douse it\nat once"' * 14 + "\n")
    rows = page.get_textpage().get_text_range().splitlines()
    assert text_of(page).count("at once") == 14 and sum(row.startswith("at once") for row in rows) < 4


def test_in_a_deck_of_many_columns_the_kind_keeps_its_place(tmp_path):
    rows = ["Imp,Zealot,Run.,1,2,3,4,5", f"Ogre,Zealot,{'Hit it hard. ' * 22},2,3,4,5,6"]
    both = printed(tmp_path, "\n".join(["name,kind,text," + ",".join(NUMBERS[:5]), *rows]))
    assert all(place_of(page, "Z")[0] > 50 for page in both)


def test_words_are_larger_where_no_picture_needs_the_room(tmp_path):
    card_list = "name,art,text,Faction\nA,a.svg,Zap it.,Mountain clans of old\nB,,Zap it.,Mountain clans of old\n"
    both = printed(tmp_path, card_list, {"a.svg": svg()})
    pictured, bare = (next(letter.size for letter in letters(page) if letter.text == "Z") for page in both)
    assert bare > pictured + 1


def test_lettering_on_pure_red_is_white():
    assert readable_on("#ff0000") == "#ffffff" != readable_on("#f08c1e")


def test_a_card_with_nothing_to_picture_shows_its_number_or_no_disc(tmp_path):
    rows = "".join(f"{points},Take {number}.\n" for number, points in enumerate([90, "", *range(30)]))
    numbered, bare = printed(tmp_path, f"points,text\n{rows}", style="ribbon")[:2]
    assert text_of(numbered).count("90") == 2
    (red, _, blue) = pixels(bare, 1)[40:70, 80:100].mean(axis=(0, 1))
    assert red < blue + 10


def test_zeros_are_left_off_where_they_would_hide_the_values(tmp_path):
    rows = "Name,Wood,Clay,Ore,Silk,Speed\nHut,2,0,0,0,0\nKiln,0,3,0,0,1\nMine,0,0,4,0.0,1\nLoom,0,0,0,5,1\n"
    assert text_of(printed(tmp_path, rows)[0]).endswith("Hut 2 Wood 0 Speed")
    assert "0 Clay" in text_of(printed(tmp_path, rows, show=("Clay",))[0])
    assert "0 Clay" in text_of(printed(tmp_path, rows, hide=("Silk",))[0])


@pytest.mark.parametrize("size", [(400, 400), (400, 380), (400, 440), (400, 340)])
@pytest.mark.parametrize("ground", ["white", (0, 0, 0, 0)])
@pytest.mark.parametrize("file", ["map.png", "map.svg"])
def test_no_part_of_a_diagram_is_trimmed_or_covered(tmp_path, size, ground, file):
    colours = [(255, 0, 255), (0, 255, 0), (0, 0, 255), (255, 128, 0)]
    corners = [(x, y) for x in (2, size[0] - 42) for y in (2, size[1] - 42)]
    image = Image.new("RGBA", size, ground)
    shapes = f'<rect width="400" height="440" fill="{ground if ground == "white" else "none"}"/>'
    shapes += '<path d="M90 90H200" stroke="black"/>'
    for colour, (x, y) in zip(colours, corners, strict=True):
        image.paste(colour, (x, y, x + 40, y + 40))
        shapes += f'<rect x="{x}" y="{y}" width="40" height="40" fill="rgb{colour}"/>'
    image.save(tmp_path / "map.png")
    write(tmp_path / "map.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 {size[1]}">{shapes}</svg>')
    # A kind makes the index long, and a cost alone leaves it short.
    for page in printed(tmp_path, f"Name,Kind,Cost,Art,Text\nMarsh,Landscape,,{file},Go round.\nFen,,2,{file},Wade.\n"):
        areas = [count_of(page, colour) for colour in colours]
        assert min(areas) > 0.8 * max(areas) > 300


def test_a_name_of_letters_and_numbers_stands_in_for_its_picture_whole(tmp_path):
    short, worded = printed(tmp_path, "Name,Speed\n" + "".join(f"W/E {n},1\n3 owls {n},1\n" for n in range(9)))[:2]
    assert text_of(short).count("W/E 0") == 2 and "O" in text_of(worded).split()


def test_a_lone_year_stands_in_for_the_picture_unless_it_is_to_be_guessed(tmp_path):
    rows = "Title,Year\n" + "".join(f"Song {n},{1950 + n}\n" for n in range(20))
    assert text_of(printed(tmp_path, rows)[0]).count("1950") == 2
    assert "1950" not in text_of(printed(tmp_path, rows, show=("Year=back",))[0])


@pytest.mark.parametrize("size", ["poker", "mini", "88 x 63 mm"])
def test_values_that_are_all_a_card_has_spread_over_it_and_keep_their_places(tmp_path, size):
    full, sparse = printed(tmp_path, "Count,Wood,Ore,Silk,Clay\n1,5,6,7,8\n1,,,,8\n", size=size)
    (left, top), (right, bottom) = place_of(full, "5"), place_of(full, "8")
    width, height = full.get_size()
    assert right - left > 0.3 * width and top - bottom > 0.3 * height
    assert place_of(sparse, "8") == place_of(full, "8") and "Wood" not in text_of(sparse)


def test_a_roman_numeral_is_not_turned_on_its_side(tmp_path):
    page, _ = printed(tmp_path, "Name,Kind\nOwl,IV\nEel,VIII\n")
    (first, line), (second, its_line) = place_of(page, "I"), place_of(page, "V")
    assert first < second and line == its_line


def test_decks_with_one_back_can_be_shuffled_and_sorted_again(tmp_path):
    path = workbook(
        tmp_path / "w.xlsx", Birds=[["Name", "Text"], ["Owl", "Go."]], Fish=[["Name", "Text"], ["Eel", "Go."]]
    )
    assert load(path).notes[-1].endswith("give --one-back")
    cards("new", tmp_path / "copy", "--from", path, "--one-back")
    for game, is_one in ((load(path), False), (load(path, one_back=True), True), (load(tmp_path / "copy"), True)):
        with Press(game) as press:
            faces = CardFaces(press)
            owl, eel = pages(pdf_of(map(faces.back, game.cards)))
            fronts = pages(pdf_of(map(faces.front, game.cards)))
        assert (pixels(owl) == pixels(eel)).all() == is_one
        assert ("Birds" in text_of(fronts[0]), "Fish" in text_of(fronts[1])) == (is_one, is_one)

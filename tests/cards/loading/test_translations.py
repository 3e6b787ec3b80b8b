import pytest

from cards.errors import BadInput
from cards.loading.games import load_game
from cards.loading.rulebook import rulebook
from cards.loading.translations import in_language, languages_of, translated_like
from tests.games import game_folder, load, write

SETTINGS = """
blurb = "Bake."
[kinds.Fruit]
text = "Ripe."
[goals.Pie]
needs = { Fruit = 2 }
"""
CARDS = """name,kind,count,text,Taste,Cost,name:de,text:de,Taste:de
Apple,Fruit,2,Pairs with {Pear}.,sour and crisp,1,Apfel,Passt zu {Birne}.,sauer
Apple,Fruit,1,Pairs with {Pear}.,sour and crisp,1,,,
Pear,Fruit,2,,sweet as honey,2,Birne,,süß
"""
GERMAN = """
blurb = "Backt."
rules = { goal_word = "Ziel", goal_plural = "Ziele" }
kinds.Fruit = { name = "Frucht", plural = "Früchte", text = "Reif." }
goals.Pie.name = "Kuchen"
labels = { Taste = "Geschmack", Cost = "Kosten" }
"""


def own_game(folder, cards=CARDS, german=GERMAN, **files):
    return load(game_folder(folder, SETTINGS, cards, {"game.de.toml": german} | files))


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.parametrize("name", ["borrowers", "halfling-harvest"])
def test_the_built_in_games_are_whole_in_each_language_and_keep_their_keys(name, code):
    english = load_game(name)
    game = in_language(english, code)
    assert (game.supply, game.identity, list(game.goals)) == (english.supply, english.identity, list(english.goals))
    assert all(goal.name != key for key, goal in game.goals.items()) and game.title != english.title
    shape = [(block.what, block.cards, block.text.count("◆")) for block in rulebook(english)]
    assert [(block.what, block.cards, block.text.count("◆")) for block in rulebook(game)] == shape


def test_a_users_game_is_translated_by_columns_and_a_file(tmp_path):
    english = own_game(tmp_path)
    game = in_language(english, "de")
    assert languages_of(english) == ["en", "de"]
    assert [(card.key, card.name, card.column("Taste"), card.column("Cost")) for card in game.cards] == [
        ("Apple", "Apfel", "sauer", "1"),
        ("Apple", "Apfel", "sauer", "1"),
        ("Pear", "Birne", "süß", "2"),
    ]
    assert game.cards[1].text == "Passt zu {Pear}." and game.cards[0].attributes["Taste"] == "sour and crisp"
    assert game.word_for("Fruit", 2) == "Früchte" and game.goals["Pie"].name == "Kuchen"
    assert {"Geschmack", "Kosten"} <= {attribute.label for attribute in game.decks[""].attributes}


def test_all_that_is_missing_is_named_at_once(tmp_path):
    german = GERMAN.replace('goals.Pie.name = "Kuchen"', "").replace(', Cost = "Kosten"', "")
    game = own_game(tmp_path, CARDS.replace("Birne,,süß", ",,"), german, **{"rules.md": "Bake."})
    with pytest.raises(BadInput) as caught:
        in_language(game, "de")
    for missing in ("rules.de.md", 'name under [goals."Pie"]', "Cost under [labels]", "name:de", "Taste:de", '"Pear"'):
        assert missing in str(caught.value)
    assert translated_like(game, game, "de") is game


def test_two_cards_may_not_come_to_share_a_name(tmp_path):
    with pytest.raises(BadInput, match="Apple and Pear are both called"):
        in_language(own_game(tmp_path, CARDS.replace(",Birne,", ",Apfel,")), "de")


def test_a_slip_in_the_translation_names_its_line(tmp_path):
    with pytest.raises(BadInput, match=r"game.de.toml, line 2, blurp"):
        in_language(own_game(tmp_path, german=GERMAN.replace("blurb", "blurp")), "de")


def test_a_game_with_no_translation_is_refused_but_a_bare_list_is_taken_at_its_word(tmp_path):
    with pytest.raises(BadInput, match='language = "fr"'):
        in_language(own_game(tmp_path / "game"), "fr")
    bare = in_language(load(write(tmp_path / "tiere.csv", "name\nFuchs\n")), "de")
    assert bare.language == "de" and "name:de" in bare.notes[-1]


def test_a_language_that_we_have_no_words_in_is_reported(tmp_path):
    game = in_language(load(game_folder(tmp_path, 'language = "Italian"')), "")
    assert game.language == "it" and "is in English" in game.notes[-1]

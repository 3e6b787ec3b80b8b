"""What a player is shown and told, in any game and any language."""

from collections import Counter
from itertools import chain

import msgspec
import pytest

from cards.language.catalogue import languages, speaking
from cards.loading.translations import in_language
from scorer.play.rules.moves import PASS, IllegalMove, RoundRecord
from scorer.play.terminal.menu import Menu
from tests.scorer.play.own_games import any_game, own_game
from tests.scorer.play.tables import PLAYERS, engine_of, play, rigged

GAMES = ["borrowers", "harvest", "potions", "rummy", *range(8)]
SEED = "a-secret-seed"


def engine_for(game):
    return any_game(game) if isinstance(game, int) else engine_of(game)


def moments(engine, turns=14):
    """A round of three, at each of its questions."""
    round = engine.deal(PLAYERS[:3], SEED, turns)
    while round.question:
        yield round
        round.answer(engine.suggest(round, "sensible" if round.question.player == "Ann" else "random"))


def sent(engine, round, player):
    return msgspec.json.encode([engine.view(round, player), engine.log(round, player)])


@pytest.mark.parametrize("game", GAMES)
def test_nothing_sent_depends_on_other_hands_or_the_deck(game):
    engine = engine_for(game)
    for round in moments(engine, turns=7):
        before = sent(engine, round, "Ben")
        hidden = [round.deck, round.hands["Ann"], round.hands["Cleo"]]
        real = [pile.copy() for pile in hidden]
        for pile in hidden:
            pile[:] = ["?"] * len(pile)
        assert sent(engine, round, "Ben") == before
        assert SEED.encode() not in before
        for pile, cards in zip(hidden, real, strict=True):
            pile[:] = cards


def test_the_log_names_no_card_that_passed_unseen():
    engine = engine_of("borrowers")
    round = play(rigged(engine, "Run, 5 Tool", "7 Place", "Cookie", top="Cherry"), "Run", "Cleo")
    told = {player: " ".join(line.text for line in engine.log(round, player)) for player in round.players}
    assert told == {
        "Ann": "It is your turn. You drew Cherry. You played Run. You took Cookie from Cleo.",
        "Ben": "It is Ann's turn. Ann drew a card. Ann played Run. Ann took a card from Cleo.",
        "Cleo": "It is Ann's turn. Ann drew a card. Ann played Run. Ann took Cookie from you.",
    }
    assert [word for word in (b"Cherry", b"Cookie") if word in sent(engine, round, "Ben")] == []


def test_others_cannot_tell_that_a_rival_is_deciding_whether_to_defend():
    engine = engine_of("harvest")
    round = rigged(engine, "Wild Attack", "Defend", "Spice", tables=("", "Fungus"))
    play(round, "Wild Attack", "Ben", "Fungus")
    views = [engine.view(round, player) for player in round.players]
    assert [(view.whose_turn, bool(view.prompt)) for view in views] == [("Ann", False), ("Ann", True), ("Ann", False)]


def test_a_view_does_not_change_as_the_round_goes_on():
    engine = engine_of("harvest")
    views = [(view := engine.view(round, "Ann"), msgspec.json.encode(view)) for round in moments(engine)]
    assert all(msgspec.json.encode(view) == then for view, then in views)


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_is_a_legal_move_and_says_where_it_is(game):
    engine = engine_for(game)
    for round in moments(engine):
        view = engine.view(round, round.question.player)
        prompt, tables = view.prompt, {player.name: player.table for player in view.players}
        assert {choice.move for choice in prompt.choices} == set(round.question.moves) - {PASS}
        assert bool(prompt.passing) == (PASS in round.question.moves)
        assert prompt.text and prompt.explanation
        for choice in prompt.choices:
            places = {"hand": view.hand, "discard": view.discard, "market": view.market, "deck": [""]}
            places |= {"player": tables, "table": tables.get(choice.owner), "goal": [near.goal for near in view.goals]}
            assert choice.key in places[choice.spot]


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_round_replays_to_the_same_place_and_the_same_hint(game):
    engine = engine_for(game)
    for round in moments(engine, turns=6):
        again = engine.replay(msgspec.json.decode(msgspec.json.encode(round.record), type=RoundRecord))
        assert (again.log, again.deck, again.question) == (round.log, round.deck, round.question)
        assert engine.suggest(again) == engine.suggest(round)


def test_a_record_of_another_game_is_refused():
    *_, round = moments(engine_of("borrowers"))
    with pytest.raises(IllegalMove):
        own_game().replay(round.record)


@pytest.mark.parametrize("game", GAMES)
def test_bots_that_take_over_afresh_at_every_move_finish_the_round_and_lose_no_card(game):
    engine = engine_for(game)
    round = engine.deal(PLAYERS[:3], 5)
    while round.question:
        round.answer(engine.suggest(round))
        piles = chain(round.deck, round.discard, round.market, *round.hands.values(), *round.tables.values())
        assert Counter(piles) == engine.game.draw_pile
    assert round.winners


def test_players_keep_their_roles_but_not_their_recipes():
    engine = engine_of("harvest")
    first = engine.deal(PLAYERS[:3], 1)
    second = engine.replay(engine.deal(PLAYERS[:3][::-1], 2, roles=first.roles).record)
    assert (second.roles == first.roles, second.dealt == first.dealt) == (True, False)


@pytest.mark.parametrize(
    ("game", "code"),
    [(game, "en") for game in GAMES[2:]] + [(game, code) for game in GAMES[:2] for code in languages()],
)
def test_any_hint_can_be_typed_back(game, code):
    engine = engine_for(game)
    shown = in_language(engine.game, code)
    with speaking(code):
        for round in moments(engine):
            view = engine.view(round, round.question.player, shown)
            menu = Menu(engine.wording(shown), view.prompt, view.hand)
            for hint in (engine.suggest(round), engine.suggest(round, "random")):
                words = menu.words_for(hint)
                assert menu.read(words) == menu.read(f"{words}.") == hint
                assert not words[0].isdigit() or game == "rummy" or view.prompt.kind == "draw"


def test_a_translated_view_has_the_same_keys_and_other_words():
    engine = engine_of("harvest")
    round, shown = rigged(engine, "Spice", "Mutton"), in_language(engine.game, "de")
    (choice,) = engine.view(round, "Ann", shown).prompt.choices
    assert (choice.move, choice.key, choice.label) == ("Spice", "Spice", shown.name_of("Spice"))
    assert choice.label != "Spice"

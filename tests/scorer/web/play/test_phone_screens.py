"""What each seat's stream carries, and when bots move, with no server."""

import asyncio
from collections import Counter

import pytest
from lxml.html import fromstring
from msgspec.structs import replace

from cards.errors import BadInput
from cards.loading.games import load_game
from scorer.play.rules.moves import RoundRecord
from scorer.web.fields import Fields
from scorer.web.games import ServedGames
from scorer.web.play import live as live_module
from scorer.web.play import pacing
from scorer.web.play.actions import act
from scorer.web.play.editions import Edition
from scorer.web.play.invitations import Invitation
from scorer.web.play.live import LiveTable
from scorer.web.play.screens import SeatScreen
from scorer.web.play.table import PhoneTable
from scorer.web.rendering import html
from tests.games import game_folder
from tests.scorer.web.play.seats import dealt_table

PEOPLE = ("Mia", "Tom", "Uma")
NOWHERE = Invitation("", False)


def set_out(game, people=PEOPLE, save=lambda table: None, **more):
    stored = dealt_table(game, people, id="table", **more)
    return LiveTable(PhoneTable(stored, Edition(game, ServedGames([game])), save))


def stacked(game, hands, seed, **more):
    """A deal with these hands, and the rest of the deck in the order of the card list."""
    dealt = [card for hand in hands for card in hand]
    rest = Counter(game.draw_pile) - Counter(dealt)
    return RoundRecord(PEOPLE, seed, 99, deck=(*rest.elements(), *reversed(dealt)), **more)


def received(live, moves):
    """Every screen that each seat is sent, while each answer is made in turn. A Defend is never used."""
    screens = {name: SeatScreen(live, name, NOWHERE) for name in PEOPLE}
    sent, defenders = {name: [] for name in PEOPLE}, []

    def answer(move):
        asked = live.table.question.player
        live.table.answer(asked, live.table.person(asked).answers, move)
        look()

    def look():
        for name, screen in screens.items():
            sent[name] += filter(None, [screen.update()])

    look()
    for move in moves:
        answer(move)
        while live.table.question.kind == "defend":
            defenders.append(live.table.question.player)
            for name in set(PEOPLE) - set(defenders):
                # Nor does a reload, a panel or a hint show the attack half made.
                afresh = SeatScreen(live, name, NOWHERE)
                page = html(afresh.page()) + afresh.panel(Fields("show=log")) + afresh.panel(Fields("show=discard"))
                assert "attacked" not in page and "played" not in page and afresh.hint()["moves"] == []
            answer([])
    return sent, defenders


def test_in_harvest_rivals_are_sent_the_same_whether_or_not_a_defend_is_held(harvest):
    fixed = {
        "goals": dict(zip(PEOPLE, harvest.goals, strict=False)),
        "roles": dict(zip(PEOPLE, harvest.roles, strict=False)),
    }
    mia = ["Take Two Halflings", *["Spice"] * 4]
    moves = [[], [], [], [], [], [], [], ["Take Two Halflings"], ["Tom"], ["Uma"]]

    def play(toms, umas, seed):
        hands = [mia, ["Halfling", toms, *["Mutton"] * 3], ["Halfling", umas, *["Fungus"] * 3]]
        record = stacked(harvest, hands, seed, **fixed)
        # What Tom and Uma draw must not depend on what was left in the deck.
        deck = [card for card in record.deck[:-15] if card == "Elf Bread"]
        return received(set_out(harvest, record=replace(record, deck=(*deck, *record.deck[-15:]))), moves)

    plain, nobody = play("Mutton", "Fungus", "one seed")
    one, tom = play("Defend", "Fungus", "another")
    other, uma = play("Mutton", "Defend", "a third")
    assert (nobody, tom, uma) == ([], ["Tom"], ["Uma"])
    assert "You stole Halfling from Uma." in plain["Mia"][-1]
    assert plain["Mia"] == one["Mia"] == other["Mia"]
    assert plain["Uma"] == one["Uma"] and plain["Tom"] == other["Tom"]
    assert any("to take Halfling from you. Defend?" in screen for screen in one["Tom"])


def test_in_a_users_game_an_attack_is_not_shown_before_its_outcome(tmp_path):
    cards = "name,kind,count,bot action\nApple,Fruit,20,\nRain,Trick,2,scare 3\nRoof,Trick,1,defend\nPear,Fruit,1,\n"
    game = load_game(str(game_folder(tmp_path, "[rules]\nhand = 3\n[goals.Pie]\nneeds = { Apple = 3 }", cards)))

    def play(umas):
        hands = [["Rain", "Apple", "Apple"], ["Apple"] * 3, [umas, "Apple", "Apple"]]
        live = set_out(game, record=stacked(game, hands, "seed"))
        screen = SeatScreen(live, "Tom", NOWHERE)
        sent = [screen.update()]
        for answers, move in enumerate(("Rain", "Uma")):
            live.table.answer("Mia", answers, [move])
            sent.append(screen.update())
        return live.table.question.kind, [bool(each) for each in sent]

    assert play("Roof") == ("defend", [True, False, False])
    assert play("Pear")[1] == [True, False, True]


def test_bots_move_only_while_someone_looks_and_may_stand_in_for_one_who_has_gone(monkeypatch, harvest):
    monkeypatch.setitem(pacing._BEAT_SECONDS, "fast", 0)
    monkeypatch.setattr(live_module, "AWAY_SECONDS", 0)

    async def evening():
        live = set_out(harvest, ["Tom", "Mia"])
        table, replace_tom = live.table, Fields("do=replace&value=Tom")
        with live.watched_by("Tom"):
            act(live, "Mia", replace_tom)
            assert not table.is_bot("Tom")
        act(live, "Mia", replace_tom)
        await asyncio.sleep(0.01)
        assert table.is_bot("Tom") and table.round.moves == []
        with live.watched_by("Mia"):
            while table.question.player != "Mia":
                await live.changed.wait()
        assert "A bot is playing for you." in SeatScreen(live, "Tom", NOWHERE).update()
        act(live, "Tom", Fields("do=return"))
        assert not table.is_bot("Tom") and table.person("Tom").answers > 0

    asyncio.run(asyncio.wait_for(evening(), 30))


def test_a_hint_gives_up_the_card_without_a_star(borrowers):
    hints = 0
    for seed in range(12):
        screen = SeatScreen(set_out(borrowers, seed=seed), "Mia", NOWHERE)
        [move], cards = screen.hint()["moves"], fromstring(screen.update()).xpath("//*[@data-move]")
        unstarred = [card.get("data-move") for card in cards if not card.find_class("star")]
        if move and borrowers.kind_of[move] in map(borrowers.kind_of.get, unstarred):
            hints += 1
            assert move in unstarred
    assert hints > 5


def test_a_move_that_cannot_be_stored_is_not_made(borrowers):
    def disk_full(table):
        raise BadInput("full")

    table = set_out(borrowers, save=disk_full).table
    with pytest.raises(BadInput):
        table.answer("Mia", 0, [])
    assert table.round.moves == [] and table.person("Mia").answers == 0

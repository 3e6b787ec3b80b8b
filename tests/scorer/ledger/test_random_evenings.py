"""What must hold after any sequence of steps, undos, redos, exports and imports."""

from random import Random

import pytest

from cards.loading.games import load_game
from scorer.ledger import rules
from scorer.ledger.entries import Entry, Imported
from scorer.ledger.log import Ledger
from scorer.ledger.soundness import sound_steps
from scorer.ledger.transfer import exported, import_scores
from scorer.messages.consequences import consequence_texts
from scorer.messages.refusals import refusal_text
from scorer.messages.steps import announcement, proposal
from scorer.referee.consequences import consequences
from scorer.referee.match import Match
from scorer.referee.refusals import Refused
from tests.scorer.ledger.evenings import any_action, any_decision, any_start, everything, shared, without_syncing
from tests.support import ROOT


@pytest.fixture(scope="module")
def games(borrowers, harvest):
    """As the ledger would give them back, so that nothing is written in their folders."""
    return [
        rules.restore(rules.store(game)) for game in (borrowers, harvest, load_game(str(ROOT / "templates/new/rummy")))
    ]


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    without_syncing(monkeypatch)
    monkeypatch.setattr("cards.loading.identity.keep_identity", lambda game: None)


def check_holds_together(match):
    assert match.players and len(set(match.everyone)) == len(match.everyone)
    assert len(set(match.names_of(match.everyone))) == len(match.everyone)
    assert not match.verdict or match.champions
    for each in match.rounds:
        assert len(set(each.players)) == len(each.players)
        assert {*each.winners, *(claim.player for claim in each.claims)} <= set(each.players) <= set(match.everyone)
        assert each.over or (each is match.round and not each.winners)
        assert each.amended or set(each.winners) == set(each.with_claims(match.game, each.claims).winners)
        once = [claim.goal for claim in each.claims if claim.goal and not match.game.goals[claim.goal].repeat]
        assert len(once) == len(set(once))
    if match.state == "playing":
        assert set(match.players) <= set(match.round.players)
        assert match.starter in ("", *match.players)


def test_any_match_holds_together_and_can_be_worded_without_a_command(games):
    kinds = set()
    for seed in range(150):
        dice = Random(seed)
        game = games[seed % 3]
        taken = [any_start(game, dice)]
        match = Match(game, ()).after(taken[0])
        for _ in range(80):
            try:
                step = any_decision(dice)(match)
            except Refused as refusal:
                words = [refusal_text(refusal.reason)]
            else:
                before, match = match, match.after(step)
                taken.append(step)
                check_holds_together(match)
                words = [proposal(before, step), announcement(Entry(1, "undo", step, before, match))]
                words += consequence_texts(match, consequences(before, match) + consequences(match, before))
            assert all(told and not set(told) & set("`{+") for told in words), words
        assert sound_steps(game, taken)
        kinds |= set(map(type, taken))
    assert len(kinds) == 16


@pytest.mark.parametrize("seed", range(6))
def test_undo_and_redo_restore_everything_again_and_again(games, seed):
    ledger, dice = Ledger(), Random(seed)
    past, future = [everything(ledger)], []
    for _ in range(70):
        if len(past) > 1 and dice.random() < 0.2:
            ledger.undo(expected=ledger.last().id)
            future.append(past.pop())
        elif future and dice.random() < 0.5:
            ledger.redo(expected=ledger.undone().id)
            past.append(future.pop())
        elif any_action(ledger, games, dice):
            past, future = [*past, everything(ledger)], []
        assert everything(ledger) == past[-1]
        assert bool(ledger.undone()) == bool(future)
    for earlier in reversed(past[:-1]):
        ledger.undo()
        assert everything(ledger) == earlier
    assert ledger.last() is None
    for _ in past[1:]:
        ledger.redo()
    assert everything(ledger) == past[-1]


def play_a_while(ledger, games, dice):
    for _ in range(dice.randint(1, 12)):
        any_action(ledger, games, dice)
        # A match's start stays, and so does an import: neither undo is passed on.
        last = ledger.last()
        if dice.random() < 0.2 and last and last.before and not isinstance(last.step, Imported):
            ledger.undo()
            if dice.random() < 0.3:
                ledger.redo()


@pytest.mark.parametrize("seed", range(5))
def test_scores_carried_to_and_fro_stay_the_same_and_old_files_change_nothing(games, tmp_path, seed):
    here, there, dice, files = Ledger(tmp_path / "a"), Ledger(tmp_path / "b"), Random(seed), []
    for _ in range(7):
        play_a_while(here, games, dice)
        files.append(exported(here))
        before, version = everything(there), there.version()
        assert not import_scores(there, files[-1]).conflicts
        assert shared(there) == shared(here)
        if there.version() > version:
            there.undo()
            assert everything(there) == before
            there.redo() if dice.random() < 0.5 else import_scores(there, files[-1])
        version = there.version()
        import_scores(there, dice.choice(files))
        assert (there.version(), shared(there)) == (version, shared(here))
        here, there = there, here


@pytest.mark.parametrize("seed", range(6))
def test_two_computers_that_both_play_on_come_to_agree(games, tmp_path, seed):
    here, there, dice = Ledger(tmp_path / "a"), Ledger(tmp_path / "b"), Random(seed)
    for _ in range(4):
        for ledger in (here, there):
            play_a_while(ledger, games, dice)
        file, ours = exported(there), shared(here)
        for number in import_scores(here, file).conflicts:
            identity = here.match(number).identity
            assert shared(here)[identity] == ours[identity]
        version = here.version()
        import_scores(here, file)
        assert here.version() == version
        import_scores(here, file, prefer_file=True)
        import_scores(there, exported(here))
        assert shared(here) == shared(there)
        for match in everything(here)[-1]:
            check_holds_together(match)

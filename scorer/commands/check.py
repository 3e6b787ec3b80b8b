"""`cards check`."""

from typing import Annotated

import typer

from cards.cli.goals import goal_chips
from cards.cli.language import Lang
from cards.cli.options import GameName, Json, complete_card, complete_goal
from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from cards.language.catalogue import _, speak
from cards.language.goals import points_words
from cards.language.typed_hands import goal_names
from cards.loading.games import load_game
from cards.loading.settings.rules import require_goals
from cards.model.game import Game
from scorer.commands.claiming import CARDS_HELP, Photos, judgement_report, show_hand, show_miss
from scorer.messages.judgements import explain
from scorer.photo.shown_cards import shown
from scorer.referee.judge import Judgement, judge_hand

app = typer.Typer(add_completion=False)


@app.command()
def check(
    game: GameName,
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD", help=CARDS_HELP, autocompletion=complete_card)
    ] = None,
    goal: Annotated[
        str, typer.Option("--as", metavar="GOAL", help="Judge as this meld or recipe.", autocompletion=complete_goal)
    ] = "",
    photo: Photos = None,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """Say which meld or recipe some cards make, or what they lack.

    Records nothing. Exits with 0 if they make one, 1 if not, and 2 for bad input.

    \b
    Examples:
      cards check borrowers ma pa mice cookie sugar cube grape nuts
      cards check borrowers 3 friends 3 objects --as "full house"
      cards check harvest 4 halflings 3 eel 2 bread wild
      cards check borrowers 3 freunde und 4 speisen --lang de
      cards check borrowers --photo hand.jpg
    """
    loaded = load_game(game)
    if lang:
        from cards.loading.translations import in_language

        loaded = in_language(loaded, lang)
    speak(loaded.language)
    require_goals(loaded)
    goal = goal and goal_names(loaded).find(goal)
    hand, pictured = shown(loaded, cards or (), photo or (), [goal] if goal else list(loaded.goals))
    if not (hand or goal or pictured):
        raise BadInput(_("Name the cards to judge, or give --photo. `cards list {game}` shows them all.", game=game))
    if not goal and len(pictured) == 1:
        goal = pictured[0]
    judgement = judge_hand(loaded, hand, goal, pictured or None)
    if json:
        print_json(judgement_report(loaded, judgement))
    else:
        show_hand(loaded, hand)
        (_show_made if judgement.valid else show_miss)(loaded, judgement)
    raise typer.Exit(0 if judgement.valid else 1)


def _show_made(game: Game, judgement: Judgement) -> None:
    say(Styled(_("Yes."), "bold green"), " ", explain(game, judgement))
    for goal in map(game.goals.__getitem__, judgement.made):
        worth = f" ({points_words(goal)})" if goal.points else ""
        say("  ", Styled(goal.name, "bold"), worth, ": ", *goal_chips(game, goal))

"""`cards check`."""

from typing import Annotated

import typer

from cards.cli.options import GameName, Json, complete_card, complete_goal
from cards.cli.terminal import Styled, chips, print_json, say
from cards.errors import BadInput
from cards.language.typed_hands import goal_names
from cards.loading.games import load_game
from scorer.commands.claiming import CARDS_HELP, Photos, show_hand, show_refusal, verdict_report
from scorer.photo.shown_cards import shown
from scorer.referee.judge import judge, require_goals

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
    json: Json = False,
) -> None:
    """Say which meld or recipe some cards make, or what they lack.

    Records nothing. Exits with 0 if they make one, 1 if not, and 2 for bad input.

    \b
    Examples:
      cards check borrowers ma pa mice cookie sugar cube grape nuts
      cards check borrowers 3 friends 3 objects --as "full house"
      cards check harvest 4 halflings 3 eel 2 bread wild
      cards check borrowers --photo hand.jpg
    """
    loaded = load_game(game)
    require_goals(loaded)
    goal = goal and goal_names(loaded).find(goal)
    hand, pictured = shown(loaded, cards or (), photo or ())
    if not (hand or goal or pictured):
        raise BadInput(f"Name the cards to judge, or give --photo. `cards list {game}` shows them all.")
    if not goal and len(pictured) == 1:
        goal = pictured[0]
    verdict = judge(loaded, hand, goal, pictured or None)
    if json:
        print_json(verdict_report(verdict, hand))
    else:
        show_hand(loaded, hand)
        if verdict.valid:
            say(Styled("Yes. ", "bold green"), verdict.reason)
            for name in [goal] if goal else [name for name in verdict.matches if name in (pictured or loaded.goals)]:
                say("  ", Styled(name, "bold"), ": ", *chips(loaded, loaded.goals[name].needs))
        else:
            show_refusal(loaded, verdict, hand)
    raise typer.Exit(0 if verdict.valid else 1)

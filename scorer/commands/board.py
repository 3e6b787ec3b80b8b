"""A match as the terminal shows it: tables and next steps, or JSON."""

from cards.cli.terminal import Line, Styled, chip, goal_table, say, table
from cards.language.catalogue import together
from cards.language.names import plural
from scorer.messages.matches import outcome, result, verdict_call
from scorer.referee.match import Match


def match_report(match: Match) -> dict[str, object]:
    now, roles = match.round, match.roles
    players = [
        {
            "name": player,
            "made": now.made_by(player),
            "wins": wins,
            "goal": now.goals.get(player) or None,
            "role": roles.get(player),
        }
        for player, wins in match.wins.items()
    ]
    return {
        "match": match.number,
        "game": match.game.id,
        "round": now.number,
        "state": match.state,
        "players": players,
        "open": match.open,
        "round_winners": now.winners,
        "champions": match.champions,
        "starts": match.starter or None,
        "verdict": match.verdict or None,
    }


def show_status(match: Match) -> None:
    show_heading(match)
    if match.finished:
        table(["Player", "Rounds won"], ([Styled(player, "bold"), str(wins)] for player, wins in match.wins.items()))
    else:
        show_players(match)
    if match.state == "playing" and not match.game.rules.dealt:
        say()
        show_open(match)
    show_what_follows(match)


def show_heading(match: Match) -> None:
    stage = "finished" if match.finished else f"round {match.round.number}"
    say(Styled(match.game.title, "bold"), f": match {match.number}, {stage}")
    say()


def show_players(match: Match) -> None:
    game, rules, now = match.game, match.game.rules, match.round
    columns: dict[int, tuple[str, list[Line]]] = {0: ("Player", [Styled(player, "bold") for player in match.players])}
    if roles := match.roles:
        columns[1] = (rules.role, [chip(game, roles[p]) if p in roles else "" for p in match.players])
    columns[2] = ("Wins", [str(wins) for wins in match.wins.values()])
    if rules.dealt:
        columns[3] = (
            rules.goal_word.capitalize(),
            [now.goals.get(p) or Styled("not noted", "dim") for p in match.players],
        )
    if not rules.dealt or rules.to_win > 1:
        columns[4] = (plural(rules.goal_word).capitalize(), [_progress(match, player) for player in match.players])
    table([header for header, _ in columns.values()], zip(*(cells for _, cells in columns.values()), strict=True))
    held = [goal for player in match.players if (goal := now.goal_of(player))]
    if held and match.state == "playing":
        say()
        goal_table(game, rules.goal_word.capitalize(), held)


def show_open(match: Match) -> None:
    goal_table(match.game, f"Open {plural(match.game.rules.goal_word)}", match.open)


def show_rounds(match: Match) -> None:
    rows: list[list[Line]] = []
    for each in match.played:
        winners = together(each.winners) or ("nobody" if each.over else "unfinished")
        made = (f"{player}: {', '.join(goals)}" for player in match.players if (goals := each.made_by(player)))
        won: Line = [Styled(winners, "bold" if each.winners else "dim"), Styled(" (amended)" * each.amended, "dim")]
        rows.append([str(each.number), won, "; ".join(made)])
    table(["Round", "Won by", "Made"], rows)


def show_what_follows(match: Match) -> None:
    rules = match.game.rules
    if match.finished:
        say()
        say(Styled(result(match), "bold green"))
        if match.verdict:
            say(Styled(rules.verdicts[match.verdict], "bold"))
        elif match.verdict_due:
            say(verdict_call(match))
            for word in rules.verdicts:
                hint(f"  cards score finish --verdict {word}")
    elif match.round.over:
        say()
        say(Styled(outcome(match, match.round), "bold green"))
        hint("Play on with `cards score next`, or end with `cards score finish`.")
    elif match.starter:
        say()
        say(Styled(match.starter, "bold"), " starts this round.")
        if not match.all_dealt:
            hint(
                f"Deal at random with `cards score deal`, or note each {rules.goal_word}: `deal PLAYER --recipe NAME`."
            )


def hint(text: str) -> None:
    say(Styled(text, "dim"))


def _progress(match: Match, player: str) -> Line:
    made, to_win = match.round.made_by(player), match.game.rules.to_win
    return [Styled(f"{len(made)} of {to_win}", "green" if made else "dim"), "  ", ", ".join(made)]

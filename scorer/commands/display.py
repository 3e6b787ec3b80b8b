"""A match as the terminal shows it: tables and next steps, or JSON."""

from cards.cli.goals import goal_table
from cards.cli.terminal import Line, Styled, chip, say, table
from cards.language.catalogue import _, number, together
from cards.language.names import first_capital
from scorer.messages.matches import goal_name, house_rules, outcome, result, verdict_call
from scorer.referee.match import Match
from scorer.referee.round import Round


def match_report(match: Match) -> dict[str, object]:
    now, roles, rules = match.round, match.roles, match.game.rules
    players = [
        {
            "name": match.name_of(player),
            "made": now.made_by(player),
            "wins": wins,
            "goal": now.goals.get(player) or None,
            "role": roles.get(player),
            "seated": player not in match.away,
            "points": now.points.get(player, 0),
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
        "round_winners": match.names_of(now.winners),
        "champions": match.names_of(match.champions),
        "starts": match.name_of(match.starter) or None,
        "verdict": match.verdict or None,
        "to_win": None if rules.points_to_win else rules.to_win,
        "points_to_win": rules.points_to_win or None,
        "first_to": match.first_to or None,
        "deleted": match.deleted,
    }


def round_report(match: Match, played: Round) -> dict[str, object]:
    claims = [(match.name_of(claim.player), claim.goal) for claim in played.claims]
    return {
        "round": played.number,
        "winners": match.names_of(played.winners),
        "amended": played.amended,
        "made": {goal: player for player, goal in claims if goal},
        "claims": [{"player": player, "goal": goal or None} for player, goal in claims],
        "players": match.names_of(played.players),
        "points": {match.name_of(player): played.points.get(player, 0) for player in played.players},
    }


def show_status(match: Match) -> None:
    show_heading(match)
    if match.finished:
        table([_("Player"), _("Rounds won")], ([_player(match, key), str(wins)] for key, wins in match.wins.items()))
    else:
        _show_players(match)
    if match.state == "playing":
        _show_goals(match)
    show_what_follows(match)


def show_heading(match: Match) -> None:
    if match.deleted:
        stage = _("match {match}, deleted", match=match.number)
    elif match.finished:
        stage = _("match {match}, finished", match=match.number)
    else:
        stage = _("match {match}, round {round}", match=match.number, round=match.round.number)
    say(Styled(match.game.title, "bold"), ": ", stage)
    if chosen := house_rules(match):
        hint(" ".join(chosen))
    say()


def show_rounds(match: Match) -> None:
    rows: list[list[Line]] = []
    for each in match.played:
        winners = together(match.names_of(each.winners)) or (_("nobody") if each.over else _("unfinished"))
        won = [Styled(winners, "bold" if each.winners else "dim")]
        if each.amended:
            won.append(_aside(_("amended")))
        made = (_made_in(match, each, player) for player in each.players if each.made_by(player))
        rows.append([str(each.number), won, "; ".join(made)])
    table([_("Round"), _("Won by"), _("Made")], rows)


def show_what_follows(match: Match) -> None:
    rules = match.game.rules
    if match.deleted:
        say()
        command = f"`cards score restore {match.number}`"
        hint(_("{command} puts it back.", command=command))
    elif match.finished:
        say()
        say(Styled(result(match), "bold green"))
        if match.verdict:
            say(Styled(rules.verdicts[match.verdict], "bold"))
        elif match.verdict_due:
            say(verdict_call(match))
            for key in rules.verdicts:
                hint(f"  cards score finish --verdict {key} --match {match.number}")
    elif match.round.over:
        say()
        say(Styled(outcome(match, match.round), "bold green"))
        hint(_("Play on with {next}, or end with {finish}.", next="`cards score next`", finish="`cards score finish`"))
    elif match.starter:
        say()
        say(_("{player} starts this round.", player=match.name_of(match.starter)))
        if not match.all_dealt:
            commands = {"random": "`cards score deal`", "note": "`deal PLAYER --recipe NAME`"}
            hint(_("Deal at random with {random}, or note what each player has: {note}.", **commands))


def hint(text: str) -> None:
    say(Styled(text, "dim"))


def _show_players(match: Match) -> None:
    game, rules, now, everyone = match.game, match.game.rules, match.round, match.everyone
    columns: list[tuple[str, list[Line]]] = [(_("Player"), [_player(match, player) for player in everyone])]
    if roles := match.roles:
        columns.append((game.name_of(rules.role), [chip(game, roles[p]) if p in roles else "" for p in everyone]))
    columns.append((_("Wins"), [str(wins) for wins in match.wins.values()]))
    if rules.points_to_win:
        columns.append((_("Points"), [_progress(now.points.get(p, 0), rules.points_to_win) for p in everyone]))
    elif any(goal.points for goal in game.goals.values()):
        columns.append((_("Points"), [number(now.points.get(player, 0)) for player in everyone]))
    if game.dealt_goals:
        columns.append((first_capital(rules.goal_word), [_dealt_goal(match, player) for player in everyone]))
    if game.open_goals or rules.to_win > 1 or rules.points_to_win:
        columns.append((first_capital(rules.goal_plural), [_made_so_far(match, player) for player in everyone]))
    table([header for header, _cells in columns], zip(*(cells for _header, cells in columns), strict=True))


def _show_goals(match: Match) -> None:
    rules = match.game.rules
    if match.open_to_all:
        say()
        # Translators: a heading over the melds that nobody has made yet. {goals} is "melds" or the like.
        goal_table(match.game, _("Open {goals}", goals=rules.goal_plural), match.open_to_all)
    if held := [goal for player in match.players if (goal := match.round.goal_of(player))]:
        say()
        goal_table(match.game, first_capital(rules.goal_word), held)


def _aside(text: str) -> Styled:
    return Styled(f" ({text})", "dim")


def _player(match: Match, player: str) -> Line:
    if player in match.away:
        # Translators: after the name of a player who is no longer at the table.
        return [match.name_of(player), _aside(_("has left"))]
    return Styled(match.name_of(player), "bold")


def _dealt_goal(match: Match, player: str) -> Line:
    now = match.round
    # While the round goes on, a goal that has been made is no longer the player's.
    goal = now.goals.get(player) if now.over else now.goal_of(player)
    if goal:
        return goal_name(match.game, goal)
    return "" if player in match.away else Styled(_("not noted"), "dim")


def _progress(count: int, target: int) -> Styled:
    return Styled(_("{count} of {target}", count=number(count), target=number(target)), "green" if count else "dim")


def _goals_made(match: Match, played: Round, player: str) -> str:
    return ", ".join(goal_name(match.game, goal) for goal in played.made_by(player))


def _made_so_far(match: Match, player: str) -> Line:
    now, rules = match.round, match.game.rules
    if rules.points_to_win or player not in now.players:
        return _goals_made(match, now, player)
    return [_progress(len(now.made_by(player)), rules.to_win), "  ", _goals_made(match, now, player)]


def _made_in(match: Match, played: Round, player: str) -> str:
    points = f" ({number(played.points[player])})" if played.points[player] else ""
    return f"{match.name_of(player)}{points}: {_goals_made(match, played, player)}"

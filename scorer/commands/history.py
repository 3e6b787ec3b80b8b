"""`cards score history` and `stats`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from cards.cli.language import Lang
from cards.cli.options import Json, complete_game
from cards.cli.terminal import Line, Styled, print_json, say, table
from cards.errors import BadInput
from cards.language.catalogue import _, ngettext, percentage, together
from cards.language.names import Names
from cards.system.home import typed_path
from scorer.commands import display
from scorer.commands.output import Reply, refusals
from scorer.commands.saving import save
from scorer.ledger import records
from scorer.ledger.log import Ledger
from scorer.referee.match import Match
from scorer.referee.refusals import InMatch, Refused

_RECENT = 20
Only = Annotated[str, typer.Option("--game", metavar="GAME", help="This game only.", autocompletion=complete_game)]


def history(
    number: Annotated[int, typer.Argument(metavar="MATCH", help="One match, round by round.", show_default=False)] = 0,
    game: Only = "",
    everything: Annotated[bool, typer.Option("--all", help=f"List every match, not only the last {_RECENT}.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print every match as CSV, a row for each player.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the CSV, marked as UTF-8 for Excel.")] = None,
    deleted: Annotated[bool, typer.Option("--deleted", help="List the deleted matches instead.")] = False,
    bgstats: Annotated[bool, typer.Option("--bgstats", help="Print the link that logs the match in BG Stats.")] = False,
    lang: Lang = "",
    json: Json = False,
) -> None:
    """List past matches, newest first.

    \b
    Examples:
      cards score history
      cards score history 3
      cards score history 3 --bgstats
      cards score history --game harvest --out harvest.csv
    """
    ledger = Ledger()
    if json and (csv or out):
        raise BadInput("Choose one of JSON and CSV.")
    with refusals(json, lang) as reply:
        if bgstats:
            _show_link(ledger.match(number), json)
        elif csv or out:
            if number:
                _write_csv(records.result_of(ledger, ledger.match(number).number), out)
            else:
                _write_csv(records.history(ledger, _games_called(ledger, game), deleted=deleted), out)
        elif number:
            _show_match(reply, ledger.match(number))
        elif json:
            print_json({"matches": records.history(ledger, _games_called(ledger, game), deleted=deleted)})
        else:
            limit = -1 if everything else _RECENT + 1
            results = records.history(ledger, _games_called(ledger, game), limit, deleted=deleted)
            _show_history(_as_shown(reply, ledger, results), everything, deleted)


def stats(game: Only = "", lang: Lang = "", json: Json = False) -> None:
    """Show wins by player and game, shared wins included.

    \b
    Examples:
      cards score stats
      cards score stats --game borrowers --json
    """
    ledger = Ledger()
    with refusals(json, lang):
        overall, games = records.stats(ledger, _games_called(ledger, game))
        if json:
            print_json({"players": overall, "games": games})
            return
        if not games:
            _show_none_yet()
        titles = Counter(each.title for each in games)
        for each in games:
            place = f" ({each.folder or each.identity})" if titles[each.title] > 1 else ""
            _show_standings(each.title + place, each.players)
            if len(games) > 1:
                say()
        if len(games) > 1:
            _show_standings(_("All games"), overall)


def _games_called(ledger: Ledger, typed: str) -> list[str]:
    """The identities of the games of that name, played or built in, or of the one in that folder."""
    from cards.loading.games import built_in_names

    if not typed:
        return []
    played = records.games_played(ledger)
    if in_folder := [each.identity for each in played if each.folder == str(typed_path(typed).resolve())]:
        return in_folder
    titles = {each.title: each.game for each in played}
    name = Names([each.game for each in played], "game", titles | built_in_names()).find(typed)
    return [each.identity for each in played if each.game == name] or [name]


def _write_csv(results: list[records.Result], out: Path | None) -> None:
    if not out:
        sys.stdout.buffer.write(records.as_csv(results).encode())
        return
    save(out := typed_path(out), records.as_csv(results).encode("utf-8-sig"))
    say(ngettext("Wrote {count} match to {file}.", "Wrote {count} matches to {file}.", len(results), file=out))


def _show_link(match: Match, json: bool) -> None:
    from scorer.ledger.bgstats import link

    if not match.finished:
        raise Refused(InMatch("unfinished", match))
    if json:
        print_json({"match": match.number, "bgstats": link(match)})
    else:
        print(link(match))


def _show_match(reply: Reply, match: Match) -> None:
    if reply.json:
        rounds = [display.round_report(match, each) for each in match.played]
        print_json(display.match_report(match) | {"rounds": rounds})
        return
    match = reply.as_shown(match)
    display.show_heading(match)
    display.show_rounds(match)
    if match.finished or match.deleted:
        display.show_what_follows(match)


def _as_shown(reply: Reply, ledger: Ledger, results: list[records.Result]) -> list[records.Result]:
    """With titles and verdicts in the reader's language. One match of each game is read, where that is needed."""
    examples = {each.identity: each.match for each in reversed(results) if each.verdict or reply.lang}
    games = {identity: reply.as_typed(ledger.match(number)).game for identity, number in examples.items()}
    shown = []
    for result in results:
        if game := games.get(result.identity):
            verdict = result.verdict and game.rules.verdict_name(result.verdict)
            shown.append(replace(result, title=game.title, verdict=verdict))
        else:
            shown.append(result)
    return shown


def _show_none_yet() -> None:
    say(_("No matches yet."), " ", _("Begin with {command}.", command="`cards score start GAME PLAYER...`"))


def _show_history(results: list[records.Result], everything: bool, deleted: bool) -> None:
    listed = results if everything else results[:_RECENT]
    if listed:
        table([_("Match"), _("Date"), _("Game"), _("Rounds won"), _("Champion")], map(_history_row, listed))
    elif deleted:
        say(_("No match is deleted."))
    else:
        _show_none_yet()
    if len(listed) < len(results):
        display.hint(_("There are older ones: add {option}.", option="`--all`"))


def _history_row(result: records.Result) -> list[Line]:
    wins = ", ".join(f"{seat.name} {seat.wins}" for seat in result.players)
    ending: Line = Styled(_("unfinished"), "dim")
    if result.finished:
        verdict = f" ({result.verdict})" if result.verdict else ""
        ending = [Styled(together(result.champions) or _("nobody"), "bold"), verdict]
    return [str(result.match), result.started[:10], result.title, wins, ending]


def _show_standings(title: str, players: list[records.Standing]) -> None:
    columns: list[tuple[str, list[Line]]] = [
        (_("Player"), [Styled(each.name, "bold") for each in players]),
        (_("Rounds"), [str(each.rounds) for each in players]),
        (_("Rounds won"), [_won(each.wins, each.shared_wins) for each in players]),
        (_("Rate"), [percentage(each.wins / each.rounds) if each.rounds else "" for each in players]),
        (_("Matches"), [str(each.finished) for each in players]),
        (_("Matches won"), [_won(each.match_wins, each.shared_match_wins) for each in players]),
    ]
    if any(each.unfinished for each in players):
        columns.append((_("Unfinished"), [str(each.unfinished) for each in players]))
    if any(each.points for each in players):
        columns.append((_("Points"), [str(each.points) for each in players]))
    say(Styled(title, "bold"))
    table([header for header, _cells in columns], zip(*(cells for _header, cells in columns), strict=True))


def _won(wins: int, shared: int) -> Line:
    # Translators: how many of a player's wins were shared with others.
    aside = ngettext("{count} shared", "{count} shared", shared)
    return [Styled(str(wins), "bold"), Styled(f" ({aside})" if shared else "", "dim")]

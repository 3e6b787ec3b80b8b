"""How the `cards score` commands answer: in which language, as tables or JSON, and with a cure for a refusal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from msgspec.structs import replace

from cards.cli.terminal import Styled, print_json, say
from cards.errors import BadInput
from cards.language.catalogue import ENGLISH, _, languages, speak, speaking
from scorer.commands.display import match_report, show_status
from scorer.ledger.entries import Entry
from scorer.ledger.log import Ledger
from scorer.messages.consequences import consequence_texts
from scorer.messages.steps import announcement, proposal
from scorer.referee.consequences import consequences, preview, weighty
from scorer.referee.match import Match
from scorer.referee.refusals import AboutMatch, Reason, Refused
from scorer.referee.steps import Step

MatchNumber = Annotated[
    int, typer.Option("--match", metavar="N", help="Another match than the current one.", show_default=False)
]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would change, and record nothing.")]


class Reply:
    """Words follow --lang, or else the game. JSON is always in the game's own language."""

    def __init__(self, json: bool, lang: str) -> None:
        self.json, self.lang = json, lang

    def as_typed(self, match: Match) -> Match:
        """The match, with its game's names in the language that was asked for."""
        if self.lang in ("", match.game.language):
            return match
        from cards.loading.translations import translated_like
        from scorer.photo.shown_cards import as_it_is_now

        try:
            return replace(match, game=translated_like(match.game, as_it_is_now(match.game), self.lang))
        except BadInput:
            return match

    def as_shown(self, match: Match) -> Match:
        """The match to word things from. Its language is spoken from now on."""
        own = match.game.language
        if self.lang and not self.json:
            return self.as_typed(match)
        speak(own if own == ENGLISH or own in languages() else ENGLISH)
        return match

    def status(self, match: Match) -> None:
        if self.json:
            print_json(match_report(match))
        else:
            show_status(self.as_shown(match))

    def news(self, entry: Entry, changes: list[str] | None = None) -> None:
        """What was done, what that changed, and the match as it now stands."""
        if self.json:
            print_json(match_report(entry.match) | ({} if changes is None else {"changes": changes}))
            return
        entry = entry.translated(self.as_shown(entry.match).game)
        say(Styled(announcement(entry), "bold green"))
        show_changes(changes or [])
        say()
        show_status(entry.match)

    def record_with_care(
        self, decide: Callable[[Match], Step], number: int = 0, *, yes: bool, dry_run: bool = False
    ) -> tuple[Entry, list[str]]:
        """Records a step that has consequences, and returns them in words, unless they were shown in a question.

        The question comes before the ledger is locked, so that nobody else waits for the answer.
        """
        ledger = Ledger()
        seen = ledger.match(number)
        step = decide(seen)
        if dry_run:
            self._end_dry_run(seen, seen.after(step))
        if not yes and self.ask_first(seen, step):
            return ledger.record(decide, seen.number, seen=seen.revision), []
        entry = ledger.record(decide, seen.number)
        return entry, self.changes(entry.before, entry.match)

    def ask_first(self, match: Match, step: Step) -> bool:
        """At a terminal, a weighty step needs a yes, or else the command ends. Returns whether it asked."""
        from scorer.commands.claiming import at_a_terminal

        if self.json or not (at_a_terminal() and weighty(preview(match, step))):
            return False
        question = proposal(self.as_shown(match), step)
        _confirm(question, self.changes(match, match.after(step)))
        return True

    def changes(self, before: Match | None, after: Match | None) -> list[str]:
        found = consequences(before, after)
        return consequence_texts(self.as_shown(before), found) if before and found else []

    def _end_dry_run(self, before: Match, after: Match) -> None:
        changes = self.changes(before, after)
        if self.json:
            print_json(match_report(after) | {"changes": changes, "recorded": False})
        elif changes:
            say(Styled(_("Nothing is recorded. It would change this:"), "bold"))
            show_changes(changes)
        else:
            say(Styled(_("No score would change."), "bold"))
        raise typer.Exit

    def refusal(self, reason: Reason) -> tuple[str, str]:
        """Its words, and the terminal's cure."""
        from scorer.commands.cures import cure_for
        from scorer.messages.refusals import refusal_text

        game = self.as_shown(reason.match).game if isinstance(reason, AboutMatch) else None
        return refusal_text(reason, game), cure_for(reason, game)


def show_changes(changes: list[str]) -> None:
    for change in changes:
        say("  ", change)


def _confirm(question: str, changes: list[str]) -> None:
    show_changes(changes)
    # Translators: the answer to type, in small letters. Its first letter will do too.
    yes, no = _("yes"), _("no")
    say(Styled(question, "bold"))
    try:
        answer = input(f"{yes} / {no}: ").strip().casefold()
    except EOFError:
        say()
        answer = ""
    if answer not in (yes, yes[0], "yes", "y"):
        say(_("Nothing was recorded."))
        raise typer.Exit(1)


@contextmanager
def refusals(json: bool = False, lang: str = "") -> Iterator[Reply]:
    """Ends a command that is refused: with 1 if it is by the rules, and with 2 for bad input."""
    reply = Reply(json, lang)
    with speaking(ENGLISH if json else lang or ENGLISH):
        try:
            yield reply
        except Refused as refused:
            reason, cure = reply.refusal(refused.reason)
            if refused.bad_input:
                raise BadInput(f"{reason} {cure}".strip()) from refused
            if json:
                print_json({"valid": False, "reason": reason})
            say(Styled(_("No."), "bold red"), " ", f"{reason} {cure}".strip(), file=sys.stderr)
            raise typer.Exit(1) from refused

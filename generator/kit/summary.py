"""What `cards build` wrote, and how to print it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cards.cli.terminal import Line, Styled, print_json, say, table
from cards.language.catalogue import together
from cards.language.names import counted
from generator.calibration.saved import saved_corrections
from generator.kit.assembly import Kit
from generator.kit.files import KitFile
from generator.kit.order import BuildOrder, Printing, correction_for
from generator.kit.revisions import Changes
from generator.sheets.paper import Flip, Layout

_WHY = {"changed": "changed", "renamed": "renamed", "fewer": "fewer now", "removed": "no longer in the game"}


def show_kits(kits: Sequence[Kit], order: BuildOrder) -> None:
    for kit in kits:
        say(Styled(kit.game.title, "bold"))
        if kit.files:
            say("Wrote ", Styled(together(dict.fromkeys(str(path.parent) for path in kit.files)), "cyan"))
            table(["File", "Holds", "Print on", *(paper.name for paper in order.papers)], _rows(kit, order))
        if kit.changes:
            _show_changes(kit, kit.changes, stamped=order.printing.stamp)
        elif kit.revision > 1 or order.printing.stamp:
            say(
                f"This is revision {kit.revision}."
                if kit.is_new_revision
                else f"This is still revision {kit.revision}."
            )
        for done, paths in (("Brought up to date", kit.renewed), ("Removed, being out of date", kit.removed)):
            if paths:
                say(Styled(f"{done}: {together(dict.fromkeys(path.name for path in paths))}.", "dim"))
        for note in kit.notes:
            say(Styled(note, "yellow"))
        say()
    if steps := list(_advice(kits, order.printing)):
        say(Styled("To print", "bold"))
        for number, step in enumerate(steps, 1):
            say(Styled(f"{number}. ", "dim"), step)


def show_json(kits: Sequence[Kit], order: BuildOrder) -> None:
    printing, correction = order.printing, correction_for(order.printing)
    print_json(
        {
            "files": [_described(kit, str(path), file) for kit in kits for path, file in kit.files.items()],
            "layout": printing.layout,
            "flip": printing.flip if printing.layout is Layout.DUPLEX else None,
            "ink": "low" if printing.low_ink else "full",
            "calibration": correction._asdict() if correction else None,
            "revisions": [_revision(kit) for kit in kits],
            "renewed": [str(path) for kit in kits for path in kit.renewed],
            "removed": [str(path) for kit in kits for path in kit.removed],
            "notes": [note for kit in kits for note in kit.notes],
            "advice": list(_advice(kits, printing)),
        }
    )


def _described(kit: Kit, path: str, file: KitFile) -> dict[str, object]:
    place = {"path": path, "game": kit.game.id, "paper": file.paper.id}
    return place | {"holds": file.holds, "cards": file.cards, "sheets": file.sheets, "two_sided": file.two_sided}


def _revision(kit: Kit) -> dict[str, object]:
    entry: dict[str, object] = {"game": kit.game.id, "revision": kit.revision, "new": kit.is_new_revision}
    if kit.changes:
        entry["since"] = kit.changes.since
        entry["print"] = [{"name": key, "count": n} for key, n in Counter(copy.key for copy in kit.reprinted).items()]
        entry["take_out"] = [
            {"name": spare.key, "count": spare.copies, "why": spare.why, "which": spare.which, "revision": spare.stamp}
            for spare in kit.changes.to_take_out
        ]
    return entry


def _show_changes(kit: Kit, changes: Changes, *, stamped: bool) -> None:
    if not changes.to_print and not changes.to_take_out:
        say(f"No card has changed since revision {changes.since}, so there is nothing to print.")
        return
    say(f"Revision {kit.revision}, compared with revision {changes.since}:")
    if printed := Counter(copy.name for copy in kit.reprinted):
        table(["Put in", "Copies"], [[name, f"{count:,}"] for name, count in printed.items()])
    else:
        say("There is nothing to print.")
    spares = []
    for spare in changes.to_take_out:
        marks = [mark for mark in (spare.which, f"r{spare.stamp}" if stamped else "") if mark]
        name = f"{spare.name} ({', '.join(marks)})" if marks else spare.name
        spares.append([name, f"{spare.copies:,}", _WHY[spare.why]])
    if spares:
        table(["Take out", "Copies", "Why"], spares)
    else:
        say("There is nothing to take out.")
    say(f"Once that is done, print the next changes with `--since {kit.revision}`.")


def _rows(kit: Kit, order: BuildOrder) -> Iterator[list[Line]]:
    alike: dict[tuple[str, str], list[KitFile]] = {}
    for file in kit.files.values():
        alike.setdefault((file.name, file.holds), []).append(file)
    for (name, holds), files in alike.items():
        sheets = {file.paper: counted(file.sheets, "sheet") for file in files}
        yield [Styled(name, "cyan"), holds, _stock(files[0]), *(sheets.get(paper, "") for paper in order.papers)]


def _stock(file: KitFile) -> str:
    if file.two_sided:
        return "card, 2 sides"
    return "card" if file.on_card else "paper"


def _advice(kits: Sequence[Kit], printing: Printing) -> Iterator[str]:
    files = [file for kit in kits for file in kit.files.values()]
    if not files:
        return
    yield 'Choose Actual size (100%), never "Fit". Try one sheet, and measure its ruler.'
    if any(file.two_sided for file in files):
        yield f"Print the cards on both sides, flipping on the {printing.flip} edge."
        yield _about_calibration(printing.flip)
        yield "Cut from the front, through the small crosses."
    elif printing.layout is Layout.FOLD:
        yield "Print on one side. Fold on the dashed line with the ink outside, glue, and press flat until dry."
        yield "Cut from the front, through the small crosses."
    elif printing.layout is Layout.FRONTS:
        yield "Print on one side, and cut through the small crosses."
        yield "Put each card in an opaque sleeve, or in a clear one with a spare playing card behind it."
    else:
        yield "Print on one side, and cut where it is marked."


def _about_calibration(flip: Flip) -> str:
    saved = saved_corrections()
    command = "`cards calibrate`" if flip is Flip.LONG else f"`cards calibrate --flip {flip}`"
    if flip in saved:
        return f"Your calibration moved the backs: {saved[flip]}. `cards calibrate --reset` forgets it."
    if saved:
        return f"Your saved calibration is for the other flip, and was not used. Run {command} for this one."
    return f"If the backs miss the fronts, run {command}."

"""What `cards build` wrote, and how to print it."""

from collections.abc import Iterator, Mapping, Sequence

from cards.cli.terminal import Line, Styled, print_json, say, table
from cards.language.catalogue import together
from cards.language.names import counted
from generator.kit.order import Kit, KitFile, Order
from generator.sheets.correction import Correction
from generator.sheets.paper import Flip, Layout


def show_kits(kits: Sequence[Kit], order: Order, saved: Mapping[Flip, Correction]) -> None:
    for kit in kits:
        folders = dict.fromkeys(str(file.path.parent) for file in kit.files)
        say(Styled(kit.game.title, "bold"))
        say("Wrote ", Styled(together(folders), "cyan"))
        table(["File", "Holds", "Print on", *(paper.name for paper in order.papers)], _rows(kit, order))
        for note in kit.notes:
            say(Styled(note, "yellow"))
        say()
    say(Styled("To print", "bold"))
    for number, step in enumerate(_advice(order, saved), 1):
        say(Styled(f"{number}. ", "dim"), step)


def show_json(kits: Sequence[Kit], order: Order, saved: Mapping[Flip, Correction]) -> None:
    duplex = order.layout is Layout.DUPLEX
    print_json(
        {
            "files": [_described(kit, file) for kit in kits for file in kit.files],
            "layout": order.layout,
            "flip": order.flip if duplex else None,
            "ink": "low" if order.low_ink else "full",
            "calibration": saved[order.flip]._asdict() if order.flip in saved else None,
            "notes": [note for kit in kits for note in kit.notes],
            "advice": list(_advice(order, saved)),
        }
    )


def _described(kit: Kit, file: KitFile) -> dict[str, object]:
    place = {"path": str(file.path), "game": kit.game.id, "paper": file.paper.id}
    return place | {"holds": file.holds, "cards": file.cards, "sheets": file.sheets, "two_sided": file.two_sided}


def _rows(kit: Kit, order: Order) -> Iterator[list[Line]]:
    alike: dict[tuple[str, str], list[KitFile]] = {}
    for file in kit.files:
        alike.setdefault((file.path.name, file.holds), []).append(file)
    for (name, holds), files in alike.items():
        sheets = {file.paper: counted(file.sheets, "sheet") for file in files}
        stock = ("card" if files[0].on_card else "paper") + ", 2 sides" * files[0].two_sided
        yield [Styled(name, "cyan"), holds, stock, *(sheets.get(paper, "") for paper in order.papers)]


def _advice(order: Order, saved: Mapping[Flip, Correction]) -> Iterator[str]:
    yield 'Choose Actual size (100%), never "Fit". Try one sheet, and measure its ruler.'
    if order.layout is Layout.DUPLEX:
        yield f"Print the cards on both sides, flipping on the {order.flip} edge."
        command = "`cards calibrate`" if order.flip is Flip.LONG else f"`cards calibrate --flip {order.flip}`"
        if order.flip in saved:
            yield f"Your calibration moved the backs: {order.correction}. `cards calibrate --reset` forgets it."
        elif saved:
            yield f"Your saved calibration is for the other flip, and was not used. Run {command} for this one."
        else:
            yield f"If the backs miss the fronts, run {command}."
        yield "Cut from the front, through the small crosses."
    elif order.layout is Layout.FOLD:
        yield "Print on one side. Fold on the dashed line with the ink outside, glue, and press flat until dry."
        yield "Cut from the front, through the small crosses."
    else:
        yield "Print on one side, and cut through the small crosses."
        yield "Put each card in an opaque sleeve, or in a clear one with a spare playing card behind it."

"""One game on one paper: writes what was asked for, and leaves nothing of ours there that is out of date."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cards.errors import BadInput
from cards.system.delivery import Delivery
from generator.drawing.forms import digest
from generator.earlier_files import is_our_pdf
from generator.kit.files import KitFile
from generator.kit.maker import KitMaker
from generator.kit.order import BuildOrder, Printing, correction_for
from generator.sheets.paper import Layout, Paper


class _Basis(msgspec.Struct, frozen=True, omit_defaults=True):
    printing: Printing
    # A file of only some cards cannot be made again. It stays for as long as this digest of the deck holds.
    deck: str = ""


class KitFolder:
    def __init__(self, maker: KitMaker, order: BuildOrder, paper: Paper, delivery: Delivery) -> None:
        self._maker, self._asked, self._paper = maker, order.printing, paper
        self._folder = delivery.folder(maker.game, order.folder_name(paper), is_our_pdf)
        self.path = self._folder.path
        self.renewed: list[Path] = []
        self.removed: list[Path] = []

    def add(self, file: KitFile, *, whole: bool) -> None:
        """`whole` is false for a file of only some cards."""
        self._write(file, _Basis(self._asked, "" if whole else self._deck_digest(self._asked)))

    def withdraw(self, name: str) -> None:
        if self._folder.withdraw(name):
            self.removed.append(self.path / name)

    def bring_up_to_date(self, *, built_whole: bool) -> None:
        """Earlier files are made again as they were asked for then. Those that the game no longer has go."""
        waiting: dict[Printing, set[str]] = {}
        for name, recorded in self._folder.earlier().items():
            basis = self._basis_of(name, recorded)
            if (
                basis is None
                or (basis.deck and basis.deck != self._deck_digest(basis.printing))
                or (built_whole and basis == _Basis(self._asked))
            ):
                self.withdraw(name)
            elif not basis.deck:
                waiting.setdefault(basis.printing, set()).add(name)
        for printing, names in waiting.items():
            for file in self._made_again(printing):
                if file.name in names:
                    names.remove(file.name)
                    self._renew(file, printing)
            for name in sorted(names):
                self.withdraw(name)

    def _made_again(self, printing: Printing) -> Iterable[KitFile]:
        # A damaged calibration is the user's to mend, and no reason to lose a file.
        correction_for(printing)
        try:
            yield from self._maker.files(self._paper, printing)
        except BadInput:
            # Such as cards that have grown too large to fold. That must not stop the build that was asked for.
            return

    def _renew(self, file: KitFile, printing: Printing) -> None:
        """A file that someone has changed since is theirs, and stays."""
        if self._folder.read(file.name) not in (None, file.content):
            self._write(file, _Basis(printing))
            self.renewed.append(self.path / file.name)

    def _write(self, file: KitFile, basis: _Basis) -> None:
        self._folder.write(file.name, file.content, msgspec.json.encode(basis).decode())

    def _deck_digest(self, printing: Printing) -> str:
        copies = sorted((copy.front, copy.back, copy.stamp) for copy in self._maker.revision.copies)
        return digest(msgspec.msgpack.encode((self._maker.game.title, copies, correction_for(printing))))

    def _basis_of(self, name: str, recorded: str) -> _Basis | None:
        """Where nothing was recorded, the name tells the layout and the ink. None if it cannot be known."""
        if recorded:
            try:
                return msgspec.json.decode(recorded, type=_Basis)
            except msgspec.DecodeError:
                return None
        stem = name.removesuffix(".pdf")
        low_ink, stem = stem.endswith("-low-ink"), stem.removesuffix("-low-ink")
        layout = next((layout for layout in Layout if stem.endswith(f"-{layout}")), Layout.DUPLEX)
        if stem.removesuffix(f"-{layout}").endswith(("-only", "-changed")):
            return None
        return _Basis(replace(self._asked, layout=layout, low_ink=low_ink))

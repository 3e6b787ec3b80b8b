"""The frozen model of a game. Paths in it are relative to the game's folder."""

from collections import Counter
from functools import cached_property
from pathlib import Path

from msgspec import Struct

# How many of each card are held, by name. A kind's name stands for any cards of that kind.
Hand = dict[str, int]


class Kind(Struct, frozen=True):
    name: str
    plural: str
    colour: str
    symbol: str = ""
    text: str = ""
    # What playing such a card does, for `cards play` and `cards playtest`.
    action: str = ""


class Card(Struct, frozen=True):
    """One row of the card list. A name may have several rows, each with its own picture or text."""

    name: str
    kind: str = ""
    count: int = 1
    text: str = ""
    art: str = ""
    symbol: str = ""
    colour: str = ""
    back: str = ""
    aliases: tuple[str, ...] = ()
    # The list's other columns, as (heading, cell), for a game's own templates.
    others: tuple[tuple[str, str], ...] = ()

    def column(self, heading: str) -> str:
        return next((cell for other, cell in self.others if other.casefold() == heading.casefold()), "")


class Goal(Struct, frozen=True):
    """A meld or a recipe: so many cards of each named kind or card."""

    name: str
    needs: dict[str, int]
    art: str = ""
    text: str = ""


class Attack(Struct, frozen=True):
    """A card that steals up to `takes` cards of the kinds in `of`."""

    takes: int
    of: tuple[str, ...]


class Rules(Struct, frozen=True):
    goal_word: str = "goal"
    # Dealt goals belong to one player each (recipes); the others lie open and are taken once (melds).
    dealt: bool = False
    to_win: int = 1
    players: tuple[int, int] = (2, 9)
    hand: int = 7
    # The kind whose cards stand for the players and stay out of the deck.
    role: str = ""
    # Each wild card, and the kinds or cards that it can stand for.
    wilds: dict[str, tuple[str, ...]] = {}
    attacks: dict[str, Attack] = {}
    # What the champion may decide at the end: the word to type, and what then happens.
    verdicts: dict[str, str] = {}
    # The steps of a turn, for the aid card.
    turn: tuple[str, ...] = ()
    # Which set of complete rules `cards play` and `cards playtest` follow.
    play: str = ""


class Look(Struct, frozen=True):
    """Colours, fonts (a built-in name or a file) and sizes (in points)."""

    style: str = "ribbon"
    colour: str = "#2f4858"
    accent: str = "#e8b84a"
    paper: str = "#fdf6e3"
    ink: str = "#33221a"
    title_font: str = "alegreya-sans"
    text_font: str = "alegreya-sans"
    card_size: tuple[float, float] = (180, 252)
    goal_size: tuple[float, float] = (180, 252)
    back: str = ""
    goal_back: str = ""
    role_back: str = ""
    lid: str = ""


class Game(Struct, frozen=True, dict=True):
    id: str
    title: str
    folder: Path
    kinds: dict[str, Kind]
    cards: tuple[Card, ...]
    goals: dict[str, Goal] = {}
    rules: Rules = Rules()
    look: Look = Look()
    blurb: str = ""
    credit: str = ""
    notice: str = ""
    # False for a bare spreadsheet, whose neighbours (rules.md, templates/, tags) are not its own.
    is_folder: bool = True
    # What loading had to assume, to be told to the user.
    notes: tuple[str, ...] = ()

    @cached_property
    def supply(self) -> dict[str, int]:
        """How many copies of each card the game holds, in the order of the card list."""
        copies: Counter[str] = Counter()
        for card in self.cards:
            copies[card.name] += card.count
        return dict(copies)

    @cached_property
    def inventory(self) -> dict[tuple[str, str], int]:
        """Copies by name and kind. In a bare card list, one name may be of several kinds."""
        copies: Counter[tuple[str, str]] = Counter()
        for card in self.cards:
            copies[card.name, card.kind] += card.count
        return dict(copies)

    @cached_property
    def named(self) -> dict[str, Card]:
        """The first row of each card."""
        first: dict[str, Card] = {}
        for card in self.cards:
            first.setdefault(card.name, card)
        return first

    @cached_property
    def kind_of(self) -> dict[str, str]:
        """The kind of each card, and of each kind (itself)."""
        return {name: card.kind for name, card in self.named.items()} | {name: name for name in self.kinds}

    @cached_property
    def members(self) -> dict[str, tuple[str, ...]]:
        """The cards that each name takes in: a kind's cards, or the card itself."""
        of_kind: dict[str, list[str]] = {kind: [] for kind in self.kinds}
        for name, card in self.named.items():
            of_kind.get(card.kind, []).append(name)
        return {name: (name,) for name in self.named} | {kind: tuple(names) for kind, names in of_kind.items()}

    def copies(self, name: str) -> int:
        """How many physical cards answer to a card's or a kind's name."""
        return sum(self.supply[card] for card in self.members[name])

    def colour_of(self, which: str | Card) -> str:
        """The colour of a kind or a card by name, or of one row of the card list."""
        card = self._row(which)
        return card.colour or (self.kinds[card.kind].colour if card.kind else self.look.colour)

    def symbol_of(self, which: str | Card) -> str:
        """The symbol of a kind, a card or a row: a file, a built-in one such as `:star`, or empty."""
        card = self._row(which)
        return card.symbol or (self.kinds[card.kind].symbol if card.kind else "")

    def _row(self, which: str | Card) -> Card:
        if isinstance(which, Card):
            return which
        return Card(which, kind=which) if which in self.kinds else self.named[which]

    def word_for(self, name: str, count: int) -> str:
        """'Friend' or 'Friends'. Cards keep their printed name: '3 Mutton'."""
        return self.kinds[name].plural if count != 1 and name in self.kinds else name

    def spell(self, counts: Hand) -> list[str]:
        """['3 Friends', '4 Foods']."""
        return [f"{count} {self.word_for(name, count)}" for name, count in counts.items()]

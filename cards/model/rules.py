"""How a game is seated, dealt and won."""

from msgspec import Struct


class Attack(Struct, frozen=True):
    """A card that steals up to `takes` cards of the kinds in `of`."""

    takes: int
    of: tuple[str, ...]


class Rules(Struct, frozen=True):
    goal_word: str = "goal"
    goal_plural: str = "goals"
    # Dealt goals belong to one player each (recipes); the others lie open and are taken once (melds).
    dealt: bool = False
    to_win: int = 1
    # Where this is set, a round is won on points, and not on the number of goals.
    points_to_win: int = 0
    players: tuple[int, int] = (2, 9)
    # For the box: the fewest and most that play it best, and how long a round takes.
    best_players: tuple[int, int] | None = None
    minutes: tuple[int, int] | None = None
    hand: int = 7
    # The kind whose cards stand for the players and stay out of the deck.
    role: str = ""
    # Each wild card, and the kinds or cards that it can stand for.
    wilds: dict[str, tuple[str, ...]] = {}
    # The order in which a column's values follow one another in a run, where they are not just numbers.
    orders: dict[str, tuple[str, ...]] = {}
    attacks: dict[str, Attack] = {}
    # What the champion may decide at the end: the word to type, and what then happens.
    verdicts: dict[str, str] = {}
    # Those words as they are shown, where a translation makes them differ.
    verdict_names: dict[str, str] = {}
    # The steps of a turn, for the aid card.
    turn: tuple[str, ...] = ()
    # Which set of complete rules `cards play` and `cards playtest` follow.
    play: str = ""

    def verdict_name(self, key: str) -> str:
        return self.verdict_names.get(key, key)

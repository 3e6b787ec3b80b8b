"""The numbers and choices of the general rule set: the `[play]` table of game.toml."""

from typing import Literal

from msgspec import Struct

DrawPlace = Literal["deck", "discard", "market"]


class PlaySettings(Struct, frozen=True):
    """A turn is: draw, play actions, claim goals, discard to a limit."""

    # Cards drawn as a turn begins, or "fill" for as many as bring the hand back to its dealt size.
    draw: int | Literal["fill"] = "fill"
    draw_from: tuple[DrawPlace, ...] = ("deck",)
    # How many cards lie face up beside the deck.
    market: int = 0
    # The most cards played for their action, and the most goals claimed, in one turn.
    actions: int = 1
    claims: int = 1
    must_claim: bool = False
    # What a claim costs: the goal's own cards, or the whole hand, which is then drawn afresh and ends the turn.
    spend: Literal["cards", "hand"] = "cards"
    hand_limit: int | None = None

    def limit(self, hand: int) -> int:
        """The most cards kept as a turn ends. Unless it is set, it leaves room for the next turn to draw."""
        if self.hand_limit is not None:
            return self.hand_limit
        return hand - 1 if self.draw == "fill" else hand

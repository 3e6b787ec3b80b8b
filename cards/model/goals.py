"""Goals: the melds and recipes that hands are judged by.

`matching` fits a hand to one, `goal_cards` says which cards it wants, `odds` how often it is dealt, and
`cards.language.goals` how it reads and is drawn. Nothing else looks inside.
"""

from msgspec import Struct
from msgspec.structs import force_setattr


class Group(Struct, frozen=True):
    """So many cards. `same`, `different` and `run` name "kind", "name" or an attribute's heading."""

    count: int
    # The keys of the kinds or cards allowed; any card, if empty.
    of: tuple[str, ...] = ()
    same: tuple[str, ...] = ()
    different: tuple[str, ...] = ()
    run: str = ""

    @property
    def columns(self) -> tuple[str, ...]:
        """All that its cards are compared by."""
        return (*self.same, *self.different, self.run) if self.run else (*self.same, *self.different)

    @property
    def fixed(self) -> bool:
        """Whether it is simply so many of one kind or card."""
        return len(self.of) == 1 and not self.columns


class Goal(Struct, frozen=True):
    """It is made by a hand that fills every group of one alternative. A card serves one group."""

    name: str
    alternatives: tuple[tuple[Group, ...], ...]
    art: str = ""
    text: str = ""
    points: int = 0
    # Whether it may be made again in a round.
    repeat: bool = False
    key: str = ""

    def __post_init__(self) -> None:
        force_setattr(self, "key", self.key or self.name)

    @property
    def size(self) -> int:
        """The fewest cards that make it."""
        return min(sum(group.count for group in groups) for groups in self.alternatives)

    @property
    def fixed(self) -> bool:
        """Whether it is one plain list of cards, with no pattern and no choice."""
        return len(self.alternatives) == 1 and all(group.fixed for group in self.alternatives[0])

    @property
    def parts(self) -> list["Goal"]:
        """Each of its different groups, as a goal by itself."""
        groups = dict.fromkeys(group for groups in self.alternatives for group in groups)
        return [Goal(self.name, ((group,),)) for group in groups]

    @property
    def needs(self) -> dict[str, int]:
        """The fixed counts, for users' templates and for JSON."""
        needs: dict[str, int] = {}
        for group in self.alternatives[0] if len(self.alternatives) == 1 else ():
            if group.fixed:
                needs[group.of[0]] = needs.get(group.of[0], 0) + group.count
        return needs

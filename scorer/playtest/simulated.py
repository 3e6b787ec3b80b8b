"""What a playtest simulates, and what it leaves out, so that nobody takes its findings for another game's."""

from cards.language.catalogue import either, together
from scorer.play.engine import Engine


def rules_in_words(engine: Engine) -> list[str]:
    game, rules, wording = engine.game, engine.game.rules, engine.wording()
    if game.dealt_goals:
        goals = f"Each player is dealt one of the {len(game.goals)} {rules.goal_plural}, face up."
        if engine.rules.target > 1:
            goals += " Whoever makes theirs without winning is dealt another, unless it repeats."
    elif repeated := [goal.name for goal in game.goals.values() if goal.repeat]:
        goals = f"The {rules.goal_plural} lie open. Only {together(repeated)} can be made again in a round."
    else:
        goals = f"The {rules.goal_plural} lie open, and each is made once in a round."
    wilds = [
        f"{game.name_of(wild)} is wild for any {either(map(game.name_of, targets))}."
        for wild, targets in rules.wilds.items()
        if targets
    ]
    first, *later_steps = wording.steps()
    return [
        f"The deck has {len(engine.rules.deck):,} cards, and each player is dealt {rules.hand}.",
        goals,
        wording.aim(),
        f"On your turn: {first}",
        *(f"Then: {step}" for step in later_steps),
        *wording.card_rules(),
        *wilds,
        "When the deck runs out, the discard pile is shuffled to make a new one.",
    ]


def ignored_text(engine: Engine) -> list[str]:
    """The cards, or whole kinds, that have words on them and do nothing in these rules but count towards goals."""
    game = engine.game
    worded = {card.key for card in game.cards if card.text}
    worded.update(card for card in game.draw_pile if (kind := game.kinds.get(game.kind_of[card])) and kind.text)
    playing = {card for card in game.draw_pile if engine.rules.has_effect(card) or card in game.rules.wilds}
    return engine.wording().names_by_kind([card for card in game.supply if card in worded and card not in playing])

"""A game in another language: its names and texts change, and its keys do not.

The words come from columns such as `name:de` in the card list, from game.de.toml and from rules.de.md.
"""

import re
from contextlib import suppress

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import languages
from cards.language.names import normalised
from cards.language.prose import plain
from cards.loading import values
from cards.loading.mistakes import Findings, quoted, some
from cards.loading.settings.sections import Each, Schema, Section, list_of, read_settings
from cards.model.cards import Card, Deck, Kind
from cards.model.game import Game
from cards.model.goals import Goal
from cards.model.rules import Rules

_SCHEMA: dict[str, Schema] = {
    "title": values.name,
    **dict.fromkeys(("blurb", "credit", "notice"), values.text),
    "rules": {
        "goal_word": values.name,
        "goal_plural": values.name,
        "turn": list_of(values.text),
        "verdicts": Each({"name": values.name, "text": values.text}),
    },
    "kinds": Each({"name": values.name, "plural": values.name, "text": values.text}),
    "goals": Each({"name": values.name, "text": values.text}),
    "decks": Each({"name": values.name}),
    "labels": Each(values.name),
}
_SYMBOL = re.compile(r"\{([^{}]+)\}")
_WORD = re.compile(r"[^\W\d_]{2}")


def languages_of(game: Game) -> list[str]:
    """The game's own language, and each that it carries words for."""
    files = game.folder.glob("game.*.toml") if game.is_folder else ()
    carried = {path.name.split(".")[1] for path in files} | {code for card in game.cards for code in card.translations}
    return [game.language, *sorted(carried - {game.language})]


def in_language(game: Game, code: str) -> Game:
    """The whole game in that language, or else a BadInput that lists what is missing."""
    if code in ("", game.language):
        if game.language in languages():
            return game
        note = f'Meldwright has no words in "{game.language}", so what it adds to the kit is in English.'
        return replace(game, notes=(*game.notes, note))
    if code not in languages_of(game):
        if game.is_folder:
            raise BadInput(
                f'{game.title} has no translation into "{code}". Add game.{code}.toml and a column name:{code}; '
                f'or, if it is written in that language, put language = "{code}" at the top of game.toml.'
            )
        # A bare list has nowhere else to state its language.
        note = f'The list has no column name:{code}, so its words are taken to be in "{code}" already.'
        return replace(game, language=code, notes=(*game.notes, note))
    translation = _Translation(game, code)
    translated = translation.applied()
    if translation.findings.mistakes:
        raise translation.findings.refusal()
    return translated


def translated_like(stored: Game, source: Game, code: str) -> Game:
    """A match's stored rules, with the names that its game has in a language. Without them, it keeps its own."""
    if code in ("", source.language) or code not in languages_of(source):
        return stored
    with suppress(BadInput, OSError):
        words = in_language(source, code)
        return replace(
            stored,
            language=code,
            title=words.title,
            kinds={key: _kind_like(kind, words) for key, kind in stored.kinds.items()},
            cards=tuple(_card_like(card, words) for card in stored.cards),
            goals={key: _goal_like(goal, words) for key, goal in stored.goals.items()},
            decks=stored.decks | words.decks,
            rules=replace(
                stored.rules,
                goal_word=words.rules.goal_word,
                goal_plural=words.rules.goal_plural,
                verdicts={key: words.rules.verdicts.get(key, text) for key, text in stored.rules.verdicts.items()},
                verdict_names=words.rules.verdict_names,
            ),
        )
    return stored


def _kind_like(kind: Kind, words: Game) -> Kind:
    other = words.kinds.get(kind.key, kind)
    return replace(kind, name=other.name, plural=other.plural)


def _card_like(card: Card, words: Game) -> Card:
    other = words.named.get(card.key, card)
    return replace(card, name=other.name, aliases=other.aliases, translated_attributes=other.translated_attributes)


def _goal_like(goal: Goal, words: Game) -> Goal:
    other = words.goals.get(goal.key, goal)
    return replace(goal, name=other.name, text=other.text)


class _Translation:
    """Takes down what is missing as it goes, so that one run names all of it."""

    def __init__(self, game: Game, code: str) -> None:
        self._game, self._code = game, code
        self._file = f"game.{code}.toml"
        self.findings = Findings()
        # What lacks a translation, by the place where that belongs.
        self._missing: dict[str, list[str]] = {}
        self._written = Section()
        if game.is_folder and (game.folder / self._file).exists():
            self._written = read_settings(game.folder, _SCHEMA, self.findings, self._file)
        self._columns = self._translated_cells()

    def applied(self) -> Game:
        game, written = self._game, self._written
        translated = replace(
            game,
            language=self._code,
            # A title is a proper name, and may stay as it is.
            title=written.get("title", game.title),
            blurb=self._setting(written, "blurb", game.blurb),
            credit=self._setting(written, "credit", game.credit),
            notice=self._setting(written, "notice", game.notice),
            rules=self._rules(game.rules),
            kinds={key: self._kind(kind) for key, kind in game.kinds.items()},
            goals={key: self._goal(goal) for key, goal in game.goals.items()},
            decks={key: self._deck(deck) for key, deck in game.decks.items()},
            cards=tuple(map(self._card, game.cards)),
        )
        rulebook = game.folder / f"rules.{self._code}.md"
        if game.is_folder and (game.folder / "rules.md").exists() and not rulebook.exists():
            self.findings.mistake(rulebook.name, "This file is missing. Translate rules.md into it.")
        for place, lacking in self._missing.items():
            self.findings.mistake(place, f"There is no translation for {some(list(dict.fromkeys(lacking)))}. Add it.")
        self._check_names(translated)
        if not game.is_folder and any(deck.attributes for deck in game.decks.values()):
            note = f"Headings print as they are. To translate them, use a game folder with {self._file}."
            translated = replace(translated, notes=(*game.notes, note))
        return _with_symbols_by_key(translated)

    def _translated_cells(self) -> dict[tuple[str, str], str]:
        """By column and original text, so that what several rows share is translated once."""
        cells: dict[tuple[str, str], str] = {}
        for card in self._game.cards:
            originals = card.attributes | {"name": card.name, "text": card.text, "kind": card.kind}
            for column, cell in card.translations.get(self._code, {}).items():
                cells.setdefault((column, originals.get(column, "")), cell)
        return cells

    def _setting(self, section: Section, name: str, original: str, table: str = "") -> str:
        if original and name not in section:
            self._missing.setdefault(self._file, []).append(f"{name} under [{table}]" if table else name)
        found: str = section.get(name, original)
        return found

    def _cell(self, card: Card, column: str, original: str) -> str:
        found = card.translations.get(self._code, {}).get(column) or self._columns.get((column, original))
        # Numbers and symbols read the same in any language.
        if not found and _WORD.search(_SYMBOL.sub("", original)):
            self._missing.setdefault(f"The column {column}:{self._code}", []).append(quoted(card.key))
        return found or original

    def _rules(self, rules: Rules) -> Rules:
        if not self._game.goals:
            return rules
        written = self._written.section("rules")
        turn = written.get("turn", ())
        if len(turn) != len(rules.turn):
            self._missing.setdefault(self._file, []).append(f"the {len(rules.turn)} steps of turn under [rules]")
        names, texts = {}, {}
        for key, text in rules.verdicts.items():
            verdict, table = written.section("verdicts").section(key), f"rules.verdicts.{key}"
            names[key] = self._setting(verdict, "name", key, table)
            texts[key] = self._setting(verdict, "text", text, table)
        return replace(
            rules,
            goal_word=self._setting(written, "goal_word", rules.goal_word, "rules"),
            goal_plural=self._setting(written, "goal_plural", rules.goal_plural, "rules"),
            turn=turn,
            verdicts=texts,
            verdict_names=names,
        )

    def _kind(self, kind: Kind) -> Kind:
        written, table = self._written.section("kinds").section(kind.key), f"kinds.{quoted(kind.key)}"
        name = written.get("name") or self._columns.get(("kind", kind.key))
        if not name:
            place = self._file if self._game.is_folder else f"The column kind:{self._code}"
            self._missing.setdefault(place, []).append(f"the kind {quoted(kind.key)}")
        name = name or kind.name
        text = self._setting(written, "text", kind.text, table)
        return replace(kind, name=name, plural=written.get("plural", name), text=text)

    def _goal(self, goal: Goal) -> Goal:
        written, table = self._written.section("goals").section(goal.key), f"goals.{quoted(goal.key)}"
        name = self._setting(written, "name", goal.name, table)
        return replace(goal, name=name, text=self._setting(written, "text", goal.text, table))

    def _deck(self, deck: Deck) -> Deck:
        if not self._game.is_folder:
            return deck
        labels = self._written.section("labels")
        attributes = []
        for attribute in deck.attributes:
            printed = attribute.label if attribute.position != "hidden" else ""
            label = self._setting(labels, attribute.heading, printed, "labels")
            attributes.append(replace(attribute, label=label or attribute.label))
        written = self._written.section("decks").section(deck.key)
        name = self._setting(written, "name", deck.name if deck.key else "", f"decks.{quoted(deck.key)}")
        return replace(deck, name=name or deck.name, attributes=tuple(attributes))

    def _card(self, card: Card) -> Card:
        deck = self._game.deck_of(card)
        printed = {each.heading for each in deck.attributes if each.position != "hidden"}
        typed = card.translations.get(self._code, {}).get("aliases", "")
        text = self._cell(card, "text", card.text)
        return replace(
            card,
            # In a list with no names, a card goes by its text.
            name=self._cell(card, "name", card.name) if deck.titled else plain(text) or card.name,
            text=text,
            aliases=(*(alias.strip() for alias in typed.split("|") if alias.strip()), *card.aliases),
            translated_attributes={
                heading: self._cell(card, heading, cell)
                for heading, cell in card.attributes.items()
                if heading in printed
            },
        )

    def _check_names(self, translated: Game) -> None:
        """Players claim by name, so two cards or two goals must not come to share one."""
        cards = {key: translated.name_of(key) for key in translated.named}
        goals = {key: goal.name for key, goal in translated.goals.items()}
        for names in (cards, goals) if goals else ():
            first: dict[str, str] = {}
            for key, name in names.items():
                other = first.setdefault(normalised(name), key)
                if other != key and normalised(other) != normalised(key):
                    self.findings.mistake(
                        f'In "{self._code}"', f"{other} and {key} are both called {quoted(name)}. Rename one."
                    )


def _with_symbols_by_key(game: Game) -> Game:
    """A translator may write {Freund} for {Friend}."""
    keys = {game.name_of(key).casefold(): key for key in game.kind_of}

    def by_key(text: str) -> str:
        return _SYMBOL.sub(lambda found: f"{{{keys.get(found[1].casefold(), found[1])}}}", text)

    return replace(
        game,
        cards=tuple(replace(card, text=by_key(card.text)) for card in game.cards),
        kinds={key: replace(kind, text=by_key(kind.text)) for key, kind in game.kinds.items()},
        goals={key: replace(goal, text=by_key(goal.text)) for key, goal in game.goals.items()},
        rules=replace(game.rules, turn=tuple(map(by_key, game.rules.turn))),
    )

"""Finds a game by name or path, and loads it."""

import re
import tomllib
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cards.errors import BadInput
from cards.language.catalogue import either
from cards.language.names import Names, normalised
from cards.loading.art.picture_folders import files_under, is_picture
from cards.loading.art.pictures import PictureFinder
from cards.loading.copies import about_copies, with_copies
from cards.loading.cures import with_cure
from cards.loading.decks import look_of, read_decks
from cards.loading.goals.tables import with_goals
from cards.loading.identity import identity_of
from cards.loading.kinds import PALETTE, kinds_of, told_apart
from cards.loading.lists.sources import deck_sources, is_list, lists_in
from cards.loading.mistakes import Findings, some
from cards.loading.reading import Reading
from cards.loading.settings import toml_file
from cards.loading.settings.play import play_of
from cards.loading.settings.schema import schema
from cards.loading.settings.sections import Section, read_settings
from cards.loading.titles import game_name, title_from
from cards.model.cards import POKER, Card, Deck, is_token_size
from cards.model.game import Game, Look
from cards.system.home import typed_path

BUILT_IN = Path(__file__).resolve().parents[1] / "games"


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN.glob(f"*/{toml_file.NAME}"))


def built_in_names() -> dict[str, str]:
    """Every name that a built-in game answers to."""
    names: dict[str, str] = {}
    for game in built_in_games():
        top = (BUILT_IN / game / toml_file.NAME).read_text("utf-8").partition("\n[")[0]
        names |= dict.fromkeys([game, *tomllib.loads(top).get("aliases", ())], game)
    return names


def is_link(name: str) -> bool:
    return bool(re.match(r"\s*(https?://|docs\.google\.com/)", name, re.IGNORECASE))


def locate(name: str) -> Path:
    """The folder or the bare spreadsheet that GAME means. The user's own game folder comes before a built-in game.

    A link is fetched anew at each call, so `name` must be what the user typed.
    """
    if is_link(name):
        from cards.loading.spreadsheets.google_sheets import fetched

        return fetched(name)
    path = typed_path(name)
    if name and (path / toml_file.NAME).is_file():
        return path.resolve()
    if path.is_file() and path.suffix:
        return path.parent.resolve() if path.name == toml_file.NAME else path.parent.resolve() / path.name
    if name in built_in_games():
        return BUILT_IN / name
    if not re.search(r"[/\\.]", name) and (found := Names([], "game", built_in_names()).with_key(normalised(name))):
        return BUILT_IN / found[0]
    if name and path.is_dir() and _holds_images(path):
        return path.resolve()
    raise _not_found(name, path)


def load_game(name: str, reading: Reading = Reading(), *, check_rules: bool = False) -> Game:  # noqa: B008
    """A built-in game, a game folder, a card list or a folder of card images. Its mistakes come as GameMistakes.

    `check_rules` takes in rules.md, which the referee has no time or need to read.
    """
    path = locate(name)
    findings = Findings()
    try:
        game = _load(path, reading, findings)
        if check_rules and game.is_folder:
            from cards.loading.rulebook import read_rules

            read_rules(game, findings)
        if findings.mistakes:
            raise findings.refusal()
    except BadInput as error:
        raise with_cure(findings.refusal(error), reading, partial(_load, path)) from None
    if game.is_folder and path.parent != BUILT_IN and name in built_in_names():
        findings.notes.insert(0, f"This is your own folder {path}, and not the built-in game of that name.")
    return replace(game, notes=tuple(findings.notes))


def _load(path: Path, reading: Reading, findings: Findings) -> Game:
    is_file, is_built_in = path.is_file(), path.parent == BUILT_IN
    is_folder = not is_file and (path / toml_file.NAME).exists()
    if is_folder and reading.copies:
        raise BadInput("A game's own list holds its counts. Change them there or, for spare cards, give --only.")
    art_folders = tuple(map(_art_folder, reading.art))
    pictures = PictureFinder(path.parent if is_file else path, art_folders, trusted=is_built_in, draft=reading.draft)
    settings = read_settings(path, schema(pictures), findings) if is_folder else Section()
    look = look_of(settings, reading)
    if is_file or is_folder:
        sources = deck_sources(path, settings, reading, findings, "utf-8" if is_built_in else "")
        read = read_decks(sources, settings, reading, pictures, findings)
    else:
        from cards.loading.art.image_folders import read_images

        read = read_images(path, look, pictures, findings)
    if not is_folder and not reading.copies:
        findings.notes += about_copies(read)
    decks, listed, _ = with_copies(read, reading.copies) if reading.copies else read
    if dropped := [key for key in read.decks if key not in decks]:
        findings.notes.append(f"With no copies, {some(dropped)} will not be printed.")
    if is_file and (path.parent / toml_file.NAME).exists():
        findings.notes.append(f"Read {path.name} alone. For the {toml_file.NAME} beside it, name their folder instead.")
    cards = tuple(card for card in listed.rows if card.count)
    name, identity = game_name(path), identity_of(path, settings)
    game = Game(
        id=name,
        title=settings.get("title") or title_from(name),
        folder=pictures.folder,
        kinds=kinds_of(settings.section("kinds"), cards, identity),
        cards=cards if "colour" in look else _told_apart(cards, decks, identity),
        look=_look(look, next(iter(decks.values()))),
        blurb=settings.get("blurb", ""),
        credit=settings.get("credit", ""),
        notice=settings.get("notice", ""),
        is_folder=is_folder,
        is_draft=reading.draft,
        identity=identity,
        language=settings.get("language", "en"),
        decks=decks,
        art_folders=art_folders,
        play=play_of(settings.section("play"), findings),
    )
    game = with_goals(game, settings, listed, findings)
    if not is_folder and not game.look.one_back and _could_be_shuffled_together(game):
        findings.notes.append("Each deck has its own back. If some are shuffled together, give --one-back")
    if len(decks) > 1 and "colour" not in look:
        game = replace(game, cards=_coloured_by_deck(game))
    return game if is_built_in else _with_pictures(game, settings, pictures, findings)


def _could_be_shuffled_together(game: Game) -> bool:
    """Whether several decks of one size get their backs from us."""
    sizes = [game.decks[key].size for key in {card.deck for card in game.cards if not card.back}]
    return len(set(sizes)) < len(sizes)


def _with_pictures(game: Game, settings: Section, pictures: PictureFinder, findings: Findings) -> Game:
    from cards.loading.art.finished import bleeds_of
    from cards.loading.art.icons import with_icons

    game = with_icons(game, settings.section("icons"), pictures, findings)
    if pictures.missing:
        findings.notes.append(f"This is a draft, with a placeholder for {some(list(dict.fromkeys(pictures.missing)))}.")
    if pictures.guessed:
        findings.notes.append(f"Took the picture {some(pictures.guessed, 3)}.")
    return replace(game, bleeds=bleeds_of(game))


def _told_apart(cards: tuple[Card, ...], decks: dict[str, Deck], identity: str) -> tuple[Card, ...]:
    """A card that is not named in words gets no symbol: a moon on a coin would pass for a currency.

    One that is only several values gets no colour either, since none of them is what it is called.
    """
    left_plain = {key for key, deck in decks.items() if _is_only_values(deck)}

    def look_for(card: Card, given: Card) -> Card:
        if decks[card.deck].titled and any(map(str.isalnum, card.name)):
            return given
        return card if card.deck in left_plain else replace(card, colour=given.colour)

    return tuple(map(look_for, cards, told_apart(cards, identity)))


def _is_only_values(deck: Deck) -> bool:
    places = [attribute.position for attribute in deck.attributes]
    return not deck.titled and places.count("badge") > 1 and "corner" not in places


def _coloured_by_deck(game: Game) -> tuple[Card, ...]:
    """Cards that have no colour take one for their deck, so that decks can be sorted after cutting."""
    taken = {kind.colour for kind in game.kinds.values()}
    colours = dict(zip(game.decks, cycle(sorted(PALETTE.values(), key=taken.__contains__)), strict=False))
    return tuple(card if card.kind or card.colour else replace(card, colour=colours[card.deck]) for card in game.cards)


def _look(written: dict[str, Any], first: Deck) -> Look:
    """Its card size also serves the goals and the aids, so it is never a token's."""
    look = {key: value for key, value in written.items() if key != "shape"}
    size = look.get("card_size", first.size)
    look["card_size"] = POKER if is_token_size(size) else size
    return Look(**{"goal_size": look["card_size"]} | look)


def _art_folder(typed: Path) -> Path:
    if not typed.is_dir():
        raise BadInput(f"There is no folder {typed}. After --art, name the folder that holds the pictures.")
    return typed.resolve()


def _holds_images(folder: Path) -> bool:
    """And no list, since pictures beside one are its art."""
    return not _lists_under(folder) and any(map(is_picture, files_under(folder)))


def _lists_under(folder: Path) -> list[Path]:
    """Nearest first."""
    return [folder / file for file in files_under(folder) if is_list(file) and file.suffix.lower() != ".txt"]


def _not_found(name: str, path: Path) -> BadInput:
    if name and path.is_dir():
        lists = [str(file) for file in _lists_under(path) or lists_in(path)][:3]
        if lists:
            cure = f"Name a card list instead, such as {either(lists)}."
            if any(map(is_picture, files_under(path))):
                cure += " To print finished card images with no list, put them in a folder of their own."
            return BadInput(f"The folder {name} has no {toml_file.NAME}. {cure}")
        return BadInput(
            f"The folder {name} has no {toml_file.NAME}, and no card images. Start a game with `cards new`."
        )
    files = [*lists_in(path.parent), *(file.parent for file in path.parent.glob(f"*/{toml_file.NAME}"))]
    what = "file" if path.suffix else "game"
    cure = f"Name {', '.join(built_in_games())}, a game folder, a card spreadsheet or a folder of card images."
    return Names(map(str, files), what, built_in_names()).unknown(name, cure)

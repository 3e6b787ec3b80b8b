"""What game.toml may say."""

from pathlib import Path

from cards.language.names import Names
from cards.loading import typefaces, values
from cards.loading.files import inside
from cards.loading.goals import goal_schema
from cards.loading.lists.columns import USUAL
from cards.loading.pictures import PictureFinder
from cards.loading.play import PLAY_SCHEMA
from cards.loading.settings import Each, Schema, list_of
from cards.model.cards import STYLES


def schema(pictures: PictureFinder) -> dict[str, Schema]:
    text, name, colour, picture = values.text, values.name, values.colour, pictures.picture

    def font(value: object) -> str:
        return _font(pictures.folder, value)

    return {
        "format": values.positive,
        "identity": name,
        "title": name,
        "language": name,
        "aliases": list_of(name),
        "blurb": text,
        "credit": text,
        "notice": text,
        "cards": {
            "file": lambda value: inside(pictures.folder, name(value).replace("\\", "/")),
            "sheet": name,
            "encoding": name,
            "columns": dict.fromkeys(USUAL, list_of(text)),
        },
        "look": {
            "style": lambda value: Names(STYLES, "style").find(name(value)),
            **dict.fromkeys(("colour", "accent", "paper", "ink"), colour),
            **dict.fromkeys(("title_font", "text_font"), font),
            **dict.fromkeys(("card_size", "goal_size"), values.size),
            **dict.fromkeys(("back", "goal_back", "role_back", "lid"), picture),
        },
        "kinds": Each({"plural": name, "colour": colour, "symbol": pictures.symbol, "text": text, "action": name}),
        "play": PLAY_SCHEMA,
        **goal_schema(pictures),
    }


def _font(folder: Path, value: object) -> str:
    typed = values.name(value).replace("\\", "/")
    if Path(typed).suffix:
        inside(folder, typed)
        return typed
    return Names(typefaces.BUILT_IN, "built-in font").find(typed)

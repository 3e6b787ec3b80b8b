"""The everyday words for colours. A card that is called after one must not be printed in another."""

from cards.language.names import normalised

_NAMES = {
    "#c0321f": "red rouge rot rojo rosso vermelho rood czerwony",
    "#2a5caa": "blue bleu blau azul blu blauw niebieski",
    "#2f7d3c": "green vert grun verde groen zielony",
    "#efc520": "yellow jaune gelb amarillo giallo amarelo geel zolty",
    "#ee8222": "orange naranja arancione laranja oranje pomaranczowy",
    "#6a3593": "purple violet lila morado viola roxo paars fioletowy",
    "#ef8fb0": "pink rosa roze rozowy",
    "#7d4f26": "brown marron braun marrone marrom bruin brazowy",
    "#8a8d91": "gray gris grau grigio cinza grijs szary",
    "#26262a": "black noir schwarz negro nero preto zwart czarny",
    "#e6e2d6": "white blanc weiss blanco bianco branco wit bialy",
}
_COLOUR_OF = {name: colour for colour, names in _NAMES.items() for name in names.split()}


def colour_named(word: str) -> str:
    """As #rrggbb, or empty if it is no such word."""
    return _COLOUR_OF.get(normalised(word), "")

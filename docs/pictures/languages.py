"""One card in each language."""

from PIL import Image

from cards.language.catalogue import languages, speaking
from cards.loading.games import load_game
from cards.loading.translations import in_language
from generator.export.raster import rasterise
from generator.faces.cards import CardFaces
from generator.faces.press import Press

GAP = 12


def make(images):
    faces = []
    for code in languages():
        game = in_language(load_game("borrowers"), code)
        with speaking(code), Press(game) as press:
            front = CardFaces(press).front(game.named["Sugar Cube"], press.tags.cards["Sugar Cube"][0])
            faces.append(rasterise(front, 110))
    width, height = faces[0].size
    row = Image.new("RGB", (GAP + len(faces) * (width + GAP), height + 2 * GAP), "#23302f")
    for place, face in enumerate(faces):
        row.paste(face, (GAP + place * (width + GAP), GAP))
    row.quantize(128, dither=Image.Dither.NONE).save(images / "languages.png", optimize=True)

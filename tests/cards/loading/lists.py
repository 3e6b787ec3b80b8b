"""What the tests of card lists share: a clean list, names and pictures for others, and what is read from them."""

from PIL import Image

ANIMALS = ["Owl", "Bat", "Eel", "Fox", "Hare", "Mole"]
CLEAN = "Name,Qty,Type,Text\nCrème,3,Gear,Look at it.\nRope,2,Gear,Climb up.\n007,1,Event,Roll.\n"
READ = [("Crème", 3, "Gear", "Look at it."), ("Rope", 2, "Gear", "Climb up."), ("007", 1, "Event", "Roll.")]


def rows(game):
    return [(card.name, card.count, card.kind, card.text) for card in game.cards]


def places(game):
    return {each.label: each.position for each in game.decks[""].attributes}


def picture(path, size):
    Image.new("RGB", size, "teal").save(path)

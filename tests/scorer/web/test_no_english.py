"""Every page, in every state of a match, in a pseudo-language in which English stands out."""

import json
from urllib.parse import urlencode

from lxml import html

from cards.loading.games import load_game
from scorer.ledger.log import Ledger
from scorer.referee.steps import Claim, Deal, Delete, Finish, Leave, Next, Start
from scorer.web.fields import link
from scorer.web.pages.addresses import PAGES
from tests.languages import PSEUDO, command_with, english_in, pseudo, pseudo_game, pseudo_locale
from tests.scorer.web.checks import FULL_HOUSE, play, three_melds
from tests.serving import Served

NAMES = ANN, BEN, *_ = tuple(map(pseudo, ("Ann", "Ben", "Cy", "Dot", "Eve", "Flo")))
SPOKEN = "//@aria-label | //@placeholder | //@alt | //@data-label | //@data-progress | //@data-too-large"
ASKED = {"Accept-Language": PSEUDO}


class Reader:
    """Follows each link, and presses each button that only asks, one of a kind."""

    def __init__(self, server):
        self.server, self.said, self.pages = server, [], set()

    def read(self, address, body=None):
        page = html.fromstring(self.server.ask(address, body, ASKED).text)
        self.pages.add(address.partition("?")[0])
        [frame] = page.xpath("//*[@id='page']")
        self.said += page.xpath(f"//text()[not(parent::button[@lang])] | {SPOKEN}")
        self.said += json.loads(frame.get("data-words")).values()
        self.said += [frame.get("data-notice"), *(text for _, text in json.loads(frame.get("data-news")))]
        return page

    def wander(self):
        waiting, seen = [""], {"./"}
        while waiting:
            for address in self.read(waiting.pop()).xpath("//a[not(@download or @target or @data-leaves)]/@href"):
                kind = address.partition("?")[0], "deleted" in address
                if kind not in seen and not address.startswith("#"):
                    seen.add(kind)
                    waiting.append(address)


def test_no_english_reaches_the_page(tmp_path, borrowers, harvest):
    melds, recipes = (load_game(str(pseudo_game(game.id, tmp_path / game.id))) for game in (borrowers, harvest))
    ledger, first = Ledger(), {"match": 1, "round": 2}
    with Served(melds.folder, recipes.folder, command=command_with(pseudo_locale(tmp_path / "locale"))) as server:
        reader = Reader(server)
        reader.wander()
        play(ledger, *three_melds(ANN), game=melds, start=Start(NAMES, to_win=3, first_to=2))
        reader.wander()
        play(ledger, Next(), Claim(BEN, "Monty Haul"), Leave(NAMES[-1]), Claim(ANN, "Great Adventure"))
        ledger.undo()
        reader.wander()
        named = {"place": 0, "by": ANN, "goal": "Full House", "round": 1, "player": BEN, "winner": BEN}
        for action in ("reassign", "strike", "amend", "leave", "delete"):
            reader.read(link("confirm", do=action, match=1, **named))
        for action in ("next", "finish", "rename-everywhere"):
            reader.read(link("confirm", do=action, abandon="yes", old=ANN, name=BEN, **first))
        for cards in (FULL_HOUSE[1:], FULL_HOUSE, FULL_HOUSE + ["Food"] * 4, ["Friend"] * 11):
            reader.read(link("claim", player=ANN, card=cards, **first))
        for more in ({"offered": "Monty Haul"}, {"card": "Food", "doubtful": "Food"}, {"switch": "player"}):
            reader.read(link("claim", player=ANN, **more, **first))
        for address in (
            "nowhere",
            "undo?step=1",
            "redo?step=1",
            "claim",
            "?joined=1",
            "start?after=0",
            "match?match=9",
        ):
            reader.read(address)
        reader.read("start?" + urlencode({"after": 1, "player": ANN, "name": ANN}))
        for page, body in (
            ("import", b"{"),
            (link("photo", player=ANN, **first), b"no picture"),
            ("start", b"version=1"),
        ):
            reader.read(page, body)
        play(ledger, Delete())

        play(ledger, Deal({ANN: "Cave Chowder"}, {ANN: "Trolls"}), game=recipes, start=Start((ANN, BEN)))
        reader.wander()
        reader.read(link("claim", match=2, round=1, player=ANN, card=["Wild Ingredient", "Defend"]))
        reader.read(link("claim", match=2, round=1, player=BEN))
        reader.read("match?match=1")
        for steps in ([Claim(BEN, ""), Finish()], [Finish("free")]):
            play(ledger, *steps)
            reader.wander()
        reader.read(link("confirm", do="resume", match=2))

    # The built-in games are on offer too, and have no words in this language.
    theirs = {words for game in (borrowers, harvest) for words in (game.title, game.blurb)}
    assert {text.strip() for text in reader.said if english_in(text.replace("{taps}", ""))} == {"Meldwright", *theirs}
    assert reader.pages >= set(PAGES)

"""Short ways to set up a game, a match or a page's session."""

import json

from ersgame.bridge import Bridge
from ersgame.deal import deal, read_deal
from ersgame.game import Game
from ersgame.match import Match
from ersgame.options import OPTIONS
from ersgame.settings import Settings, reconciled
from ersgame.storage.store import Store

LIMITS = ["30", "60", "120", "300"]  # short games try more rules in the same time


def rules(**values):
    return Settings({name.replace("_", "-"): str(value) for name, value in values.items()})


def changed(settings, **values):
    return rules(**{name.replace("-", "_"): v for name, v in settings.values.items()} | values)


def dealt(text, seed=1, **values):
    settings = rules(opponents=len(read_deal(text)) - 1, **values)
    return Game(settings, deal(settings, seed, text))


def after(cards, text, **values):
    """A game from deal text, once this many cards have been laid."""
    return lay(dealt(text, **values), cards)


def lay(game, cards=1):
    for _ in range(cards):
        assert game.can_play(game.turn)
        game.play(game.turn)
    return game


def ranks(cards):
    return "".join(card[0] for card in cards)


def hands(game):
    return "/".join(map(ranks, game.hands))


def events(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def random_rules(random):
    values = {name: random.choice(list(option.choices)) for name, option in OPTIONS.items()}
    if random.random() < 0.5:  # sparse patterns make for longer piles
        values |= {n: "off" for n in values if values[n] == "on" and random.random() < 0.6}
    return reconciled(values | {"limit": random.choice(LIMITS)})[0]


class Timed:
    """A match on a screen that shows each card the moment it is laid."""

    def __init__(self, text, seed=1, **values):
        self.game = dealt(text, seed, **values)
        self.match = Match.start(self.game, seed)
        self.now = 0

    def wait(self, ms):
        self.now += ms
        while (due := self.match.due) is not None and due < self.now:
            self.match.advance(due + 1)
            self.match.show(due)
        return self

    def until(self, condition):
        """Stops at the very moment of the move that meets the condition."""
        while not condition():
            self.now = self.match.due
            self.match.advance(self.now + 1)
            self.match.show(self.now)
        return self

    def until_cards(self, laid):
        """The player lays a card whenever they can."""
        while self.game.cards_laid < laid:
            if self.game.can_play(0):
                self.play()
            else:
                self.until(lambda: self.game.cards_laid >= laid or self.game.can_play(0))
        return self

    def play(self):
        self.match.play(self.now)
        self.match.show(self.now)
        return self

    def slap(self):
        self.match.slap(self.now)
        self.match.show(self.now)
        return self


class Page:
    """The shell's part, over the bridge: a clock, storage and a screen."""

    def __init__(self, address="", stored=None, today="2027-03-01", busy=(), framed=False):
        self.bridge = Bridge()
        self.stored = {} if stored is None else stored
        self.today = today
        self.at = 5000
        self.notices = []
        params = [pair.split("=", 1) for pair in address.split("&") if pair]
        self.ask("open", params=params, busy=list(busy), framed=framed, prefer=None)

    def ask(self, command, **args):
        request = {"command": command, "args": args, "at": self.at, "today": self.today}
        self.reply = json.loads(self.bridge.call(json.dumps({**request, "stored": self.stored})))
        reply = self.reply
        for key, text in reply["writes"]:
            self.stored.pop(key, None)
            if text is not None:
                self.stored[key] = text
        self.view = reply["view"]
        self.setup = reply["setup"] or self.setup
        self.notices += reply["notices"]
        self.refusal = reply["refusal"]
        if reply["tidy"]:
            self.ask("tidy")
        if reply["stamp"]:
            self.ask("shown")
        return reply["answer"]

    @property
    def game(self):
        return self.bridge.session.sitting.game

    @property
    def values(self):
        return {option["name"]: option["value"] for option in self.setup["options"]}

    @property
    def address(self):
        return "&".join(map("=".join, self.setup["address"]))

    @property
    def saves(self):
        return Store(self.stored).keys("game:")

    def tick(self):
        self.at = self.reply["wake"]
        self.ask("tick")

    def wait(self, ms):
        end = self.at + ms
        while self.reply["wake"] is not None and self.reply["wake"] <= end:
            self.tick()
        self.at = end

    def play_to_end(self, reactions=None):
        """Plays every turn, and slaps each pattern after its reaction, if it is given one."""
        while self.view["phase"] != "over":
            patterns = self.game.patterns
            if self.view["phase"] == "playing" and reactions and patterns and self.view["canSlap"]:
                self.wait(reactions(patterns[0].name))
                self.ask("slap")
            elif self.view["phase"] == "playing" and self.view["canPlay"]:
                self.at += 300
                self.ask("play")
            else:
                self.tick()
        return self.ask("finish")


def finish_a_game(stored, address="deal=J2/3", **options):
    page = Page(address, stored, **options)
    page.play_to_end()
    return page

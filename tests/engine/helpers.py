"""Short ways to set up a game or a match."""

from ersgame.game import Game
from ersgame.match.match import Match
from ersgame.match.seats import seating
from ersgame.options import OPTIONS
from ersgame.settings import Settings, reconciled

LIMITS = ["30", "60", "120", "300"]  # short games try more rules in the same time


def rules(**values):
    return Settings(values)


def changed(settings, **values):
    return Settings(settings.values | values)


def dealt(text, seed=1, **values):
    return Game.new(seed, text, **values)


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
    if random.random() < 0.5:
        values["people"] = "1"
    values["skill"] = ",".join(random.choices(OPTIONS["skill"].choices, k=random.randint(1, 5)))
    values["handicap"] = ",".join(random.choices(["0", "0", "150", "1000"], k=4))
    return reconciled(values | {"limit": random.choice(LIMITS)})[0]


class Timed:
    """A match on a screen that shows each card the moment it is laid."""

    def __init__(self, text, seed=1, **values):
        self.game = dealt(text, seed, **values)
        self.match = Match(self.game, seating(self.game.rules), seed)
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
        """People lay a card whenever they can."""
        while self.game.cards_laid < laid:
            if self.is_a_persons_turn():
                self.play(self.game.turn)
            else:
                self.until(lambda: self.game.cards_laid >= laid or self.is_a_persons_turn())
        return self

    def is_a_persons_turn(self):
        return any(map(self.game.can_play, self.match.people))

    def play(self, seat=0):
        self.match.play(seat, self.now)
        self.match.show(self.now)
        return self

    def slap(self, seat=0):
        self.match.slap(seat, self.now)
        self.match.show(self.now)
        return self

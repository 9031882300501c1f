"""Games under random rules, with wrong slaps, rule changes, pauses and reloads thrown in."""

from random import Random

from ersgame.deal import deal
from ersgame.game import Game
from ersgame.match import Match
from ersgame.options import OPTIONS
from ersgame.page.sitting import Sitting
from ersgame.settings import reconciled
from ersgame.storage.saves import Save
from ersgame.storage.store import seal, unseal

from .helpers import LIMITS, random_rules

LIVE_OPTIONS = [option for option in OPTIONS.values() if not option.deals_again]


def all_cards(game):
    return sorted(card for cards in (*game.hands, game.pile, game.burned) for card in cards)


def random_change(rules, random):
    option = random.choice(LIVE_OPTIONS)
    choices = LIMITS if option.name == "limit" else list(option.choices)
    return reconciled(rules.values | {option.name: random.choice(choices)})[0]


def play_any_seat_at_random(seed):
    """The rules alone, where every seat can slap wrongly or run out of time."""
    random = Random(seed)
    rules = random_rules(random)
    game = Game(rules, deal(rules, seed))
    cards = all_cards(game)
    wildness = random.choice([0.02, 0.2, 0.6])
    for _ in range(100_000):
        assert all_cards(game) == cards
        if game.outcome:
            return
        assert game.collection or game.hands[game.turn], "no seat can act"
        roll = random.random()
        if roll < 0.02:
            game.change_rules(random_change(game.rules, random))
        elif roll < 0.04:
            game.time_out(game.turn)
        elif roll < (0.7 if game.patterns else wildness):
            game.slap(random.choice(game.seats))
        elif game.collection:
            game.collect()
        else:
            game.play(game.turn)
    raise AssertionError("the game did not end")


def play_with_reloads(seed, reload_share=0.05):
    """Two copies get the same timed inputs. One also gets stray ticks, and is saved and restored."""
    random = Random(seed)
    steady = Sitting(Save.dealt(random_rules(random), seed))
    other = Sitting(unseal(Save, seal(steady.save)))
    cards = all_cards(steady.game)
    now = 0
    for _ in range(100_000):
        match = steady.match
        if steady.over:
            return
        waiting_for_player = match.awaiting_call or steady.game.can_play(0)
        assert match.due is not None or match.shown_at is None or waiting_for_player, "stalled"

        before, now = now, now + random.choice([3, 20, 150, 400, 900, 2500])
        for tick in sorted(random.randint(before, now) for _ in range(random.randrange(3))):
            other.match.advance(tick)
        act = _random_input(match, random)
        for sitting in (steady, other):
            sitting.match.advance(now)
            act(sitting.match, now)
            sitting.save.clock = now
        assert steady.game.events == other.game.events
        steady.take_cues()
        other.take_cues()
        assert steady.save == other.save
        assert all_cards(steady.game) == cards
        if random.random() < reload_share:
            other = Sitting(unseal(Save, seal(other.save)))
            assert other.view(now)["prompt"] == steady.view(now)["prompt"]
    raise AssertionError("the game did not end")


def _random_input(match, random):
    roll = random.random()
    if match.shown_at is None and roll < 0.9:
        return Match.show
    roll = random.random()
    if roll < 0.02:
        rules = random_change(match.game.rules, random)
        return lambda match, at: match.change_rules(rules, at)
    if roll < 0.03:
        untimed = random.random() < 0.3
        return lambda match, at: match.set_untimed(untimed, at)
    if roll < (0.5 if match.game.patterns else 0.1):
        delivered_late_by = random.choice([0, 0, 10, 300])
        return lambda match, at: match.slap(max(0, at - delivered_late_by))
    return Match.decline if match.awaiting_call and roll < 0.6 else Match.play

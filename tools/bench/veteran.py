"""The storage of someone who has played a great deal."""

from datetime import date, timedelta
from random import Random

from ersgame.match import PLAYER
from ersgame.page.sitting import Sitting
from ersgame.patterns import BY_NAME
from ersgame.progress.daily import DailyResult
from ersgame.progress.history import CUSTOM_SKILL, History, PastDrill, PastGame
from ersgame.settings import Settings
from ersgame.skills import SKILLS
from ersgame.storage.saves import Save
from ersgame.storage.store import Store, seal
from ersgame.storage.totals import Ledger, Totals


def veteran_storage(games: int) -> dict[str, str]:
    """Every pattern in every game, a daily deal and a drill with each, and every other one won."""
    random = Random(games)
    totals, history = Totals(), History()
    skills = [*SKILLS, CUSTOM_SKILL]
    for number in range(games):
        name, skill, won = f"{number:012x}", skills[number % len(skills)], number % 2
        usual = random.randint(480, 560) + min(games - number, 60) * 4
        reactions = {p: [usual + random.randint(-150, 250) for _ in range(5)] for p in BY_NAME}
        best = {pattern: min(times) for pattern, times in reactions.items()}
        slaps = {"won": 40, "lost": 30, "missed": 9, "wrong": 3}
        totals.count(name, Ledger({skill: 1}, {skill: won}, slaps, best))
        history.games.append(PastGame(name, number, reactions))
        history.drills.append(PastDrill(name, number, 1500))
        day = date(2027, 1, 1) - timedelta(games - number)
        history.dailies.append(DailyResult(day.isoformat(), bool(won), 40, 79, usual))
    history.best_drill = 1500
    stored: dict[str, str] = {}
    totals.write(Store(stored))
    history.write(Store(stored))
    return stored


def late_party_game() -> dict[str, str]:
    """Six seats, three decks and every pattern, 2,500 cards in."""
    rules = Settings({"preset": "party", "opponents": "5", "decks": "3", "limit": "100000"})
    sitting = Sitting(Save.dealt(rules, seed=1))
    match, game = sitting.match, sitting.game
    while game.cards_laid < 2500 or game.pile:
        if game.patterns and game.cards_laid % 5 == 0:
            match.slap(match.now + 400)
        elif game.can_play(PLAYER) and not match.slaps:
            match.play(match.now + 400)
        else:
            match.advance((match.due or 0) + 1)
        match.show(match.now)
        sitting.take_cues()
    sitting.save.clock = match.now
    return {sitting.save.key: seal(sitting.save)}

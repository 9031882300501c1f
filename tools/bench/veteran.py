"""The storage of someone who has played a great deal."""

from datetime import date, timedelta
from random import Random

from ersgame.patterns import BY_NAME
from ersgame.progress.daily import DailyResult
from ersgame.progress.history import CUSTOM_SKILL, History, PastDrill, PastGame
from ersgame.skills import SKILLS
from ersgame.storage.store import Store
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

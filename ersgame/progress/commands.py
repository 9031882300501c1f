"""The page's commands for everything beyond the table."""

from collections.abc import Callable
from typing import Any

from ..page.address import Pairs, share_link
from ..page.json_types import Json
from ..page.menu import pattern_card
from ..page.narration import count_of
from ..page.session import Session, wall_time
from ..patterns import BY_NAME
from ..rng import random_seed
from ..settings import Settings
from ..storage import saves
from ..storage.totals import Totals
from .backup import check_size, export_backup, merge_backup, read_backup
from .daily import current_streak, daily_deal
from .drill import Drill
from .history import History, PastDrill, all_reactions, count_game
from .review import review
from .stats import NAMED_SKILLS, matching_mean, recent_reactions, report, weakest_patterns


def finish(session: Session) -> Json:
    """Count the game that has just ended, and review it."""
    save = session.sitting.save
    count_game(session.store, save)
    session.refresh()
    has_other_game = bool(save.daily and session.store.keys(saves.PREFIX))
    return {**review(save, History.read(session.store)), "hasOtherGame": has_other_game}


def stats(session: Session) -> Json:
    return report(Totals.read(session.store), History.read(session.store))


def reset_stats(session: Session) -> None:
    # The games already counted stay on the list, or the one on the table would count again.
    Totals(counted=Totals.read(session.store).counted).write(session.store)
    History().write(session.store)
    session.refresh()


def custom_skill(session: Session) -> Json:
    reactions = recent_reactions(History.read(session.store))
    if not session.sitting.over:
        reactions += all_reactions(session.sitting.save.record.reactions)
    mean = session.sitting.game.rules.skill.mean_ms
    return {"mean": mean, "match": matching_mean(reactions), "skills": NAMED_SKILLS}


def practice(session: Session) -> Json:
    history = History.read(session.store)
    date, _, values = daily_deal(session.today)
    played = history.daily_on(date)
    return {
        "daily": {
            "date": date,
            "patterns": [pattern_card(pattern) for pattern in Settings(values).patterns],
            "limit": int(values["limit"]),
            "streak": current_streak(history.dailies, date),
            "result": played and played.to_share(),
        },
        "patterns": [pattern_card(pattern) for pattern in BY_NAME.values()],
        "inPlay": [pattern.name for pattern in session.sitting.game.rules.patterns],
        "weakest": weakest_patterns(history),
        "bestDrill": history.best_drill,
    }


def start_drill(session: Session, patterns: list[str]) -> None:
    drill = Drill(patterns, random_seed())
    session.stop_clock()
    session.switch_to(drill)


def finish_drill(session: Session) -> Json:
    drill = session.activity
    assert isinstance(drill, Drill)
    history = History.read(session.store)
    earlier = {"best": history.best_drill, "recent": [past.score for past in history.drills[-5:]]}
    history.merge(
        History(drills=[PastDrill(drill.id, wall_time(), drill.score)], best_drill=drill.score)
    )
    history.write(session.store)
    return {**drill.result(), **earlier, "patterns": [p.name for p in drill.rules.patterns]}


def leave_drill(session: Session) -> None:
    session.switch_to(session.sitting)


def export(session: Session) -> str:
    return export_backup(session.store)


def check_import(_: Session, size: int) -> None:
    """Asked before the file is read into memory."""
    check_size(size)


def import_(session: Session, text: str) -> Json:
    backup = read_backup(text)
    new_games = merge_backup(session.store, backup)
    session.save_profile(backup.settings)
    reopen: Pairs | None = None
    if not session.sitting.begun:  # an untouched deal gives way to the imported game and rules
        reopen = []
    elif session.sitting.save.key in dict(session.store.writes):  # the backup is further on
        reopen = share_link(session.sitting.save)
    return {
        "message": f"Imported your settings and {count_of(new_games, 'new finished game')}.",
        "reopen": reopen,
    }


COMMANDS: dict[str, Callable[..., Any]] = {
    command.__name__.rstrip("_"): command
    for command in (
        *(finish, stats, reset_stats, custom_skill),
        *(practice, start_drill, finish_drill, leave_drill),
        *(export, check_import, import_),
    )
}

"""One page's visit: which game is open, the player's settings, and what must be stored."""

import time

from ..errors import InputError
from ..match import PLAYER
from ..options import DEFAULTS, Values, needs_new_deal, parse_option
from ..rng import random_seed
from ..settings import Settings, reconciled
from ..storage.profile import PREFERENCES, Profile
from ..storage.saves import Save, keep_latest, read_saves
from ..storage.store import Store
from ..storage.totals import Totals
from .address import Link, Pairs, address_of, read_address, share_link
from .json_types import Json
from .menu import profile_menu, rules_menu
from .sitting import Activity, Sitting


def wall_time() -> int:
    return round(time.time() * 1000)


class Session:
    """The public methods are the page's commands. `open` comes first."""

    sitting: Sitting
    activity: Activity

    def __init__(self) -> None:
        # These describe the command being handled.
        self.at = 0.0
        self.today = ""
        self.store = Store({})
        self.notices: list[str] = []
        self.setup_changed = False

        self.held = False
        #: The options that the address set. They outlast a deal, as they stay in the address.
        self._overrides: Values = {}
        self._from_daily = False
        self._other_parameters: Pairs = []

    # Opening and dealing

    def open(self, params: Pairs, busy: list[str], framed: bool, prefer: str | None) -> None:
        """Resume the game that an address leads to, or deal it.

        `busy` are the games open elsewhere, and `prefer` is the one this tab had before a reload.
        """
        link = read_address(params, Profile.read(self.store).values)
        self.notices += link.problems
        self._other_parameters = link.others
        self._from_daily = bool(link.daily)
        self._overrides = {} if link.daily else link.named
        if link.daily != self.today:
            link.daily = ""
        problems_before = len(self.store.problems)
        saves = read_saves(self.store)
        for each in saves:
            self._count_if_over(each)
        saves = [save for save in saves if not save.match.game.outcome]
        if link.seed is None and len(self.store.problems) > problems_before:
            saves = []  # the unreadable one may have been the latest
        if link.seed is None or framed:  # only a tab with the seed takes a game over from another
            saves = [save for save in saves if save.id not in busy]
        if save := _choose(saves, link, prefer):
            save.times_opened += 1
            save.match.interrupt()
        else:
            seed = random_seed() if link.seed is None else link.seed
            save = Save.dealt(link.rules, seed, link.deal_text, link.daily)
            if self._from_daily and not link.daily:
                self.notices.append("This is another day’s deal, so it adds nothing to a streak.")
        self._sit(save)

    def deal(self) -> None:
        if self.activity is self.sitting:
            self._deal(self._usual_rules())
        else:  # a stray N in a drill must not cost the game that is waiting behind it
            self.switch_to(self.sitting)

    def _usual_rules(self) -> Settings:
        return reconciled(Profile.read(self.store).values | self._overrides)[0]

    def _deal(self, rules: Settings) -> None:
        self._count_if_over(self.sitting.save)
        self.store.remove(self.sitting.save.key)
        self._from_daily = False
        self._sit(Save.dealt(rules, random_seed()))

    def _sit(self, save: Save) -> None:
        save.match.set_untimed(Profile.read(self.store).prefers("untimed"), save.clock)
        self.sitting = Sitting(save)
        self.sitting.changed = True
        self.switch_to(self.sitting)

    def switch_to(self, activity: Activity) -> None:
        self.activity = activity
        self.setup_changed = True
        if not self.held:
            self.resume()

    def _count_if_over(self, save: Save) -> None:
        if save.match.game.outcome:
            from ..progress.history import count_game  # noqa: PLC0415

            count_game(self.store, save)

    # Play

    @property
    def now(self) -> int:
        return self.activity.clock.read(self.at)

    @property
    def _live(self) -> bool:
        return self.activity.clock.was_running(self.at) and not self.activity.over

    def play(self) -> None:
        if self._live:
            self.activity.timeline.play(self.now)

    def slap(self) -> None:
        if self._live:
            self.activity.timeline.slap(self.now)

    def decline(self) -> None:
        if self._live:
            self.activity.timeline.decline(self.now)
            self.sitting.changed = True

    def tick(self) -> None:
        clock = self.activity.clock
        if clock.phase == "lead-in" and self.at >= clock.lead_in_ends:
            clock.reveal()
        elif self._live:
            self.activity.timeline.advance(self.now)

    def shown(self) -> None:
        """The latest view is on screen."""
        clock = self.activity.clock
        if clock.phase == "playing":
            if not clock.running:
                clock.start(self.at)
            self.activity.timeline.show(self.now)

    def skip(self) -> None:
        if self.activity is self.sitting and self.sitting.game.is_out(PLAYER):
            self.sitting.skip_to_result()

    def pause(self) -> None:
        self.held = True
        self.stop_clock()

    def stop_clock(self) -> None:
        self.tick()
        timeline = self.activity.timeline
        timeline.interrupt()
        self.activity.clock.stop(max(self.now, timeline.now))
        self.sitting.changed |= not self.sitting.over

    def resume(self) -> None:
        self.held = False
        clock = self.activity.clock
        if clock.phase == "paused":
            (clock.lead_in if self.activity.needs_lead_in else clock.start)(self.at)

    # Settings

    def change(self, name: str, value: str) -> None:
        """Set an option or a preset, for this game and the next."""
        changes = parse_option(name, value)
        current = self.sitting.game.rules.values
        if changes.items() <= current.items():
            self._remember(changes)
            return
        deals = needs_new_deal(current, current | changes)
        base = self._usual_rules().values if deals and self._from_daily else current
        rules, dropped = reconciled(base | changes)
        if refused := dropped.keys() & changes.keys():
            raise InputError(dropped[refused.pop()])
        self.notices += [f"{why} It is now off." for why in dropped.values()]
        self._remember(changes | {name: DEFAULTS[name] for name in dropped})
        if deals:
            self._deal(rules)
        else:
            self._change_rules(rules)

    def _change_rules(self, rules: Settings) -> None:
        sitting = self.sitting
        if sitting.save.daily and not sitting.over:
            self.notices.append("With other settings, this no longer counts as the daily deal.")
            sitting.save.daily = ""
        sitting.match.change_rules(rules, sitting.clock.read(self.at))
        sitting.changed |= not sitting.over

    def _remember(self, changes: Values) -> None:
        profile = Profile.read(self.store)
        profile.values |= changes
        self._overrides = {name: v for name, v in self._overrides.items() if name not in changes}
        self.save_profile(profile)

    def prefer(self, name: str, value: str) -> None:
        profile = Profile.read(self.store)
        profile.preferences[name] = PREFERENCES[name].parse(value)
        self.save_profile(profile)

    def bind(self, action: str, key: str) -> None:
        profile = Profile.read(self.store)
        profile.bind(action, key)
        self.save_profile(profile)

    def reset_keys(self) -> None:
        profile = Profile.read(self.store)
        profile.keys.clear()
        self.save_profile(profile)

    def save_profile(self, profile: Profile) -> None:
        profile.write(self.store)
        self.sitting.match.set_untimed(profile.prefers("untimed"), self.sitting.clock.read(self.at))
        self.setup_changed = True

    def refresh(self) -> None:
        """Another tab has changed the stats."""
        self.setup_changed = True

    def tidy(self) -> None:
        """A new game has been saved, and may have crowded out the oldest."""
        keep_latest(self.store)

    def share(self) -> Pairs:
        return share_link(self.sitting.save)

    # The reply

    def write_save(self) -> bool:
        """Returns whether this was the game's first save."""
        sitting, save = self.sitting, self.sitting.save
        is_first = False
        if sitting.changed and sitting.begun:
            save.clock = max(sitting.clock.read(self.at), sitting.match.now)
            save.saved_at = wall_time()
            self.store.write(save.key, save)
            is_first, sitting.saved = not sitting.saved, True
        sitting.changed = False
        return is_first

    def setup(self) -> Json:
        """All that changes only with a deal or a setting."""
        save, profile = self.sitting.save, Profile.read(self.store)
        totals = Totals.read(self.store).overall()
        return {
            "game": save.id,
            "seed": str(save.match.seed),
            "daily": save.daily,
            "address": address_of(save, profile.values) + self._other_parameters,
            "wins": sum(totals.wins.values()),
            "games": totals.game_count,
            "legend": self.activity.legend(),
            **rules_menu(self.sitting.game.rules),
            **profile_menu(profile),
        }


def _choose(saves: list[Save], link: Link, prefer: str | None) -> Save | None:
    own = (save for save in saves if save.id == prefer and save.match.seed == link.seed)
    return next(own, None) or next(filter(link.leads_to, saves), None)

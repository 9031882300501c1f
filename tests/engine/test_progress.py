"""Stats, reviews, drills, the daily deal and backups."""

import json

import pytest

from ersgame.patterns import BY_NAME, find_patterns, is_near_miss
from ersgame.progress.daily import daily_deal
from ersgame.progress.drill_cards import Dealer
from ersgame.progress.review import suggest_skill
from tools.bench.veteran import veteran_storage

from .helpers import Page, finish_a_game, rules

DOUBLE = "seed=1&deal=7234/7568&limit=3"


def after_one_double(reaction, stored=None, before=lambda page: None):
    page = Page(DOUBLE, stored)
    page.ask("play")
    page.tick()
    before(page)
    page.wait(reaction)
    page.ask("slap")
    page.review = page.play_to_end()
    return page


class TestStats:
    def test_a_scripted_player_gets_exactly_their_figures(self):
        script = {"doubles": [300, 340, 320], "sandwich": [410, 450, 430, 470]}
        used = {name: [] for name in script}

        def react(name):
            used[name].append(script[name][len(used[name]) % len(script[name])])
            return used[name][-1]

        page = Page("seed=123&skill=easy")
        page.play_to_end(react)
        stats = page.ask("stats")
        assert {p["name"]: p["best"] for p in stats["patterns"]} == {
            "doubles": 300,
            "sandwich": 410,
        }
        for pattern in stats["patterns"]:
            times = sorted(used[pattern["name"]])
            assert pattern["median"] == (times[len(times) // 2] + times[(len(times) - 1) // 2]) / 2
        assert stats["slaps"] == {
            "won": sum(map(len, used.values())),
            "lost": 0,
            "missed": 0,
            "wrong": 0,
        }
        assert stats["results"][0] == {"skill": "Easy", "wins": 1, "games": 1}

    def test_a_reaction_that_was_too_late_counts(self):
        stats = after_one_double(1500).ask("stats")
        assert (stats["slaps"]["lost"], stats["recentMedian"]) == (1, 1500)

    def test_a_guess_wins_the_pile_but_is_no_reaction(self):
        stats = after_one_double(119).ask("stats")
        assert (stats["slaps"]["won"], stats["patterns"]) == (1, [])

    def test_nor_is_a_slap_at_a_pile_seen_across_a_pause(self):
        def pause(page):
            page.ask("pause")
            page.ask("resume")
            page.tick()

        stats = after_one_double(300, before=pause).ask("stats")
        assert (stats["slaps"]["won"], stats["patterns"]) == (1, [])

    def test_or_across_a_reload(self):
        page = Page(DOUBLE)
        page.ask("play")
        page.tick()
        page = Page(DOUBLE, page.stored)
        page.play_to_end(lambda _: 300)
        assert (page.ask("stats")["slaps"]["won"], page.ask("stats")["patterns"]) == (1, [])

    def test_missed_and_wrong_slaps_are_counted(self):
        page = Page("seed=1&deal=72345/7568&limit=3")
        page.ask("play")
        page.ask("slap")
        page.play_to_end()
        assert page.ask("stats")["slaps"] == {"won": 0, "lost": 0, "missed": 1, "wrong": 1}

    def test_10000_games_stay_under_200_kb_with_exact_totals(self):
        stored = veteran_storage(10_000)
        assert sum(map(len, stored.values())) < 100_000  # a browser stores two bytes for each
        stats = Page(stored=stored).ask("stats")
        assert (stats["games"], sum(row["wins"] for row in stats["results"])) == (10_000, 5000)

    def test_reset_clears_everything(self):
        page = after_one_double(300)
        page.ask("reset_stats")
        page.ask("deal")
        assert (page.setup["games"], page.ask("stats")["trend"]) == (0, [])

    def test_match_me_offers_the_recent_median_and_changes_nothing(self):
        stored = {}
        pages = [after_one_double(reaction, stored) for reaction in (400, 550, 600)]
        assert (pages[-1].ask("custom_skill")["match"], pages[-1].values["skill"]) == (
            550,
            "medium",
        )


class TestReview:
    def test_it_has_each_moment_card_by_card(self):
        review = after_one_double(412).review
        fastest, biggest, closest = review["moments"]
        assert (fastest["figure"], biggest["figure"]) == ("412 ms", "2 cards")
        assert [frame["fan"] for frame in fastest["frames"]] == [["7s"], ["7s", "7h"], ["7s", "7h"]]
        assert closest["frames"][-1]["text"].startswith("Double! You 412 ms, Computer 1 ")
        assert review["chart"] == [[0, 2, 3], [4, 5, 4], [4, 3, 3]]

    def test_a_race_the_player_lost_can_be_the_closest(self):
        text = after_one_double(1200).review["moments"][-1]["frames"][-1]["text"]
        assert text.endswith("You 1200 ms.")

    def test_the_chart_stays_small_however_long_the_game(self):
        endless = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"
        laid, *_ = Page(f"deal={endless}&preset=no-slap&limit=1500").play_to_end()["chart"]
        assert (laid[0], laid[-1]) == (0, 1500)
        assert 30 < len(laid) <= 66

    @pytest.mark.parametrize(
        ("median", "skill", "suggested"),
        [
            (510, "medium", "hard"),
            (600, "medium", "600"),
            (780, "medium", None),
            (1150, "hard", "easy"),
        ],
    )
    def test_it_suggests_a_skill_only_when_reactions_call_for_it(self, median, skill, suggested):
        suggestion = suggest_skill([median] * 5, rules(skill=skill))
        assert (suggestion and suggestion["value"]) == suggested


class TestDrill:
    @pytest.mark.parametrize("name", BY_NAME)
    def test_each_pile_ends_in_its_first_pattern(self, name):
        patterns = [BY_NAME[name]]
        dealer = Dealer(patterns, seed=4)
        piles = [dealer.pile() for _ in range(40)]
        for pile in piles:
            assert find_patterns(pile, patterns)
            assert not any(find_patterns(pile[:size], patterns) for size in range(len(pile)))
        assert len({tuple(pile[-2:]) for pile in piles}) > 8

    def test_near_misses_are_mixed_in(self):
        dealer = Dealer([BY_NAME["doubles"]], seed=4)
        piles = [dealer.pile() for _ in range(100)]
        assert sum(any(is_near_miss(pile[:n]) for n in range(len(pile))) for pile in piles) > 60

    def run(self, page, reaction):
        page.ask("start_drill", patterns=["doubles"])
        drill = page.bridge.session.activity
        while page.view["phase"] != "over":
            page.tick()
            if reaction and find_patterns(drill.pile, drill.rules.patterns):
                page.wait(reaction)
                page.ask("slap")
        return page.ask("finish_drill")

    def test_it_lasts_a_minute_and_scores_speed(self):
        page = Page()
        start = page.at
        result = self.run(page, 400)
        assert page.at - start == pytest.approx(61_000, abs=401)
        assert (result["median"], result["accuracy"]) == (400, 100)
        assert result["score"] == 160 * result["hits"]
        assert self.run(page, None) | {"missed": 0} == result | {
            "score": 0,
            "hits": 0,
            "accuracy": 0,
            "median": None,
            "best": result["score"],
            "recent": [result["score"]],
        }

    def test_wrong_slaps_cost_accuracy(self):
        page = Page()
        page.ask("start_drill", patterns=["doubles"])
        page.tick()
        page.tick()
        page.ask("slap")
        page.ask("slap")
        assert page.bridge.session.activity.result()["wrong"] == 1

    def test_it_leaves_the_game_in_progress_untouched(self):
        page = Page("seed=1&deal=7234/7568")
        page.ask("play")
        page.tick()
        left, seats = page.reply["wake"] - page.at, page.view["seats"]
        self.run(page, 400)
        page.ask("leave_drill")
        page.tick()
        assert (page.reply["wake"] - page.at, page.view["seats"]) == (left, seats)

    def test_new_game_only_ends_the_drill(self):
        page = Page()
        page.ask("play")
        page.ask("start_drill", patterns=["doubles"])
        page.ask("deal")
        assert (page.view["mode"], page.game.cards_laid) == ("game", 1)

    def test_the_weakest_pattern_is_the_slowest(self):
        page = Page("seed=123&skill=easy")
        page.play_to_end({"doubles": 300, "sandwich": 500}.get)
        assert page.ask("practice")["weakest"] == ["sandwich"]


class TestDaily:
    def play(self, stored, today):
        page = Page(f"daily={today}", stored, today=today)
        page.review = page.play_to_end(lambda _: 300)
        return page

    def test_a_date_keeps_its_seed_and_rules(self):
        _, seed, values = daily_deal("2027-03-02")
        assert (seed, values["marriage"], values["limit"]) == (20270302, "on", "300")

    def test_it_is_the_same_whatever_the_players_settings(self):
        page = Page()
        page.ask("change", name="preset", value="party")
        mine, theirs = Page("daily=2027-03-01&decks=2", page.stored), Page("daily=2027-03-01")
        assert mine.game == theirs.game
        mine.ask("deal")
        assert mine.values["slapback"] == "on"

    def test_the_streak_counts_days_in_a_row_once_each(self):
        stored = {}
        days = ["2027-02-27", "2027-02-28", "2027-02-28", "2027-03-01", "2027-03-03"]
        assert [self.play(stored, day).review["daily"]["streak"] for day in days] == [1, 2, 2, 3, 1]
        streaks = [
            Page(stored=stored, today=f"2027-03-0{day}").ask("practice")["daily"]["streak"]
            for day in (4, 5)
        ]
        assert streaks == [1, 0]

    def test_the_result_is_short_enough_to_share(self):
        text = self.play({}, "2027-03-01").review["daily"]["text"]
        assert all(words in text for words in ("2027-03-01", "Won", "300 ms", "1-day streak"))

    def test_another_days_deal_or_other_rules_do_not_count(self):
        old, altered = Page("daily=2027-02-02"), Page("daily=2027-03-01")
        altered.ask("play")
        altered.ask("change", name="skill", value="easy")
        assert Page("daily=2027-03-01", altered.stored.copy()).setup["daily"]
        for page in (old, altered):
            assert (page.setup["daily"], len(page.notices)) == ("", 1)
            page.ask("deal")
            assert page.values["limit"] == "3000"


class TestBackup:
    @pytest.fixture
    def source(self):
        stored = TestDaily().play({}, "2027-03-01").stored
        page = Page("seed=9", stored)
        page.ask("change", name="tens", value="on")
        page.ask("prefer", name="sound", value="off")
        TestDrill().run(page, 400)
        page.ask("leave_drill")
        page.ask("play")
        return page

    def test_it_carries_everything(self, source):
        page = Page()
        page.ask("import", text=source.ask("export"))
        page = Page(stored=page.stored)
        assert (page.game, page.setup) == (source.game, source.setup)
        assert [page.ask(each) for each in ("stats", "practice")] == [
            source.ask(each) for each in ("stats", "practice")
        ]

    def test_importing_twice_counts_nothing_twice(self, source):
        page, text = finish_a_game({}), source.ask("export")
        page.ask("import", text=text)
        once = page.ask("stats")
        page.ask("import", text=text)
        source.ask("import", text=page.ask("export"))
        assert page.ask("stats") == source.ask("stats") == once
        assert once["games"] == 2

    def test_a_game_finished_since_the_backup_does_not_come_back(self, source):
        text = source.ask("export")
        source.play_to_end(lambda _: 300)
        source.ask("import", text=text)
        assert (source.saves, source.setup["games"]) == ([], 2)

    def test_a_later_copy_of_the_open_game_takes_its_place(self, source):
        elsewhere = Page(stored=source.stored.copy())
        elsewhere.wait(3000)
        reopen = source.ask("import", text=elsewhere.ask("export"))["reopen"]
        assert Page("&".join(map("=".join, reopen)), source.stored).game == elsewhere.game

    def test_a_reindented_or_reordered_file_imports_the_same(self, source):
        backup = json.loads(source.ask("export"))
        text = json.dumps(dict(reversed(backup.items())), indent="\t").replace("\n", "\r\n")
        page = Page()
        page.ask("import", text=text)
        assert page.ask("stats") == source.ask("stats")

    @pytest.mark.parametrize(
        ("spoil", "cause"),
        [
            (lambda text: '{"name": "other"}', "not an Egyptian Rat Screw backup"),
            (lambda text: "", "not an Egyptian Rat Screw backup"),
            (lambda text: text[:500], "cut short"),
            (lambda text: text.replace('"version":1', '"version":9'), "newer version"),
            (lambda text: text.replace('"medium":1', '"medium":7'), "edited"),
        ],
    )
    def test_a_wrong_file_is_refused_with_the_cause(self, source, spoil, cause):
        page = finish_a_game({})
        before = page.stored.copy()
        page.ask("import", text=spoil(source.ask("export")))
        assert cause in page.refusal
        assert page.stored == before

    def test_so_is_one_over_5_mb(self):
        page = Page()
        page.ask("check_import", size=5_300_000)
        assert "over 5 MB" in page.refusal

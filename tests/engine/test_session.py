"""Addresses, saves, settings and pauses, through the bridge."""

import json

import pytest

from ersgame.options import DEFAULTS

from .helpers import Page, finish_a_game, hands


def begun(address="", stored=None, **options):
    page = Page(address, stored, **options)
    page.ask("play")
    return page


@pytest.fixture(autouse=True)
def ticking_calendar(monkeypatch):
    seconds = iter(range(10**9, 2 * 10**9))
    monkeypatch.setattr("time.time", lambda: next(seconds))


class TestAddress:
    def test_it_always_shows_the_seed(self):
        page = Page()
        assert page.address == f"seed={page.setup['seed']}"

    def test_names_and_values_ignore_case_and_spaces_and_strangers_are_kept(self):
        page = Page(" SEED = 7 &Tens=ON &utm=x&skill= 620")
        assert (page.address, page.notices) == ("seed=7&skill=620&tens=on&utm=x", [])

    def test_it_leaves_stored_settings_alone_and_falls_back_on_them(self):
        stored = {}
        Page(stored=stored).ask("change", name="speed", value="fast")
        page = begun("seed=1&tens=on", stored)
        assert (page.values["speed"], page.values["tens"]) == ("fast", "on")
        assert Page("seed=2", stored).values["tens"] == "off"

    def test_a_rule_overrides_its_preset_in_either_order(self):
        values = Page("tens=off&preset=party").values
        assert (values["tens"], values["flush"]) == ("off", "on")

    @pytest.mark.parametrize(
        ("parameter", "cause"),
        [
            ("decks=99", 'decks cannot be "99": use 1, 2 or 3'),
            ("skill=<b>", 'skill cannot be "<b>"'),
            ("seed=abc", 'seed cannot be "abc"'),
            ("deal=AAA/AA", "more aces"),
            ("limit=" + "9" * 100_000, "100,000 characters"),
            ("teams=on", "four or six seats"),
            ("daily=2027-02-30", "daily cannot be"),
        ],
        ids=lambda text: text[:12],
    )
    def test_a_bad_value_is_named_and_the_game_starts_without_it(self, parameter, cause):
        page = Page(f"{parameter}&tens=on")
        assert cause in page.notices[0]
        assert len(page.notices[0]) < 250
        assert page.values == DEFAULTS | {"tens": "on"}

    def test_new_game_keeps_the_rules_draws_a_seed_and_drops_the_deal(self):
        page = begun("seed=1&deal=23/45&tens=on")
        page.ask("deal")
        assert page.address == f"seed={page.setup['seed']}&tens=on" != "seed=1&tens=on"
        assert (page.saves, page.setup["games"]) == ([], 0)

    def test_a_shared_link_gives_the_same_game_whatever_the_friends_settings(self):
        mine, stored = Page("opponents=2&marriage=on"), {}
        friend = Page(stored=stored)
        for name, value in (("preset", "party"), ("opponents", "5"), ("skill", "expert")):
            friend.ask("change", name=name, value=value)
        friend = Page("&".join(map("=".join, mine.ask("share"))), stored)
        assert (friend.values, friend.game.hands) == (mine.values, mine.game.hands)


class TestResuming:
    def test_a_bare_address_resumes_the_latest_game_with_its_own_settings(self):
        stored = {}
        begun("seed=1", stored)
        latest = begun("seed=2&tens=on", stored)
        assert Page(stored=stored).game == latest.game

    def test_unless_that_is_open_elsewhere(self):
        first = begun("seed=1")
        assert Page(stored=first.stored, busy=[first.setup["game"]]).game.cards_laid == 0

    def test_a_tab_with_the_seed_takes_it_over_but_a_frame_deals_its_own(self):
        first = begun("seed=1")
        busy = [first.setup["game"]]
        assert Page("seed=1", first.stored, busy=busy).game.cards_laid == 1
        assert Page("seed=1", first.stored, busy=busy, framed=True).game.cards_laid == 0

    @pytest.mark.parametrize(
        ("address", "resumes"),
        [
            ("seed=1", True),
            ("seed=1&tens=on", True),
            ("seed=2", False),
            ("seed=1&opponents=2", False),
            ("seed=1&jokers=win", False),
            ("seed=1&deal=2/3", False),
            ("preset=party", False),
        ],
    )
    def test_a_link_resumes_only_the_same_deal_and_table_and_leaves_others_alone(
        self, address, resumes
    ):
        first = begun("seed=1")
        page = Page(address, first.stored)
        assert (page.game.cards_laid, len(page.saves)) == (resumes, 1)
        assert not resumes or page.values["tens"] == "off"

    def test_the_latest_eight_are_kept(self):
        stored = {}
        for seed in range(10):
            begun(f"seed={seed}", stored)
        assert [Page(f"seed={seed}", stored).game.cards_laid for seed in range(10)] == [0, 0] + [
            1
        ] * 8

    def test_a_pending_slap_survives_a_reload_and_lands_after_the_lead_in(self):
        page = begun("seed=1&deal=7234/7568")
        page.tick()
        left = page.reply["wake"] - page.at
        page = Page(page.address, page.stored)
        assert page.view["phase"] == "lead-in"
        page.tick()
        assert page.reply["wake"] - page.at == left

    def test_a_game_counts_once_and_its_save_goes(self):
        first = begun("seed=1&deal=J2/3")
        second = Page(first.address, first.stored)
        first.play_to_end()
        second.play_to_end()
        assert (second.setup["wins"], second.setup["games"], second.saves) == (1, 1, [])

    def test_a_game_that_ended_just_before_the_page_closed_is_counted_next_time(self):
        page = begun("deal=J2/3")
        page.tick()
        assert Page(stored=page.stored).setup["games"] == 1

    def test_the_game_crowded_out_is_the_oldest_at_the_time(self):
        stored = {}
        for seed in range(8):
            begun(f"seed={seed}", stored)
        newcomer = Page("seed=8", stored)
        Page("seed=0", stored)
        newcomer.ask("play")
        assert [Page(f"seed={seed}", stored).game.cards_laid for seed in (0, 1)] == [1, 0]

    def test_the_game_after_a_resumed_one_has_the_stored_settings(self):
        stored = begun("seed=1").stored
        Page("seed=2", stored).ask("change", name="tens", value="on")
        page = Page("seed=1", stored)
        page.ask("deal")
        assert page.values["tens"] == "on"


class TestUnreadableValues:
    @pytest.mark.parametrize(
        ("damage", "cause"),
        [
            (lambda text: text[:200], "cut short"),
            (lambda text: text.replace('"turn":1', '"turn":0'), "edited"),
            (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
            (lambda text: "[" * 100_000, "not JSON"),
        ],
    )
    def test_a_save_is_set_aside_with_a_message_and_stats_are_untouched(self, damage, cause):
        stored = finish_a_game({}).stored
        [key] = begun("seed=1", stored).saves
        stored[key] = damaged = damage(stored[key])
        stats = stored["stats"]
        page = begun("seed=1", stored)
        assert cause in page.notices[0]
        assert damaged in stored.values()
        assert (page.game.cards_laid, stored["stats"]) == (1, stats)

    @pytest.mark.parametrize("key", ["settings", "stats", "history"])
    def test_so_are_the_others(self, key):
        page = finish_a_game({key: "{oops"})
        assert len(page.notices) == 1
        assert "{oops" in page.stored.values()

    def test_a_newer_releases_stats_stay_where_they_are_and_the_game_waits_to_be_counted(self):
        stored = finish_a_game({}).stored
        stats = stored["stats"] = stored["stats"].replace('"version":1', '"version":2')
        page = finish_a_game(stored)
        assert "newer version" in page.notices[0]
        assert (stored["stats"], len(page.saves)) == (stats, 1)


class TestPauses:
    def at_a_double(self):
        page = begun("seed=1&deal=7234/7568")
        page.tick()
        return page

    def test_a_pause_only_suspends_a_reaction_and_the_lead_in_ignores_slaps(self):
        page = self.at_a_double()
        page.at += 100
        left = page.reply["wake"] - page.at
        page.ask("pause")
        page.at += 60_000
        page.ask("slap")
        page.ask("resume")
        assert page.reply["wake"] == page.at + 1000
        page.ask("slap")
        page.tick()
        assert (page.reply["wake"] - page.at, hands(page.game)) == (left, "234/568")

    def test_the_status_line_does_not_name_a_hidden_card(self):
        page = self.at_a_double()
        page.ask("pause")
        assert "7" not in page.view["news"]

    def test_there_is_no_lead_in_when_the_player_is_to_lead(self):
        page = Page()
        page.ask("pause")
        page.ask("resume")
        assert page.view["phase"] == "playing"

    def test_no_slap_lands_on_a_new_deal(self):
        page = self.at_a_double()
        page.ask("deal")
        assert (page.reply["wake"], [len(hand) for hand in page.game.hands]) == (None, [26, 26])


class TestSettings:
    def test_only_some_changes_deal_again(self):
        page = begun("seed=1")
        for name, value in (("skill", "hard"), ("speed", "fast"), ("preset", "traditional")):
            page.ask("change", name=name, value=value)
        assert page.game.cards_laid == 1
        page.ask("change", name="opponents", value="2")
        assert (page.game.cards_laid, len(page.view["seats"]), page.saves) == (0, 3, [])

    def test_a_rule_that_cannot_apply_is_refused_with_the_reason(self):
        page = Page("opponents=2")
        page.ask("change", name="teams", value="on")
        assert (page.refusal, page.stored) == (
            "Teams need four or six seats, and this table has 3.",
            {},
        )

    def test_a_rule_that_stops_applying_goes_off_with_the_reason(self):
        page = Page("opponents=3&teams=on")
        page.ask("change", name="opponents", value="2")
        assert (page.values["teams"], len(page.notices)) == ("off", 1)

    def test_the_summary_describes_the_rules_in_force(self):
        summary = " ".join(Page("preset=party&chances=long&limit=150").setup["summary"])
        for words in ("5 after an ace", "hoagie", "burns 2 cards", "waived", "150 cards"):
            assert words in summary

    def test_a_key_can_be_moved_but_no_action_is_left_without_one(self):
        page = Page()
        page.ask("bind", action="play", key="s")
        assert [each["keys"] for each in page.setup["keys"][:2]] == [["s"], ["enter"]]
        page.ask("bind", action="deal", key="enter")
        assert "only key for “Slap”" in page.refusal


class TestWhatThePlayerSees:
    def test_no_unplayed_card_is_sent(self):
        page = begun("deal=7h2s/9d3c")
        assert "7h" in json.dumps(page.view)
        assert not any(
            card in json.dumps([page.view, page.reply["cues"]]) for card in ("2s", "9d", "3c")
        )

    def test_a_blind_pile_sends_only_its_top_card(self):
        page = begun("deal=7h2s/9d3c&blind=pile&top-bottom=on")
        page.tick()
        page.ask("slap")
        assert "7" not in json.dumps([page.view, page.reply["cues"]])

    @pytest.mark.parametrize(
        ("deal", "why"),
        [("K23/Q45", "Marriage is not being played"), ("923/545", "9, 5 is no double or sandwich")],
    )
    def test_a_wrong_slap_says_why(self, deal, why):
        page = begun(f"deal={deal}")
        page.tick()
        page.ask("slap")
        assert page.view["news"] == f"Wrong slap. {why}. You burn a card."

    def test_once_out_for_good_the_player_can_skip_to_the_same_result(self):
        address = "seed=3&slap-in=off&deal=2/J3Q4K5/A6789T"
        skipping, waiting = begun(address), begun(address)
        assert skipping.view["canSkip"]
        skipping.ask("skip")
        assert skipping.ask("finish")["chart"] == waiting.play_to_end()["chart"]

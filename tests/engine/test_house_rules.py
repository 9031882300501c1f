import pytest

from ersgame.errors import InputError
from ersgame.table import Outcome

from .helpers import after, changed, dealt, hands, lay, ranks, rules


class TestJokers:
    def test_slap_jokers_can_be_slapped_even_alone(self):
        game = after(1, "X2/34", jokers="slap")
        game.slap(1)
        assert hands(game) == "2/34X"

    def test_otherwise_a_slap_joker_is_a_number_card(self):
        assert after(2, "Q2/X34", jokers="slap").chances == 1

    def test_a_win_joker_cancels_the_challenge_and_cannot_be_slapped(self):
        game = after(2, "K2/X3", jokers="win")
        assert (game.challenger, game.can_slap(0)) == (None, False)
        game.collect()
        assert hands(game) == "2/3KX"

    @pytest.mark.parametrize(("chances", "given"), [("normal", 5), ("long", 6)])
    def test_a_challenge_joker_is_a_face_card(self, chances, given):
        game = after(1, "X2/34", jokers="challenge", chances=chances)
        assert (game.challenger, game.chances, game.patterns) == (0, given, [])


class TestShortHand:
    def test_the_next_seat_gets_the_chances_that_are_left(self):
        game = after(2, "K2/3/456", short_hand="passes")
        assert (game.turn, game.chances, game.challenger) == (2, 2, 0)
        assert lay(game, 2).collection.seat == 0

    def test_never_the_challenger_or_a_teammate(self):
        assert after(2, "K2/3", short_hand="passes").outcome.winners == [0]
        assert after(2, "K2/3/45/67", short_hand="passes", teams="on").turn == 3

    def test_nothing_is_passed_once_the_chances_are_spent(self):
        assert after(2, "J2/3/456", short_hand="passes").collection.seat == 0

    def test_a_burn_passes_them_too_but_running_out_of_time_does_not(self):
        game = after(1, "K2/3/456", short_hand="passes")
        game.slap(1)
        assert (game.turn, game.chances) == (2, 3)
        game.time_out(2)
        assert game.collection.seat == 0


class TestStopper:
    def test_a_ten_ends_a_challenge_and_leaves_the_pile(self):
        game = after(2, "J2/T3/45", stopper="10", skip="10")
        assert (game.challenger, game.chances, game.turn, ranks(game.pile)) == (None, 0, 2, "JT")

    def test_otherwise_it_is_a_number_card(self):
        assert after(2, "J2/T3/45").collection.seat == 0


class TestStrikes:
    @pytest.mark.parametrize("strikes", [1, 2])
    @pytest.mark.parametrize("text", ["23456/789", "2/789"], ids=["with cards", "without"])
    def test_that_many_wrong_slaps_bar_a_seat_from_the_pile(self, text, strikes):
        game = after(1, text, strikes=strikes)
        for _ in range(strikes):
            game.slap(0)
        assert (lay(game).can_slap(0), game.can_slap(1), game.is_out(0)) == (False, True, False)

    def test_they_count_with_no_penalty_and_go_with_the_pile(self):
        game = after(1, "723/745", strikes=1, penalty="none")
        game.slap(0)
        assert not lay(game).can_slap(0)
        game.slap(1)
        assert lay(game).can_slap(0)

    def test_another_rule_changing_forgives_no_strike_and_no_debt(self):
        game = after(1, "723/745", strikes=1, slapback="on")
        game.slap(0)
        game.change_rules(changed(game.rules, tens="on"))
        assert (game.can_slap(0), len(game.debts)) == (False, 1)

    def test_switching_them_off_forgets_them(self):
        game = after(1, "723/745", strikes=1)
        game.slap(0)
        for strikes in ("off", 1):
            game.change_rules(changed(game.rules, strikes=strikes))
            assert game.can_slap(0)


class TestPayingEach:
    def test_every_seat_that_is_still_in_gets_a_card_while_they_last(self):
        game = after(1, "2/456/7/8", penalty="each", slap_in="off")
        game.slap(1)
        assert hands(game) == "/6/74/85"
        game.slap(1)
        assert (hands(game), game.turn) == ("//746/85", 2)


class TestForfeitingThePile:
    def test_the_next_opponent_takes_it_and_leads(self):
        game = after(2, "Q2/345/67", penalty="pile")
        game.slap(1)
        assert (hands(game), game.turn, game.challenger) == ("2/45/67Q3", 2, None)

    def test_a_seat_with_no_cards_forfeits_nothing(self):
        game = after(1, "2/34", penalty="pile")
        game.slap(0)
        assert ranks(game.pile) == "2"

    def test_under_slapback_it_goes_after_the_second_card(self):
        game = after(1, "246/357", penalty="pile", slapback="on")
        game.slap(0)
        assert hands(lay(game, 2)) == "6/57234"

    def test_a_debtor_who_wins_the_challenge_loses_the_pile(self):
        game = after(1, "J46/357", penalty="pile", slapback="on")
        game.slap(0)
        lay(game).collect()
        assert (hands(game), game.debts) == ("46/57J3", [])


def test_giving_up_leaves_the_game_to_the_biggest_hand_against():
    game = after(1, "2/34/56789/T", teams="on")
    game.give_up([0])
    assert game.outcome == Outcome([1, 3], "gave-up")


class TestLongChallenges:
    @pytest.mark.parametrize(("face", "chances"), [("J", 2), ("Q", 3), ("K", 4), ("A", 5)])
    def test_each_face_card_gives_one_more(self, face, chances):
        assert after(1, f"{face}2/34", chances="long").chances == chances

    def test_a_running_challenge_keeps_its_count(self):
        game = after(1, "Q2/345")
        game.change_rules(changed(game.rules, chances="long"))
        assert game.chances == 2


class TestPenalties:
    def test_burn_up_makes_patterns_that_the_burner_may_not_slap(self):
        game = after(1, "5523/678", penalty="burn-up")
        game.slap(0)
        assert (ranks(game.pile), game.can_slap(0)) == ("55", False)
        game.slap(1)
        assert hands(game) == "23/67855"

    def test_the_burner_may_slap_again_once_a_card_is_laid(self):
        game = after(1, "2534/578", penalty="burn-up")
        game.slap(0)
        lay(game).slap(0)
        assert hands(game) == "34255/78"

    @pytest.mark.parametrize("card", ["K", "7", "X"])
    def test_burn_up_starts_no_challenge_and_triggers_no_power(self, card):
        game = after(1, f"2{card}3/45", penalty="burn-up", skip="7", jokers="win")
        game.slap(0)
        assert (game.turn, game.challenger, game.collection) == (1, None, None)

    def test_burn_up_spends_no_chance(self):
        game = after(1, "Q2/345", penalty="burn-up")
        game.slap(1)
        assert game.chances == 2

    def test_give_goes_under_the_deck_of_the_last_to_play(self):
        game = after(1, "23/456", penalty="give")
        game.slap(1)
        assert hands(game) == "34/56"

    def test_give_is_burned_if_the_slapper_played_last(self):
        game = after(1, "234/56", penalty="give")
        game.slap(0)
        assert ranks(game.burned) == "3"

    def test_give_is_burned_if_the_last_to_play_is_out_for_good(self):
        game = after(1, "2/456/78", penalty="give", slap_in="off")
        game.slap(1)
        assert (ranks(game.burned), hands(game)) == ("4", "/56/78")

    def test_none_costs_nothing(self):
        game = after(1, "23/45", penalty="none", slapback="on")
        game.slap(1)
        assert (hands(game), game.debts) == ("3/45", [])

    def test_a_double_burn_takes_what_the_seat_has(self):
        game = after(1, "23/4567/89", penalty_cards=2)
        game.slap(1)
        game.slap(0)
        assert (ranks(game.burned), hands(game)) == ("453", "/67/89")


class TestSlapback:
    def owing(self, text, **values):
        game = after(1, text, slapback="on", **values)
        game.slap(0)
        assert not game.burned
        return game

    def test_it_is_waived_by_slapping_the_pile_in_time(self):
        game = lay(self.owing("5234/567"))
        game.slap(0)
        assert (hands(game), game.debts) == ("23455/67", [])

    def test_it_is_paid_after_the_second_card(self):
        game = lay(self.owing("2468/357"))
        assert not game.burned
        assert ranks(lay(game).burned) == "6"

    def test_it_is_paid_before_the_next_seat_is_chosen(self):
        game = lay(self.owing("24/357/689"), 2)
        assert (hands(game), game.turn) == ("/57/89", 1)

    def test_a_further_wrong_slap_pays_both(self):
        game = self.owing("2468/357")
        game.slap(0)
        assert (ranks(game.burned), game.debts) == ("46", [])

    def test_it_is_paid_just_before_another_seat_takes_the_pile(self):
        game = lay(self.owing("5234/567"))
        game.slap(1)
        assert hands(game) == "34/67255"

    def test_a_late_burn_up_goes_face_down(self):
        game = lay(self.owing("2468/357", penalty="burn-up"), 2)
        assert (ranks(game.pile), ranks(game.burned)) == ("234", "6")

    def test_a_late_give_goes_to_whoever_had_played_last(self):
        game = after(2, "2468/357/9T2", slapback="on", penalty="give")
        game.slap(0)
        assert hands(lay(game, 2)) == "8/576/T2"

    def test_debts_go_when_slapping_is_switched_off(self):
        game = self.owing("2468/357")
        game.change_rules(changed(game.rules, doubles="off", sandwich="off"))
        assert not lay(game, 2).burned


class TestSkips:
    @pytest.mark.parametrize(
        ("skip", "card", "turn"),
        [
            ("7", "7", 0),
            ("7", "T", 1),
            ("10", "T", 0),
            ("10", "7", 1),
            ("both", "7", 0),
            ("both", "T", 0),
            ("off", "7", 1),
        ],
    )
    def test_its_player_lays_another_card(self, skip, card, turn):
        assert after(1, f"{card}2/34", skip=skip).turn == turn

    def test_not_without_another_card(self):
        assert after(1, "7/34", skip="7").turn == 1

    def test_not_in_a_challenge(self):
        assert after(2, "J2/734", skip="7").collection.seat == 0


class TestElimination:
    def test_a_challenger_is_not_out_until_the_challenge_ends(self):
        game = after(1, "Q/K23/456", slap_in="off")
        assert not game.is_out(0)
        assert lay(game).is_out(0)

    def test_switching_slap_in_back_on_readmits(self):
        game = after(2, "6/62/34", slap_in="off")
        game.change_rules(changed(game.rules, slap_in="on"))
        game.slap(0)
        assert hands(game) == "66/2/34"


class TestJail:
    def test_it_needs_slap_in(self):
        with pytest.raises(InputError, match="Jail needs Slap in"):
            rules(jail="on", slap_in="off")

    def test_the_try_waits_for_a_pile_that_can_be_slapped(self):
        game = after(4, "2/468/969", jail="on")
        assert game.is_jailed(0)
        lay(game).slap(0)
        assert len(game.hands[0]) == 5

    def test_a_pattern_made_by_its_own_last_card_is_the_try(self):
        game = after(4, "25/789/534", jail="on")
        assert game.can_slap(0)
        assert lay(game).is_out(0)

    def test_it_is_out_for_good_if_another_seat_takes_the_pile(self):
        game = after(2, "5/523/678", jail="on")
        game.slap(2)
        assert game.is_out(0)
        assert not game.can_slap(0)

    def test_a_spent_try_outlasts_later_piles_and_rules_but_not_jail_itself(self):
        game = after(2, "5/5663/678", jail="on")
        game.slap(2)
        lay(game, 2).slap(1)
        game.change_rules(changed(game.rules, tens="on"))
        assert (game.is_out(0), game.is_jailed(0)) == (True, False)
        game.change_rules(changed(game.rules, jail="off"))
        assert not game.is_out(0)

    def test_being_given_a_card_frees_it(self):
        game = after(1, "2/456/78", jail="on", penalty="give")
        game.slap(1)
        assert not game.is_jailed(0)

    def test_a_challenger_that_loses_its_try_is_freed_by_the_pile(self):
        game = after(4, "K/3345", jail="on")
        assert not game.is_out(0)
        game.collect()
        assert (hands(game), game.tried) == ("K334/5", [])

    def test_a_seat_barred_by_its_own_burn_up_keeps_its_try(self):
        game = after(1, "55/234/678", jail="on", penalty="burn-up")
        game.slap(0)
        assert lay(game).is_jailed(0)


class TestTimeOut:
    def test_it_burns_one_card_face_down_whatever_the_penalty(self):
        game = dealt("234/56", penalty="give", penalty_cards=2, slapback="on")
        game.time_out(0)
        assert (ranks(game.burned), game.turn) == ("2", 1)

    def test_the_turn_stays_if_nobody_else_can_play(self):
        game = after(2, "2345/6")
        game.time_out(0)
        assert game.can_play(0)

    def test_an_answering_seat_loses_the_challenge(self):
        game = after(1, "A2/345")
        game.time_out(1)
        assert game.collection.seat == 0


class TestTeams:
    @pytest.mark.parametrize("opponents", [1, 2, 4])
    def test_they_need_four_or_six_seats(self, opponents):
        with pytest.raises(
            InputError, match=f"four or six seats, and this table has {opponents + 1}"
        ):
            rules(teams="on", opponents=opponents)

    def test_a_challenge_goes_to_the_next_opponent_with_cards(self):
        assert after(5, "2K/3/456/789", teams="on").turn == 3

    def test_a_challenge_with_no_opponent_to_answer_is_won_at_once(self):
        assert after(5, "2K/3/456/7", teams="on").outcome == Outcome([0, 2], "all-cards")

    def test_a_slapped_pile_goes_to_the_teammate_with_fewest_cards_who_leads(self):
        game = after(2, "5234/56/7/89", teams="on")
        game.slap(0)
        assert (hands(game), game.turn) == ("234/6/755/89", 2)

    def test_a_tie_goes_to_the_slapper_and_then_onward(self):
        game = after(2, "52/56/7/8/9/T", teams="on")
        game.slap(2)
        assert game.turn == 2
        game = after(2, "52/56/78/8/9/T", teams="on")
        game.slap(2)
        assert game.turn == 4

    def test_a_teammate_who_is_out_for_good_receives_nothing(self):
        game = after(2, "5/56/78/89", teams="on", slap_in="off")
        game.slap(2)
        assert hands(game) == "/6/7855/89"

    def test_a_slap_frees_a_jailed_teammate(self):
        game = after(2, "5/56/78/89", teams="on", jail="on")
        game.slap(2)
        assert (game.turn, game.is_out(0)) == (0, False)

    def test_the_limit_goes_by_totals_with_ties_to_seat_0s_team(self):
        assert after(1, "23/456/789/T", teams="on", limit=1).outcome.winners == [0, 2]
        assert after(1, "23456/78T/9/T45", teams="on", limit=1).outcome.winners == [1, 3]


def test_slapping_two_jacks_reverses_play_until_the_next_reversal():
    game = after(2, "J23/J45/678", reverse="on")
    game.slap(0)
    assert lay(game).turn == 2


def test_two_jacks_reverse_nothing_without_the_rule():
    game = after(2, "J23/J45/678")
    game.slap(0)
    assert lay(game).turn == 1


@pytest.mark.parametrize(
    ("preset", "patterns", "penalty"),
    [
        ("classic", 2, ("burn", 1, False)),
        ("traditional", 5, ("give", 1, False)),
        ("party", 14, ("burn", 2, True)),
        ("corse", 1, ("burn", 1, False)),
        ("no-slap", 0, ("burn", 1, False)),
    ],
)
def test_presets(preset, patterns, penalty):
    chosen = rules(preset=preset)
    assert len(chosen.patterns) == patterns
    assert (chosen.penalty, chosen.penalty_cards, chosen.slapback) == penalty

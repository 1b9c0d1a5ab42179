import os
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations
from math import log1p
from pathlib import Path
from random import Random

import pytest

from game.ten.rules.dealing.dealer import draw
from game.ten.rules.dealing.difficulty import DIFFICULTIES, FITTED, difficulty_of, ease
from game.ten.rules.hand import COUNTDOWN, GAMES, KRYPTO, PLAIN, TWENTY_FOUR, Deal, Rules
from game.ten.rules.solving.answers import solve
from game.ten.rules.teaching import tricks
from tests.support import every_form, table, tricks_needed
from tests.ten import reference
from tests.ten.cases import solvable
from tools import fit_difficulty


@cache
def orders(cards):
    """Every way to pick two cards and a sign, again and again, for cards that are too small for any other weight."""
    if len(cards) == 1:
        return 1 if cards == (10,) else 0
    total = 0
    for (i, a), (j, b) in permutations(enumerate(cards), 2):
        rest = [card for k, card in enumerate(cards) if k not in (i, j)]
        for sign in "+-*/" if b else "+-*":
            value = reference.OPERATIONS[sign](a, b)
            if onward := orders(tuple(sorted([*rest, value]))):
                total += onward * weight(a, sign, b, value, is_last=not rest)
    return total


def weight(a, sign, b, value, is_last):
    smaller, larger = sorted(map(abs, (value if sign == "/" else a, b)))
    found = FITTED.step * FITTED.effort ** log1p(smaller)
    if not is_last:
        found *= FITTED.size ** log1p(abs(value))
    if value.denominator > 1:
        found *= FITTED.fraction
    if sign in "*/" and value == 0:
        found *= FITTED.wipe_out
    if sign in "*/" and larger > 12 and smaller > 2 and smaller != 10:
        found *= FITTED.hard
    return found


@pytest.mark.parametrize("case", table("deal-eases.tsv"), ids=lambda case: f"{case['cards']} = {case['target']}")
def test_deals_of_every_game_keep_their_ease_and_their_band(case):
    hand = tuple(map(int, case["cards"].split()))
    rules = GAMES[case["game"]]._replace(target=int(case["target"]))
    found = ease(hand, rules)
    assert found == pytest.approx(float(case["ease"]))
    assert difficulty_of(found, rules) == case["difficulty"]


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_no_difficulty_has_over_half_of_a_games_deals_and_expert_has_a_quarter_at_most(rules):
    rng = Random(1)
    deals = [draw(rules, rng) for _ in range(80)] if rules.game else [Deal(hand, rules) for hand in rules.hands()]
    bands = Counter(difficulty_of(ease(*one), one.rules) for one in deals)
    del bands[None]
    shares = {name: bands[name] / bands.total() for name in DIFFICULTIES}
    assert all(0.05 <= share <= 0.5 for share in shares.values()) and shares["expert"] <= 0.25


def test_a_hand_with_one_obvious_answer_is_labelled_as_people_see_it():
    assert [solve(hand).difficulty for hand in [(1, 1, 4, 4), (0, 5, 5, 8), (0, 2, 5, 9)]] == [
        "easy",
        "medium",
        "medium",
    ]
    assert {answers.difficulty for answers in solvable() if sum(answers.hand) == 10} == {"easy"}
    assert solve((1, 1, 9, 13), TWENTY_FOUR).difficulty == "easy"


def test_easy_is_what_a_beginner_sees_at_a_glance():
    assert [solve(hand).difficulty for hand in [(1, 2, 3, 4), (3, 5, 8, 9)]] == ["easy", "hard"]


@pytest.mark.parametrize(
    ("rules", "its_game"),
    [
        (Rules(signs="+-", size=5), PLAIN),
        (Rules(500), PLAIN),
        (Rules(24), TWENTY_FOUR),
        (Rules(500, whole=True, any_cards=True), COUNTDOWN),
        (KRYPTO._replace(in_order=True), KRYPTO._replace(target=7)),
    ],
)
def test_other_rules_use_their_games_floors(rules, its_game):
    for its_ease in 0.3, 1.2, 3, 10, 15, 50:
        assert difficulty_of(its_ease, rules) == difficulty_of(its_ease, its_game)


@pytest.mark.parametrize("hand", ["2348", "1158", "0019", "2577", "1159", "4669", "247", "11234"])
def test_ease_is_a_sum_over_every_winning_order_of_steps(hand):
    assert ease(tuple(map(int, hand)), PLAIN) == pytest.approx(1000 * orders(tuple(map(Fraction, hand))))


def test_the_hands_that_need_a_fraction_are_the_hardest_and_every_band_can_be_dealt_from():
    ranking = sorted((answers.ease, "".join(map(str, answers.hand))) for answers in solvable())
    needing = {case["hand"] for case in table("ten-hands.tsv") if case["needs_fraction"] == "1"}
    bands = Counter(difficulty_of(its_ease, PLAIN) for its_ease, _ in ranking)
    assert {hand for _, hand in ranking[:4]} == needing and min(bands[name] for name in DIFFICULTIES) >= 30
    assert solve((3, 3, 8, 8), TWENTY_FOUR).difficulty == "expert"


def test_a_hand_that_a_child_can_add_up_is_easier_than_one_that_needs_times_zero():
    solved = [answers for answers in solvable() if len(set(answers.hand)) == 4]
    added = [one.ease for one in solved if tricks.ADD_UP.is_in(one.ways[0].form)]
    wiped = [one for one in solved if tricks.WIPE_OUT in tricks_needed(every_form(one))]
    assert max(one.ease for one in wiped) < min(added) and "easy" not in {one.difficulty for one in wiped}


def test_a_spare_card_that_is_left_out_hardly_changes_the_ease():
    assert solve((100, 7, 1), COUNTDOWN._replace(target=700)).difficulty == "easy"
    spare = Rules(any_cards=True)
    assert ease((2, 5, 1), spare) / ease((2, 5, 0), spare) == pytest.approx(1, abs=0.1)


def records(variable):
    if not (path := os.environ.get(variable)):
        pytest.skip(f"the record is not bundled; {variable} names its table")
    return fit_difficulty.read_records(Path(path))


def test_ease_follows_how_people_fare_on_hands_of_the_24_game_that_it_was_not_fitted_to():
    assert fit_difficulty.spearman(records("ARROOOW_SOLVE_RATES")[1::2]) >= 0.85


def test_ease_follows_how_people_fare_in_televised_games_that_it_was_not_fitted_to():
    assert fit_difficulty.auc(records("ARROOOW_TELEVISED")[1::26]) >= 0.81

from random import Random
from unittest.mock import patch

import pytest

from game.ten.rules.dealing.difficulty import DIFFICULTIES
from game.ten.rules.dealing.timed import next_batch, points, question
from game.ten.rules.hand import GAMES, PLAIN, Deal
from game.ten.rules.solving.answers import solve
from tests.ten.cases import sample


def test_a_question_with_no_way_shows_the_nearest_and_seeks_no_house_rule():
    with patch("game.ten.rules.solving.nearest.house_answer") as house_answer:
        asked = question(Deal((1, 1, 1, 1), PLAIN))
    assert (asked.best, asked.is_exact) == ("1 + 1 + 1 + 1", False)
    house_answer.assert_not_called()


@pytest.mark.parametrize("rules", [PLAIN, GAMES["24"]])
def test_a_timed_run_gets_harder_repeats_nothing_and_has_no_way_once_in_six(rules):
    first_with_no_way = set()
    for rng in map(Random, sample(range(5), 3)):
        asked = []
        for _ in range(5):
            asked += next_batch(asked, len(asked), rules, rng)
        ratings = [solve(*one.deal).difficulty for one in asked]
        bands = [DIFFICULTIES.index(name) for name in ratings if name]
        assert (ratings[0], ratings.count(None), set(bands), bands) == ("easy", 5, {0, 1, 2, 3}, sorted(bands))
        assert [one.is_exact for one in asked] == list(map(bool, ratings))
        assert len({tuple(sorted(one.deal.hand)) for one in asked}) == 30
        first_with_no_way.add(ratings.index(None))
    assert len(first_with_no_way) > 1


def test_a_timed_run_gets_no_harder_by_skipping():
    asked = []
    for _ in range(3):
        asked += next_batch(asked, 0, PLAIN, Random(1))
    assert {solve(*one.deal).difficulty for one in asked} == {"easy", None}


def test_countdowns_points():
    assert [points(500 + off, 500) for off in (0, 1, -5, 6, -10, 11)] == [10, 7, 7, 5, 5, 0]

"""The four ideas, and which of them a board needs."""

import pytest

from game.arrooow.rules.board import CLEARED
from tests.support import UNSOLVABLE, table
from tools.ideas import IDEAS, PLAYERS, Study, idea_of

CASES = table("arrooow-ideas.tsv")
REASON_OF = {"alone": "alone", "takers": "outnumbered", "targets": "outnumbered", "blocked": "blocked"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["board"])
def test_the_expected_chances(case):
    study = Study(case["board"])
    for player in PLAYERS:
        assert study.chance_of(player) == pytest.approx(float(case[player]), rel=1e-5), player


def test_a_board_needs_an_idea_that_takes_the_chance_from_one_in_five_at_most_to_certainty():
    needed = set()
    for case in CASES:
        for shorter, idea in zip(PLAYERS, IDEAS, strict=False):
            is_needed = float(case[idea]) == 1 and float(case[shorter]) <= 0.2
            assert Study(case["board"]).needs(idea) == is_needed, case
            if is_needed:
                needed.add(idea)
    assert needed >= {"takers", "targets", "blocked"}


@pytest.mark.parametrize(
    ("floor", "idea"),
    [("d....", "alone"), ("ddl..", "takers"), ("rul..", "blocked"), ("rl...", "search")],
)
def test_the_first_idea_that_shows_a_row_lost(floor, idea):
    assert idea_of("." * 20 + floor) == idea


def test_two_starters_with_one_target_are_shown_by_counting_the_targets():
    assert idea_of("..... ..... ..... r.... rd...".replace(" ", "")) == "targets"


def test_the_idea_of_a_lost_position_goes_with_its_reason():
    for case in table("arrooow-lost-positions.tsv"):
        assert REASON_OF.get(idea_of(case["board"]), "search") == case["reason"], case


def test_the_hardest_idea_goes_with_the_reasoning():
    found = set()
    for case in table("arrooow-reasoning.tsv"):
        if case["reasoning"] == "search" and "search" in found:
            continue  # a board that is not fair is slow to study, so one will do
        hardest = Study(case["board"]).hardest
        assert REASON_OF.get(hardest, hardest) == case["reasoning"], case
        found.add(hardest)
    assert found == {*IDEAS, "search"}


def test_nobody_wins_a_lost_board_and_everybody_a_cleared_one():
    assert [Study(UNSOLVABLE).chance_of(player) for player in PLAYERS] == [0] * 5
    assert [Study(CLEARED).chance_of(player) for player in PLAYERS] == [1] * 5
    assert not any(Study(UNSOLVABLE).needs(idea) for idea in IDEAS)


def test_there_is_no_hardest_idea_where_no_tap_loses():
    assert Study("." * 20 + "rl...").hardest == "none"

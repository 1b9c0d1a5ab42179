import re
from functools import reduce

import pytest

from game.arrooow.rules.board import CLEARED, arrow_count, chain, landings, tap
from game.arrooow.rules.lessons import lesson_of
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.reasons import ALONE
from tools import plain
from tools.ideas import COUNT_TAKERS, COUNT_TARGETS, IN_THE_WAY, idea_of

LESSONS = {number: film for number, stage in enumerate(stages(), 1) if (film := lesson_of(stage.level, "en"))}


def board_at(film, step):
    return reduce(tap, step.taps, film.start)


def test_only_the_stages_that_bring_something_in_have_a_lesson_and_each_ends_on_the_plain_board():
    assert list(LESSONS) == [1, 2, 3, 4, 7, 8, 9, 11, 12, 16, 21, 23, 25]
    for film in LESSONS.values():
        last = film.steps[-1]
        assert not (last.taps or last.dims or last.arrows or last.moves)


@pytest.mark.parametrize(
    ("number", "idea"),
    [
        (7, ALONE),
        (8, ALONE),
        (11, COUNT_TAKERS),
        (16, COUNT_TARGETS),
        *((number, IN_THE_WAY) for number in (21, 23, 25)),
    ],
)
def test_the_tempting_tap_loses_by_the_idea_that_is_taught(number, idea):
    film = LESSONS[number]
    tempting, cost, *_ = film.steps
    assert cost.taps == (tempting.chain,) and idea_of(board_at(film, cost)) == idea


@pytest.mark.parametrize(("number", "falls", "slides"), [(1, False, False), (3, True, False), (4, False, True)])
def test_falling_and_closing_up_are_each_shown_by_themselves(number, falls, slides):
    film = LESSONS[number]
    before = board_at(film, film.steps[0])
    moves = landings(before, chain(before, film.steps[0].chain)).items()
    assert board_at(film, film.steps[1]) == tap(before, film.steps[0].chain) != CLEARED
    assert any(start // 5 != end // 5 for start, end in moves) == falls
    assert any(start % 5 != end % 5 for start, end in moves) == slides


def test_no_column_closes_up_in_a_game_that_can_be_won_before_stage_4():
    todo = [stage.level for stage in stages()[:3]]
    for board in todo:
        for (row, column), after in plain.taps(board):
            if after != CLEARED and plain.dfs(after) is not None:
                todo.append(after)
                moves = landings(board, chain(board, row * 5 + column - 6)).items()
                assert all(start % 5 == end % 5 for start, end in moves)


def test_what_the_lessons_light_is_true():
    for number in 8, 9, 12:
        step = next(step for step in LESSONS[number].steps if step.partners)
        links = [set(link) for link in plain.could_point(LESSONS[number].start) if step.arrows[0] in link]
        assert all({*step.arrows, partner} in links for partner in step.partners)
    assert len(LESSONS[12].steps[0].partners) == 1
    loop = LESSONS[2].steps[1]
    assert arrow_count(LESSONS[2].start) - len(loop.faded) == 1 and loop.arrows[0] not in loop.faded


def test_partner_is_explained_before_a_lesson_or_a_tip_uses_it():
    captions = [step.caption for film in LESSONS.values() for step in film.steps if "partner" in step.caption]
    assert captions[0].startswith("Two arrows are partners if") and captions[0] in [
        step.caption for step in LESSONS[8].steps
    ]
    assert not any(re.search("partner", stage.tip) for stage in stages()[:7])

from collections import Counter
from functools import cache

import pytest

from game.arrooow.rules.board import arrow_count, chain, landings, legal_taps, mirrored, neighbour, rows, tap
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.difficulty import DIFFICULTIES
from game.arrooow.rules.reading.sources import read_path
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import LESSON_FOR, beyond_reason, stages
from game.arrooow.rules.why_lost.loss import loss_of
from game.arrooow.rules.why_lost.reasons import ALONE
from game.base.bundled import LEVELS
from tests.support import DATA
from tools import plain
from tools.find_stages import READING_ORDER, lessons, mindless_wins
from tools.ideas import COUNT_TAKERS, COUNT_TARGETS, IN_THE_WAY, Study, idea_of

RELEASES = "stages-1.2.0.txt", "stages-second-release.txt", "stages-1.0.txt"  # the latest first

study = cache(Study)


def chance(board):
    return Analysis(board).start.win_chance


def board_of(number):
    return stages()[number - 1].level


def boards(first, last):
    return [board_of(number) for number in range(first, last + 1)]


def after_each_tap(board):
    return [after for _, after in plain.taps(board)]


def rules_used(board):
    """The rules that come into play in a board's shortest solution."""
    used = set()
    for cell in Analysis(board).shortest(board):
        gone = chain(board, cell)
        if neighbour(gone[-1], board[gone[-1]]) in gone:
            used.add("loop")
        if any(set(gone) < set(chain(board, other)) for other in legal_taps(board)):
            used.add("partway")
        for start, end in landings(board, gone).items():
            if start // 5 != end // 5:
                used.add("fall")
            if start % 5 != end % 5:
                used.add("closes up")
        board = tap(board, cell)
    return used


def ways_of_blocking(board):
    """What is in the way after each first tap whose loss shows a single obstacle."""
    ways = set()
    for after in after_each_tap(board):
        if idea_of(after) != IN_THE_WAY or len(loss_of(after).obstacles) > 1:
            continue
        [obstacle] = loss_of(after).obstacles
        if obstacle.waits:
            ways.add("waits")
        if obstacle.stop.way == "d" and obstacle.arrow % 5 != obstacle.partner % 5:
            ways.add("underneath")
        elif obstacle.stop.by[0] % 5 != obstacle.arrow % 5:
            ways.add("between")
    return ways


def test_four_chapters_of_ten_stages_with_their_own_names_and_tips():
    assert list(Counter(stage.chapter for stage in stages()).values()) == [10] * 4
    assert len({stage.tip for stage in stages()}) == 40
    assert [board for _, board in read_path(str(LEVELS)).boards] == boards(1, 40)


def test_no_name_or_board_comes_twice_among_the_stages_and_beyond_reason():
    both = [*stages(), *beyond_reason()]
    assert len({stage.name for stage in both}) == len({stage.level for stage in both}) == len(both)


def test_every_stage_of_each_release_is_still_a_stage_or_else_in_beyond_reason():
    released = []
    for name in RELEASES:
        release = read_path(str(DATA / name)).boards
        assert len(release) == 40
        released += release
    today = [(stage.name, stage.level) for stage in stages()]
    left = [stage for stage in dict.fromkeys(released) if stage not in today]
    pack = [(stage.name, stage.level) for stage in beyond_reason()]
    assert sorted(pack) == sorted(left)


def test_beyond_reason_has_its_challenges_first_and_the_old_lessons_last():
    is_a_challenge = [chance(stage.level) < 0.01 for stage in beyond_reason()]
    assert is_a_challenge == sorted(is_a_challenge, reverse=True) and is_a_challenge[0]


def test_at_least_15_stages_are_full_boards():
    assert sum(arrow_count(board) == 25 for board in boards(1, 40)) >= 15


def test_one_tap_clears_the_full_board_of_stage_1():
    assert arrow_count(board_of(1)) == 25
    assert plain.tap(board_of(1), 4, 0) == plain.CLEARED


@pytest.mark.parametrize(("rule", "number"), [("loop", 2), ("fall", 3), ("closes up", 5), ("partway", 7)])
def test_no_shortest_solution_uses_a_rule_before_its_stage(rule, number):
    assert rule in rules_used(board_of(number))
    assert not any(rule in rules_used(board) for board in boards(1, number - 1))


@pytest.mark.parametrize(("without", "number"), [("fall", 3), ("fall", 4), ("slide", 5), ("slide", 6), ("cut", 7)])
def test_a_stage_cannot_be_cleared_without_the_rule_that_it_teaches(without, number):
    assert not plain.clears(board_of(number), without)


def test_a_mistake_on_the_first_three_stages_leaves_just_one_arrow():
    assert {arrow_count(lost) for board in boards(1, 3) for lost in study(board).losses()} == {1}


@pytest.mark.parametrize(
    ("first", "last", "hardest"),
    [
        (1, 7, {"none", ALONE}),
        (8, 10, {ALONE}),
        (11, 15, {COUNT_TAKERS}),
        (16, 18, {COUNT_TARGETS}),
        (19, 20, {COUNT_TAKERS, COUNT_TARGETS}),
        (21, 40, {IN_THE_WAY}),
    ],
)
def test_every_stage_is_fair_and_none_is_lost_to_an_idea_that_comes_later(first, last, hardest):
    for board in boards(first, last):
        assert chance(board)
        assert study(board).hardest in hardest


@pytest.mark.parametrize(
    ("idea", "lesson", "arrows", "needing"),
    [
        (ALONE, 8, 4, [10]),
        (COUNT_TAKERS, 11, 5, [13, 14, 15, 19, 20]),
        (COUNT_TARGETS, 16, 5, [17, 18]),
        (IN_THE_WAY, 21, 6, range(27, 41)),
    ],
)
def test_an_idea_decides_the_first_tap_of_a_tiny_board_and_is_then_needed(idea, lesson, arrows, needing):
    assert arrow_count(board_of(lesson)) == arrows
    assert idea in map(idea_of, after_each_tap(board_of(lesson)))
    for number in needing:
        assert study(board_of(number)).needs(idea), number


@pytest.mark.parametrize(("idea", "heights"), [(COUNT_TAKERS, [1, 2, 2]), (COUNT_TARGETS, [2, 3])])
def test_the_search_for_lessons_finds_the_one_that_was_chosen(idea, heights):
    assert len(set(lessons(idea, heights)) & set(boards(11, 20))) == 1


def test_each_difficulty_leads_to_the_stage_that_brings_in_its_idea():
    lessons_named = {name: stages()[number - 1].name for name, number in LESSON_FOR.items()}
    assert lessons_named == {"easy": "Greed", "medium": "Two for two", "hard": "Gatecrasher", "expert": "Gatecrasher"}


def test_chapters_1_and_2_end_on_full_boards():
    assert arrow_count(board_of(10)) == arrow_count(board_of(20)) == 25


def test_chapter_3_goes_from_six_arrows_to_20():
    counts = [arrow_count(board) for board in boards(21, 30)]
    assert counts[0] == min(counts) == 6
    assert counts[-1] == max(counts) == 20


@pytest.mark.parametrize(
    ("way", "lesson", "later"), [("between", 21, [22, 30]), ("underneath", 23, [24, 28]), ("waits", 25, [26, 27, 29])]
)
def test_each_way_of_being_in_the_way_is_shown_with_six_arrows_and_then_with_more(way, lesson, later):
    assert arrow_count(board_of(lesson)) == 6
    for number in lesson, *later:
        assert way in ways_of_blocking(board_of(number)), number


def test_chapter_4_is_full_boards_and_counting_alone_wins_least_on_the_last():
    assert {arrow_count(board) for board in boards(31, 40)} == {25}
    chances = [study(board).chance_without(IN_THE_WAY) for board in boards(31, 40)]
    assert chances[-1] == min(chances)


@pytest.mark.parametrize("stage", stages()[10:], ids=lambda stage: stage.name)
def test_no_mindless_rule_clears_a_stage_after_chapter_1(stage):
    wins = mindless_wins(stage.level)
    assert ("longest", READING_ORDER) not in wins
    assert ("any", READING_ORDER) not in wins
    # The smallest lessons have so few taps that one of the other 22 rules may hit on them.
    assert not wins or arrow_count(stage.level) <= 7


def test_the_mindless_rules_clear_the_boards_that_they_should():
    earlier = {stage.name: stage.level for stage in beyond_reason()}
    assert ("longest", READING_ORDER) in mindless_wins(earlier["Windmill"])
    assert mindless_wins(earlier["Bookshelf"]) == [("any", "by columns from the top left")]
    assert mindless_wins(earlier["Crossbar"]) == [("any", "by rows from the bottom right")]


def test_endless_deals_no_stage():
    dealt_boards = {board for name in DIFFICULTIES for board in dealt(name)}
    for board in boards(1, 40):
        assert dealt_boards.isdisjoint([board, mirrored(board)])


def test_no_stage_is_an_original_or_its_mirror_image(originals):
    def flipped(board):
        return "".join(rows(board).split()[::-1]).translate(str.maketrans("ud", "du"))

    taken = {image(case["board"]) for case in originals for image in (str, mirrored, flipped)}
    assert not taken & {
        *(stage.level for stage in (*stages(), *beyond_reason())),
        *(board for name in DIFFICULTIES for board in dealt(name)),
    }

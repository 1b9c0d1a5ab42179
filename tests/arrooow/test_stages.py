from collections import Counter
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from game.arrooow import generator
from game.arrooow.analysis import Analysis
from game.arrooow.board import chain, rows
from game.arrooow.campaign import stages
from game.arrooow.difficulty import DIFFICULTIES, difficulty_of


def chance(board):
    return Analysis(board).start.win_chance


def test_four_chapters_of_ten_full_named_boards():
    assert list(Counter(stage.chapter for stage in stages()).values()) == [10] * 4
    assert len({stage.name for stage in stages()}) == 40
    assert not any("." in stage.board for stage in stages())
    assert [bool(stage.prompt) for stage in stages()] == [True] * 10 + [False] * 30


def test_each_stage_is_harder_than_the_last():
    chances = [chance(stage.board) for stage in stages()]
    assert all(earlier > later for earlier, later in pairwise(chances))
    assert {difficulty_of(value) for value in chances[:3]} == {"easy"}
    assert {difficulty_of(value) for value in chances[30:]} == {"inhuman"}
    assert chances[-1] <= 1e-8


def test_the_prompts_are_true():
    def taps_needed(number):
        board = stages()[number - 1].board
        return Analysis(board).taps_needed(board)

    assert taps_needed(1)[0] == 1
    assert min(filter(None, taps_needed(2).values())) == 1
    assert taps_needed(5)[2]
    lengths = {cell: len(chain(stages()[9].board, cell)) for cell in taps_needed(10)}
    assert not any(taps_needed(10)[cell] for cell in lengths if lengths[cell] == max(lengths.values()))


def test_no_stage_is_an_original_or_its_mirror_image(originals):
    def mirrored(board):
        return "".join(line[::-1] for line in rows(board).split()).translate(str.maketrans("lr", "rl"))

    def flipped(board):
        return "".join(rows(board).split()[::-1]).translate(str.maketrans("ud", "du"))

    taken = {image(case["board"]) for case in originals for image in (str, mirrored, flipped)}
    assert not taken & {stage.board for stage in stages()}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_generator_repeats_and_hits_its_band(difficulty):
    board = generator.generate(difficulty, Random(7))
    assert board == generator.generate(difficulty, Random(7))
    assert "." not in board
    assert difficulty_of(chance(board)) == difficulty


def test_the_generator_is_bounded(monkeypatch):
    monkeypatch.setattr(generator, "MOST_TRIES", 2)
    with pytest.raises(TimeoutError):
        generator.generate("inhuman", Random(1))


def test_the_daily_board_is_the_same_in_every_release():
    assert generator.daily_board(date(2030, 1, 7)) == "ruldrrlluuuuudurrruuullrl"
    assert generator.daily_board(date(2030, 1, 13)) == "ururudurrdllrrlrurduldlul"

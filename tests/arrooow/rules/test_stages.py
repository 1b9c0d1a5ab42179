from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from game.arrooow.rules.board import mirrored, rows
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.difficulty import DIFFICULTIES, difficulty_of
from game.arrooow.rules.generating import generator
from game.arrooow.rules.reading.sources import read_path
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import earlier_stages, stages
from game.base.common import LEVELS
from tests.support import DATA, is_lesson
from tools.find_stages import mindless_wins, spots


def chance(board):
    return Analysis(board).start.win_chance


def test_four_chapters_of_ten_stages_with_their_own_names_and_tips():
    assert list(Counter(stage.chapter for stage in stages()).values()) == [10] * 4
    assert len({stage.name for stage in stages()}) == len({stage.tip for stage in stages()}) == 40
    assert [board for _, board in read_path(str(LEVELS)).boards] == [stage.level for stage in stages()]


def test_every_stage_of_each_release_can_still_be_played():
    releases = [read_path(str(DATA / name)).boards for name in ("stages-1.0.txt", "stages-second-release.txt")]
    releases.append([(stage.name, stage.level) for stage in stages()])
    assert [(len(release), release[0]) for release in releases] == [(40, releases[0][0])] * 3
    dropped = [stage for old, new in pairwise(releases) for stage in old if stage not in new]
    assert dropped == earlier_stages()


def test_no_mindless_rule_clears_a_stage_from_13_on():
    for stage in stages()[12:]:
        wins = mindless_wins(stage.level)
        # A lesson has so few taps that some order of cells may hit on them, but greed must still lose.
        assert not [kind for kind, _ in wins if kind == "longest" or not is_lesson(stage.level)], stage.name
        assert len(spots(Analysis(stage.level))) > 1, stage.name


def test_the_mindless_rules_clear_the_boards_that_they_should():
    earlier = dict(earlier_stages())
    assert ("longest", "by rows from the top left") in mindless_wins(earlier["Windmill"])
    assert mindless_wins(earlier["Bookshelf"]) == [("any", "by columns from the top left")]
    assert mindless_wins(earlier["Crossbar"]) == [("any", "by rows from the bottom right")]


def test_no_stage_is_an_original_or_its_mirror_image(originals):
    def flipped(board):
        return "".join(rows(board).split()[::-1]).translate(str.maketrans("ud", "du"))

    taken = {image(case["board"]) for case in originals for image in (str, mirrored, flipped)}
    assert not taken & {
        *(stage.level for stage in stages()),
        *(board for name in DIFFICULTIES for board in dealt(name)),
    }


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

from random import Random

import pytest

from game.arrooow.rules.board import CLEARED, tap
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.hints import hints
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.mistake import reasons_after


def follow_the_hints(board):
    """Gives each position on the way to a clear at par, with its first hint."""
    analysis, position = Analysis(board), board
    for _ in range(analysis.start.fewest_taps):
        notice, move = hints(analysis, position, position == board)
        assert notice.about and all(position[cell] != "." for cell in notice.about)
        yield position, notice
        position = tap(position, *move.about)
    assert position == CLEARED


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_the_hints_begin_with_a_stages_tip_and_clear_it_at_par(stage):
    (_, first), *_ = follow_the_hints(stage.level)
    assert first.sentence == stage.tip


def test_wherever_a_tap_loses_on_a_fair_board_the_lit_arrows_are_ones_that_such_a_tap_strands():
    for board in Random(1).sample(dealt("hard"), 6):
        analysis = Analysis(board)
        for position, notice in follow_the_hints(board):
            losing = [cell for cell, taps in analysis.taps_needed(position).items() if not taps]
            stranded = [reason.shortage.arrows for cell in losing for reason in reasons_after(position, cell)]
            assert not losing or list(notice.about) in stranded

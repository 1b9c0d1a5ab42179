from random import Random

import pytest

from game.arrooow.rules.board import CLEARED, tap
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.hints import advise, hints
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.stages import stages
from game.arrooow.rules.why_lost.mistake import reasons_after
from tools import plain


def follow_the_hints(board):
    """Checks the three hints at every position on the way to a clear, and gives each position with its advice."""
    analysis, position = Analysis(board), board
    for _ in range(analysis.start.fewest_taps):
        advice = advise(analysis, position)
        chains, _ = plain.follow(position, analysis.shortest(position))
        assert [arrow for arrow, _ in advice.ties] == advice.needy
        for arrow, partner in advice.ties:
            [chain] = (chain for chain in chains if arrow in chain)
            assert abs(chain.index(arrow) - chain.index(partner)) == 1, (position, advice)
        assert [hint.is_free for hint in hints(position, advice)] == [True, False, False]
        yield position, advice
        position = tap(position, advice.tap)
    assert position == CLEARED


@pytest.mark.parametrize("stage", stages(), ids=lambda stage: stage.name)
def test_true_hints_clear_every_stage_at_par(stage):
    assert list(follow_the_hints(stage.level))


def test_wherever_a_tap_loses_on_a_fair_board_the_lit_arrows_are_ones_that_such_a_tap_strands():
    for board in Random(1).sample(dealt("hard"), 6):
        analysis = Analysis(board)
        for position, advice in follow_the_hints(board):
            losing = [cell for cell, taps in analysis.taps_needed(position).items() if not taps]
            stranded = [reason.shortage.arrows for cell in losing for reason in reasons_after(position, cell)]
            assert not losing or advice.needy in stranded

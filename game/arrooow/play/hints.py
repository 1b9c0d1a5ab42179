"""The hints given along one winning line. Each says more than the last, and stays while it is followed."""

from collections.abc import Callable
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from game.arrooow.rules.analysis import Analysis
from game.arrooow.rules.board import Board, Cell, legal_taps, origins, tap
from game.arrooow.rules.hints import SENTENCES, Advice, advise, winning_line


class HintLevel(IntEnum):
    IDEA = 0
    WHERE = 1
    TAP = 2


class LineHint(NamedTuple):
    level: HintLevel
    idea: str  # a sentence, yet to be translated
    advice: Advice


class Hints:
    """Making one is slow, so it is a job for the solver thread."""

    def __init__(self, analysis: Analysis, position: Board, tip: str, check: Callable[[], None]) -> None:
        """A stage's tip is true of the whole line, and takes the place of its ideas."""
        self._analysis, self._tip, self._line = analysis, tip, winning_line(analysis, position, check)
        self._positions = list(accumulate(self._line, tap, initial=position))[:-1]
        self._given: dict[int, LineHint] = {}  # by how many taps of the line had been made

    def __contains__(self, position: Board) -> bool:
        return position in self._positions

    def _advice(self, made: int) -> Advice:
        return advise(self._analysis, self._positions[made], self._line[made:])

    def shown(self, position: Board) -> LineHint | None:
        """The hint that was given here, or else an earlier one's idea if that still holds."""
        made = self._positions.index(position) if position in self else -1
        if made in self._given:
            return self._given[made]
        for earlier, hint in sorted(self._given.items(), reverse=True):
            if earlier < made < earlier + hint.advice.lasts:
                moved = {
                    start: now for now, start in origins(self._positions[earlier], self._line[earlier:made]).items()
                }
                pair = (moved[hint.advice.pair[0]], moved[hint.advice.pair[1]]) if hint.advice.pair else None
                advice = self._advice(made)._replace(pair=pair, lasts=earlier + hint.advice.lasts - made)
                return LineHint(HintLevel.IDEA, hint.idea, advice)
        return None

    def tell_more(self, position: Board) -> None:
        made = self._positions.index(position)
        if hint := self.shown(position):
            legal: list[Cell] = legal_taps(position)
            narrows_it = not set(legal) <= set(hint.advice.where.cells)
            hint = hint._replace(
                level=HintLevel.WHERE if hint.level is HintLevel.IDEA and narrows_it else HintLevel.TAP
            )
        elif self._tip and not made:
            hint = LineHint(HintLevel.IDEA, self._tip, self._advice(0)._replace(pair=None, lasts=len(self._line)))
        else:
            hint = LineHint(HintLevel.IDEA, SENTENCES[(advice := self._advice(made)).idea], advice)
        self._given[made] = hint

"""A board's reasoning, which is what it takes never to lose on it.

A board is fair unless only a search shows that some tap loses. To grade one, it is enough to go into the positions
that counting does not show to be lost, and on a fair board those are little more than the ones that can be won.
"""

from collections.abc import Callable, Iterator
from functools import cache

from game.arrooow.rules.board import Board
from game.arrooow.rules.difficulty import tidied
from game.arrooow.rules.solving.search import taps_of
from game.arrooow.rules.why_lost.partners import Columns, columns_of
from game.arrooow.rules.why_lost.reasons import REASONS, SEARCH, counted_out, reason_of

NONE = "none"  # no tap loses
REASONINGS = NONE, *REASONS  # the plainest first


class Grader:
    """Which taps win and which lose, by a memoised depth-first search. Boards that are alike share many positions."""

    def __init__(self, check: Callable[[], object] = lambda: None) -> None:
        """`check` is called before each position is searched, and may raise to give up."""
        self._check = check
        self._afters: dict[Columns, list[Columns]] = {(): []}
        self._can_clear: dict[Columns, bool] = {(): True}

    def after_each_tap(self, position: Columns) -> list[Columns]:
        if position not in self._afters:
            self._check()
            self._afters[position] = list(taps_of(position))
        return self._afters[position]

    def can_clear(self, position: Columns) -> bool:
        known = self._can_clear.get(position)
        if known is None:
            known = not counted_out(position) and any(map(self.can_clear, self.after_each_tap(position)))
            self._can_clear[position] = known
        return known

    def losses(self, start: Columns) -> Iterator[Columns]:
        """Each position that a player can be in just after a losing tap."""
        seen = {start}
        winnable = [start]
        while winnable:
            for after in self.after_each_tap(winnable.pop()):
                if after not in seen:
                    seen.add(after)
                    if self.can_clear(after):
                        winnable.append(after)
                    else:
                        yield after

    def chance(self, start: Columns, sees: Callable[[Columns], bool] = lambda lost: False) -> float:
        """The win chance of a player who avoids each loss that they see coming, and otherwise taps at random."""

        @cache
        def chance_from(position: Columns) -> float:
            if not position:
                return 1.0
            tempting = [after for after in self.after_each_tap(position) if self.can_clear(after) or not sees(after)]
            return sum(map(chance_from, filter(self.can_clear, tempting))) / len(tempting)

        return tidied(chance_from(start)) if self.can_clear(start) else 0.0


def reasoning_of(solvable: Board, check: Callable[[], object] = lambda: None) -> str:
    """The hardest reason behind any losing tap. `check` is called often, and may raise to give up."""
    hardest = NONE
    for lost in Grader(check).losses(columns_of(solvable)):
        hardest = max(hardest, reason_of(lost), key=REASONINGS.index)
        if hardest == SEARCH:
            break
    return hardest

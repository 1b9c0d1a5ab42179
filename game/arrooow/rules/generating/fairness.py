"""A board's reasoning, which is what it takes never to lose on it.

A board is fair unless only a search shows that some tap loses. To grade one, it is enough to go into the positions
that no reason marks as lost, and on a fair board those are just the ones that can be won.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.arrooow.rules.board import Board
from game.arrooow.rules.solving.search import taps_of
from game.arrooow.rules.why_lost.partners import Columns, columns_of
from game.arrooow.rules.why_lost.reasons import BLOCKED, REASONS, SEARCH, counted_out, is_blocked

NONE = "none"  # no tap loses
REASONINGS = NONE, *REASONS
RANK = {reasoning: rank for rank, reasoning in enumerate(REASONINGS)}  # the harder, the higher

_CLEARED: Columns = ()


class Grade(NamedTuple):
    """What it is like to play on from a position."""

    reasoning: str  # or, for a position that is lost, its reason
    win_chance: float = 0.0
    careful_chance: float = 0.0  # that of a player who avoids what a reason marks, and otherwise taps at random
    choices: int = 0  # the fewest times on the way to a win that some other tap would lose


class Grader:
    """Grades positions, and remembers them, as boards that are alike share many."""

    def __init__(self, hardest: str, check: Callable[[], object], is_thorough: bool) -> None:
        """The careful player knows the reasons up to `hardest`, and `check` is called before each position is searched.

        Unless it is thorough, it stops once a board proves unfair, and then only the grade's reasoning is right.
        """
        self._hardest = hardest
        self._check = check
        self._is_thorough = is_thorough
        self._known = {_CLEARED: Grade(NONE, win_chance=1.0, careful_chance=1.0)}

    def grade(self, position: Columns) -> Grade:
        grade = self._known.get(position)
        if grade is None:
            reason = counted_out(position)
            grade = Grade(reason) if reason else self._search(position)
            self._known[position] = grade
        return grade

    def _knows(self, reason: str) -> bool:
        """Whether the careful player knows it."""
        return RANK[reason] <= RANK[self._hardest]

    def _search(self, position: Columns) -> Grade:
        """Grade a position from the grades after each of its taps."""
        self._check()
        outcomes = []
        for after in taps_of(position):
            outcome = self.grade(after)
            outcomes.append(outcome)
            if outcome.reasoning == SEARCH and not self._is_thorough:
                break

        if any(outcome.win_chance for outcome in outcomes):
            return self._winnable(outcomes)
        # `blocked` is slow to find, so it is looked for only where a position is known to be lost.
        if self._knows(BLOCKED) and is_blocked(position):
            return Grade(BLOCKED)
        return Grade(SEARCH)

    def _winnable(self, outcomes: list[Grade]) -> Grade:
        """The grade of a position whose taps have those outcomes, of which at least one is a win."""
        wins = [outcome for outcome in outcomes if outcome.win_chance]
        losses = [outcome for outcome in outcomes if not outcome.win_chance]
        unseen_losses = [loss for loss in losses if not self._knows(loss.reasoning)]
        choices = min(win.choices for win in wins)
        if losses:
            choices += 1
        return Grade(
            reasoning=max((outcome.reasoning for outcome in outcomes), key=REASONINGS.index),
            win_chance=sum(win.win_chance for win in wins) / len(outcomes),
            careful_chance=sum(win.careful_chance for win in wins) / (len(wins) + len(unseen_losses)),
            choices=choices,
        )


def reasoning_of(solvable: Board, check: Callable[[], object] = lambda: None) -> str:
    """The hardest reason behind any losing tap. `check` is called often, and may raise to give up."""
    grader = Grader(BLOCKED, check, is_thorough=False)
    return grader.grade(columns_of(solvable)).reasoning

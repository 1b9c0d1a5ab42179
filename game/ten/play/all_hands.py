"""Every hand under one set of rules, worked out a batch at a time."""

from typing import NamedTuple

from game.play.worker import Worker
from game.ten.rules.hand import Hand, Rules
from game.ten.rules.solving.answers import HandFigures, solve

_BATCH = 48  # hands in one job at least; few enough that a hint or H never waits long for the solver thread
_MOST_BATCHES = 150  # as the ranking is sorted again after each


class _Rated(NamedTuple):
    ease: float  # 0 if the hand has no way
    figures: HandFigures


def _rate(hand: Hand, rules: Rules) -> _Rated:
    answers = solve(hand, rules)
    return _Rated(answers.ease, answers.figures())


class AllHands:
    def __init__(self, rules: Rules, solver: Worker) -> None:
        self.rules = rules
        self._solver = solver
        self.hands = list(rules.hands())
        self.index_of = {hand: index for index, hand in enumerate(self.hands)}
        self.summaries: list[HandFigures] = []  # of the first so many hands
        self.ranking: list[HandFigures] = []  # of those that are solvable, the hardest first
        self.impossible: list[HandFigures] = []
        self._rated: list[_Rated] = []
        self._has_asked = False

    @property
    def is_complete(self) -> bool:
        return len(self.summaries) == len(self.hands)

    def ask_for_more(self) -> None:
        """Ask for the next batch, unless one is on its way or has failed."""
        if self.is_complete or self._has_asked:
            return
        first = len(self.summaries)
        size = max(_BATCH, len(self.hands) // _MOST_BATCHES)
        batch = self.hands[first : first + size]
        self._has_asked = True
        self._solver.ask(self, lambda: [_rate(hand, self.rules) for hand in batch], self._receive)

    def allow_retry(self) -> None:
        """Let a batch that has failed, or was dropped, be asked for again."""
        if not self._solver.is_open(topic=self):
            self._has_asked = False

    def _receive(self, batch: list[_Rated]) -> None:
        self._has_asked = False
        for hand in batch:
            self.summaries.append(hand.figures)
            if hand.ease:
                self._rated.append(hand)
            else:
                self.impossible.append(hand.figures)
        self._rated.sort()  # by ease, so the hardest come first
        self.ranking = [hand.figures for hand in self._rated]

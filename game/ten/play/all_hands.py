"""Every hand under one set of rules, worked out a batch at a time."""

from game.play.worker import Worker
from game.ten.rules.hand import Rules
from game.ten.rules.solving.answers import Answers, HandFigures, solve

_BATCH = 48  # hands in one job at least; few enough that a hint or H never waits long for the solver thread


def _summary(answers: Answers) -> tuple[float, HandFigures]:
    return answers.ease, answers.figures()


class AllHands:
    def __init__(self, rules: Rules, solver: Worker) -> None:
        self.rules, self._solver = rules, solver
        self.hands = list(rules.hands())
        self.index_of = {hand: index for index, hand in enumerate(self.hands)}
        self.summaries: list[HandFigures] = []  # of the first so many hands
        self.ranking: list[HandFigures] = []  # of those that are solvable, the hardest first
        self.impossible: list[HandFigures] = []
        self._rated: list[tuple[float, HandFigures]] = []
        self._has_asked = False

    @property
    def is_complete(self) -> bool:
        return len(self.summaries) == len(self.hands)

    def ask_for_more(self) -> None:
        """Ask for the next batch, unless one is on its way or has failed."""
        if not (self.is_complete or self._has_asked):
            batch = self.hands[len(self.summaries) :][: max(_BATCH, len(self.hands) // 150)]
            self._has_asked = True
            self._solver.ask(self, lambda: [_summary(solve(hand, self.rules)) for hand in batch], self._receive)

    def retry(self) -> None:
        self._has_asked = self._solver.is_open(self)

    def _receive(self, rated: list[tuple[float, HandFigures]]) -> None:
        self._has_asked = False
        self.summaries += [figures for _, figures in rated]
        self.impossible += [figures for ease, figures in rated if not ease]
        self._rated = sorted(self._rated + [(ease, figures) for ease, figures in rated if ease])
        self.ranking = [figures for _, figures in self._rated]

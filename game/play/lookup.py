"""Looking a hand up: the cards typed so far, their answers, and the solver playing one of them out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.history import History
from game.play.playback import Replay
from game.play.worker import Pending, Worker
from game.store import settings
from game.store.progress import Progress
from game.ten.answers import Answers, solve
from game.ten.expression import Form
from game.ten.hand import HAND_SIZE, Hand, Rules
from game.ten.solver import in_another_order, nearest
from game.ten.table import Merge, Table, lay, merge, route
from game.ten.typed import Typed, laid


class Finding(NamedTuple):
    answers: Answers
    nearest: Form | None = None  # these two are for a hand with no way
    in_another_order: Form | None = None


def _find(hand: Hand, rules: Rules) -> Finding:
    answers = solve(hand, rules)
    if answers.ways:
        return Finding(answers)
    return Finding(answers, nearest(hand, rules), in_another_order(hand, rules) if rules.in_order else None)


class Lookup:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress, self._solver = progress, solver
        self._finding: Pending[Finding] | None = None  # for a whole hand
        self.change(laid(progress[settings.TYPED_CARDS]))

    @property
    def finding(self) -> Finding | None:
        return self._finding.value if self._finding else None

    def enter(self) -> None:
        """The rules may have changed meanwhile."""
        if (rules := self._progress[settings.RULES]) != self.rules:
            self.change(self.typed if all(card in rules.deck for card in self.typed.cards) else laid(()))

    def change(self, typed: Typed) -> None:
        if self._finding:
            self._finding.abandon()
        self.typed: Typed = typed
        self.rules: Rules = self._progress[settings.RULES]
        self._finding = Pending(self._solver, partial(_find, typed.cards, self.rules)) if typed.is_whole else None
        self._progress[settings.TYPED_CARDS] = typed.cards
        self.take_over()

    def take_over(self) -> None:
        """Lay the cards out afresh."""
        cards = self.typed.cards
        self.history: History[Table, Merge] = History(lay(cards) + (None,) * (HAND_SIZE - len(cards)), merge)
        self.replay: Replay[Merge] | None = None

    def watch(self, choose: Callable[[Finding], Form | None]) -> None:
        """Play one of the forms out, as soon as they are known."""

        def play(finding: Finding) -> None:
            self.take_over()
            if goal := choose(finding):
                moves = route(self.history.position, goal, self.rules.in_order)
                self.replay = Replay(self.history, moves or [], lambda: None)

        if self._finding:
            self._finding.use(play)

"""Looking a hand up: the cards typed so far, their answers, and the solver playing one of them out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.history import History
from game.play.playback import Replay
from game.play.worker import Pending, Worker
from game.store import settings
from game.store.progress import Progress
from game.ten.rules.answers import Answers, solve
from game.ten.rules.expression import Form
from game.ten.rules.hand import Hand, Rules
from game.ten.rules.house_rules import HouseAnswer, house_answer
from game.ten.rules.nearest import in_another_order, nearest
from game.ten.rules.table import Merge, Table, lay, merge, route
from game.ten.rules.typed import Typed, laid


class Finding(NamedTuple):
    answers: Answers
    nearest: Form | None = None  # these three are for a hand with no way
    in_another_order: Form | None = None
    by_house_rules: HouseAnswer | None = None


def _find(hand: Hand, rules: Rules, check: Callable[[], None]) -> Finding:
    if (answers := solve(hand, rules, check)).ways:
        return Finding(answers)
    asked = hand, rules, check
    return Finding(answers, nearest(*asked), in_another_order(*asked), house_answer(*asked))


class Lookup:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress, self._solver = progress, solver
        self._finding: Pending[Finding] | None = None  # for a whole hand
        self._asked: tuple[Hand, Rules] | None = None
        self.change(laid(progress[settings.TYPED_CARDS], progress[settings.RULES].size))

    @property
    def finding(self) -> Finding | None:
        return self._finding.value if self._finding else None

    def enter(self) -> None:
        """The rules may have changed meanwhile. The cards stay, unless they no longer suit the deck or the size."""
        rules, cards = self._progress[settings.RULES], self.typed.cards
        if (rules.deck, rules.size) != (self.rules.deck, self.rules.size):
            self.change(laid(cards if {*cards} <= {*rules.deck} and len(cards) <= rules.size else (), rules.size))
        elif rules != self.rules:
            self.change(self.typed)

    def change(self, typed: Typed) -> None:
        self.typed: Typed = typed
        self.rules: Rules = self._progress[settings.RULES]
        if (asked := (typed.cards, self.rules) if typed.is_whole else None) != self._asked:
            if self._finding:
                self._finding.abandon()
            self._asked = asked
            self._finding = Pending(self._solver, partial(_find, *asked, self._solver.check)) if asked else None
        self._progress[settings.TYPED_CARDS] = typed.cards
        self.take_over()

    def take_over(self) -> None:
        """Lay the cards out afresh."""
        table = lay(self.typed.cards) + (None,) * (self.typed.size - len(self.typed.cards))
        self.history: History[Table, Merge] = History(table, merge)
        self.replay: Replay[Merge] | None = None

    def watch(self, choose: Callable[[Finding], Form | None]) -> None:
        """Play one of the forms out, as soon as they are known."""

        def play(finding: Finding) -> None:
            self.take_over()
            if (goal := choose(finding)) and (moves := route(self.history.position, goal, self.rules)):
                self.replay = Replay(self.history, moves, lambda: None)

        if self._finding:
            self._finding.use(play)

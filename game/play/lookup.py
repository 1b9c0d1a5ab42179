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
from game.ten.solver import nearest
from game.ten.table import Merge, Table, lay, merge, route


class Finding(NamedTuple):
    answers: Answers
    nearest: Form | None  # if there is no answer


def _find(hand: Hand, rules: Rules) -> Finding:
    answers = solve(hand, rules)
    return Finding(answers, None if answers.ways else nearest(hand, rules.target, rules.in_order))


class Lookup:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress, self._solver = progress, solver
        self._finding: Pending[Finding] | None = None  # for a whole hand
        self.set_cards(progress[settings.TYPED_CARDS])

    @property
    def finding(self) -> Finding | None:
        return self._finding.value if self._finding else None

    def enter(self) -> None:
        """The rules may have changed meanwhile."""
        if (rules := self._progress[settings.RULES]) != self.rules:
            self.set_cards(self.cards if all(card in rules.deck for card in self.cards) else ())

    def set_cards(self, cards: Hand) -> None:
        if self._finding:
            self._finding.abandon()
        self.cards: Hand = cards
        self.rules: Rules = self._progress[settings.RULES]
        self.may_grow = False  # a 1 has just been typed, and may yet become 10 to 13
        self._finding = Pending(self._solver, partial(_find, cards, self.rules)) if len(cards) == HAND_SIZE else None
        self._progress[settings.TYPED_CARDS] = cards
        self.take_over()

    def add(self, card: int) -> None:
        """A fifth card begins a new hand."""
        self.set_cards((*self.cards, card) if len(self.cards) < HAND_SIZE else (card,))

    def type(self, digit: int) -> bool:
        """Says whether the deck has such a card."""
        deck = self.rules.deck
        if self.may_grow and 10 + digit in deck:
            self.set_cards((*self.cards[:-1], 10 + digit))
        elif digit in deck:
            self.add(digit)
            self.may_grow = digit == 1 and 10 in deck
        else:
            return False
        return True

    def take_over(self) -> None:
        """Lay the cards out afresh."""
        self.history: History[Table, Merge] = History(lay(self.cards) + (None,) * (HAND_SIZE - len(self.cards)), merge)
        self.replay: Replay[Merge] | None = None

    def watch(self, choose: Callable[[Finding], Form]) -> None:
        """Play one of the forms out, as soon as they are known."""

        def play(finding: Finding) -> None:
            self.take_over()
            moves = route(self.history.position, choose(finding), self.rules.in_order)
            self.replay = Replay(self.history, moves or [], lambda: None)

        if self._finding:
            self._finding.use(play)

"""Looking a hand up: the cards typed so far, their answers, and the solver playing one of them out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.common import InputError
from game.play.history import History
from game.play.playback import Replay
from game.play.worker import Pending, Worker
from game.store import settings
from game.store.progress import Progress
from game.ten.answers import Answers, solve
from game.ten.expression import Form
from game.ten.hand import COURT_CARDS, HAND_SIZE, Hand, Rules
from game.ten.solver import nearest
from game.ten.table import Merge, Table, lay, merge, route
from game.words import tr


class TypedCards(NamedTuple):
    cards: Hand = ()
    may_grow: bool = False  # a 1 has just been typed, and may yet become 10 to 13

    @property
    def is_whole(self) -> bool:
        return len(self.cards) == HAND_SIZE

    @property
    def table(self) -> Table:
        return lay(self.cards) + (None,) * (HAND_SIZE - len(self.cards))

    def added(self, card: int) -> "TypedCards":
        """A fifth card begins a new hand."""
        return TypedCards((card,) if self.is_whole else (*self.cards, card))

    def erased(self) -> "TypedCards":
        return TypedCards(self.cards[:-1])

    def typed(self, letter: str, deck: range) -> "TypedCards":
        """After a digit, or the letter of a court card or a ten."""
        card = int(letter) if letter.isdecimal() else COURT_CARDS.get(letter.upper(), 10)
        if self.may_grow and letter.isdecimal() and 10 + card in deck:
            return TypedCards((*self.cards[:-1], 10 + card))
        if card not in deck:
            raise InputError(tr("These cards run from {lowest} to {highest}", lowest=deck[0], highest=deck[-1]))
        return self.added(card)._replace(may_grow=letter == "1" and 10 in deck)


class Finding(NamedTuple):
    answers: Answers
    nearest: Form | None  # if there is no answer


def _find(hand: Hand, rules: Rules) -> Finding:
    answers = solve(hand, rules)
    return Finding(answers, None if answers.ways else nearest(hand, rules))


class Lookup:
    def __init__(self, progress: Progress, solver: Worker) -> None:
        self._progress, self._solver = progress, solver
        self._finding: Pending[Finding] | None = None  # for a whole hand
        self.change(TypedCards(progress[settings.TYPED_CARDS]))

    @property
    def finding(self) -> Finding | None:
        return self._finding.value if self._finding else None

    def enter(self) -> None:
        """The rules may have changed meanwhile."""
        if (rules := self._progress[settings.RULES]) != self.rules:
            self.change(self.typed if all(card in rules.deck for card in self.typed.cards) else TypedCards())

    def change(self, typed: TypedCards) -> None:
        if self._finding:
            self._finding.abandon()
        self.typed: TypedCards = typed
        self.rules: Rules = self._progress[settings.RULES]
        self._finding = Pending(self._solver, partial(_find, typed.cards, self.rules)) if typed.is_whole else None
        self._progress[settings.TYPED_CARDS] = typed.cards
        self.take_over()

    def take_over(self) -> None:
        """Lay the cards out afresh."""
        self.history: History[Table, Merge] = History(self.typed.table, merge)
        self.replay: Replay[Merge] | None = None

    def watch(self, choose: Callable[[Finding], Form]) -> None:
        """Play one of the forms out, as soon as they are known."""

        def play(finding: Finding) -> None:
            self.take_over()
            moves = route(self.history.position, choose(finding), self.rules.in_order)
            self.replay = Replay(self.history, moves or [], lambda: None)

        if self._finding:
            self._finding.use(play)

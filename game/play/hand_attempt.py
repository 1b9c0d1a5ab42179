"""A game of Make 10 in progress: its merges, the aids, and which ways the player has found."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from typing import NamedTuple

from game.play.attempt import Aid, Attempt, Refusal
from game.play.history import History
from game.play.worker import Pending, Worker
from game.store.saved import SavedHand
from game.ten.answers import Answers, Way, solve
from game.ten.expression import Form
from game.ten.formula import read_formula
from game.ten.table import Merge, Table, first_route, lay, merge, result


class Hint(NamedTuple):
    move: Merge | None  # none if the target is out of reach


class Found(NamedTuple):
    """The reply to a right answer."""

    earlier: Form | None  # the player's earlier form of the same way, if it is not a new one


class HandAttempt(Attempt[Table, Merge, Hint | Found | Refusal]):
    def __init__(
        self, saved: SavedHand, found: Iterable[str], solver: Worker, keep: Callable[["HandAttempt"], None]
    ) -> None:
        """`found` is the text of each answer that the player has given for this hand before."""
        self.hand, self.rules = saved.hand, saved.rules
        self._merge = partial(merge, in_order=self.rules.in_order)
        super().__init__(History(lay(self.hand), self._merge), saved.moves, partial(keep, self))
        self.found_texts = set(found)
        self._unclaimed: list[Form] = []  # answers given before the solver thread had told the ways apart
        self._answers = Pending(solver, partial(solve, self.hand, self.rules), self._claim)

    def saved(self) -> SavedHand:
        return SavedHand(self.hand, self.rules, self.saved_moves())

    @property
    def answers(self) -> Answers | None:
        """None until the solver thread has found them."""
        return self._answers.value

    @property
    def answer(self) -> Form | None:
        """The last card, if it makes the target."""
        last = result(self.history.position)
        return last if last and last.value == self.rules.target else None

    @property
    def found(self) -> list[Form | None]:
        """For each way, the player's own form of it, or None."""
        return [self._own_form(way) for way in self.answers.ways] if self.answers else []

    def play(self, move: Merge) -> None:
        super().play(move)
        if self.answer and self.aid is not Aid.SOLVER:
            self._unclaimed.append(self.answer)
            self._claim()

    def work_out(self, formula: str, table: Table) -> tuple[list[Merge], Table]:
        """A formula's merges and the table after them, or InputError if any is against the rules."""
        merges = read_formula(formula, table)
        return merges, reduce(self._merge, merges, table)

    def hint(self) -> None:
        def answer(answers: Answers) -> None:
            self.reply = Hint(next(iter(self._route(answers, self.history.position) or []), None))

        self.take_over()
        self._answers.use(answer)

    def watch(self) -> None:
        """Have the solver play the rest, from the last position that can still make the target."""

        def answer(answers: Answers) -> None:
            self._rewind(partial(self._route, answers))
            self._start_replay(self._route(answers, self.history.position) or [])

        self.take_over()
        self._answers.use(answer)

    def _own_form(self, way: Way) -> Form | None:
        return next((form for form in way if form.text in self.found_texts), None)

    def _claim(self) -> None:
        """Count the player's answers as found, unless they are ways found already."""
        while self.answers and self._unclaimed:
            answer = self._unclaimed.pop(0)
            earlier = self._own_form(next(way for way in self.answers.ways if answer in way))
            if not earlier:
                self.found_texts.add(answer.text)
                self._keep()
            if answer == self.answer:
                self.reply = Found(earlier)

    def _route(self, answers: Answers, table: Table) -> list[Merge] | None:
        """The merges from a table to an answer; to a way not yet found, if possible."""
        ways = sorted(answers.ways, key=lambda way: self._own_form(way) is not None)
        return first_route(table, (form for way in ways for form in way), self.rules.in_order)

    def _forget(self) -> None:
        super()._forget()
        self._answers.withdraw()

"""A game of Make 10 in progress: its merges, the aids, and which ways the player has found."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from game.common import InputError
from game.play.attempt import Aid, Attempt, Refusal
from game.play.history import History
from game.play.picking import Picking
from game.play.worker import Pending, Worker
from game.store.saved import SavedHand
from game.ten.answers import Answers, Way, solve
from game.ten.expression import Form
from game.ten.formula import Written, read_formula
from game.ten.marking import PlayedFormula, false_working, play_formula
from game.ten.table import Merge, Table, lay, merge, result, route
from game.words import tr


class Told(IntEnum):
    """How much a hint gives away. Each one for the same answer gives more."""

    LAST_OPERATOR = 0
    LAST_VALUES = 1
    NEXT_MOVE = 2


class Hint(NamedTuple):
    goal: Form
    moves: list[Merge]  # from here to there
    told: Told = Told.LAST_OPERATOR


class OutOfReach:
    """The reply to a request for a hint, when none can be given."""


class Found(NamedTuple):
    """The reply to a right answer."""

    earlier: Form | None  # the player's earlier form of the same way, if it is not a new one


class HandAttempt(Attempt[Table, Merge, Hint | OutOfReach | Found | Refusal]):
    def __init__(
        self, saved: SavedHand, found: Iterable[str], solver: Worker, keep: Callable[["HandAttempt"], None]
    ) -> None:
        """`found` is the text of each answer that the player has given for this hand before."""
        self.hand, self.rules = saved.hand, saved.rules
        super().__init__(History(lay(self.hand), partial(merge, rules=self.rules)), saved.moves, partial(keep, self))
        self.found_texts = set(found)
        self.picking = Picking()
        self._last_hint: Hint | None = None
        self._unclaimed: list[Form] = []  # answers given before the solver thread had told the ways apart
        self._answers = Pending(solver, partial(solve, self.hand, self.rules), self._claim)

    def saved(self) -> SavedHand:
        return SavedHand(self.hand, self.rules, self.saved_moves())

    # How it stands

    @property
    def answers(self) -> Answers | None:
        """None until the solver thread has found them."""
        return self._answers.value

    @property
    def is_impossible(self) -> bool:
        return self.answers is not None and not self.answers.ways

    @property
    def answer(self) -> Form | None:
        """The last card, if it makes the target."""
        last = result(self.history.position)
        return last if last and last.value == self.rules.target else None

    @property
    def found(self) -> list[Form | None]:
        """For each way, the player's own form of it, or None."""
        return [self._own_form(way) for way in self.answers.ways] if self.answers else []

    # What the player can do. A move that the rules forbid raises InputError, and changes nothing.

    def play(self, move: Merge) -> None:
        super().play(move)
        self.picking = Picking(None if result(self.history.position) else move.second)
        if self.answer and self.aid is not Aid.SOLVER:
            self._unclaimed.append(self.answer)
            self._claim()

    def pick(self, place: int) -> None:
        if self.history.position[place] and (move := self.picking.pick(place)):
            self.play(move)

    def write(self, formula: str) -> None:
        """Make all of a formula's merges. A whole answer may be given at any time, and starts afresh if it must."""
        history, picking = self.history, self.picking
        last = history.moves[-1].second if picking.first is None and history.moves else picking.first
        written = read_formula(formula, goes_on=last is not None)
        laid, is_afresh = self._lay(written, last)
        made = laid.table[laid.place]
        is_wrong_anyway = made == result(laid.table) and made and made.value != self.rules.target
        if made and not is_wrong_anyway and (fault := false_working(written, made.value)):
            raise InputError(fault)
        if not laid.merges:
            raise InputError(tr("That is one card. Go on with a sign and another card."))
        if is_afresh:
            self.restart()
        for move in laid.merges:
            self.play(move)

    def _lay(self, written: Written, last: int | None) -> tuple[PlayedFormula, bool]:
        """Also says whether it is laid on the cards as they were dealt."""
        table = self.history.position
        try:
            laid = play_formula(written, table, self.rules, last)
            if laid.merges or not result(table):
                return laid, False
        except InputError:
            if not result(table):
                with suppress(InputError):
                    if result((laid := play_formula(written, self.history.start, self.rules)).table):
                        return laid, True
                raise
        return play_formula(written, self.history.start, self.rules), True

    def restart(self) -> None:
        self._last_hint = None
        super().restart()

    def hint(self) -> None:
        def answer(answers: Answers) -> None:
            hint, last = self._plan(answers, self.history.position), self._last_hint
            if hint and last and last.goal == hint.goal:
                hint = hint._replace(told=Told(min(last.told + 1, Told.NEXT_MOVE)))
            self.reply, self._last_hint = hint or OutOfReach(), hint or last
            self._accept(Aid.HINT)
            self._keep()

        self.take_over()
        self._answers.use(answer)

    def watch(self) -> None:
        """Have the solver play the rest, from the last position that can still make the target."""

        def answer(answers: Answers) -> None:
            self._rewind(partial(self._plan, answers))
            if plan := self._plan(answers, self.history.position):
                self._start_replay(plan.moves)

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

    def _plan(self, answers: Answers, table: Table) -> Hint | None:
        """An answer that a table can still make: the one hinted at before, or else a way not yet found if possible."""
        ways = sorted(answers.ways, key=lambda way: self._own_form(way) is not None)
        for goal in ([self._last_hint.goal] if self._last_hint else []) + [form for way in ways for form in way]:
            if (moves := route(table, goal, self.rules.in_order)) is not None:
                return Hint(goal, moves)
        return None

    def _forget(self) -> None:
        super()._forget()
        self.picking = Picking()
        self._answers.withdraw()

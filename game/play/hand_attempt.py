"""A game of Make 10 in progress: its merges, the help, and which ways the player has found."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.common import InputError
from game.play.attempt import Attempt, HelpUsed
from game.play.history import History
from game.play.worker import Pending, Worker
from game.store.saved import SavedHand
from game.ten.answers import Answers, Way, solve
from game.ten.expression import Form
from game.ten.formula import Written, read_formula
from game.ten.hand import PLAIN, Hand, Rules
from game.ten.hints import HintStep, hints
from game.ten.marking import PlayedFormula, false_working, play_formula
from game.ten.stages import stage_of
from game.ten.table import Merge, Table, lay, merge, result, route
from game.words import tr, trn


class Plan(NamedTuple):
    goal: Form
    moves: list[Merge]  # from here to there


class Hint(NamedTuple):
    step: HintStep
    number: int  # from 1
    out_of: int

    @property
    def is_last(self) -> bool:
        return self.number == self.out_of


class CardSelection:
    """A merge that is being clicked together. Its result is offered as the next first card, as on a calculator."""

    def __init__(self, offered: int | None = None) -> None:
        self.first, self.operator = offered, ""
        self._is_offered = offered is not None

    def pick(self, place: int) -> Merge | None:
        """Returns the merge that this card completes, if it does."""
        if self.first is not None and self.operator and place != self.first:
            return Merge(self.first, self.operator, place)
        # A second click puts a card down, but the first click on an offered card only takes it up.
        is_put_down = place == self.first and not (self._is_offered or self.operator)
        self.first, self.operator, self._is_offered = None if is_put_down else place, "", False
        return None

    def choose(self, operator: str) -> None:
        if self.first is None:
            raise InputError(tr("Pick a card first, and then a sign."))
        self.operator = operator


class Found(NamedTuple):
    """A right answer."""

    earlier: Form | None  # the player's earlier form of the same way, if it is not a new one


class HandAttempt(Attempt[Table, Merge]):
    level: Hand
    rules: Rules

    def __init__(
        self, saved: SavedHand, found: Iterable[str], solver: Worker, on_change: Callable[["HandAttempt"], None]
    ) -> None:
        """`found` is the text of each answer that the player has given for this hand before."""
        self.level, self.rules = saved.hand, saved.rules
        super().__init__(History(lay(self.level), partial(merge, rules=self.rules)), saved.moves, on_change)
        self.found_texts = set(found)
        self.selection = CardSelection()
        self.hint: Hint | None = None
        self.just_found: Found | None = None
        self._goal: Form | None = None  # the answer that hints have led towards
        self._told: Counter[Table] = Counter()  # how many hints each position has had
        self._difficulty: str | None = None
        self._uncounted: list[Form] = []  # answers given before the solver thread had told the ways apart
        self._answers = Pending(solver, partial(solve, self.level, self.rules), self._solved)

    def saved(self) -> SavedHand:
        return SavedHand(self.level, self.rules, self.saved_moves())

    # How it stands

    @property
    def answers(self) -> Answers | None:
        """None until the solver thread has found them."""
        return self._answers.value

    @property
    def difficulty(self) -> str | None:
        return self._difficulty

    @property
    def score(self) -> str:
        found, count = self.found, sum(map(bool, self.found))
        return trn("found {count} of {n} way", "found {count} of {n} ways", len(found), count=count) if found else ""

    @property
    def is_won(self) -> bool:
        return self.answer is not None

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
        self.selection = CardSelection(None if result(self.history.position) else move.second)
        if self.answer and self.help_used is not HelpUsed.SOLVER:
            self._uncounted.append(self.answer)
            self._count_answers()

    def pick(self, place: int) -> None:
        if self.history.position[place] and (move := self.selection.pick(place)):
            self.play(move)

    def write(self, formula: str) -> None:
        """Make all of a formula's merges. A whole answer may be given at any time, and starts afresh if it must."""
        history, selection = self.history, self.selection
        last = history.moves[-1].second if selection.first is None and history.moves else selection.first
        written = read_formula(formula, goes_on=last is not None)
        played, is_afresh = self._try_out(written, last)
        made = played.table[played.place]
        is_wrong_anyway = made == result(played.table) and made and made.value != self.rules.target
        if made and not is_wrong_anyway and (fault := false_working(written, made.value)):
            raise InputError(fault)
        if not played.merges:
            raise InputError(tr("That is one card. Go on with a sign and another card."))
        if is_afresh:
            self.restart()
        for move in played.merges:
            self.play(move)

    def _try_out(self, written: Written, last: int | None) -> tuple[PlayedFormula, bool]:
        """Also says whether it is played on the cards as they were dealt."""
        table = self.history.position
        try:
            played = play_formula(written, table, self.rules, last)
            if played.merges or not result(table):
                return played, False
        except InputError:
            if not result(table):
                with suppress(InputError):
                    if result((played := play_formula(written, self.history.start, self.rules)).table):
                        return played, True
                raise
        return play_formula(written, self.history.start, self.rules), True

    def restart(self) -> None:
        self._goal, self._told = None, Counter()
        super().restart()

    def ask_hint(self) -> None:
        def answer(answers: Answers) -> None:
            table = self.history.position
            plan, stage = self._plan(answers, table), stage_of(self.level) if self.rules == PLAIN else None
            if plan and (steps := hints(table, plan.moves, stage.tip if stage else "")):
                self._goal, self._told[table] = plan.goal, min(self._told[table] + 1, len(steps))
                self.hint = Hint(steps[self._told[table] - 1], self._told[table], len(steps))
                self._count_help(HelpUsed.HINT)
            self.is_known_lost = not plan
            self._on_change(self)

        self.take_over()
        self._answers.use(answer)

    def watch(self) -> None:
        """Have the solver play the rest, from the last position that can still make the target.

        Every way is shown meanwhile, so it counts as the solver's help from the start.
        """

        def answer(answers: Answers) -> None:
            self._count_help(HelpUsed.SOLVER)
            self._rewind(partial(self._plan, answers))
            if plan := self._plan(answers, self.history.position):
                self._start_replay(plan.moves)

        self.take_over()
        self._answers.use(answer)

    def _own_form(self, way: Way) -> Form | None:
        return next((form for form in way if form.text in self.found_texts), None)

    def _solved(self) -> None:
        self._difficulty = self.answers.summary().difficulty if self.answers else None
        self._count_answers()

    def _count_answers(self) -> None:
        """Count the player's answers as found, unless they are ways found already."""
        while self.answers and self._uncounted:
            answer = self._uncounted.pop(0)
            earlier = self._own_form(next(way for way in self.answers.ways if answer in way))
            if not earlier:
                self.found_texts.add(answer.text)
                self._on_change(self)
            if answer == self.answer:
                self.just_found = Found(earlier)

    def _plan(self, answers: Answers, table: Table) -> Plan | None:
        """An answer that a table can still make: the one hinted at before, or else a way not yet found if possible."""
        ways = sorted(answers.ways, key=lambda way: self._own_form(way) is not None)
        for goal in ([self._goal] if self._goal else []) + [form for way in ways for form in way]:
            if (moves := route(table, goal, self.rules.in_order)) is not None:
                return Plan(goal, moves)
        return None

    def _forget_position(self) -> None:
        super()._forget_position()
        self.selection, self.hint, self.just_found = CardSelection(), None, None
        self._answers.withdraw()

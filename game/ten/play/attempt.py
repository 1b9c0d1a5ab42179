"""A game of Make 10 in progress: its merges, the help, and which ways the player has found."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.base.common import InputError
from game.base.hint import Hint
from game.base.words import tr, trn
from game.play.attempt import Attempt
from game.play.history import History
from game.play.saved import SavedGame
from game.play.stars import HelpUsed, Stars
from game.play.worker import Pending, Worker
from game.ten.rules.dealing.stages import stage_of
from game.ten.rules.expression import Form
from game.ten.rules.hand import PLAIN, Deal
from game.ten.rules.reading.formula import Written, read_formula
from game.ten.rules.reading.marking import PlayedFormula, answer_of, false_working, play_formula
from game.ten.rules.solving.answers import Answers, solve
from game.ten.rules.table import Merge, Table, lay, merge, result
from game.ten.rules.teaching.hints import hints
from game.ten.rules.teaching.plans import Plan, plan


def history_of(deal: Deal) -> History[Table, Merge]:
    return History(lay(deal.hand), partial(merge, rules=deal.rules))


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


class HandAttempt(Attempt[Deal, Table, Merge]):
    def __init__(
        self,
        saved: SavedGame[Deal],
        found: Iterable[str],
        stars: Stars[Deal],
        solver: Worker,
        on_change: Callable[[], None],
    ) -> None:
        """`found` is the text of each answer that the player has given for this hand before."""
        super().__init__(saved, history_of(saved.level), stars, on_change)
        self.hand, self.rules = saved.level
        self.found_texts = set(found)
        self.found: dict[int, Form] = {}  # the player's own form of each way that they have found, by its index
        self.stopped_at: Form | None = None  # the card that they have settled for, if cards may be left out
        self._help_at_stop = HelpUsed.NONE  # stopping is a move too, but it is not in the history
        self._has_watched = False  # whether the solver has been called since the last restart
        self.selection = CardSelection()
        self.just_found: Found | None = None
        self._has_won = self.is_won
        self._told: dict[Table, Sequence[Hint]] = {}  # the hints that were given in each position
        self._goal: Form | None = None  # the answer that hints have led towards
        self._solver = solver
        self._uncounted: list[Form] = []  # answers given before the solver thread had told the ways apart
        self._answers = Pending(solver, partial(solve, self.hand, self.rules, solver.check), self._solved)

    # How it stands

    @property
    def answers(self) -> Answers | None:
        """None until the solver thread has found them."""
        return self._answers.value

    @property
    def difficulty(self) -> str | None:
        return self.answers.difficulty if self.answers else None

    @property
    def score(self) -> str:
        ways = len(self.answers.ways) if self.answers else 0
        return trn("found {count} of {n} way", "found {count} of {n} ways", ways, count=len(self.found)) if ways else ""

    @property
    def ways_left(self) -> int:
        return len(self.answers.ways) - len(self.found) if self.answers else 0

    @property
    def help_used(self) -> HelpUsed:
        return max(super().help_used, self._help_at_stop)

    @property
    def shows_every_way(self) -> bool:
        """An answer that is given meanwhile is not one that the player has found."""
        return self._has_watched or self.help_used is HelpUsed.SOLVER

    @property
    def can_restart(self) -> bool:
        return super().can_restart or self._has_watched or bool(self.stopped_at)

    @property
    def listed(self) -> list[tuple[Form, bool]]:
        """The ways to show, each with whether the player found it. Those of an earlier game would give it away."""
        if self.answers and self.shows_every_way:
            return [(self.found.get(at, way.form), at in self.found) for at, way in enumerate(self.answers.ways)]
        return [(form, True) for _, form in sorted(self.found.items()) if self._has_won]

    @property
    def hints_so_far(self) -> list[str]:
        """All that were given on the way to this position."""
        told = (hint.sentence for table in self.history.positions for hint in self._told.get(table, ()))
        return list(dict.fromkeys([*told, *(hint.sentence for hint in self.hints)]))

    @property
    def is_won(self) -> bool:
        return self.answer is not None

    @property
    def is_impossible(self) -> bool:
        return self.answers is not None and not self.answers.ways

    @property
    def answer(self) -> Form | None:
        """The last card, if it makes the target. If cards may be left out, the last that was made will do."""
        table, moves = self.history.position, self.history.moves
        last = self.stopped_at or (table[moves[-1].second] if self.rules.any_cards and moves else result(table))
        return last if last and last.value == self.rules.target else None

    @property
    def closest(self) -> Form:
        """Of the cards on the table."""
        return min(filter(None, self.history.position), key=lambda form: abs(Fraction(form.value - self.rules.target)))

    @property
    def is_over(self) -> bool:
        """Whether there is no more to do with the cards as they lie."""
        return bool(self.answer or self.stopped_at or result(self.history.position))

    # What the player can do. A move that the rules forbid raises InputError, and changes nothing.

    def play(self, move: Merge) -> None:
        super().play(move)
        self.selection = CardSelection(None if self.is_over else move.second)
        self._note_answer()

    def stop(self) -> None:
        """Settle for the closest card."""
        self._stop(self.help_today)

    def _stop(self, used: HelpUsed) -> None:
        self.take_over()
        self._help_at_stop = used
        self.stopped_at = self.closest
        self._note_answer()
        self._on_change()

    def _note_answer(self) -> None:
        if self.answer and not self.shows_every_way:
            self._has_won = True
            self._uncounted.append(self.answer)
            self._answers.keep()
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
        is_lone_answer = self.rules.any_cards and made and made.value == self.rules.target
        if not (played.merges or is_lone_answer):
            raise InputError(tr("That is only one card. Add a sign and another card."))
        if is_afresh:
            self.restart()
        for move in played.merges:
            self.play(move)
        if not played.merges:
            self.stop()

    def _try_out(self, written: Written, last: int | None) -> tuple[PlayedFormula, bool]:
        """Also says whether it is played on the cards as they were dealt."""
        table, start, rules = self.history.position, self.history.start, self.rules
        try:
            played = play_formula(written, table, rules, last)
            if not self.is_over or (played.merges and not self.answer):
                return played, False
        except InputError:
            if not self.is_over:
                with suppress(InputError):
                    made = (played := play_formula(written, start, rules)).table[played.place]
                    if result(played.table) or (rules.any_cards and made and made.value == rules.target):
                        return played, True
                raise
        return play_formula(written, self.history.start, self.rules), True

    def restart(self) -> None:
        self._goal = None
        self._told = {}
        self._has_watched = False
        super().restart()

    def _find_hints(self, tell: Callable[[Sequence[Hint]], None]) -> None:
        def planned(lost: list[Table], found: Plan | None) -> None:
            stage = stage_of(self.hand) if self.rules.of_answers == PLAIN else None
            self._goal = found.goal if found else self._goal
            tell(hints(self.history.position, found.moves, stage.tip if stage else "") if found else [])

        self._find_plan([self.history.position], planned)

    def watch(self) -> None:
        """Have the solver play the rest, from the last position that can still make the target.

        Every way is shown meanwhile, so it counts as help from the start.
        """

        def play(lost: list[Table], found: Plan | None) -> None:
            self._has_watched = True
            self._note_help()
            self._rewind(lambda table: table not in lost)
            if found and (found.moves or self.answer):
                self._start_replay(found.moves)
            elif found:
                self._stop(HelpUsed.SOLVER)

        if self.is_won:  # there is nothing to play, and the win stands as it is
            self._has_watched = True
            self._note_help()
        else:
            self.take_over()
            self._find_plan(self.history.positions[::-1], play)

    def _find_plan(self, tables: list[Table], then: Callable[[list[Table], Plan | None], None]) -> None:
        """On the solver thread, from the first of some positions that has one. `then` is given the lost ones too."""

        def search(answers: Answers, goal: Form | None, found: set[int]) -> tuple[list[Table], Plan | None]:
            for at, table in enumerate(tables):
                if one := plan(answers, table, goal, found, self._solver.check):
                    return tables[:at], one
            return tables[:-1], None

        def ask(answers: Answers) -> None:
            self._solver.ask(self, partial(search, answers, self._goal, set(self.found)), lambda both: then(*both))

        self._answers.use(ask)

    def close(self) -> None:
        """The search goes on only if an answer has yet to be counted."""
        super().close()
        if not self._uncounted:
            self._answers.abandon()

    def _solved(self) -> None:
        """An answer that was found under other rules counts if it keeps to these too."""
        for text in sorted(self.found_texts):
            if self.answers and (form := answer_of(text, self.hand, self.rules)):
                self.found.setdefault(self.answers.way_of(form), form)
        self._count_answers()

    def _count_answers(self) -> None:
        """Count the player's answers as found, unless they are ways found already."""
        while self.answers and self._uncounted:
            answer = self._uncounted.pop(0)
            if not (earlier := self.found.get(way := self.answers.way_of(answer))):
                self.found[way] = answer
                self.found_texts.add(answer.text)
                self._on_change()
            if answer == self.answer:
                self.just_found = Found(earlier)

    def _note_result(self) -> None:
        if self.hints:  # the last hint is a move, which is of no use once it is made
            self._told[self.history.position] = self.hints if self.next_hint else self.hints[:-1]

    def _forget_position(self) -> None:
        super()._forget_position()
        self.selection, self.just_found, self.stopped_at = CardSelection(), None, None
        self._help_at_stop = HelpUsed.NONE
        self._answers.withdraw()
        self._solver.drop(self)

"""A game of Make 10 in progress: its merges, the help, and which ways the player has found."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.base.common import InputError
from game.base.hint import Hint
from game.play.attempt import Attempt, Score
from game.play.history import History
from game.play.saved import SavedGame
from game.play.stars import HelpUsed
from game.play.worker import Pending, Worker
from game.ten.play.card_selection import CardSelection
from game.ten.play.written_moves import Standing, beginnings, written_moves
from game.ten.rules.dealing.stages import stage_of
from game.ten.rules.expression import Form
from game.ten.rules.hand import PLAIN, Deal
from game.ten.rules.reading.marking import answer_of
from game.ten.rules.solving.answers import Answers, solve
from game.ten.rules.table import Merge, Table, lay, merge, result
from game.ten.rules.teaching.hints import hints
from game.ten.rules.teaching.plans import Plan, plan


def history_of(deal: Deal) -> History[Table, Merge]:
    """The history of a new game, with the cards laid out and no moves."""
    return History(lay(deal.hand), partial(merge, rules=deal.rules))


class Found(NamedTuple):
    """A right answer."""

    earlier: Form | None  # the player's earlier form of the same way, or None if it is new to this sitting


class _Search(NamedTuple):
    """What came of looking for a plan in one position after another."""

    lost: list[Table]  # the positions that were passed over
    plan: Plan | None


class HandAttempt(Attempt[Deal, Table, Merge]):
    def __init__(
        self,
        saved: SavedGame[Deal],
        found: Iterable[str],
        solver: Worker,
        on_change: Callable[[], None],
    ) -> None:
        """`found` is the text of each answer that the player has given for this hand before."""
        super().__init__(saved, history_of(saved.level), on_change)
        self.hand, self.rules = saved.level
        self.found_texts = set(found)
        self.found: dict[int, Form] = {}  # the player's own form of each way that they have found, by its index
        self.stopped_at: Form | None = None  # the card that they have settled for, if cards may be left out
        self._solver_stopped = False  # stopping is a move too, but it is not in the history
        self.shows_every_way = False  # from a call of the solver until the next restart
        self.selection = CardSelection()
        self.is_mid_formula = False  # while the merges of a typed formula are made, until its last
        self.just_found: Found | None = None
        self._own_ways: set[int] = set()  # found since this attempt began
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
    def score(self) -> Score | None:
        return (len(self.found), len(self.answers.ways)) if self.answers and self.answers.ways else None

    @property
    def ways_left(self) -> int:
        return len(self.answers.ways) - len(self.found) if self.answers else 0

    @property
    def help_used(self) -> HelpUsed:
        return HelpUsed.SOLVER if self._solver_stopped else super().help_used

    @property
    def can_restart(self) -> bool:
        return super().can_restart or bool(self.stopped_at)

    @property
    def listed(self) -> list[Form | None]:
        """Each way, once the game is won or watched. The player's own come first, and a hidden one is None."""
        if not (self.answers and (self.is_won or self.shows_every_way)):
            return []
        others = [way.form for index, way in enumerate(self.answers.ways) if index not in self.found]
        return [*self.found.values(), *(form if self.shows_every_way else None for form in others)]

    @property
    def hints_so_far(self) -> list[str]:
        """The hints that were given on the way to this position, each once."""
        told: list[Hint] = []
        for table in self.history.positions:
            told += self._told.get(table, ())
        told += self.hints
        return list(dict.fromkeys(hint.sentence for hint in told))

    @property
    def is_won(self) -> bool:
        return self.answer is not None

    @property
    def is_impossible(self) -> bool:
        return self.answers is not None and not self.answers.ways

    @property
    def answer(self) -> Form | None:
        """The last card, if it makes the target. If cards may be left out, the last that was made will do."""
        last = self.last_card
        return last if last and last.value == self.rules.target else None

    @property
    def last_card(self) -> Form | None:
        """The card that the game is judged by, if there is one yet."""
        if self.stopped_at:
            return self.stopped_at
        if self.rules.any_cards and self.history.moves:
            place_of_result = self.history.moves[-1].second
            return self.history.position[place_of_result]
        return result(self.history.position)

    @property
    def closest(self) -> Form:
        """The card on the table that is nearest to the target."""
        cards = [card for card in self.history.position if card]
        return min(cards, key=lambda card: abs(Fraction(card.value - self.rules.target)))

    @property
    def is_over(self) -> bool:
        """Whether there is no more to do with the cards as they lie."""
        return bool(self.answer or self.stopped_at or result(self.history.position))

    # What the player can do. A move that the rules forbid raises InputError, and changes nothing.

    def play(self, move: Merge) -> None:
        super().play(move)
        self.selection = CardSelection(None if self.is_over else move.second)
        self._note_answer()

    def stop(self, is_solvers: bool = False) -> None:
        """Settle for the closest card."""
        self.take_over()
        self._solver_stopped = is_solvers
        self.stopped_at = self.closest
        self._note_answer()
        self._on_change()

    def _note_answer(self) -> None:
        """If the player has just won, count the way as soon as the ways are known."""
        if self.answer and self.help_used is not HelpUsed.SOLVER:
            self._uncounted.append(self.answer)
            self._answers.keep()
            self._count_answers()

    def pick(self, place: int) -> None:
        """Take up the card at a place, which may complete a merge."""
        if not self.history.position[place]:
            return
        if move := self.selection.pick(place):
            self.play(move)

    def write(self, formula: str) -> None:
        """Make all of a formula's merges, starting afresh if it needs cards that have been used."""
        history = self.history
        last = self.selection.first
        if last is None and history.moves:
            last = history.moves[-1].second
        standing = Standing(self.rules, history.start, history.position, last, self.is_over, self.is_won)
        moves = written_moves(formula, standing)
        if moves.starts_afresh:
            self.restart()
        for number, move in enumerate(moves.merges, 1):
            self.is_mid_formula = number < len(moves.merges)
            self.play(move)
        if not moves.merges:  # the formula is one card, which is the target by itself
            self.stop()

    def write_unfinished(self, formula: str) -> None:
        """Make the merges of as much of a formula as can be played, if any can."""
        for beginning in beginnings(formula):
            with suppress(InputError):
                self.write(beginning)
                return

    def restart(self) -> None:
        self._goal = None
        self._told = {}
        self.shows_every_way = False
        super().restart()

    def _find_hints(self, tell: Callable[[Sequence[Hint]], None]) -> None:
        def planned(search: _Search) -> None:
            if not search.plan:
                tell([])
                return
            self._goal = search.plan.goal
            stage = stage_of(self.hand) if self.rules.of_answers == PLAIN else None
            tip = stage.tip if stage else ""
            tell(hints(self.history.position, search.plan.moves, tip))

        self._find_plan([self.history.position], planned)

    def watch(self) -> None:
        """Have the solver play the rest, from the last position that can still make the target.

        Every way is shown meanwhile, so it counts as help from the start.
        """

        def play(search: _Search) -> None:
            self.shows_every_way = True
            self._rewind(lambda table: table not in search.lost)
            self._note_help()
            if not search.plan:
                return
            if search.plan.moves or self.answer:
                self._start_replay(search.plan.moves)
            else:  # a card on the table is the target already
                self.stop(is_solvers=True)

        if self.is_won:  # there is nothing to play, and the win stands as it is
            self.shows_every_way = True
        else:
            self.take_over()
            latest_first = self.history.positions[::-1]
            self._find_plan(latest_first, play)

    def _find_plan(self, tables: list[Table], then: Callable[[_Search], None]) -> None:
        """Try some positions in turn on the solver thread, until one has a plan."""

        def search(answers: Answers, goal: Form | None, found: set[int]) -> _Search:
            for index, table in enumerate(tables):
                if one := plan(answers, table, goal, found, self._solver.check):
                    return _Search(tables[:index], one)
            return _Search(tables[:-1], None)  # the last is kept, so that there is a position to go back to

        def ask(answers: Answers) -> None:
            self._solver.ask(self, partial(search, answers, self._goal, set(self.found)), then)

        self._answers.use(ask)

    def close(self) -> None:
        """The search goes on only if an answer has yet to be counted."""
        super().close()
        if not self._uncounted:
            self._answers.abandon()

    def _solved(self) -> None:
        """The ways are now known, so match the player's answers to them.

        An answer that was found under other rules counts if it keeps to these too.
        """
        for text in sorted(self.found_texts):
            form = answer_of(text, self.hand, self.rules)
            if form and self.answers:
                self.found.setdefault(self.answers.way_of(form), form)
        self._count_answers()

    def _count_answers(self) -> None:
        """Count the player's answers as found, unless they are ways found already."""
        while self.answers and self._uncounted:
            answer = self._uncounted.pop(0)
            way = self.answers.way_of(answer)
            earlier = self.found[way] if way in self._own_ways else None
            self._own_ways.add(way)
            if way not in self.found:
                self.found[way] = answer
                self.found_texts.add(answer.text)
                self._on_change()
            if answer == self.answer:
                self.just_found = Found(earlier)

    def _note_result(self) -> None:
        """Keep this position's hints, except the final one: that is a move, which is of no use once it is made."""
        if not self.hints:
            return
        has_had_them_all = self.next_hint is None
        self._told[self.history.position] = self.hints[:-1] if has_had_them_all else self.hints

    def _forget_position(self) -> None:
        super()._forget_position()
        self.selection = CardSelection()
        self.just_found = None
        self.stopped_at = None
        self._solver_stopped = False
        self._answers.withdraw()
        self._solver.drop(self)

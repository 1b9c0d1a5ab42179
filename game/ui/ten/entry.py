"""Making moves from what is typed: step by step, or as a whole answer with brackets."""

from collections.abc import Callable
from contextlib import suppress

from game.common import InputError
from game.ten.formula import LONGEST_FORMULA
from game.ten.table import Merge, result
from game.ui.ten.picking import Picking
from game.ui.ten.round import Round


class Entry:
    def __init__(self, round: Round, merge: Callable[[Merge], None], moved: Callable[[], None]) -> None:
        """`merge` makes a move, and `moved` is told when some have been taken back."""
        self._round, self._merge, self._moved = round, merge, moved
        self.picking = Picking(lambda: round.history.position, merge)
        self.formula = ""  # an answer being written out

    def reset(self) -> None:
        self.picking.reset()
        self.formula = ""

    def rub_out(self) -> None:
        self.formula = self.formula[:-1]

    def pick(self, place: int) -> None:
        self.formula = ""
        self.picking.pick(place)

    def type(self, letter: str) -> None:
        """Steps are taken as they are typed, until a bracket turns the run so far into a formula."""
        picking = self.picking
        if self.formula:
            self.formula = (self.formula + letter)[:LONGEST_FORMULA]
        elif letter in "()":
            written = "".join(picking.run) + picking.operator + picking.typed + letter
            self._take_back(len(picking.run) // 2)
            self.formula = written
        else:
            picking.type(letter)
        with suppress(InputError):
            self._play_if_it_wins(self.formula or "".join(picking.run), len(picking.run) // 2)

    def _play_if_it_wins(self, formula: str, merges_made: int) -> None:
        """`1*4+2*3` is 18 step by step. If it is right as a formula, then that is what was meant."""
        round = self._round
        last = result(round.work_out(formula, round.history.positions[-1 - merges_made])[1])
        if last and last.value == round.rules.target and not round.answer:
            self._take_back(merges_made)
            self.play(formula)

    def _take_back(self, merges: int) -> None:
        for _ in range(merges):
            self._round.history.undo()
        self._moved()

    def play(self, formula: str) -> None:
        """Make all of a formula's merges, or none."""
        for move in self._round.work_out(formula, self._round.history.position)[0]:
            self._merge(move)
        self.formula = ""

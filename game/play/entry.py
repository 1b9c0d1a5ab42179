"""Making moves from what is typed: step by step, or as a whole answer with brackets."""

from contextlib import suppress

from game.common import InputError
from game.play.hand_attempt import HandAttempt
from game.play.picking import Picking
from game.ten.formula import LONGEST_FORMULA
from game.ten.table import result


class Entry:
    def __init__(self, attempt: HandAttempt) -> None:
        self._attempt = attempt
        self.picking = Picking(lambda: attempt.history.position, attempt.play)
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
        attempt = self._attempt
        last = result(attempt.work_out(formula, attempt.history.positions[-1 - merges_made])[1])
        if last and last.value == attempt.rules.target and not attempt.answer:
            self._take_back(merges_made)
            self.play(formula)

    def _take_back(self, merges: int) -> None:
        for _ in range(merges):
            self._attempt.undo()
        self.reset()

    def play(self, formula: str) -> None:
        """Make all of a formula's merges, or none."""
        for move in self._attempt.work_out(formula, self._attempt.history.position)[0]:
            self._attempt.play(move)
        self.reset()

"""One hand being played: its history, and which of its ways the player has found."""

from functools import partial, reduce
from typing import Any

from game.common import InputError
from game.play.progress import Progress
from game.ten.answers import Way, solve
from game.ten.expression import Form
from game.ten.formula import read_formula
from game.ten.hand import Hand, Rules, checked_hand, checked_rules, spaced
from game.ten.table import Merge, Table, first_route, merge, result
from game.ui.ten.table_screen import new_game


def hand_key(hand: Hand, rules: Rules) -> str:
    """What a hand's found answers are saved under."""
    return f"{spaced(rules.standard(hand))} = {rules.target}{' in order' * rules.in_order}"


class Round:
    def __init__(self, hand: Hand, rules: Rules, progress: Progress) -> None:
        self.hand, self.rules = hand, rules
        self.answers = solve(hand, rules)
        self.history = new_game(hand, rules)
        self.is_solvers = False  # the solver has moved since the last restart, so an answer is not the player's
        self._progress = progress
        self._key = hand_key(hand, rules)

    @property
    def answer(self) -> Form | None:
        """The last card, if it makes the target."""
        last = result(self.history.position)
        return last if last and last.value == self.rules.target else None

    def _first_found(self, way: Way) -> Form | None:
        texts = self._progress.forms.get(self._key, ())
        return next((form for form in way if form.text in texts), None)

    @property
    def found(self) -> list[Form | None]:
        """For each way, the player's own form of it, or None."""
        return [self._first_found(way) for way in self.answers.ways]

    def claim(self) -> Form | None:
        """Count the answer on the table. Returns the form already found that is the same way, if any."""
        answer = self.answer
        if not answer or self.is_solvers:
            return None
        earlier = self._first_found(next(way for way in self.answers.ways if answer in way))
        if not earlier:
            self._progress.record_form(self._key, answer.text)
        return earlier

    def checked_merges(self, formula: str, table: Table) -> tuple[list[Merge], Table]:
        """A formula's merges and the table after them, or InputError if any is against the rules."""
        merges = read_formula(formula, table)
        return merges, reduce(partial(merge, in_order=self.rules.in_order), merges, table)

    def is_won_by(self, formula: str, back: int) -> bool:
        """Whether a formula, worked from the cards as they lay some merges ago, makes the target."""
        try:
            last = result(self.checked_merges(formula, self.history.positions[-1 - back])[1])
        except InputError:
            return False
        return last is not None and last.value == self.rules.target

    def route(self) -> list[Merge] | None:
        """The merges to an answer from the cards as they lie; to a way not yet found, if possible."""
        ways = sorted(self.answers.ways, key=lambda way: self._first_found(way) is not None)
        return first_route(self.history.position, (form for way in ways for form in way), self.rules.in_order)

    def saved(self) -> dict[str, Any]:
        steps = [step and list(step) for step in self.history.steps]
        game = {"hand": list(self.hand), "rules": list(self.rules), "steps": steps, "done": self.history.done}
        return game | {"solver": self.is_solvers}

    @classmethod
    def restored(cls, saved: dict[str, Any], progress: Progress) -> "Round":
        """The round that was saved. One that does not replay raises an error."""
        round = cls(checked_hand(tuple(saved["hand"])), checked_rules(Rules(*saved["rules"])), progress)
        round.history.replay((step and Merge(*step) for step in saved["steps"]), saved["done"])
        round.is_solvers = bool(saved["solver"])
        return round

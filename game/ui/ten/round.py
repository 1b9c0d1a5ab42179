"""One hand being played: its history, and which of its ways the player has found."""

from functools import partial, reduce
from typing import Any

from game.play.attempt import Attempt
from game.play.progress import Progress
from game.ten.answers import Way, solve
from game.ten.expression import Form
from game.ten.formula import read_formula
from game.ten.hand import Hand, Rules, checked_hand, checked_rules, spaced
from game.ten.table import Merge, Table, first_route, lay, merge, result


def hand_key(hand: Hand, rules: Rules) -> str:
    """What a hand's found answers are saved under."""
    return f"{spaced(rules.standard(hand))} = {rules.target}{' in order' * rules.in_order}"


class Round(Attempt[Table, Merge]):
    def __init__(self, hand: Hand, rules: Rules, progress: Progress) -> None:
        self._merge = partial(merge, in_order=rules.in_order)
        super().__init__(lay(hand), self._merge)
        self.hand, self.rules = hand, rules
        self.answers = solve(hand, rules)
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

    def claim(self, answer: Form) -> Form | None:
        """Count an answer as found. Returns the form already found that is the same way, if any."""
        earlier = self._first_found(next(way for way in self.answers.ways if answer in way))
        if not earlier:
            self._progress.record_form(self._key, answer.text)
        return earlier

    def work_out(self, formula: str, table: Table) -> tuple[list[Merge], Table]:
        """A formula's merges and the table after them, or InputError if any is against the rules."""
        merges = read_formula(formula, table)
        return merges, reduce(self._merge, merges, table)

    def route(self, table: Table) -> list[Merge] | None:
        """The merges from a table to an answer; to a way not yet found, if possible."""
        ways = sorted(self.answers.ways, key=lambda way: self._first_found(way) is not None)
        return first_route(table, (form for way in ways for form in way), self.rules.in_order)

    def saved(self) -> dict[str, Any]:
        return {"hand": self.hand, "rules": self.rules, **super().saved()}

    @classmethod
    def restored(cls, saved: dict[str, Any], progress: Progress) -> "Round":
        round = cls(checked_hand(tuple(saved["hand"])), checked_rules(Rules(*saved["rules"])), progress)
        round.restore(saved, lambda move: Merge(*move))
        return round

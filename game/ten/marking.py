"""Playing a written answer on the cards: the merges that it makes, and whether it is right."""

from collections.abc import Iterator
from typing import NamedTuple

from game.common import InputError
from game.ten.expression import Form, Value, number
from game.ten.formula import LAST, Formula, Step, Written, read_formula, value_of
from game.ten.hand import Hand, Rules
from game.ten.table import Merge, Table, lay, merge, places
from game.words import joined, tr


class Verdict(NamedTuple):
    right: bool
    value: str | None  # such as `39/5`; None if it divides by zero
    reason: str


class PlayedFormula(NamedTuple):
    merges: list[Merge]
    table: Table  # after them
    place: int  # of the result


def _names(formula: Formula, card: Form) -> bool:
    """Whether a formula is a card as the table shows it: by its value, or by how it was made."""
    if isinstance(formula, str):
        return formula == str(card.value)
    if card.value.denominator > 1 and formula == (str(card.value.numerator), "/", str(card.value.denominator)):
        return True
    sides = formula.left, formula.right
    return formula.operator == card.operator and all(map(_names, sides, card.parts))


def play_formula(written: Written, table: Table, rules: Rules, last: int | None = None) -> PlayedFormula:
    """`last` is the place of the card that a leading sign goes on from. Raises InputError if it cannot be played."""
    faults: list[InputError] = []

    def missing(wanted: str) -> InputError:
        count = sum(_names(wanted, card) for card in table if card)
        if count:
            return InputError(tr("It uses {card} more often than it is on the table.", card=wanted))
        has_fraction = any(card and wanted in str(card.value).split("/") for card in table)
        return InputError(
            joined(tr("There is no card {card}.", card=wanted), tr("Put a fraction in brackets.") * has_fraction)
        )

    def build(formula: Formula, played: PlayedFormula, free: set[int]) -> Iterator[tuple[PlayedFormula, set[int]]]:
        """Equal cards can be chosen in several ways, and the rules may allow only one of them."""
        if isinstance(formula, Step):
            for left, rest in build(formula.left, played, free):
                for right, still_free in build(formula.right, left, rest):
                    move = Merge(left.place, formula.operator, right.place)
                    try:
                        after = merge(right.table, move, rules)
                        yield PlayedFormula([*right.merges, move], after, move.second), still_free
                    except InputError as fault:
                        faults.insert(0, fault)
        named = (
            at for at, card in enumerate(table) if card and (at == last if formula == LAST else _names(formula, card))
        )
        cards = [at for at in named if at in free]
        if not cards and isinstance(formula, str):
            faults.append(missing(formula))
        yield from ((played._replace(place=at), free - {at}) for at in cards)

    for played, _ in build(written.answer, PlayedFormula([], table, 0), set(places(table))):
        return played
    raise faults[0]


def false_working(written: Written, value: Value) -> str:
    """What is wrong with the working, if anything."""
    for claimed in map(value_of, written.working):
        if claimed is None:
            return tr("The working divides by zero.")
        if claimed != value:
            return tr("It makes {value}, not {claimed}.", value=number(value), claimed=number(claimed))
    return ""


def _fault(written: Written, value: Value | None, hand: Hand, rules: Rules) -> str:
    try:
        _, table, place = play_formula(written, lay(hand), rules)
    except InputError as fault:
        return str(fault)
    if unused := [card.text for at, card in enumerate(table) if card and at != place]:
        return f"It leaves out {', '.join(unused)}."
    if value != rules.target:
        return f"It makes {number(value or 0)}, not {rules.target}."
    return false_working(written, rules.target)


def mark(text: str, hand: Hand, rules: Rules) -> Verdict:
    """Raises InputError if the text cannot be read at all."""
    written = read_formula(text)
    value = value_of(written.answer)
    fault = _fault(written, value, hand, rules)
    return Verdict(not fault, None if value is None else str(value), fault or f"It makes {rules.target}.")

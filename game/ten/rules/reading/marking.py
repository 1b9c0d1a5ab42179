"""Playing a written answer on the cards: the merges that it makes, and whether it is right."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import joined, tr
from game.ten.rules.expression import Form, Value, number
from game.ten.rules.hand import Hand, Rules
from game.ten.rules.reading.formula import LAST, NOTHING, Formula, Operation, Written, read_formula, value_of
from game.ten.rules.table import Merge, Table, lay, merge, places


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
        is_decimal = "." in formula and card.parts and value_of(formula) == card.value
        return bool(is_decimal) or formula == str(card.value)
    if card.value.denominator > 1 and formula == (str(card.value.numerator), "/", str(card.value.denominator)):
        return True
    sides = formula.left, formula.right
    return formula.operator == card.operator and all(map(_names, sides, card.parts))


def _missing(wanted: str, table: Table) -> InputError:
    if wanted == NOTHING:
        return InputError(tr("A leading minus is not allowed."))
    if count := sum(_names(wanted, card) for card in table if card):
        many = tr("Only {count} of the cards are {card}s.", count=count, card=wanted)
        return InputError(many if count > 1 else tr("There is only one {card}.", card=wanted))
    has_fraction = any(card and wanted in str(card.value).split("/") for card in table)
    return InputError(
        joined(tr("There is no card {card}.", card=wanted), tr("Put a fraction in brackets.") * has_fraction)
    )


def _readings(
    whole: Formula, start: PlayedFormula, rules: Rules, last: int | None, faults: list[InputError]
) -> Iterator[PlayedFormula]:
    """Equal cards can be chosen in several ways, and the rules may allow only one. `faults` is told why others fail."""
    table = start.table

    def build(formula: Formula, played: PlayedFormula, free: set[int]) -> Iterator[tuple[PlayedFormula, set[int]]]:
        if isinstance(formula, Operation):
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
            faults.append(_missing(formula, table))
        yield from ((played._replace(place=at), free - {at}) for at in cards)

    return (played for played, _ in build(whole, start, set(places(table))))


def play_formula(written: Written, table: Table, rules: Rules, last: int | None = None) -> PlayedFormula:
    """`last` is the place of the card that a leading sign goes on from. Raises InputError if it cannot be played.

    The working of each earlier step must be true. That of the last is left to `false_working`.
    """
    steps = *written.earlier, written
    faults: list[tuple[int, InputError]] = []  # each with the step that it is in

    def play_from(at: int, played: PlayedFormula, last: int | None) -> Iterator[PlayedFormula]:
        found: list[InputError] = []
        for after in _readings(steps[at].answer, played, rules, last, found):
            if written.earlier and after.merges == played.merges:
                continue  # the step only names a result that has been made already
            if at == len(written.earlier):
                yield after
            elif (made := after.table[after.place]) and (fault := false_working(steps[at], made.value)):
                raise InputError(joined(tr("Step {number} is wrong.", number=at + 1), fault))
            else:
                yield from play_from(at + 1, after, after.place)
        faults.extend((at, fault) for fault in found)

    for played in play_from(0, PlayedFormula([], table, 0), last):
        return played
    at, fault = max(faults, key=lambda fault: fault[0])
    raise InputError(joined(tr("Step {number} cannot be made.", number=at + 1) * bool(written.earlier), str(fault)))


def _first_number(formula: Formula) -> Value | None:
    return value_of(formula) if isinstance(formula, str) else _first_number(formula.left)


def _run_on(written: Written, value: Value | None) -> str:
    """For `8/4=2+3`, in which the next step has been written onto the result of the last."""
    for formula, (before, shown) in zip(written.working, pairwise(written.sides), strict=True):
        if value_of(formula) != value:
            runs_on = isinstance(formula, Operation) and _first_number(formula) == value
            advice = tr("Put commas between the steps, as in 1+2=3, 3+3=6.")
            return joined(tr("{one} is not {other}.", one=before, other=shown), advice) * runs_on
    return ""


def false_working(written: Written, value: Value) -> str:
    """What is wrong with the working, if anything."""
    for claimed in map(value_of, written.working):
        if claimed is None:
            return tr("The working divides by zero.")
        if claimed != value:
            made = tr("It makes {value}, not {claimed}.", value=number(value), claimed=number(claimed))
            return _run_on(written, value) or made
    return ""


def _fault(written: Written, value: Value | None, hand: Hand, rules: Rules) -> str:
    try:
        _, table, place = play_formula(written, lay(hand), rules)
    except InputError as fault:
        return str(fault)
    if fault_of_form := _run_on(written, value):
        return fault_of_form
    if unused := [card.text for at, card in enumerate(table) if card and at != place and not rules.any_cards]:
        return f"It leaves out {', '.join(unused)}."
    if value != rules.target:
        return f"It makes {number(value or 0)}, not {rules.target}."
    return false_working(written, rules.target)


def answer_of(text: str, hand: Hand, rules: Rules) -> Form | None:
    """The form of a text, if it is a right answer."""
    with suppress(InputError):
        if mark(text, hand, rules).right:
            played = play_formula(read_formula(text), lay(hand), rules)
            return played.table[played.place]
    return None


def mark(text: str, hand: Hand, rules: Rules) -> Verdict:
    """Raises InputError if the text cannot be read at all."""
    written = read_formula(text)
    value = None
    for step in *written.earlier, written:
        value = value_of(step.answer, value)
    fault = _fault(written, value, hand, rules)
    return Verdict(not fault, None if value is None else str(value), fault or f"It makes {rules.target}.")

"""Playing a written answer on the cards: the merges that it makes, and whether it is right."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import joined, tr
from game.ten.rules.expression import Form, Value, number
from game.ten.rules.hand import Deal, Hand, Rules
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
        if "." in formula:  # a decimal may name a result, but never a card that was dealt
            return card.is_result and value_of(formula) == card.value
        return formula == str(card.value)
    as_a_fraction = Operation(str(card.value.numerator), "/", str(card.value.denominator))
    if card.value.denominator > 1 and formula == as_a_fraction:
        return True
    if formula.operator != card.operator:
        return False
    left, right = card.parts
    return _names(formula.left, left) and _names(formula.right, right)


def _missing(wanted: str, table: Table) -> InputError:
    """Why a number that was written is not there to be used."""
    if wanted == NOTHING:
        return InputError(tr("A leading minus is not allowed."))
    cards = [card for card in table if card]
    count = len([card for card in cards if _names(wanted, card)])
    if count > 1:
        return InputError(tr("Only {count} of the cards are {card}s.", count=count, card=wanted))
    if count == 1:
        return InputError(tr("There is only one {card}.", card=wanted))
    reason = tr("There is no card {card}.", card=wanted)
    is_in_a_fraction = any(wanted in str(card.value).split("/") for card in cards)
    if is_in_a_fraction:
        reason = joined(reason, tr("Put a fraction in brackets."))
    return InputError(reason)


def _readings(
    whole: Formula, start: PlayedFormula, rules: Rules, last: int | None, faults: list[InputError]
) -> Iterator[PlayedFormula]:
    """Each way to play one step. Equal cards can be chosen in several ways, and the rules may allow only one.

    `faults` is told why the others fail. A merge that was refused goes first, as it says more than a missing card.
    """

    least_faults: list[InputError] = []

    def places_named(formula: Formula) -> list[int]:
        if formula == LAST:
            return [at for at in places(start.table) if at == last]
        return [at for at, card in enumerate(start.table) if card and _names(formula, card)]

    def build(
        formula: Formula, played: PlayedFormula, free: set[int], is_in_a_card: bool = False
    ) -> Iterator[tuple[PlayedFormula, set[int]]]:
        """Each way to merge a formula from the free places, or to find it in one; with the places still free.

        If it `is_in_a_card`, as the 1 is in the card 1/2, it matters least that there is no card for it.
        """
        choices = [at for at in places_named(formula) if at in free]
        if isinstance(formula, Operation):
            parts_are_in_a_card = is_in_a_card or bool(choices)
            for left, free_after_left in build(formula.left, played, free, parts_are_in_a_card):
                for right, still_free in build(formula.right, left, free_after_left, parts_are_in_a_card):
                    move = Merge(left.place, formula.operator, right.place)
                    try:
                        after = merge(right.table, move, rules)
                    except InputError as fault:
                        faults.insert(0, fault)
                    else:
                        yield PlayedFormula([*right.merges, move], after, move.second), still_free
        elif not choices and is_in_a_card:
            least_faults.append(_missing(formula, start.table))
        elif not choices:
            faults.append(_missing(formula, start.table))
        for at in choices:
            yield played._replace(place=at), free - {at}

    for played, _ in build(whole, start, set(places(start.table))):
        yield played
    faults += least_faults


def play_formula(written: Written, table: Table, rules: Rules, last: int | None = None) -> PlayedFormula:
    """Play every step of a written answer on the table. Raises InputError if it cannot be played.

    `last` is the place of the card that a leading sign goes on from.
    The working of each earlier step must be true. That of the last is left to `false_working`.
    """
    steps = [*written.earlier, written]
    fault_of_step: dict[int, InputError] = {}

    def play_from(at: int, played: PlayedFormula, last: int | None) -> Iterator[PlayedFormula]:
        """Each way to play the step with this index, and all those after it."""
        faults: list[InputError] = []
        for after in _readings(steps[at].answer, played, rules, last, faults):
            if written.earlier and after.merges == played.merges:
                continue  # the step only names a result that has been made already
            if at == len(steps) - 1:
                yield after
                continue
            made = after.table[after.place]
            if made and (fault := false_working(steps[at], made.value)):
                raise InputError(joined(tr("Step {number} is wrong.", number=at + 1), fault))
            yield from play_from(at + 1, after, after.place)
        if faults:
            fault_of_step.setdefault(at, faults[0])

    unplayed = PlayedFormula(merges=[], table=table, place=0)  # there is no result yet, so this place is never read
    if played := next(play_from(0, unplayed, last), None):
        return played
    # Every way has now been tried, and `play_from` has noted why each step failed.
    furthest = max(fault_of_step)
    reason = str(fault_of_step[furthest])
    if written.earlier:
        reason = joined(tr("Step {number} cannot be made.", number=furthest + 1), reason)
    raise InputError(reason)


def _first_number(formula: Formula) -> Value | None:
    return value_of(formula) if isinstance(formula, str) else _first_number(formula.left)


def _run_on(written: Written, value: Value | None) -> str:
    """The advice for `8/4=2+3`, in which the next step has been written onto the result of the last; or nothing."""
    for formula, (before, shown) in zip(written.working, pairwise(written.sides), strict=True):
        if value_of(formula) == value:
            continue
        if isinstance(formula, Operation) and _first_number(formula) == value:
            advice = tr("Put commas between the steps, as in 1+2=3, 3+3=6.")
            return joined(tr("{one} is not {other}.", one=before, other=shown), advice)
        break  # only the first false side is looked at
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
    """Why an answer is wrong, or nothing if it is right."""
    try:
        played = play_formula(written, lay(hand), rules)
    except InputError as fault:
        return str(fault)
    if advice := _run_on(written, value):
        return advice
    unused = [card.text for at, card in enumerate(played.table) if card and at != played.place]
    if unused and not rules.any_cards:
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


def merges_of(text: str, deal: Deal) -> list[Merge]:
    """The merges of a formula on the cards as they were dealt. There are none if it cannot be played."""
    try:
        return play_formula(read_formula(text), lay(deal.hand), deal.rules).merges
    except InputError:
        return []


def mark(text: str, hand: Hand, rules: Rules) -> Verdict:
    """Whether a written answer is right, and why. Raises InputError if the text cannot be read at all."""
    written = read_formula(text)
    value = None
    for step in *written.earlier, written:
        value = value_of(step.answer, last=value)
    fault = _fault(written, value, hand, rules)
    shown = None if value is None else str(value)
    return Verdict(right=not fault, value=shown, reason=fault or f"It makes {rules.target}.")

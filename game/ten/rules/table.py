"""Playing a hand: a place for each card, where two cards at a time merge into one."""

from itertools import accumulate
from typing import NamedTuple

from game.base.common import InputError
from game.base.words import tr
from game.ten.rules.expression import OPERATORS, Form, card, equation, join, signs
from game.ten.rules.hand import PLAIN, Hand, Rules

Table = tuple[Form | None, ...]


class Merge(NamedTuple):
    """`first operator second`, by their places. The result takes the second one's place."""

    first: int
    operator: str
    second: int


def lay(hand: Hand) -> Table:
    return tuple(map(card, hand))


def places(table: Table) -> list[int]:
    """The places that hold a card."""
    return [place for place, form in enumerate(table) if form]


def result(table: Table) -> Form | None:
    """The last card, once only one is left."""
    left = places(table)
    return table[left[0]] if len(left) == 1 else None


def merge(table: Table, move: Merge, rules: Rules = PLAIN) -> Table:
    """The table after a merge. One that the rules forbid raises InputError with the reason.

    If cards keep their order but may be left out, any that the merge passes over are out of the game.
    """
    first, operator, second = move
    left, right = table[first], table[second]
    if not left or not right or first == second or operator not in set(OPERATORS):
        raise InputError(tr("Pick a card, a sign and another card."))
    if operator not in rules.signs:
        raise InputError(tr("Only these signs may be used: {signs}", signs=signs(" ".join(rules.signs))))
    between = range(first + 1, second) if rules.in_order else range(0)
    if rules.in_order and (second < first or (any(table[at] for at in between) and not rules.any_cards)):
        raise InputError(tr("The cards keep their order, so pick a card and then the one to its right."))
    if operator == "/" and right.value == 0:
        raise InputError(tr("You cannot divide by zero."))
    merged = join(left, operator, right)
    if rules.whole and not merged.is_whole:
        raise InputError(tr("Whole numbers only: {step} gives a fraction or a negative number.", step=equation(merged)))
    return tuple(
        merged if at == second else None if at == first or at in between else form for at, form in enumerate(table)
    )


def route(table: Table, goal: Form, rules: Rules = PLAIN) -> list[Merge] | None:
    """The merges that turn the cards as they lie into a form, or None if they no longer can."""
    unused = places(table)
    merges = []

    def build(form: Form) -> int | None:
        for place in unused[:1] if rules.in_order and not rules.any_cards else unused:
            if table[place] == form:
                unused[:] = (at for at in unused if at > place or (at < place and not rules.in_order))
                return place
        if not form.parts or (first := build(form.parts[0])) is None or (second := build(form.parts[1])) is None:
            return None
        merges.append(Merge(first, form.operator, second))
        return second

    return None if build(goal) is None or (unused and not rules.any_cards) else merges


def made_by(table: Table, moves: list[Merge]) -> list[Form]:
    """The card that each of some merges makes."""
    tables = list(accumulate(moves, merge, initial=table))[1:]
    return [form for after, move in zip(tables, moves, strict=True) if (form := after[move.second])]

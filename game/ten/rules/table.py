"""Playing a hand: a place for each card, where two cards at a time merge into one."""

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
    remaining = places(table)
    return table[remaining[0]] if len(remaining) == 1 else None


def merge(table: Table, move: Merge, rules: Rules = PLAIN) -> Table:
    """The table after a merge. One that the rules forbid raises InputError with the reason.

    If cards keep their order but may be left out, any that the merge passes over are out of the game.
    """
    first, operator, second = move
    left, right = table[first], table[second]
    is_a_sign = operator in set(OPERATORS)  # the string itself would also hold "" and "+-"
    if not left or not right or first == second or not is_a_sign:
        raise InputError(tr("Pick a card, a sign and another card."))
    if operator not in rules.signs:
        raise InputError(tr("Only these signs may be used: {signs}", signs=signs(" ".join(rules.signs))))
    passed_over = range(first + 1, second) if rules.in_order else range(0)
    skips_a_card = any(table[place] for place in passed_over)
    if rules.in_order and (second < first or (skips_a_card and not rules.any_cards)):
        raise InputError(tr("The cards keep their order, so pick a card and then the one to its right."))
    if operator == "/" and right.value == 0:
        raise InputError(tr("You cannot divide by zero."))
    merged = join(left, operator, right)
    if rules.whole and not merged.is_whole:
        if merged.value < 0:
            raise InputError(tr("Whole numbers only: {step} goes below 0.", step=equation(merged)))
        raise InputError(tr("Whole numbers only: {step} gives a fraction.", step=equation(merged)))
    after = list(table)
    for place in first, *passed_over:
        after[place] = None
    after[second] = merged
    return tuple(after)


def route(table: Table, goal: Form, rules: Rules = PLAIN) -> list[Merge] | None:
    """The merges that turn the cards as they lie into a form, or None if they no longer can."""
    unused = places(table)
    merges = []

    def take(form: Form) -> int | None:
        """Use up a card that is this form already, and give its place."""
        must_be_next = rules.in_order and not rules.any_cards
        choices = unused[:1] if must_be_next else unused
        for index, place in enumerate(choices):
            if table[place] == form:
                if rules.in_order:
                    del unused[: index + 1]  # the cards to its left can no longer be used
                else:
                    del unused[index]
                return place
        return None

    def build(form: Form) -> int | None:
        """Note the merges that make a form, and give the place where it ends up."""
        place = take(form)
        if place is not None or not form.parts:
            return place
        left, right = form.parts
        first = build(left)
        if first is None:
            return None
        second = build(right)
        if second is None:
            return None
        merges.append(Merge(first, form.operator, second))
        return second

    if build(goal) is None:
        return None
    if unused and not rules.any_cards:
        return None
    return merges


def made_by(table: Table, moves: list[Merge]) -> list[Form]:
    """The card that each of some merges makes."""
    made = []
    for move in moves:
        table = merge(table, move)
        if form := table[move.second]:
            made.append(form)
    return made

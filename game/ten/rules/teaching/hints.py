"""The hints that lead from the table to an answer."""

from collections import defaultdict
from collections.abc import Iterable

from game.base.hint import Hint
from game.base.words import phrase, tr
from game.ten.rules.expression import Form, cards_of, equation, number, steps
from game.ten.rules.hand import Rules
from game.ten.rules.solving.solver import (
    Cards,
    Number,
    as_value,
    cards_in,
    limits_of,
    number_of,
    partners,
    splits,
    values,
)
from game.ten.rules.table import Merge, Table, made_by, places
from game.ten.rules.teaching.tricks import TWO_AND_FIVE, WIPE_OUT, Trick, tricks_in

_ENDINGS = {
    "+": phrase("It ends with an addition."),
    "-": phrase("It ends with a subtraction."),
    "*": phrase("It ends with a multiplication."),
    "/": phrase("It ends with a division."),
}


def _size(form: Form) -> int:
    return len(cards_of(form))


def _label(place: int) -> str:
    return f"[{place}]"


def _labelled(table: Table) -> Table:
    """The table with each card named by its place, and not by how it was made, as no hint is about what is done."""
    return tuple(Form(_label(at), card.value) if card else None for at, card in enumerate(table))


def _cards_of_part(table: Table, part: Form) -> tuple[tuple[int, ...], str]:
    """The places of the cards in a form that was made from the labelled table, and those cards in words."""
    its_places = tuple(at for at in places(table) if _label(at) in part.text)
    its_cards = [card for at, card in enumerate(table) if card and at in its_places]
    return its_places, ", ".join(number(card.value) for card in its_cards)


def _early_target(goal: Form) -> Form | None:
    """The smallest part of an answer, short of the whole, that makes the target already."""
    early = [step for step in steps(goal) if step is not goal and step.value == goal.value]
    return min(early, key=_size, default=None)


def _is_the_target_and_a_pair(goal: Form) -> bool:
    """Whether the cards are the target and two equal ones that undo each other, as in `10+7-7`."""
    others = [value for value in cards_of(goal) if value != goal.value]
    others_are_a_pair = len(others) == 2 and others[0] == others[1]
    return _size(goal) == 3 and others_are_a_pair and not goal.idle_steps


def _idea(goal: Form, early: Form | None, trick: Trick | None) -> str:
    """The idea of the answer: its trick, or else how it ends."""
    if early and not goal.idle_steps and not goal.has_fraction:
        return tr("Make {target} early, and let the other cards undo each other.", target=goal.value)
    return tr(trick.sentence if trick else _ENDINGS[goal.operator], target=goal.value)


def _hint_to_make(table: Table, part: Form) -> Hint:
    about, cards = _cards_of_part(table, part)
    return Hint(tr("Make {value} from just these cards: {cards}.", value=number(part.value), cards=cards), about)


def _part_to_aim_at(table: Table, made: list[Form], early: Form | None, trick: Trick | None) -> Hint | None:
    """A part of the answer to aim at. It is None if there is nothing between the trick and the next move."""
    goal = made[-1]
    if early:
        if _size(early) > 2 or trick is WIPE_OUT:
            return _hint_to_make(table, early)
        if _size(goal) <= 3:  # of three cards, any that make the target early must be two
            return None
        return Hint(tr("Two of the cards make {target} by themselves.", target=goal.value))

    larger_side = max(goal.parts, key=_size)
    if _size(larger_side) >= 3:
        return _hint_to_make(table, larger_side)
    ends_idly = goal.idle_steps > sum(side.idle_steps for side in goal.parts)
    if not ends_idly and trick is not TWO_AND_FIVE:  # that trick has told the last step already
        return Hint(tr("The last step is {step}.", step=equation(goal)))
    if trick is WIPE_OUT and _size(goal) == 3:
        return None
    # The value of the first two cards is kept back, as it would leave nothing to find.
    about, cards = _cards_of_part(table, made[0])
    return Hint(tr("Start with these two cards: {cards}.", cards=cards), about)


def hints(table: Table, moves: list[Merge], tip: str = "") -> list[Hint]:
    """`moves` are the merges still to make, as `route` gives them. The last hint is the first of those.

    The first hint names the trick of what is left to do. A stage's `tip` stands for it until a merge has been made.
    """
    if not moves:
        return [Hint(tr("One of the cards is the target already."))]
    made = made_by(_labelled(table), moves)
    next_move = moves[0]
    last = Hint(tr("Try {step}.", step=equation(made[0])), (next_move.first, next_move.second))
    if len(moves) == 1:
        return [last]
    goal = made[-1]
    if _is_the_target_and_a_pair(goal):
        have = tr("You have {target} already. Use up the other cards without changing it.", target=goal.value)
        return [Hint(have), last]

    early = _early_target(goal)
    tricks = tricks_in(goal)
    trick = tricks[0] if tricks else None
    is_as_dealt = all(table)
    idea = tr(tip) if tip and is_as_dealt else _idea(goal, early, trick)
    first = Hint(idea)
    second = _part_to_aim_at(table, made, early, trick)
    return [first, second, last] if second else [first, last]


def _listed(numbers: Iterable[Number]) -> str:
    """Numbers in words, with the negative ones later and the fractions last."""
    ordered = sorted(map(as_value, numbers), key=lambda value: (value.denominator > 1, value < 0, value))
    return ", ".join(map(number, ordered))


def _dead_end_of_two(cards: Cards, rules: Rules) -> list[str]:
    if made := values(cards, limits_of(rules)):
        return [tr("These two cards can make only {values}.", values=_listed(made))]
    return [tr("No step can join these two.")]


def _dead_end_of_three(cards: Cards, rules: Rules) -> list[str]:
    """For each card that could come last, what the other two would have to make."""
    limits = limits_of(rules)
    needs = defaultdict[tuple[Number, Cards], set[Number]](set)
    for left, right in splits(cards, rules.in_order):
        on_left = len(left) == 1
        alone, pair = (left, right) if on_left else (right, left)
        last = alone[0]
        options = partners(last, on_left, number_of(rules.target))
        needs[last, pair] |= {other for sign, other in options if sign in rules.signs and limits.allow(other)}

    sentences = []
    for (last, _), needed in needs.items():
        card = number(as_value(last))
        if needed:
            sentences.append(
                tr(
                    "To end with the {card}, the other two would have to make: {values}.",
                    card=card,
                    values=_listed(needed),
                )
            )
        else:
            sentences.append(tr("No last step can use the {card}.", card=card))
    if any(needs.values()):
        sentences.append(tr("They can make none of those."))
    return sentences


def dead_end(table: Table, rules: Rules) -> list[str]:
    """Why two or three cards cannot make the target, in sentences that a player can check. More cards have none."""
    cards = cards_in(tuple(form.value for form in table if form), rules)
    if len(cards) == 2:
        return _dead_end_of_two(cards, rules)
    if len(cards) == 3:
        return _dead_end_of_three(cards, rules)
    return []

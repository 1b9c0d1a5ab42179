"""The hints that lead from the table to an answer. The first is free, unless it is the move itself."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from game.base.hint import Hint
from game.base.words import phrase, tr
from game.ten.rules.expression import Form, cards_of, equation, number, steps
from game.ten.rules.hand import Rules
from game.ten.rules.solving.solver import Cards, Number, limits_of, partners, parts_in_play, splits, values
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


def _first(goal: Form, early: Form | None, trick: Trick | None) -> Hint:
    if early and not goal.idle_steps and not goal.has_fraction:
        return Hint(tr("Make {target} early, and let the other cards undo each other.", target=goal.value))
    return Hint(tr(trick.sentence if trick else _ENDINGS[goal.operator], target=goal.value))


def _second(table: Table, made: list[Form], early: Form | None, trick: Trick | None) -> Hint | None:
    """None if there is nothing between the trick and the next move."""
    goal = made[-1]
    part = early or max(goal.parts, key=_size)
    if not part.parts:
        return None
    if early and _size(early) == 2 and trick is not WIPE_OUT:
        is_news = len(made) >= 3  # of three cards, any that make the target early must be two
        return Hint(tr("Two of the cards make {target} by themselves.", target=goal.value)) if is_news else None
    is_idle = goal.idle_steps > sum(side.idle_steps for side in goal.parts)
    if not (early or is_idle or _size(part) >= 3 or trick is TWO_AND_FIVE):
        return Hint(tr("The last step is {step}.", step=equation(goal)))
    is_pair = not early and _size(part) == 2  # then its value as well would leave nothing to find
    if is_pair and trick is WIPE_OUT and len(made) == 2:
        return None
    part = made[0] if is_pair else part
    raised = tuple(at for at in places(table) if f"[{at}]" in part.text)
    cards = ", ".join(number(card.value) for at, card in enumerate(table) if card and at in raised)
    if is_pair:
        return Hint(tr("Start with these two cards: {cards}.", cards=cards), raised)
    return Hint(tr("Make {value} from just these cards: {cards}.", value=number(part.value), cards=cards), raised)


def hints(table: Table, moves: list[Merge], tip: str = "") -> list[Hint]:
    """`moves` are the merges still to make, as `route` gives them. The last hint is the first of those.

    The first hint names the trick of what is left to do. A stage's `tip` stands for it until a merge has been made.
    """
    if not moves:
        return [Hint(tr("One of the cards is the target already."))]
    # Each card is named by its place, and how it was made is forgotten, as no hint is about what is already done.
    cards = tuple(card and Form(f"[{at}]", card.value) for at, card in enumerate(table))
    made = made_by(cards, moves)
    last = Hint(tr("Try {step}.", step=equation(made[0])), (moves[0].first, moves[0].second))
    if len(moves) == 1:
        return [last]
    goal = made[-1]
    others = [value for value in cards_of(goal) if value != goal.value]
    if len(moves) == len(others) == 2 and others[0] == others[1] and not goal.idle_steps:
        have = tr("You have {target} already. Use up the other cards without changing it.", target=goal.value)
        return [Hint(have, is_free=True), last]
    early = min(
        (step for step in steps(goal) if step is not goal and step.value == goal.value), key=_size, default=None
    )
    trick = next(iter(tricks_in(goal)), None)
    first = Hint(tr(tip)) if tip and all(table) else _first(goal, early, trick)
    return [step for step in (first._replace(is_free=True), _second(table, made, early, trick), last) if step]


def _listed(numbers: Iterable[Number]) -> str:
    """Whole numbers first."""
    ordered = sorted((Fraction(*one) for one in numbers), key=lambda value: (value.denominator > 1, value < 0, value))
    return ", ".join(map(number, ordered))


def dead_end(table: Table, rules: Rules) -> list[str]:
    """Why two or three cards cannot make the target, in sentences that a player can check. More cards have none."""
    limits, cards = limits_of(rules), parts_in_play(tuple(form.value for form in table if form), rules)[-1]
    if len(cards) == 2:
        made = _listed(values(cards, limits))
        return [
            tr("These two cards can make only {values}.", values=made) if made else tr("No step can join these two.")
        ]
    needs = defaultdict[tuple[Number, Cards], set[Number]](set)
    for left, right in splits(cards, rules.in_order) if len(cards) == 3 else ():
        (last,), pair = sorted((left, right), key=len)
        options = partners(last, len(left) == 1, (rules.target, 1))
        needs[last, pair] |= {other for sign, other in options if sign in rules.signs and limits.allow(other)}
    return [
        tr(
            "To end with the {card}, the other two would have to make: {values}.",
            card=_listed([last]),
            values=_listed(some),
        )
        if some
        else tr("No last step can use the {card}.", card=_listed([last]))
        for (last, _), some in needs.items()
    ] + [tr("They can make none of those.")] * any(needs.values())

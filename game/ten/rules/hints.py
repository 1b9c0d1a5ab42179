"""The hints that lead from the table to an answer. Each says more than the one before it."""

from game.base.hint import Hint
from game.base.words import phrase, tr
from game.ten.rules.expression import Form, cards_of, equation, number, steps
from game.ten.rules.table import Merge, Table, made_by, places
from game.ten.rules.tricks import TWO_AND_FIVE, WIPE_OUT, Trick, tricks_in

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
        return [Hint(have), last]
    early = min(
        (step for step in steps(goal) if step is not goal and step.value == goal.value), key=_size, default=None
    )
    trick = next(iter(tricks_in(goal)), None)
    first = Hint(tr(tip)) if tip and all(table) else _first(goal, early, trick)
    return [step for step in (first, _second(table, made, early, trick), last) if step]

"""Finding an answer that the cards can still make, as they lie after some merges."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from game.ten.rules.expression import Form, card
from game.ten.rules.solving.answers import Answers, solve
from game.ten.rules.table import Merge, Table, made_by, route


class Plan(NamedTuple):
    goal: Form
    moves: list[Merge]  # from here to there; none if a card is the target already


def _plans(answers: Answers, table: Table, first: Form | None, check: Callable[[], None]) -> Iterator[Plan]:
    """The ways as they are listed; and then those of the cards that are left, taken as a hand of their own."""
    rules, cards = answers.rules, [form for form in table if form]
    for goal in filter(None, [first, *(way.form for way in answers.ways)]):
        if (moves := route(table, goal, rules)) is not None:
            yield Plan(goal, moves)
    if any(form.parts for form in cards):
        bare = tuple(form and card(form.value) for form in table)
        for way in solve(tuple(form.value for form in cards), rules, check).ways:
            if (moves := route(bare, way.form, rules)) is not None:
                yield Plan(made_by(table, moves)[-1] if moves else table[bare.index(way.form)] or way.form, moves)


def plan(
    answers: Answers, table: Table, first: Form | None, found: Collection[int], check: Callable[[], None] = lambda: None
) -> Plan | None:
    """One that leads to `first`, or else to a way that is not among those `found`, or else to any."""
    any_plan = None
    for one in _plans(answers, table, first, check):
        if one.goal == first or (one.moves and answers.way_of(one.goal) not in found):
            return one
        any_plan = any_plan if any_plan and any_plan.moves else one
    return any_plan

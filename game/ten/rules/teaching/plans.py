"""Finding an answer that the cards can still make, as they lie after some merges."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.ten.rules.expression import Form, card
from game.ten.rules.hand import Rules
from game.ten.rules.solving.answers import Answers, solve
from game.ten.rules.solving.solver import Check
from game.ten.rules.table import Merge, Table, made_by, route


class Plan(NamedTuple):
    goal: Form
    moves: list[Merge]  # from here to there; none if a card is the target already


def _plans_afresh(table: Table, rules: Rules, check: Check) -> Iterator[Plan]:
    """The ways of the cards that are left, taken as a hand of their own."""
    as_if_dealt = tuple(card(form.value) if form else None for form in table)
    hand = tuple(form.value for form in table if form)
    for way in solve(hand, rules, check).ways:
        moves = route(as_if_dealt, way.form, rules)
        if moves is None:
            continue
        if moves:
            yield Plan(made_by(table, moves)[-1], moves)
        elif target_card := table[as_if_dealt.index(way.form)]:  # with no move to make, the way is a single card
            yield Plan(target_card, moves)


def _plans(answers: Answers, table: Table, first: Form | None, check: Check) -> Iterator[Plan]:
    """Plans that lead to `first`, then to the ways as listed, and then to whatever else the merges so far allow."""
    goals = [way.form for way in answers.ways]
    if first:
        goals.insert(0, first)
    for goal in goals:
        moves = route(table, goal, answers.rules)
        if moves is not None:
            yield Plan(goal, moves)
    has_merged = any(form.parts for form in table if form)
    if has_merged:
        yield from _plans_afresh(table, answers.rules, check)


def plan(
    answers: Answers, table: Table, first: Form | None, found: Collection[int], check: Check = lambda: None
) -> Plan | None:
    """A plan that leads to `first`, or else to a way that is not among those `found`, or else to any."""
    any_plan = None
    for one in _plans(answers, table, first, check):
        if one.goal == first:
            return one
        leads_to_a_new_way = one.moves and answers.way_of(one.goal) not in found
        if leads_to_a_new_way:
            return one
        if any_plan is None or not any_plan.moves:  # one with a move to make is the better
            any_plan = one
    return any_plan

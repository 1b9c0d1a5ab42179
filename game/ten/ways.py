"""Which forms are the same way: those linked by rearranging, and by dropping idle parts.

Every card occurs once, so two forms are the same formula just when they agree after nested sums and
nested products are flattened and sorted, and each sum's sign is taken outside it.
"""

from functools import lru_cache
from typing import NamedTuple

from game.ten.expression import Form


class _Formula(NamedTuple):
    sign: int
    kind: str  # "+" for a sum, "*" for a product, "" for a card
    text: str  # names the formula apart from its sign
    direct: tuple[str, ...] = ()  # the terms added, or the factors multiplied by
    inverse: tuple[str, ...] = ()  # the terms subtracted, or the factors divided by


def _terms(formula: _Formula, kind: str, inverted: bool) -> tuple[tuple[str, ...], tuple[str, ...]]:
    direct, inverse = (formula.direct, formula.inverse) if formula.kind == kind else ((formula.text,), ())
    return (inverse, direct) if inverted else (direct, inverse)


@lru_cache(maxsize=4096)
def _combine(left: _Formula, operator: str, right: _Formula) -> _Formula:
    if operator in "+-":
        kind, sign = "+", 1
        a, b = _terms(left, kind, left.sign < 0), _terms(right, kind, (right.sign < 0) != (operator == "-"))
    else:
        kind, sign = "*", left.sign * right.sign
        a, b = _terms(left, kind, False), _terms(right, kind, operator == "/")
    direct, inverse = tuple(sorted(a[0] + b[0])), tuple(sorted(a[1] + b[1]))
    if kind == "+" and direct < inverse:
        sign, direct, inverse = -1, inverse, direct
    return _Formula(sign, kind, f"({kind}{','.join(direct)}|{','.join(inverse)})", direct, inverse)


def _formulas(form: Form, seen: dict[tuple[str, str, str], set[_Formula]]) -> set[_Formula]:
    """The formula of a form, and of all that is left of it by dropping idle parts."""
    if not form.parts:
        return {_Formula(1, "", form.text)}
    (left, right), operator = form.parts, form.operator
    if operator in "+*" and left.text > right.text:  # then one of each such pair is worked out, not both
        left, right = right, left
    if (key := (left.text, operator, right.text)) not in seen:
        lefts, rights = _formulas(left, seen), _formulas(right, seen)
        seen[key] = {_combine(a, operator, b) for a in lefts for b in rights}
        idle = 0 if operator in "+-" else 1
        if right.value == idle:
            seen[key] |= lefts
        if left.value == idle and operator in "+*":
            seen[key] |= rights
    return seen[key]


def group(forms: list[Form]) -> list[list[Form]]:
    """All the forms of one hand, parted into ways. Forms that share a formula are one way."""
    seen: dict[tuple[str, str, str], set[_Formula]] = {}
    ways: list[tuple[set[_Formula], list[Form]]] = []
    for form in forms:
        formulas = _formulas(form, seen)
        linked = [way for way in ways if not formulas.isdisjoint(way[0])]
        if not linked:
            ways.append((set(formulas), [form]))
            continue
        shared, members = linked[0]
        shared |= formulas
        members.append(form)
        for other in linked[1:]:
            ways.remove(other)
            shared |= other[0]
            members += other[1]
    return [members for _, members in ways]

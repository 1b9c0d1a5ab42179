"""Hints: first the arrows that are in most need, then their partners in a shortest solution, and then its tap."""

from itertools import pairwise
from typing import NamedTuple

from game.arrooow.rules.board import CELLS, EMPTY, Board, Cell, chain, origins, place, sign_of, tap
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.loss import Pair
from game.arrooow.rules.why_lost.mistake import reasons_after
from game.arrooow.rules.why_lost.reasons import partners_of, tightest
from game.base.hint import Hint
from game.base.words import tr, trn


class Advice(NamedTuple):
    needy: list[Cell]
    ties: list[Pair]  # each of them, with its partner in a shortest solution
    tap: Cell  # the first of that solution


def _partner_count(position: Board, arrows: list[Cell]) -> int:
    """How many other arrows these have as partners between them."""
    found: set[Cell] = set()
    for arrow in arrows:
        partners = partners_of(position, arrow)
        found.update(partners.targets, partners.takers)
    return len(found - set(arrows))


def _in_most_need(analysis: Analysis, position: Board) -> list[Cell]:
    """The arrows that the most taps would strand. If no tap would, those with the fewest partners to spare."""
    losing = [cell for cell, taps in analysis.taps_needed(position).items() if not taps]
    stranded_by_tap = [[set(reason.shortage.arrows) for reason in reasons_after(position, cell)] for cell in losing]

    def need(group: set[Cell]) -> tuple[int, int, int]:
        """The neediest group rules out the most taps, then has the fewest arrows, and then the fewest partners."""
        taps_ruled_out = sum(any(stranded <= group for stranded in groups) for groups in stranded_by_tap)
        return taps_ruled_out, -len(group), -_partner_count(position, list(group))

    if groups := [group for groups in stranded_by_tap for group in groups]:
        return sorted(max(groups, key=need))
    if shortage := tightest(position):
        return shortage.arrows
    arrows = [cell for cell in CELLS if position[cell] != EMPTY]
    return [min(arrows, key=lambda arrow: _partner_count(position, [arrow]))]


def partners_in(line: list[Cell], position: Board) -> dict[Cell, Cell]:
    """Each arrow's partner in a line: the one that takes it, or the one that it takes if it is tapped."""
    partners = {}
    board = position
    for made, cell in enumerate(line):
        began = origins(position, line[:made])
        gone = [began[now] for now in chain(board, cell)]
        partners[gone[0]] = gone[1]
        for taker, target in pairwise(gone):
            partners[target] = taker
        board = tap(board, cell)
    return partners


def advise(analysis: Analysis, position: Board) -> Advice:
    """For a position that has arrows and can be cleared."""
    line = analysis.shortest(position)
    assert line
    needy = _in_most_need(analysis, position)
    partners = partners_in(line, position)
    return Advice(needy, [(arrow, partners[arrow]) for arrow in needy], line[0])


def _question(position: Board, needy: list[Cell]) -> str:
    partners = [partners_of(position, arrow) for arrow in needy]
    if not any(some.targets for some in partners):
        return trn(
            "The white arrow points at nothing. Which arrow will take it?",
            "The white arrows point at nothing. Which arrows will take them?",
            len(needy),
        )
    if not any(some.takers for some in partners):
        return trn(
            "Nothing can take the white arrow. Which arrow will it take?",
            "Nothing can take the white arrows. Which arrows will they take?",
            len(needy),
        )
    return trn(
        "The white arrow is easily stranded. Which arrow can it leave with?",
        "The white arrows are easily stranded. Which arrows can they leave with?",
        len(needy),
    )


def hints(position: Board, advice: Advice, tip: str = "") -> list[Hint]:
    """A stage's tip comes before the rest."""
    row, column = place(advice.tap)
    tied = trn(
        "In a shortest solution, it leaves with the arrow that it is now tied to.",
        "In a shortest solution, each leaves with the arrow that it is now tied to.",
        len(advice.needy),
    )
    move = tr(
        "Tap the {arrow} at row {row}, column {column}.", arrow=sign_of(position, advice.tap), row=row, column=column
    )
    told = [Hint(_question(position, advice.needy), is_free=True), Hint(tied), Hint(move)]
    return [Hint(tr(tip), is_free=True), *told] if tip else told

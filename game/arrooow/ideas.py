"""The one thing most worth knowing about a position that can be cleared, short of which arrow to tap."""

from collections.abc import Callable
from enum import Enum, auto

from game.arrooow.analysis import Analysis
from game.arrooow.board import Board, chain
from game.arrooow.needs import has_need


class Idea(Enum):
    ONE_TAP = auto()  # clears it
    CUT_NOW = auto()  # every tap that wins takes only part of another chain
    LONGEST_LOSES = auto()  # every longest chain loses, as the position stands
    SLIDE = auto()  # these three are needs, which may come to matter only later
    CUT = auto()
    PATIENCE = auto()
    LONGEST_WINS = auto()  # it can be cleared by taking a longest chain every time


def idea(analysis: Analysis, position: Board, check: Callable[[], None] = lambda: None) -> Idea:
    needed = analysis.taps_needed(position)
    chains = {cell: set(chain(position, cell)) for cell in needed}
    winning = [chains[cell] for cell, taps in needed.items() if taps]
    if 1 in needed.values():
        return Idea.ONE_TAP
    if all(any(won < other for other in chains.values()) for won in winning):
        return Idea.CUT_NOW
    if max(map(len, winning)) < max(map(len, chains.values())):
        return Idea.LONGEST_LOSES
    later = {"slide": Idea.SLIDE, "cut": Idea.CUT, "patience": Idea.PATIENCE}
    return next((found for need, found in later.items() if has_need(position, need, check)), Idea.LONGEST_WINS)

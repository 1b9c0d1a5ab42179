"""The four ideas that show a position to be lost, and which of them a board needs.

Imagine a player who knows the ideas up to one of them. They avoid every tap after which an idea of theirs shows a
loss, and every losing tap that leaves six arrows or fewer, as anyone can read that out. Otherwise they tap at random.

    ↑ ↓ ↑ ←    knows          no idea    Alone    Count the takers    Count the targets    In the way
    ↓ ↓ ← ←    wins in 100       1         3             3                   3                100
    → → ← ←
    ← ← ↓ →    This board needs In the way: who knows it always wins, and who stops just short of it seldom does.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from game.arrooow.rules.board import Board
from game.arrooow.rules.generating.fairness import NONE
from game.arrooow.rules.solving.search import taps_of
from game.arrooow.rules.why_lost.pairing_off import can_pair_off
from game.arrooow.rules.why_lost.partners import Columns, columns_of, is_any_alone, links_of
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, SEARCH, is_blocked

COUNT_TAKERS = "takers"  # some dead ends have too few takers
COUNT_TARGETS = "targets"  # some starters have too few targets
IN_THE_WAY = BLOCKED
IDEAS = ALONE, COUNT_TAKERS, COUNT_TARGETS, IN_THE_WAY  # in the order in which they are taught
PLAYERS = NONE, *IDEAS  # each is named for the last idea that they know

MOST_CHANCE_WITHOUT = 0.2  # of the player who stops just short of an idea, on a board that needs it
_MOST_READ_OUT = 6  # arrows in a position that anyone can see to be lost
_DIGITS = 12  # to which a chance is rounded, so that exactly one in five is not taken for more

_CLEARED: Columns = ()


def _rank(idea: str) -> int:
    """The harder, the higher."""
    return (*PLAYERS, SEARCH).index(idea)


class Prospects(NamedTuple):
    """How each of the players fares from a position."""

    hardest: str  # the hardest idea behind any losing tap; or, for a position that is lost, the first that shows it
    chances: dict[str, float]  # for each player; it is empty if the position is lost

    @property
    def is_lost(self) -> bool:
        return not self.chances

    def chance_of(self, player: str) -> float:
        return round(self.chances.get(player, 0.0), _DIGITS)

    def chance_without(self, idea: str) -> float:
        """The chance of the player who stops just short of the idea."""
        player = PLAYERS[PLAYERS.index(idea) - 1]
        return self.chance_of(player)

    def needs(self, idea: str) -> bool:
        return self.chance_of(idea) == 1 and self.chance_without(idea) <= MOST_CHANCE_WITHOUT


_LOST_BY = {name: Prospects(name, chances={}) for name in (*IDEAS, SEARCH)}


def _counting_idea(position: Columns) -> str | None:
    """The first of the three quick ideas that shows a position lost."""
    links = links_of(position)
    dead_ends = links.dead_ends()
    if is_any_alone(dead_ends):
        return ALONE
    if not can_pair_off(dead_ends):
        return COUNT_TAKERS
    if not can_pair_off(links.starters()):
        return COUNT_TARGETS
    return None


def _arrow_count(position: Columns) -> int:
    return sum(map(len, position))


class Study:
    """Works out the prospects of positions, and remembers them, as boards that are alike share many."""

    def __init__(
        self, check: Callable[[], object] = lambda: None, is_in_the_way: Callable[[Columns], bool] = is_blocked
    ) -> None:
        """`check` is called before each position is searched, and may raise to give up.

        `is_in_the_way` is asked of lost positions that counting does not show. Any that it refuses count as `search`.
        """
        self._check = check
        self._is_in_the_way = cache(is_in_the_way)
        self._known = {_CLEARED: Prospects(NONE, dict.fromkeys(PLAYERS, 1.0))}

    def prospects(self, position: Columns) -> Prospects:
        prospects = self._explore(position)
        if prospects is _LOST_BY[SEARCH] and self._is_in_the_way(position):
            return _LOST_BY[IN_THE_WAY]
        return prospects

    def _explore(self, position: Columns) -> Prospects:
        """The prospects, except that a position that is lost to In the way is still put down to a search.

        That idea is slow to look for, and matters only just after a losing tap, which most lost positions are not.
        """
        prospects = self._known.get(position)
        if prospects is None:
            idea = _counting_idea(position)
            prospects = _LOST_BY[idea] if idea else self._search(position)
            self._known[position] = prospects
        return prospects

    def _search(self, position: Columns) -> Prospects:
        """Work out a position's prospects from those after each of its taps."""
        self._check()
        afters = list(taps_of(position))
        wins = [outcome for outcome in map(self._explore, afters) if not outcome.is_lost]
        if not wins:
            return _LOST_BY[SEARCH]

        hardest = NONE
        traps = []  # for each losing tap that leaves too much to read out, the idea that shows it
        for after in afters:
            outcome = self.prospects(after)
            # After a losing tap, `hardest` is the idea that shows it. After a win, it is the hardest further on.
            hardest = max(hardest, outcome.hardest, key=_rank)
            if outcome.is_lost and _arrow_count(after) > _MOST_READ_OUT:
                traps.append(outcome.hardest)

        chances = {}
        for player in PLAYERS:
            unseen_traps = [idea for idea in traps if _rank(idea) > _rank(player)]
            chances[player] = sum(win.chances[player] for win in wins) / (len(wins) + len(unseen_traps))
        return Prospects(hardest, chances)


def idea_of(position: Board) -> str | None:
    """The first idea that shows a position to be lost, if any does."""
    columns = columns_of(position)
    if idea := _counting_idea(columns):
        return idea
    return IN_THE_WAY if is_blocked(columns) else None


def prospects_of(board: Board) -> Prospects:
    """All that the functions below tell, from one search."""
    return Study().prospects(columns_of(board))


def win_chance(board: Board, knows_up_to: str) -> float:
    """The chance of a player who knows the ideas up to that one, or `none` of them. It is worked out, not sampled."""
    return prospects_of(board).chance_of(knows_up_to)


def needs(board: Board, idea: str) -> bool:
    """Whether a player who knows the idea always wins, and one who stops just short of it one time in five at most."""
    return prospects_of(board).needs(idea)


def hardest_idea(solvable: Board) -> str:
    """The hardest idea behind any losing tap. It is `none` if no tap loses, and `search` if the board is not fair."""
    return prospects_of(solvable).hardest

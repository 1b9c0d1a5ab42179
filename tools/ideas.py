"""The four ideas that show a position to be lost, and which of them a board needs. The levels are chosen by this.

Imagine a player who knows the ideas up to one of them. They avoid every tap after which an idea of theirs shows a
loss, and every losing tap that leaves six arrows or fewer, as anyone can read that out. Otherwise they tap at random.

    ↑ ↓ ↑ ←    knows          no idea    Alone    Count the takers    Count the targets    In the way
    ↓ ↓ ← ←    wins in 100       1         3             3                   3                100
    → → ← ←
    ← ← ↓ →    This board needs In the way: who knows it always wins, and who stops just short of it seldom does.
"""

import math
from functools import lru_cache

from game.arrooow.rules.board import Board
from game.arrooow.rules.generating.fairness import NONE, Grader
from game.arrooow.rules.why_lost.pairing_off import can_pair_off
from game.arrooow.rules.why_lost.partners import Columns, board_of, columns_of, links_of
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, SEARCH, reason_of

COUNT_TAKERS = "takers"  # some dead ends have too few takers
COUNT_TARGETS = "targets"  # some starters have too few targets
IN_THE_WAY = BLOCKED
IDEAS = ALONE, COUNT_TAKERS, COUNT_TARGETS, IN_THE_WAY  # in the order in which they are taught
PLAYERS = NONE, *IDEAS  # each is named for the last idea that they know
MOST_CHANCE_WITHOUT = 0.2  # of the player who stops just short of an idea, on a board that needs it

_rank = (*PLAYERS, SEARCH).index  # the harder, the higher


@lru_cache(maxsize=100_000)
def _idea(position: Columns) -> str:
    reason = reason_of(position)
    if reason != OUTNUMBERED:
        return reason
    return COUNT_TARGETS if can_pair_off(links_of(position).dead_ends()) else COUNT_TAKERS


def idea_of(position: Board) -> str:
    """The first idea that shows a position to be lost, or `search` if none does."""
    return _idea(columns_of(position))


class Study:
    """How each of the players fares on one board."""

    def __init__(self, board: Board, grader: Grader | None = None) -> None:
        """Boards that are alike are studied sooner with one grader."""
        self.position = columns_of(board)
        self.grader = grader or Grader()

    def losses(self) -> list[Board]:
        """Every position that a player can be in just after a losing tap."""
        return list(map(board_of, self.grader.losses(self.position)))

    @property
    def hardest(self) -> str:
        """The hardest idea behind any losing tap: `none` if no tap loses, and `search` if the board is not fair."""
        return max(map(_idea, self.grader.losses(self.position)), key=_rank, default=NONE)

    def chance_of(self, player: str) -> float:
        def sees(lost: Columns) -> bool:
            return sum(map(len, lost)) <= 6 or _rank(_idea(lost)) <= _rank(player)

        return self.grader.chance(self.position, sees)

    def chance_without(self, idea: str) -> float:
        """The chance of the player who stops just short of the idea."""
        return self.chance_of(PLAYERS[_rank(idea) - 1])

    def needs(self, idea: str) -> bool:
        return self.chance_of(idea) == 1 and self.chance_without(idea) <= MOST_CHANCE_WITHOUT

    def score(self, idea: str, most_chance: float = MOST_CHANCE_WITHOUT) -> float:
        """For a climb. It is 0 if the idea is the hardest, and a player without it has at most that chance."""
        too_easy = max(1, self.chance_without(idea) / most_chance)
        return 3 * math.log(self.chance_of(idea)) - 1.5 * math.log(too_easy) - 0.3 * (self.hardest != idea)

"""Finds a new list for Endless and Daily to deal from, and writes it to `levels/dealt/`. Hard and Expert take hours.

python -m tools.find_boards easy|medium|hard|expert|inhuman
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from game.arrooow.rules.board import ARROWS, Board, arrow_count, mirrored, tap
from game.arrooow.rules.generating.climbing import Shape
from game.arrooow.rules.generating.fair_boards import fair_boards
from game.arrooow.rules.generating.fairness import Grader
from game.arrooow.rules.generating.generator import generate
from game.arrooow.rules.generating.idea_boards import boards_that_need
from game.arrooow.rules.generating.ideas import COUNT_TAKERS, COUNT_TARGETS, IN_THE_WAY, prospects_of
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.loss import Loss, loss_of
from game.arrooow.rules.why_lost.partners import columns_of
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, SEARCH
from game.base.common import LEVELS
from tools.find_stages import losses

BOARDS = 200
_SAME_ENDING = 4  # boards in a list that may have the same position two taps from the end
_TWIN_SHARE = 0.25  # two boards are twins if they differ in no more than this share of their arrows
_ARROWS_PER_DIRECTION = 12  # a board has an arrow of each direction for every so many of its arrows
_CHANCE_WITHOUT = 0.15  # of a player without In the way, which the climb aims for; a low one makes the idea felt


class Kind(NamedTuple):
    reasoning: str
    width: int
    height: int


class Wanted(NamedTuple):
    """What the boards of a list are like."""

    kinds: list[Kind]  # they are taken in turn
    ideas: list[str]  # a board needs one of these, if there are any
    win_chance: float  # at most, by random taps
    choices: int  # at least
    par: int  # at least
    short: int  # the most arrows that are short of partners, in nine losses of ten


WANTED = {
    "easy": Wanted(
        kinds=[Kind(ALONE, 3, 3), Kind(ALONE, 4, 3), Kind(ALONE, 3, 4), Kind(ALONE, 4, 3), Kind(ALONE, 4, 4)],
        ideas=[],
        win_chance=0.2,
        choices=2,
        par=2,
        short=1,
    ),
    "medium": Wanted(
        kinds=[Kind(OUTNUMBERED, 4, 4)] * 13 + [Kind(OUTNUMBERED, 5, 4)] * 5 + [Kind(OUTNUMBERED, 5, 5)] * 2,
        ideas=[COUNT_TAKERS, COUNT_TARGETS],
        win_chance=0.02,
        choices=4,
        par=4,
        short=4,
    ),
    "hard": Wanted(kinds=[Kind(BLOCKED, 4, 4)], ideas=[IN_THE_WAY], win_chance=0.1, choices=3, par=5, short=4),
    "expert": Wanted(
        kinds=[Kind(BLOCKED, 5, 4)] * 3 + [Kind(BLOCKED, 4, 5), Kind(BLOCKED, 5, 5)],
        ideas=[IN_THE_WAY],
        win_chance=0.1,
        choices=4,
        par=5,
        short=5,
    ),
}


def has_every_direction(board: Board) -> bool:
    return all(board.count(arrow) >= arrow_count(board) // _ARROWS_PER_DIRECTION for arrow in ARROWS)


def _is_plain(loss: Loss) -> bool:
    """Whether it is a count, or else one pair whose blocker is held by nothing but that pair or what it stands on."""
    if not loss.obstacles:
        return True
    has_one_blocker = len({obstacle.stop.by for obstacle in loss.obstacles}) == 1
    is_direct = all(
        obstacle.is_direct([wait]) or wait.stop.start == wait.stop.end == wait.blocker
        for obstacle in loss.obstacles
        for wait in obstacle.waits
    )
    return len(loss.shortage.arrows) == 1 and has_one_blocker and is_direct


def _has_plain_losses(fair: Board, wanted: Wanted) -> bool:
    """Whether its losses can be taken in at a glance."""
    pictures = [loss_of(lost) for lost in losses(fair)]
    sizes = sorted(len(loss.shortage.arrows) for loss in pictures)
    return all(map(_is_plain, pictures)) and sizes[len(sizes) * 9 // 10] <= wanted.short


def is_worth_playing(board: Board, wanted: Wanted) -> bool:
    """Whether it is fair and varied, needs the list's idea, has several taps that take thought, and loses plainly."""
    if not has_every_direction(board):
        return False
    grade = Grader(BLOCKED, check=lambda: None, is_thorough=False).grade(columns_of(board))
    if grade.reasoning == SEARCH or grade.choices < wanted.choices or grade.win_chance > wanted.win_chance:
        return False
    if wanted.ideas and not any(map(prospects_of(board).needs, wanted.ideas)):
        return False
    if len(Analysis(board).shortest(board) or []) < wanted.par:
        return False
    return _has_plain_losses(board, wanted)


def _are_twins(board: Board, other: Board) -> bool:
    differences = sum(cell != its_cell for cell, its_cell in zip(board, other, strict=True))
    return differences <= _TWIN_SHARE * arrow_count(board)


def _ending(board: Board) -> Board:
    """The position two taps from the end of a shortest solution, or its mirror image, whichever sorts first."""
    solution = Analysis(board).shortest(board) or []
    for cell in solution[:-2]:
        board = tap(board, cell)
    return min(board, mirrored(board))


class VariedList:
    """Boards of which no two look alike, even in a mirror, and few end alike."""

    def __init__(self) -> None:
        self.boards: list[Board] = []
        self._endings = Counter[Board]()

    def offer(self, board: Board) -> bool:
        """Add the board if it is different enough, and say whether it was."""
        mirror_image = mirrored(board)
        if board == mirror_image:
            return False
        if any(_are_twins(board, other) or _are_twins(mirror_image, other) for other in self.boards):
            return False
        ending = _ending(board)
        if self._endings[ending] == _SAME_ENDING:
            return False
        self._endings[ending] += 1
        self.boards.append(board)
        return True


def _candidates(kind: Kind, wanted: Wanted, rng: Random) -> Iterator[Board]:
    """Fair boards of that kind, without end."""
    if IN_THE_WAY in wanted.ideas:
        yield from boards_that_need(IN_THE_WAY, Shape(kind.width, kind.height), _CHANCE_WITHOUT, rng)
    else:
        while True:
            for board, _ in fair_boards(*kind, (0, wanted.win_chance), rng):
                yield board


def _worthy_boards(kind: Kind, wanted: Wanted, rng: Random) -> Iterator[Board]:
    return (board for board in _candidates(kind, wanted, rng) if is_worth_playing(board, wanted))


def _inhuman_boards(rng: Random) -> Iterator[Board]:
    while True:
        yield generate("inhuman", rng)


def find(difficulty: str) -> Iterator[Board]:
    """The boards of a list, without end."""
    rng = Random(difficulty)
    if wanted := WANTED.get(difficulty):
        sources = [_worthy_boards(kind, wanted, rng) for kind in wanted.kinds]
    else:
        sources = [_inhuman_boards(rng)]
    listed = VariedList()
    for source in cycle(sources):
        for board in source:
            if listed.offer(board):
                yield board
                break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("difficulty", choices=[*WANTED, "inhuman"])
    difficulty = parser.parse_args().difficulty
    found = find(difficulty)
    boards = [next(found) for _ in tqdm(range(BOARDS), unit="board", mininterval=10)]
    (LEVELS / "dealt" / f"{difficulty}.txt").write_text("\n".join(boards) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

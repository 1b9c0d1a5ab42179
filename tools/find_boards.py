"""Offers new boards for a list in `levels/dealt/`, one a line, each unlike those that are there. It writes no file.

Any change to a list changes the daily puzzles. A board for Hard or Expert can take minutes.

python -m tools.find_boards easy|medium|hard|expert|inhuman [--count N] [--seed S]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count, cycle, islice
from random import Random
from typing import NamedTuple

from game.arrooow.rules.board import ARROWS, Board, arrow_count, mirrored, tap
from game.arrooow.rules.dealing import dealt
from game.arrooow.rules.generating.fair_boards import fair_board, grow, limited
from game.arrooow.rules.generating.fairness import Grader
from game.arrooow.rules.generating.generator import generate
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.loss import Loss, loss_of
from game.arrooow.rules.why_lost.partners import Columns
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, SEARCH
from game.base.common import InputError
from tools.ideas import COUNT_TAKERS, COUNT_TARGETS, IN_THE_WAY, Study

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


def _has_plain_losses(study: Study, wanted: Wanted) -> bool:
    """Whether its losses can be taken in at a glance."""
    pictures = [loss_of(lost) for lost in study.losses()]
    sizes = sorted(len(loss.shortage.arrows) for loss in pictures)
    return all(map(_is_plain, pictures)) and sizes[len(sizes) * 9 // 10] <= wanted.short


def _choices(study: Study) -> int:
    """The fewest times on the way to a win that some other tap would lose."""

    @cache
    def choices_from(position: Columns) -> int:
        afters = study.grader.after_each_tap(position)
        wins = list(filter(study.grader.can_clear, afters))
        return min(map(choices_from, wins), default=0) + (len(wins) < len(afters))

    return choices_from(study.position)


def is_worth_playing(board: Board, wanted: Wanted) -> bool:
    """Whether it is fair and varied, needs the list's idea, has several taps that take thought, and loses plainly."""
    if not has_every_direction(board):
        return False
    study = Study(board)
    outlook = Analysis(board).start
    if study.hardest == SEARCH or outlook.win_chance > wanted.win_chance:
        return False
    if _choices(study) < wanted.choices or (outlook.fewest_taps or 0) < wanted.par:
        return False
    if wanted.ideas and not any(map(study.needs, wanted.ideas)):
        return False
    return _has_plain_losses(study, wanted)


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

    def __init__(self, boards: list[Board]) -> None:
        self.boards = boards
        self._endings = Counter(map(_ending, boards))

    def offer(self, board: Board) -> bool:
        """Add the board if it is different enough, and say whether it was."""
        mirror_image = mirrored(board)
        if board == mirror_image:
            return False
        if any(_are_twins(board, other) or _are_twins(mirror_image, other) for other in self.boards):
            return False
        ending = _ending(board)
        if self._endings[ending] >= _SAME_ENDING:
            return False
        self._endings[ending] += 1
        self.boards.append(board)
        return True


def board_that_needs(idea: str, width: int, height: int, rng: Random) -> Board:
    """A fair board on which a player without the idea seldom wins."""

    def score_of(board: Board, grader: Grader) -> float:
        share = arrow_count(board) / (width * height)
        # Few small boards need an idea, so little is asked until the board is nearly whole.
        return Study(board, grader).score(idea, _CHANCE_WITHOUT ** (share**3))

    return grow(width, height, limited(score_of), rng, patience=600)


def _worthy_board(kind: Kind, wanted: Wanted, rng: Random) -> Board:
    while True:
        with suppress(InputError):  # One search has given up, and another may not.
            if IN_THE_WAY in wanted.ideas:
                board = board_that_needs(IN_THE_WAY, kind.width, kind.height, rng)
            else:
                board = fair_board(*kind, (0, wanted.win_chance), rng)
            if is_worth_playing(board, wanted):
                return board


def candidates(difficulty: str, rng: Random) -> Iterator[Board]:
    """Boards that would suit a list and are new to it, without end."""
    with_mirror_images = dealt(difficulty)
    listed = VariedList(with_mirror_images[: len(with_mirror_images) // 2])
    if wanted := WANTED.get(difficulty):
        boards = (_worthy_board(kind, wanted, rng) for kind in cycle(wanted.kinds))
    else:
        boards = (generate(difficulty, rng) for _ in count())
    return filter(listed.offer, boards)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("difficulty", choices=[*WANTED, "inhuman"])
    parser.add_argument("--count", type=int, default=10, help="how many boards to look for")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(argv)
    for board in islice(candidates(args.difficulty, Random(args.seed)), args.count):
        print(board, flush=True)


if __name__ == "__main__":
    main()

"""Makes a list that Endless and Daily deal from, in `levels/dealt/`. The longest takes about an hour.

python -m tools.find_boards easy|medium|hard|expert|inhuman
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from game.arrooow.rules.board import ARROWS, Board, arrow_count, mirrored, tap
from game.arrooow.rules.generating.fair_boards import fair_boards
from game.arrooow.rules.generating.generator import generate
from game.arrooow.rules.solving.analysis import Analysis
from game.arrooow.rules.why_lost.reasons import ALONE, BLOCKED, OUTNUMBERED, reasons
from game.base.common import LEVELS

BOARDS = 200
_SAME_ENDING = 4  # boards in a list that may have the same position two taps from the end


class Wanted(NamedTuple):
    kinds: list[tuple[str, int, int]]  # each a reasoning, a width and a height; they are taken in turn
    win_chance: float  # at most
    choices: int  # at least
    shown: int  # the most arrows that are short of partners or out of reach, in nine losses of ten


WANTED = {
    "easy": Wanted([(ALONE, 3, 3), (ALONE, 4, 3), (ALONE, 3, 4), (ALONE, 4, 3), (ALONE, 4, 4)], 0.2, 2, 1),
    "medium": Wanted([(OUTNUMBERED, 4, 4)], 0.02, 4, 3),
    "hard": Wanted([(OUTNUMBERED, 5, 4)] * 7 + [(BLOCKED, 5, 4)], 0.005, 5, 4),
    "expert": Wanted([(OUTNUMBERED, 5, 5)] * 19 + [(BLOCKED, 5, 5)], 0.001, 5, 6),
}


def _losses(analysis: Analysis) -> list[int]:
    """For each losing tap, how many arrows its reason has to show."""
    sizes, seen, waiting = [], set(), [analysis.board]
    while waiting:
        for cell, taps in analysis.taps_needed(position := waiting.pop()).items():
            if not taps:
                reason = reasons(tap(position, cell))[0]
                sizes.append(len(reason.shortage.arrows) + len(reason.out_of_reach))
            elif (after := tap(position, cell)) not in seen:
                seen.add(after)
                waiting.append(after)
    return sorted(sizes)


def _worth_playing(wanted: Wanted, reasoning: str, width: int, height: int, rng: Random) -> Iterator[Board]:
    """They have every direction, several taps at which one must think, and losses that can be taken in at a glance."""
    while True:
        for board, grade in fair_boards(reasoning, width, height, (0, wanted.win_chance), rng):
            is_varied = all(board.count(arrow) >= arrow_count(board) // 12 for arrow in ARROWS)
            if is_varied and grade.choices >= wanted.choices:
                losses = _losses(Analysis(board))
                if losses[len(losses) * 9 // 10] <= wanted.shown:
                    yield board


def find(difficulty: str) -> Iterator[Board]:
    rng, seen, endings = Random(difficulty), set[Board](), Counter[Board]()
    sources: list[Iterator[Board]] = [(generate(difficulty, rng) for _ in count())]
    if wanted := WANTED.get(difficulty):
        sources = [_worth_playing(wanted, *kind, rng) for kind in wanted.kinds]
    for source in cycle(sources):
        for board in source:
            ending = reduce(tap, (Analysis(board).shortest(board) or [])[:-2], board)
            ending = min(ending, mirrored(ending))
            if board not in seen and board != mirrored(board) and endings[ending] < _SAME_ENDING:
                seen |= {board, mirrored(board)}
                endings[ending] += 1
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

"""Arrooow, as the modes see it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import count
from random import Random

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import Board
from game.arrooow.rules.difficulty import DIFFICULTIES
from game.arrooow.rules.generator import daily_board, generate
from game.arrooow.rules.stages import earlier_stages, stages
from game.base.words import tr, trn
from game.play.puzzle import EARLIER, MINE, LevelList, stage_list
from game.play.worker import Workers
from game.store.contents import ARROOOW
from game.store.progress import Progress
from game.store.saved import SavedBoard
from game.store.settings import BOARD_GAMES, put_aside


def board_lists(progress: Progress) -> dict[str, LevelList]:
    """No two have the same name: the second `Mazes` is `Mazes (2)`."""
    lists = [
        stage_list(stages()),
        LevelList(MINE, tr("My boards"), [(name, board) for board, name in progress.my_boards.items()]),
        *(LevelList(key, pack.name, pack.boards) for key, pack in progress.packs.items()),
    ]
    chosen, earlier = progress[BOARD_GAMES.chosen], [(tr(name), board) for name, board in earlier_stages()]
    in_play = chosen and chosen.attempt.level
    if any(board in progress.results or progress[put_aside(board)] or board == in_play for _, board in earlier):
        lists.insert(2, LevelList(EARLIER, tr("Earlier stages"), earlier))
    named: dict[str, LevelList] = {}
    for levels in lists:
        names = (f"{levels.name} ({number})" if number > 1 else levels.name for number in count(1))
        name = next(name for name in names if name not in named)
        named[name] = levels._replace(name=name)
    return {levels.key: levels for levels in named.values()}


class BoardPuzzle:
    name, settings, rules = ARROOOW, BOARD_GAMES, None
    difficulties, usual_difficulty = DIFFICULTIES, "medium"
    stages = staticmethod(stages)

    def __init__(self, progress: Progress, workers: Workers) -> None:
        self._progress, self._workers = progress, workers

    def title(self, rules: None = None) -> str:
        return "Arrooow"

    def lists(self) -> dict[str, LevelList]:
        return board_lists(self._progress)

    def deal_job(self, difficulty: str, rng: Random, rules: None = None, besides: object = None) -> Callable[[], Board]:
        return partial(generate, difficulty, Random(rng.random()), self._workers.dealer.check)

    def of_the_day(self, day: date) -> Board:
        return daily_board(day)

    def new_game(self, level: Board, rules: None = None) -> SavedBoard:
        return SavedBoard(level)

    def is_as_chosen(self, rules: None) -> bool:
        return True

    def begin(self, saved: SavedBoard, on_change: Callable[[BoardAttempt], None]) -> BoardAttempt:
        return BoardAttempt(saved, self._workers.solver, on_change)

    def key(self, level: Board, rules: None = None) -> str:
        return level

    def record(self, attempt: BoardAttempt) -> None:
        if attempt.best:
            self._progress.record(attempt.level, *attempt.best)

    def stars(self, level: Board) -> int:
        return self._progress.stars(level)

    def best(self, level: Board) -> str:
        result = self._progress.results.get(level)
        return trn("best {n} tap", "best {n} taps", result.taps) if result else ""

"""Arrooow, as the modes see it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from random import Random

from game.arrooow.play.attempt import MOST_PINS, BoardAttempt, Result, SavedBoard
from game.arrooow.play.packs import BoardList, Packs, read_board
from game.arrooow.rules.board import CELLS, Board, Cell, tap
from game.arrooow.rules.dealing import daily_board, dealt
from game.arrooow.rules.difficulty import DIFFICULTIES
from game.arrooow.rules.stages import earlier_stages, stages
from game.base.chapters import Stage
from game.base.words import tr, trn
from game.play.attempt import Playing
from game.play.history import History
from game.play.puzzle import LevelList, stage_list
from game.play.saved import SavedGame, read_game
from game.play.stages import begun_levels
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import RESULTS, checked, fields, items, optional

EARLIER = "earlier"  # the key of the list of boards that were once stages

_HALF_A_FRAME = 0.008  # seconds at most, for a result to reach the file before the window announces it


def _read_result(data: object) -> Result:
    stars, taps = items(data)
    return Result(checked(int, stars, range(4)), checked(int, taps, CELLS))


def _read_pin(data: object) -> tuple[Cell, int]:
    arrow, mark = items(data)
    return checked(int, arrow, CELLS), checked(int, mark, range(MOST_PINS))


_RESULT = optional("result", _read_result, RESULTS)


class BoardPuzzle:
    name, title = "arrooow", "Arrooow"
    difficulties, usual_difficulty = DIFFICULTIES, "medium"

    def __init__(self, progress: Progress, workers: Workers) -> None:
        self._progress, self._workers, self.packs = progress, workers, Packs(progress)

    def stages(self) -> Sequence[Stage[Board]]:
        return stages()

    def lists(self) -> dict[str, LevelList[Board]]:
        """No two have the same name: the second `Mazes` is `Mazes (2)`."""
        lists = [stage_list(stages()), *self.packs.lists()]
        earlier, begun = [(tr(name), board) for name, board in earlier_stages()], begun_levels(self, self._progress)
        if any(self.result(board) or board in begun for _, board in earlier):
            lists.insert(2, BoardList(EARLIER, tr("Earlier stages"), earlier))
        named: dict[str, LevelList[Board]] = {}
        for levels in lists:
            names = (f"{levels.name} ({number})" if number > 1 else levels.name for number in count(1))
            name = next(name for name in names if name not in named)
            named[name] = replace(levels, name=name)
        return {levels.key: levels for levels in named.values()}

    def deal_job(self, difficulty: str, rng: Random, besides: Board | None = None) -> Callable[[], Board]:
        """One that the player has yet to clear, for as long as there is any."""
        chosen = Random(rng.random())
        played = {*self._progress.each(_RESULT), besides}
        return lambda: chosen.choice([board for board in dealt(difficulty) if board not in played] or dealt(difficulty))

    def of_the_day(self, day: date) -> Board:
        return daily_board(day)

    def read_game(self, data: object) -> SavedBoard:
        board = read_board(fields(data)["level"])
        game = read_game(data, board, History(board, tap), partial(checked, int, allowed=CELLS))
        return SavedBoard(
            **vars(game),
            coach=checked(bool, fields(data)["coach"]),
            pins=tuple(map(_read_pin, items(fields(data)["pins"])[:MOST_PINS])),
        )

    def begin(self, saved: SavedGame[Board], on_change: Callable[[Playing[Board]], None]) -> BoardAttempt:
        def changed() -> None:
            on_change(attempt)
            if attempt.best:
                self.record(attempt.level, attempt.best)

        attempt = BoardAttempt(saved, self._workers.solver, changed)
        return attempt

    def key(self, level: Board) -> str:
        return level

    def result(self, level: Board) -> Result | None:
        return self._progress[_RESULT.of(level)]

    def record(self, level: Board, result: Result) -> None:
        """A result only ever improves."""
        old = self.result(level)
        if (best := Result(max(result.stars, old.stars), min(result.taps, old.taps)) if old else result) != old:
            self._progress[_RESULT.of(level)] = best
            self._progress.file.flush(_HALF_A_FRAME)

    def stars(self, level: Board) -> int:
        return result.stars if (result := self.result(level)) else 0

    def best(self, level: Board) -> str:
        return trn("best {n} tap", "best {n} taps", result.taps) if (result := self.result(level)) else ""

"""Arrooow, as the modes see it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import count
from random import Random

from game.arrooow.play.attempt import MOST_PINS, BoardAttempt, SavedBoard
from game.arrooow.play.packs import BoardList, Packs, read_board
from game.arrooow.rules.board import CELLS, Board, Cell, tap
from game.arrooow.rules.dealing import daily_board, dealt
from game.arrooow.rules.difficulty import DIFFICULTIES
from game.arrooow.rules.stages import earlier_stages, stages
from game.base.chapters import Stage
from game.base.words import tr, trn
from game.play.attempt import Playing
from game.play.history import History
from game.play.puzzle import STAGES, LevelList, stage_list
from game.play.saved import SavedGame, read_game
from game.play.stages import begun_levels
from game.play.stars import Stars
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import RESULTS, checked, fields, items, optional

EARLIER = "earlier"  # the key of the list of boards that were once stages


def _read_pin(data: object) -> tuple[Cell, int]:
    arrow, mark = items(data)
    return checked(int, arrow, CELLS), checked(int, mark, range(MOST_PINS))


_FEWEST_TAPS = optional("fewest taps", partial(checked, int, allowed=CELLS), RESULTS)  # of each board that was cleared


class BoardPuzzle:
    name, title = "arrooow", "Arrooow"
    difficulties, usual_difficulty = DIFFICULTIES, "medium"

    def __init__(self, progress: Progress, workers: Workers, today: Callable[[], date]) -> None:
        self._progress = progress
        self._workers = workers
        self.packs = Packs(progress)
        self.stars = Stars(self.name, self.key, progress, today)

    def stages(self) -> Sequence[Stage[Board]]:
        return stages()

    def lists(self) -> dict[str, LevelList[Board]]:
        """No two have the same name: the second `Mazes` is `Mazes (2)`."""
        lists = [stage_list(stages()), *self.packs.lists()]
        earlier, begun = [(tr(name), board) for name, board in earlier_stages()], begun_levels(self, self._progress)
        if any(self.stars.won_in(STAGES, board) or board in begun for _, board in earlier):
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
        played = {*self._progress.each(_FEWEST_TAPS), besides}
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
            if attempt.best:
                self._record(attempt.level, attempt.best.taps)
            on_change(attempt)

        attempt = BoardAttempt(saved, self.stars, self._workers.solver, changed)
        return attempt

    def key(self, level: Board) -> str:
        return level

    def fewest_taps(self, level: Board) -> int | None:
        """The fewest in which the player has cleared it, anywhere."""
        return self._progress[_FEWEST_TAPS.of(level)]

    def _record(self, level: Board, taps: int) -> None:
        self._progress[_FEWEST_TAPS.of(level)] = min(taps, self.fewest_taps(level) or taps)

    def best(self, level: Board) -> str:
        taps = self.fewest_taps(level)
        return trn("best {n} tap", "best {n} taps", taps) if taps else ""

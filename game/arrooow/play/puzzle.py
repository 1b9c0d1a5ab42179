"""Arrooow, as the modes see it."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import chain, count
from random import Random

from game.arrooow.play.attempt import BoardAttempt, SavedBoard
from game.arrooow.play.packs import BoardList, Packs, read_board
from game.arrooow.play.ties import Pair
from game.arrooow.rules.board import CELLS, Board, Cell, tap
from game.arrooow.rules.dealing import daily_board, dealt
from game.arrooow.rules.difficulty import DIFFICULTIES
from game.arrooow.rules.stages import beyond_reason, stages
from game.base.chapters import Stage
from game.base.words import tr, trn
from game.play.attempt import Playing, Score
from game.play.dealt import turns
from game.play.history import History
from game.play.puzzle import LevelList, stage_list
from game.play.saved import SavedGame, read_game
from game.play.stars import Stars
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import RESULTS, Setting, checked, fields, items, optional

BEYOND_REASON = "earlier"  # the key of that pack, as it is in players' saves


def _read_cell(data: object) -> Cell:
    return checked(int, data, CELLS)


def _read_tie(data: object) -> Pair:
    one, other = map(_read_cell, items(data))
    return one, other


def _unused_name(name: str, taken: Container[str]) -> str:
    """The second `Mazes` is `Mazes (2)`."""
    numbered = (f"{name} ({number})" for number in count(2))
    return next(free for free in chain([name], numbered) if free not in taken)


_LESSON_SEEN = Setting("lesson seen", False, partial(checked, bool))  # of each stage that has one
_FEWEST_TAPS = optional("fewest taps", partial(checked, int, allowed=CELLS), RESULTS)  # of each board that was cleared


class BoardPuzzle:
    name = "arrooow"
    title = "Arrooow"
    difficulties = DIFFICULTIES
    usual_difficulty = "medium"

    def __init__(self, progress: Progress, workers: Workers) -> None:
        self._progress = progress
        self._workers = workers
        self.packs = Packs(progress)
        self.stars = Stars(self.name, self.key, progress)

    def stages(self) -> Sequence[Stage[Board]]:
        return stages()

    def lists(self) -> dict[str, LevelList[Board]]:
        """The stages, Beyond reason, My boards and then the packs. No two have the same name."""
        beyond = [(tr(stage.name), stage.level) for stage in beyond_reason()]
        built_in = stage_list(stages()), BoardList(BEYOND_REASON, tr("Beyond reason"), beyond)
        named: dict[str, LevelList[Board]] = {}
        for levels in *built_in, *self.packs.lists():
            name = _unused_name(levels.name, named)
            named[name] = replace(levels, name=name)
        return {levels.key: levels for levels in named.values()}

    def deal_job(self, difficulty: str, rng: Random, earlier: Sequence[str] = ()) -> Callable[[], Board]:
        turn_of = turns(self._progress.each(_FEWEST_TAPS), earlier)
        own_rng = Random(rng.random())

        def job() -> Board:
            boards = dealt(difficulty)
            shuffled = own_rng.sample(boards, len(boards))
            return min(shuffled, key=lambda board: turn_of[board])  # The shuffle decides between equal turns.

        return job

    def of_the_day(self, day: date) -> Board:
        return daily_board(day)

    def read_game(self, data: object) -> SavedBoard:
        board = read_board(fields(data)["level"])
        game = read_game(data, board, History(board, tap), _read_cell)
        ties = tuple(map(_read_tie, items(fields(data)["ties"])))
        return SavedBoard(**vars(game), ties=ties)

    def begin(self, saved: SavedGame[Board], on_change: Callable[[Playing[Board]], None]) -> BoardAttempt:
        was_seen = _LESSON_SEEN.of(saved.level)

        def changed() -> None:
            if attempt.lesson and not attempt.is_lesson_due:
                self._progress[was_seen] = True
            if attempt.fewest_taps:
                self._record(attempt.level, attempt.fewest_taps)
            on_change(attempt)

        attempt = BoardAttempt(saved, self._workers.solver, changed)
        attempt.is_lesson_due = not self._progress[was_seen]
        return attempt

    def key(self, level: Board) -> str:
        return level

    def fewest_taps(self, level: Board) -> int | None:
        """The fewest taps in which the player has cleared a board, anywhere."""
        return self._progress[_FEWEST_TAPS.of(level)]

    def _record(self, level: Board, taps: int) -> None:
        earlier = self.fewest_taps(level)
        self._progress[_FEWEST_TAPS.of(level)] = min(taps, earlier) if earlier else taps

    def in_words(self, score: Score) -> str:
        taps, par = score
        return trn("{n} tap, par {par}", "{n} taps, par {par}", taps, par=par)

    def best(self, level: Board) -> str:
        taps = self.fewest_taps(level)
        return trn("best {n} tap", "best {n} taps", taps) if taps else ""

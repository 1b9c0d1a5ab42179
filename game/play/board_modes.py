"""The modes of Arrooow. A mode supplies boards, says what they are called, and saves its own attempt."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from game.arrooow.board import Board
from game.arrooow.campaign import stage_of
from game.arrooow.generator import daily_board, generate
from game.play.board_attempt import BoardAttempt
from game.play.shelves import EARLIER, STAGES, Shelf, shelves
from game.play.worker import Workers
from game.store import settings
from game.store.progress import Progress
from game.store.saved import Origin, SavedBoard, SavedChoice, SavedDaily, SavedEndless


class Labels(NamedTuple):
    name: str  # "Stage 3"
    caption: str = ""  # beside the name
    prompt: str = ""  # in the panel


class BoardMode:
    def __init__(self, progress: Progress, workers: Workers) -> None:
        self.progress, self._workers = progress, workers
        self.attempt: BoardAttempt | None = None  # there is none until a board has been dealt

    @property
    def labels(self) -> Labels:
        raise NotImplementedError

    def enter(self) -> None:
        """The player has come to this mode: go on with its saved attempt, or set about finding a board."""
        raise NotImplementedError

    def _save(self, attempt: SavedBoard | None) -> None:
        raise NotImplementedError

    def _begin(self, saved: SavedBoard | None) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt = BoardAttempt(saved, self._workers.solver, self._keep) if saved else None
        self._save(saved)

    def _keep(self, attempt: BoardAttempt) -> None:
        """An attempt that has been replaced may still report here, once its par is known."""
        if attempt is self.attempt:
            self._save(attempt.saved())
        if attempt.best:
            self.progress.record(attempt.board, *attempt.best)


class ChosenMode(BoardMode):
    """A board that the player chose: a stage, one from a pack, or a loose one, typed or pasted."""

    _origin = Origin()

    @property
    def labels(self) -> Labels:
        stage = stage_of(self.attempt.board) if self.attempt else None
        return Labels(self._origin.name, self._origin.caption, stage.prompt if stage else "")

    @property
    def spot(self) -> tuple[Shelf, int] | None:
        """The board's shelf and index, unless it is loose or has been moved."""
        shelf, index = shelves(self.progress).get(self._origin.shelf), self._origin.index
        is_there = shelf and self.attempt and index < len(shelf.boards) and shelf.boards[index][1] == self.attempt.board
        return (shelf, index) if shelf and is_there else None

    def enter(self) -> None:
        self._resume()
        if not self.attempt:
            self.open(shelves(self.progress)[STAGES], 0)

    def open(self, shelf: Shelf, index: int) -> None:
        self._swap_for(shelf.boards[index][1], Origin(shelf.key, index, *shelf.labels(index)))

    def open_loose(self, name: str, board: Board) -> None:
        self._swap_for(board, Origin(name=name or "Your board"))

    def _resume(self) -> None:
        if not self.attempt and (saved := self.progress[settings.CHOSEN_GAME]):
            self._origin = saved.origin
            for key in (STAGES, EARLIER) if saved.origin.shelf in (STAGES, EARLIER) else ():  # releases move stages
                shelf = shelves(self.progress)[key]
                for index, (_, board) in enumerate(shelf.boards):
                    if board == saved.attempt.board:
                        self._origin = Origin(key, index, *shelf.labels(index))
            self._begin(saved.attempt)

    def _swap_for(self, board: Board, origin: Origin) -> None:
        """Put the attempt aside if it is unfinished, and take up any that was put aside for the new board."""
        self._resume()
        if self.attempt and self.attempt.history.steps and not self.attempt.is_cleared:
            self.progress[settings.put_aside(self.attempt.board)] = self.attempt.saved()
        self._origin = origin
        self._begin(self.progress[settings.put_aside(board)] or SavedBoard(board))
        self.progress[settings.put_aside(board)] = None

    def _save(self, attempt: SavedBoard | None) -> None:
        self.progress[settings.CHOSEN_GAME] = SavedChoice(attempt, self._origin) if attempt else None


class EndlessMode(BoardMode):
    """One new board after another, with the next one found while this one is played."""

    def __init__(self, progress: Progress, workers: Workers, rng: Random) -> None:
        super().__init__(progress, workers)
        self.difficulty = progress[settings.ENDLESS_GAME].difficulty
        self._rng = rng
        self._ready: dict[str, Board] = {}  # by difficulty
        self._order: object = None  # stands for the search that is wanted now

    @property
    def labels(self) -> Labels:
        return Labels("Endless")

    def enter(self) -> None:
        if not self.attempt:
            self._begin(self.progress[settings.ENDLESS_GAME].attempt)
        if self.difficulty not in self._ready and not self._workers.dealer.is_open(self):
            self._prepare()

    def choose(self, difficulty: str) -> None:
        if difficulty != self.difficulty:
            self.difficulty = difficulty
            self._workers.dealer.drop(self)
            self.deal()

    def deal(self) -> None:
        board = self._ready.pop(self.difficulty, None)
        self._begin(SavedBoard(board) if board else None)
        if not self._workers.dealer.is_open(self):
            self._prepare()

    def _prepare(self) -> None:
        self._order = order = object()
        job = partial(generate, self.difficulty, Random(self._rng.random()), lambda: self._order is order)
        self._workers.dealer.ask(self, job, self._prepared)

    def _prepared(self, board: Board) -> None:
        self._ready[self.difficulty] = board
        if not self.attempt:
            self.deal()

    def _save(self, attempt: SavedBoard | None) -> None:
        self.progress[settings.ENDLESS_GAME] = SavedEndless(attempt, self.difficulty)


class DailyMode(BoardMode):
    """The same board for everyone on a date."""

    def __init__(self, progress: Progress, workers: Workers, today: Callable[[], date]) -> None:
        super().__init__(progress, workers)
        self._today, self._day = today, today()

    @property
    def labels(self) -> Labels:
        prompt = "Everyone has this board today. Clear it yourself, hints or not, to keep your streak."
        return Labels("Daily", f"{self._day:%a} {self._day.day} {self._day:%B}", prompt)

    @property
    def streak(self) -> int:
        return self.progress.streak(self._today())

    def enter(self) -> None:
        if not self.attempt and (saved := self.progress[settings.DAILY_GAME]):
            self._day = saved.day
            self._begin(saved.attempt)
        is_under_way = self.attempt and self.attempt.history.moves and not self.attempt.is_cleared
        if not self.attempt or (self._day != self._today() and not is_under_way):  # midnight takes no game away
            self._day = self._today()
            self._begin(None)
            job = partial(daily_board, self._day)
            self._workers.dealer.ask(self, job, lambda board: self._begin(SavedBoard(board)))

    def _save(self, attempt: SavedBoard | None) -> None:
        self.progress[settings.DAILY_GAME] = SavedDaily(attempt, self._day)
        if self.attempt and self.attempt.best:
            self.progress.record_day(self._day)

"""The modes of Arrooow. A mode supplies boards, says what they are called, and saves its own attempt."""

from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from game.arrooow.board import Board
from game.arrooow.generator import daily_board, generate
from game.arrooow.stages import stage_of
from game.play.attempt import worth_keeping
from game.play.board_attempt import BoardAttempt
from game.play.daily import Daily
from game.play.shelves import EARLIER, STAGES, Shelf, shelves
from game.play.worker import Workers
from game.store import settings
from game.store.contents import ARROOOW
from game.store.progress import Progress
from game.store.saved import Origin, SavedBoard, SavedChoice, SavedEndless
from game.words import tr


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

    @property
    def board_name(self) -> str:
        """The board's own name, if it has one."""
        return ""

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
        name, caption = spot[0].labels(spot[1]) if (spot := self.spot) else (self._origin.name, self._origin.caption)
        return Labels(name or tr("Your board"), caption, tr(stage.prompt) if stage else "")

    @property
    def board_name(self) -> str:
        return spot[0].boards[spot[1]][0] if (spot := self.spot) else self._origin.name

    @property
    def spot(self) -> tuple[Shelf, int] | None:
        """The board's shelf and index, unless it is loose. A pack may have been changed, and releases move stages."""
        origin, board = self._origin, self.attempt and self.attempt.board
        keys = (STAGES, EARLIER) if origin.shelf in (STAGES, EARLIER) else (origin.shelf,)
        for shelf in filter(None, map(shelves(self.progress).get, keys)):
            for index in chain([origin.index], range(len(shelf.boards))):
                if index < len(shelf.boards) and shelf.boards[index][1] == board:
                    return shelf, index
        return None

    def enter(self) -> None:
        self._resume()
        if not self.attempt:
            self.open(shelves(self.progress)[STAGES], 0)

    def open(self, shelf: Shelf, index: int) -> None:
        self._swap_for(shelf.boards[index][1], Origin(shelf.key, index, *shelf.labels(index)))

    def open_loose(self, name: str, board: Board) -> None:
        self._swap_for(board, Origin(name=name))

    def _resume(self) -> None:
        if not self.attempt and (saved := self.progress[settings.CHOSEN_GAME]):
            self._origin = saved.origin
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
        self._discarded = SavedEndless()

    @property
    def labels(self) -> Labels:
        return Labels(tr("Endless"))

    def enter(self) -> None:
        if not self.attempt:
            self._begin(self.progress[settings.ENDLESS_GAME].attempt)
        if self.difficulty not in self._ready and not self._workers.dealer.is_open(self):
            self._prepare()

    def choose(self, difficulty: str) -> None:
        if difficulty != self.difficulty:
            self._discard()
            self.difficulty = difficulty
            self._workers.dealer.drop(self)
            self._deal()

    def deal(self) -> None:
        self._discard()
        self._deal()

    @property
    def can_bring_back(self) -> bool:
        return self._discarded.attempt is not None and not (self.attempt and self.attempt.history.steps)

    def bring_back(self) -> None:
        """The game that a new board took the place of, with its difficulty."""
        saved, self._discarded = self._discarded, SavedEndless()
        self.difficulty = saved.difficulty
        self._workers.dealer.drop(self)
        self._begin(saved.attempt)
        self.enter()

    def _discard(self) -> None:
        if self.attempt and worth_keeping(self.attempt.saved(), self._discarded.attempt):
            self._discarded = SavedEndless(self.attempt.saved(), self.difficulty)

    def _deal(self) -> None:
        board = self._ready.pop(self.difficulty, None)
        self._begin(SavedBoard(board) if board else None)
        if not self._workers.dealer.is_open(self):
            self._prepare()

    def _prepare(self) -> None:
        job = partial(generate, self.difficulty, Random(self._rng.random()), self._workers.dealer.check)
        self._workers.dealer.ask(self, job, self._prepared)

    def _prepared(self, board: Board) -> None:
        self._ready[self.difficulty] = board
        if not self.attempt:
            self._deal()

    def _save(self, attempt: SavedBoard | None) -> None:
        self.progress[settings.ENDLESS_GAME] = SavedEndless(attempt, self.difficulty)


class DailyMode(BoardMode):
    """The same board for everyone on a date."""

    def __init__(self, progress: Progress, workers: Workers, today: Callable[[], date]) -> None:
        super().__init__(progress, workers)
        self.daily = Daily(progress, ARROOOW, settings.DAILY_GAME, today, self._take_up)

    @property
    def labels(self) -> Labels:
        prompt = tr("Everyone has this board today. Clear it yourself, hints or not, to keep your streak.")
        return Labels(tr("Daily"), prompt=prompt if self.daily.day == self.daily.today() else "")

    def enter(self) -> None:
        self.daily.enter()

    def _take_up(self, saved: SavedBoard | None) -> None:
        self._workers.dealer.drop(self)
        self._begin(saved)
        if not saved:
            job = partial(daily_board, self.daily.day)
            self._workers.dealer.ask(self, job, lambda board: self._begin(SavedBoard(board)))

    def _save(self, attempt: SavedBoard | None) -> None:
        if attempt and self.attempt:
            self.daily.keep(attempt, is_over=self.attempt.is_cleared, is_cleared=bool(self.attempt.best))

"""One go at a board: its history, what is known of it, and how much help the player has had."""

from enum import IntEnum
from typing import Any

from game.arrooow.analysis import Analysis
from game.arrooow.board import CELLS, CLEARED, Board, Cell, tap
from game.arrooow.notation import is_board
from game.play.history import History


class Aid(IntEnum):
    NONE = 0
    HINT = 1
    SOLVER = 2


class Attempt:
    def __init__(self, board: Board) -> None:
        self.history = History[Board, Cell](board, lambda position, cell: tap(position, CELLS.index(cell)))
        self.analysis: Analysis | None = None  # until the solver thread has it
        self.is_coached = False  # for this board only, so that it never spoils the next
        # One for each run from the start. Undo leaves them alone, even when it takes back a restart.
        self._aids = [Aid.NONE]

    @property
    def board(self) -> Board:
        return self.history.start

    @property
    def is_cleared(self) -> bool:
        return self.history.position == CLEARED

    @property
    def par(self) -> int | None:
        return self.analysis.start.fewest_taps if self.analysis else None

    @property
    def aid(self) -> Aid:
        return self._aids[self.history.restarts]

    def accept(self, aid: Aid) -> None:
        self._aids[self.history.restarts] = max(self.aid, aid)

    def restart(self) -> None:
        self.history.restart()
        self._aids[self.history.restarts :] = [Aid.NONE]

    @property
    def stars(self) -> int:
        """What the board has earned as it stands. Until par is known, a clear counts one."""
        if not (self.is_cleared and self.history.moves) or self.aid is Aid.SOLVER:
            return 0
        if self.aid is Aid.HINT or self.par is None:
            return 1
        over = len(self.history.moves) - self.par
        return 3 if over == 0 else 2 if over <= 2 else 1

    @property
    def losing_tap(self) -> int | None:
        """The number of the tap after which the board could no longer be cleared, if there was one."""
        last = self.analysis.last_winnable(self.history.positions) if self.analysis else None
        return last + 1 if last is not None and last < len(self.history.moves) else None

    def saved(self) -> dict[str, Any]:
        history = self.history
        game = {"board": self.board, "steps": [*history.steps], "done": history.done}
        return game | {"aids": [*self._aids], "coach": self.is_coached}

    @classmethod
    def restored(cls, saved: dict[str, Any]) -> "Attempt":
        """The attempt that was saved. One that does not replay raises an error."""
        if not is_board(saved["board"]):
            raise ValueError("not a board")
        attempt = cls(saved["board"])
        attempt.history.replay(saved["steps"], saved["done"])
        attempt._aids = [Aid(saved["aids"][run]) for run in range(saved["steps"].count(None) + 1)]
        attempt.is_coached = bool(saved["coach"])
        return attempt

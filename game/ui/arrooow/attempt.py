"""One go at a board: what is known of it, and what it has earned."""

from typing import Any

from game.arrooow.analysis import Analysis
from game.arrooow.board import CELLS, CLEARED, Board, Cell, tap
from game.arrooow.notation import is_board
from game.play.attempt import Aid, Attempt
from game.play.progress import Result


class BoardAttempt(Attempt[Board, Cell]):
    def __init__(self, board: Board) -> None:
        super().__init__(board, tap)
        self.board = board
        self.analysis: Analysis | None = None  # until the solver thread has it
        self.is_coached = False  # for this go only, so that it never spoils the next
        self._clears: set[tuple[int, Aid]] = set()  # kept, as par may come only after a clear has been undone

    @property
    def is_cleared(self) -> bool:
        return self.history.position == CLEARED

    @property
    def par(self) -> int | None:
        return self.analysis.start.fewest_taps if self.analysis else None

    @property
    def losing_tap(self) -> int | None:
        """The number of the tap after which the board could no longer be cleared, if there was one."""
        analysis, positions = self.analysis, self.history.positions
        if not analysis or not analysis.start.solutions:
            return None
        return next((number for number, board in enumerate(positions) if not analysis[board].solutions), None)

    def _stars_for(self, taps: int, aid: Aid) -> int:
        if aid is Aid.SOLVER:
            return 0
        if aid is Aid.HINT or self.par is None:
            return 1
        return 3 if taps == self.par else 2 if taps <= self.par + 2 else 1

    @property
    def stars(self) -> int:
        """What the board has earned as it stands."""
        taps = len(self.history.moves)
        return self._stars_for(taps, self.aid) if taps and self.is_cleared else 0

    def note_clear(self) -> None:
        self._clears.add((len(self.history.moves), self.aid))

    @property
    def best(self) -> Result | None:
        """Of the clears that were noted."""
        if not self._clears:
            return None
        return Result(max(self._stars_for(*clear) for clear in self._clears), min(self._clears)[0])

    def restart(self) -> None:
        super().restart()
        self.is_coached = False

    def saved(self) -> dict[str, Any]:
        return {"board": self.board, "coach": self.is_coached, **super().saved()}

    @classmethod
    def restored(cls, saved: dict[str, Any]) -> "BoardAttempt":
        if not is_board(saved["board"]):
            raise ValueError("not a board")
        attempt = cls(saved["board"])
        attempt.restore(saved, lambda cell: CELLS[cell])
        attempt.is_coached = bool(saved["coach"])
        return attempt

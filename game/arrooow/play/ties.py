"""The player's notes on a board: each tie says that two arrows are being kept for each other."""

from collections.abc import Iterable

from game.arrooow.rules.board import Board, Cell, chain, origins
from game.play.history import History

Pair = tuple[Cell, Cell]


class Ties:
    """A tie is kept by the cells where its arrows began, so it follows them as they fall, and outlasts undo.

    Its methods take and give the cells where the arrows are now.
    """

    def __init__(self, history: History[Board, Cell], saved: Iterable[Pair]) -> None:
        self._history = history
        self.saved = tuple(saved)

    def _origins(self) -> dict[Cell, Cell]:
        return origins(self._history.start, self._history.moves)

    def on_board(self) -> list[Pair]:
        """The ties whose arrows are both still there."""
        now = {start: cell for cell, start in self._origins().items()}
        return [(now[one], now[other]) for one, other in self.saved if one in now and other in now]

    def broken_by(self, tap: Cell) -> list[Pair]:
        """The ties of which a tap would take one arrow and leave the other."""
        gone = chain(self._history.position, tap)
        if len(gone) < 2:
            return []
        return [(one, other) for one, other in self.on_board() if (one in gone) != (other in gone)]

    def toggle(self, one: Cell, other: Cell) -> None:
        """Tie two arrows, in place of any ties that they had; or untie them, if they are tied to each other."""
        began = self._origins()
        pair = began[one], began[other]
        was_tied = set(pair) in map(set, self.saved)
        kept = tuple(tie for tie in self.saved if set(pair).isdisjoint(tie))
        self.saved = kept if was_tied else (*kept, pair)

"""An attempt is one game in progress, whole. This is the part that both puzzles share."""

from collections.abc import Callable
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

from game.play.history import History, Move, Position
from game.play.playback import Replay
from game.store.saved import Saved, SavedMoves

Reply = TypeVar("Reply")


class Aid(IntEnum):
    """How much the player has been helped. The numbers are in players' saves."""

    NONE = 0
    HINT = 1
    SOLVER = 2


class Refusal(NamedTuple):
    """The reply to a move that the rules do not allow."""

    cause: str


def worth_keeping(discarded: Saved, earlier: Saved | None) -> bool:
    """Whether a game that is thrown away is the one for undo to bring back. One with moves comes first."""
    return bool(discarded.moves.steps) or not (earlier and earlier.moves.steps)


class Attempt(Generic[Position, Move, Reply]):
    """Aid is kept apart from the history, so undo cannot take it back. Only a new go is free of it."""

    def __init__(self, history: History[Position, Move], saved: SavedMoves[Move], keep: Callable[[], None]) -> None:
        """`keep` is called after every change that should be saved."""
        self.history, self._keep = history, keep
        self.replay: Replay[Move] | None = None  # while the solver plays
        self.rewound = 0  # how many moves the solver took back before it began
        self.reply: Reply | None = None  # to what the player last asked or tried; it lasts until the next move
        self._aids = [Aid(aid) for aid in saved.aids]  # one for each go, since a restart can be undone
        for step in saved.steps:
            history.play(step)
        history.done = saved.done

    @property
    def aid(self) -> Aid:
        return self._aids[self.history.restarts]

    @property
    def can_restart(self) -> bool:
        return bool(self.history.moves or self.aid)

    def saved_moves(self) -> SavedMoves[Move]:
        return SavedMoves(tuple(self.history.steps), self.history.done, tuple(self._aids))

    def play(self, move: Move) -> None:
        """A move of the player's own. An illegal one raises InputError."""
        self.history.play(move)
        self._player_moved()

    def undo(self) -> None:
        self.history.undo()
        self._player_moved()

    def redo(self) -> None:
        self.history.redo()
        self._player_moved()

    def step(self, by: int) -> None:
        """Undo or redo several moves at once."""
        for _ in range(abs(by)):
            self.history.redo() if by > 0 else self.history.undo()
        self._player_moved()

    def restart(self) -> None:
        self.history.restart()
        self._aids[self.history.restarts :] = [Aid.NONE]
        self._player_moved()

    def take_over(self) -> None:
        """Stop the solver, and drop whatever was asked of it."""
        self.replay = None
        self._forget()

    def _accept(self, aid: Aid) -> None:
        self._aids = [max(earlier, aid) for earlier in self._aids]

    def _rewind(self, can_win: Callable[[Position], object]) -> None:
        """Go back to the last position that can still be won."""
        self.rewound = self.history.rewind_to(can_win)
        self._moved()

    def _start_replay(self, moves: list[Move]) -> None:
        self.replay = Replay(self.history, moves, self._solver_moved)

    def _player_moved(self) -> None:
        self.replay = None
        self._moved()

    def _solver_moved(self) -> None:
        self._accept(Aid.SOLVER)
        self._moved()

    def _moved(self) -> None:
        self._forget()
        self._take_stock()
        self._keep()

    def _forget(self) -> None:
        """Drop all that belongs to one position."""
        self.reply = None

    def _take_stock(self) -> None:
        """Note what the position has earned or cost."""

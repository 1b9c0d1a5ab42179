"""Playing steps one after another, with pause, stepping and speed."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.play.history import History, Move, Position


class Playback:
    """A clock over numbered steps. `seek` is told each time the number of steps done changes."""

    def __init__(self, length: int, seek: Callable[[int], None], speeds: Sequence[float], speed: float) -> None:
        self.length = length
        self.done = 0
        self.paused = False
        self.speed = speed  # steps a second
        self.waited = 0.0  # how much of the wait for the next step has passed
        self._seek = seek
        self._speeds = speeds

    @property
    def finished(self) -> bool:
        return self.done == self.length

    @property
    def running(self) -> bool:
        return not (self.paused or self.finished)

    def advance(self, seconds: float) -> None:
        if self.running:
            steps, waited = divmod(self.waited + seconds * self.speed, 1)
            self.go_to(self.done + int(steps))
            self.waited = waited

    def go_to(self, done: int) -> None:
        done = min(max(done, 0), self.length)
        if done != self.done:
            self.done = done
            self.waited = 0.0
            self._seek(done)

    def step(self, by: int) -> None:
        """Pause, and go that many steps on, or back."""
        self.paused = True
        self.go_to(self.done + by)

    def toggle(self) -> None:
        self.paused = not self.paused

    def change_speed(self, by: int) -> None:
        """Go that many places up or down the list of speeds."""
        index = self._speeds.index(self.speed) + by
        self.speed = self._speeds[min(max(index, 0), len(self._speeds) - 1)]


class Replay(Playback, Generic[Move]):
    """A playback that makes its moves in a game's history, so that the player can take over at any point."""

    def __init__(
        self,
        history: History[Position, Move],
        moves: list[Move],
        moved: Callable[[], None],
        play: Callable[[Move], None] | None = None,
    ) -> None:
        """`play` makes one move in the history, if that takes more than the history's own `play`."""
        self.moves = moves
        first = history.done  # the steps of the history that came before the replay
        make = play or history.play

        def seek(done: int) -> None:
            while history.done > first + done:
                history.undo()
            already_made = history.done - first
            for move in moves[already_made:done]:
                make(move)
            moved()

        super().__init__(len(moves), seek, speeds=(0.25, 0.5, 1, 2, 4, 8), speed=1)

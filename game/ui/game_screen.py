"""What the screens with a game on them share: undo, redo, restart, and the solver's playback."""

from typing import Generic

from game.play.history import History, Move, Position
from game.play.playback import Playback, Replay
from game.ui.kit.button import Button, Style, row
from game.ui.kit.layout import Rect
from game.ui.kit.parts import Remark
from game.ui.screen import Screen

PLAYING = Remark("The solver is playing")


def transport(rect: Rect, playback: Playback, style: Style = "plain") -> list[Button]:
    """The buttons of any playback."""
    more = not playback.finished
    buttons = [
        Button("Play" if playback.paused else "Pause", "space", playback.toggle, more),
        Button("Back", ",", lambda: playback.step(-1), playback.done > 0),
        Button("Step", ".", lambda: playback.step(1), more),
        Button("−", "-", lambda: playback.change_speed(-1), size=19, shown_key=""),
        Button("+", "+ =", lambda: playback.change_speed(1), size=19, shown_key=""),
    ]
    for button in buttons:
        button.style = style
    # The widths are fixed, so that no button moves from under the pointer when Pause becomes Play.
    left = rect.x
    for button, share in zip(buttons, (0.35, 0.23, 0.23, 0.095, 0.095), strict=True):
        row(Rect(left, rect.y, (rect.width - 24) * share, rect.height), button)
        left = button.rect.right + 6
    return buttons


def playback_note(replay: Playback) -> str:
    """`3 of 10 · 2× speed`."""
    return f"{min(replay.done + 1, replay.length)} of {replay.length}  ·  {replay.speed:g}× speed"


class GameScreen(Screen, Generic[Position, Move]):
    history: History[Position, Move]
    replay: Replay[Move] | None = None

    def moved(self) -> None:
        """The history has changed, by whoever's hand. The move is already made; the picture catches up."""
        raise NotImplementedError

    def solver_moved(self) -> None:
        self.moved()

    def start_replay(self, moves: list[Move], remark: Remark = PLAYING) -> None:
        self._replay_remark = remark
        self.replay = Replay(self.history, moves, self.solver_moved)

    @property
    def replay_remark(self) -> Remark:
        is_over = self.replay and self.replay.finished
        return self._replay_remark._replace(heading="The solver is done") if is_over else self._replay_remark

    def take_over(self) -> None:
        self.replay = None

    def undo(self) -> None:
        self.take_over()
        self.history.undo()
        self.moved()

    def redo(self) -> None:
        self.take_over()
        self.history.redo()
        self.moved()

    def restart(self) -> None:
        self.take_over()
        self.history.restart()
        self.moved()

    @property
    def can_restart(self) -> bool:
        return bool(self.history.moves)

    def history_buttons(self) -> list[Button]:
        return [
            Button("Undo", "z ctrl+z backspace", self.undo, self.history.can_undo),
            Button("Redo", "y ctrl+y shift+z ctrl+shift+z", self.redo, self.history.can_redo),
            Button("Restart", "r", self.restart, self.can_restart),
        ]

"""What the screens with a game on them share: undo, redo, restart, and the solver's playback."""

from typing import Any, Generic, Protocol

from game.play.attempt import Aid, Attempt
from game.play.history import History, Move, Position
from game.play.playback import Playback, Replay
from game.ui.kit import confetti, sound
from game.ui.kit.button import Button, Style, row
from game.ui.kit.layout import Rect
from game.ui.kit.parts import Remark
from game.ui.kit.tween import Timer
from game.ui.screen import Screen
from game.ui.services import Services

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


class View(Protocol):
    """The picture of a position, which moves to keep up with a history."""

    def follow(self, history: History[Any, Any], speed: float) -> None: ...

    def update(self, seconds: float) -> bool: ...


class GameScreen(Screen, Generic[Position, Move]):
    attempt: Attempt[Position, Move]
    view: View

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.replay: Replay[Move] | None = None
        # These belong to one position, and go when it changes.
        self.said: Remark | None = None
        self.hinted: Move | None = None
        self.confetti = Timer()

    @property
    def history(self) -> History[Position, Move]:
        return self.attempt.history

    def moved(self) -> None:
        """The history has changed, by whoever's hand. The move is already made; the picture catches up."""
        self.said = self.hinted = None
        self.confetti.stop()
        self.view.follow(self.history, max(self.replay.speed, 1) if self.replay else 1)

    def _solver_moved(self) -> None:
        self.attempt.accept(Aid.SOLVER)
        self.moved()

    def celebrate(self) -> None:
        self.confetti.start(self.services.motion(confetti.SECONDS))
        self.services.speaker.play(sound.WIN)

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds) | self.confetti.advance(seconds)

    def start_replay(self, moves: list[Move], remark: Remark = PLAYING) -> None:
        self._replay_remark = remark
        self.replay = Replay(self.history, moves, self._solver_moved)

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
        self.attempt.restart()
        self.moved()

    def history_buttons(self) -> list[Button]:
        return [
            Button("Undo", "z ctrl+z backspace", self.undo, self.history.can_undo),
            Button("Redo", "y ctrl+y shift+z ctrl+shift+z", self.redo, self.history.can_redo),
            Button("Restart", "r", self.restart, bool(self.history.moves or self.attempt.aid)),
        ]

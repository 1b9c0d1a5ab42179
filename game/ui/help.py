"""The layout of either puzzle's help: a moving example, the rules and the keys."""

from collections.abc import Sequence
from typing import Any

from game.play.history import History
from game.ui.game_screen import View
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import Rect
from game.ui.screen import Overlay
from game.ui.services import Services

EXAMPLE = Rect(60, 150, 250, 247)
_EXAMPLE_PACE, _EXAMPLE_SPEED = 2.0, 0.6  # seconds a move, and how fast its animation runs
_RULES = Rect(40, 88, 612, 604)
_KEYS = Rect(684, 88, 396, 604)
_COMMON_KEYS = (
    ("Space", "pause the solver"),
    (",  and  .", "step back and forward"),
    ("−  and  +", "slower and faster"),
    ("Z,  Y,  R", "undo, redo, restart"),
    ("Tab", "the other puzzle"),
    ("M,  F11", "mute, full screen"),
)


class HelpScreen(Overlay):
    close_rect = Rect(928, 102, 136, 44)
    rules: Sequence[str]  # the first two stand beside the example
    keys: Sequence[tuple[str, str]]

    def __init__(self, services: Services, view: View, history: History[Any, Any], moves: Sequence[object]) -> None:
        """The example makes those moves over and over."""
        super().__init__(services)
        self._view, self._history, self._moves = view, history, moves
        self._waited = 0.0
        view.follow(history, _EXAMPLE_SPEED)

    @property
    def title(self) -> str:
        return "Help"

    def update(self, seconds: float) -> bool:
        history = self._history
        is_due, self._waited = divmod(self._waited + seconds, _EXAMPLE_PACE)
        if is_due:
            if history.done < len(self._moves):
                history.play(self._moves[history.done])
            else:
                history.rewind_to(lambda position: position == history.start)
            self._view.follow(history, _EXAMPLE_SPEED)
        return self._view.update(seconds) or bool(is_due)

    def draw_example(self, canvas: Canvas) -> None:
        """Draw within EXAMPLE."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for rect, heading in (_RULES, "How to play"), (_KEYS, "Keys"):
            canvas.box(rect, theme.panel, 22)
            canvas.text(heading, (rect.x + 24, rect.y + 36), 24, theme.text, "Bold")
        self.draw_example(canvas)
        y = EXAMPLE.y + 20
        for index, rule in enumerate(self.rules):
            left = EXAMPLE.right + 20 if index < 2 else _RULES.x + 24
            y = y if index < 2 else max(y, EXAMPLE.bottom + 30)
            canvas.box(Rect(left, y - 12, 24, 24), theme.tile, 12)
            canvas.text(str(index + 1), (left + 12, y), 13, theme.accent_text, "Bold", CENTRE)
            y = canvas.paragraph(rule, (left + 36, y), _RULES.right - left - 60, 15.5, theme.text) + 14
        for index, (key, meaning) in enumerate((*self.keys, *_COMMON_KEYS)):
            y = _KEYS.y + 78 + index * 29
            canvas.text(key, (_KEYS.x + 24, y), 14, theme.accent_text, "SemiBold")
            canvas.text(meaning, (_KEYS.x + 154, y), 14, theme.text)

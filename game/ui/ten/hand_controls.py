"""What each mode adds to the screen on which its hands are played, and what Play shows while there is no hand."""

from collections.abc import Callable
from functools import partial

from game.play.attempt import Aid
from game.play.hand_attempt import HandAttempt
from game.play.hand_modes import DailyHandMode, DealtMode, HandMode
from game.ten.difficulty import DIFFICULTIES
from game.ui import terms
from game.ui.calendar_screen import daily_buttons, streak
from game.ui.controls import bring_back_button
from game.ui.dates import day_and_month
from game.ui.feedback import Feedback
from game.ui.keys import CALENDAR
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import NO_KEY
from game.ui.kit.layout import MAIN_ROW
from game.ui.kit.parts import CHOICES, UNDER_CHOICES, Remark, draw_heading, draw_panel
from game.ui.kit.text import SMALL
from game.ui.screen import Screen
from game.ui.ten import keys
from game.ui.ten.commentary import score
from game.ui.ten.table_view import TableView, draw_felt
from game.words import tr


class HandControls:
    mode: HandMode
    panel = UNDER_CHOICES

    def heading(self, attempt: HandAttempt) -> tuple[str, str]:
        """A title, and a caption to go beside it."""
        return tr("Make {target}", target=attempt.rules.target), ""

    def onward(self) -> Button:
        """What comes after every way has been found."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def undo(self) -> list[Button]:
        """What takes the place of Undo, if anything does."""
        return []


class DailyHandControls(HandControls):
    mode: DailyHandMode

    def __init__(
        self, mode: DailyHandMode, feedback: Feedback, calendar: Callable[[], None], play: Callable[[], None]
    ) -> None:
        self.mode, self._feedback, self._calendar, self._play = mode, feedback, calendar, play

    def heading(self, attempt: HandAttempt) -> tuple[str, str]:
        return tr("Daily"), day_and_month(self.mode.daily.day)

    def onward(self) -> Button:
        return Button(tr("Play more hands"), keys.ONWARD, self._play, look="primary")

    def buttons(self) -> list[Button]:
        attempt, daily, share = self.mode.attempt, self.mode.daily, None
        if attempt and attempt.answer and attempt.aid is not Aid.SOLVER:
            stars = "★" * (1 if attempt.aid else 3)
            line = f"{tr('Make {target}', target=attempt.rules.target)} {daily.day}: {score(attempt)} {stars:☆<3}"
            share = partial(self._feedback.copy, line, tr("Copied a line to share"))
        return daily_buttons(daily, self._calendar, share) + row(
            MAIN_ROW, Button(streak(daily), CALENDAR, self._calendar)
        )


class DealtControls(HandControls):
    mode: DealtMode

    def __init__(self, mode: DealtMode, enter_own: Callable[[], None]) -> None:
        self.mode, self._enter_own = mode, enter_own

    def undo(self) -> list[Button]:
        return bring_back_button(self.mode)

    def onward(self) -> Button:
        return Button(tr("Next hand"), keys.ONWARD, self.mode.deal, look="primary")

    def buttons(self) -> list[Button]:
        mode, at = self.mode, DIFFICULTIES.index(self.mode.difficulty)
        choices = [
            Button(terms.difficulty(name), NO_KEY, partial(mode.choose, name), text=SMALL) for name in DIFFICULTIES
        ]
        choices[at].look, choices[(at + 1) % len(choices)].key = "chosen", keys.DIFFICULTY
        own = Button(tr("My own cards"), keys.OWN_CARDS, self._enter_own)
        return row(CHOICES, *choices, gap=4, even=True) + row(
            MAIN_ROW, Button(tr("New hand"), keys.DEAL, mode.deal), own
        )


class NoHandScreen(Screen):
    def __init__(self, controls: DealtControls, feedback: Feedback) -> None:
        self._controls, self._view = controls, TableView(feedback)

    @property
    def title(self) -> str:
        return tr("No hand")

    def buttons(self) -> list[Button]:
        return self._controls.buttons() + self._controls.undo()

    def draw(self, canvas: Canvas) -> None:
        mode = self._controls.mode
        draw_felt(canvas, "")
        self._view.draw(canvas)
        draw_heading(canvas, tr("Make {target}", target=mode.rules.target), "")
        none = Remark(
            tr("No hand makes {target}", target=mode.rules.target), tr("Choose another target in Variants."), "bad"
        )
        draw_panel(canvas, self._controls.panel, Remark(tr("Dealing…")) if mode.is_dealing else none)

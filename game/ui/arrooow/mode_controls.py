"""What each mode adds to the screen on which its boards are played."""

from collections.abc import Callable
from functools import partial

from game.arrooow.difficulty import DIFFICULTIES
from game.play.board_modes import BoardMode, ChosenMode, DailyMode, EndlessMode
from game.play.shelves import STAGES
from game.ui import terms
from game.ui.arrooow import keys
from game.ui.calendar_screen import daily_buttons, streak
from game.ui.controls import bring_back_button
from game.ui.dates import day_and_month
from game.ui.feedback import Feedback
from game.ui.kit.button import Button, packed, row
from game.ui.kit.layout import PANEL, REST, inset, split_across
from game.ui.kit.parts import CHOICES, TITLE_LINE, UNDER_CHOICES
from game.ui.kit.text import SMALL
from game.words import tr, trn

NAME_LINE, STARS = split_across(TITLE_LINE, REST, 87, gap=8)


class ModeControls:
    mode: BoardMode
    panel = PANEL

    def onward(self) -> Button:
        """What comes after a clear."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """These are there while a board is being dealt, too."""
        return []

    def undo(self) -> list[Button]:
        """What takes the place of Undo, if anything does."""
        return []

    @property
    def caption(self) -> str:
        return self.mode.labels.caption

    @property
    def postscript(self) -> str:
        """A line for the panel and the celebration."""
        return ""


class ChosenControls(ModeControls):
    mode: ChosenMode

    def __init__(self, mode: ChosenMode, pick: Callable[[], None]) -> None:
        self.mode, self._pick = mode, pick

    def onward(self) -> Button:
        shelf, index = self.mode.spot or (None, 0)
        if not shelf or index + 1 == len(shelf.boards):
            return Button(tr("Pick a board"), keys.ONWARD, self._pick)
        label = tr("Next stage") if shelf.key == STAGES else tr("Next board")
        return Button(label, keys.ONWARD, partial(self.mode.open, shelf, index + 1))

    def buttons(self) -> list[Button]:
        return [Button(tr("Stages"), keys.PICK, self._pick)]


class EndlessControls(ModeControls):
    mode: EndlessMode
    panel = UNDER_CHOICES

    def __init__(self, mode: EndlessMode) -> None:
        self.mode = mode

    def onward(self) -> Button:
        return Button(tr("Next board"), keys.ONWARD, self.mode.deal)

    def undo(self) -> list[Button]:
        return bring_back_button(self.mode)

    def buttons(self) -> list[Button]:
        choices = [
            Button(terms.difficulty(name), keys.DIFFICULTY.nth(index), partial(self.mode.choose, name), text=SMALL)
            for index, name in enumerate(DIFFICULTIES)
        ]
        choices[DIFFICULTIES.index(self.mode.difficulty)].look = "chosen"
        deal = Button(tr("New board"), keys.NEW_BOARD, self.mode.deal, text=SMALL)
        return row(CHOICES, *choices, gap=4) + packed(inset(NAME_LINE, 8, 7), deal)


class DailyControls(ModeControls):
    mode: DailyMode
    panel = UNDER_CHOICES

    def __init__(
        self, mode: DailyMode, feedback: Feedback, calendar: Callable[[], None], endless: Callable[[], None]
    ) -> None:
        self.mode, self._feedback, self._calendar, self._endless = mode, feedback, calendar, endless

    def onward(self) -> Button:
        daily = self.mode.daily
        if daily.day != daily.today():
            return Button(tr("Today's board"), keys.ONWARD, lambda: daily.open(daily.today()))
        return Button(tr("Play Endless"), keys.ONWARD, self._endless)

    def buttons(self) -> list[Button]:
        attempt, share = self.mode.attempt, None
        if attempt and attempt.stars and attempt.par:
            taps = trn("{n} tap, par {par}", "{n} taps, par {par}", len(attempt.history.moves), par=attempt.par)
            line = f"Arrooow {self.mode.daily.day}: {taps} {'★' * attempt.stars:☆<3}"
            share = partial(self._feedback.copy, line, tr("Copied a line to share"))
        return daily_buttons(self.mode.daily, self._calendar, share)

    @property
    def caption(self) -> str:
        return day_and_month(self.mode.daily.day)

    @property
    def postscript(self) -> str:
        return streak(self.mode.daily)

"""The end of a chapter, of the last stage, or of every star: the stages that it took, lighting up one by one."""

from math import ceil
from typing import Generic

from game.base.chapters import Level
from game.base.keys import CLOSE, ONWARD
from game.base.words import tr
from game.play.puzzle import STAGES
from game.play.stages import Stages
from game.ui.context import Context
from game.ui.game_parts import button
from game.ui.kit import sound
from game.ui.kit.animation import Timer, draw_confetti, phase
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    GAP,
    REST,
    ROW,
    SHEET,
    SMALL_GAP,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import DISPLAY, LARGE
from game.ui.picker_screen import CARD, DrawThumbnail, LevelCards
from game.ui.screen import Screen

_TITLE, _WORDS, _CARDS, _ACTIONS = split(SHEET, 58, ROW, REST, BUTTON_HEIGHT, gap=SMALL_GAP)
_BETWEEN_CARDS = 10  # as allowed for in the size of the grid


def _card_places(count: int) -> list[Rect]:
    """A grid with room for that many cards, which are larger if they are few."""
    if count <= 10:
        across = 5
        scale = 1.8
    else:
        across = 10
        scale = 1.0
    down = ceil(count / across)
    width = across * (CARD.width * scale + _BETWEEN_CARDS) - _BETWEEN_CARDS
    height = down * (CARD.height * scale + _BETWEEN_CARDS) - _BETWEEN_CARDS
    places = []
    for line in split(centred(_CARDS.center, width, height), *[REST] * down, gap=GAP):
        places += split_across(line, *[REST] * across, gap=GAP)
    return places


class EndingScreen(Screen, Generic[Level]):
    link = Stages.link

    def __init__(self, context: Context, mode: Stages[Level], draw_thumbnail: DrawThumbnail[Level]) -> None:
        self._context = context
        self._mode = mode
        self._ending = mode.take_ending()
        self._cards = LevelCards(draw_thumbnail)
        self._timer = Timer()
        self._levels = mode.puzzle.lists()[STAGES].levels
        self._timer.start(context.motion(seconds=4))
        context.speaker.play(sound.FANFARE)

    @property
    def title(self) -> str:
        return self._ending.title

    def _go_on(self) -> None:
        self._context.back()
        self._mode.onward().run()

    def buttons(self) -> list[Button]:
        go_on = self._mode.onward()._replace(key=ONWARD, run=self._go_on)
        back = Button(tr("Back"), CLOSE, self._context.back)
        return row(inset(_ACTIONS, 270, 0), back, button(go_on, "primary"), even=True)

    @property
    def needs_time(self) -> bool:
        return self._timer.running

    def advance(self, seconds: float) -> None:
        self._timer.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._ending.title, _TITLE, DISPLAY, canvas.theme.accent_text, CENTRE)
        canvas.text(self._ending.words, _WORDS, LARGE, canvas.theme.text, CENTRE)
        self._draw_cards(canvas)
        self._draw_bursts(canvas)

    def _draw_cards(self, canvas: Canvas) -> None:
        """The stages' stars light up in turn, during the first half of the time."""
        indexes = self._ending.stages
        places = _card_places(len(indexes))
        for order, index in enumerate(indexes):
            is_lit = self._timer.progress > 0.5 * order / len(indexes)
            _, level = self._levels[index]
            stars = self._mode.puzzle.stars.won_in(STAGES, level) if is_lit else 0
            self._cards.draw(canvas.shrunk(CARD, places[order]), CARD, index, level, stars)

    def _draw_bursts(self, canvas: Canvas) -> None:
        """Three bursts of confetti, from left to right."""
        time = self._timer.progress
        for burst, part in enumerate(split_across(SHEET, REST, REST, REST)):
            start = 0.1 + 0.2 * burst
            if time > start:
                draw_confetti(canvas, part.inflate(340, 0), phase(time, start, length=0.5))

"""The end of a chapter, of the last stage, or of every star: the stages that it took, lighting up one by one."""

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
_SECONDS = 4


class EndingScreen(Screen, Generic[Level]):
    link = Stages.link

    def __init__(self, context: Context, mode: Stages[Level], draw_thumbnail: DrawThumbnail[Level]) -> None:
        self._context, self._mode, self._ending = context, mode, mode.take_ending()
        self._cards, self._timer = LevelCards(draw_thumbnail), Timer()
        self._levels = mode.puzzle.lists()[STAGES].levels
        self._timer.start(context.motion(_SECONDS))
        context.speaker.play(sound.FANFARE)

    @property
    def title(self) -> str:
        return self._ending.title

    def _go_on(self) -> None:
        self._context.back()
        self._mode.onward().run()

    def buttons(self) -> list[Button]:
        onward = button(self._mode.onward()._replace(key=ONWARD, run=self._go_on), "primary")
        return row(inset(_ACTIONS, 270, 0), Button(tr("Back"), CLOSE, self._context.back), onward, even=True)

    @property
    def needs_time(self) -> bool:
        return self._timer.running

    def advance(self, seconds: float) -> None:
        self._timer.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        (title, words, indexes), time = self._ending, self._timer.progress
        across, scale = (5, 1.8) if len(indexes) <= 10 else (10, 1.0)
        width, height, down = CARD.width * scale, CARD.height * scale, -(-len(indexes) // across)
        grid = centred(_CARDS.center, across * (width + 10) - 10, down * (height + 10) - 10)
        places = [
            p for line in split(grid, *[REST] * down, gap=GAP) for p in split_across(line, *[REST] * across, gap=GAP)
        ]
        canvas.text(title, _TITLE, DISPLAY, canvas.theme.accent_text, CENTRE)
        canvas.text(words, _WORDS, LARGE, canvas.theme.text, CENTRE)
        for order, (index, place) in enumerate(zip(indexes, places, strict=False)):
            is_lit = time > 0.5 * order / len(indexes)
            level = self._levels[index][1]
            stars = self._mode.puzzle.stars.won_in(STAGES, level) if is_lit else 0
            self._cards.draw(canvas.shrunk(CARD, place), CARD, index, level, stars)
        for burst, part in enumerate(split_across(SHEET, REST, REST, REST)):
            if time > (start := 0.1 + 0.2 * burst):
                draw_confetti(canvas, Rect(part).inflate(340, 0), phase(time, start, 0.5))

"""Plays a film, be it a lesson, a hint or a loss: its marks and motions on the board, and its caption beside that."""

import math
from functools import partial

from pygame.math import lerp, smoothstep

from game.arrooow.rules.board import ARROWS, HEADINGS, SIZE, Cell, column_of, origins, row_of, tap
from game.arrooow.rules.film import Film, Step, Stop
from game.arrooow.screens import keys
from game.arrooow.screens.grid import TILE_RADIUS, cell_rect, tile_rect
from game.arrooow.screens.marks import Look, Marks
from game.base.keys import STEP_BACK, STEP_ON
from game.play.history import History
from game.ui.context import Context
from game.ui.kit.animation import Timer, phase
from game.ui.kit.button import Button
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    GAP,
    PAD,
    PANEL_RADIUS,
    REST,
    RING,
    RULE,
    SMALL_BUTTON,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import STRONG, TextStyle, wrapped
from game.ui.kit.theme import Colour, mix

CARD_HEIGHT = 164
_CAPTION = TextStyle(20, "SemiBold")


def _reading_time(caption: str) -> float:
    """In seconds. A Japanese or Korean character, which has three bytes, takes about as long as three letters."""
    return 1 + len(caption.encode()) / 20


class FilmView:
    """It goes on by itself to its last step, unless the player steps through it."""

    def __init__(self, context: Context, film: Film, first: int = 0) -> None:
        self.film = film
        self.history = History(film.start, tap)  # the board follows this in place of the game's
        self._context = context
        self._motion = Timer()
        self._reading = Timer()
        self._play_from(first)

    @property
    def step(self) -> Step:
        return self.film.steps[self.index]

    @property
    def is_at_end(self) -> bool:
        return self.index == len(self.film.steps) - 1

    def _go_to(self, index: int) -> None:
        self.index = index
        self._reading.stop()
        self._motion.start(self._context.motion(1.5 if self.step.moves else 0))
        taps = list(self.step.taps)
        while self.history.moves != taps[: self.history.done]:
            self.history.undo()
        for cell in taps[self.history.done :]:
            self.history.play(cell)

    def _play_from(self, index: int) -> None:
        self._go_to(index)
        if not self.is_at_end:
            self._reading.start(max(_reading_time(self.step.caption), 2.5))

    def cell_at_start(self, cell: Cell) -> Cell:
        """Where the arrow that is shown in a cell is in the film's first position."""
        return origins(self.film.start, self.history.moves).get(cell, cell)

    # Time

    @property
    def needs_time(self) -> bool:
        return self._motion.running or self._reading.running

    def advance(self, seconds: float) -> None:
        self._motion.advance(seconds)
        if self._reading.running:
            self._reading.advance(seconds)
            if not self._reading.running:
                self._play_from(self.index + 1)

    # On the board

    def marks(self) -> Marks:
        step = self.step
        time = self._motion.progress
        looks = dict.fromkeys(step.partners, Look.PARTNER) | dict.fromkeys(step.blockers, Look.BLOCKER)
        looks |= dict.fromkeys(step.arrows, Look.LIT)
        push = 0.13 * math.sin(time * math.tau) ** 2  # twice
        ways = {cell: self.history.position[cell] for cell in step.nudged}
        ways |= {stop.start: stop.way for stop in step.stops if stop.start == stop.end}  # it has no room for a ghost
        nudges = {cell: (HEADINGS[way][1] * push, HEADINGS[way][0] * push) for cell, way in ways.items()}
        gone_already = self.film.steps[self.index - 1].faded if self.index else ()
        faded = {cell: 1 if cell in gone_already else phase(time, 0, 0.3) for cell in step.faded}
        return Marks(step.chain, looks=looks, others=Look.DIM if step.dims else Look.PLAIN, nudges=nudges, faded=faded)

    def draw_under_tiles(self, canvas: Canvas) -> None:
        """A ghost is an outline. It comes out from under its arrow, and leaves a fainter one in each cell passed."""
        travelled = smoothstep(0, 1, phase(self._motion.progress, 0.3, 0.55))
        theme = canvas.theme
        for start, end, *_ in self.step.stops:
            distance = abs(row_of(end) - row_of(start)) + abs(column_of(end) - column_of(start))
            trail = [(passed / distance, 0.8) for passed in range(1, distance) if passed / distance < travelled]
            for share, faded in *trail, (travelled, 0.35):
                row, column = lerp(row_of(start), row_of(end), share), lerp(column_of(start), column_of(end), share)
                ghost = inset(tile_rect(row, column), GAP)
                ink = mix(theme.text, theme.hollow, faded)
                canvas.box(ghost, ink, TILE_RADIUS, border=RULE)
                canvas.icon("arrow", ghost.center, 48, ink, ARROWS.index(self.history.position[start]))

    def draw_over_tiles(self, canvas: Canvas) -> None:
        step = self.step
        theme = canvas.theme
        time = self._motion.progress
        for stop in step.stops:
            if time > 0.8 or stop.start == stop.end:
                canvas.box(_barrier(stop), theme.long_arrow, RING)
        for index, (way, cells) in enumerate(step.searched.items()):
            if time >= index / len(step.searched):
                _draw_searched(canvas, way, cell_rect(cells[0]).unionall([cell_rect(cell) for cell in cells]))
        for index, cell in enumerate(step.counted):
            if time >= index / len(step.counted):
                _draw_badge(canvas, cell, str(index + 1), theme.accent, theme.ink)
        for cell in step.doubted:
            _draw_badge(canvas, cell, "?" if len(step.doubted) > 1 else "!", theme.stop, theme.card)

    # Beside it

    def _controls(self, card: Rect) -> list[Rect]:
        """The places of Back, the dots, On and Replay."""
        _, line = split(inset(card, GAP), REST, SMALL_BUTTON - 4)
        _, *places = split_across(line, 40, 40, REST, 40, 40)
        return places

    def buttons(self, card: Rect) -> list[Button]:
        if len(self.film.steps) == 1:
            return []
        back, _, on, replay = self._controls(card)
        small = partial(Button, "", look="quiet", repeats=True)
        return [
            small(STEP_BACK, partial(self._go_to, self.index - 1), self.index > 0, rect=back, icon="back"),
            small(STEP_ON, partial(self._go_to, self.index + 1), not self.is_at_end, rect=on, icon="on"),
            small(keys.REPLAY, partial(self._play_from, 0), rect=replay, icon="replay"),
        ]

    def draw_caption(self, canvas: Canvas, card: Rect) -> None:
        theme = canvas.theme
        count = len(self.film.steps)
        canvas.box(card, theme.panel, PANEL_RADIUS)
        words, _ = split(inset(card, PAD, GAP), REST, SMALL_BUTTON - GAP if count > 1 else 0)
        caption = self.step.caption
        style = _CAPTION if len(wrapped(caption, _CAPTION, words.width)) * _CAPTION.leading <= words.height else STRONG
        height = len(wrapped(caption, style, words.width)) * style.leading
        canvas.paragraph(caption, centred(words.center, words.width, height), style, theme.text, CENTRE)
        if count > 1:
            _, dots, _, _ = self._controls(card)
            line = centred(dots.center, min(dots.width, 18 * count))
            for index, dot in enumerate(split_across(line, *[REST] * count)):
                size = min(dot.width - 2, 11 if index == self.index else 7)
                canvas.box(centred(dot.center, size), theme.accent if index == self.index else theme.faint, size)


def _barrier(stop: Stop) -> Rect:
    """The bar that a ghost runs into. Beside a column, it reaches from the ghost to the arrow that keeps that open."""
    end = cell_rect(stop.end)
    if stop.way in "ud":
        return centred(end.move(0, 5).midbottom if stop.way == "d" else end.move(0, -5).midtop, end.width - GAP, 8)
    beside = cell_rect(row_of(stop.by[0]) * SIZE + column_of(stop.end)).union(end)
    edge = beside.move(5, 0).midright if stop.way == "r" else beside.move(-5, 0).midleft
    return centred(edge, 8, beside.height - GAP)


def _draw_badge(canvas: Canvas, cell: Cell, text: str, face: Colour, ink: Colour) -> None:
    badge = centred(cell_rect(cell).move(8, 8).topleft, 34)
    canvas.box(badge, face, badge.width)
    canvas.text(text, badge, _CAPTION, ink, CENTRE)


def _draw_searched(canvas: Canvas, way: str, places: Rect) -> None:
    """A frame round the places, and on it the arrow that they would need, struck out."""
    theme = canvas.theme
    canvas.box(inset(places, -2), theme.arrows[0], TILE_RADIUS + 2, border=RING)
    badge = centred(places.move(6, 6).topleft, 58)
    canvas.box(badge, theme.card, badge.width)
    canvas.icon("none", badge.center, badge.width + 2, theme.stop)
    canvas.icon("arrow", badge.center, 38, theme.ink, ARROWS.index(way))

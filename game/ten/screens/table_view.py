"""The picture of the card table."""

from collections.abc import Collection, Sequence
from functools import cache

from pygame.math import smoothstep

from game.play.history import History
from game.play.playback import Replay
from game.ten.rules.expression import Form, Value, equation, number
from game.ten.rules.hand import HAND_SIZE
from game.ten.rules.table import Merge, Table, places
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    LINE,
    PAD,
    PANEL_RADIUS,
    RADIUS,
    REST,
    RING,
    RULE,
    SMALL_BUTTON,
    SMALL_GAP,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import HEADING, LARGE, TextStyle, shrunk_to_fit
from game.ui.kit.theme import Colour, mix

GAMES_ROW, TARGET_ROW, _MIDDLE, PAD_ROW, LOW_ROW = split(
    inset(FIELD, PAD + GAP, PAD + SMALL_GAP), SMALL_BUTTON, 64, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, gap=GAP
)
TOP_ROWS = GAMES_ROW.union(TARGET_ROW)  # the target has both, on a table that offers no other game
_LIFT, _CARD_RADIUS, _WIDEST, _TALLNESS = GAP, 14, 128, 1.4
_DIGIT, _VALUE, _FRACTION = (TextStyle(size, "SemiBold") for size in (92, 70, 44))  # the faces of cards
_TARGET, _STEP = TextStyle(52, "Bold"), TextStyle(27, "SemiBold")
_RAISED_FROM = 0.45  # of a playback's step; before that the last merge is still settling


@cache
def _lay_out(count: int) -> tuple[list[Rect], list[Rect]]:
    """The places of that many cards, and a line under them for each step. More cards are smaller."""
    gap = GAP if count <= HAND_SIZE else SMALL_GAP
    width = min((_MIDDLE.width + gap) / count - gap, _WIDEST)
    _, cards, steps = split(_MIDDLE, 0, width * _TALLNESS, REST, gap=SMALL_GAP)
    cards = centred(cards.center, count * (width + gap) - gap, cards.height)
    return split_across(cards, *[REST] * count, gap=gap), split(steps.move(0, SMALL_GAP), *[REST] * max(count - 1, 3))


def card_rect(place: float, count: int = HAND_SIZE) -> Rect:
    first, second, *_ = _lay_out(count)[0]
    return first.move(place * (second.x - first.x), 0)


def solvers_cards(replay: Replay[Merge] | None) -> tuple[int, ...]:
    """The places of the two cards that the solver is about to merge."""
    if not replay or replay.finished or (replay.running and replay.phase < _RAISED_FROM):
        return ()
    return replay.moves[replay.done].first, replay.moves[replay.done].second


class TableView:
    def __init__(self, context: Context, silent: bool = False) -> None:
        self.table: Table = (None,) * HAND_SIZE
        self._context, self._silent = context, silent
        self._timer = Timer()
        self._slide: tuple[Table, Merge] | None = None  # the table before a merge, and the merge

    @property
    def is_moving(self) -> bool:
        return self._timer.running

    def place_at(self, point: Point) -> int | None:
        rects = _lay_out(len(self.table))[0]
        return next((place for place, rect in enumerate(rects) if inset(rect, -RING, -_LIFT).collidepoint(point)), None)

    def follow(self, history: History[Table, Merge], speed: float = 1) -> bool:
        """Go to a game's position, and say if it had to. If that is one merge on, the two cards slide together."""
        before, self.table = self.table, history.position
        if before == self.table:
            return False
        self._timer.stop()
        if history.moves and history.positions[-2] == before:
            self._slide = before, history.moves[-1]
            self._timer.start(self._context.motion(0.32 / speed))
            if not self._silent:
                self._context.speaker.play(sound.MERGE)
        return True

    def advance(self, seconds: float) -> None:
        self._timer.advance(seconds)

    def draw(self, canvas: Canvas, raised: Collection[int] = (), ringed: int | None = None) -> None:
        theme, table = canvas.theme, self.table
        draw_felt(canvas, len(table))
        spots = {place: float(place) for place in places(table)}
        if self._slide and self._timer.running:
            table, (first, _, second) = self._slide
            spots[first] = smoothstep(first, second, self._timer.progress)
            raised, ringed = (), None
        style = _DIGIT if all(card.value in range(10) for card in table if card) else _VALUE
        for place, spot in spots.items():
            if form := table[place]:
                rect = card_rect(spot, len(table)).move(0, -_LIFT * (place in raised))
                _draw_card(canvas, rect, form.value, style, place in raised)
        if ringed is not None:
            rect = card_rect(ringed, len(table)).move(0, -_LIFT * (ringed in raised))
            canvas.box(
                inset(rect, -SMALL_GAP), theme.felt_text if table[ringed] else theme.felt_quiet, PANEL_RADIUS, RING
            )

    def draw_steps(
        self,
        canvas: Canvas,
        steps: Sequence[Form],
        lit: int | None,
        is_answer: bool = True,
        dims_later: bool = False,
        begun: str = "",
    ) -> None:
        """The sums under the cards, one of them perhaps lit, and those after it dim. The last may be only begun."""
        theme, lines = canvas.theme, _lay_out(len(self.table))[1]
        for index, (text, line) in enumerate(zip([*map(equation, steps), begun], lines, strict=False)):
            is_dim = dims_later and index > (lit or 0)
            colour = mix(theme.felt, theme.felt_text, 0.4) if is_dim else theme.felt_text
            _draw_fitting(
                canvas,
                text,
                line,
                _STEP if len(lines) == 3 else HEADING,
                theme.accent if is_answer and index in (lit, len(steps)) else colour,
            )


def draw_felt(canvas: Canvas, count: int = HAND_SIZE) -> None:
    theme = canvas.theme
    canvas.box(FIELD, theme.felt, PANEL_RADIUS)
    canvas.box(inset(FIELD, GAP), mix(theme.felt, theme.felt_button, 0.7), RADIUS, border=RULE)
    for rect in _lay_out(count)[0]:
        canvas.box(rect, mix(theme.felt, theme.ink, 0.3), _CARD_RADIUS)


def draw_note(canvas: Canvas, note: str, count: int) -> None:
    """In the place of the steps of so many cards, while there are none."""
    _draw_fitting(canvas, note, _lay_out(count)[1][1], LARGE, canvas.theme.felt_quiet)


def draw_target(canvas: Canvas, words: str, rect: Rect = TARGET_ROW) -> None:
    _draw_fitting(canvas, words, rect, _TARGET, canvas.theme.accent)


def draw_backs(canvas: Canvas, count: int) -> None:
    """Cards that are face down."""
    theme = canvas.theme
    draw_felt(canvas, count)
    for rect in _lay_out(count)[0]:
        canvas.box(rect, theme.card, _CARD_RADIUS)
        canvas.box(inset(rect, SMALL_GAP), theme.felt_button, _CARD_RADIUS - SMALL_GAP)
        canvas.icon("star", rect.center, rect.width / 3, theme.felt_quiet)


def _draw_card(canvas: Canvas, rect: Rect, value: Value, style: TextStyle, is_raised: bool) -> None:
    """A small card is a full-sized one, scaled."""
    theme, canvas, rect = canvas.theme, canvas.shrunk(card_rect(0), rect), card_rect(0)
    canvas.box(rect.move(0, RING), mix(theme.felt, 0, 0.45), _CARD_RADIUS)
    canvas.box(rect, theme.accent if is_raised else theme.card, _CARD_RADIUS)
    _, face, _ = split(inset(rect, GAP), LINE, REST, LINE)
    if value.denominator == 1:
        _draw_fitting(canvas, number(value), face, style, theme.ink)
    else:
        for half, part in zip(split(face, REST, REST), (value.numerator, value.denominator), strict=True):
            _draw_fitting(canvas, number(part), half, _FRACTION, theme.ink)
        canvas.box(centred(face.center, face.width / 2, RING), theme.ink, RULE)


def _draw_fitting(canvas: Canvas, text: str, rect: Rect, style: TextStyle, colour: Colour) -> None:
    if text:
        canvas.text(text, rect, shrunk_to_fit(text, style, rect.width), colour, CENTRE)

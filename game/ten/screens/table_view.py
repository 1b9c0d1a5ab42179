"""The picture of the card table."""

from collections.abc import Collection, Sequence
from functools import cache

from pygame.math import smoothstep

from game.play.history import History
from game.play.playback import Replay
from game.ten.rules.expression import Form, equation, number, pretty
from game.ten.rules.hand import HAND_SIZE
from game.ten.rules.table import Merge, Table, places
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import FIELD, REST, Point, Rect, centred, inset, split, split_across
from game.ui.kit.text import DISPLAY, HEADING, LABEL, LARGE, TextStyle, shrunk_to_fit
from game.ui.kit.theme import Colour, mix

TOP_ROW, _, _MIDDLE, _, PAD_ROW, _, LOW_ROW = split(inset(FIELD, 42, 32), 48, 28, 318, REST, 48, 14, 46)
_LIFT = 12  # of a card that has been picked
_DIGIT, _VALUE, _FRACTION = (TextStyle(size, "SemiBold") for size in (78, 66, 40))  # the faces of cards
_RAISED_FROM = 0.45  # of a playback's step; before that the last merge is still settling


@cache
def _lay_out(count: int) -> tuple[list[Rect], list[Rect]]:
    """The places of that many cards, and a line under them for each step. More cards are smaller."""
    gap = 16 if count <= 4 else 10
    width = min((_MIDDLE.width + gap) / count - gap, 120)
    cards, steps = split(_MIDDLE, width * 1.4, REST, gap=26 if count <= 4 else 18)
    cards = centred(cards.center, count * (width + gap) - gap, cards.height)
    return split_across(cards, *[REST] * count, gap=gap), split(
        steps, *[min(steps.height / (count - 1), 41)] * (count - 1)
    )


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
        return next((place for place, rect in enumerate(rects) if rect.inflate(8, 28).collidepoint(point)), None)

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

    def advance(self, seconds: float, replay: Replay[Merge] | None = None) -> bool:
        """Let time pass for the cards and for the solver's replay, and say whether the picture has changed."""
        raised = solvers_cards(replay)
        if replay:
            replay.advance(seconds)
        return self._timer.advance(seconds) or raised != solvers_cards(replay)

    def draw(self, canvas: Canvas, raised: Collection[int] = (), ringed: int | None = None) -> None:
        theme, table = canvas.theme, self.table
        draw_felt(canvas, len(table))
        spots = {place: float(place) for place in places(table)}
        if self._slide and self._timer.running:
            table, (first, _, second) = self._slide
            spots[first] = smoothstep(first, second, self._timer.progress)
            raised, ringed = (), None
        for place, spot in spots.items():
            if form := table[place]:
                _draw_card(
                    canvas, card_rect(spot, len(table)).move(0, -_LIFT * (place in raised)), form, place in raised
                )
        if ringed is not None:
            rect = card_rect(ringed, len(table)).move(0, -_LIFT * (ringed in raised))
            canvas.box(rect.inflate(12, 12), theme.felt_text if table[ringed] else theme.felt_quiet, 20, border=2.5)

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
                canvas, text, line, HEADING, theme.accent if is_answer and index in (lit, len(steps)) else colour
            )

    def draw_note(self, canvas: Canvas, note: str) -> None:
        """In the place of the steps, while there are none."""
        _draw_fitting(canvas, note, _lay_out(len(self.table))[1][1], LARGE, canvas.theme.felt_quiet)


def draw_felt(canvas: Canvas, count: int = HAND_SIZE) -> None:
    theme = canvas.theme
    canvas.box(FIELD, theme.felt, 24)
    canvas.box(inset(FIELD, 12), mix(theme.felt, theme.felt_button, 0.7), 16, border=2)
    for rect in _lay_out(count)[0]:
        canvas.box(rect, mix(theme.felt, theme.ink, 0.3), 14)


def draw_backs(canvas: Canvas, news: str = "", note: str = "") -> None:
    """Four cards face down, with any words under them."""
    theme, (places, lines) = canvas.theme, _lay_out(HAND_SIZE)
    draw_felt(canvas)
    for rect in places:
        canvas.box(rect, theme.card, 14)
        canvas.box(inset(rect, 7), theme.felt_button, 9)
        canvas.box(inset(rect, 15), theme.felt_quiet, 6, border=1.5)
        canvas.icon("star", rect.center, 40, theme.felt_quiet)
    canvas.text(news, lines[1], DISPLAY, theme.accent, CENTRE)
    canvas.text(note, lines[2].move(0, 8), LARGE, theme.felt_quiet, CENTRE)


def _draw_card(canvas: Canvas, rect: Rect, form: Form, is_raised: bool) -> None:
    """A small card is a full-sized one, scaled."""
    theme, canvas, rect = canvas.theme, canvas.shrunk(card_rect(0), rect), card_rect(0)
    canvas.box(rect.move(0, 4), mix(theme.felt, 0, 0.45), 14)
    canvas.box(rect, theme.accent if is_raised else theme.card, 14)
    top, middle, bottom = split(inset(rect, 8), 22, REST, 22)
    if not form.parts:
        _draw_fitting(canvas, form.text, inset(middle, 4, 0), _DIGIT if form.value < 10 else _VALUE, theme.ink)
        canvas.text(form.text, inset(top, 4, 0), LABEL, theme.ink)
        canvas.text(form.text, inset(bottom, 4, 0), LABEL, theme.ink, RIGHT)
        return
    face = middle.move(0, -14)
    if form.value.denominator == 1:
        _draw_fitting(canvas, number(form.value), inset(face, 4, 0), _VALUE, theme.ink)
    else:
        for half, value in zip(split(face, REST, REST), (form.value.numerator, form.value.denominator), strict=True):
            _draw_fitting(canvas, number(value), half, _FRACTION, theme.ink)
        canvas.box(centred(face.center, 60, 4), theme.ink, 2)
    made = pretty(form) if len(form.text) < 8 else pretty(form).replace(" ", "")
    if len(made) <= 13:  # any longer would be too small to read, and the steps say it anyway
        _draw_fitting(canvas, made, bottom.move(0, -3), LABEL, mix(theme.ink, theme.card, 0.25))


def _draw_fitting(canvas: Canvas, text: str, rect: Rect, style: TextStyle, colour: Colour) -> None:
    if text:
        canvas.text(text, rect, shrunk_to_fit(text, style, rect.width), colour, CENTRE)

"""The picture of the card table."""

from collections.abc import Collection, Sequence

from pygame.math import smoothstep

from game.play.history import History
from game.play.playback import Replay
from game.ten.expression import Form, equation, number, pretty
from game.ten.hand import HAND_SIZE
from game.ten.table import Merge, Table, places
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import FIELD, REST, Point, Rect, centred, inset, split, split_across
from game.ui.kit.text import HEADING, LABEL, LARGE, TextStyle, shrunk_to_fit
from game.ui.kit.theme import Colour, mix

TOP_ROW, _, _CARDS, _, _STEPS, _, PAD_ROW, _, LOW_ROW = split(
    inset(FIELD, 42, 32), 48, 32, 168, 26, 120, REST, 48, 14, 46
)
_PLACES = split_across(_CARDS, *[REST] * HAND_SIZE, gap=16)
_LIFT = 12  # of a card that has been picked
_DIGIT, _VALUE, _FRACTION = (TextStyle(size, "SemiBold") for size in (78, 66, 40))  # the faces of cards
_RAISED_FROM = 0.45  # of a playback's step; before that the last merge is still settling


def card_rect(place: float) -> Rect:
    return _PLACES[0].move(place * (_PLACES[1].x - _PLACES[0].x), 0)


def place_at(point: Point) -> int | None:
    return next((place for place, rect in enumerate(_PLACES) if rect.inflate(8, 28).collidepoint(point)), None)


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
        spots = {place: float(place) for place in places(table)}
        if self._slide and self._timer.running:
            table, (first, _, second) = self._slide
            spots[first] = smoothstep(first, second, self._timer.progress)
            raised, ringed = (), None
        for place, spot in spots.items():
            if form := table[place]:
                _draw_card(canvas, card_rect(spot).move(0, -_LIFT * (place in raised)), form, place in raised)
        if ringed is not None:
            rect = card_rect(ringed).move(0, -_LIFT * (ringed in raised))
            canvas.box(rect.inflate(12, 12), theme.felt_text if table[ringed] else theme.felt_quiet, 20, border=2.5)


def draw_felt(canvas: Canvas, prompt: str = "") -> None:
    theme = canvas.theme
    canvas.box(FIELD, theme.felt, 24)
    canvas.box(inset(FIELD, 12), mix(theme.felt, theme.felt_button, 0.7), 16, border=2)
    for rect in _PLACES:
        canvas.box(rect, mix(theme.felt, theme.ink, 0.3), 14)
    canvas.text(prompt, TOP_ROW, LARGE, theme.felt_quiet, CENTRE)


def _draw_card(canvas: Canvas, rect: Rect, form: Form, is_raised: bool) -> None:
    theme = canvas.theme
    canvas.box(rect.move(0, 4), mix(theme.felt, 0, 0.45), 14)
    canvas.box(rect, theme.accent if is_raised else theme.card, 14)
    top, middle, bottom = split(inset(rect, 8), 22, REST, 22)
    if not form.parts:
        _draw_fitting(canvas, form.text, middle, _DIGIT, theme.ink)
        canvas.text(form.text, inset(top, 4, 0), LABEL, theme.ink)
        canvas.text(form.text, inset(bottom, 4, 0), LABEL, theme.ink, RIGHT)
        return
    face = middle.move(0, -14)
    if form.value.denominator == 1:
        _draw_fitting(canvas, number(form.value), face, _VALUE, theme.ink)
    else:
        for half, value in zip(split(face, REST, REST), (form.value.numerator, form.value.denominator), strict=True):
            _draw_fitting(canvas, number(value), half, _FRACTION, theme.ink)
        canvas.box(centred(face.center, 60, 4), theme.ink, 2)
    made = pretty(form) if len(form.text) < 8 else pretty(form).replace(" ", "")
    _draw_fitting(canvas, made, bottom.move(0, -3), LABEL, mix(theme.ink, theme.card, 0.25))


def _draw_fitting(canvas: Canvas, text: str, rect: Rect, style: TextStyle, colour: Colour) -> None:
    canvas.text(text, rect, shrunk_to_fit(text, style, rect.width), colour, CENTRE)


def draw_steps(
    canvas: Canvas, steps: Sequence[Form], lit: int | None, dim_from: int = HAND_SIZE, begun: str = ""
) -> None:
    """The sums under the cards, one of them perhaps lit, and those still to come dim. The last may be only begun."""
    theme = canvas.theme
    for index, (text, line) in enumerate(
        zip([*map(equation, steps), begun], split(_STEPS, REST, REST, REST), strict=False)
    ):
        colour = mix(theme.felt, theme.felt_text, 0.4) if index >= dim_from else theme.felt_text
        canvas.text(text, line, HEADING, theme.accent if index in (lit, len(steps)) else colour, CENTRE)

"""The picture of the card table."""

from collections.abc import Collection, Sequence

from game.play.history import History
from game.ten.expression import Form, equation, number, pretty
from game.ten.hand import HAND_SIZE
from game.ten.table import Merge, Table, places
from game.ui.kit import sound
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, text_width
from game.ui.kit.layout import STAGE, Point, Rect
from game.ui.kit.theme import Colour, mix
from game.ui.kit.tween import Timer, between, smooth
from game.ui.services import Services

PAD_ROW = Rect(82, 552, 528, 48)
LOW_ROW = Rect(82, 616, 528, 46)


def card_rect(place: float) -> Rect:
    return Rect(82 + 136 * place, 195, 120, 168)


def place_at(point: Point) -> int | None:
    return next((place for place in range(HAND_SIZE) if card_rect(place).inflate(8, 28).collidepoint(point)), None)


class TableView:
    def __init__(self, services: Services, silent: bool = False) -> None:
        self.table: Table = (None,) * HAND_SIZE
        self._services = services
        self._silent = silent
        self._timer = Timer()
        self._slide: tuple[Table, Merge] | None = None  # the table before a merge, and the merge

    @property
    def is_moving(self) -> bool:
        return self._timer.running

    def show(self, table: Table) -> None:
        self.table = table
        self._timer.stop()

    def follow(self, history: History[Table, Merge], speed: float = 1) -> None:
        """Go to a game's position. If that is one merge on, the two cards slide together."""
        before = self.table
        self.show(history.position)
        if history.moves and history.positions[-2] == before:
            self._slide = before, history.moves[-1]
            self._timer.start(self._services.motion(0.32 / speed))
            if not self._silent:
                self._services.speaker.play(sound.MERGE)

    def update(self, seconds: float) -> bool:
        return self._timer.advance(seconds)

    def draw_felt(self, canvas: Canvas, prompt: str) -> None:
        theme = canvas.theme
        canvas.box(STAGE, theme.felt, 24)
        canvas.box(STAGE.inflate(-24, -24), mix(theme.felt, theme.felt_button, 0.7), 16, border=2)
        canvas.text(prompt, (STAGE.centerx, 146), 17, theme.felt_quiet, align=CENTRE, width=540)

    def draw_cards(self, canvas: Canvas, raised: Collection[int] = (), ringed: int | None = None) -> None:
        theme = canvas.theme
        for place in range(HAND_SIZE):
            canvas.box(card_rect(place), mix(theme.felt, theme.ink, 0.3), 14)
        if self._slide and self.is_moving:
            table, (first, _, second) = self._slide
            spots = {place: float(place) for place in places(table) if place != first}
            spots[first] = between(first, second, smooth(self._timer.progress))
            raised, ringed = (), None
        else:
            table, spots = self.table, {place: place for place in places(self.table)}
        for place, spot in spots.items():
            if form := table[place]:
                _draw_card(canvas, card_rect(spot).move(0, -12 * (place in raised)), form, place in raised)
        if ringed is not None:
            rect = card_rect(ringed).move(0, -12 * (ringed in raised))
            canvas.box(rect.inflate(12, 12), theme.felt_text if table[ringed] else theme.felt_quiet, 20, border=2.5)


def _draw_card(canvas: Canvas, rect: Rect, form: Form, is_raised: bool) -> None:
    theme = canvas.theme
    canvas.box(rect.move(0, 4), mix(theme.felt, 0, 0.45), 14)
    canvas.box(rect, theme.accent if is_raised else theme.card, 14)
    if not form.parts:
        _draw_fitting(canvas, form.text, rect.center, 78, theme.ink)
        canvas.text(form.text, (rect.x + 12, rect.y + 19), 15, theme.ink, "Bold")
        canvas.text(form.text, (rect.right - 12, rect.bottom - 19), 15, theme.ink, "Bold", RIGHT)
        return
    x, y = rect.centerx, rect.centery - 14
    if form.value.denominator == 1:
        _draw_fitting(canvas, number(form.value), (x, y), 66, theme.ink)
    else:
        _draw_fitting(canvas, number(form.value.numerator), (x, y - 26), 40, theme.ink)
        canvas.box(Rect(x - 30, y - 2, 60, 4), theme.ink, 2)
        _draw_fitting(canvas, number(form.value.denominator), (x, y + 26), 40, theme.ink)
    made = pretty(form) if len(form.text) < 8 else pretty(form).replace(" ", "")
    _draw_fitting(canvas, made, (x, rect.bottom - 22), 15, mix(theme.ink, theme.card, 0.25))


def _draw_fitting(canvas: Canvas, text: str, centre: Point, size: float, colour: Colour) -> None:
    canvas.text(text, centre, min(size, 104 / text_width(text, 1)), colour, "SemiBold", CENTRE)


def draw_steps(canvas: Canvas, steps: Sequence[Form], lit: int | None, dim_from: int = HAND_SIZE) -> None:
    """The sums under the cards, one of them perhaps lit, and those still to come dim."""
    theme = canvas.theme
    for index, step in enumerate(steps):
        colour = mix(theme.felt, theme.felt_text, 0.4) if index >= dim_from else theme.felt_text
        at = STAGE.centerx, 414 + 40 * index
        canvas.text(equation(step), at, 24, theme.accent if index == lit else colour, "SemiBold", CENTRE)

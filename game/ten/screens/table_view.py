"""The picture of the card table."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from pygame.math import clamp, lerp, smoothstep

from game.base.words import tr
from game.play.history import History
from game.play.playback import Replay
from game.ten.rules.expression import Form, Value, equation, number, pretty
from game.ten.rules.hand import HAND_SIZE, KRYPTO, Hand, Rules
from game.ten.rules.table import Merge, Table, lay, places
from game.ten.rules.teaching.instructions import reminders
from game.ui.context import Context
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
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
from game.ui.kit.text import HEADING, LARGE, TextStyle, dotted, shrunk_to_fit
from game.ui.kit.theme import Colour, mix

TOP_ROWS, _MIDDLE, PAD_ROW, LOW_ROW = split(
    inset(FIELD, PAD + GAP, PAD + SMALL_GAP), SMALL_BUTTON + GAP + 64, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, gap=GAP
)
TITLE = centred(TOP_ROWS.center, 250, 76)  # the target, or the game's name
_LIFT = GAP  # of a card that is raised
_CARD_RADIUS = 14
_FRACTION = TextStyle(44, "SemiBold")
_FEWEST_LINES = 3  # for steps; more than these need smaller type
_SHADOW_DROP = RING


class _Layout(NamedTuple):
    cards: list[Rect]
    lines: list[Rect]


class _Slide(NamedTuple):
    before: Table
    move: Merge


@cache
def _lay_out(count: int) -> _Layout:
    """The places of that many cards, and a line under them for each step. More cards are smaller."""
    gap = GAP if count <= HAND_SIZE else SMALL_GAP
    widest_that_fits = (_MIDDLE.width + gap) / count - gap
    width = min(widest_that_fits, 128)
    _, cards, steps = split(_MIDDLE, 0, width * 1.4, REST, gap=SMALL_GAP)  # the empty part leaves a gap above
    row_width = count * (width + gap) - gap
    cards = centred(cards.center, row_width, cards.height)
    card_places = split_across(cards, *[REST] * count, gap=gap)
    line_count = max(count - 1, _FEWEST_LINES)
    lines = split(steps.move(0, SMALL_GAP), *[REST] * line_count)
    return _Layout(card_places, lines)


def card_rect(place: float, count: int = HAND_SIZE) -> Rect:
    """Where the card at a place is drawn. A sliding card is at a place between two whole ones."""
    first, second, *_ = _lay_out(count).cards
    pitch = second.x - first.x
    return first.move(place * pitch, 0)


def slide_speed(replay: Replay[Merge] | None) -> float:
    """Cards slide faster to keep up with a fast playback, but no slower for a slow one."""
    return max(replay.speed, 1) if replay else 1


def solvers_cards(replay: Replay[Merge] | None) -> tuple[int, ...]:
    """The places of the two cards that the solver is about to merge."""
    if not replay or replay.finished:
        return ()
    is_settling = replay.running and replay.waited < 0.45  # of a step of the playback
    if is_settling:
        return ()
    move = replay.moves[replay.done]
    return move.first, move.second


class TableView:
    def __init__(self, context: Context, silent: bool = False) -> None:
        self.table: Table = (None,) * HAND_SIZE
        self._context = context
        self._silent = silent
        self._timer = Timer()
        self._slide: _Slide | None = None

    @property
    def is_moving(self) -> bool:
        return self._timer.running

    def place_at(self, point: Point) -> int | None:
        for place, rect in enumerate(_lay_out(len(self.table)).cards):
            hit_area = inset(rect, -RING, -_LIFT)  # a little larger, so that it covers a raised card too
            if hit_area.collidepoint(point):
                return place
        return None

    def follow(self, history: History[Table, Merge], speed: float = 1) -> bool:
        """Go to a game's position, and say if it had to. If that is one merge on, the two cards slide together."""
        before = self.table
        self.table = history.position
        if before == self.table:
            return False
        self._timer.stop()
        is_one_merge_on = history.moves and history.positions[-2] == before
        if is_one_merge_on:
            self._slide = _Slide(before, history.moves[-1])
            self._timer.start(self._context.motion(seconds=0.32 / speed))
            if not self._silent:
                self._context.speaker.play(sound.MERGE)
        return True

    def advance(self, seconds: float) -> None:
        self._timer.advance(seconds)

    def draw(
        self,
        canvas: Canvas,
        raised: Collection[int] = (),
        ringed: int | None = None,
        carried: tuple[int, Point] | None = None,
    ) -> None:
        """A card that is `carried` has left its place for a point, and is smaller, so that it hides little."""
        draw_felt(canvas, len(self.table))
        if self._slide and self._timer.running:
            self._draw_slide(canvas, self._slide)
            return
        style = face_style(self.table)
        for place, card in enumerate(self.table):
            if card and not (carried and carried[0] == place):
                draw_card(canvas, self._rect_of(place, raised), card.value, style, is_raised=place in raised)
        if carried and (card := self.table[carried[0]]):
            small = card_rect(0, len(self.table)).scale_by(0.6)
            draw_card(canvas, small.move_to(midright=carried[1]).clamp(FIELD), card.value, style, is_raised=True)
        if ringed is not None:
            colour = canvas.theme.felt_text if self.table[ringed] else canvas.theme.felt_quiet
            canvas.box(inset(self._rect_of(ringed, raised), -SMALL_GAP), colour, PANEL_RADIUS, RING)

    def _rect_of(self, place: int, raised: Collection[int]) -> Rect:
        rect = card_rect(place, len(self.table))
        return rect.move(0, -_LIFT) if place in raised else rect

    def _draw_slide(self, canvas: Canvas, slide: _Slide) -> None:
        """The cards as they were before a merge, with the first on its way over the second."""
        style = face_style(slide.before)
        moving = slide.move.first

        def draw_at(place: int, drawn_at: float) -> None:
            if card := slide.before[place]:
                draw_card(canvas, card_rect(drawn_at, len(self.table)), card.value, style, is_raised=False)

        for place in places(slide.before):
            if place != moving:
                draw_at(place, drawn_at=place)
        draw_at(moving, drawn_at=smoothstep(moving, slide.move.second, self._timer.progress))  # last, so it is on top


def draw_steps(
    canvas: Canvas,
    count: int,
    steps: Sequence[Form],
    lit: int | None,
    uses_gold: bool = True,
    dims_later: bool = False,
    begun: str = "",
) -> None:
    """The sums under so many cards, one of them perhaps lit, and later ones perhaps dim. The last may be only begun.

    Working that misses the target does not use gold, which would make it look like an answer.
    """
    theme = canvas.theme
    lines = _lay_out(count).lines
    style = TextStyle(27, "SemiBold") if len(lines) == _FEWEST_LINES else HEADING
    texts = [*map(equation, steps), begun]
    last_bright = 0 if lit is None else lit  # with none lit, the first step stays bright
    for index, (text, line) in enumerate(zip(texts, lines, strict=False)):
        is_begun = index == len(steps)
        if uses_gold and (index == lit or is_begun):
            colour = theme.accent
        elif dims_later and index > last_bright:
            colour = mix(theme.felt, theme.felt_text, 0.4)
        else:
            colour = theme.felt_text
        draw_fitting(canvas, text, line, style, colour)


def face_style(table: Table) -> TextStyle:
    """All the cards have the same size of type, which is largest when each is one digit."""
    return TextStyle(92 if all(card.value in range(10) for card in table if card) else 70, "SemiBold")


def draw_bare_felt(canvas: Canvas) -> None:
    theme = canvas.theme
    canvas.box(FIELD, theme.felt, PANEL_RADIUS)
    canvas.box(inset(FIELD, GAP), mix(theme.felt, theme.felt_button, 0.7), RADIUS, border=RULE)


def draw_felt(canvas: Canvas, count: int = HAND_SIZE) -> None:
    """The felt, with the places for so many cards."""
    draw_bare_felt(canvas)
    for rect in _lay_out(count).cards:
        canvas.box(rect, mix(canvas.theme.felt, canvas.theme.ink, 0.3), _CARD_RADIUS)


def draw_note(canvas: Canvas, note: str, count: int) -> None:
    """A note under so many cards, where their steps will go."""
    second_line = _lay_out(count).lines[1]
    draw_fitting(canvas, note, second_line, LARGE, canvas.theme.felt_quiet)


def draw_target(canvas: Canvas, words: str, rect: Rect = TITLE) -> None:
    draw_fitting(canvas, words, rect, TextStyle(52, "Bold"), canvas.theme.accent)


def draw_goal(canvas: Canvas, rules: Rules, target: str) -> None:
    """The target as it is dealt: Krypto's is a sixth card."""
    if rules.game != KRYPTO.game:
        draw_target(canvas, tr("Make {target}", target=target))
        return
    label, card = split_across(TITLE, REST, 100)
    draw_sixth_card(canvas, target, card)
    canvas.text(tr("Target"), label, HEADING, canvas.theme.accent, RIGHT)


def draw_sixth_card(canvas: Canvas, target: str, rect: Rect) -> None:
    """Krypto's target, in the middle of a rectangle and as tall. A gold edge tells it from the cards to play."""
    theme = canvas.theme
    card = centred(rect.center, rect.height / 1.25, rect.height)
    canvas.box(card, theme.accent, RADIUS)
    canvas.box(inset(card, RING), theme.card, RADIUS - RING)
    style = TextStyle(card.height * 0.6, "Bold")
    draw_fitting(canvas, target, inset(card, RING + SMALL_GAP), style, theme.ink)


def draw_reminders(canvas: Canvas, rules: Rules, count: int) -> None:
    """The rules that a player might not expect, under so many cards."""
    notes = reminders(rules)
    if rules.game == KRYPTO.game and count == KRYPTO.size and not rules.any_cards:
        notes.insert(0, tr("All five cards must be used"))
    draw_note(canvas, dotted(*notes), count)


def draw_backs(canvas: Canvas, count: int) -> None:
    """Cards that are face down."""
    draw_felt(canvas, count)
    for rect in _lay_out(count).cards:
        _draw_back(canvas, rect)


def draw_turning(canvas: Canvas, hand: Hand, turned: float) -> None:
    """`turned` is how many cards from the left are face up, with a fraction for the one that is turning.

    That one narrows to its edge, and widens again.
    """
    draw_felt(canvas, len(hand))
    style = face_style(lay(hand))
    for place, value in enumerate(hand):
        rect = card_rect(place, len(hand))
        progress = clamp(turned - place, 0, 1)
        facing = lerp(-1, 1, progress)  # from -1 for its back to 1 for its face
        narrowed = centred(rect.center, rect.width * abs(facing), rect.height)
        if facing > 0:
            with_its_shadow = inset(narrowed, 0, -_SHADOW_DROP)
            with canvas.clipped(with_its_shadow):
                draw_card(canvas, rect, value, style, is_raised=False)
        elif narrowed.width > PAD:  # any thinner has no room inside its border
            _draw_back(canvas, narrowed)


def _draw_back(canvas: Canvas, rect: Rect) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.card, _CARD_RADIUS)
    canvas.box(inset(rect, SMALL_GAP), theme.felt_button, _CARD_RADIUS - SMALL_GAP)
    canvas.icon("star", rect.center, rect.width / 3, theme.felt_quiet)


def draw_card(canvas: Canvas, rect: Rect, value: Value, style: TextStyle, is_raised: bool) -> None:
    """A small card is a full-sized one, scaled."""
    theme = canvas.theme
    full = card_rect(0)
    canvas = canvas.shrunk(full, rect)
    canvas.box(full.move(0, _SHADOW_DROP), mix(theme.felt, 0x000000, 0.45), _CARD_RADIUS)
    face_colour = theme.accent if is_raised else theme.card
    canvas.box(full, mix(face_colour, theme.ink, 0.45), _CARD_RADIUS)  # an edge, for where it lies on another
    canvas.box(inset(full, 1.5), face_colour, _CARD_RADIUS - 1.5)
    _, face, _ = split(inset(full, GAP), LINE, REST, LINE)
    if value.denominator == 1:
        draw_fitting(canvas, number(value), face, style, theme.ink)
    else:
        upper, lower = split(face, REST, REST)
        draw_fitting(canvas, number(value.numerator), upper, _FRACTION, theme.ink)
        draw_fitting(canvas, number(value.denominator), lower, _FRACTION, theme.ink)
        bar = centred(face.center, face.width / 2, height=RING)
        canvas.box(bar, theme.ink, radius=RULE)


def draw_fitting(canvas: Canvas, text: str, rect: Rect, style: TextStyle, colour: Colour) -> None:
    if text:
        canvas.text(text, rect, shrunk_to_fit(text, style, rect.width), colour, CENTRE)


def draw_formula(canvas: Canvas, form: Form, rect: Rect) -> None:
    """A whole formula, as large as fits, with its value."""
    parts = (f"{pretty(form)} = ", canvas.theme.felt_text), (number(form.value), canvas.theme.accent)
    canvas.text_in_parts(parts, rect, TextStyle(46, "Bold"), GAP / 2)


def under_the_cards(count: int) -> Rect:
    first, *rest = _lay_out(count).lines
    return first.unionall(rest)

"""A won hand: the target in the middle of its cards, the whole formula, and beside the table a place for each way."""

from collections.abc import Sequence

from pygame.math import lerp, smoothstep

from game.ten.play.attempt import HandAttempt
from game.ten.rules.expression import Form, equation, pretty, steps
from game.ten.rules.table import lay
from game.ten.screens.table_view import (
    LOW_ROW,
    TOP_ROWS,
    card_rect,
    draw_bare_felt,
    draw_card,
    draw_fitting,
    draw_formula,
    face_style,
)
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, PAD, RADIUS, REST, SMALL_GAP, Rect, centred, inset, split, split_across
from game.ui.kit.parts import draw_list_panel, draw_stars
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import LARGE, dotted
from game.ui.kit.theme import mix

_, _CARDS, _FORMULA, _STEPS, _STARS = split(TOP_ROWS.union(LOW_ROW), TOP_ROWS.height, 224, 84, 34, REST)


def _between(start: Rect, end: Rect, share: float) -> Rect:
    return Rect([lerp(one, other, share) for one, other in zip(start, end, strict=True)])


def draw_win(canvas: Canvas, attempt: HandAttempt, answer: Form, arrived: float) -> None:
    """`arrived` goes from 0 to 1, as the last card comes to the middle and the dealt cards fan out from behind it."""
    share = smoothstep(0, 1, arrived)
    count = len(attempt.hand)
    middle = centred(_CARDS.center, _CARDS.height / 1.4, _CARDS.height)
    last = _between(card_rect(attempt.history.position.index(answer), count), middle, share)
    draw_bare_felt(canvas)
    on_the_left = (count + 1) // 2
    pitch = (_CARDS.width - PAD - middle.width) / 2 / on_the_left
    ranks = [place - on_the_left + (place >= on_the_left) for place in range(count)]  # such as -2, -1, 1, 2
    for rank, value in sorted(zip(ranks, attempt.hand, strict=True), key=lambda pair: -abs(pair[0])):
        across = (middle.width / 2 + pitch * (abs(rank) - 0.5)) * (1 if rank > 0 else -1)
        place = centred(middle.move(across, 18 * abs(rank)).center, pitch + SMALL_GAP, (pitch + SMALL_GAP) * 1.4)
        fanned = _between(centred(last.center, place.width, place.height), place, share)
        draw_card(canvas, fanned, value, face_style(lay(attempt.hand)), is_raised=False)
    draw_card(canvas, last, answer.value, face_style((answer,)), is_raised=True)
    draw_formula(canvas, answer, _FORMULA)
    if answer.has_fraction:
        draw_fitting(canvas, dotted(*map(equation, steps(answer))), _STEPS, LARGE, canvas.theme.felt_text)
    if attempt.stars:  # the solver's win has none
        draw_stars(canvas, centred(_STARS.center, 190, 60), attempt.stars)


def draw_ways(canvas: Canvas, rows: ScrollList, across: int, ways: Sequence[Form | None], found: int) -> None:
    """`across` is how many share a row. The first are the `found` ones, and one that is not shown yet is None."""
    theme = canvas.theme
    draw_list_panel(canvas, rows.rect)
    for row, rect in rows.rows(canvas):
        for index, place in enumerate(split_across(inset(rect, 0, 2), *[REST] * across, gap=SMALL_GAP), row * across):
            if index < len(ways):
                is_own = index < found
                canvas.box(place, mix(theme.tile, theme.accent, 0.2) if is_own else theme.hollow, RADIUS)
                way = ways[index]
                ink = theme.accent_text if is_own else theme.text if way else theme.quiet
                draw_fitting(canvas, pretty(way) if way else "?", inset(place, PAD, 0), LARGE, ink)
                if is_own:
                    canvas.icon("tick", place.move(-GAP, 0).midright, 14, ink)

"""A cleared board: the solution as a strip of pictures in its place, and beside it what the player has earned."""

from collections.abc import Sequence
from math import ceil

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.rules.board import chain
from game.arrooow.rules.hints import tip_of
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.marks import Look, Marks
from game.arrooow.screens.tap_pictures import Tap, draw_tap
from game.arrooow.screens.tiles import draw_small_board
from game.base.words import tr, trn
from game.play.stars import MOST_STARS, HelpUsed
from game.ui.kit.animation import draw_confetti
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, GAP, LINE, PAD, PANEL_RADIUS, REST, Rect, centred, inset, split, split_across
from game.ui.kit.parts import draw_stars
from game.ui.kit.text import BODY, DISPLAY, LABEL, NOTE, TITLE, dotted, wrapped

_CHEER, _LONGEST, _, _STRIP = split(inset(FIELD, 14, PAD), 60, LINE, GAP, REST)


def _squares(count: int, caption_height: float) -> list[Rect]:
    """Places for that many pictures, as large as fit, in centred rows."""
    gap = 18

    def side(across: int) -> float:
        down = ceil(count / across)
        return min(_STRIP.width / across - gap, _STRIP.height / down - gap - caption_height, 340)

    across = max(range(count, 0, -1), key=side)
    down = ceil(count / across)
    across = ceil(count / down)  # so that the rows are about equally full
    size = side(across)
    block = centred(_STRIP.move(0, gap / 2).center, _STRIP.width, down * (size + caption_height + gap))
    squares = []
    for first, line in zip(range(0, count, across), split(block, *[REST] * down), strict=True):
        in_line = min(across, count - first)
        left = line.centerx - (in_line * (size + gap) - gap) / 2
        squares += [Rect(left + index * (size + gap), line.y, size, size) for index in range(in_line)]
    return squares


def draw_solution(canvas: Canvas, taps: Sequence[Tap], grid: Grid, confetti: float = 1) -> None:
    """Under the game's name, with an "o" for each arrow of the longest chain. A numbered grid adds each tap's place."""
    theme = canvas.theme
    canvas.box(FIELD, theme.panel, PANEL_RADIUS)
    for one, square in zip(taps, _squares(len(taps), LINE if grid.is_numbered else 0), strict=True):
        draw_tap(canvas, square, one, grid)
        if grid.is_numbered:
            canvas.text(
                one.where, Rect(square.bottomleft, (square.width, LINE)).inflate(GAP, 0), NOTE, theme.quiet, CENTRE
            )
    draw_confetti(canvas, FIELD, confetti)
    longest = max(len(chain(one.board, one.cell)) for one in taps)
    parts = [("Arr", theme.text), ("o" * longest, theme.accent_text), ("w!", theme.text)]
    canvas.text_in_parts(parts, _CHEER, DISPLAY, PAD)
    canvas.text(tr("Longest chain: {count} arrows", count=longest), _LONGEST, BODY, theme.quiet, CENTRE)


def _verdict(attempt: BoardAttempt) -> str:
    """All that the stars went by."""
    taps = len(attempt.history.moves)
    if attempt.par is None:
        count = trn("{n} tap", "{n} taps", taps)
    elif taps == attempt.par:
        count = trn("{n} tap, right on par", "{n} taps, right on par", taps)
    else:
        count = trn("{n} tap, {over} over par", "{n} taps, {over} over par", taps, over=taps - attempt.par)
    helps = {HelpUsed.NONE: "", HelpUsed.HINT: tr("with help"), HelpUsed.SOLVER: tr("the solver made a tap")}
    return dotted(count, helps[attempt.help_used])


def draw_result(canvas: Canvas, room: Rect, attempt: BoardAttempt, tally: str, progress: float) -> None:
    """The stars light one by one while the confetti falls, which `progress` follows from 0 to 1."""
    theme = canvas.theme
    stars, cheer, verdict, tally_line, rest = split(room, 112, 48, LINE, 1.5 * LINE, REST)
    draw_stars(canvas, centred(stars.center, 270), min(attempt.stars, int(progress * 8) + 1))
    canvas.text(tr("Perfect!") if attempt.stars == MOST_STARS else tr("Cleared!"), cheer, TITLE, theme.text, CENTRE)
    canvas.text(_verdict(attempt), verdict, BODY, theme.quiet, CENTRE)
    canvas.text(tally, tally_line, LABEL, theme.accent_text, CENTRE)
    if tip := tip_of(attempt.level):  # the stage's key idea, with the arrows that it speaks of
        _, card = split(rest, REST, min(rest.height, 170))
        picture, words = split_across(inset(card, 16), 130, REST, gap=16)
        canvas.box(card, theme.panel, PANEL_RADIUS)
        marks = Marks(looks=dict.fromkeys(tip.about, Look.LIT))
        draw_small_board(canvas, picture, Grid(attempt.level), attempt.level, marks)
        height = len(wrapped(tip.sentence, BODY, words.width)) * BODY.leading
        canvas.paragraph(tip.sentence, centred(words.center, words.width, height), BODY, theme.text)

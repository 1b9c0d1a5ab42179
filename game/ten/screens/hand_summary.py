"""What All hands shows of one hand: its row in the ranking, and the card that opens beside its square."""

from game.base.words import tr
from game.play import terms
from game.ten.rules.hand import spaced
from game.ten.rules.solving.answers import HandFigures
from game.ten.screens import counts
from game.ten.screens.hand_map import LEGEND, draw_square
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    FIELD,
    GAP,
    ICON,
    LINE,
    PAD,
    RADIUS,
    REST,
    ROW,
    RULE,
    SMALL_GAP,
    TALL_PANEL,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.text import NOTE, SMALL, STRONG, dotted, widened

_CARD_WIDTH = 272


def draw_ranked_hand(canvas: Canvas, rect: Rect, summary: HandFigures, rank: int, is_solved: bool) -> None:
    theme = canvas.theme
    line, _right_margin = split_across(rect, REST, GAP)
    number, square, words = split_across(line, 44, ICON, REST, gap=GAP)
    canvas.text(str(rank), number, SMALL, theme.quiet, RIGHT)
    draw_square(canvas, centred(square.center, ICON), summary.difficulty, is_solved)
    canvas.text(widened(spaced(summary.cards)), words, STRONG, theme.text)
    difficulty = terms.difficulty(summary.difficulty) if summary.difficulty else ""
    canvas.text(dotted(difficulty, counts.ways(summary.way_count)), words, NOTE, theme.quiet, RIGHT)


def place_card(square: Rect | None, has_buttons: bool) -> Rect:
    """Beside the hand's square, and within the map. With no map, it goes on the panel."""
    height = 144 if has_buttons else 96
    if square is None:
        return centred(TALL_PANEL.center, _CARD_WIDTH, height)
    around = square.inflate(PAD, PAD)
    card = Rect(around.bottomright, (_CARD_WIDTH, height))
    if card.bottom > LEGEND.top:
        card.bottom = around.top
    return card.clamp(inset(FIELD, SMALL_GAP))


def draw_card(
    canvas: Canvas, card: Rect, summary: HandFigures, ranking: list[HandFigures], is_solved: bool, has_details: bool
) -> None:
    theme = canvas.theme
    title, figures, verdict = split(inset(card, PAD, GAP), ROW, LINE, LINE)
    canvas.box(card, theme.background, RADIUS)
    canvas.box(card, theme.faint, RADIUS, border=RULE)
    canvas.text(widened(spaced(summary.cards)), title, STRONG, theme.text)
    if is_solved:
        canvas.text(tr("solved"), title, SMALL, theme.good, RIGHT)
    details = counts.details(summary) if has_details else []
    canvas.text(dotted(counts.ways(summary.way_count), *details), figures, NOTE, theme.quiet)
    if summary.difficulty:
        rank = tr("rank {rank}", rank=f"{ranking.index(summary) + 1:,}")
        canvas.text(dotted(terms.difficulty(summary.difficulty), rank), verdict, NOTE, theme.accent_text)

"""What every screen of Countdown's rounds has."""

from collections.abc import Sequence

from game.base.words import phrase, tr, trn
from game.ten.play.rounds import ROUNDS, Rounds, points_of, target_of
from game.ten.play.run import Played
from game.ten.play.timed_run import TimedRun
from game.ten.rules.hand import Deal
from game.ten.screens.run_parts import HUGE, Line, RunPanel, window_title
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TOP_ROWS
from game.ui.context import Context
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.parts import Remark
from game.ui.screen import Screen

UNDER_THE_WORKING = PAD_ROW.union(LOW_ROW)  # where the signs and the box are, while a round is played
WHAT_COUNTS = phrase(
    "Only a run of dealt 30-second rounds, with no pause and no late answer, counts for the best score."
)


def points_words(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def round_words(rounds: Rounds) -> str:
    return tr("Round {number} of {all}", number=rounds.number, all=ROUNDS)


def lines_of(played: Sequence[Played]) -> list[Line]:
    return [Line(_made_words(one), points_words(points_of(one))) for one in played]


def _made_words(played: Played) -> str:
    if played.made:
        return tr("Target {target}: made {value}", target=target_of(played), value=played.made)
    return tr("Target {target}: nothing made", target=target_of(played))


def on_dealt_cards(deal: Deal) -> Remark:
    """For whoever is working on paper, once the cards on the table have been merged."""
    return Remark(tr("The cards were {cards}.", cards=", ".join(map(str, deal.hand))))


def draw_huge_target(canvas: Canvas, target: int) -> None:
    canvas.text(str(target), TOP_ROWS, HUGE, canvas.theme.accent, CENTRE)


class RoundsScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, mode: TimedRun, rounds: Rounds) -> None:
        self._context = context
        self._mode = mode
        self._rounds = rounds
        self._panel = RunPanel(mode)

    @property
    def title(self) -> str:
        return window_title(self._mode)

    def look_away(self) -> None:
        self._rounds.pause()

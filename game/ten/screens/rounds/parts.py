"""What every screen of Countdown's rounds has."""

from game.base.words import phrase, tr, trn
from game.ten.play.rounds import ROUNDS, Round, Rounds
from game.ten.play.timed_run import TimedRun
from game.ten.rules.hand import Deal
from game.ten.screens.run_parts import HUGE, Line, RunPanel, window_title
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TOP_ROWS
from game.ui.context import Context
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.parts import Remark
from game.ui.screen import Screen

UNDER_THE_WORKING = PAD_ROW.union(LOW_ROW)  # where the signs and the box are, while a round is played
WHAT_COUNTS = phrase("Only a run of 30-second rounds, with no pause and no late answer, counts for the best score.")


def points_words(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def round_words(run: Rounds) -> str:
    return tr("Round {number} of {all}", number=run.number, all=ROUNDS)


def lines_of(played: list[Round]) -> list[Line]:
    return [Line(_made_words(one), points_words(one.points)) for one in played]


def _made_words(played: Round) -> str:
    if played.made:
        return tr("Target {target}: made {value}", target=played.target, value=played.made)
    return tr("Target {target}: nothing made", target=played.target)


def on_dealt_cards(deal: Deal) -> Remark:
    """For whoever is working on paper, once the cards on the table have been merged."""
    return Remark(tr("The cards were {cards}.", cards=", ".join(map(str, deal.hand))))


def draw_huge_target(canvas: Canvas, target: int) -> None:
    canvas.text(str(target), TOP_ROWS, HUGE, canvas.theme.accent, CENTRE)


class RoundsScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, mode: TimedRun, run: Rounds) -> None:
        self._context = context
        self._mode = mode
        self._run = run
        self._panel = RunPanel(mode)

    @property
    def title(self) -> str:
        return window_title(self._mode)

    def look_away(self) -> None:
        self._run.pause()

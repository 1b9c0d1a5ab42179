"""The end of a run of Countdown: its score, and each round's share of it."""

from game.base.words import tr
from game.ten.play.rounds import ROUNDS, Rounds, points_of, target_of
from game.ten.play.run import Played
from game.ten.play.timed_run import TimedRun
from game.ten.screens.game_menu import game_menu
from game.ten.screens.rounds.parts import WHAT_COUNTS, RoundsScreen, points_words
from game.ten.screens.run_parts import draw_game_or_score, start_again_button
from game.ten.screens.table_view import LOW_ROW, TOP_ROWS, draw_bare_felt, draw_fitting
from game.ui.context import Context
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import BOTTOM_ROW, FIELD, GAP, PAD, RADIUS, REST, Rect, inset, split, split_across
from game.ui.kit.parts import PanelMessage
from game.ui.kit.text import DISPLAY, HEADING, LARGE
from game.ui.kit.theme import mix

_, *_ROWS = split(TOP_ROWS.union(LOW_ROW), TOP_ROWS.height, *[REST] * ROUNDS, gap=GAP)  # the score, then each round


def _draw_round(canvas: Canvas, rect: Rect, played: Played) -> None:
    theme = canvas.theme
    canvas.box(rect, mix(theme.felt, theme.ink, 0.3), RADIUS)
    target, working, points = split_across(inset(rect, PAD, 0), 90, REST, 116, gap=GAP)
    canvas.text(str(target_of(played)), target, DISPLAY, theme.accent)
    if not played.made:
        draw_fitting(canvas, tr("No number was made"), working, LARGE, theme.felt_quiet)
    elif played.working:
        draw_fitting(canvas, f"{played.working} = {played.made}", working, LARGE, theme.felt_text)
    else:  # older saves do not have it
        draw_fitting(canvas, str(played.made), working, LARGE, theme.felt_text)
    ink = theme.accent if played.made == target_of(played) else theme.felt_text
    canvas.text(points_words(points_of(played)), points, HEADING, ink, RIGHT)


class ScoreScreen(RoundsScreen):
    def __init__(self, context: Context, mode: TimedRun, rounds: Rounds) -> None:
        super().__init__(context, mode, rounds)
        self._confetti = Timer()
        if rounds.is_best:
            self._confetti.start(context.motion(CONFETTI_SECONDS))

    def buttons(self) -> list[Button]:
        games = game_menu(self._context, self._mode.rules, self._mode.choose_rules)
        return row(BOTTOM_ROW, start_again_button(self._mode)) + games

    @property
    def needs_time(self) -> bool:
        return self._confetti.running

    def advance(self, seconds: float) -> None:
        self._confetti.advance(seconds)

    def refresh(self) -> None:
        if self._rounds.is_best:
            message = PanelMessage(tr("A new best!"), "", "good")
        elif self._mode.run.is_practice:
            message = PanelMessage(tr("That run was practice"), tr(WHAT_COUNTS))
        else:
            message = PanelMessage(tr("That was the last round"))
        self._panel.show(message, [])

    def draw(self, canvas: Canvas) -> None:
        draw_bare_felt(canvas)
        draw_game_or_score(canvas, self._mode)
        for rect, played in zip(_ROWS, self._mode.run.played, strict=False):
            _draw_round(canvas, rect, played)
        draw_confetti(canvas, FIELD, self._confetti.progress)
        self._panel.draw(canvas)

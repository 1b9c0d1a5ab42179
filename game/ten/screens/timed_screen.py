"""A timed run: before it, during it, paused, between Countdown's rounds, and at its end."""

import math
from collections.abc import Hashable
from functools import partial

from game.base.keys import PAUSE, REDO, RESTART, UNDO
from game.base.words import joined, phrase, tr, trn
from game.play.playback import Replay
from game.ten.play.attempt import HandAttempt, history_of
from game.ten.play.timed_run import (
    GO_ON,
    LARGE_CARDS,
    NO_WAY,
    ROUNDS,
    SKIP,
    SKIP_COSTS,
    WRONG_CALL_COSTS,
    Outcome,
    Result,
    TimedRun,
)
from game.ten.rules.dealing.timed import Question, points
from game.ten.rules.hand import spaced
from game.ten.rules.reading.formula import read_formula
from game.ten.rules.reading.marking import play_formula
from game.ten.rules.table import made_by
from game.ten.rules.teaching.instructions import game_name, other_game
from game.ten.screens import commentary
from game.ten.screens.hand_table import HandTable
from game.ten.screens.rules_screen import game_control
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TOP_ROWS, TableView, draw_backs, draw_target, solvers_cards
from game.ui.context import Context
from game.ui.game_parts import draw_title, mode_buttons
from game.ui.kit import sound
from game.ui.kit.animation import Timer
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import (
    BOTTOM_ROW,
    GAP,
    PANEL,
    PANEL_RADIUS,
    REST,
    ROW,
    SMALL_GAP,
    TALL_PANEL,
    Point,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, draw_message, message_height
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, HEADING, LARGE, STRONG, TextStyle, dotted, shrunk_to_fit, widened
from game.ui.screen import Screen

_HUGE = TextStyle(104, "Bold")  # the target and the clock, which a whole class must see
_DEAF = 1.5  # seconds after a round, in which keys and clicks that were meant for it start nothing
_SPRINT = phrase(
    "Solve as many hands as you can in three minutes. Some cannot be done: choose “No way” for "
    "a point. A wrong call costs {wrong} seconds, and a skip costs {skip}."
)
_ROUNDS = phrase(
    "There are {count} rounds of 30 seconds. Get as near to the target as you can, with any of the cards; it cannot "
    "always be reached. You score 10 if you reach it, 7 within five, and 5 within ten."
)
_VERDICTS = {
    Outcome.SOLVED: phrase("{cards}: right!"),
    Outcome.RIGHT_CALL: phrase("{cards}: right, there is no way!"),
    Outcome.WRONG_CALL: phrase("{cards}: there is a way"),
    Outcome.SKIPPED: phrase("{cards}: skipped"),
}


def _scored(asked: Question, value: int) -> str:
    return trn("{n} point", "{n} points", points(value, asked.deal.rules.target))


class _BestAnswer:
    """Played out on the table, after a round of Countdown."""

    def __init__(self, context: Context, asked: Question) -> None:
        self.view, self._history = TableView(context), history_of(asked.deal)
        moves = play_formula(read_formula(asked.best), self._history.start, asked.deal.rules).merges
        self._steps, self.replay = made_by(self._history.start, moves), Replay(self._history, moves, self._follow)
        self.replay.speed = 0.5
        self._follow()

    def _follow(self) -> None:
        self.view.follow(self._history)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, solvers_cards(self.replay))
        self.view.draw_steps(canvas, self._steps, min(self.replay.done, len(self._steps) - 1), dims_later=True)


class TimedScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, run: TimedRun) -> None:
        """There is a new screen for each hand, so this is where the last hand's sound is made."""
        attempt = run.attempt if isinstance(run.attempt, HandAttempt) else None
        self._context, self._run, self._attempt = context, run, attempt
        self._whole_table = HandTable(context, attempt, attempt.write) if attempt else None
        self.box = self._whole_table.box if self._whole_table else None
        self.scroller = self._list = ScrollList(PANEL, ROW)
        self._shown: Question | None = None
        self._best: _BestAnswer | None = None
        self._deaf = Timer()
        if run.played and not (run.is_paused or (attempt and run.has_rounds)):
            verdict = sound.WIN if run.played[-1][1].outcome.scores else sound.REFUSE
            context.speaker.play(verdict if not run.is_over else sound.FANFARE if run.is_best else sound.STUCK)
            self._deaf.start(_DEAF)

    @property
    def _table(self) -> HandTable | None:
        """None while the cards cannot be moved."""
        return None if self._run.is_paused else self._whole_table

    @property
    def title(self) -> str:
        run, attempt = self._run, self._attempt
        state = (tr("Paused") if run.is_paused else spaced(attempt.hand)) if attempt else ""
        score = tr("Score {count}", count=run.score) * bool(attempt or run.played)
        return " - ".join(filter(None, (run.labels().name, state, score)))

    def look_away(self) -> None:
        self._run.is_paused = True

    def _playing_buttons(self, attempt: HandAttempt, table: HandTable) -> list[Button]:
        run = self._run
        calls = [Button(tr("No way"), NO_WAY, run.call_no_way), Button(tr("Skip"), SKIP, run.skip)]
        if run.has_rounds:
            calls = [Button(tr("Declare {value}", value=run.closest), SKIP, run.skip)]
        undo = Button(tr("Undo"), UNDO, attempt.undo, attempt.history.can_undo, repeats=True)
        restart = Button(tr("Reset cards"), RESTART, attempt.restart, attempt.can_restart)
        bottom = row(BOTTOM_ROW, undo, restart, Button(tr("Pause"), PAUSE, run.toggle_pause))
        return [*table.buttons(calls), *bottom, Button("", REDO, attempt.redo, repeats=True)]

    def buttons(self) -> list[Button]:
        run, attempt, leave = self._run, self._attempt, mode_buttons(self._run)
        again = Button(
            tr("Start again"), RESTART, run.start, not self._deaf.running, look="primary" if run.is_over else "plain"
        )
        if attempt and self._table:
            return [*self._playing_buttons(attempt, self._table), *leave]
        if attempt:
            return [
                *row(
                    BOTTOM_ROW, again, Button(tr("Resume"), GO_ON, run.toggle_pause, look="primary"), even=True
                ),  # where Pause was
                *leave,
            ]
        games = [] if self._best and not run.is_over else game_control(run.rules, run.choose_rules)
        if run.is_over:  # not on Enter or on the table, where the player may still be answering the last hand
            return [*row(BOTTOM_ROW, again), *games, *leave]
        is_ready = not (run.is_dealing or self._deaf.running)
        starts = [Button(tr("Start"), GO_ON, run.start, not run.is_dealing, "primary")]
        if run.has_rounds:
            starts = [
                Button(
                    name,
                    LARGE_CARDS.nth(count),
                    partial(run.deal_round, count),
                    is_ready,
                    "primary" if is_ready else "felt",
                    text=HEADING,
                )
                for count, name in enumerate(LARGE_CARDS.names)
            ]
        return [*row(LOW_ROW, *starts, even=True), *row(BOTTOM_ROW, *[again] * bool(run.played)), *games, *leave]

    def type(self, press: Press) -> bool:
        return bool(self._table and self._table.type(press))

    def paste(self, text: str) -> bool:
        return bool(self._table and self._table.paste(text))

    def press(self, key: str) -> None:
        self._list.press(key)

    def point(self, at: Point) -> Hashable:
        return self._table and self._table.point(at)

    def click(self, at: Point) -> None:
        if self._table:
            self._table.click(at)

    @property
    def needs_time(self) -> bool:
        is_showing_best = self._best and (self._best.replay.running or self._best.view.is_moving)
        return bool(self._table or self._deaf.running or is_showing_best)

    def advance(self, seconds: float) -> None:
        if self._table and seconds >= self._run.seconds_left:
            self._table.hand_in()
        self._run.advance(seconds if self._run.attempt is self._attempt else 0)
        self._deaf.advance(seconds)
        if self._best:
            self._best.replay.advance(seconds)
            self._best.view.advance(seconds)
        if self._table:
            self._table.view.advance(seconds)

    def refresh(self) -> None:
        run = self._run
        if self._attempt and self._table:
            self._table.view.follow(self._attempt.history)
        last = run.played[-1][0] if run.has_rounds and run.played and not self._attempt else None
        if last != self._shown:
            self._shown, self._best = last, _BestAnswer(self._context, last) if last else None
        self._message = self._on_rounds() if run.has_rounds else self._on_sprint()
        self._rows = [
            self._row(*one) for one in run.played if run.has_rounds or (run.is_over and not one[1].outcome.scores)
        ]
        room = PANEL if self._attempt else TALL_PANEL
        below = split(room, message_height(self._message, room.width), REST, gap=GAP)[1]
        self._list.rect = inset(split(below, min(below.height, ROW * len(self._rows) + 2 * GAP))[0], GAP)
        self._list.resize(len(self._rows))

    def _row(self, asked: Question, result: Result) -> tuple[str, str]:
        hand, rules = asked.deal
        if self._run.has_rounds:
            return tr("{value} for {target}", value=result.closest, target=rules.target), _scored(asked, result.closest)
        return widened(spaced(hand)), asked.best + f" = {rules.target}" * bool(rules.game) if asked.is_exact else tr(
            "No way"
        )

    def _ending(self, body: str) -> PanelMessage:
        return PanelMessage(tr("A new best!") if self._run.is_best else tr("Time is up"), body, "good")

    def _on_rounds(self) -> PanelMessage:
        run, attempt = self._run, self._attempt
        if attempt and run.is_paused:
            return PanelMessage(tr("Paused"))
        if attempt and attempt.refusal:
            return PanelMessage(tr("That does not work"), attempt.refusal, "bad")
        if attempt:
            heading = tr("Round {number} of {all}", number=len(run.played) + 1, all=ROUNDS)
            return PanelMessage(
                heading,
                joined(tr(commentary.HOW), tr("Your closest number counts.")),
            )
        if not run.played:
            return PanelMessage(tr("The numbers round"), tr(_ROUNDS, count=ROUNDS))
        asked, (_, value) = run.played[-1]
        best = (
            tr("It could be done: {answer}", answer=asked.best)
            if asked.is_exact
            else tr("It could not be done. The nearest is {answer}", answer=asked.best)
        )
        best = tr("The shortest answer is {answer}", answer=asked.best) if value == asked.deal.rules.target else best
        if run.is_over:
            return self._ending(best) if run.is_best else PanelMessage(tr("That was the last round"), best)
        return PanelMessage(tr("You made {value}: {points}", value=value, points=_scored(asked, value)), best)

    def _on_sprint(self) -> PanelMessage:
        run, attempt = self._run, self._attempt
        if run.is_over:
            return self._ending(trn("You missed this hand:", "You missed these {n} hands:", len(run.missed)))
        if not attempt:
            return PanelMessage(
                tr("Dealing…") if run.is_dealing else tr("Against the clock"),
                tr(_SPRINT, wrong=WRONG_CALL_COSTS, skip=SKIP_COSTS),
            )
        if run.is_paused:
            return PanelMessage(tr("Paused"), tr("The clock has stopped, and the cards are hidden."))
        if fault := commentary.on_fault(attempt):
            return fault
        if (left_over := commentary.left_over(attempt)) or not run.played:
            return PanelMessage(left_over or tr("Solve it, or say “No way”"), tr(commentary.HOW))
        asked, (outcome, _) = run.played[-1]
        heading = tr(_VERDICTS[outcome], cards=widened(spaced(asked.deal.hand)))
        if outcome.scores:
            return PanelMessage(heading, "", "good")
        cost = tr("That cost {count} seconds.", count=SKIP_COSTS if outcome is Outcome.SKIPPED else WRONG_CALL_COSTS)
        return PanelMessage(heading, joined(cost, tr("The answer comes at the end.")), "bad")

    def _draw_table(self, canvas: Canvas) -> None:
        run, attempt, theme = self._run, self._attempt, canvas.theme
        if table := self._best or (self._whole_table if run.has_rounds else self._table):
            table.draw(canvas)  # a paused round stays in view, for a class to work on
        else:
            draw_backs(canvas, run.rules.size)
        asked = attempt.rules if attempt else self._shown.deal.rules if self._shown and not run.is_over else None
        left, right = split_across(inset(TOP_ROWS, GAP, 0), REST, REST)
        if asked and table:
            canvas.text(
                str(asked.target), left if attempt else TOP_ROWS, _HUGE, theme.accent, LEFT if attempt else CENTRE
            )
        if attempt:
            seconds = math.ceil(run.seconds_left)
            clock = f":{seconds:02}" if run.has_rounds else "{}:{:02}".format(*divmod(seconds, 60))
            canvas.text(clock, right, _HUGE, theme.arrows[1] if seconds <= 10 else theme.felt_text, RIGHT)
        elif not asked:
            draw_target(canvas, tr("Score {count}", count=run.score) if run.is_over else game_name(run.rules))
        if run.has_rounds and not (attempt or run.is_over):
            canvas.text(
                tr("To deal, choose how many large cards (25, 50, 75, 100)"),
                PAD_ROW.move(0, GAP),
                LARGE,
                theme.felt_text,
                CENTRE,
            )

    def draw(self, canvas: Canvas) -> None:
        run, theme = self._run, canvas.theme
        self._draw_table(canvas)
        score = tr("Score {count}", count=run.score) * bool((self._attempt or run.played) and not run.is_over)
        draw_title(
            canvas,
            run.labels(),
            dotted(other_game(run.rules), score, tr("Best {count}", count=run.best) * (run.best > run.score)),
        )
        draw_message(canvas, PANEL, self._message)
        if self._rows:
            canvas.box(inset(self._list.rect, -GAP), theme.panel, PANEL_RADIUS)
        for index, rect in self._list.rows(canvas):
            (first, second), line = self._rows[index], inset(rect, SMALL_GAP, 0)
            room = line.width - canvas.text(first, line, STRONG, theme.text) - GAP
            canvas.text(second, line, shrunk_to_fit(second, BODY, room), theme.quiet, RIGHT)

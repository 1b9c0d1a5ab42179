"""The screen on which a hand is played: the table, and beside it what the game says and the ways found."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.base.common import InputError
from game.base.keys import COPY, HINT, ONWARD, RESTART, TAKE_OVER, WATCH
from game.base.words import tr, trn
from game.play import terms
from game.play.mode import Mode
from game.play.stages import Stages
from game.play.stars import HelpUsed
from game.ten.play.attempt import Found, HandAttempt
from game.ten.play.endless import HandEndless
from game.ten.play.settings import DEALT_RULES
from game.ten.rules.expression import pretty
from game.ten.rules.hand import Deal, fitting, spaced
from game.ten.rules.reading.formula import written_deal
from game.ten.rules.table import places
from game.ten.rules.teaching.instructions import other_game
from game.ten.screens import commentary
from game.ten.screens.hand_table import HandTable
from game.ten.screens.keys import STOP
from game.ten.screens.rules_screen import game_control, rules_button
from game.ten.screens.solve_screen import show_ways
from game.ten.screens.table_view import PAD_ROW, TARGET_ROW, TOP_ROWS, draw_target
from game.ui.context import Context
from game.ui.game_parts import (
    button,
    cost_of,
    draw_title,
    mode_buttons,
    panel_of,
    playback_buttons,
    playback_note,
    redo_button,
    stars_in_title,
    undo_button,
)
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    PAD,
    PANEL_RADIUS,
    REST,
    ROW,
    SMALL_GAP,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import draw_message, draw_stars, message_height
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import LARGE, dotted, shrunk_to_fit
from game.ui.screen import Screen


def games_of(context: Context, mode: Mode[Deal]) -> list[Button]:
    """Stages and Daily are always Make 10."""
    if not isinstance(mode, HandEndless):
        return []
    return game_control(mode.rules, mode.choose_rules, [rules_button(context, DEALT_RULES, "felt")])


class HandScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, mode: Mode[Deal], attempt: HandAttempt) -> None:
        self._context, self._mode, self.attempt = context, mode, attempt
        self._table, self._confetti = HandTable(context, attempt, self._write), Timer()
        self.view, self.box = self._table.view, self._table.box
        self._panel = panel_of(mode)
        self.scroller = self._list = ScrollList(self._panel, ROW)
        self._cheered: Found | None = None

    @property
    def title(self) -> str:
        attempt, table = self.attempt, self.attempt.history.position
        if attempt.answer:
            state = attempt.score or tr("makes {value}", value=attempt.answer.value)
        elif attempt.is_over:
            state = tr("makes {value}", value=attempt.closest.value)
        else:
            state = trn("{n} card left", "{n} cards left", len(places(table)))
        return f"{spaced(attempt.hand)} - {state}"

    # Input

    def _write(self, text: str) -> None:
        """A formula for these cards; or, in Endless, cards of the player's own."""
        try:
            self.attempt.write(text)
        except InputError:
            written = written_deal(text, [str(card.value) for card in self.attempt.history.position if card])
            if not (written and isinstance(self._mode, HandEndless)):
                raise
            self._mode.open(Deal(written.hand, fitting(*written, self.attempt.rules)))

    def type(self, press: Press) -> bool:
        return self._table.type(press)

    def paste(self, text: str) -> bool:
        return self._table.paste(text)

    def buttons(self) -> list[Button]:
        attempt, context, history = self.attempt, self._context, self.attempt.history
        undo, restart = (
            undo_button(self._mode, attempt),
            Button(tr("Restart"), RESTART, attempt.restart, attempt.can_restart),
        )
        bottom = [undo, *[redo_button(attempt)] * history.can_redo, *[restart] * (not self._table.is_won)]
        is_playing = attempt.replay and not attempt.replay.finished
        return [
            *self._table.buttons(self._main_buttons()),
            *(playback_buttons(BOTTOM_ROW if is_playing else Rect(), attempt.replay) if attempt.replay else []),
            *mode_buttons(self._mode),
            *(bottom if is_playing else row(BOTTOM_ROW, *bottom, even=True)),
            *games_of(context, self._mode),
            *[restart] * self._table.is_won,
            Button("", COPY, partial(context.copy, spaced(attempt.hand), tr("Copied the cards"))),
        ]

    def _main_buttons(self) -> list[Button]:
        attempt, onward = self.attempt, button(self._mode.onward(), "primary")
        if attempt.replay and not attempt.replay.finished:
            return [
                Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary"),
                Button("", HINT, attempt.ask_hint),
            ]
        if attempt.answer and attempt.help_used is HelpUsed.SOLVER:
            again = Button(tr("Try it yourself"), ONWARD.nth(0), attempt.restart, look="primary")
            return [again, replace(onward, key=ONWARD.nth(1), look="felt")]
        watch = partial(show_ways, self._context, attempt.level) if attempt.is_impossible else attempt.watch
        if attempt.answer:
            label = tr("Find another way") if attempt.ways_left else ""
            return [Button(label, RESTART, attempt.restart, look="felt"), onward, Button("", WATCH, watch)]
        cost = cost_of(HelpUsed.SOLVER, attempt)
        solver = Button(tr("Solver") if attempt.rules.any_cards else tr("Watch the solver"), WATCH, watch, note=cost)
        hint = Button(
            tr("Another hint") if attempt.hints else tr("Hint"),
            HINT,
            attempt.ask_hint,
            not (attempt.is_impossible or attempt.is_over),
        )
        if attempt.hints and not attempt.next_hint:
            hint = Button(tr("Show me"), HINT, attempt.watch, note=cost)
        if attempt.rules.any_cards and attempt.is_over:
            return [solver, onward]
        stop = Button(tr("Stop here"), STOP, attempt.stop)
        return [hint, solver, *[stop] * (attempt.rules.any_cards and bool(attempt.history.moves))]

    def press(self, key: str) -> None:
        self._list.press(key)

    def point(self, at: Point) -> Hashable:
        return self._table.point(at)

    def click(self, at: Point) -> None:
        self._table.click(at)

    # Time and the picture

    @property
    def needs_time(self) -> bool:
        replay = self.attempt.replay
        return self.view.is_moving or self._confetti.running or bool(replay and replay.running)

    def advance(self, seconds: float) -> None:
        if self.attempt.replay:
            self.attempt.replay.advance(seconds)
        self.view.advance(seconds)
        self._confetti.advance(seconds)

    def refresh(self) -> None:
        attempt, replay = self.attempt, self.attempt.replay
        self.view.follow(attempt.history, max(replay.speed, 1) if replay else 1)
        if attempt.answer and self.view.is_moving:  # the win is told once the cards have met
            return
        if not attempt.answer:
            self._confetti.stop()
        if attempt.just_found and attempt.just_found is not self._cheered:
            self._cheered = attempt.just_found
            self._confetti.start(0 if self._cheered.earlier else self._context.motion(CONFETTI_SECONDS))
            self._context.speaker.play(sound.WIN)
        self._ways, self._labels = attempt.listed, self._mode.labels()
        self._stars = attempt.stars if attempt.answer else None
        self._best = stars_in_title(self._mode, attempt)
        self._message = commentary.message(attempt, self._labels)
        below = split(self._panel, message_height(self._message, self._panel.width), REST, gap=GAP)[1]
        self._list.rect = inset(split(below, min(below.height, ROW * len(self._ways) + 2 * GAP))[0], GAP)
        self._list.resize(len(self._ways))
        is_told = isinstance(self._mode, Stages) or any(choice.is_chosen for choice in self._mode.choices())
        rating = terms.difficulty(attempt.difficulty) if attempt.difficulty and not is_told else ""
        ways = attempt.score if attempt.found else trn("{n} way to find", "{n} ways to find", attempt.ways_left)
        self._subtitle = dotted(other_game(attempt.rules), rating, ways * (not attempt.answer))

    def draw(self, canvas: Canvas) -> None:
        attempt, replay = self.attempt, self.attempt.replay
        self._table.draw(canvas)
        target = tr("Make {target}", target=attempt.rules.target)
        draw_target(canvas, target, TARGET_ROW if isinstance(self._mode, HandEndless) else TOP_ROWS)
        if self._table.is_won and self._stars is not None:
            draw_stars(canvas, centred(PAD_ROW.center, 3 * BUTTON_HEIGHT + PAD), self._stars)
        draw_confetti(canvas, FIELD, self._confetti.progress)
        draw_title(canvas, self._labels, self._subtitle, self._best)
        draw_message(
            canvas, self._panel, self._message, playback_note(replay) if replay and not replay.finished else ""
        )
        if self._ways and self._list.rect.height >= ROW:
            self._draw_ways(canvas)

    def _draw_ways(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.box(inset(self._list.rect, -GAP), theme.panel, PANEL_RADIUS)
        for index, rect in self._list.rows(canvas):
            (form, is_own), (words, tick) = (
                self._ways[index],
                split_across(inset(rect, SMALL_GAP, 0), REST, PAD, gap=GAP),
            )
            canvas.text(pretty(form), words, shrunk_to_fit(pretty(form), LARGE, words.width), theme.text)
            if is_own:
                canvas.icon("tick", tick.center, tick.width, theme.good)

"""The screen on which a hand is played: the table, and beside it what the game says and the ways found."""

from collections.abc import Hashable
from functools import partial

from game.base.common import InputError
from game.base.keys import COPY, HINT, ONWARD, RESTART, TAKE_OVER, WATCH
from game.base.words import tr, trn
from game.play import terms
from game.play.attempt import HelpUsed
from game.play.endless import Endless
from game.play.mode import Mode
from game.play.stages import Stages
from game.ten.play.attempt import Found, HandAttempt
from game.ten.rules.expression import Form, pretty
from game.ten.rules.formula import written_hand
from game.ten.rules.hand import Deal, spaced
from game.ten.rules.table import places
from game.ten.screens import commentary
from game.ten.screens.hand_table import HandTable
from game.ten.screens.keys import STOP
from game.ten.screens.solve_screen import show_ways
from game.ui.context import Context
from game.ui.game_parts import (
    bottom_row,
    button,
    cost_of,
    cost_of_next_hint,
    draw_title,
    mode_buttons,
    panel_of,
    playback_buttons,
    playback_note,
    redo_button,
    shows_more,
    stars_in_title,
)
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.keyboard import Press
from game.ui.kit.layout import FIELD, GAP, MAIN_ROW, REST, Point, inset, split, split_across
from game.ui.kit.parts import draw_panel, draw_stars
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import BODY, LARGE, NOTE, dotted, shrunk_to_fit, widened
from game.ui.screen import Screen


class HandScreen(Screen):
    takes_text = True

    def __init__(self, context: Context, mode: Mode[Deal], attempt: HandAttempt) -> None:
        self._context, self._mode, self.attempt = context, mode, attempt
        self._table, self._confetti = HandTable(context, attempt, self._write), Timer()
        self.view, self.box = self._table.view, self._table.box
        self._panel = panel_of(mode).union(MAIN_ROW)
        top, below, self._foot = split(inset(self._panel, GAP), 112, REST, 38, gap=4)
        self._stars = split_across(split(top, 32)[0], REST, 72, 6)[1]
        self.scroller = self._list = ScrollList(below, 34)
        self._ways: list[tuple[Form, bool]] = []  # those that are listed, and whether the player found each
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
            hand = written_hand(text, [str(card.value) for card in self.attempt.history.position if card])
            if not (hand and isinstance(self._mode, Endless)):
                raise
            self._mode.open(Deal(hand, self.attempt.rules))

    def type(self, press: Press) -> bool:
        return self._table.type(press)

    def paste(self, text: str) -> bool:
        return self._table.paste(text)

    def buttons(self) -> list[Button]:
        attempt, context = self.attempt, self._context
        copy = Button(tr("Copy"), COPY, partial(context.copy, spaced(attempt.hand), tr("Copied the cards")))
        rarer = [redo_button(attempt), copy]
        return [
            *self._table.buttons(self._main_buttons()),
            *(playback_buttons(self._foot, attempt.replay) if attempt.replay else []),
            *mode_buttons(self._mode),
            *bottom_row(self._mode, attempt, attempt.is_won),
            *(row(self._foot, *rarer) if shows_more(context.progress, attempt) else rarer),
            Button("", RESTART, attempt.restart, attempt.can_restart),
        ]

    def _main_buttons(self) -> list[Button]:
        attempt = self.attempt
        label, can_hint = tr("Another hint") if attempt.hints else tr("Hint"), not attempt.is_impossible
        hint = Button(label, HINT, attempt.ask_hint, can_hint and bool(attempt.next_hint or not attempt.hints), "felt")
        if attempt.replay and not attempt.replay.finished:
            take_over = Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary")
            return [take_over, Button("", HINT, attempt.ask_hint)]
        watch = attempt.watch if can_hint else partial(show_ways, self._context, attempt.level)
        if not attempt.answer:
            solver = Button(
                tr("Solver") if attempt.rules.any_cards else tr("Watch the solver"), WATCH, watch, look="felt"
            )
            hint.note, solver.note = cost_of_next_hint(attempt), cost_of(HelpUsed.SOLVER, attempt)
            helps = [hint, solver]
            if attempt.rules.any_cards and attempt.is_over:
                return [helps[1], button(self._mode.onward(), "primary")]
            return (
                helps
                + [Button(tr("Stop here"), STOP, attempt.stop, bool(attempt.history.moves), "felt")]
                * attempt.rules.any_cards
            )
        if attempt.help_used is HelpUsed.SOLVER:
            again = Button(tr("Try it yourself"), ONWARD.nth(0), attempt.restart, look="primary")
            return [again, button(self._mode.onward()._replace(key=ONWARD.nth(1)), "felt")]
        again = Button(tr("Find another way"), RESTART, attempt.restart, bool(attempt.ways_left), "felt")
        if attempt.help_used:
            again = Button(tr("Try with no hints"), RESTART, attempt.restart, look="felt")
        return [again, button(self._mode.onward(), "primary"), Button("", WATCH, watch)]

    def press(self, key: str) -> None:
        self._list.press(key)

    def point(self, at: Point) -> Hashable:
        return self._table.point(at)

    def click(self, at: Point) -> None:
        self._table.click(at)

    # Time and the picture

    def advance(self, seconds: float) -> bool:
        return self.view.advance(seconds, self.attempt.replay) | self._confetti.advance(seconds)

    @property
    def moment(self) -> Hashable:
        return self.attempt.history.done, self.view.is_moving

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
        every = attempt.answers.ways if attempt.answers else []
        listed = range(len(every)) if attempt.help_used is HelpUsed.SOLVER else sorted(attempt.found)
        self._ways = [(attempt.found.get(at, every[at].form), at in attempt.found) for at in listed]
        self._left = len(every) - len(self._ways)
        self._list.resize(len(self._ways) + bool(self._left))
        self._labels, self._earned = self._mode.labels(), attempt.stars
        self._best = stars_in_title(self._mode, attempt)
        self._message = commentary.message(attempt, self._labels.prompt)
        rating = (
            terms.difficulty(attempt.difficulty) if attempt.difficulty and not isinstance(self._mode, Stages) else ""
        )
        self._subtitle = dotted(widened(spaced(attempt.hand)), rating, attempt.score * bool(attempt.found))

    def draw(self, canvas: Canvas) -> None:
        attempt, replay = self.attempt, self.attempt.replay
        self._table.draw(canvas)
        draw_confetti(canvas, FIELD, self._confetti.progress)
        draw_title(canvas, self._labels, self._subtitle, self._best)
        draw_panel(canvas, self._panel, self._message, playback_note(replay) if replay and not replay.finished else "")
        if self._earned and not attempt.refusal:
            draw_stars(canvas, self._stars, self._earned)
        self._draw_ways(canvas)
        if not (replay or shows_more(self._context.progress, attempt)):
            canvas.text(self._labels.tally, inset(self._foot, 8, 0), BODY, canvas.theme.accent_text)

    def _draw_ways(self, canvas: Canvas) -> None:
        """The player's own answers, and then how many are left; or every way, once the solver has been called."""
        theme, left = canvas.theme, self._left
        for index, rect in self._list.rows(canvas):
            count, words, tick = split_across(inset(rect, 8, 0), 30, REST, 16, gap=10)
            if index < len(self._ways):
                form, is_own = self._ways[index]
                canvas.text(f"{index + 1}.", count, shrunk_to_fit(f"{index + 1}.", NOTE, 30), theme.quiet)
                canvas.text(pretty(form), words, shrunk_to_fit(pretty(form), LARGE, words.width), theme.text)
                if is_own:
                    canvas.icon("tick", tick.center, 16, theme.good)
            elif self._ways:
                canvas.text(trn("{n} more way to find", "{n} more ways to find", left), words, BODY, theme.quiet)
            else:
                canvas.text(trn("{n} way to find", "{n} ways to find", left), inset(rect, 8, 0), BODY, theme.quiet)

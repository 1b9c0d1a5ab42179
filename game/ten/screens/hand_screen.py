"""The screen on which a hand is played: the table, and beside it what the game says and the ways found."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from math import ceil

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
from game.ten.rules.hand import HAND_SIZE, Deal, fitting, spaced
from game.ten.rules.reading.formula import written_deal
from game.ten.rules.table import places
from game.ten.rules.teaching.instructions import other_game
from game.ten.screens import commentary
from game.ten.screens.game_menu import game_menu
from game.ten.screens.hand_table import HandTable
from game.ten.screens.keys import STOP, SUBMIT, TYPE
from game.ten.screens.rules_screen import rules_button
from game.ten.screens.solve_screen import show_ways
from game.ten.screens.table_view import draw_goal, slide_speed
from game.ten.screens.win_view import draw_ways, draw_win
from game.ui.context import Context
from game.ui.game_parts import (
    TitleStars,
    best_so_far,
    button,
    draw_title,
    mode_buttons,
    panel_of,
    playback_buttons,
    playback_note,
    redo_button,
    undo_button,
)
from game.ui.kit import sound
from game.ui.kit.animation import CONFETTI_SECONDS, Timer, draw_confetti
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    FIELD,
    REST,
    ROW,
    SMALL_GAP,
    Rect,
    split_across,
)
from game.ui.kit.parts import draw_message, list_under
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import dotted
from game.ui.screen import Listener, Screen


class Phase(Enum):
    PLAYING = auto()
    WATCHING = auto()  # the solver has moves still to make
    SHOWN = auto()  # the target has been made, with a move of the solver's
    WON = auto()
    MISSED = auto()  # the cards have ended on another number


def phase_of(attempt: HandAttempt) -> Phase:
    if attempt.replay and not attempt.replay.finished:
        return Phase.WATCHING
    if attempt.is_won:
        return Phase.SHOWN if attempt.help_used is HelpUsed.SOLVER else Phase.WON
    return Phase.MISSED if attempt.is_over else Phase.PLAYING


def games_of(context: Context, mode: Mode[Deal]) -> list[Button]:
    """The buttons that choose a game. Stages and Daily are always Make 10."""
    if not isinstance(mode, HandEndless):
        return []
    return game_menu(context, mode.rules, mode.choose_rules, [rules_button(context, DEALT_RULES)])


class HandScreen(Screen):
    keys = TYPE, SUBMIT
    takes_text = True

    def __init__(self, context: Context, mode: Mode[Deal], attempt: HandAttempt) -> None:
        self._context = context
        self._mode = mode
        self.attempt = attempt
        self._table = HandTable(context, attempt, self._write)
        self._confetti = Timer()
        self._arrival = Timer()  # of the winning card, in the middle of the table
        self._is_won = attempt.is_won  # as the table shows it, which waits for the cards to meet
        self._stars = TitleStars(context, attempt.stars)
        self.view = self._table.view
        self.box = self._table.box
        self._panel = panel_of(mode)
        self.scroller = self._list = ScrollList(self._panel, ROW)
        self._cheered: Found | None = None
        self._how = commentary.how_to_play(context.progress)

    @property
    def title(self) -> str:
        attempt = self.attempt
        if attempt.answer:
            state = self._score or tr("makes {value}", value=attempt.answer.value)
        elif attempt.is_over:
            state = tr("makes {value}", value=attempt.closest.value)
        else:
            state = trn("{n} card left", "{n} cards left", len(places(attempt.history.position)))
        return f"{spaced(attempt.hand)} - {state}"

    @property
    def _score(self) -> str:
        return self._mode.puzzle.in_words(self.attempt.score) if self.attempt.score else ""

    # Input

    def _write(self, text: str) -> None:
        """A formula for these cards; or, in Endless, cards of the player's own."""
        try:
            self.attempt.write(text)
        except InputError:
            on_table = [str(card.value) for card in self.attempt.history.position if card]
            written = written_deal(text, on_table, self.attempt.rules)
            if not (written and isinstance(self._mode, HandEndless)):
                raise
            hand, target = written
            self._mode.open(Deal(hand, fitting(hand, target, self.attempt.rules)))

    @property
    def listener(self) -> Listener:
        return self._table

    def buttons(self) -> list[Button]:
        """The order matters: of two buttons that share a key, the first has it."""
        attempt = self.attempt
        phase = phase_of(attempt)
        buttons = self._table.buttons(self._main_buttons(phase))
        if attempt.replay:
            # Once the solver has finished, its buttons are only keys.
            buttons += playback_buttons(BOTTOM_ROW if phase is Phase.WATCHING else Rect(), attempt.replay)
        buttons += mode_buttons(self._mode)
        buttons += self._history_buttons(phase)
        if not self._table.is_offering:
            buttons += games_of(self._context, self._mode)
        copy = partial(self._context.copy, spaced(attempt.hand), tr("Copied the cards"))
        return [*buttons, Button("", COPY, copy)]

    def _history_buttons(self, phase: Phase) -> list[Button]:
        """Undo and Restart. While the solver has their row they are only keys. After a win, Undo shares it."""
        attempt = self.attempt
        undo = undo_button(self._mode, attempt)
        restart = Button(tr("Restart"), RESTART, attempt.restart, attempt.can_restart)
        if phase is Phase.WATCHING:
            return [undo, redo_button(attempt), restart]
        if self._table.is_won:
            onward = button(self._mode.onward(), "primary")
            if phase is Phase.SHOWN:  # Enter presses the bright button, which leaves N to go on
                onward = replace(onward, key=ONWARD.nth(1), look="plain")
            left, right = split_across(BOTTOM_ROW, 110, REST, gap=SMALL_GAP)
            return [*row(left, undo), *row(right, onward), redo_button(attempt)]
        return [*row(BOTTOM_ROW, undo, restart, even=True), redo_button(attempt)]

    def _main_buttons(self, phase: Phase) -> list[Button]:
        attempt = self.attempt
        onward = button(self._mode.onward(), "primary")
        match phase:
            case Phase.WATCHING:
                take_over = Button(tr("Take over"), TAKE_OVER, attempt.take_over, look="primary")
                return [take_over, Button("", HINT, attempt.ask_hint)]
            case Phase.SHOWN:
                return [Button(tr("Now you try"), RESTART, attempt.restart, look="primary")]
            case Phase.WON:
                again = tr("Find another way") if attempt.ways_left else tr("Play it again")
                show = tr("Show them all") if attempt.ways_left and not attempt.shows_every_way else ""
                return [Button(again, RESTART, attempt.restart), Button(show, WATCH, self._watch)]
            case Phase.MISSED if attempt.rules.any_cards:
                return [self._solver_button(), onward]
            case Phase.PLAYING if attempt.rules.any_cards and attempt.history.moves:
                return [self._hint_button(), self._solver_button(), Button(tr("Stop here"), STOP, attempt.stop)]
            case _:
                return [self._hint_button(), self._solver_button()]

    def _watch(self) -> None:
        """A hand that has no way goes to Solve, which shows how near it comes."""
        if self.attempt.is_impossible:
            show_ways(self._context, self.attempt.level)
        else:
            self.attempt.watch()

    def _solver_button(self) -> Button:
        label = tr("Solver") if self.attempt.rules.any_cards else tr("Watch the solver")
        return Button(label, WATCH, self._watch)

    def _hint_button(self) -> Button:
        attempt = self.attempt
        has_more = not (attempt.is_impossible or attempt.is_over) and (not attempt.hints or bool(attempt.next_hint))
        return Button(tr("Hint"), HINT, attempt.ask_hint, has_more)

    def press(self, key: str) -> None:
        self._list.press(key)

    # Time and the picture

    @property
    def needs_time(self) -> bool:
        replay = self.attempt.replay
        return (
            self.view.is_moving
            or self._confetti.running
            or self._arrival.running
            or self._stars.timer.running
            or bool(replay and replay.running)
        )

    def advance(self, seconds: float) -> None:
        if self.attempt.replay:
            self.attempt.replay.advance(seconds)
        self.view.advance(seconds)
        self._confetti.advance(seconds)
        self._arrival.advance(seconds)
        self._stars.timer.advance(seconds)

    def refresh(self) -> None:
        attempt = self.attempt
        self.view.follow(attempt.history, slide_speed(attempt.replay))
        if attempt.answer and self.view.is_moving:  # the win is told once the cards have met
            return
        self._cheer()
        self._ways = attempt.listed
        self._labels = self._mode.labels()
        self._stars.follow(attempt.stars)
        if attempt.is_won and not self._is_won:
            self._arrival.start(self._context.motion(0.45))
        self._is_won = attempt.is_won
        self._message = commentary.message(attempt, self._labels, self._how)
        self._subtitle = self._about_the_hand()
        self._across = 2 if len(attempt.hand) <= HAND_SIZE and len(self._ways) > 1 else 1
        rows = ceil(len(self._ways) / self._across)
        self._list.rect = list_under(self._message, self._panel, rows)
        self._list.resize(rows)

    def _cheer(self) -> None:
        """Each right answer has a tune, once, and a new way has confetti too."""
        found = self.attempt.just_found
        if not self.attempt.is_won:
            self._confetti.stop()
        if found and found is not self._cheered:
            self._cheered = found
            self._confetti.start(0 if found.earlier else self._context.motion(CONFETTI_SECONDS))
            self._context.speaker.play(sound.WIN)

    def _about_the_hand(self) -> str:
        """The hand's game, its difficulty unless the mode shows that already, and its ways until it is won."""
        attempt = self.attempt
        parts = [other_game(attempt.rules)]
        is_told = isinstance(self._mode, Stages) or any(choice.is_chosen for choice in self._mode.choices())
        if attempt.difficulty and not is_told:
            parts.append(terms.difficulty(attempt.difficulty))
        if not attempt.is_won:
            to_find = trn("{n} way to find", "{n} ways to find", attempt.ways_left)
            parts.append(self._score if attempt.found else to_find)
        if attempt.help_used is HelpUsed.HINT:
            parts.append(tr("with help"))
        return dotted(
            *parts, "" if attempt.is_won and attempt.stars >= self._mode.stars_won else best_so_far(self._mode)
        )

    def draw(self, canvas: Canvas) -> None:
        attempt = self.attempt
        replay = attempt.replay
        if attempt.answer and self._table.is_won and self._is_won:
            draw_win(canvas, attempt, attempt.answer, self._arrival.progress)
        else:
            self._table.draw(canvas)
            if phase_of(attempt) is not Phase.WATCHING:  # as there are none to play for
                self._stars.draw(canvas)
        draw_goal(canvas, attempt.rules, str(attempt.rules.target))
        draw_confetti(canvas, FIELD, self._confetti.progress)
        draw_title(canvas, self._labels, self._subtitle)
        note = playback_note(replay) if replay and phase_of(attempt) is Phase.WATCHING else ""
        draw_message(canvas, self._panel, self._message, note)
        if self._ways and self._list.rect.height >= ROW:
            draw_ways(canvas, self._list, self._across, self._ways, len(attempt.found))

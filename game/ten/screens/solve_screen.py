"""Solve: type a hand, and see every way."""

from functools import partial

from game.base.keys import COPY, PASTE, TAKE_OVER, WATCH
from game.base.words import phrase, tr
from game.play.mode import Link
from game.ten.play.endless import HandEndless
from game.ten.play.lookup import Lookup
from game.ten.play.settings import DETAILS, RULES
from game.ten.rules.dealing.dealer import draw
from game.ten.rules.expression import Form, steps
from game.ten.rules.hand import (
    COUNTDOWN,
    COUNTDOWN_TARGETS,
    HIGHEST_TARGET,
    KRYPTO,
    Deal,
    Rules,
    spaced,
)
from game.ten.rules.reading.typed import Typed, laid
from game.ten.rules.solving.nearest import Finding
from game.ten.screens import counts, keys, solve_panel
from game.ten.screens.card_pad import DIGITS_IN_A_ROW, CardPad, pad, prompt, with_blanks
from game.ten.screens.game_menu import game_menu
from game.ten.screens.rules_screen import rules_button
from game.ten.screens.table_view import (
    TOP_ROWS,
    TableView,
    draw_formula,
    draw_goal,
    draw_note,
    draw_reminders,
    draw_steps,
    slide_speed,
    solvers_cards,
    under_the_cards,
)
from game.ten.screens.way_list import WayList, details_button
from game.ui.context import Context
from game.ui.game_parts import playback_buttons
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    FIELD,
    GAP,
    MAIN_ROW,
    PANEL,
    REST,
    Point,
    centred,
    inset,
    split_across,
)
from game.ui.kit.text import LARGE, SMALL
from game.ui.screen import Screen

_LEFT_OF_TARGET, _, _RIGHT_OF_TARGET = split_across(centred(TOP_ROWS.center, TOP_ROWS.width, 32), 88, REST, 88)
_HIGHEST_TARGETS = {COUNTDOWN.game: max(COUNTDOWN_TARGETS), KRYPTO.game: max(KRYPTO.deck)}


def show_ways(context: Context, deal: Deal) -> None:
    """Go to Solve, with a hand's answers in view."""
    lookup = context.find(SolveScreen).lookup
    lookup.show(deal)
    lookup.hides_answers = False
    context.go_to(SolveScreen)


def play_hand(context: Context, deal: Deal) -> None:
    """Go to Endless, with a hand on the table."""
    context.find(HandEndless).open(deal)
    context.go_to(HandEndless)


class SolveScreen(Screen):
    link = Link(phrase("Solve"), "f5", "solve")
    takes_text = True

    def __init__(self, context: Context) -> None:
        self._context = context
        self.lookup = Lookup(context.progress, context.workers.solver)
        self._view = TableView(context)
        self._pad = CardPad(context, self._change_cards)
        self.scroller = self._ways = WayList(inset(PANEL, GAP))
        self._target: str | None = None  # its digits, while it is being typed
        self._is_target_due = False  # the last card has just been given, in a game that deals its targets

    @property
    def title(self) -> str:
        finding = self.lookup.finding
        if not finding:
            return with_blanks(self.lookup.typed)
        ways = len(finding.answers.ways)
        return f"{spaced(self.lookup.typed.cards)} - {counts.ways(ways)}"

    def enter(self) -> None:
        self._end_target()
        self.lookup.enter()

    def _shown(self, finding: Finding) -> Form | None:
        """The form whose steps are on the table: the selected way, or else what comes nearest."""
        # A playback that was waiting for the answers asks before `refresh` has given them to the list.
        self._ways.follow(finding.answers.ways, self._context.progress[DETAILS])
        return self._ways.selection if finding.answers.ways else finding.nearest

    def _choose(self, rules: Rules) -> None:
        self._end_target()
        self.lookup.choose_rules(rules)

    def _change_cards(self, typed: Typed) -> None:
        """A last card that is typed may yet grow, as 1 does into 10. One that is clicked cannot."""
        self.lookup.change(typed)
        self._is_target_due = typed.is_whole and bool(self.lookup.rules.game)
        if self._is_target_due and not typed.keys:
            self._type_target("")

    def _begins_the_target(self, key: str) -> bool:
        """Whether the target is due, and the key is a digit that the last card cannot take."""
        lookup = self.lookup
        if not (self._is_target_due and key in keys.CARD):
            return False
        return lookup.typed.extended(key, lookup.rules) is None

    def _type_target(self, digits: str) -> None:
        """Take the digits so far as the target. The typing ends once there are as many as the highest target has."""
        rules = self.lookup.rules
        typed = self.lookup.typed
        self.lookup.change(laid(typed.cards, typed.size))  # no later digit is part of its last card
        self._is_target_due = False
        self._target = digits.lstrip("0")
        if not self._target:
            return
        self.lookup.choose_rules(rules._replace(target=int(self._target)))
        highest = _HIGHEST_TARGETS.get(rules.game, HIGHEST_TARGET)
        if len(self._target) == len(str(highest)):
            self._end_target()

    def _end_target(self) -> None:
        self._target = None
        self._is_target_due = False

    def _target_pad(self, typed: str) -> list[Button]:
        """The pad of digits that takes the place of the pad of cards while a target is being typed."""
        digits = []
        for index, digit in enumerate(keys.CARD.names):
            add = partial(self._type_target, typed + digit)
            digits.append(Button(digit, keys.CARD.nth(index), add, look="felt", text=LARGE, repeats=True))
        erase = Button("", keys.ERASE, partial(self._type_target, typed[:-1]), look="felt", icon="erase", repeats=True)
        done = Button(tr("Done"), keys.DONE, self._end_target, look="primary")
        return pad(*digits[:DIGITS_IN_A_ROW], erase, *digits[DIGITS_IN_A_ROW:], done)

    def _show_random(self) -> None:
        self._end_target()
        self.lookup.show(draw(self.lookup.rules, self._context.rng))

    def _table_buttons(self) -> list[Button]:
        lookup = self.lookup
        games = game_menu(self._context, lookup.rules, self._choose, [rules_button(self._context, RULES, deals=False)])
        if self._target is not None:
            return [*self._target_pad(self._target), *games]
        random = Button(tr("Random"), keys.RANDOM, self._show_random, look="felt", text=SMALL, repeats=True)
        target = Button(tr("Target"), keys.NEW_TARGET, partial(self._type_target, ""), look="felt", text=SMALL)
        return [
            *self._pad.buttons(lookup.typed, lookup.rules),
            *games,
            *row(_LEFT_OF_TARGET, random),
            *row(_RIGHT_OF_TARGET, target),
        ]

    def _toggle_hiding(self) -> None:
        self.lookup.hides_answers = not self.lookup.hides_answers

    def _copy_list(self) -> None:
        self._context.copy(self._ways.as_text(), tr("Copied the list"))

    def _side_buttons(self) -> list[Button]:
        """A button that is in no row is only a key."""
        lookup = self.lookup
        look: Look = "chosen" if lookup.hides_answers else "plain"
        hide = Button(tr("Hide answers"), keys.HIDE, self._toggle_hiding, look=look)
        details = details_button(self._context.progress)
        if not lookup.typed.is_whole:
            paste = Button(tr("Paste"), PASTE, self._context.paste)
            return [*row(BOTTOM_ROW, hide, paste, even=True), details]
        may_have_ways = not lookup.finding or bool(lookup.finding.answers.ways)
        begin = partial(play_hand, self._context, Deal(lookup.typed.cards, lookup.rules))
        play = Button(tr("Play this hand"), keys.PLAY, begin, may_have_ways)
        copy = Button(tr("Copy"), COPY, self._copy_list, may_have_ways and not lookup.hides_answers)
        if lookup.replay:
            back = Button(tr("Back to the cards"), TAKE_OVER, lookup.take_over, look="primary")
            return [*playback_buttons(MAIN_ROW, lookup.replay), *row(BOTTOM_ROW, back), play, hide, details, copy]
        watch_look: Look = "primary" if self._target is None else "plain"
        watch = Button(tr("Show the steps"), WATCH, partial(lookup.watch, self._shown), look=watch_look)
        return [*row(MAIN_ROW, watch, play, even=True), *row(BOTTOM_ROW, hide, details, copy)]

    def buttons(self) -> list[Button]:
        """Of two buttons that share a key the first has it, so a playback's come first."""
        if self.lookup.replay and self._target is None:
            return self._side_buttons() + self._table_buttons()
        return self._table_buttons() + self._side_buttons()

    def press(self, key: str) -> None:
        lookup = self.lookup
        if self._target is not None:
            if self._target and key in keys.END_CARD:
                self._end_target()
        elif key in keys.CLEAR:
            self._change_cards(laid((), lookup.rules.size))
        elif self._begins_the_target(key):
            self._type_target(key)
        else:
            self._offer_to_pad_or_list(key)

    def _offer_to_pad_or_list(self, key: str) -> None:
        lookup = self.lookup
        is_taken = self._pad.press(key, lookup.typed, lookup.rules)
        if is_taken:
            return
        selection_has_changed = self._ways.move(key)
        if selection_has_changed:
            lookup.take_over()  # a playback of the old selection ends

    def point(self, at: Point) -> None:
        self._ways.hovered = self._ways.row_at(at)

    def click(self, at: Point) -> None:
        """A click ends the typing of a target."""
        self._target = None
        if FIELD.collidepoint(at):
            self.lookup.take_over()
            return
        selection_has_changed = self._ways.click(at)
        if selection_has_changed:
            self.lookup.take_over()

    def refresh(self) -> None:
        lookup = self.lookup
        ways = lookup.finding.answers.ways if lookup.finding else []
        self._ways.follow(ways, self._context.progress[DETAILS])
        of_high_cards = [keys.COURT_CARD, keys.END_CARD] if max(lookup.rules.deck) > 9 else []
        self.keys = [keys.CARD, *of_high_cards, keys.CLEAR, *([keys.SELECT, keys.FORMS] if ways else [])]
        self._view.follow(lookup.history, slide_speed(lookup.replay))

    @property
    def needs_time(self) -> bool:
        replay = self.lookup.replay
        return self._view.is_moving or bool(replay and replay.running)

    def advance(self, seconds: float) -> None:
        if self.lookup.replay:
            self.lookup.replay.advance(seconds)
        self._view.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._draw_table(canvas)
        self._draw_under_cards(canvas)
        self._draw_panel(canvas)

    def _draw_table(self, canvas: Canvas) -> None:
        typed = self.lookup.typed
        awaits_a_card = not typed.is_whole and self._target is None
        next_place = len(typed.cards) if awaits_a_card else None
        self._view.draw(canvas, solvers_cards(self.lookup.replay), ringed=next_place)
        target = self.lookup.rules.target if self._target is None else f"{self._target}_"
        draw_goal(canvas, self.lookup.rules, str(target))

    def _draw_under_cards(self, canvas: Canvas) -> None:
        """The selected way, or its steps while they are played, or else a note."""
        lookup = self.lookup
        rules = lookup.rules
        shown = self._shown(lookup.finding) if lookup.finding and not lookup.hides_answers else None
        if self._target is not None:
            draw_note(canvas, tr("Type the target"), lookup.typed.size)
        elif shown and lookup.replay:
            made = list(steps(shown))
            lit = min(lookup.replay.done, len(made) - 1)
            draw_steps(canvas, lookup.typed.size, made, lit, uses_gold=shown.value == rules.target, dims_later=True)
        elif shown and shown.value == rules.target:
            draw_formula(canvas, shown, under_the_cards(lookup.typed.size))
        elif lookup.typed.is_whole:
            draw_reminders(canvas, rules, lookup.typed.size)
        else:
            draw_note(canvas, prompt(lookup.typed, rules), lookup.typed.size)

    def _draw_panel(self, canvas: Canvas) -> None:
        lookup = self.lookup
        finding = lookup.finding
        if not finding:
            solve_panel.draw_invitation(canvas, tr(self.link.label), lookup)
        elif lookup.hides_answers:
            solve_panel.draw_yes_or_no(canvas, finding)
        elif finding.answers.ways:
            solve_panel.draw_ways_heading(canvas, finding.answers, lookup.replay, self._context.progress[DETAILS])
            self._ways.draw(canvas)
        else:
            solve_panel.draw_no_way(canvas, finding)

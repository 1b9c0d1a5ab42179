"""Type four digits, and see every way."""

import re
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from game.base.keys import COPY, PASTE, TAKE_OVER, WATCH
from game.base.words import joined, phrase, tr, trn
from game.play.days import Days
from game.play.mode import Link
from game.ten.play.endless import HandEndless
from game.ten.play.lookup import Lookup
from game.ten.play.settings import DETAILS, RULES
from game.ten.rules.dealing import draw
from game.ten.rules.expression import Form, number, pretty, signs, steps
from game.ten.rules.hand import COUNTDOWN, KRYPTO, PLAIN, TWENTY_FOUR, Deal, Hand, spaced
from game.ten.rules.instructions import instructions, reminders
from game.ten.rules.nearest import Finding
from game.ten.rules.typed import laid
from game.ten.screens import counts, keys
from game.ten.screens.card_pad import CardPad, prompt, with_blanks
from game.ten.screens.rules_screen import rules_button
from game.ten.screens.table_view import LOW_ROW, TOP_ROW, TableView, solvers_cards
from game.ten.screens.way_list import WayList, details_button
from game.ui.context import Context
from game.ui.game_parts import playback_buttons, playback_note
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import CENTRE, LEFT, Canvas
from game.ui.kit.layout import BOTTOM_ROW, FIELD, REST, TALL_PANEL, Point, Rect, centred, inset, split
from game.ui.kit.parts import PanelMessage, draw_heading, draw_panel
from game.ui.kit.text import DISPLAY, LARGE, SMALL, dotted, shrunk_to_fit, widened
from game.ui.screen import Screen

_CORNERS = split(inset(FIELD, 20), 24)[0]
_EXAMPLES = {PLAIN: "1 1 5 8", TWENTY_FOUR: "3 3 8 8", COUNTDOWN: "25 50 75 100 3 6", KRYPTO: "2 8 14 18 23"}
_HOUSE_RULES = {
    "join": phrase("Outside the rules, with joined digits"),
    "power": phrase("Outside the rules, with a power"),
    "root": phrase("Outside the rules, with a square root"),
    "factorial": phrase("Outside the rules, with a factorial"),
}


def _under_its_rules(context: Context, hand: Hand | Deal) -> Hand:
    """The rules of a deal become the chosen ones."""
    if isinstance(hand, Deal):
        hand, context.progress[RULES] = hand
    return hand


def show_ways(context: Context, hand: Hand | Deal) -> None:
    lookup = context.find(SolveScreen).lookup
    lookup.change(laid(_under_its_rules(context, hand)))
    lookup.hide_answers(False)
    context.go_to(SolveScreen)


def play_hand(context: Context, hand: Hand | Deal) -> None:
    context.find(HandEndless).open(Deal(_under_its_rules(context, hand), context.progress[RULES]))
    context.go_to(HandEndless)


class SolveScreen(Screen):
    link, takes_text = Link(phrase("Solve"), "f5", "solve"), True

    def __init__(self, context: Context, days: Days[Deal]) -> None:
        self._context, self.lookup = context, Lookup(context.progress, context.workers.solver, days)
        self._view, self._pad = TableView(context), CardPad(context, self.lookup.change)
        self.scroller = self._ways = WayList(inset(TALL_PANEL, 12, 11))

    @property
    def title(self) -> str:
        cards, finding = self.lookup.typed.cards, self.lookup.finding
        if not finding:
            return with_blanks(self.lookup.typed)
        ways = len(finding.answers.ways)
        return f"{spaced(cards)} - {counts.ways(ways)}"

    def enter(self) -> None:
        self.lookup.enter()

    def _shown(self, finding: Finding) -> Form | None:
        self._ways.follow(finding.answers.ways, self._context.progress[DETAILS])
        return self._ways.selection if finding.answers.ways else finding.nearest

    def _randomise(self) -> None:
        self.lookup.change(laid(_under_its_rules(self._context, draw(self.lookup.rules, self._context.rng))))

    def _watch_button(self) -> Button:
        lookup, is_whole = self.lookup, self.lookup.typed.is_whole
        if lookup.replay:
            label = tr("Back to the cards") if lookup.replay.finished else tr("Take over")
            return Button(label, TAKE_OVER, lookup.take_over, look="primary")
        return Button(tr("Show the steps"), WATCH, partial(lookup.watch, self._shown), is_whole, "felt")

    def buttons(self) -> list[Button]:
        lookup, typed, replay = self.lookup, self.lookup.typed, self.lookup.replay
        may_have_ways = typed.is_whole and not (lookup.finding and not lookup.finding.answers.ways)
        play = Button(
            tr("Play this hand"),
            keys.PLAY,
            partial(play_hand, self._context, typed.cards),
            may_have_ways,
            "primary" if may_have_ways else "felt",
        )
        copy = Button(
            tr("Copy"),
            COPY,
            lambda: self._context.copy(self._ways.as_text(), tr("Copied the list")),
            may_have_ways and not lookup.hides_answers,
        )
        details = details_button(self._context.progress)
        hide = Button(
            tr("Hide answers"),
            keys.HIDE,
            partial(lookup.hide_answers, not lookup.hides_answers),
            look="chosen" if lookup.hides_answers else "plain",
        )
        random = Button(tr("Random"), keys.RANDOM, self._randomise, look="felt", text=SMALL)
        rules = rules_button(self._context, "felt")
        target = replace(rules, label=tr("Target {target}", target=lookup.rules.target), key=keys.NEW_TARGET)
        paste = Button(tr("Paste"), PASTE, self._context.paste, look="felt", text=SMALL)
        return [
            *self._pad.buttons(typed, lookup.rules),
            *packed(_CORNERS, rules, target, gap=6, padding=10, align=LEFT),
            *packed(_CORNERS, random, paste, gap=6, padding=10),
            *row(LOW_ROW, self._watch_button(), play, even=True),
            *([*playback_buttons(BOTTOM_ROW, replay), copy] if replay else row(BOTTOM_ROW, hide, details, copy)),
        ]

    def press(self, key: str) -> None:
        lookup = self.lookup
        if key in keys.CLEAR:
            lookup.change(laid((), lookup.rules.size))
        elif not self._pad.press(key, lookup.typed, lookup.rules) and self._ways.move(key):
            lookup.take_over()  # a playback of the old selection ends

    def point(self, at: Point) -> Hashable:
        self._ways.hovered = self._ways.row_at(at)
        return self._ways.hovered

    def click(self, at: Point) -> None:
        if FIELD.collidepoint(at) or self._ways.click(at):
            self.lookup.take_over()

    def refresh(self) -> None:
        lookup = self.lookup
        self._ways.follow(lookup.finding.answers.ways if lookup.finding else [], self._context.progress[DETAILS])
        self._view.follow(lookup.history, max(lookup.replay.speed, 1) if lookup.replay else 1)

    def advance(self, seconds: float) -> bool:
        return self._view.advance(seconds, self.lookup.replay)

    @property
    def moment(self) -> Hashable:
        return self.lookup.history.done

    def draw(self, canvas: Canvas) -> None:
        lookup, rules, replay = self.lookup, self.lookup.rules, self.lookup.replay
        shown = lookup.finding and self._shown(lookup.finding)
        cards = lookup.typed.cards
        playing = dotted(pretty(shown), playback_note(replay)) if replay and shown else ""
        self._view.draw(canvas, solvers_cards(replay), None if lookup.typed.is_whole else len(cards))
        above = playing or (dotted(*reminders(rules)) * lookup.typed.is_whole or prompt(rules))
        canvas.text(
            above, TOP_ROW.move(0, 10), shrunk_to_fit(above, LARGE, TOP_ROW.width), canvas.theme.felt_quiet, CENTRE
        )
        if shown and not lookup.hides_answers and (replay or shown.value == rules.target):
            made = list(steps(shown))
            lit = min(replay.done if replay else len(made), len(made) - 1)
            self._view.draw_steps(canvas, made, lit, shown.value == rules.target, dims_later=True)
        elif lookup.finding and not lookup.hides_answers:
            self._view.draw_note(canvas, tr("No way to make {target}", target=rules.target))
        canvas.box(TALL_PANEL, canvas.theme.panel, 18)
        if lookup.finding and lookup.hides_answers:
            draw_heading(canvas, tr("Make {target}", target=rules.target), tr("The answers are hidden"))
            can_be_done = tr("Yes") if lookup.finding.answers.ways else tr("No")
            _draw_feature(canvas, tr("Can these cards make {target}?", target=rules.target), can_be_done, "")
        elif lookup.finding:
            self._draw_finding(canvas, lookup.finding)
        elif missing := lookup.typed.size - len(cards):
            draw_heading(
                canvas,
                tr("Make {target}", target=rules.target),
                trn("{n} more card to go", "{n} more cards to go", missing),
            )
            how = joined(*instructions(rules), tr("Every way to make {target} will appear here.", target=rules.target))
            draw_panel(canvas, TALL_PANEL, PanelMessage(tr("Every way to solve a hand"), how))
            if example := _EXAMPLES.get(rules):
                _draw_feature(
                    canvas, tr("Try"), widened(example), tr("or press {key} for a random hand", key=keys.RANDOM)
                )
        else:
            draw_heading(canvas, tr("Make {target}", target=rules.target), tr("Working them out…"))

    def _draw_finding(self, canvas: Canvas, finding: Finding) -> None:
        answers, rules = finding.answers, finding.answers.rules
        if answers.ways:
            ways = trn("{n} way to make {target}", "{n} ways to make {target}", len(answers.ways), target=rules.target)
            note = tr("The simplest come first.")
            if self._context.progress[DETAILS]:
                note = dotted(*counts.details(answers.figures()))
            draw_heading(canvas, ways, note)
            self._ways.draw(canvas)
            return
        draw_heading(
            canvas, tr("No way to make {target}", target=rules.target), tr("Every possibility has been tried.")
        )
        first, second = split(inset(TALL_PANEL, 20, 30), REST, REST)
        if other := finding.in_another_order:
            _draw_feature(canvas, tr("In another order, they make"), str(rules.target), pretty(other), second)
        if house := finding.by_house_rules:
            written = signs(re.sub("[-+*/]", r" \g<0> ", re.sub(r"sqrt(?:\((\d+)\))?", r"√\1", house.expression)))
            _draw_feature(canvas, tr(_HOUSE_RULES[house.rule]), written, f"= {rules.target}", second)
        if near := finding.nearest:
            how = pretty(near)
            if near.value.denominator > 1:
                how += f" {'=' if 1000 % near.value.denominator == 0 else '≈'} {round(float(near.value), 3)}"
            _draw_feature(
                canvas,
                tr("The closest you can get is"),
                number(near.value),
                how,
                first if other or house else TALL_PANEL,
            )


def _draw_feature(canvas: Canvas, above: str, big: str, below: str, rect: Rect = TALL_PANEL) -> None:
    lines = split(centred(rect.center, rect.width, 150), REST, REST, REST)
    canvas.text(above, lines[0], LARGE, canvas.theme.quiet, CENTRE)
    canvas.text(big, lines[1], shrunk_to_fit(big, DISPLAY, rect.width - 40), canvas.theme.text, CENTRE)
    canvas.text(below, lines[2], shrunk_to_fit(below or " ", LARGE, rect.width), canvas.theme.text, CENTRE)

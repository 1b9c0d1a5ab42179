"""Type four digits, and see every way."""

import re
from collections.abc import Hashable
from functools import partial

from game.base.keys import COPY, PASTE, TAKE_OVER, WATCH
from game.base.words import joined, phrase, tr, trn
from game.play import terms
from game.play.mode import Link
from game.play.stars import Stars
from game.ten.play.endless import HandEndless
from game.ten.play.lookup import Lookup
from game.ten.play.settings import DETAILS, RULES
from game.ten.rules.dealing.dealer import draw
from game.ten.rules.expression import Form, number, pretty, signs, steps
from game.ten.rules.hand import (
    COUNTDOWN,
    COUNTDOWN_TARGETS,
    HIGHEST_TARGET,
    KRYPTO,
    PLAIN,
    TWENTY_FOUR,
    Deal,
    Rules,
    spaced,
)
from game.ten.rules.reading.typed import laid
from game.ten.rules.solving.nearest import Finding
from game.ten.rules.teaching.instructions import instructions, other_game, reminders
from game.ten.screens import counts, keys
from game.ten.screens.card_pad import CardPad, pad, prompt, with_blanks
from game.ten.screens.rules_screen import game_control, rules_button
from game.ten.screens.table_view import TARGET_ROW, TableView, draw_note, draw_target, solvers_cards
from game.ten.screens.way_list import WayList, details_button
from game.ui.context import Context
from game.ui.game_parts import playback_buttons, playback_note
from game.ui.kit.button import Button, Look, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    FIELD,
    GAP,
    MAIN_ROW,
    PAD,
    PANEL,
    PANEL_RADIUS,
    REST,
    Point,
    Rect,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import PanelMessage, Remark, draw_heading, draw_message
from game.ui.kit.text import DISPLAY, LARGE, SMALL, dotted, shrunk_to_fit
from game.ui.screen import Screen

_LEFT_OF_TARGET, _TARGET, _RIGHT_OF_TARGET = split_across(inset(TARGET_ROW, 0, 16), 110, REST, 110, gap=GAP)
_FEATURE = 180  # the height of a panel with one large figure
_EXAMPLES = {PLAIN: "1158", TWENTY_FOUR: "3388", COUNTDOWN: "25 50 75 100 3 6 = 952", KRYPTO: "2 8 14 18 23 = 24"}
_HOUSE_RULES = {
    "join": phrase("Outside the rules, with joined digits"),
    "power": phrase("Outside the rules, with a power"),
    "root": phrase("Outside the rules, with a square root"),
    "factorial": phrase("Outside the rules, with a factorial"),
}


def show_ways(context: Context, deal: Deal) -> None:
    context.find(SolveScreen).lookup.show(deal)
    context.find(SolveScreen).lookup.hide_answers(False)
    context.go_to(SolveScreen)


def play_hand(context: Context, deal: Deal) -> None:
    context.find(HandEndless).open(deal)
    context.go_to(HandEndless)


class SolveScreen(Screen):
    link, takes_text = Link(phrase("Solve"), "f5", "solve"), True

    def __init__(self, context: Context, stars: Stars[Deal]) -> None:
        self._context, self.lookup = context, Lookup(context.progress, context.workers.solver, stars)
        self._view, self._pad = TableView(context), CardPad(context, self.lookup.change)
        self.scroller = self._ways = WayList(inset(PANEL, GAP))
        self._target: str | None = None  # its digits, while it is being typed

    @property
    def title(self) -> str:
        cards, finding = self.lookup.typed.cards, self.lookup.finding
        if not finding:
            return with_blanks(self.lookup.typed)
        ways = len(finding.answers.ways)
        return f"{spaced(cards)} - {counts.ways(ways)}"

    def enter(self) -> None:
        self._target = None
        self.lookup.enter()

    def _shown(self, finding: Finding) -> Form | None:
        self._ways.follow(finding.answers.ways, self._context.progress[DETAILS])
        return self._ways.selection if finding.answers.ways else finding.nearest

    def _choose(self, rules: Rules) -> None:
        self._target = None
        self.lookup.choose_rules(rules)

    def _type_target(self, digits: str | None) -> None:
        """It is taken as it stands after each digit, and is finished once it has all that it could."""
        rules, self._target = self.lookup.rules, digits and digits.lstrip("0")
        if self._target:
            self.lookup.choose_rules(rules._replace(target=int(self._target)))
            if len(self._target) == len(str(COUNTDOWN_TARGETS[-1] if rules.game else HIGHEST_TARGET)):
                self._target = None

    def _table_buttons(self) -> list[Button]:
        lookup, context, typed = self.lookup, self._context, self._target
        games = game_control(lookup.rules, self._choose, [rules_button(context, RULES, "felt", deals=False)])
        if typed is not None:
            digits = [
                Button(
                    digit,
                    keys.CARD.nth(at),
                    partial(self._type_target, typed + digit),
                    look="felt",
                    text=LARGE,
                    repeats=True,
                )
                for at, digit in enumerate(keys.CARD.names)
            ]
            erase = Button(
                "", keys.ERASE, partial(self._type_target, typed[:-1]), look="felt", icon="erase", repeats=True
            )
            done = Button(tr("Done"), keys.DONE, partial(self._type_target, None), look="primary")
            return [*pad(*digits[:5], erase, *digits[5:], done), *games]
        random = Button(
            tr("Random"),
            keys.RANDOM,
            lambda: lookup.show(draw(lookup.rules, context.rng)),
            look="felt",
            text=SMALL,
            repeats=True,
        )
        target = Button(tr("Target"), keys.NEW_TARGET, partial(self._type_target, ""), look="felt", text=SMALL)
        return [
            *self._pad.buttons(lookup.typed, lookup.rules),
            *games,
            *row(_LEFT_OF_TARGET, random),
            *row(_RIGHT_OF_TARGET, target),
        ]

    def _side_buttons(self) -> list[Button]:
        lookup, context, replay = self.lookup, self._context, self.lookup.replay
        look: Look = "chosen" if lookup.hides_answers else "plain"
        hide = Button(tr("Hide answers"), keys.HIDE, partial(lookup.hide_answers, not lookup.hides_answers), look=look)
        if not lookup.typed.is_whole:
            return [
                *row(BOTTOM_ROW, hide, Button(tr("Paste"), PASTE, context.paste), even=True),
                details_button(context.progress),
            ]
        has_ways = not lookup.finding or bool(lookup.finding.answers.ways)
        play = partial(play_hand, context, Deal(lookup.typed.cards, lookup.rules))
        main = [
            Button(tr("Show the steps"), WATCH, partial(lookup.watch, self._shown)),
            Button(tr("Play this hand"), keys.PLAY, play, has_ways, "primary" if self._target is None else "plain"),
        ]
        copy = Button(
            tr("Copy"),
            COPY,
            lambda: context.copy(self._ways.as_text(), tr("Copied the list")),
            has_ways and not lookup.hides_answers,
        )
        others = [hide, details_button(context.progress), copy]
        if replay:
            back = Button(tr("Back to the cards"), TAKE_OVER, lookup.take_over, look="primary")
            return [*playback_buttons(MAIN_ROW, replay), *row(BOTTOM_ROW, back), main[1], *others]
        return [*row(MAIN_ROW, *main, even=True), *row(BOTTOM_ROW, *others)]

    def buttons(self) -> list[Button]:
        side, table = self._side_buttons(), self._table_buttons()
        return side + table if self.lookup.replay and self._target is None else table + side

    def press(self, key: str) -> None:
        lookup = self.lookup
        if self._target is not None:
            self._target = None if self._target and key in keys.END_CARD else self._target
        elif key in keys.CLEAR:
            lookup.change(laid((), lookup.rules.size))
        elif not self._pad.press(key, lookup.typed, lookup.rules) and self._ways.move(key):
            lookup.take_over()  # a playback of the old selection ends

    def point(self, at: Point) -> Hashable:
        self._ways.hovered = self._ways.row_at(at)
        return self._ways.hovered

    def click(self, at: Point) -> None:
        self._target = "" if _TARGET.collidepoint(at) else None
        if FIELD.collidepoint(at) or self._ways.click(at):
            self.lookup.take_over()

    def refresh(self) -> None:
        lookup = self.lookup
        self._ways.follow(lookup.finding.answers.ways if lookup.finding else [], self._context.progress[DETAILS])
        self._view.follow(lookup.history, max(lookup.replay.speed, 1) if lookup.replay else 1)

    @property
    def needs_time(self) -> bool:
        replay = self.lookup.replay
        return self._view.is_moving or bool(replay and replay.running)

    def advance(self, seconds: float) -> None:
        if self.lookup.replay:
            self.lookup.replay.advance(seconds)
        self._view.advance(seconds)

    def _draw_table(self, canvas: Canvas) -> None:
        lookup, rules, replay, typed = self.lookup, self.lookup.rules, self.lookup.replay, self.lookup.typed
        shown = not lookup.hides_answers and lookup.finding and self._shown(lookup.finding)
        self._view.draw(
            canvas, solvers_cards(replay), None if typed.is_whole or self._target is not None else len(typed.cards)
        )
        draw_target(
            canvas, tr("Make {target}", target=rules.target if self._target is None else f"{self._target}_"), _TARGET
        )
        if self._target is not None:
            draw_note(canvas, tr("Type the target"), typed.size)
        elif shown and (replay or shown.value == rules.target):
            made = list(steps(shown))
            lit = min(replay.done if replay else len(made), len(made) - 1)
            self._view.draw_steps(canvas, made, lit, shown.value == rules.target, dims_later=True)
        else:
            draw_note(canvas, dotted(*reminders(rules)) if typed.is_whole else prompt(typed, rules), typed.size)

    def draw(self, canvas: Canvas) -> None:
        lookup, rules, game = self.lookup, self.lookup.rules, other_game(self.lookup.rules)
        self._draw_table(canvas)
        if not lookup.finding:
            draw_heading(canvas, tr(self.link.label), dotted(game, tr("Working them out…") * lookup.typed.is_whole))
            how = joined(*instructions(rules), tr("Every way to make {target} will appear here.", target=rules.target))
            example = [Remark(tr("Try {cards}.", cards=_EXAMPLES[rules]))] if rules in _EXAMPLES else []
            draw_message(canvas, PANEL, PanelMessage(tr("Every way to solve a hand"), how, remarks=example))
        elif lookup.hides_answers:
            draw_heading(canvas, tr("Yes") if lookup.finding.answers.ways else tr("No"), game)
            draw_message(
                canvas,
                PANEL,
                PanelMessage(tr("Can these cards make {target}?", target=rules.target), tr("The answers are hidden.")),
            )
        else:
            self._draw_finding(canvas, lookup.finding, game)

    def _draw_finding(self, canvas: Canvas, finding: Finding, game: str) -> None:
        answers, rules, replay = finding.answers, finding.answers.rules, self.lookup.replay
        if answers.difficulty:
            ways = trn("{n} way to make {target}", "{n} ways to make {target}", len(answers.ways), target=rules.target)
            details = counts.details(answers.figures()) if self._context.progress[DETAILS] else []
            draw_heading(
                canvas,
                ways,
                playback_note(replay) if replay else dotted(game, terms.difficulty(answers.difficulty), *details),
            )
            self._ways.draw(canvas)
            return
        draw_heading(
            canvas, tr("No way to make {target}", target=rules.target), game or tr("Every possibility has been tried.")
        )
        first, second = split(PANEL, _FEATURE, _FEATURE, gap=GAP)
        if other := finding.in_another_order:
            _draw_feature(canvas, second, tr("In another order, they make"), str(rules.target), pretty(other))
        if house := finding.by_house_rules:
            written = signs(re.sub("[-+*/]", r" \g<0> ", re.sub(r"sqrt(?:\((\d+)\))?", r"√\1", house.expression)))
            _draw_feature(canvas, second, tr(_HOUSE_RULES[house.rule]), written, f"= {rules.target}")
        if near := finding.nearest:
            how = pretty(near)
            if near.value.denominator > 1:
                how += f" {'=' if 1000 % near.value.denominator == 0 else '≈'} {round(float(near.value), 3)}"
            _draw_feature(canvas, first, tr("The closest you can get is"), number(near.value), how)


def _draw_feature(canvas: Canvas, rect: Rect, above: str, big: str, below: str) -> None:
    canvas.box(rect, canvas.theme.panel, PANEL_RADIUS)
    lines, inks = split(inset(rect, PAD), REST, REST, REST), (canvas.theme.quiet, canvas.theme.text, canvas.theme.text)
    for text, line, style, ink in zip((above, big, below), lines, (LARGE, DISPLAY, LARGE), inks, strict=True):
        canvas.text(text, line, shrunk_to_fit(text, style, line.width), ink, CENTRE)

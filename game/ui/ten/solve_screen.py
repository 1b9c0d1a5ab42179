"""Type four digits, and see every way."""

from collections.abc import Callable, Hashable
from functools import partial
from random import Random

from game.common import counted
from game.play.lookup import Finding, Lookup
from game.ten.expression import Form, number, pretty, steps
from game.ten.hand import HAND_SIZE, Hand, spaced
from game.ui.controls import playback_buttons, playback_note
from game.ui.feedback import Feedback
from game.ui.keys import COPY, PASTE, TAKE_OVER, WATCH
from game.ui.kit import sound
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.keys import NO_KEY
from game.ui.kit.layout import BOTTOM_ROW, FIELD, REST, TALL_PANEL, Point, centred, inset, split
from game.ui.kit.parts import Remark, draw_heading, draw_panel
from game.ui.kit.text import DISPLAY, LARGE, SMALL, dotted, widened
from game.ui.screen import Screen
from game.ui.ten import keys
from game.ui.ten.commentary import reminder
from game.ui.ten.table_view import LOW_ROW, PAD_ROW, TableView, draw_felt, draw_steps, solvers_cards
from game.ui.ten.way_list import WayList

_COURT_CARDS = dict(zip(keys.COURT_CARD.names, (1, 10, 11, 12, 13), strict=True))


class SolveScreen(Screen):
    def __init__(
        self, lookup: Lookup, feedback: Feedback, rng: Random, play: Callable[[Hand], None], paste: Callable[[], None]
    ) -> None:
        self.lookup, self._feedback, self._rng, self._play, self._paste = lookup, feedback, rng, play, paste
        self._view = TableView(feedback)
        self.scroller = self._ways = WayList(inset(TALL_PANEL, 12, 11))

    @property
    def title(self) -> str:
        cards, finding = self.lookup.cards, self.lookup.finding
        if not finding:
            return " ".join([*map(str, cards), *"_" * (HAND_SIZE - len(cards))])
        ways = len(finding.answers.ways)
        return f"{spaced(cards)} - {counted(ways, 'way') if ways else 'no way'}"

    def enter(self) -> None:
        self.lookup.enter()

    def _add(self, card: int) -> None:
        self.lookup.add(card)
        self._chime()

    def _chime(self) -> None:
        self._feedback.speaker.play(sound.Tune((3 + len(self.lookup.cards),)))

    def _shown(self, finding: Finding) -> Form:
        self._ways.follow(finding.answers.ways)
        return finding.nearest or self._ways.selection

    def _pad(self, erase: Button) -> list[Button]:
        deck = sorted(self.lookup.rules.deck, key=lambda card: card == 0)
        pad = [Button(str(card), NO_KEY, partial(self._add, card), look="felt", text=LARGE) for card in deck]
        return row(PAD_ROW, *pad, erase, gap=5, even=True)

    def buttons(self) -> list[Button]:
        lookup, replay, is_whole = self.lookup, self.lookup.replay, len(self.lookup.cards) == HAND_SIZE
        may_have_ways = is_whole and not (lookup.finding and lookup.finding.nearest)
        watch = Button(
            "Watch it", WATCH, partial(lookup.watch, self._shown), is_whole, "primary" if is_whole else "felt"
        )
        if replay:
            watch = Button(
                "Back to the cards" if replay.finished else "Take over", TAKE_OVER, lookup.take_over, look="primary"
            )
        rub_out = partial(lookup.set_cards, lookup.cards[:-1])
        erase = Button("Rub out", keys.RUB_OUT, rub_out, bool(lookup.cards), "felt", icon="erase")
        play = Button("Play this hand", keys.PLAY, partial(self._play, lookup.cards), may_have_ways, "felt")
        return [
            *([*playback_buttons(PAD_ROW, replay, "felt"), erase] if replay else self._pad(erase)),
            *packed(split(inset(FIELD, 20), 26)[0], Button("Paste", PASTE, self._paste, look="felt", text=SMALL)),
            *row(LOW_ROW, watch, play, even=True),
            *row(
                BOTTOM_ROW,
                Button(
                    "Copy all",
                    COPY,
                    lambda: self._feedback.copy(self._ways.as_text(), "Copied the list"),
                    may_have_ways,
                ),
                Button("RPN", keys.RPN, self._ways.toggle_rpn, look="chosen" if self._ways.in_rpn else "plain"),
                Button(
                    "Random",
                    keys.RANDOM,
                    lambda: lookup.set_cards(tuple(self._rng.choices(lookup.rules.deck, k=HAND_SIZE))),
                ),
            ),
        ]

    def press(self, key: str) -> None:
        lookup, deck = self.lookup, self.lookup.rules.deck
        if key in keys.CARD and lookup.type(int(key)):
            self._chime()
        elif key in keys.CARD:
            self._feedback.toast.show(f"These cards run from {deck[0]} to {deck[-1]}")
        elif key in keys.COURT_CARD and deck[-1] > 9:
            self._add(_COURT_CARDS[key])
        elif key in keys.END_CARD and lookup.may_grow:
            lookup.may_grow = False
        elif key in keys.CLEAR:
            lookup.set_cards(())
        elif self._ways.move(key):
            lookup.take_over()  # a playback of the old selection ends

    def point(self, at: Point) -> Hashable:
        self._ways.hovered = self._ways.row_at(at)
        return self._ways.hovered

    def click(self, at: Point) -> None:
        if FIELD.collidepoint(at) or self._ways.click(at):
            self.lookup.take_over()

    def update(self, seconds: float) -> bool:
        self._ways.follow(self.lookup.finding.answers.ways if self.lookup.finding else [])
        return self._view.play_on(self.lookup.history, self.lookup.replay, seconds)

    def draw(self, canvas: Canvas) -> None:
        lookup, rules, replay = self.lookup, self.lookup.rules, self.lookup.replay
        shown = lookup.finding and self._shown(lookup.finding)
        prompt = "Type four digits" if rules.highest <= 9 else "Type four cards, with a space after a 1"
        draw_felt(
            canvas,
            dotted(pretty(shown), playback_note(replay)) if replay and shown else dotted(prompt, reminder(rules)),
        )
        self._view.draw(canvas, solvers_cards(replay), len(lookup.cards) if len(lookup.cards) < HAND_SIZE else None)
        if shown:
            lit = min(replay.done, 2) if replay else 2
            draw_steps(canvas, list(steps(shown)), lit, dim_from=lit + 1)
        canvas.box(TALL_PANEL, canvas.theme.panel, 18)
        if lookup.finding:
            self._draw_finding(canvas, lookup.finding)
        elif missing := HAND_SIZE - len(lookup.cards):
            draw_heading(canvas, f"Make {rules.target}", f"{counted(missing, 'more card')} to go")
            how = f"Use each card once, with + − × ÷ and brackets. Every way to make {rules.target} will appear here."
            draw_panel(canvas, TALL_PANEL, Remark("Four cards, every answer", how))
            example = widened("1 1 5 8" if rules.target == 10 else "3 3 8 8")
            _draw_feature(canvas, "Try", example, f"or press {keys.RANDOM} for a random hand")

    def _draw_finding(self, canvas: Canvas, finding: Finding) -> None:
        answers, rules = finding.answers, finding.answers.rules
        if finding.nearest:
            tried = "with the cards in this order" if rules.in_order else "in any order or bracketing"
            draw_heading(canvas, f"No way to make {rules.target}", tried)
            value, how = finding.nearest.value, self._ways.write(finding.nearest)
            if value.denominator > 1:
                how += f" {'=' if 1000 % value.denominator == 0 else 'is about'} {round(float(value), 3)}"
            _draw_feature(canvas, "The nearest value is", number(value), how)
        else:
            counting = "bracketing" if rules.in_order else "order and bracketing"
            forms = f"{counted(len(answers.forms), 'form')}, counting every {counting}"
            draw_heading(canvas, f"{counted(len(answers.ways), 'way')} to make {rules.target}", forms)
            self._ways.draw(canvas)


def _draw_feature(canvas: Canvas, above: str, big: str, below: str) -> None:
    lines = split(centred(TALL_PANEL.center, TALL_PANEL.width, 168), REST, REST, REST)
    canvas.text(above, lines[0], LARGE, canvas.theme.quiet, CENTRE)
    canvas.text(big, lines[1], DISPLAY, canvas.theme.accent_text, CENTRE)
    canvas.text(below, lines[2], LARGE, canvas.theme.text, CENTRE)

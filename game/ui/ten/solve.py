"""Type four digits, and see every way."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from game.common import counted
from game.play.progress import UNSOUND
from game.ten.answers import Answers, solve
from game.ten.expression import Form, number, pretty, steps
from game.ten.hand import HAND_SIZE, Hand, Rules, checked_cards, spaced
from game.ten.solver import nearest
from game.ten.table import lay, route
from game.ui.game_screen import playback_note, transport
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BOTTOM_ROW, STAGE, TALL_PANEL, Point, Rect
from game.ui.kit.parts import Remark, dotted, draw_heading, draw_panel, widened
from game.ui.services import Services
from game.ui.ten.table_screen import TableScreen
from game.ui.ten.table_view import LOW_ROW, PAD_ROW, draw_steps
from game.ui.ten.variants import current_rules, describe
from game.ui.ten.way_list import WayList

_COURT_CARDS = {"a": 1, "t": 10, "j": 11, "q": 12, "k": 13}


class SolveScreen(TableScreen):
    def __init__(self, services: Services, play: Callable[[Hand], None], paste: Callable[[], None]) -> None:
        super().__init__(services)
        self._play, self._paste = play, paste
        self.scroller = self.ways = WayList(TALL_PANEL.inflate(-24, -22))
        self.rules: Rules | None = None  # those that the answers are for
        self.answers: Answers | None = None
        self._nearest: Form | None = None
        self._may_grow = False  # a 1 has just been typed, and may yet become 10 to 13
        self.cards: Hand = ()
        with suppress(*UNSOUND):
            self.cards = checked_cards(tuple(services.progress.get("typed cards")[:HAND_SIZE]))

    @property
    def title(self) -> str:
        if not self.answers:
            return " ".join([*map(str, self.cards), *"_" * (HAND_SIZE - len(self.cards))])
        ways = len(self.answers.ways)
        return f"{spaced(self.cards)} - {counted(ways, 'way') if ways else 'no way'}"

    def enter(self) -> None:
        rules = current_rules(self.services)
        if rules != self.rules:
            fits = self.rules is None or all(card in rules.deck for card in self.cards)
            self.set_cards(self.cards if fits else ())

    def set_cards(self, cards: Hand) -> None:
        self.cards, self._may_grow = cards, False
        self.rules = rules = current_rules(self.services)
        # A hand is solved within a frame, so it needs no thread and no moment of "searching".
        self.answers = solve(cards, rules) if len(cards) == HAND_SIZE else None
        has_no_way = self.answers and not self.answers.ways
        self._nearest = nearest(cards, rules.target, rules.in_order) if has_no_way else None
        self.ways.fill(self.answers.ways if self.answers else [])
        self.services.progress.put("typed cards", list(cards))
        self.take_over()

    def take_over(self) -> None:
        self.lay_out(lay(self.cards) + (None,) * (HAND_SIZE - len(self.cards)))

    def _add(self, value: int) -> None:
        self.set_cards((*self.cards, value) if len(self.cards) < HAND_SIZE else (value,))
        self.services.speaker.play(sound.Tune((3 + len(self.cards),)))

    def _type(self, digit: int) -> None:
        deck = current_rules(self.services).deck
        if self._may_grow and 10 + digit in deck:
            self.set_cards((*self.cards[:-1], 10 + digit))
        elif digit in deck:
            self._add(digit)
            self._may_grow = digit == 1 and 10 in deck
        else:
            self.services.toast.show(f"These cards run from {deck[0]} to {deck[-1]}")

    def _randomise(self) -> None:
        self.set_cards(tuple(self.services.rng.choices(current_rules(self.services).deck, k=HAND_SIZE)))

    @property
    def _shown(self) -> Form | None:
        return self.ways.selection or self._nearest

    def _watch(self) -> None:
        self.take_over()
        if self._shown and self.rules:
            self.start_replay(route(self.history.position, self._shown, self.rules.in_order) or [])

    def _toggle_rpn(self) -> None:
        self.ways.in_rpn = not self.ways.in_rpn

    def _pad(self) -> list[Button]:
        deck = sorted(current_rules(self.services).deck, key=lambda value: value == 0)
        pad = [Button(str(value), "", partial(self._add, value), style="felt", size=19) for value in deck]
        return row(PAD_ROW, *pad, self._erase_button(), gap=5, even=True)

    def _erase_button(self) -> Button:
        erase = partial(self.set_cards, self.cards[:-1])
        return Button("Rub out", "backspace", erase, bool(self.cards), "felt", icon="erase")

    def buttons(self) -> list[Button]:
        has_ways, replay = bool(self.answers and self.answers.ways), self.replay
        watch = Button("Watch it", "h", self._watch, self._shown is not None, "primary")
        if replay:
            watch = Button(
                "Back to the cards" if replay.finished else "Take over", "h escape", self.take_over, style="primary"
            )
        copy = Button("Copy all", "ctrl+c", lambda: self.services.copy(self.ways.as_text(), "the list"), has_ways)
        notation = Button("RPN", "r", self._toggle_rpn, style="chosen" if self.ways.in_rpn else "plain")
        play = Button("Play this hand", "enter", partial(self._play, self.cards), has_ways, "felt")
        watch.style = "primary" if watch.enabled else "felt"
        return [
            *([*transport(PAD_ROW, replay, "felt"), self._erase_button()] if replay else self._pad()),
            Button("Paste", "ctrl+v", self._paste, style="felt", rect=Rect(522, 108, 110, 26), size=12.5),
            *row(LOW_ROW, watch, play, even=True),
            *row(BOTTOM_ROW, copy, notation, Button("Random", "n", self._randomise)),
        ]

    def press(self, key: str) -> None:
        if key.isdecimal():
            self._type(int(key))
        elif key in _COURT_CARDS and current_rules(self.services).highest > 9:
            self._add(_COURT_CARDS[key])
        elif key in ("space", ",") and self._may_grow:
            self._may_grow = False
        elif key in ("escape", "delete"):
            self.set_cards(())
        else:
            self._choose(partial(self.ways.press, key))

    def _choose(self, change: Callable[[], None]) -> None:
        """Let the list change its selection. A playback of the old one ends."""
        before = self.ways.selection
        change()
        if self.ways.selection != before:
            self.take_over()

    def point(self, at: Point) -> Hashable:
        self.ways.hovered = self.ways.row_at(at)
        return self.ways.hovered

    def click(self, at: Point) -> None:
        if STAGE.collidepoint(at):
            self.take_over()
        self._choose(partial(self.ways.click, at))

    def draw(self, canvas: Canvas) -> None:
        rules, replay, shown = current_rules(self.services), self.replay, self._shown
        prompt = "Type four digits" if rules.highest <= 9 else "Type four cards, with a space after a 1"
        playing = dotted(pretty(shown), playback_note(replay)) if replay and shown else ""
        self.view.draw_felt(canvas, playing or dotted(prompt, describe(rules)))
        self.view.draw_cards(canvas, self.solvers_cards, len(self.cards) if len(self.cards) < HAND_SIZE else None)
        if shown:
            lit = min(replay.done, 2) if replay else 2
            draw_steps(canvas, list(steps(shown)), lit, dim_from=lit + 1)
        self._draw_side(canvas, rules.target)

    def _draw_side(self, canvas: Canvas, target: int) -> None:
        theme, answers = canvas.theme, self.answers
        if not answers:
            draw_heading(canvas, f"Make {target}", f"{counted(HAND_SIZE - len(self.cards), 'more card')} to go")
            how = f"Use each card once, with + − × ÷ and brackets. Every way to make {target} will appear here."
            draw_panel(canvas, TALL_PANEL, Remark("Four cards, every answer", how))
            self._draw_feature(
                canvas, "Try", widened("1 1 5 8" if target == 10 else "3 3 8 8"), "or press N for a random hand"
            )
        elif self._nearest:
            tried = "with the cards in this order" if answers.rules.in_order else "in any order or bracketing"
            draw_heading(canvas, f"No way to make {target}", tried)
            draw_panel(canvas, TALL_PANEL, Remark(""))
            value, how = self._nearest.value, self.ways.write(self._nearest)
            if value.denominator > 1:
                how += f" {'=' if 1000 % value.denominator == 0 else 'is about'} {round(float(value), 3)}"
            self._draw_feature(canvas, "The nearest value is", number(value), how)
        else:
            counting = "bracketing" if answers.rules.in_order else "order and bracketing"
            forms = f"{counted(len(answers.forms), 'form')}, counting every {counting}"
            draw_heading(canvas, f"{counted(len(answers.ways), 'way')} to make {target}", forms)
            canvas.box(TALL_PANEL, theme.panel, 18)
            self.ways.draw(canvas)

    def _draw_feature(self, canvas: Canvas, above: str, big: str, below: str) -> None:
        x, y = TALL_PANEL.center
        canvas.text(above, (x, y - 56), 16, canvas.theme.quiet, align=CENTRE)
        canvas.text(big, (x, y), 48, canvas.theme.accent_text, "Bold", CENTRE)
        canvas.text(below, (x, y + 56), 17, canvas.theme.text, align=CENTRE)

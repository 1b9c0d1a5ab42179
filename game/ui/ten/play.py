"""The screen on which a hand is played: its buttons, its cursor and its picture."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from game.common import InputError, counted
from game.play.attempt import Aid
from game.ten.expression import OPERATORS, number, pretty, signs
from game.ten.formula import looks_like_formula
from game.ten.hand import Hand, spaced
from game.ten.table import made_by, places, result
from game.ui.game_screen import playback_note, transport
from game.ui.kit import sound
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.confetti import draw_confetti
from game.ui.kit.layout import BOTTOM_ROW, MAIN_ROW, PANEL, STAGE, TRANSPORT_ROW, Point, Rect
from game.ui.kit.parts import Remark, dotted, draw_heading, draw_panel, widened
from game.ui.kit.scroll import ScrollList
from game.ui.services import Services
from game.ui.ten.game import TenGame
from game.ui.ten.round import Round
from game.ui.ten.table_view import LOW_ROW, PAD_ROW, draw_steps, place_at
from game.ui.ten.variants import current_rules, describe

_LEVEL = Rect(MAIN_ROW.x, MAIN_ROW.y, 248, MAIN_ROW.height)
_DEAL = Rect(MAIN_ROW.right - 140, MAIN_ROW.y, 140, MAIN_ROW.height)
_TYPED_AS = {"x": "*", ":": "/", "=": "+"}


class PlayScreen(TenGame):
    def __init__(self, services: Services, show_ways: Callable[[Hand], None]) -> None:
        super().__init__(services)
        self._show_ways = show_ways
        self.scroller = self._found = ScrollList(Rect(696, 276, 372, 238), 34)
        self._cursor: int | None = None  # the keyboard's
        self._hover: int | None = None

    @property
    def title(self) -> str:
        if not (round := self.round):
            return "No hand"
        if last := result(self.history.position):
            return f"{spaced(round.hand)} - {self._score(round) if round.answer else f'makes {last.value}'}"
        return f"{spaced(round.hand)} - {len(places(self.history.position))} cards left"

    def _score(self, round: Round) -> str:
        return f"found {sum(map(bool, round.found))} of {counted(len(round.answers.ways), 'way')}"

    def moved(self) -> None:
        super().moved()
        self._cursor = None
        self._found.resize(len(self.round.answers.ways) if self.round else 0)

    def _try(self, action: Callable[[], None]) -> None:
        """Do something with the cards, or say why not."""
        self.take_over()
        before = self.history.done
        if not self.hinted:
            self.said = None
        try:
            action()
            if self.history.done == before:
                self.services.speaker.play(sound.PICK)
        except InputError as error:
            self.said = Remark("Not that", str(error), "bad")
            self.services.speaker.play(sound.REFUSE)

    def buttons(self) -> list[Button]:
        dealing = [
            Button(f"Next hand: {self.difficulty}", "d", self.change_difficulty, rect=_LEVEL),
            Button("Deal", "n", self.deal, rect=_DEAL),
        ]
        if not (round := self.round):
            return dealing
        is_open = not round.answer
        ways = Button("Show every way", "l", partial(self._show_ways, round.hand))
        return [
            *([Button("Rub out", "backspace", self.entry.rub_out)] if self.entry.formula else []),
            *(transport(PAD_ROW, self.replay, "felt") if self.replay else self._operators()),
            *self._main_buttons(round),
            *dealing,
            *row(TRANSPORT_ROW, ways),
            *row(BOTTOM_ROW, *self.history_buttons(), Button("Hint", "?", partial(self.hint, round), is_open)),
        ]

    def _operators(self) -> list[Button]:
        buttons = [
            Button(signs(sign), "", partial(self._try, partial(self.entry.picking.choose, sign)), size=28)
            for sign in OPERATORS
        ]
        for sign, button in zip(OPERATORS, buttons, strict=True):
            button.style = "primary" if sign == self.entry.picking.operator else "felt"
            button.enabled, button.shown_key = not result(self.history.position), sign
        return row(PAD_ROW, *buttons, even=True)

    def _main_buttons(self, round: Round) -> list[Button]:
        if self.replay and not self.replay.finished:
            return row(LOW_ROW, Button("Take over", "h escape", self.take_over, style="primary"))
        if not round.answer:
            return row(LOW_ROW, Button("Watch the solver", "h", partial(self.watch, round), style="felt"))
        if None in round.found:
            label = "Try it yourself" if round.aid is Aid.SOLVER else "Find another way"
            return row(LOW_ROW, Button(label, "enter", self.restart, style="primary"))
        return row(LOW_ROW, Button("Next hand", "enter", self.deal, style="primary"))

    def press(self, key: str) -> None:
        key, cards = _TYPED_AS.get(key, key), places(self.history.position)
        if key in ("up", "down"):
            self._found.scroll(1 if key == "down" else -1)
        elif len(cards) < 2:
            return
        elif key.isdecimal() or key in set(OPERATORS + "()"):
            self._try(partial(self.entry.type, key))
        elif key in ("left", "right"):
            order = cards if key == "right" else cards[::-1]
            self._cursor = order[(order.index(self._cursor) + 1) % len(order) if self._cursor in order else 0]
        elif key in ("enter", "space"):
            self._confirm(key)
        elif key == "escape":
            self.entry.reset()

    def _confirm(self, key: str) -> None:
        entry = self.entry
        if entry.formula:
            if key == "enter":  # a space may be part of it
                self._try(partial(entry.play, entry.formula))
        elif entry.picking.typed:
            self._try(entry.picking.settle)
        elif self._cursor is not None:
            self._try(partial(entry.pick, self._cursor))

    def paste(self, text: str) -> bool:
        """Play a text if it is meant as an answer, and say whether it was."""
        if not (self.round and looks_like_formula(text)):
            return False
        with suppress(InputError):  # `11-58` is a hand, unless those are cards on the table
            if not text.replace("-", "").strip().isdecimal() or self.round.work_out(text, self.history.position):
                self._try(partial(self.entry.play, text))
                return True
        return False

    def point(self, at: Point) -> Hashable:
        self._hover = place_at(at)
        return self._hover

    def click(self, at: Point) -> None:
        place, cards = place_at(at), places(self.history.position)
        if self.replay and STAGE.collidepoint(at):
            self.take_over()
        elif self.round and place in cards and len(cards) > 1:
            self._cursor = None
            self._try(partial(self.entry.pick, place))

    def update(self, seconds: float) -> bool:
        if is_due := self.round is not None and self.entry.picking.is_due(seconds):
            self._try(self.entry.picking.settle)
        return super().update(seconds) | is_due

    def _prompt(self, round: Round) -> str:
        picking, table = self.entry.picking, self.history.position
        if self.replay:
            return playback_note(self.replay)
        if self.entry.formula:
            return dotted(f"{signs(self.entry.formula)}…", "Enter plays it")
        if last := result(table):
            return f"{pretty(last)} = {number(last.value)}"
        first = None if picking.first is None else table[picking.first]
        if first and picking.operator:
            return f"{number(first.value)} {signs(picking.operator)} {picking.typed or '…'}"
        if picking.typed:
            return f"{picking.typed}…"
        return dotted("Now an operator" if first else "Pick a card", describe(round.rules))

    def draw(self, canvas: Canvas) -> None:
        if not (round := self.round):
            self.view.draw_felt(canvas, "")
            self.view.draw_cards(canvas)
            draw_heading(canvas, f"Make {current_rules(self.services).target}", "")
            draw_panel(canvas, PANEL, self.said or Remark("Dealing…"))
            return
        first, cards = self.entry.picking.first, places(self.history.position)
        hinted = (self.hinted.first, self.hinted.second) if self.hinted else ()
        raised = cards if round.answer else self.solvers_cards or (hinted if first is None else (first,))
        self.view.draw_felt(canvas, self._prompt(round))
        self.view.draw_cards(canvas, raised, next((at for at in (self._cursor, self._hover) if at in cards), None))
        self._draw_steps(canvas, round)
        draw_confetti(canvas, STAGE, self.confetti.progress)
        level = str(round.answers.summary().difficulty).capitalize()
        draw_heading(
            canvas, f"Make {round.rules.target}", dotted(widened(spaced(round.hand)), level, self._score(round))
        )
        draw_panel(canvas, PANEL, self.remark(round))
        self._draw_found(canvas, round)

    def _draw_steps(self, canvas: Canvas, round: Round) -> None:
        coming = self.replay.moves[self.replay.done :][:1] if self.replay and self.solvers_cards else []
        steps = made_by(self.history.start, self.history.moves + coming)
        draw_steps(canvas, steps, len(steps) - 1 if coming or round.answer else None)

    def _draw_found(self, canvas: Canvas, round: Round) -> None:
        """The player's own answers, then a blank for each way that is still to find."""
        theme, found = canvas.theme, sorted(round.found, key=lambda form: form is None)
        for index, rect in self._found.rows(canvas):
            canvas.text(str(index + 1), (rect.x + 28, rect.centery), 14, theme.quiet, "SemiBold", RIGHT)
            if form := found[index]:
                canvas.text(pretty(form), (rect.x + 46, rect.centery), 17, theme.text)
                canvas.icon("tick", (rect.right - 20, rect.centery), 16, theme.good)
            else:
                canvas.box(Rect(rect.x + 42, rect.y + 4, rect.width - 50, 26), theme.hollow, 8)
                canvas.text("not found yet", (rect.x + 54, rect.centery), 13, theme.faint)

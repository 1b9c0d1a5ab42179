"""Dragging one card onto another, which offers each sign around that card, with its result."""

from collections.abc import Callable
from functools import partial
from math import dist

from game.base.common import InputError
from game.base.keys import NO_KEY
from game.ten.play.attempt import HandAttempt
from game.ten.rules.expression import equation, operand, signs
from game.ten.rules.table import Merge, merge
from game.ten.screens.table_view import card_rect
from game.ui.kit.button import Button, row
from game.ui.kit.layout import FIELD, GAP, PAD, SMALL_BUTTON, SMALL_GAP, TINY_GAP, Point, Rect, inset
from game.ui.kit.text import LARGE, width_of


class CardDrag:
    def __init__(self, attempt: HandAttempt, play: Callable[[Merge], None]) -> None:
        self._attempt = attempt
        self._play = play
        self._table = attempt.history.position
        self._held: int | None = None  # under the mouse button
        self._pressed_at: Point = (0, 0)
        self._at: Point | None = None  # once the held card has begun to move
        self._pair: tuple[int, int] | None = None

    @property
    def pair(self) -> tuple[int, int] | None:
        """The places of the two cards whose signs are on offer, until the table changes."""
        return self._pair if self._table == self._attempt.history.position else None

    @property
    def carried(self) -> tuple[int, Point] | None:
        """The place of the card that is following the pointer, and where that is."""
        is_current = self._table == self._attempt.history.position
        return (self._held, self._at) if self._held is not None and self._at and is_current else None

    def drop(self) -> None:
        self._held = self._at = self._pair = None

    def press(self, place: int, at: Point) -> None:
        self._table, self._held, self._pressed_at = self._attempt.history.position, place, at

    def move(self, at: Point, over: int | None) -> None:
        if self._held is None or not FIELD.collidepoint(at):
            return
        if self._at or dist(at, self._pressed_at) > 12:  # A click may wander a little before it is a drag.
            self._at = at
            if over is not None and self._table[over]:
                self._pair = None if over == self._held else (self._held, over)

    def release(self, at: Point, over: int | None) -> None:
        """On a sign it makes that merge. On the other card, the signs stay to be clicked."""
        if self.carried:
            chosen = next((button for button in self.buttons() if button.rect.collidepoint(at)), None)
            if chosen:
                chosen.use()
            elif not (self.pair and over == self.pair[1]):
                self._pair = None
        self._held = self._at = None

    def _offer(self, move: Merge) -> Button:
        first, second = self._table[move.first], self._table[move.second]
        assert first and second
        step = f"{operand(first.value)} {signs(move.operator)} {operand(second.value, move.operator)}"
        try:
            made = merge(self._table, move, self._attempt.rules)[move.second]
        except InputError:
            made = None
        label = equation(made) if made else step
        return Button(
            label, NO_KEY, partial(self._choose, move), bool(made), "primary" if made else "plain", text=LARGE
        )

    def _choose(self, move: Merge) -> None:
        self.drop()
        self._play(move)

    def buttons(self) -> list[Button]:
        """Two go above the card and two below, where they hide no other, not even one that is raised."""
        if not self.pair:
            return []
        first, second = self.pair
        offers = [self._offer(Merge(first, sign, second)) for sign in self._attempt.rules.signs]
        card = card_rect(second, len(self._table))
        width = 2 * max(width_of(offer.label, LARGE) + PAD + GAP for offer in offers) + SMALL_GAP
        line = Rect(0, 0, min(width, FIELD.width - 2 * PAD), SMALL_BUTTON)
        above = line.move_to(midbottom=card.move(0, -GAP - TINY_GAP).midtop).clamp(inset(FIELD, PAD))
        below = line.move_to(midtop=card.move(0, SMALL_GAP).midbottom).clamp(inset(FIELD, PAD))
        return row(above, *offers[:2], even=True) + row(below, *offers[2:], even=True)

"""The one place where pygame's events become the game's own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import pygame

from game.ui.kit.keyboard import Keyboard, Press
from game.ui.kit.layout import Point


@dataclass
class Click:
    at: Point


@dataclass
class Move:
    at: Point
    dragging: bool = False


@dataclass
class Wheel:
    notches: float  # downwards


@dataclass
class Drop:
    path: str


Event = Press | Click | Move | Wheel | Drop
NOWHERE: Point = (-1e6, -1e6)


def translate(batch: Sequence[pygame.Event], keyboard: Keyboard, to_page: Callable[[Point], Point]) -> Iterator[Event]:
    for index, event in enumerate(batch):
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:  # the wheel is buttons too
                yield Click(to_page(event.pos))
            case pygame.MOUSEMOTION:
                yield Move(to_page(event.pos), bool(event.buttons[0]))
            case pygame.WINDOWLEAVE:
                yield Move(NOWHERE)
            case pygame.MOUSEWHEEL:
                yield Wheel(-getattr(event, "precise_y", event.y))
            case pygame.DROPFILE:
                yield Drop(event.file)
            case _:
                yield from keyboard.translate(event, batch[index + 1] if index + 1 < len(batch) else None)

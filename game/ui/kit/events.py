"""The one place where pygame's events become the game's own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import pygame

from game.ui.kit.keyboard import Keyboard, Press
from game.ui.kit.layout import Point


@dataclass
class Click:
    at: Point
    is_repeat: bool = False  # it is the second or a later click of a double click, by the system's measure


@dataclass
class Release:
    at: Point


@dataclass
class RightClick:
    at: Point


@dataclass
class RightRelease:
    at: Point


@dataclass
class PointerMove:
    at: Point
    dragging: bool = False


@dataclass
class Wheel:
    notches: float  # downwards


@dataclass
class Drop:
    paths: list[str]  # all that were dropped together


class Away:
    """The window has lost the keyboard."""


Event = Press | Click | Release | RightClick | RightRelease | PointerMove | Wheel | Drop | Away
NOWHERE: Point = (-1e6, -1e6)


def _without_passed_moves(batch: Sequence[pygame.Event]) -> Iterator[pygame.Event]:
    """A fast mouse reports many moves in a frame, and only the last of each run of them matters."""
    for kind, run in groupby(batch, lambda event: event.type):
        of_one_kind = list(run)
        if kind == pygame.MOUSEMOTION:
            yield of_one_kind[-1]
        else:
            yield from of_one_kind


def translate(
    batch: Sequence[pygame.Event], keyboard: Keyboard, to_page: Callable[[float, float], Point]
) -> Iterator[Event]:
    """`to_page` gives the point of the page for a point of the window."""
    batch = list(_without_passed_moves(batch))
    dropped = [event for event in batch if event.type == pygame.DROPFILE]
    for index, event in enumerate(batch):
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:  # the wheel is buttons too
                yield Click(to_page(*event.pos), is_repeat=event.clicks > 1)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Release(to_page(*event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                yield RightClick(to_page(*event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_RIGHT:
                yield RightRelease(to_page(*event.pos))
            case pygame.MOUSEMOTION:
                is_left_held, *_ = event.buttons
                yield PointerMove(to_page(*event.pos), dragging=bool(is_left_held))
            case pygame.WINDOWLEAVE:
                yield PointerMove(NOWHERE)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                yield Away()
            case pygame.MOUSEWHEEL:
                yield Wheel(-event.y)  # SDL saves up fractions for `y`, and pygame drops the events in between
            case pygame.DROPFILE if event is dropped[-1]:  # the last one stands for them all
                yield Drop([drop.file for drop in dropped])
            case _:
                following = batch[index + 1] if index + 1 < len(batch) else None
                yield from keyboard.translate(event, following)

"""Screens draw all of themselves in every frame. This notes their strokes, and paints only where those have changed.

The method is known as dirty rectangles.

Say that one frame is a background, a panel and a card, and the next is the same with the card moved. The two strokes of
the card differ, so only its old and new areas are painted. In each, painting starts at the panel, which hides the
background there.
"""

from collections.abc import Hashable
from typing import NamedTuple

import pygame
from pygame.typing import RectLike


class Stroke(NamedTuple):
    source: pygame.Surface | tuple[int, int, int]  # a picture or a colour
    covered: tuple[int, ...]  # a rectangle of pixels, as a tuple so that it can be hashed
    corner: tuple[int, int] = (0, 0)  # where a picture's top left is
    edition: Hashable = 0  # it tells a picture from the same one after it has been drawn on again


def _changed(now: list[Stroke], before: list[Stroke]) -> set[Stroke]:
    """The strokes that have come or gone, and those that have another place in the order of the rest."""
    if now == before:
        return set()
    changed = set(now) ^ set(before)
    rest_now = [stroke for stroke in now if stroke not in changed]
    rest_before = [stroke for stroke in before if stroke not in changed]
    for stroke, earlier in zip(rest_now, rest_before, strict=False):
        if stroke != earlier:
            changed.update((stroke, earlier))
    # One list is longer if a stroke is made twice in only one of the frames.
    changed.update(rest_now[len(rest_before) :], rest_before[len(rest_now) :])
    return changed


def _seen_in(area: pygame.Rect, touching: list[Stroke]) -> list[Stroke]:
    """The strokes from the last one that fills the whole area with a colour, as that hides all before it."""
    for index in reversed(range(len(touching))):
        stroke = touching[index]
        if isinstance(stroke.source, tuple) and pygame.Rect(stroke.covered).contains(area):
            return touching[index:]
    return touching


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """The areas, with any that overlap joined into one rectangle, until none overlaps another."""
    merged: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged


class Painter:
    """A picture is known by its identity, so one that is drawn on again must come with a new edition."""

    def __init__(self, surface: pygame.Surface, keeps_strokes: bool = True) -> None:
        """With `keeps_strokes`, painting waits for `finish`. Without it, each stroke is painted at once."""
        self.surface = surface
        self.size = surface.size
        self.clip = surface.get_rect()
        self._keeps_strokes = keeps_strokes
        self._strokes: list[Stroke] = []  # of this frame, so far
        self._painted: list[Stroke] = []  # of the last frame

    def _add(self, stroke: Stroke) -> None:
        if self._keeps_strokes:
            self._strokes.append(stroke)
        else:
            self._paint(stroke, self.clip)

    def fill(self, colour: tuple[int, int, int], area: RectLike) -> None:
        self._add(Stroke(colour, tuple(self.clip.clip(area))))

    def blit(
        self, picture: pygame.Surface, at: tuple[int, int], within: RectLike | None = None, edition: Hashable = 0
    ) -> None:
        """A picture with its top left at a point. Given `within`, only the part of it that lies there."""
        covered = self.clip.clip(within or (at, picture.size))
        self._add(Stroke(picture, tuple(covered), at, edition))

    def _paint(self, stroke: Stroke, within: pygame.Rect) -> None:
        area = within.clip(stroke.covered)
        if not area:
            return
        if isinstance(stroke.source, tuple):
            self.surface.fill(stroke.source, area)
        else:
            x, y = stroke.corner
            part_of_picture = area.move(-x, -y)
            self.surface.blit(stroke.source, area, part_of_picture)

    def finish(self) -> bool:
        """Paint the frame, and say whether anything had changed. Its first stroke must have filled the surface."""
        strokes = self._strokes
        changed = _changed(strokes, self._painted)
        if changed:
            self._repaint(_merged([pygame.Rect(stroke.covered) for stroke in changed]))
        self._painted = strokes
        self._strokes = []
        return bool(changed)

    def _repaint(self, areas: list[pygame.Rect]) -> None:
        covered = [pygame.Rect(stroke.covered) for stroke in self._strokes]
        for area in areas:
            touching = [self._strokes[index] for index in area.collidelistall(covered)]
            for stroke in _seen_in(area, touching):
                self._paint(stroke, area)

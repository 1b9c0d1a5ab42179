"""Screens draw all of themselves in every frame. This notes their strokes, and paints only where those have changed."""

from collections.abc import Hashable
from itertools import zip_longest

import pygame
from pygame.typing import Point, RectLike

# What is painted, which is a picture or a colour; where a picture's corner is; the pixels covered; and its edition.
Stroke = tuple[pygame.Surface | tuple[int, int, int], tuple[int, int], tuple[int, ...], Hashable]


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """So that none overlaps another."""
    merged: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged


class Painter:
    """A picture is known by its identity, so one that is drawn on again must come with a new edition."""

    def __init__(self, surface: pygame.Surface, keeps_strokes: bool = True) -> None:
        """Unless it keeps its strokes, each is painted at once."""
        self.surface, self.size, self.clip = surface, surface.size, surface.get_rect()
        self._keeps_strokes = keeps_strokes
        self._strokes: list[Stroke] = []
        self._painted: list[Stroke] = []

    def _add(self, stroke: Stroke) -> None:
        self._strokes.append(stroke) if self._keeps_strokes else self._paint(stroke, self.clip)

    def fill(self, colour: tuple[int, int, int], area: RectLike) -> None:
        self._add((colour, (0, 0), (*self.clip.clip(area),), 0))

    def blit(self, picture: pygame.Surface, at: Point, within: RectLike | None = None, edition: Hashable = 0) -> None:
        self._add((picture, (int(at[0]), int(at[1])), (*self.clip.clip(within or (at, picture.size)),), edition))

    def _paint(self, stroke: Stroke, within: pygame.Rect) -> None:
        source, (x, y), covered, _ = stroke
        if not (area := within.clip(covered)):
            return
        if isinstance(source, tuple):
            self.surface.fill(source, area)
        else:
            self.surface.blit(source, area, area.move(-x, -y))

    def finish(self) -> bool:
        """Says whether anything had changed. The frame's first stroke must have filled the surface."""
        strokes, before = self._strokes, self._painted
        changed = {*strokes} ^ {*before}
        same = ([one for one in some if one not in changed] for some in (strokes, before))
        changed |= {one for pair in zip_longest(*same) if pair[0] != pair[1] for one in pair if one}  # out of order
        areas = [pygame.Rect(one[2]) for one in strokes]
        for area in _merged([pygame.Rect(one[2]) for one in changed]):
            touching = area.collidelistall(areas)
            covering = (at for at in touching if isinstance(strokes[at][0], tuple) and areas[at].contains(area))
            for at in touching[touching.index(max(covering)) :] if touching else ():  # a fill hides what is under it
                self._paint(strokes[at], area)
        self._strokes, self._painted = [], strokes
        return bool(changed)

"""Drawing in page units, straight at the screen's resolution, so that every size is sharp."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import pygame

from game.ui.kit import art
from game.ui.kit.layout import REST, Point, Rect, split
from game.ui.kit.painter import Painter
from game.ui.kit.text import TextStyle, fitted, shrunk_to_fit, width_of, wrapped
from game.ui.kit.theme import Colour, Theme, rgb

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # each is the share of the spare room that goes to the left of a thing


@dataclass(frozen=True)
class Canvas:
    painter: Painter
    theme: Theme
    scale: float = 1.0
    origin: Point = (0, 0)  # the pixel where the page starts

    def pixel(self, point: Point) -> tuple[int, int]:
        """Where a point of the page is on the surface."""
        left, top = self.origin
        x, y = point
        return round(left + x * self.scale), round(top + y * self.scale)

    def pixels(self, rect: Rect) -> pygame.Rect:
        left, top = self.pixel(rect.topleft)
        right, bottom = self.pixel(rect.bottomright)
        return pygame.Rect(left, top, right - left, bottom - top)

    def _length(self, units: float) -> int:
        """A length in pixels, which is never less than one."""
        return max(1, round(units * self.scale))

    def shrunk(self, source: Rect, into: Rect) -> "Canvas":
        """A canvas on which whatever is drawn in `source` appears in `into`."""
        scale = self.scale * into.width / source.width
        left, top = self.pixel(into.topleft)
        return replace(self, scale=scale, origin=(left - source.x * scale, top - source.y * scale))

    def layer(self, rect: Rect, background: Colour) -> "Canvas":
        """A canvas of its own for one part of the page, to be drawn on once and stamped often."""
        area = self.pixels(rect)
        painter = Painter(pygame.Surface(area.size, 0, self.painter.surface), keeps_strokes=False)
        painter.fill(rgb(background), painter.clip)
        left, top = self.origin
        return replace(self, painter=painter, origin=(left - area.x, top - area.y))

    def stamp(self, layer: "Canvas", at: Point, edition: Hashable = 0) -> None:
        """Draw a layer here. The edition must change whenever the layer is drawn on again."""
        self.painter.blit(layer.painter.surface, self.pixel(at), edition=edition)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.painter.clip
        self.painter.clip = self.pixels(rect).clip(before)
        try:
            yield
        finally:
            self.painter.clip = before

    def box(self, rect: Rect, colour: Colour, radius: float = 0, border: float = 0) -> None:
        """A rounded rectangle; with a border, only its outline."""
        area = self.pixels(rect)
        if rect.width == rect.height < 16:  # a dot
            area.height = area.width  # as rounding could make it an oval
        bend = min(round(radius * self.scale), area.width // 2, area.height // 2)  # the radius that fits, in pixels
        bend = max(0, bend)
        edge = self._length(border) if border else 0
        # For a small box, a remembered picture is many times faster than painting.
        if bend and area.width * area.height < 110_000:
            self.painter.blit(art.box(area.size, colour, bend, edge), area.topleft)
        else:
            art.paint_box(self.painter, area, colour, bend, edge)

    def icon(self, name: str, centre: Point, size: float, colour: Colour, quarter_turns: int = 0) -> None:
        picture = art.icon(name, self._length(size), colour, quarter_turns)
        self.painter.blit(picture, picture.get_rect(center=self.pixel(centre)).topleft)

    def text(
        self, text: str, rect: Rect, style: TextStyle, colour: Colour, align: float = LEFT, is_prose: bool = False
    ) -> float:
        """One line, halfway down a rectangle, and cut short if it is wider. Returns how wide it came out.

        In prose, the sign of an arrow has that arrow's colour.
        """
        points = style.size * self.scale
        inks = dict(zip(art.SIGNS, self.theme.arrows, strict=True)) if is_prose else {}
        runs = []
        for run in art.runs(fitted(text, style, rect.width)):
            if run in inks:
                runs.append(art.lettering(run, points, "Bold", inks[run]))
            else:
                runs.append(art.lettering(run, points, style.weight, colour))
        width = sum(picture.width for picture, _ in runs)
        x, y = self.pixel((rect.x + rect.width * align, rect.centery))
        x = round(x - width * align)
        baseline = round(y + points * 0.35)  # half the height of a capital below the middle
        for picture, above_baseline in runs:
            self.painter.blit(picture, (x, baseline - above_baseline))
            x += picture.width
        return width / self.scale

    def text_in_parts(self, parts: Sequence[tuple[str, Colour]], rect: Rect, style: TextStyle, margin: float) -> None:
        """One centred line whose parts have their own colours, made small enough to leave a margin at each end."""
        whole = "".join(text for text, _ in parts)
        style = shrunk_to_fit(whole, style, rect.width - 2 * margin)
        left = rect.centerx - width_of(whole, style) / 2
        for text, colour in parts:
            left += self.text(text, rect.move_to(left=left), style, colour)

    def paragraph(self, text: str, rect: Rect, style: TextStyle, colour: Colour, align: float = LEFT) -> Rect:
        """Wrapped text, from the top of a rectangle. Returns what is left under it."""
        for line in wrapped(text, style, rect.width):
            top, rect = split(rect, style.leading, REST)
            self.text(line, top, style, colour, align, is_prose=True)
        return rect

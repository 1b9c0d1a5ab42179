"""Small pictures made to measure and remembered: text, icons and rounded boxes. Sizes are in pixels."""

import re
from functools import lru_cache
from itertools import product
from typing import Literal

import fontpkg_inter
import fontpkg_poppins
import noto_cjk_sans_otc
import numpy as np
import pygame

from game.base.common import ASSETS
from game.ui.kit.painter import Painter
from game.ui.kit.theme import Colour, rgb

Weight = Literal["Medium", "SemiBold", "Bold"]

_BEYOND_POPPINS = re.compile("[^\x00-\xff\u2013\u2014\u2018-\u201e\u2022\u2026\u2212\u221a\u2248]")
_BEYOND_INTER = re.compile("[^\x00-\u04ff\u1e00-\u2193\u2212\u221a\u2248]")
_WORD_BEYOND_NOTO = re.compile(
    "([A-Za-z\xc0-\xff]*[\u0100-\u04ff\u1e00-\u1fff\u2070-\u20cf][A-Za-z\xc0-\u04ff\u1e00-\u1fff]*)"
)
SIGNS = "↑→↓←"  # each is a run of its own, so that it leaves its line in the usual font
_SIGN = re.compile(f"([{SIGNS}])")
_BOLDER = {"Medium": 0.012, "SemiBold": 0.028, "Bold": 0.04}  # of its size, for the fonts that come in one weight


def _font_file(text: str, weight: Weight) -> str:
    """Inter has all of Latin, Greek and Cyrillic. Noto has Japanese, Korean and Chinese, but few accented letters."""
    if _BEYOND_INTER.search(text):
        return str(noto_cjk_sans_otc.FONT_PATH)
    if _BEYOND_POPPINS.search(text):
        return f"{fontpkg_inter.ROOT}/files/Inter[opsz,wght].ttf"
    return f"{fontpkg_poppins.ROOT}/files/Poppins-{weight}.ttf"


def runs(text: str) -> list[str]:
    """The parts of a line that are each set in one font."""
    parts = _SIGN.split(text)
    return [
        run
        for part in parts
        for run in (_WORD_BEYOND_NOTO.split(part) if _BEYOND_INTER.search(part) else [part])
        if run
    ]


_font = lru_cache(maxsize=128)(pygame.Font)  # a font is opened only when a text needs it


def _face(text: str, size: float, weight: Weight) -> tuple[pygame.Font, int]:
    """The font for a text, and how many times too large it is.

    At small sizes every letter's width is rounded to whole pixels, which spaces words unevenly.
    So small text is set large and scaled down.
    """
    times = max(1, round(48 / size))
    return _font(_font_file(text, weight), max(1, round(size * times))), times


def width_of(text: str, size: float, weight: Weight) -> float:
    faces = ((run, *_face(run, size, weight)) for run in runs(text))
    return sum(face.size(run)[0] / times for run, face, times in faces)


@lru_cache(maxsize=512)
def lettering(text: str, size: float, weight: Weight, colour: Colour) -> tuple[pygame.Surface, int]:
    """A run of text, and how far down it the baseline lies."""
    face, times = _face(text, size, weight)
    if not face.size(text)[0]:  # pygame refuses text with no width, such as a lone accent
        return pygame.Surface((0, 0)), 0
    large = face.render(text, True, rgb(colour))
    baseline, spare = divmod(face.get_ascent(), times)  # the spare rows go, to keep the baseline crisp
    width, height = -(-large.width // times), max(1, (large.height - spare) // times)
    padded = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
    padded.fill((*rgb(colour), 0))
    for shift in range(1 + round(size * times * _BOLDER[weight]) if _BEYOND_POPPINS.search(text) else 1):
        padded.blit(large, (shift, -spare), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, (width, height)), baseline


@lru_cache(maxsize=128)
def _drawing(name: str, size: int) -> pygame.Surface:
    return pygame.image.load_sized_svg(ASSETS / f"{name}.svg", (size, size))


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour, quarter_turns: int) -> pygame.Surface:
    """One of the white drawings in `assets/`, coloured and turned clockwise."""
    turned = pygame.transform.rotate(_drawing(name, size), -90 * quarter_turns)
    picture = pygame.Surface(turned.size, pygame.SRCALPHA)
    picture.fill(rgb(colour))
    pygame.surfarray.pixels_alpha(picture)[:] = pygame.surfarray.pixels_alpha(turned)
    return picture


@lru_cache(maxsize=128)
def _ring(radius: int, thickness: int, colour: Colour) -> pygame.Surface:
    """A smooth ring, or a disc if it is as thick as its radius. Its quarters are a box's corners."""
    offsets = np.arange(-radius, radius, dtype=np.float32) + 0.5
    distance = np.hypot(offsets[:, None], offsets)
    cover = np.clip(radius + 0.5 - distance, 0, 1)
    if thickness < radius:
        cover *= np.clip(distance - (radius - thickness) + 0.5, 0, 1)
    picture = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    picture.fill(rgb(colour))
    pygame.surfarray.pixels_alpha(picture)[:] = cover * 255
    return picture


def paint_box(painter: Painter, area: pygame.Rect, colour: Colour, bend: int, border: int) -> None:
    """A rounded rectangle, as straight bars and four smooth corners. A border of 0 fills it."""
    x, y, width, height = area
    edge, across, down = border or bend, width - 2 * bend, height - 2 * bend
    bars = [(x + bend, y, across, edge), (x + bend, y + height - edge, across, edge)]
    if border:
        bars += [(x, y + bend, edge, down), (x + width - edge, y + bend, edge, down)]
    else:
        bars.append((x, y + bend, width, down))
    for bar in bars:
        painter.fill(rgb(colour), bar)
    for right, low in product((0, 1), repeat=2) if bend else ():
        corner = x + right * (width - bend), y + low * (height - bend)
        painter.blit(
            _ring(bend, edge, colour), (corner[0] - right * bend, corner[1] - low * bend), (corner, (bend, bend))
        )


@lru_cache(maxsize=192)
def box(size: tuple[int, int], colour: Colour, bend: int, border: int) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    paint_box(Painter(picture, keeps_strokes=False), picture.get_rect(), colour, bend, border)
    picture.set_alpha(255, pygame.RLEACCEL)  # its solid runs are then copied, not blended
    return picture

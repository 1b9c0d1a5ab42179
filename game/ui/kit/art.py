"""Small pictures made to measure and remembered: text, icons and rounded boxes. Sizes are in pixels."""

import re
from functools import lru_cache
from math import ceil
from typing import Literal

import fontpkg_inter
import fontpkg_poppins
import noto_cjk_sans_otc
import numpy as np
import pygame

from game.base.bundled import ASSETS
from game.ui.kit.painter import Painter
from game.ui.kit.theme import Colour, rgb

Weight = Literal["Medium", "SemiBold", "Bold"]

# Sets of characters, as they are written between the brackets of a regular expression.
_LATIN_1 = "\x00-\xff"
_WESTERN_LETTERS = "A-Za-z\xc0-\xff"
_OTHER_EUROPEAN_LETTERS = "\u0100-\u04ff\u1e00-\u1fff"  # the rest of Latin, with Greek and Cyrillic
_PUNCTUATION = "\u2013\u2014\u2018-\u201e\u2022\u2026"  # dashes, quotation marks, a bullet and an ellipsis
_SYMBOLS = "\u2000-\u2193"  # all punctuation, small digits, currencies, and so on up to the four arrows
_SMALL_DIGITS_AND_CURRENCIES = "\u2070-\u20cf"
_MATHS = "−√≈"

_BEYOND_POPPINS = re.compile(f"[^{_LATIN_1}{_PUNCTUATION}{_MATHS}]")
_BEYOND_INTER = re.compile(f"[^{_LATIN_1}{_OTHER_EUROPEAN_LETTERS}{_SYMBOLS}{_MATHS}]")
# A whole word with a character that Noto may lack, such as "Łódź" or "H₂O".
_WORD_BEYOND_NOTO = re.compile(
    f"([{_WESTERN_LETTERS}]*"
    f"[{_OTHER_EUROPEAN_LETTERS}{_SMALL_DIGITS_AND_CURRENCIES}]"
    f"[{_WESTERN_LETTERS}{_OTHER_EUROPEAN_LETTERS}]*)"
)
SIGNS = "↑→↓←"  # each is a run of its own, so that it leaves its line in the usual font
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
    found = []
    # Each pattern is one group, so `split` gives what it matches as well as what lies between.
    for part in re.split(f"([{SIGNS}])", text):
        if _BEYOND_INTER.search(part):
            found += _WORD_BEYOND_NOTO.split(part)
        else:
            found.append(part)
    return [run for run in found if run]


_font = lru_cache(maxsize=128)(pygame.Font)  # a font is opened only when a text needs it


def _face(text: str, size: float, weight: Weight) -> tuple[pygame.Font, int]:
    """The font for a text, and how many times too large it is.

    At small sizes every letter's width is rounded to whole pixels, which spaces words unevenly.
    So small text is set large and scaled down.
    """
    times = max(1, round(48 / size))  # From that size up, a font spaces its letters evenly.
    large_size = max(1, round(size * times))
    return _font(_font_file(text, weight), large_size), times


def width_of(text: str, size: float, weight: Weight) -> float:
    return sum(_width_of_run(run, size, weight) for run in runs(text))


def _width_of_run(run: str, size: float, weight: Weight) -> float:
    face, times = _face(run, size, weight)
    width, _ = face.size(run)
    return width / times


@lru_cache(maxsize=512)
def lettering(text: str, size: float, weight: Weight, colour: Colour) -> tuple[pygame.Surface, int]:
    """A run of text, and how far down it the baseline lies."""
    face, times = _face(text, size, weight)
    if not _width_of_run(text, size, weight):  # pygame refuses text with no width, such as a lone accent
        return pygame.Surface((0, 0)), 0
    large = face.render(text, True, rgb(colour))
    baseline, spare = divmod(face.get_ascent(), times)  # the spare rows go, to keep the baseline crisp
    width = ceil(large.width / times)
    height = max(1, (large.height - spare) // times)
    padded = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
    padded.fill((*rgb(colour), 0))  # clear, but of the text's colour, so that scaling leaves no dark fringe
    # A font that comes in one weight is made bolder by printing the text again, a pixel further right each time.
    thickening = round(size * times * _BOLDER[weight]) if _BEYOND_POPPINS.search(text) else 0
    for shift in range(1 + thickening):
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
    offsets = np.arange(-radius, radius, dtype=np.float32) + 0.5  # to the middle of each pixel
    distance = np.hypot(offsets[:, None], offsets)  # of each pixel from the centre
    cover = np.clip(radius + 0.5 - distance, 0, 1)  # how much of each pixel is inside
    if thickness < radius:
        hole_radius = radius - thickness
        cover *= np.clip(distance - hole_radius + 0.5, 0, 1)
    picture = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    picture.fill(rgb(colour))
    pygame.surfarray.pixels_alpha(picture)[:] = cover * 255
    return picture


def paint_box(painter: Painter, area: pygame.Rect, colour: Colour, bend: int, border: int) -> None:
    """A rounded rectangle, as straight bars and four smooth corners of radius `bend`. A border of 0 fills it."""
    paint = rgb(colour)
    thickness = border or bend
    inner = area.inflate(-2 * bend, -2 * bend)  # its corners are the centres of the bends
    painter.fill(paint, (inner.left, area.top, inner.width, thickness))
    painter.fill(paint, (inner.left, area.bottom - thickness, inner.width, thickness))
    if border:
        painter.fill(paint, (area.left, inner.top, thickness, inner.height))
        painter.fill(paint, (area.right - thickness, inner.top, thickness, inner.height))
    else:
        painter.fill(paint, (area.left, inner.top, area.width, inner.height))
    if not bend:
        return
    ring = _ring(bend, thickness, colour)
    # The ring is put round each centre in turn, and only its outer quarter is painted.
    lefts = [(area.left, area.left), (inner.right - bend, inner.right)]
    tops = [(area.top, area.top), (inner.bottom - bend, inner.bottom)]
    for ring_left, quarter_left in lefts:
        for ring_top, quarter_top in tops:
            painter.blit(ring, (ring_left, ring_top), (quarter_left, quarter_top, bend, bend))


@lru_cache(maxsize=192)
def box(size: tuple[int, int], colour: Colour, bend: int, border: int) -> pygame.Surface:
    """What `paint_box` paints, as a picture of its own."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    paint_box(Painter(picture, keeps_strokes=False), picture.get_rect(), colour, bend, border)
    picture.set_alpha(255, pygame.RLEACCEL)  # its solid runs are then copied, not blended
    return picture

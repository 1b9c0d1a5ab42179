"""Time for animations, which is passed in so that no test has to sleep; and a burst of confetti for a win."""

import math
from random import Random
from typing import NamedTuple

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import SMALL_GAP, TINY_GAP, Rect, centred, inset

CONFETTI_SECONDS = 1.6
_FALLING = 0.75  # the share of a drop's time that comes before it lands


class _Piece(NamedTuple):
    """One piece of confetti."""

    angle: float
    reach: float  # how far it flies
    size: float


_rng = Random(1)  # so that every burst is the same
_PIECES = [
    _Piece(angle=_rng.uniform(0, math.tau), reach=_rng.uniform(90, 330), size=_rng.uniform(7, 13)) for _ in range(56)
]


class Beat:
    """Something that falls due again and again, with the same number of seconds between."""

    def __init__(self, seconds: float) -> None:
        self._between = seconds
        self._waited = 0.0

    def is_due_after(self, seconds: float) -> bool:
        """Let that time pass, and say whether a beat fell in it."""
        beats, self._waited = divmod(self._waited + seconds, self._between)
        return beats > 0


class Timer:
    """Runs once for a number of seconds. A new one has already finished."""

    def __init__(self) -> None:
        self.elapsed = 0.0
        self.duration = 0.0

    def start(self, duration: float) -> None:
        self.elapsed = 0.0
        self.duration = duration

    def stop(self) -> None:
        self.elapsed = self.duration

    @property
    def running(self) -> bool:
        return self.elapsed < self.duration

    @property
    def progress(self) -> float:
        return self.elapsed / self.duration if self.running else 1.0

    def advance(self, seconds: float) -> None:
        self.elapsed = min(self.elapsed + seconds, self.duration)


def phase(time: float, start: float, length: float) -> float:
    """0 before a stretch of time, 1 after it, and how far through in between."""
    if not length:
        return 1.0
    return min(max((time - start) / length, 0.0), 1.0)


def dropping(progress: float) -> float:
    """Speeds up like a falling thing, lands, and settles with one small bounce."""
    if progress < _FALLING:
        return (progress / _FALLING) ** 2
    bounce = (progress - _FALLING) / (1 - _FALLING)
    rise = 0.16 * bounce * (1 - bounce)  # an arc, whose top is 4% of the way back up
    return 1 - rise


def draw_confetti(canvas: Canvas, area: Rect, progress: float) -> None:
    """The pieces burst from just above the middle, fall, and shrink away in the last third of the time."""
    if progress >= 1:
        return
    colours = (*canvas.theme.arrows, canvas.theme.accent)
    spread = 1 - (1 - progress) ** 4  # fast at first, and then slowing
    fallen = 190 * progress**2
    shrink = min(1, 3 * (1 - progress))
    with canvas.clipped(inset(area, SMALL_GAP)):
        for index, (angle, reach, size) in enumerate(_PIECES):
            x = area.centerx + math.cos(angle) * reach * spread
            y = area.centery - 70 + math.sin(angle) * reach * spread + fallen
            canvas.box(centred((x, y), size * shrink), colours[index % len(colours)], TINY_GAP)

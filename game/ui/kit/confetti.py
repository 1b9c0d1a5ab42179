"""A burst of confetti for a win."""

import math
from random import Random

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rect, centred, inset

SECONDS = 1.6

_rng = Random(1)
_PIECES = [(_rng.uniform(0, math.tau), _rng.uniform(90, 330), _rng.uniform(7, 13)) for _ in range(56)]


def draw_confetti(canvas: Canvas, area: Rect, progress: float) -> None:
    if progress >= 1:
        return
    colours = (*canvas.theme.arrows, canvas.theme.accent)
    spread = 1 - (1 - progress) ** 4
    with canvas.clipped(inset(area, 8)):
        for index, (angle, reach, size) in enumerate(_PIECES):
            x = area.centerx + math.cos(angle) * reach * spread
            y = area.centery - 70 + math.sin(angle) * reach * spread + 190 * progress**2
            canvas.box(centred((x, y), size * min(1, 3 * (1 - progress))), colours[index % len(colours)], 3)

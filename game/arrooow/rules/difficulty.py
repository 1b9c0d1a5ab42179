"""Difficulty, as bands of the chance that random taps clear a board."""

from math import nextafter

from game.base.words import tr

# Each band runs from its floor up to the floor of the one before it.
FLOORS = {"easy": 0.2, "medium": 0.02, "hard": 0.001, "expert": 0.00001, "inhuman": 0.0}
FAIR_SIZES = 3, 4, 5  # the sides of the fair boards that can be asked for
USUAL_FAIR_SIZE = 4
DIFFICULTIES = tuple(FLOORS)


def tidied(win_chance: float) -> float:
    """Twelve digits drop the rounding of the sums, so that one in five is just that on every machine."""
    return float(f"{win_chance:.12g}")


def difficulty_of(win_chance: float) -> str | None:
    """The band of a win chance, or None for a board that cannot be cleared."""
    if win_chance > 0:
        for name, floor in FLOORS.items():
            if win_chance >= floor:
                return name
    return None


def band_of(difficulty: str | None) -> tuple[float, float]:
    """The lowest and the highest win chance of a difficulty. With none, any chance will do."""
    if not difficulty:
        return 0.0, 1.0
    floor = FLOORS[difficulty]
    return floor, min((nextafter(other, 0) for other in FLOORS.values() if other > floor), default=1.0)


def odds(win_chance: float) -> str:
    """`43%` or `1 in 5,200`."""
    if 0 < win_chance < 0.1:
        return tr("1 in {number}", number=f"{1 / win_chance:,.0f}")
    return f"{win_chance:.0%}"

"""What Endless has dealt, so that no level comes again until the rest have come."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.store.progress import Progress
from game.store.settings import Setting, checked, items

_MOST_KEPT = 1000  # for each difficulty, which is more than any list has


def _read_keys(data: object) -> tuple[str, ...]:
    return tuple(checked(str, key) for key in items(data))


class Dealt:
    """For each difficulty of one puzzle, the keys of the levels that have been dealt, with the latest last."""

    def __init__(self, puzzle: str, progress: Progress) -> None:
        self._progress = progress
        self._keys = Setting[tuple[str, ...]](f"{puzzle} dealt", (), _read_keys)

    def at(self, difficulty: str) -> tuple[str, ...]:
        return self._progress[self._keys.of(difficulty)]

    def note(self, difficulty: str, key: str) -> None:
        others = [other for other in self.at(difficulty) if other != key]
        self._progress[self._keys.of(difficulty)] = (*others, key)[-_MOST_KEPT:]


def turns(won: Iterable[str], dealt: Sequence[str]) -> Counter[str]:
    """A number for any level's key. The level with the lowest is the next to be dealt.

    New levels have 0. Then come those that were won but never dealt, and then the rest, the longest ago first.
    """
    turn_of = Counter[str]()  # it gives 0 for any key that it lacks
    for key in won:
        turn_of[key] = 1
    for turn, key in enumerate(dealt, start=2):
        turn_of[key] = turn
    return turn_of

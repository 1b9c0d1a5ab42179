"""One puzzle's places, and which of them the player is in."""

from collections.abc import Callable
from functools import partial

from game.store.progress import Progress
from game.store.settings import Setting
from game.ui.screen import Place, Screen
from game.ui.top_bar import Link


class PuzzleScreens:
    saved_as: str

    def __init__(self, progress: Progress, last_place: Setting[str], places: dict[str, Place]) -> None:
        """`places` are those to come back to at the next start, by their saved names. A new player is in the first."""
        self._progress, self._last_place, self._places = progress, last_place, places
        self.place = self._remembered

    @property
    def _remembered(self) -> Place:
        return self._places.get(self._progress[self._last_place]) or next(iter(self._places.values()))

    def go_to(self, place: Place) -> None:
        self.place = place
        for name, listed in self._places.items():
            if listed is place:
                self._progress[self._last_place] = name
        place.enter()

    def go_back(self) -> None:
        self.go_to(self._remembered)

    def link(self, label: str, place: Place) -> Link:
        return Link(label, partial(self.go_to, place), place is self.place)

    @property
    def name(self) -> str:
        raise NotImplementedError

    def links(self) -> list[Link]:
        """The ways to its places, for the top of the page."""
        raise NotImplementedError

    def help(self, close: Callable[[], None]) -> Screen:
        raise NotImplementedError

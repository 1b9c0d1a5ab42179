"""The depth-first search, played back a step at a time."""

from game.arrooow.rules.board import CLEARED, Board
from game.arrooow.rules.solving.search import SearchEvent
from game.arrooow.rules.solving.trace import Trace
from game.play.playback import Playback

_SPEEDS = 1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000  # steps a second


class SearchShow(Playback):
    """It begins at a speed that shows the whole search in about 20 seconds."""

    def __init__(self, trace: Trace) -> None:
        speed = max(1, round(float(f"{len(trace) / 20:.2g}")))
        super().__init__(len(trace), lambda done: None, sorted({*_SPEEDS, speed}), speed)
        self.trace = trace

    @property
    def event(self) -> SearchEvent:
        """What the search does next, unless it has finished."""
        return SearchEvent(self.trace.kinds[self.done])

    @property
    def board(self) -> Board:
        if self.finished:
            return CLEARED if self.trace.solution else self.trace.start
        return self.trace.board(self.done)

"""The clock of a timed run."""

import math

_LAST_SECONDS = 10


class Clock:
    """A clock that counts down. A new one is paused."""

    def __init__(self, seconds: float) -> None:
        self.seconds_left = seconds
        self.is_paused = True

    @property
    def whole_seconds(self) -> int:
        """The seconds that are shown and saved. They are rounded up, to read 0 only once the time is up."""
        return math.ceil(self.seconds_left)

    @property
    def reading(self) -> str:
        minutes, seconds = divmod(self.whole_seconds, 60)
        return f"{minutes}:{seconds:02}"

    @property
    def is_nearly_up(self) -> bool:
        return self.whole_seconds <= _LAST_SECONDS

    def start(self, seconds: float) -> None:
        self.seconds_left = seconds
        self.is_paused = False

    def spend(self, seconds: float) -> None:
        self.seconds_left = max(self.seconds_left - seconds, 0)

    def pause(self) -> None:
        self.is_paused = True

    def resume(self) -> None:
        self.is_paused = False

"""Time for animations. It is passed in, so no test has to sleep."""


class Timer:
    """Runs once for a number of seconds. A new one has already finished."""

    def __init__(self) -> None:
        self.elapsed = self.duration = 0.0

    def start(self, duration: float) -> None:
        self.elapsed, self.duration = 0.0, duration

    def stop(self) -> None:
        self.elapsed = self.duration

    @property
    def running(self) -> bool:
        return self.elapsed < self.duration

    @property
    def progress(self) -> float:
        return self.elapsed / self.duration if self.running else 1.0

    def advance(self, seconds: float) -> bool:
        """Move on, and say whether that changed anything."""
        was_running = self.running
        self.elapsed = min(self.elapsed + seconds, self.duration)
        return was_running


def phase(time: float, start: float, length: float) -> float:
    """0 before a stretch of time, 1 after it, and how far through in between."""
    return min(max((time - start) / length, 0.0), 1.0) if length else 1.0


def dropping(progress: float) -> float:
    """Speeds up like a falling thing, lands, and settles with one small bounce."""
    if progress < 0.75:
        return (progress / 0.75) ** 2
    bounce = (progress - 0.75) / 0.25
    return 1 - 0.16 * bounce * (1 - bounce)

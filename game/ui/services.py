"""What the screens are given to work with."""

from collections.abc import Callable
from datetime import date
from random import Random

import pygame

from game.play.progress import Progress
from game.play.worker import Worker
from game.ui.kit.sound import Speaker
from game.ui.kit.toast import Toast


class Services:
    def __init__(self, progress: Progress, rng: Random, today: Callable[[], date] = date.today) -> None:
        self.progress = progress
        self.rng = rng
        self.today = today
        self.toast = Toast()
        self.speaker = Speaker(lambda: not self.is_on("muted"))
        self.solver = Worker("solver", self._report)
        self.dealer = Worker("dealer", self._report)  # a thread of its own, so a hint never queues behind it

    def _report(self, error: Exception) -> None:
        self.toast.show(f"The solver failed: {str(error) or type(error).__name__}")

    def is_on(self, option: str) -> bool:
        return bool(self.progress.get(option))

    def toggle(self, option: str) -> None:
        self.progress.put(option, not self.is_on(option))

    def motion(self, seconds: float) -> float:
        """How long an animation of that length is to take, for this player."""
        return 0 if self.is_on("reduced motion") else seconds

    def copy(self, text: str, what: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self.toast.show(f"Copied {what}")
        except pygame.error as error:
            self.toast.show(f"Cannot copy: {error}")

    def clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def close(self) -> None:
        self.solver.close()
        self.dealer.close()
        self.progress.file.close()

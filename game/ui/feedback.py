"""How the game answers the player on every screen: messages, sounds, motion and the clipboard."""

import pygame

from game.common import InputError
from game.store.progress import Progress
from game.store.settings import MUTED, REDUCED_MOTION
from game.ui.kit.sound import Speaker
from game.ui.kit.toast import Toast
from game.words import tr


class Feedback:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self.toast = Toast()
        self.speaker = Speaker(lambda: not progress[MUTED])

    def report(self, error: Exception) -> None:
        cause = str(error) or type(error).__name__
        is_refusal = isinstance(error, InputError)
        self.toast.show(tr("Not done: {cause}", cause=cause) if is_refusal else tr("That failed: {cause}", cause=cause))

    def motion(self, seconds: float) -> float:
        """How long an animation of that length is to take, for this player."""
        return 0 if self._progress[REDUCED_MOTION] else seconds

    def copy(self, text: str, message: str) -> None:
        try:
            pygame.scrap.put_text(text)
            self.toast.show(message)
        except pygame.error as error:
            self.toast.show(tr("Cannot copy: {error}", error=error))


def clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""

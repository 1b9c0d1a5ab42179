"""A mode supplies levels, says what they are called, and saves its own attempt. These serve any puzzle."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Generic, NamedTuple, Protocol

from game.base.chapters import Level
from game.base.keys import Key
from game.base.words import tr
from game.play.attempt import Playing
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.play.stars import HelpUsed
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import GAMES, optional


class Link(NamedTuple):
    """An entry in the top bar."""

    label: str  # marked with `phrase`
    key: str  # such as "f3"
    saved_as: str  # in players' saves, so it never changes


class Labels(NamedTuple):
    name: str  # "Stage 3"
    caption: str = ""  # beside the name
    prompt: str = ""  # in the panel, at the start of a game
    tally: str = ""  # a line on how the player is doing in this mode; a list of taps takes its place


class Action(NamedTuple):
    """Something that a mode offers. The screen makes a button of it."""

    label: str
    key: Key
    run: Callable[[], object]
    enabled: bool = True
    is_chosen: bool = False


class ModeContext(Protocol):
    """The part of `ui/context.py` that a mode may use."""

    progress: Progress
    workers: Workers
    rng: Random
    today: Callable[[], date]

    def go_to(self, kind: type) -> None: ...

    def copy(self, text: str, message: str) -> None: ...


class Mode(Generic[Level]):
    """A new mode needs only `link`, `enter` and `onward`."""

    link: Link

    def __init__(self, puzzle: Puzzle[Level], context: ModeContext) -> None:
        self.puzzle = puzzle
        self.context = context
        self.progress = context.progress
        self.attempt: Playing[Level] | None = None  # there is none while a level is being dealt
        self._entry = f"{puzzle.name} {self.link.saved_as}"  # the name of its game in the save
        self._was_won = False
        self._place = ""  # where the attempt's stars belong, as `place` gave it when the attempt began

    def enter(self) -> None:
        """The player has come here, or come back: go on with the attempt, or set about finding a level."""
        raise NotImplementedError

    def onward(self) -> Action:
        """What comes after a win."""
        raise NotImplementedError

    def on_move(self) -> None:
        """The attempt has changed in some way."""

    def on_win(self, attempt: Playing[Level]) -> None:
        """The attempt has just been won. It may be undone, and won again."""

    def on_help(self) -> None:
        """The attempt has had help that costs stars."""

    def place(self) -> str:
        """Where the stars of the game that is about to begin belong, if they are kept at all."""
        return ""

    def follow_link(self) -> None:
        """The player has used this mode's link in the top bar."""
        self.context.go_to(type(self))

    # What the screen shows

    def labels(self) -> Labels:
        return Labels(tr(self.link.label))

    @property
    def stars_won(self) -> int:
        """The most stars that have been won at this stage, board or day. Elsewhere they are not kept."""
        return self.puzzle.stars.won_at(self._place) if self._place else 0

    def choices(self) -> list[Action]:
        """A row above the panel."""
        return []

    def actions(self) -> list[Action]:
        """One or two more buttons. An action with no label is only a key."""
        return []

    def undo(self) -> Action | None:
        """What takes the place of Undo, if anything does."""
        return None

    # Its games

    @property
    def is_dealing(self) -> bool:
        return self.context.workers.dealer.is_open(self)

    def load(self) -> SavedGame[Level] | None:
        return self.progress[optional(self._entry, self.puzzle.read_game, GAMES)]

    def save(self, game: SavedGame[Level] | None) -> None:
        """Called as a game begins, and after every change to it."""
        self.progress[optional(self._entry, self.puzzle.read_game, GAMES)] = game

    def resume(self) -> Playing[Level] | None:
        """Take up the saved game if there is no attempt yet. Returns the attempt, if there is one now."""
        if not self.attempt and (game := self.load()):
            self.begin(game)
        return self.attempt

    def begin(self, game: SavedGame[Level] | None) -> None:
        """Put a game in the place of the attempt, or leave the mode with none."""
        if self.attempt:
            self.attempt.close()
        self._place = self.place()
        self.attempt = self.puzzle.begin(game, partial(self._on_change, self._place)) if game else None
        self._was_won = bool(self.attempt and self.attempt.is_won)
        self.save(self.attempt.saved() if self.attempt else None)

    def deal(self, job: Callable[[], Level | None]) -> None:
        """Show the waiting screen while a job finds a level on the dealer thread, and then begin that."""
        self.begin(None)
        self.context.workers.dealer.ask(self, job, self._begin_dealt)

    def _begin_dealt(self, level: Level | None) -> None:
        self.begin(SavedGame(level) if level else None)

    def _on_change(self, place: str, attempt: Playing[Level]) -> None:
        """Award an attempt's stars, save it, and tell the mode of any help or new win.

        An attempt that has been replaced may still report here, once the solver thread knows what it earned.
        """
        if place:
            self.puzzle.stars.award(place, attempt.best_stars)
        if attempt is not self.attempt:
            return
        is_new_win = attempt.is_won and not self._was_won
        self._was_won = attempt.is_won
        self.save(attempt.saved())
        self.on_move()
        if attempt.help_used is not HelpUsed.NONE:
            self.on_help()
        if is_new_win:
            self.on_win(attempt)

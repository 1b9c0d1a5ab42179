"""A mode supplies levels, says what they are called, and saves its own attempt. Each serves both puzzles."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import Any, NamedTuple, Protocol

from game.base.keys import Key, KeyGroup
from game.base.words import tr
from game.play.attempt import Attempt, HelpUsed, Level
from game.play.puzzle import Puzzle
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.saved import SavedGame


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

    def open_picker(self, mode: "Mode") -> None: ...

    def open_ending(self, mode: "Mode") -> None: ...

    def copy(self, text: str, message: str) -> None: ...


def help_record(puzzle: Puzzle, day: date) -> str:
    return f"help {puzzle.name} {day}"


def note_help(progress: Progress, puzzle: Puzzle, level: Level, rules: Any, used: HelpUsed) -> None:
    """Help with the level that is open in Daily counts against that day, on whichever screen it is taken."""
    daily = progress[puzzle.settings.daily]
    if used and daily and daily.attempt and puzzle.key(daily.attempt.level) == puzzle.key(level, rules):
        progress.keep_highest(help_record(puzzle, daily.day), used)


class Mode:
    """A new mode needs only `link`, `enter` and `onward`."""

    link: Link
    keys = KeyGroup("")  # its own, for the help

    def __init__(self, puzzle: Puzzle, context: ModeContext) -> None:
        self.puzzle, self.context, self.progress = puzzle, context, context.progress
        self.attempt: Attempt[Any, Any] | None = None  # there is none while a level is being dealt
        self._setting = puzzle.settings.by_mode.of(self.link.saved_as)

    def enter(self) -> None:
        """The player has come here, or come back: go on with the attempt, or set about finding a level."""
        raise NotImplementedError

    def onward(self) -> Action:
        """What comes after a win."""
        raise NotImplementedError

    def follow_link(self) -> None:
        self.context.go_to(type(self))

    # What the screen shows

    def labels(self) -> Labels:
        return Labels(tr(self.link.label))

    @property
    def rules(self) -> Any:
        """Those that its games are played under. None is the plain ones."""
        return None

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

    def load(self) -> SavedGame | None:
        return self.progress[self._setting]

    def save(self, game: SavedGame | None) -> None:
        """It is called after every change to the attempt."""
        self.progress[self._setting] = game

    def resume(self) -> bool:
        """Take up the saved game if there is no attempt yet. Says whether there is one now."""
        if not self.attempt and (game := self.load()):
            self.begin(game)
        return self.attempt is not None

    def begin(self, game: SavedGame | None) -> None:
        if self.attempt:
            self.attempt.close()
        self.attempt = self.puzzle.begin(game, self._on_change) if game else None
        self.save(game)

    def deal(self, job: Callable[[], Level]) -> None:
        """Show the waiting screen while a job finds a level on the dealer thread, and then begin that."""
        self.begin(None)
        self.context.workers.dealer.ask(self, job, lambda level: self.begin(self.puzzle.new_game(level, self.rules)))

    def _on_change(self, attempt: Attempt[Any, Any]) -> None:
        """An attempt that has been replaced may still report here, once the solver thread knows what it earned."""
        if attempt is self.attempt:
            self.save(attempt.saved())
        self.puzzle.record(attempt)
        note_help(self.progress, self.puzzle, attempt.level, attempt.rules, attempt.most_help_used)

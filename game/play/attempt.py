"""An attempt is one game in progress, whole. This is the part that both puzzles share."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from typing import Generic, Protocol, cast

from game.base.chapters import Level
from game.base.hint import Hint
from game.play.history import History, Move, Position
from game.play.playback import Replay
from game.play.saved import SavedGame


class HelpUsed(IntEnum):
    """The one rule for what help costs, in either puzzle. The numbers are in players' saves.

    A first hint is free, and so is whatever shows only that a game is lost, or why. Any more of a way to win is a hint.
    """

    NONE = 0
    HINT = 1
    SOLVER = 2  # it has made a move, or listed every answer

    @property
    def most_stars(self) -> int:
        return (3, 1, 0)[self]


class Playing(Hashable, Protocol[Level]):
    """An attempt as a mode sees it, whatever its positions and moves are."""

    level: Level
    help_kept: HelpUsed

    @property
    def is_won(self) -> bool: ...

    @property
    def help_used(self) -> HelpUsed: ...

    @property
    def stars(self) -> int: ...

    @property
    def score(self) -> str: ...

    @property
    def difficulty(self) -> str | None: ...

    @property
    def most_help_used(self) -> HelpUsed: ...

    def saved(self) -> SavedGame[Level]: ...

    def close(self) -> None: ...


class Attempt(Generic[Level, Position, Move]):
    """The help used is kept apart from the history, so undo cannot take it back. Only a restart is free of it."""

    def __init__(
        self, saved: SavedGame[Level], history: History[Position, Move], on_change: Callable[[], None]
    ) -> None:
        """`history` is that of a new game. `on_change` is called after every change that should be saved."""
        self.level, self.history, self._on_change = saved.level, history, on_change
        self.replay: Replay[Move] | None = None  # while the solver plays
        self.rewound = 0  # how many moves the solver took back before it began
        self.refusal = ""  # why the player's last move was not allowed
        self.hints: Sequence[Hint] = ()  # those that have been given in this position
        self.next_hint: Hint | None = None
        self.is_known_lost = False  # a hint was asked for in this position, and there is none to give
        self.help_kept = HelpUsed(saved.kept)  # that its mode counts against its stars, whatever is restarted
        self._hints_told = Counter[Position]()
        self._hints_owed = 0  # asked for faster than the solver thread can answer
        self._help_used = [HelpUsed(used) for used in saved.aids]  # one for each restart, as that can be undone
        for step in saved.steps:
            history.play(cast(Move, step))
        history.done = saved.done

    # What each puzzle supplies

    def _find_hints(self, tell: Callable[[Sequence[Hint]], None]) -> None:
        """Call `tell`, now or later, with every hint for this position. A lost one has none."""
        raise NotImplementedError

    @property
    def is_won(self) -> bool:
        raise NotImplementedError

    @property
    def difficulty(self) -> str | None:
        """None until the solver thread has found it, and for a level that cannot be won."""
        raise NotImplementedError

    @property
    def score(self) -> str:
        """A few words on a win, which give nothing away. There are none until the solver thread has answered."""
        raise NotImplementedError

    def close(self) -> None:
        """Another attempt takes its place."""
        self.take_over()

    # How it stands

    @property
    def help_used(self) -> HelpUsed:
        """Since the last restart."""
        return self._help_used[self.history.restarts]

    @property
    def help_counted(self) -> HelpUsed:
        """What a win's stars go by."""
        return max(self.help_used, self.help_kept)

    @property
    def most_help_used(self) -> HelpUsed:
        """Whatever has been restarted."""
        return max(self._help_used)

    @property
    def stars(self) -> int:
        """What the game has earned as it stands."""
        return self.help_counted.most_stars if self.is_won else 0

    @property
    def can_restart(self) -> bool:
        return bool(self.history.moves or self.help_used)

    def saved(self) -> SavedGame[Level]:
        return SavedGame(
            self.level, tuple(self.history.steps), self.history.done, tuple(self._help_used), self.help_kept
        )

    # What the player can do

    def play(self, move: Move) -> None:
        """A move of the player's own. An illegal one raises InputError."""
        self.history.play(move)
        self._player_moved()

    def undo(self) -> None:
        self.step(-1)

    def redo(self) -> None:
        self.step(1)

    def step(self, by: int) -> None:
        """Undo or redo several moves at once."""
        for _ in range(abs(by)):
            self.history.redo() if by > 0 else self.history.undo()
        self._player_moved()

    def restart(self) -> None:
        self.history.restart()
        self._hints_told.clear()
        self._help_used[self.history.restarts :] = [HelpUsed.NONE]
        self._player_moved()

    def ask_hint(self) -> None:
        """Each says more than the last."""

        def tell(hints: Sequence[Hint]) -> None:
            told = self._hints_told[position] = min(self._hints_told[position] + owed, len(hints))
            self.hints, self.next_hint, self._hints_owed = hints[:told], next(iter(hints[told:]), None), 0
            self.is_known_lost = not hints
            if not all(hint.is_free for hint in self.hints) and not self.is_won:
                self._count_help(HelpUsed.HINT)
            self._note_result()
            self._on_change()

        position, owed = self.history.position, self._hints_owed + 1
        self.take_over()
        self._hints_owed = owed
        self._find_hints(tell)

    def take_over(self) -> None:
        """Stop the solver, and drop whatever was asked of it."""
        self.replay = None
        self._forget_position()

    def _count_help(self, used: HelpUsed) -> None:
        self._help_used = [max(earlier, used) for earlier in self._help_used]

    def _rewind(self, can_win: Callable[[Position], object]) -> None:
        """Go back to the last position that can still be won."""
        self.rewound = self.history.rewind_to(can_win)
        self._moved()

    def _start_replay(self, moves: list[Move]) -> None:
        self.replay = Replay(self.history, moves, self._solver_moved)

    def _player_moved(self) -> None:
        self.replay = None
        self._moved()

    def _solver_moved(self) -> None:
        self._count_help(HelpUsed.SOLVER)
        self._moved()

    def _moved(self) -> None:
        self._forget_position()
        self._note_result()
        self._on_change()

    def _forget_position(self) -> None:
        """Drop all that was asked or told about the last position."""
        self.refusal, self.is_known_lost = "", False
        self.hints, self.next_hint, self._hints_owed = (), None, 0

    def _note_result(self) -> None:
        """Note what the position has earned or cost."""

"""An attempt is one game in progress, whole. This is the part that both puzzles share."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, Protocol, cast

from game.base.chapters import Level
from game.base.hint import Hint
from game.play.history import History, Move, Position
from game.play.playback import Replay
from game.play.saved import SavedGame
from game.play.stars import HelpUsed, stars_for

Score = tuple[int, int]  # what the player did, and what could be done


class Playing(Hashable, Protocol[Level]):
    """An attempt as a mode sees it, whatever its positions and moves are."""

    level: Level
    is_first_try: bool

    @property
    def is_won(self) -> bool: ...

    @property
    def help_used(self) -> HelpUsed: ...

    @property
    def stars(self) -> int: ...

    @property
    def best_stars(self) -> int: ...

    @property
    def score(self) -> Score | None: ...

    @property
    def difficulty(self) -> str | None: ...

    def saved(self) -> SavedGame[Level]: ...

    def close(self) -> None: ...


class Attempt(Generic[Level, Position, Move]):
    """A game's moves with undo, its hints, and the solver's replay. `stars.py` has the rule for what help costs."""

    def __init__(
        self, saved: SavedGame[Level], history: History[Position, Move], on_change: Callable[[], None]
    ) -> None:
        """`history` is that of a new game. `on_change` is called after every change that should be saved."""
        self.level = saved.level
        self.history = history
        self.replay: Replay[Move] | None = None  # while the solver plays
        self.rewound = 0  # how many moves the solver took back before it began
        self.refusal = ""  # why the player's last move was not allowed
        self.hints: Sequence[Hint] = ()  # those that have been given in this position
        self.next_hint: Hint | None = None
        self.is_known_lost = False  # a hint was asked for in this position, and there is none to give
        self.is_first_try = saved.is_first_try
        self._on_change = on_change
        self._hints_told = Counter[Position]()
        self._hints_owed = 0  # asked for faster than the solver thread can answer
        self._by_solver = set(saved.by_solver)
        self._helped = set(saved.helped)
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
    def score(self) -> Score | None:
        """The figures of a win, which give nothing away. There are none until the solver thread has answered."""
        raise NotImplementedError

    def close(self) -> None:
        """Called when another attempt takes the place of this one."""
        self.take_over()

    # How it stands

    @property
    def help_used(self) -> HelpUsed:
        """In this game, which began at the last restart. Undo takes back the solver's moves, but not a hint."""
        start = self.history.game_start
        if not self._by_solver.isdisjoint(range(start, self.history.done)):
            return HelpUsed.SOLVER
        return HelpUsed.HINT if start in self._helped else HelpUsed.NONE

    @property
    def stars(self) -> int:
        """Those that this game still has. They are earned once it is won."""
        return stars_for(0, self.help_used)

    @property
    def best_stars(self) -> int:
        """What to award, for this win or for an earlier one that has only now been judged."""
        return self.stars if self.is_won else 0

    @property
    def can_restart(self) -> bool:
        return bool(self.history.moves) or self.help_used is not HelpUsed.NONE

    def saved(self) -> SavedGame[Level]:
        return SavedGame(
            self.level,
            steps=tuple(self.history.steps),
            done=self.history.done,
            by_solver=tuple(sorted(self._by_solver)),
            helped=tuple(sorted(self._helped)),
            is_first_try=self.is_first_try,
        )

    # What the player can do

    def play(self, move: Move) -> None:
        """A move of the player's own. An illegal one raises InputError."""
        self._add_step(move)
        self._player_moved()

    def undo(self) -> None:
        """Without its restart, a game is one with the last, which then has the help of both."""
        had_help = self.history.game_start in self._helped
        self.history.undo()
        if had_help and not self.is_won:
            self._helped.add(self.history.game_start)
        self.is_first_try = False
        self._player_moved()

    def redo(self) -> None:
        self.history.redo()
        self._player_moved()

    def restart(self) -> None:
        self._add_step(None)
        self.is_first_try = False
        self._hints_told.clear()
        self._player_moved()

    def ask_hint(self) -> None:
        """Ask for one more hint. Each says more than the last."""
        owed = self._hints_owed + 1  # counted first, as taking over forgets what is owed
        self.take_over()
        self._hints_owed = owed
        self._find_hints(self._tell)

    def _tell(self, hints: Sequence[Hint]) -> None:
        """Give as many more of this position's hints as have been asked for."""
        position = self.history.position
        told = min(self._hints_told[position] + self._hints_owed, len(hints))
        self._hints_told[position] = told
        self._hints_owed = 0
        self.hints = hints[:told]
        self.next_hint = hints[told] if told < len(hints) else None
        self.is_known_lost = not hints
        self.is_first_try = False
        if hints:  # to be told only that the position is lost is free
            self._note_help()
        self._changed()

    def take_over(self) -> None:
        """Stop the solver, and drop whatever was asked of it."""
        self.replay = None
        self._forget_position()

    # What both the player and the solver go through

    def _add_step(self, step: Move | None, is_solvers: bool = False) -> None:
        """As in the history, whatever was undone is forgotten, with its help."""
        index = self.history.done
        self.history.play(step)
        self._by_solver = {earlier for earlier in self._by_solver if earlier < index}
        self._helped = {start for start in self._helped if start <= index}
        if is_solvers:
            self._by_solver.add(index)

    def _note_help(self) -> None:
        """Help after a win changes nothing."""
        if not self.is_won:
            self._helped.add(self.history.game_start)
            self.is_first_try = False
            self._on_change()

    def _rewind(self, is_wanted: Callable[[Position], object]) -> None:
        """Go back to the last position that is wanted, such as one that can still be won."""
        self.rewound = self.history.rewind_to(is_wanted)
        self.is_first_try = False
        self._moved()

    def _start_replay(self, moves: list[Move]) -> None:
        """A replay counts as help from the start, as its moves are shown before they are made."""
        self.replay = Replay(self.history, moves, self._moved, play=partial(self._add_step, is_solvers=True))
        self._note_help()

    def _player_moved(self) -> None:
        self.replay = None
        self._moved()

    def _moved(self) -> None:
        self._forget_position()
        self._changed()

    def _changed(self) -> None:
        self._note_result()
        self._on_change()

    def _forget_position(self) -> None:
        """Drop all that was asked or told about the last position."""
        self.refusal = ""
        self.is_known_lost = False
        self.hints = ()
        self.next_hint = None
        self._hints_owed = 0

    def _note_result(self) -> None:
        """Keep whatever of this position must outlast it."""

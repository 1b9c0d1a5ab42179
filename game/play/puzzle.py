"""What a mode needs to know of a puzzle. `board_puzzle.py` and `hand_puzzle.py` each supply it."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple, Protocol

from game.base.chapters import Stage
from game.base.words import tr
from game.play.attempt import Attempt, Level
from game.store.saved import SavedGame
from game.store.settings import GameSettings

STAGES, MINE, EARLIER = "stages", "mine", "earlier"  # the keys of lists; a pack's is 16 hexadecimal digits


class LevelList(NamedTuple):
    """One page of the picker: the stages, the player's own boards, or a pack."""

    key: str
    name: str
    levels: Sequence[tuple[str, Level]]  # each with its name

    @property
    def is_players(self) -> bool:
        return self.key not in (STAGES, EARLIER)

    def labels(self, index: int) -> tuple[str, str]:
        """What a level is called, and a caption to go beside that."""
        name = self.levels[index][0]
        if self.key == STAGES:
            return tr("Stage {number}", number=index + 1), name
        return name if name and not name.isdecimal() else tr("Board {number}", number=name or index + 1), self.name


def stage_list(stages: Sequence[Stage[Level]]) -> LevelList:
    return LevelList(STAGES, tr("Stages"), [(tr(stage.name), stage.level) for stage in stages])


class Puzzle(Protocol):
    name: str  # in the save
    settings: GameSettings
    difficulties: tuple[str, ...]  # the easiest first
    usual_difficulty: str
    rules: Any  # those that the player has chosen; None if there is no choice. Given None, a method uses the plain ones

    def title(self, rules: Any = None) -> str: ...

    def stages(self) -> Sequence[Stage[Level]]: ...

    def lists(self) -> dict[str, LevelList]:
        """By key, with the stages first."""

    def deal_job(self, difficulty: str, rng: Random, rules: Any = None, besides: Level = None) -> Callable[[], Level]:
        """A job for the dealer thread, which gives a new level; or None, if the rules allow none."""

    def of_the_day(self, day: date) -> Level:
        """This may be slow too."""

    def new_game(self, level: Level, rules: Any = None) -> SavedGame: ...

    def is_as_chosen(self, rules: Any) -> bool:
        """Whether a game's rules are those that the player has chosen, apart from any that are dealt with it."""

    def begin(self, saved: Any, on_change: Callable[[Any], None]) -> Attempt[Any, Any]: ...

    def key(self, level: Level, rules: Any = None) -> str:
        """The same text for any two levels that are the same puzzle."""

    def record(self, attempt: Any) -> None:
        """Save whatever an attempt has earned."""

    def stars(self, level: Level) -> int:
        """The most that the player has earned on it."""

    def best(self, level: Level) -> str:
        """A few words on the player's best result, if there is one."""

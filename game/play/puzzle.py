"""What a mode needs to know of a puzzle. Each puzzle supplies it in its own `play/puzzle.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Generic, Protocol

from game.base.chapters import Level, Stage
from game.base.words import tr
from game.play.attempt import Playing, Score
from game.play.saved import SavedGame
from game.play.stars import Stars

STAGES = "stages"  # the key of the list of stages
MINE = "mine"  # the key of the player's own levels; a level that is in no list has its stars there too


@dataclass(frozen=True)
class LevelList(Generic[Level]):
    """What the picker shows at one time. This kind is the stages, and a puzzle may have others."""

    key: str
    name: str
    levels: Sequence[tuple[str, Level]]  # each with its name
    is_players: bool = False  # or else it comes with the game

    @property
    def stars_key(self) -> str:
        """What its stars are saved under. The game's own lists share one, as a release may move levels among them."""
        return self.key if self.is_players else STAGES

    def numbered(self, number: object) -> str:
        return tr("Stage {number}", number=number)

    def labels(self, index: int) -> tuple[str, str]:
        """What a level is called, and a caption to go beside that."""
        name, _ = self.levels[index]
        return self.numbered(index + 1), name

    @property
    def onward(self) -> str:
        """The label of the button that goes to the next level."""
        return tr("Next stage")


def stage_list(stages: Sequence[Stage[Level]]) -> LevelList[Level]:
    return LevelList(STAGES, tr("Stages"), [(tr(stage.name), stage.level) for stage in stages])


class Puzzle(Protocol[Level]):
    name: str  # in the save
    difficulties: tuple[str, ...]  # the easiest first
    usual_difficulty: str
    stars: Stars[Level]

    @property
    def title(self) -> str: ...

    def stages(self) -> Sequence[Stage[Level]]: ...

    def lists(self) -> dict[str, LevelList[Level]]:
        """Every list of levels, by key, with the stages first."""

    def deal_job(self, difficulty: str, rng: Random, earlier: Sequence[str] = ()) -> Callable[[], Level | None]:
        """A job for the dealer thread, which gives a level; or None, if there is none to give.

        `earlier` is the keys of those that have come, with the latest last. `turns` says which level is due.
        """

    def of_the_day(self, day: date) -> Level: ...

    def read_game(self, data: object) -> SavedGame[Level]:
        """A game from its JSON in the save. Data that makes no sense raises one of UNSOUND."""

    def begin(self, saved: SavedGame[Level], on_change: Callable[[Playing[Level]], None]) -> Playing[Level]:
        """Make the attempt for a game.

        The mode saves the game and its stars. The puzzle saves whatever else it earns, such as a way found.
        """

    def key(self, level: Level) -> str:
        """The same text for any two levels that are the same puzzle."""

    def in_words(self, score: Score) -> str: ...

    def best(self, level: Level) -> str:
        """A few words on the player's best result, if there is one."""

"""A level that the player chose: a stage, or one from another of its puzzle's lists."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, NamedTuple

from game.base.chapters import Level, Stage
from game.base.keys import ONWARD, shortcut
from game.base.words import phrase, tr
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import MINE, STAGES, LevelList, Puzzle
from game.play.saved import SavedGame
from game.play.stars import MOST_STARS
from game.store.settings import GAMES, Setting, checked, fields, optional

PICK = shortcut("escape", "choose a stage")
FOCUS = shortcut("up right down left pageup pagedown home end", "choose one", phrase("Arrow keys"))
OPEN = shortcut("enter space", "play it")


class Ending(NamedTuple):
    title: str
    words: str
    stages: range  # their indexes


class Spot(NamedTuple, Generic[Level]):
    """Where a level is listed."""

    shelf: LevelList[Level]
    at: int  # its index in that list


@dataclass(frozen=True)
class SavedChoice(Generic[Level]):
    game: SavedGame[Level]
    shelf: str = ""  # the key of its list, if it has one
    index: int = 0
    name: str = ""
    caption: str = ""


def _chosen(puzzle: Puzzle[Level]) -> Setting[SavedChoice[Level] | None]:
    """The level that is being played, with its game."""

    def read(data: object) -> SavedChoice[Level]:
        saved = fields(data)
        shelf = checked(str, saved["shelf"])
        name = checked(str, saved["name"])
        caption = checked(str, saved["caption"])
        index = checked(int, saved["index"], range(10**6))
        return SavedChoice(puzzle.read_game(saved["game"]), shelf, index, name, caption)

    return optional(f"{puzzle.name} chosen", read, GAMES)


def _put_aside(puzzle: Puzzle[Level]) -> Setting[SavedGame[Level] | None]:
    """With `of`, the unfinished game at a level, which is kept while another is played."""
    return optional(f"{puzzle.name} put aside", puzzle.read_game, GAMES)


def _index_in(shelf: LevelList[Level], chosen: SavedChoice[Level]) -> int | None:
    """Where the chosen level is in a list. The index that it had comes first, as a list may hold it twice."""
    indexes = [index for index, (_, level) in enumerate(shelf.levels) if level == chosen.game.level]
    if chosen.index in indexes:
        return chosen.index
    return indexes[0] if indexes else None


def _game_endings(stars: list[int]) -> dict[str, Ending]:
    """The endings of the whole game that these stars, one count for each stage, have reached."""
    endings: dict[str, Ending] = {}
    every_stage = range(len(stars))
    most = MOST_STARS * len(stars)
    if sum(stars) == most:
        endings["stars"] = Ending(tr("Every star!"), tr("All {all} of them. Few will do this.", all=most), every_stage)
    if all(stars):
        words = tr("You have earned {stars} of the {all} stars.", stars=sum(stars), all=most)
        endings["all"] = Ending(tr("Every stage cleared!"), words, every_stage)
    return endings


def _chapter_endings(stages: Sequence[Stage[Level]], stars: list[int]) -> dict[str, Ending]:
    """An ending for each chapter whose stages all have a star."""
    chapters: dict[str, list[int]] = {}
    for index, stage in enumerate(stages):
        chapters.setdefault(stage.chapter, []).append(index)
    endings = {}
    for chapter, indexes in chapters.items():
        earned = [stars[index] for index in indexes]
        if all(earned):
            most = MOST_STARS * len(earned)
            words = tr("{chapter}: {stars} of {all} stars", chapter=tr(chapter), stars=sum(earned), all=most)
            endings[chapter] = Ending(tr("Chapter complete!"), words, range(indexes[0], indexes[-1] + 1))
    return endings


class Stages(Mode[Level]):
    link = Link(phrase("Stages"), "f2", "chosen")

    def __init__(
        self,
        puzzle: Puzzle[Level],
        context: ModeContext,
        show_picker: Callable[["Stages[Level]"], None],
        show_ending: Callable[["Stages[Level]"], None],
    ) -> None:
        super().__init__(puzzle, context)
        self.spot: Spot[Level] | None = None  # there is none if the level is in no list
        self._show_picker = show_picker
        self._show_ending = show_ending
        self._setting = _chosen(puzzle)
        self._seen: set[str] = set()  # the endings that the player had reached before, or has been shown since

    def enter(self) -> None:
        if not self.resume():
            self.open(self.puzzle.lists()[STAGES], 0)
        self.spot = self._find_spot()

    def _find_spot(self) -> Spot[Level] | None:
        """Where the chosen level is listed now.

        The player may have changed a list, and a release may have moved a level between the game's own.
        """
        lists = self.puzzle.lists()
        chosen = self.progress[self._setting]
        if not chosen or chosen.shelf not in lists:
            return None
        if lists[chosen.shelf].is_players:
            shelves = [lists[chosen.shelf]]
        else:
            shelves = [shelf for shelf in lists.values() if not shelf.is_players]
        for shelf in shelves:
            index = _index_in(shelf, chosen)
            if index is not None:
                return Spot(shelf, index)
        return None

    def place(self) -> str:
        chosen = self.progress[self._setting]
        assert chosen
        spot = self._find_spot()
        list_key = spot.shelf.stars_key if spot else MINE
        return self.puzzle.stars.place_in(list_key, chosen.game.level)

    def follow_link(self) -> None:
        self.enter()  # the picker opens on its level
        self._show_picker(self)

    def labels(self) -> Labels:
        chosen = self.progress[self._setting]
        if not chosen:
            return super().labels()
        prompt = self._prompt(chosen.game.level)
        if not self.spot:
            return Labels(chosen.name, chosen.caption, prompt)
        name, caption = self.spot.shelf.labels(self.spot.at)
        return Labels(name, caption, prompt)

    def _prompt(self, level: Level) -> str:
        """A level's prompt, which only a stage has."""
        for stage in self.puzzle.stages():
            if stage.level == level:
                return tr(stage.prompt)
        return ""

    def actions(self) -> list[Action]:
        return [Action("", PICK, self.follow_link)]

    def _endings(self) -> dict[str, Ending]:
        """The endings that the player has reached, the grandest first."""
        stages = self.puzzle.stages()
        stars = [self.puzzle.stars.won_in(STAGES, stage.level) for stage in stages]
        return _game_endings(stars) | _chapter_endings(stages, stars)

    def _new_ending(self) -> Ending | None:
        """The grandest ending that has not been shown."""
        for name, ending in self._endings().items():
            if name not in self._seen:
                return ending
        return None

    def take_ending(self) -> Ending:
        """The ending that the last win has reached. Each is shown once."""
        ending = self._new_ending()
        self._seen = set(self._endings())
        assert ending
        return ending

    def onward(self) -> Action:
        if ending := self._new_ending():
            return Action(ending.title, ONWARD, partial(self._show_ending, self))
        if self.spot:
            shelf, index = self.spot
            if index + 1 < len(shelf.levels):
                return Action(shelf.onward, ONWARD, partial(self.open, shelf, index + 1))
        return self.after_last()

    def after_last(self) -> Action:
        """What comes after the last level of a list, or one that is in none."""
        return Action(tr("Choose a stage"), ONWARD, self.follow_link)

    def open(self, levels: LevelList[Level], index: int) -> None:
        _, level = levels.levels[index]
        name, caption = levels.labels(index)
        self._swap_for(SavedChoice(SavedGame(level), levels.key, index, name, caption))
        self.spot = Spot(levels, index)

    def _put_aside_at(self, level: Level) -> Setting[SavedGame[Level] | None]:
        return _put_aside(self.puzzle).of(self.puzzle.key(level))

    def _swap_for(self, chosen: SavedChoice[Level]) -> None:
        """Put the attempt aside if it is unfinished, and take up any that was put aside for the new level."""
        attempt = self.resume()
        self._seen = set(self._endings())  # an ending belongs to the win that reached it
        if attempt and attempt.saved().is_begun and not attempt.is_won:
            self.progress[self._put_aside_at(attempt.level)] = attempt.saved()
        waiting = self._put_aside_at(chosen.game.level)
        self.progress[self._setting] = chosen
        self.begin(self.progress[waiting] or chosen.game)
        self.progress[waiting] = None

    def load(self) -> SavedGame[Level] | None:
        """Loading comes before the first game, so it also notes the endings that were reached in earlier runs."""
        self._seen = set(self._endings())
        chosen = self.progress[self._setting]
        return chosen.game if chosen else None

    def save(self, game: SavedGame[Level] | None) -> None:
        chosen = self.progress[self._setting]
        if game and chosen:
            self.progress[self._setting] = replace(chosen, game=game)

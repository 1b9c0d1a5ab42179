"""A level that the player chose: a stage, or one from another of its puzzle's lists."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple

from game.base.chapters import Level
from game.base.keys import ONWARD, KeyGroup
from game.base.words import phrase, tr
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import MINE, STAGES, LevelList, Puzzle
from game.play.saved import SavedGame
from game.store.progress import Progress
from game.store.settings import GAMES, Setting, checked, fields, optional

KEYS = KeyGroup("In Stages")
PICK = KEYS.key("escape", "choose a stage")
FOCUS = KEYS.key("up right down left pageup pagedown home end", "choose one", "Arrow keys")
OPEN = KEYS.key("enter space", "play it")


class Ending(NamedTuple):
    title: str
    words: str
    stages: range  # their indexes


@dataclass(frozen=True)
class SavedChoice(Generic[Level]):
    game: SavedGame[Level]
    shelf: str = ""  # the key of its list, if it has one
    index: int = 0
    name: str = ""
    caption: str = ""


def _chosen(puzzle: Puzzle[Level]) -> Setting[SavedChoice[Level] | None]:
    def read(data: object) -> SavedChoice[Level]:
        saved = fields(data)
        shelf, name, caption = (checked(str, saved[field]) for field in ("shelf", "name", "caption"))
        index = checked(int, saved["index"], range(10**6))
        return SavedChoice(puzzle.read_game(saved["game"]), shelf, index, name, caption)

    return optional(f"{puzzle.name} chosen", read, GAMES)


def _put_aside(puzzle: Puzzle[Level]) -> Setting[SavedGame[Level] | None]:
    """With `of`, the unfinished game at a level, which is kept while another is played."""
    return optional(f"{puzzle.name} put aside", puzzle.read_game, GAMES)


def begun_levels(puzzle: Puzzle[Level], progress: Progress) -> set[str]:
    """The keys of the chosen level, and of those that have been put aside."""
    chosen = progress[_chosen(puzzle)]
    return {*progress.each(_put_aside(puzzle)), *([puzzle.key(chosen.game.level)] if chosen else [])}


class Stages(Mode[Level]):
    link, keys = Link(phrase("Stages"), "f2", "chosen"), KEYS

    def __init__(
        self,
        puzzle: Puzzle[Level],
        context: ModeContext,
        show_picker: Callable[["Stages[Level]"], None],
        show_ending: Callable[["Stages[Level]"], None],
    ) -> None:
        super().__init__(puzzle, context)
        self.spot: tuple[LevelList[Level], int] | None = None  # the level's list and index, if it is in one
        self._show_picker, self._show_ending = show_picker, show_ending
        self._setting = _chosen(puzzle)
        self._seen: set[str] = set()  # the endings that the player had reached before, or has been shown since

    def enter(self) -> None:
        if not self.resume():
            self.open(self.puzzle.lists()[STAGES], 0)
        self.spot = self._find_spot()

    def _find_spot(self) -> tuple[LevelList[Level], int] | None:
        """The player may have changed a list, and a release may have moved a level between the game's own."""
        lists, chosen = self.puzzle.lists(), self.progress[self._setting]
        if not (chosen and (shelf := lists.get(chosen.shelf))):
            return None
        for found in [shelf] if shelf.is_players else (one for one in lists.values() if not one.is_players):
            for index in chain([chosen.index], range(len(found.levels))):
                if index < len(found.levels) and found.levels[index][1] == chosen.game.level:
                    return found, index
        return None

    def place(self) -> str:
        chosen = self.progress[self._setting]
        assert chosen
        spot = self._find_spot()
        return self.puzzle.stars.place_in(spot[0].stars_key if spot else MINE, chosen.game.level)

    def follow_link(self) -> None:
        self.enter()  # the picker opens on its level
        self._show_picker(self)

    def labels(self) -> Labels:
        if not (chosen := self.progress[self._setting]):
            return super().labels()
        name, caption = self.spot[0].labels(self.spot[1]) if self.spot else (chosen.name, chosen.caption)
        prompt = next((stage.prompt for stage in self.puzzle.stages() if stage.level == chosen.game.level), "")
        return Labels(name, caption, tr(prompt))

    def actions(self) -> list[Action]:
        return [Action("", PICK, self.follow_link)]

    def _endings(self) -> dict[str, Ending]:
        """Those that the player has reached, the grandest first."""
        stages, endings = self.puzzle.stages(), {}
        stars, every = [self.puzzle.stars.won_in(STAGES, stage.level) for stage in stages], range(len(stages))
        score = {"stars": sum(stars), "all": 3 * len(stars)}
        if stars and min(stars) == 3:
            endings["stars"] = Ending(
                tr("Every star!"), tr("All {all} stars, with no help at all. Few will do this.", **score), every
            )
        if stars and stars[-1]:
            words = tr("You have beaten the last stage, and earned {stars} of the {all} stars.", **score)
            endings["all" if min(stars) else "last"] = Ending(
                tr("Every stage cleared!") if min(stars) else tr("The last stage!"), words, every
            )
        for chapter in dict.fromkeys(stage.chapter for stage in stages):
            inside = [index for index in every if stages[index].chapter == chapter]
            if min(earned := [stars[index] for index in inside]):
                words = tr(
                    "{chapter}: {stars} of {all} stars", chapter=tr(chapter), stars=sum(earned), all=3 * len(earned)
                )
                endings[chapter] = Ending(tr("Chapter complete!"), words, every[inside[0] : inside[-1] + 1])
        return endings

    def _new_ending(self) -> Ending | None:
        return next((ending for name, ending in self._endings().items() if name not in self._seen), None)

    def take_ending(self) -> Ending:
        """The one that the last win has reached. Each is shown once."""
        ending, self._seen = self._new_ending(), set(self._endings())
        assert ending
        return ending

    def onward(self) -> Action:
        if ending := self._new_ending():
            return Action(ending.title, ONWARD, partial(self._show_ending, self))
        found, index = self.spot or (None, 0)
        if not found or index + 1 == len(found.levels):
            return Action(tr("Choose a stage"), ONWARD, self.follow_link)
        return Action(found.onward, ONWARD, partial(self.open, found, index + 1))

    def open(self, levels: LevelList[Level], index: int) -> None:
        self._swap_for(SavedChoice(SavedGame(levels.levels[index][1]), levels.key, index, *levels.labels(index)))
        self.spot = levels, index

    def _swap_for(self, chosen: SavedChoice[Level]) -> None:
        """Put the attempt aside if it is unfinished, and take up any that was put aside for the new level."""
        if (attempt := self.resume()) and attempt.saved().steps and not attempt.is_won:
            self.progress[_put_aside(self.puzzle).of(self.puzzle.key(attempt.level))] = attempt.saved()
        waiting = _put_aside(self.puzzle).of(self.puzzle.key(chosen.game.level))
        self.progress[self._setting] = chosen
        self.begin(self.progress[waiting] or chosen.game)
        self.progress[waiting] = None

    def load(self) -> SavedGame[Level] | None:
        self._seen = set(self._endings())
        return chosen.game if (chosen := self.progress[self._setting]) else None

    def save(self, game: SavedGame[Level] | None) -> None:
        if game and (chosen := self.progress[self._setting]):
            self.progress[self._setting] = replace(chosen, game=game)

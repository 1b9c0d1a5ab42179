"""A level that the player chose: a stage, one from a pack, or a loose board that was typed or pasted."""

from functools import partial
from itertools import chain
from typing import NamedTuple

from game.base.keys import ONWARD, KeyGroup
from game.base.words import phrase, tr
from game.play.attempt import Level
from game.play.mode import Action, Labels, Link, Mode
from game.play.puzzle import EARLIER, STAGES, LevelList
from game.store.saved import Origin, SavedChoice, SavedGame
from game.store.settings import put_aside

KEYS = KeyGroup("In Stages")
PICK = KEYS.key("escape", "choose a stage")
FOCUS = KEYS.key("up right down left pageup pagedown home end", "choose one", "Arrow keys")
OPEN = KEYS.key("enter space", "play it")


class Ending(NamedTuple):
    title: str
    words: str
    stages: range  # their indexes


class Stages(Mode):
    link, keys = Link(phrase("Stages"), "f2", "chosen"), KEYS
    spot: tuple[LevelList, int] | None = None  # the level's list and index, unless it is loose
    _origin = Origin()
    _seen: set[str] | None = None  # the endings that the player had reached before, or has been shown since

    def enter(self) -> None:
        if not self.resume():
            self.open(self.puzzle.lists()[STAGES], 0)
        self.spot = self._find_spot()

    def _find_spot(self) -> tuple[LevelList, int] | None:
        """A pack may have been changed, and a release may have moved a stage."""
        origin, level = self._origin, self.attempt and self.attempt.level
        keys = (STAGES, EARLIER) if origin.shelf in (STAGES, EARLIER) else (origin.shelf,)
        for found in filter(None, map(self.puzzle.lists().get, keys)):
            for index in chain([origin.index], range(len(found.levels))):
                if index < len(found.levels) and found.levels[index][1] == level:
                    return found, index
        return None

    def follow_link(self) -> None:
        self.enter()  # the picker opens on its level
        self.context.open_picker(self)

    def labels(self) -> Labels:
        name, caption = self.spot[0].labels(self.spot[1]) if self.spot else (self._origin.name, self._origin.caption)
        level = self.attempt and self.attempt.level
        prompt = next((stage.prompt for stage in self.puzzle.stages() if stage.level == level), "")
        return Labels(name or tr("Your board"), caption, tr(prompt))

    @property
    def level_name(self) -> str:
        """The level's own name, if it has one."""
        return self.spot[0].levels[self.spot[1]][0] if self.spot else self._origin.name

    def actions(self) -> list[Action]:
        return [Action("", PICK, self.follow_link)]

    def _endings(self) -> dict[str, Ending]:
        """Those that the player has reached, the grandest first."""
        stages, endings = self.puzzle.stages(), {}
        stars, every = [self.puzzle.stars(stage.level) for stage in stages], range(len(stages))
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
        return next((ending for name, ending in self._endings().items() if name not in (self._seen or ())), None)

    def take_ending(self) -> Ending:
        """The one that the last win has reached. Each is shown once."""
        ending, self._seen = self._new_ending(), set(self._endings())
        assert ending
        return ending

    def onward(self) -> Action:
        if ending := self._new_ending():
            return Action(ending.title, ONWARD, partial(self.context.open_ending, self))
        found, index = self.spot or (None, 0)
        if not found or index + 1 == len(found.levels):
            return Action(tr("Choose a stage"), ONWARD, self.follow_link)
        label = tr("Next stage") if found.key == STAGES else tr("Next board")
        return Action(label, ONWARD, partial(self.open, found, index + 1))

    def open(self, levels: LevelList, index: int) -> None:
        self._swap_for(levels.levels[index][1], Origin(levels.key, index, *levels.labels(index)))
        self.spot = levels, index

    def open_loose(self, name: str, level: Level) -> None:
        self._swap_for(level, Origin(name=name))
        self.spot = None

    def _swap_for(self, level: Level, origin: Origin) -> None:
        """Put the attempt aside if it is unfinished, and take up any that was put aside for the new level."""
        self.resume()
        if self.attempt and self.attempt.history.steps and not self.attempt.is_won:
            self.progress[put_aside(self.attempt.level)] = self.attempt.saved()
        self._origin = origin
        self.begin(self.progress[put_aside(level)] or self.puzzle.new_game(level))
        self.progress[put_aside(level)] = None

    def load(self) -> SavedGame | None:
        self._seen = set(self._endings())
        saved = self.progress[self.puzzle.settings.chosen]
        self._origin = saved.origin if saved else Origin()
        return saved.attempt if saved else None

    def save(self, game: SavedGame | None) -> None:
        self.progress[self.puzzle.settings.chosen] = SavedChoice(game, self._origin) if game else None

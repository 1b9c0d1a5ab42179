"""One new level after another, with the next one found while this one is played."""

from dataclasses import dataclass
from functools import partial
from typing import Generic

from game.base.chapters import Level
from game.base.keys import NO_KEY, ONWARD, UNDO, shortcut
from game.base.words import phrase, tr
from game.play import terms
from game.play.attempt import Playing
from game.play.dealt import Dealt
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.play.stars import HelpUsed
from game.store.settings import GAMES, Setting, checked, fields, record

NEW_GAME = shortcut("n", "a new game")
HARDER = shortcut("d", "the next difficulty")
EASIER = shortcut("shift+d", "the previous difficulty")


@dataclass(frozen=True)
class SavedEndless(Generic[Level]):
    game: SavedGame[Level] | None = None
    difficulty: str = ""
    counts: bool = True  # whether a win adds to the tally: the game was dealt, and has not been won before


class Endless(Mode[Level]):
    link = Link(phrase("Endless"), "f3", "endless")

    def __init__(self, puzzle: Puzzle[Level], context: ModeContext) -> None:
        super().__init__(puzzle, context)
        self._setting = Setting(self._entry, SavedEndless[Level](), self._read, GAMES)
        saved = self.progress[self._setting]
        self.difficulty = saved.difficulty or puzzle.usual_difficulty
        self._counts = saved.counts  # whether a win adds to the tally
        self._is_own = not self._counts  # whether the player chose the level
        self._discarded = SavedEndless[Level]()  # what undo brings back
        self._next: Level | None = None  # the level that is ready for when this game is over
        self._dealt: Level | None = None  # the last level that came from the dealer and was begun
        self._all_dealt = Dealt(puzzle.name, self.progress)

    def _read(self, data: object) -> SavedEndless[Level]:
        saved = fields(data)
        game = None if saved["game"] is None else self.puzzle.read_game(saved["game"])
        difficulty = checked(str, saved["difficulty"], ("", *self.puzzle.difficulties))
        return SavedEndless(game, difficulty, checked(bool, saved["counts"]))

    def _tally(self, name: str) -> Setting[int]:
        """A count that is saved: the "wins", the "run" of them without help, or the "best run"."""
        return record(f"{name} {self.puzzle.name}")

    def enter(self) -> None:
        self.resume()
        self._keep_dealing()

    @property
    def _is_as_chosen(self) -> bool:
        """Whether the game has the difficulty that the player chose."""
        if not self.attempt:
            return True
        if self.attempt.difficulty:
            return self.attempt.difficulty == self.difficulty
        # Until it has been rated, a level that was dealt is taken on trust.
        return not self._is_own

    def labels(self) -> Labels:
        is_stand_in = self.attempt and self.attempt.level is self._dealt and not self._is_as_chosen
        prompt = tr("No game of that difficulty was found, so this is the nearest.") if is_stand_in else ""
        return Labels(tr(self.link.label), prompt=prompt, tally=self._tally_line())

    def _tally_line(self) -> str:
        """A line on the player's wins, once there are any."""
        wins = self.progress[self._tally("wins")]
        if not wins:
            return ""
        run = self.progress[self._tally("run")]
        best = self.progress[self._tally("best run")]
        return tr("Won {wins} · Without help: {run} in a row, best {best}", wins=wins, run=run, best=best)

    def choices(self) -> list[Action]:
        """A button for each difficulty, and keys for the next and the previous, which go round at the ends."""
        names = self.puzzle.difficulties
        at = names.index(self.difficulty)
        harder = names[(at + 1) % len(names)]
        easier = names[(at - 1) % len(names)]
        choices = []
        for name in names:
            key = HARDER if name == harder else NO_KEY
            is_chosen = name == self.difficulty and self._is_as_chosen
            choices.append(Action(terms.difficulty(name), key, partial(self.choose, name), is_chosen=is_chosen))
        choices.append(Action("", EASIER, partial(self.choose, easier)))
        return choices

    def actions(self) -> list[Action]:
        return [Action(tr("New game"), NEW_GAME, self.deal_next)]

    def onward(self) -> Action:
        return Action(tr("Next game"), ONWARD, self.deal_next)

    def undo(self) -> Action | None:
        """Before the first move of a game, undo brings back the one that was thrown away."""
        has_steps = self.attempt and self.attempt.saved().steps
        if has_steps or not self._discarded.game:
            return None
        return Action(tr("Previous game"), UNDO, self._bring_back)

    def choose(self, difficulty: str) -> None:
        """Deal a game of that difficulty, unless this is one."""
        if difficulty != self.difficulty or not self._is_as_chosen:
            self._discard()
            self._set_difficulty(difficulty)
            self.save(None)
            self._keep_dealing()

    def deal_next(self) -> None:
        self._discard()
        self._keep_dealing()

    def open(self, level: Level) -> None:
        """A level of the player's own. If it is the one in progress, that goes on."""
        attempt = self.resume()
        if attempt and attempt.level == level and not attempt.is_won:
            return
        self._discard()
        self._counts = False
        self._is_own = True
        self.begin(SavedGame(level))

    def _set_difficulty(self, difficulty: str) -> None:
        if difficulty != self.difficulty:
            self.difficulty = difficulty
            self._drop_next()

    def _drop_next(self) -> None:
        self._next = None
        self.context.workers.dealer.drop(self)

    def _discard(self) -> None:
        """Throw the game away. Undo brings it back, unless it has no moves and an earlier one had."""
        if self.attempt:
            game = self.attempt.saved()
            earlier = self._discarded.game
            earlier_has_steps = earlier and earlier.steps
            if game.steps or not earlier_has_steps:
                self._discarded = SavedEndless(game, self.difficulty, self._counts)
        self.begin(None)

    def _bring_back(self) -> None:
        saved = self._discarded
        self._discarded = SavedEndless()
        self._set_difficulty(saved.difficulty)
        self._counts = saved.counts
        self._is_own = not saved.counts
        self.begin(saved.game)
        self.enter()

    def _keep_dealing(self) -> None:
        """Begin the next level if there is no game, and see that another is on its way."""
        if self._next and not self.attempt:
            self._dealt = self._next
            self._next = None
            self._counts = True
            self._is_own = False
            self._all_dealt.note(self.difficulty, self.puzzle.key(self._dealt))
            self.begin(SavedGame(self._dealt))
        if not (self._next or self.is_dealing):
            earlier = list(self._all_dealt.at(self.difficulty))
            if self.attempt:  # it may be a level of the player's own
                earlier.append(self.puzzle.key(self.attempt.level))
            job = self.puzzle.deal_job(self.difficulty, self.context.rng, earlier)
            self.context.workers.dealer.ask(self, job, self._receive)

    def _receive(self, level: Level | None) -> None:
        """Take the dealer's answer, which is None if it found no level."""
        if level:
            self._next = level
            self._keep_dealing()

    def load(self) -> SavedGame[Level] | None:
        return self.progress[self._setting].game

    def save(self, game: SavedGame[Level] | None) -> None:
        self.progress[self._setting] = SavedEndless(game, self.difficulty, self._counts)

    def on_help(self) -> None:
        if self._counts:
            self.progress[self._tally("run")] = 0

    def on_win(self, attempt: Playing[Level]) -> None:
        if self._counts and attempt.stars:
            self._counts = False
            self.progress[self._tally("wins")] += 1
            if attempt.help_used is HelpUsed.NONE:
                self.progress[self._tally("run")] += 1
            self.progress.keep_highest(self._tally("best run"), self.progress[self._tally("run")])
            self.save(attempt.saved())

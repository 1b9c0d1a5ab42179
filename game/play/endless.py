"""One new level after another, with the next one found while this one is played."""

from dataclasses import dataclass
from functools import partial
from typing import Generic

from game.base.chapters import Level
from game.base.keys import NO_KEY, ONWARD, UNDO, KeyGroup
from game.base.words import phrase, tr
from game.play import terms
from game.play.attempt import Playing
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.store.settings import GAMES, Setting, checked, fields, record

KEYS = KeyGroup("In Endless")
NEW_GAME = KEYS.key("n", "a new game")
HARDER = KEYS.key("d", "the next difficulty")
EASIER = KEYS.key("shift+d", "the previous difficulty")


@dataclass(frozen=True)
class SavedEndless(Generic[Level]):
    game: SavedGame[Level] | None = None
    difficulty: str = ""
    counts: bool = True  # whether a win adds to the tally: the game was dealt, and has not been won before


class Endless(Mode[Level]):
    link, keys = Link(phrase("Endless"), "f3", "endless"), KEYS

    def __init__(self, puzzle: Puzzle[Level], context: ModeContext) -> None:
        super().__init__(puzzle, context)
        self._setting = Setting(self._entry, SavedEndless[Level](), self._read, GAMES)
        saved = self.progress[self._setting]
        self.difficulty, self._counts = saved.difficulty or puzzle.usual_difficulty, saved.counts
        self._is_own = not self._counts  # whether the player chose the level
        self._discarded = SavedEndless[Level]()  # what undo brings back
        self._next: Level | None = None
        self._dealt: Level | None = None

    def _read(self, data: object) -> SavedEndless[Level]:
        saved = fields(data)
        game = None if saved["game"] is None else self.puzzle.read_game(saved["game"])
        difficulty = checked(str, saved["difficulty"], ("", *self.puzzle.difficulties))
        return SavedEndless(game, difficulty, checked(bool, saved["counts"]))

    def _tally(self, name: str) -> Setting[int]:
        return record(f"{name} {self.puzzle.name}")

    def enter(self) -> None:
        self.resume()
        self._keep_dealing()

    @property
    def _is_as_chosen(self) -> bool:
        unrated = None if self._is_own else self.difficulty  # a level that was dealt is taken on trust
        return not self.attempt or (self.attempt.difficulty or unrated) == self.difficulty

    def labels(self) -> Labels:
        is_stand_in = self.attempt and self.attempt.level is self._dealt and not self._is_as_chosen
        prompt = tr("No game of that difficulty was found, so this is the nearest.") if is_stand_in else ""
        wins, run, best = (self.progress[self._tally(name)] for name in ("wins", "run", "best run"))
        tally = tr("Won {wins} · Without help: {run} in a row, best {best}", wins=wins, run=run, best=best)
        return Labels(tr(self.link.label), prompt=prompt, tally=tally if wins else "")

    def choices(self) -> list[Action]:
        names = self.puzzle.difficulties
        at = names.index(self.difficulty)
        buttons = [Action(terms.difficulty(name), NO_KEY, partial(self.choose, name)) for name in names]
        buttons[at] = buttons[at]._replace(is_chosen=self._is_as_chosen)
        buttons[at + 1 - len(names)] = buttons[at + 1 - len(names)]._replace(key=HARDER)
        return [*buttons, Action("", EASIER, partial(self.choose, names[at - 1]))]

    def actions(self) -> list[Action]:
        return [Action(tr("New game"), NEW_GAME, self.deal_next)]

    def onward(self) -> Action:
        return Action(tr("Next game"), ONWARD, self.deal_next)

    def undo(self) -> Action | None:
        can_go_back = self._discarded.game and not (self.attempt and self.attempt.saved().steps)
        return Action(tr("Previous game"), UNDO, self._bring_back) if can_go_back else None

    def choose(self, difficulty: str) -> None:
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
        if not (attempt := self.resume()) or attempt.level != level or attempt.is_won:
            self._discard()
            self._counts, self._is_own = False, True
            self.begin(SavedGame(level))

    def _set_difficulty(self, difficulty: str) -> None:
        if difficulty != self.difficulty:
            self.difficulty = difficulty
            self._drop_next()

    def _drop_next(self) -> None:
        self._next = None
        self.context.workers.dealer.drop(self)

    def _discard(self) -> None:
        """Of the games that are thrown away, undo brings back the last that had moves."""
        game, earlier = self.attempt.saved() if self.attempt else None, self._discarded.game
        if game and (game.steps or not (earlier and earlier.steps)):
            self._discarded = SavedEndless(game, self.difficulty, self._counts)
        self.begin(None)

    def _bring_back(self) -> None:
        saved, self._discarded = self._discarded, SavedEndless()
        self._set_difficulty(saved.difficulty)
        self._counts, self._is_own = saved.counts, not saved.counts
        self.begin(saved.game)
        self.enter()

    def _keep_dealing(self) -> None:
        """Begin the next level if there is no game, and see that another is on its way."""
        if self._next and not self.attempt:
            self._dealt, self._next, self._counts, self._is_own = self._next, None, True, False
            self.begin(SavedGame(self._dealt))
        if not (self._next or self.is_dealing):
            job = self.puzzle.deal_job(self.difficulty, self.context.rng, self.attempt.level if self.attempt else None)
            self.context.workers.dealer.ask(self, job, self._receive)

    def _receive(self, level: Level | None) -> None:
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
            if not attempt.is_helped:
                self.progress[self._tally("run")] += 1
            self.progress.keep_highest(self._tally("best run"), self.progress[self._tally("run")])
            self.save(attempt.saved())

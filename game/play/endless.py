"""One new level after another, with the next one found while this one is played."""

from functools import partial
from typing import Any

from game.base.keys import NO_KEY, ONWARD, UNDO, KeyGroup
from game.base.words import phrase, tr
from game.play import terms
from game.play.attempt import Level
from game.play.mode import Action, Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.store.saved import SavedEndless, SavedGame, checked
from game.store.settings import declare

KEYS = KeyGroup("In Endless")
NEW_GAME = KEYS.key("n", "a new game")
HARDER = KEYS.key("d", "the next difficulty")
EASIER = KEYS.key("shift+d", "the previous difficulty")

_RUN = declare("run without help", 0, partial(checked, int, allowed=range(10**9)))


class Endless(Mode):
    link, keys = Link(phrase("Endless"), "f3", "endless"), KEYS

    def __init__(self, puzzle: Puzzle, context: ModeContext) -> None:
        super().__init__(puzzle, context)
        saved = self.progress[puzzle.settings.endless]
        self.difficulty, self._counts = saved.difficulty or puzzle.usual_difficulty, saved.counts
        self._run, self._wins, self._best_run = _RUN.of(puzzle.name), f"wins {puzzle.name}", f"best run {puzzle.name}"
        self._is_own = not self._counts  # whether the player chose the level
        self._discarded = SavedEndless()  # what undo brings back
        self._next: Level = None
        self._next_is_for: object = None  # a difficulty and some rules

    @property
    def rules(self) -> Any:
        return self.puzzle.rules

    def enter(self) -> None:
        self._drop_if_rules_changed()
        self._keep_dealing()

    def _drop_if_rules_changed(self) -> None:
        if self.resume() and self.attempt and not self.puzzle.is_as_chosen(self.attempt.rules):
            self._discard()

    @property
    def _is_as_chosen(self) -> bool:
        unrated = None if self._is_own else self.difficulty  # a level that was dealt is taken on trust
        return not self.attempt or (self.attempt.difficulty or unrated) == self.difficulty

    def labels(self) -> Labels:
        is_stand_in = self._counts and not self._is_as_chosen
        prompt = tr("These rules have no game of that difficulty, so here is another.") if is_stand_in else ""
        wins, best = (self.progress.records.get(name, 0) for name in (self._wins, self._best_run))
        tally = tr(
            "Won {wins} · Without help: {run} in a row, best {best}", wins=wins, run=self.progress[self._run], best=best
        )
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
        has_moved = self.attempt and self.attempt.history.steps
        return (
            Action(tr("Previous game"), UNDO, self._bring_back) if self._discarded.attempt and not has_moved else None
        )

    def choose(self, difficulty: str) -> None:
        if difficulty != self.difficulty or not self._is_as_chosen:
            self._discard()
            self.difficulty = difficulty
            self.save(None)
            self._keep_dealing()

    def deal_next(self) -> None:
        self._discard()
        self._keep_dealing()

    def open(self, level: Level, rules: Any = None) -> None:
        """A level of the player's own. If it is the one in progress, that goes on."""
        rules = rules or self.rules
        self._drop_if_rules_changed()
        if not self.attempt or (self.attempt.level, self.attempt.rules) != (level, rules) or self.attempt.is_won:
            self._discard()
            self._counts, self._is_own = False, True
            self.begin(self.puzzle.new_game(level, rules))

    def _discard(self) -> None:
        """Of the games that are thrown away, undo brings back the last that had moves."""
        earlier = self._discarded.attempt
        if self.attempt and (self.attempt.history.steps or not (earlier and earlier.moves.steps)):
            self._discarded = SavedEndless(self.attempt.saved(), self.difficulty, self._counts)
        self.begin(None)

    def _bring_back(self) -> None:
        """With its difficulty and its rules."""
        saved, self._discarded = self._discarded, SavedEndless()
        self.difficulty, self._counts, self._is_own = saved.difficulty, saved.counts, not saved.counts
        self.begin(saved.attempt)
        self.puzzle.rules = self.attempt and self.attempt.rules
        self._keep_dealing()

    def _keep_dealing(self) -> None:
        """Begin the next level if there is no game, and see that another is on its way."""
        dealer = self.context.workers.dealer
        if self._next_is_for != (wanted := (self.difficulty, self.rules)):
            self._next, self._next_is_for = None, wanted
            dealer.drop(self)
        if self._next and not self.attempt:
            level, self._next, self._counts, self._is_own = self._next, None, True, False
            self.begin(self.puzzle.new_game(level, self.rules))
        if not (self._next or self.is_dealing):
            besides = self.attempt and self.attempt.level
            dealer.ask(
                self, self.puzzle.deal_job(self.difficulty, self.context.rng, self.rules, besides), self._receive
            )

    def _receive(self, level: Level) -> None:
        if level:
            self._next = level
            self._keep_dealing()

    def load(self) -> SavedGame | None:
        return self.progress[self.puzzle.settings.endless].attempt

    def save(self, game: SavedGame | None) -> None:
        progress, attempt = self.progress, self.attempt
        if attempt and self._counts and attempt.most_help_used:
            progress[self._run] = 0
        if attempt and self._counts and attempt.stars:
            self._counts = False
            progress[self._run] += not attempt.most_help_used
            progress.keep_highest(self._wins, progress.records.get(self._wins, 0) + 1)
            progress.keep_highest(self._best_run, progress[self._run])
        progress[self.puzzle.settings.endless] = SavedEndless(game, self.difficulty, self._counts)

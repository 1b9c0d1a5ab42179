"""A game against the clock: three minutes of one hand after another, or for Countdown, the programme's rounds."""

import math
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from random import Random
from typing import NamedTuple

from game.base.keys import KeyGroup
from game.base.words import tr
from game.play.attempt import Playing
from game.play.endless import Endless
from game.play.mode import Action, Labels, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.store.settings import GAMES, Setting, checked, fields, items, record
from game.ten.play.attempt import HandAttempt
from game.ten.play.puzzle import of_game
from game.ten.play.settings import DEALT_RULES, checked_deal
from game.ten.rules import hand
from game.ten.rules.dealing.dealer import draw
from game.ten.rules.dealing.timed import BATCH, Question, next_batch, points, question
from game.ten.rules.hand import COUNTDOWN, Deal, Rules, game_of

SECONDS, WRONG_CALL_COSTS, SKIP_COSTS = 180, 20, 10
ROUNDS, ROUND_SECONDS = 4, 30

KEYS = KeyGroup("In a timed run")
TIMED = KEYS.key("t", "timed, or untimed")
GO_ON = KEYS.key("enter space", "start, or go on")
NO_WAY = KEYS.key("n", "say that there is no way")
SKIP = KEYS.key("s", "skip the hand, or declare")
LARGE_CARDS = KEYS.key("0 1 2 3 4", "choose the large cards", "0 to 4")


class Outcome(IntEnum):
    """The numbers are in players' saves."""

    SOLVED = 0
    RIGHT_CALL = 1  # of "No way"
    WRONG_CALL = 2
    SKIPPED = 3
    OUT_OF_TIME = 4

    @property
    def scores(self) -> bool:
        return self in (Outcome.SOLVED, Outcome.RIGHT_CALL)


class Result(NamedTuple):
    outcome: Outcome
    closest: int  # of all the values that the player had


@dataclass(frozen=True)
class Run:
    questions: tuple[Question, ...] = ()
    results: tuple[Result, ...] = ()  # of the first so many
    seconds: int = SECONDS  # that were left when it was last saved
    closest: int = 0  # so far, in this hand
    best_before: int = 0


def _read_run(data: object) -> Run:
    saved = fields(data)
    questions = tuple(
        Question(checked_deal(deal), checked(str, best), checked(bool, is_exact))
        for deal, best, is_exact in map(items, items(saved["questions"]))
    )
    results = tuple(
        Result(Outcome(checked(int, outcome)), checked(int, closest))
        for outcome, closest in map(items, items(saved["results"]))
    )
    seconds, others = checked(int, saved["seconds"], range(SECONDS + 1)), ("closest", "best_before")
    return Run(questions, results[: len(questions)], seconds, *(checked(int, saved[name]) for name in others))


_RUN = Setting("timed run", Run(), _read_run, GAMES)


class TimedRun(Mode[Deal]):
    """Each game has its own run. One that was left comes back with its clock stopped."""

    link, keys = Endless.link._replace(saved_as="timed"), KEYS

    def __init__(self, puzzle: Puzzle[Deal], context: ModeContext) -> None:
        super().__init__(puzzle, context)
        self.rules = hand.GAMES[game_of(self.progress[DEALT_RULES])]
        self.seconds_left, self.is_paused = float(self._run.seconds), True

    @property
    def _run(self) -> Run:
        return self.progress[_RUN.of(game_of(self.rules))]

    @_run.setter
    def _run(self, run: Run) -> None:
        self.progress[_RUN.of(game_of(self.rules))] = run

    # How it stands

    @property
    def has_rounds(self) -> bool:
        return self.rules.game == COUNTDOWN.game

    @property
    def played(self) -> list[tuple[Question, Result]]:
        return list(zip(self._run.questions, self._run.results, strict=False))

    @property
    def is_over(self) -> bool:
        return len(self._run.results) >= ROUNDS if self.has_rounds else not self._run.seconds

    @property
    def closest(self) -> int:
        return self._run.closest

    @property
    def score(self) -> int:
        if self.has_rounds:
            return sum(points(result.closest, asked.deal.rules.target) for asked, result in self.played)
        return sum(result.outcome.scores for result in self._run.results)

    @property
    def _best(self) -> Setting[int]:
        return record(of_game("best timed run", self.rules))

    @property
    def best(self) -> int:
        return self.progress[self._best]

    @property
    def is_best(self) -> bool:
        return self.score > self._run.best_before

    @property
    def missed(self) -> list[Question]:
        return [asked for asked, result in self.played if not result.outcome.scores]

    def labels(self) -> Labels:
        return Labels(tr("Timed run"))

    def actions(self) -> list[Action]:
        return [Action(tr("Leave"), TIMED, partial(self.context.go_to, Endless))]

    # What the player can do

    def enter(self) -> None:
        """The clock waits until the player is ready again."""
        if self.rules != (chosen := hand.GAMES[game_of(self.progress[DEALT_RULES])]):
            self.context.workers.dealer.drop(self)
            self.begin(None)
            self.rules = chosen
            self.seconds_left = self._run.seconds
        self.is_paused = True
        if self._run.questions:
            self._go_on(self.load())

    def choose_rules(self, rules: Rules) -> None:
        self.progress[DEALT_RULES] = rules
        self.enter()

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def start(self) -> None:
        """Countdown then waits for the choice of cards."""
        self.context.workers.dealer.drop(self)
        self.begin(None)
        self._run, self.seconds_left, self.is_paused = Run(best_before=self.best), SECONDS, False
        self._go_on()

    def deal_round(self, large: int) -> None:
        if self.is_over or not self._run.questions:
            self.start()
        dealt, dealer = draw(self.rules._replace(large=large), self.context.rng), self.context.workers.dealer
        self.seconds_left, self.is_paused = ROUND_SECONDS, False
        dealer.ask(self, lambda: [question(dealt, dealer.check)], self._receive)

    def _receive(self, questions: list[Question]) -> None:
        self._run = replace(self._run, questions=(*self._run.questions, *questions))
        self._spend(0)
        self._go_on()

    def _go_on(self, saved: SavedGame[Deal] | None = None) -> None:
        """Begin the next hand if it has been dealt, and see that more are on their way."""
        run, dealer = self._run, self.context.workers.dealer
        ahead = run.questions[len(run.results) :]
        if ahead and not (self.attempt or self.is_over):
            self.begin(saved if saved and saved.level == ahead[0].deal else SavedGame(ahead[0].deal))
        if len(ahead) <= BATCH // 2 and not (self.has_rounds or self.is_over or self.is_dealing):
            rng = Random(self.context.rng.random())
            dealer.ask(self, partial(next_batch, run.questions, self.rules, rng, dealer.check), self._receive)

    def save(self, game: SavedGame[Deal] | None) -> None:
        super().save(game)
        if self.has_rounds and isinstance(self.attempt, HandAttempt):
            target, reached = self.attempt.rules.target, (self.closest, int(self.attempt.closest.value))
            self._run = replace(self._run, closest=min(reached, key=lambda value: abs(value - target)))

    def advance(self, seconds: float) -> None:
        if self.attempt and not self.is_paused:
            self._spend(seconds)
            if not self.seconds_left:
                self._next(Outcome.OUT_OF_TIME)

    def _spend(self, seconds: float) -> None:
        self.seconds_left = max(self.seconds_left - seconds, 0)
        self._run = replace(self._run, seconds=math.ceil(self.seconds_left))

    def call_no_way(self) -> None:
        if self._run.questions[len(self._run.results)].is_exact:
            self._next(Outcome.WRONG_CALL, WRONG_CALL_COSTS)
        else:
            self._next(Outcome.RIGHT_CALL)

    def skip(self) -> None:
        """In Countdown, it declares the closest value so far."""
        self._next(Outcome.SKIPPED, 0 if self.has_rounds else SKIP_COSTS)

    def on_win(self, attempt: Playing[Deal]) -> None:
        self._next(Outcome.SOLVED)

    def _next(self, outcome: Outcome, cost: int = 0) -> None:
        self.begin(None)
        self._run = replace(self._run, results=(*self._run.results, Result(outcome, self.closest)), closest=0)
        self._spend(cost)
        self.progress.keep_highest(self._best, self.score)
        self._go_on()
        for asked in self.missed if self.is_over else ():  # the end shows their answers
            self.puzzle.stars.note_help(asked.deal)

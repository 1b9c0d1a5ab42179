"""Make 10 against the clock: one hand after another, some of which have no way."""

import math
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from game.base.keys import KeyGroup
from game.base.words import tr
from game.play.attempt import HelpUsed, Playing
from game.play.endless import Endless
from game.play.mode import Action, Labels, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.store.settings import GAMES, Setting, checked, fields, items, record
from game.ten.play.settings import read_cards
from game.ten.rules.answers import solve
from game.ten.rules.expression import pretty
from game.ten.rules.hand import PLAIN, Deal, Hand, checked_hand
from game.ten.rules.timed import timed_hands

SECONDS, WRONG_CALL_COSTS, SKIP_COSTS = 180, 20, 10
_DEALT = 120  # more than anyone can play in the time
_BEST = record("best timed run")

KEYS = KeyGroup("In a timed run")
TIMED = KEYS.key("t", "choose it, in Endless")
GO_ON = KEYS.key("enter space", "start, or go on")
NO_WAY = KEYS.key("n", "say that there is no way")
SKIP = KEYS.key("s", "skip the hand")


class Question(NamedTuple):
    hand: Hand
    answer: str  # as it is shown; empty if there is no way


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


@dataclass(frozen=True)
class Run:
    questions: tuple[Question, ...] = ()
    outcomes: tuple[Outcome, ...] = ()  # of the first so many
    seconds: int = SECONDS  # that were left when it was last saved
    best_before: int = 0


def _read_question(data: object) -> Question:
    hand, answer = items(data)
    return Question(checked_hand(read_cards(hand)), checked(str, answer))


def _read_run(data: object) -> Run:
    saved = fields(data)
    questions = tuple(map(_read_question, items(saved["questions"])))
    outcomes = tuple(Outcome(checked(int, outcome)) for outcome in items(saved["outcomes"]))
    return Run(
        questions, outcomes, checked(int, saved["seconds"], range(SECONDS + 1)), checked(int, saved["best_before"])
    )


_RUN = Setting("timed run", Run(), _read_run, GAMES)


def _questions(rng: Random) -> tuple[Question, ...]:
    solved = ((hand, solve(hand).ways) for hand in islice(timed_hands(rng), _DEALT))
    return tuple(Question(hand, pretty(ways[0].form) if ways else "") for hand, ways in solved)


class TimedRun(Mode[Deal]):
    """It has an attempt only during a run. One that was left comes back with its clock stopped."""

    link, keys = Endless.link._replace(saved_as="timed"), KEYS

    def __init__(self, puzzle: Puzzle[Deal], context: ModeContext, endless: Endless[Deal]) -> None:
        super().__init__(puzzle, context)
        self._endless = endless
        self.seconds_left, self.is_paused = float(self._run.seconds), True

    @property
    def _run(self) -> Run:
        return self.progress[_RUN]

    @property
    def played(self) -> list[tuple[Question, Outcome]]:
        return list(zip(cycle(self._run.questions), self._run.outcomes))

    @property
    def score(self) -> int:
        return sum(outcome.scores for outcome in self._run.outcomes)

    @property
    def best(self) -> int:
        return self.progress[_BEST]

    @property
    def is_best(self) -> bool:
        return self.score > self._run.best_before

    @property
    def missed(self) -> list[Question]:
        return [question for question, outcome in self.played if not outcome.scores]

    @property
    def question(self) -> Question:
        return self._run.questions[len(self._run.outcomes) % len(self._run.questions)]

    def labels(self) -> Labels:
        return Labels(tr("Timed run"))

    def choices(self) -> list[Action]:
        """Those of Endless, of which this is one."""

        def leave(choice: Action) -> None:
            self.context.go_to(Endless)
            choice.run()

        return [one._replace(run=partial(leave, one), is_chosen=one.key == TIMED) for one in self._endless.choices()]

    def enter(self) -> None:
        """The clock waits until the player is ready again."""
        self.is_paused = True
        if self._run.questions and self.seconds_left and not self.attempt:
            game, dealt = self.load(), Deal(self.question.hand, PLAIN)
            self.begin(game if game and game.level == dealt else SavedGame(dealt))

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def start(self) -> None:
        def receive(questions: tuple[Question, ...]) -> None:
            self.progress[_RUN] = Run(questions, best_before=self.best)
            self.begin(SavedGame(Deal(self.question.hand, PLAIN)))

        self.begin(None)
        self.progress[_RUN], self.seconds_left, self.is_paused = Run(), SECONDS, False
        self.context.workers.dealer.ask(self, partial(_questions, Random(self.context.rng.random())), receive)

    def advance(self, seconds: float) -> None:
        if self.attempt and not self.is_paused:
            self._spend(seconds)
            if not self.seconds_left:
                self._next(Outcome.OUT_OF_TIME)

    def _spend(self, seconds: float) -> None:
        self.seconds_left = max(self.seconds_left - seconds, 0)
        self.progress[_RUN] = replace(self._run, seconds=math.ceil(self.seconds_left))

    def call_no_way(self) -> None:
        if self.question.answer:
            self._next(Outcome.WRONG_CALL, WRONG_CALL_COSTS)
        else:
            self._next(Outcome.RIGHT_CALL)

    def skip(self) -> None:
        self._next(Outcome.SKIPPED, SKIP_COSTS)

    def on_win(self, attempt: Playing[Deal]) -> None:
        self._next(Outcome.SOLVED)

    def _next(self, outcome: Outcome, cost: int = 0) -> None:
        self.progress[_RUN] = replace(self._run, outcomes=(*self._run.outcomes, outcome))
        self._spend(cost)
        self.progress.keep_highest(_BEST, self.score)
        self.begin(SavedGame(Deal(self.question.hand, PLAIN)) if self.seconds_left else None)
        for hand, _ in () if self.attempt else self.missed:  # the end shows their answers
            self.days.note_help(Deal(hand, PLAIN), HelpUsed.SOLVER)

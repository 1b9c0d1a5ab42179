"""What is saved of a timed run: its hands, how each ended, its clock, and the game's best score."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from game.store.progress import Progress
from game.store.settings import GAMES, Setting, checked, fields, items, record
from game.ten.play.puzzle import of_game
from game.ten.play.settings import checked_deal
from game.ten.rules.dealing.timed import Question
from game.ten.rules.hand import Rules, game_of

LONGEST_RUN = 180  # seconds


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


class Played(NamedTuple):
    question: Question
    outcome: Outcome
    closest: int


@dataclass(frozen=True)
class _Entry:
    questions: tuple[Question, ...] = ()
    results: tuple[Result, ...] = ()  # of the first so many
    seconds: int = LONGEST_RUN  # that were left when it was last saved
    closest: int = 0  # so far, in this hand
    best_before: int = 0


def _read_question(data: object) -> Question:
    deal, best, is_exact = items(data)
    return Question(checked_deal(deal), checked(str, best), checked(bool, is_exact))


def _read_result(data: object) -> Result:
    outcome, closest = items(data)
    return Result(Outcome(checked(int, outcome)), checked(int, closest))


def _read_entry(data: object) -> _Entry:
    saved = fields(data)
    questions = tuple(map(_read_question, items(saved["questions"])))
    results = tuple(map(_read_result, items(saved["results"])))
    return _Entry(
        questions=questions,
        results=results[: len(questions)],
        seconds=checked(int, saved["seconds"], range(LONGEST_RUN + 1)),
        closest=checked(int, saved["closest"]),
        best_before=checked(int, saved["best_before"]),
    )


_RUN = Setting("timed run", _Entry(), _read_entry, GAMES)


class SavedRun:
    """Each game has its own. Every change goes straight into the save."""

    def __init__(self, progress: Progress, rules: Rules) -> None:
        self._progress = progress
        self._setting = _RUN.of(game_of(rules))
        self._best = record(of_game("best timed run", rules))

    @property
    def _entry(self) -> _Entry:
        return self._progress[self._setting]

    @property
    def questions(self) -> tuple[Question, ...]:
        return self._entry.questions

    @property
    def ahead(self) -> tuple[Question, ...]:
        """The hands that have no result yet. The first is the one on the table."""
        return self.questions[len(self._entry.results) :]

    @property
    def played(self) -> list[Played]:
        pairs = zip(self.questions, self._entry.results, strict=False)
        return [Played(question, result.outcome, result.closest) for question, result in pairs]

    @property
    def missed(self) -> list[Question]:
        return [hand.question for hand in self.played if not hand.outcome.scores]

    @property
    def seconds(self) -> int:
        return self._entry.seconds

    @property
    def closest(self) -> int:
        return self._entry.closest

    @property
    def best(self) -> int:
        return self._progress[self._best]

    @property
    def best_before(self) -> int:
        """The best score as it was when this run began."""
        return self._entry.best_before

    def start_afresh(self) -> None:
        self._progress[self._setting] = _Entry(best_before=self.best)

    def add_questions(self, questions: list[Question]) -> None:
        self._progress[self._setting] = replace(self._entry, questions=(*self.questions, *questions))

    def add_result(self, outcome: Outcome) -> None:
        results = (*self._entry.results, Result(outcome, self.closest))
        self._progress[self._setting] = replace(self._entry, results=results, closest=0)

    def keep_seconds(self, seconds: int) -> None:
        self._progress[self._setting] = replace(self._entry, seconds=seconds)

    def keep_closest(self, value: int) -> None:
        self._progress[self._setting] = replace(self._entry, closest=value)

    def keep_best(self, score: int) -> None:
        self._progress.keep_highest(self._best, score)

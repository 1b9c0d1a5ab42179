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
    closest: int  # of all the numbers that the player made; 0 for none
    working: str  # the formula for that


class Played(NamedTuple):
    question: Question
    outcome: Outcome
    closest: int
    working: str


@dataclass(frozen=True)
class _Entry:
    questions: tuple[Question, ...] = ()
    results: tuple[Result, ...] = ()  # of the first so many
    seconds: int = LONGEST_RUN  # that were left when it was last saved
    closest: int = 0  # so far, in this hand
    working: str = ""
    best_before: int = 0
    is_practice: bool = False  # whether the run can no longer set the best score
    is_held: bool = False  # whether the hand that ended last is still on the table


def _read_question(data: object) -> Question:
    deal, best, is_exact = items(data)
    return Question(checked_deal(deal), checked(str, best), checked(bool, is_exact))


def _read_result(data: object) -> Result:
    outcome, closest, working = items(data)
    return Result(Outcome(checked(int, outcome)), checked(int, closest), checked(str, working))


def _read_entry(data: object) -> _Entry:
    saved = fields(data)
    questions = tuple(map(_read_question, items(saved["questions"])))
    results = tuple(map(_read_result, items(saved["results"])))
    return _Entry(
        questions=questions,
        results=results[: len(questions)],  # a damaged save may have more
        seconds=checked(int, saved["seconds"], range(LONGEST_RUN + 1)),
        closest=checked(int, saved["closest"]),
        working=checked(str, saved["working"]),
        best_before=checked(int, saved["best_before"]),
        is_practice=checked(bool, saved["is_practice"]),
        is_held=checked(bool, saved["is_held"]),
    )


_RUN = Setting("timed run", _Entry(), _read_entry, GAMES)


class SavedRun:
    """Each game has its own saved run. Every change goes straight into the save."""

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
        return [Played(question, *result) for question, result in pairs]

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

    @property
    def is_practice(self) -> bool:
        return self._entry.is_practice

    @property
    def is_held(self) -> bool:
        return self._entry.is_held and bool(self.played)  # a damaged save may hold a round that it does not have

    def start_afresh(self) -> None:
        self._progress[self._setting] = _Entry(best_before=self.best)

    def add_questions(self, questions: list[Question]) -> None:
        self._progress[self._setting] = replace(self._entry, questions=(*self.questions, *questions))

    def add_result(self, outcome: Outcome) -> None:
        results = (*self._entry.results, Result(outcome, self.closest, self._entry.working))
        self._progress[self._setting] = replace(self._entry, results=results, closest=0, working="")

    def take_back_result(self) -> None:
        """The last hand is under way again, with the closest number that it had."""
        *earlier, last = self._entry.results
        self._progress[self._setting] = replace(self._entry, results=tuple(earlier))
        self.keep_closest(last.closest, last.working)

    def hold(self, is_held: bool) -> None:
        self._progress[self._setting] = replace(self._entry, is_held=is_held)

    def make_practice(self) -> None:
        self._progress[self._setting] = replace(self._entry, is_practice=True)

    def keep_seconds(self, seconds: int) -> None:
        self._progress[self._setting] = replace(self._entry, seconds=seconds)

    def keep_closest(self, value: int, working: str) -> None:
        self._progress[self._setting] = replace(self._entry, closest=value, working=working)

    def keep_best(self, score: int) -> None:
        self._progress.keep_highest(self._best, score)

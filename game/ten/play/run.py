"""A timed run, as one plain record. All of it is saved."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from game.store.settings import GAMES, Setting, checked, fields, items
from game.ten.play.settings import checked_deal
from game.ten.rules.dealing.timed import Question

LONGEST_RUN = 180  # seconds
_LAST_SECONDS = 10


class Phase(StrEnum):
    """The names are in players' saves."""

    READY = auto()  # to start, or for the choice of the next round's cards
    OPENING = auto()  # a round's cards are being turned
    PLAYING = auto()
    PAUSED = auto()
    ENDED = auto()  # a round has ended, and is still on the table
    OVER = auto()


class Outcome(IntEnum):
    """The numbers are in players' saves."""

    SOLVED = 0
    RIGHT_CALL = 1  # of "No way"
    WRONG_CALL = 2
    SKIPPED = 3  # or in Countdown, ended early
    OUT_OF_TIME = 4

    @property
    def scores(self) -> bool:
        return self in (Outcome.SOLVED, Outcome.RIGHT_CALL)


class Played(NamedTuple):
    question: Question
    outcome: Outcome
    made: int = 0  # the closest number that the player made in a round, or 0 for none
    working: str = ""  # its formula


@dataclass(frozen=True)
class Run:
    phase: Phase = Phase.READY
    played: tuple[Played, ...] = ()
    ahead: tuple[Question, ...] = ()  # the first is the one on the table
    seconds: int = LONGEST_RUN  # that are left, rounded up
    made: int = 0  # the closest number so far in this round, or 0 for none
    working: str = ""
    lines_shown: int = 0  # of the best answer to the round that has ended
    best_before: int = 0  # the game's best score when the run began
    is_practice: bool = False  # whether it can no longer set the best score

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(self.seconds, 60)
        return f"{minutes}:{seconds:02}"

    @property
    def is_nearly_up(self) -> bool:
        return self.seconds <= _LAST_SECONDS


def _read_question(data: object) -> Question:
    deal, best, is_exact = items(data)
    return Question(checked_deal(deal), checked(str, best), checked(bool, is_exact))


def _read_played(data: object) -> Played:
    question, outcome, made, working = items(data)
    return Played(_read_question(question), Outcome(checked(int, outcome)), checked(int, made), checked(str, working))


def _read_run(data: object) -> Run:
    saved = fields(data)
    run = Run(
        phase=Phase(checked(str, saved["phase"])),
        played=tuple(map(_read_played, items(saved["played"]))),
        ahead=tuple(map(_read_question, items(saved["ahead"]))),
        seconds=checked(int, saved["seconds"], range(LONGEST_RUN + 1)),
        made=checked(int, saved["made"]),
        working=checked(str, saved["working"]),
        lines_shown=checked(int, saved["lines_shown"], range(10)),
        best_before=checked(int, saved["best_before"]),
        is_practice=checked(bool, saved["is_practice"]),
    )
    if run.phase is Phase.ENDED and not run.played:
        raise ValueError("no round has ended")
    return run


RUN = Setting("timed run", Run(), _read_run, GAMES)  # each game has its own

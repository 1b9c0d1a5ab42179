"""The modes of Make 10. A mode supplies hands, and saves its own attempt."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from game.common import InputError
from game.play.attempt import Aid, worth_keeping
from game.play.daily import Daily
from game.play.hand_attempt import HandAttempt
from game.play.worker import Workers
from game.store import settings
from game.store.contents import TEN
from game.store.progress import Progress
from game.store.saved import SavedHand
from game.ten.answers import deal
from game.ten.daily import daily_hand
from game.ten.formula import written_hand
from game.ten.hand import PLAIN, Hand, Rules, spaced


def hand_key(hand: Hand, rules: Rules) -> str:
    """What a hand's found answers are saved under. Those in whole numbers are also answers without that rule."""
    return f"{spaced(rules.standard(hand))} = {rules.target}{' in order' * rules.in_order}"


class HandMode:
    def __init__(self, progress: Progress, workers: Workers) -> None:
        self._progress, self._workers = progress, workers
        self.attempt: HandAttempt | None = None  # there is none until a hand has been dealt
        self.dealt_as: str | None = None  # the difficulty that was asked for, if the hand was dealt

    def enter(self) -> None:
        raise NotImplementedError

    def write(self, text: str) -> None:
        """What the player has typed."""
        if self.attempt:
            self.attempt.write(text)

    def _save(self, attempt: HandAttempt) -> None:
        raise NotImplementedError

    def _begin(self, saved: SavedHand, dealt_as: str | None = None) -> None:
        found = self._progress.forms.get(hand_key(saved.hand, saved.rules), ())
        self.attempt, self.dealt_as = HandAttempt(saved, found, self._workers.solver, self._keep), dealt_as
        self._keep(self.attempt)

    def _keep(self, attempt: HandAttempt) -> None:
        key = hand_key(attempt.hand, attempt.rules)
        for text in attempt.found_texts - self._progress.forms.get(key, set()):
            self._progress.record_form(key, text)
        if attempt is self.attempt:
            self._save(attempt)


class DealtMode(HandMode):
    """Hands dealt at a difficulty, or the player's own."""

    def __init__(self, progress: Progress, workers: Workers, rng: Random) -> None:
        super().__init__(progress, workers)
        self._rng = rng
        self._discarded: SavedHand | None = None
        self._discarded_at = self._difficulty_in_play = self.difficulty

    @property
    def rules(self) -> Rules:
        return self._progress[settings.RULES]

    @property
    def difficulty(self) -> str:
        """Of the hands to be dealt."""
        return self._progress[settings.HAND_DIFFICULTY]

    @property
    def is_dealing(self) -> bool:
        return self._workers.dealer.is_open(self)

    def choose(self, difficulty: str) -> None:
        if difficulty != self.difficulty:
            self._progress[settings.HAND_DIFFICULTY] = difficulty
            self.deal()

    def enter(self) -> None:
        self._resume()
        if not self.attempt:
            self.deal()

    def deal(self) -> None:
        rules, difficulty = self.rules, self.difficulty
        played = {*self._progress.forms, self.attempt and hand_key(self.attempt.hand, rules)}

        def dealt(hand: Hand | None) -> None:
            if hand:
                self._begin(SavedHand(hand, rules), difficulty)

        self._discard()
        job = partial(deal, difficulty, rules, Random(self._rng.random()), lambda hand: hand_key(hand, rules) in played)
        self._workers.dealer.ask(self, job, dealt)

    def open(self, hand: Hand) -> None:
        """Start a hand, or go on with it if it is the one in progress."""
        self._workers.dealer.drop(self)
        self._resume()
        if not self.attempt or self.attempt.hand != hand or self.attempt.answer:
            self._discard()
            self._begin(SavedHand(hand, self.rules))

    def write(self, text: str) -> None:
        """A formula for the hand in play, or else four cards of the player's own."""
        try:
            super().write(text)
        except InputError:
            table = self.attempt.history.position if self.attempt else ()
            if not (hand := written_hand(text, [str(card.value) for card in table if card])):
                raise
            self.open(hand)

    @property
    def can_bring_back(self) -> bool:
        return self._discarded is not None and not (self.attempt and self.attempt.history.steps)

    def bring_back(self) -> None:
        """The game that a new hand took the place of, with its rules and its difficulty."""
        if saved := self._discarded:
            self._workers.dealer.drop(self)
            self._progress[settings.RULES], self._progress[settings.HAND_DIFFICULTY] = saved.rules, self._discarded_at
            self._discarded = None
            self._begin(saved)

    def _discard(self) -> None:
        if self.attempt and worth_keeping(self.attempt.saved(), self._discarded):
            self._discarded, self._discarded_at = self.attempt.saved(), self._difficulty_in_play
        self.attempt = None

    def _resume(self) -> None:
        """Take up the saved attempt, and put away one that the rules have left behind."""
        if not (self.attempt or self._discarded) and (saved := self._progress[settings.HAND_GAME]):
            self._begin(saved)
        if self.attempt and self.attempt.rules != self.rules:
            self._discard()

    def _save(self, attempt: HandAttempt) -> None:
        self._progress[settings.HAND_GAME], self._difficulty_in_play = attempt.saved(), self.difficulty


class DailyHandMode(HandMode):
    """The same hand for everyone on a date, under the plain rules."""

    def __init__(self, progress: Progress, workers: Workers, today: Callable[[], date]) -> None:
        super().__init__(progress, workers)
        self.daily = Daily(progress, TEN, settings.DAILY_HAND, today, self._take_up)

    def enter(self) -> None:
        self.daily.enter()

    def _take_up(self, saved: SavedHand | None) -> None:
        self._begin(saved or SavedHand(daily_hand(self.daily.day), PLAIN))

    def _save(self, attempt: HandAttempt) -> None:
        self.daily.keep(
            attempt.saved(),
            is_over=bool(attempt.answer),
            is_cleared=bool(attempt.answer) and attempt.aid is not Aid.SOLVER,
        )

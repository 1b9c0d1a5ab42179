"""The mode of Make 10, which deals hands or takes the player's own, and saves its attempt."""

from functools import partial
from random import Random

from game.common import InputError
from game.play.hand_attempt import HandAttempt
from game.play.worker import Workers
from game.store import settings
from game.store.progress import Progress
from game.store.saved import SavedHand
from game.ten.answers import deal
from game.ten.formula import written_hand
from game.ten.hand import Hand, Rules, spaced


def hand_key(hand: Hand, rules: Rules) -> str:
    """What a hand's found answers are saved under. Those in whole numbers are also answers without that rule."""
    return f"{spaced(rules.standard(hand))} = {rules.target}{' in order' * rules.in_order}"


class HandMode:
    def __init__(self, progress: Progress, workers: Workers, rng: Random) -> None:
        self._progress, self._workers, self._rng = progress, workers, rng
        self.attempt: HandAttempt | None = None  # there is none until a hand has been dealt
        self.dealt_as: str | None = None  # the difficulty that was asked for, if the hand was dealt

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

        job = partial(deal, difficulty, rules, Random(self._rng.random()), lambda hand: hand_key(hand, rules) in played)
        self._workers.dealer.ask(self, job, dealt)

    def open(self, hand: Hand) -> None:
        """Start a hand, or go on with it if it is the one in progress."""
        self._workers.dealer.drop(self)
        self._resume()
        if not self.attempt or self.attempt.hand != hand or self.attempt.answer:
            self._begin(SavedHand(hand, self.rules))

    def write(self, text: str) -> None:
        """What the player has typed: a formula for the hand in play, or else four cards of their own."""
        hand = written_hand(text)
        try:
            if self.attempt:
                self.attempt.write(text)
        except InputError:
            if not hand:
                raise
            self.open(hand)

    def _resume(self) -> None:
        """Take up the saved attempt, and put away one that the rules have left behind."""
        if not self.attempt and (saved := self._progress[settings.HAND_GAME]):
            self._begin(saved)
        if self.attempt and self.attempt.rules != self.rules:
            self.attempt = None

    def _begin(self, saved: SavedHand, dealt_as: str | None = None) -> None:
        found = self._progress.forms.get(hand_key(saved.hand, saved.rules), ())
        self.attempt, self.dealt_as = HandAttempt(saved, found, self._workers.solver, self._keep), dealt_as
        self._keep(self.attempt)

    def _keep(self, attempt: HandAttempt) -> None:
        key = hand_key(attempt.hand, attempt.rules)
        for text in attempt.found_texts - self._progress.forms.get(key, set()):
            self._progress.record_form(key, text)
        if attempt is self.attempt:
            self._progress[settings.HAND_GAME] = attempt.saved()

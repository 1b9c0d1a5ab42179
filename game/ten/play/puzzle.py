"""Make 10, as the modes see it."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from game.base.words import tr, trn
from game.play.puzzle import STAGES, LevelList, stage_list
from game.play.worker import Workers
from game.store.contents import TEN
from game.store.progress import Progress
from game.store.saved import SavedHand
from game.store.settings import HAND_DIFFICULTY, HAND_GAMES, RULES
from game.ten.play.attempt import HandAttempt
from game.ten.rules.daily import daily_hand
from game.ten.rules.dealing import deal
from game.ten.rules.difficulty import DIFFICULTIES
from game.ten.rules.hand import PLAIN, Deal, Hand, Rules, spaced
from game.ten.rules.stages import stages


def hand_key(hand: Hand, rules: Rules = PLAIN) -> str:
    """What a hand's results are saved under. Answers in whole numbers are also answers without that rule."""
    return (
        f"{spaced(rules.standard(hand))} = {rules.target}{' in order' * rules.in_order}{' from any' * rules.any_cards}"
    )


class HandPuzzle:
    name, settings, difficulties = TEN, HAND_GAMES, DIFFICULTIES
    stages = staticmethod(stages)

    def __init__(self, progress: Progress, workers: Workers) -> None:
        self._progress, self._workers = progress, workers
        self.usual_difficulty = progress[HAND_DIFFICULTY]

    @property
    def rules(self) -> Rules:
        return self._progress[RULES]

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._progress[RULES] = rules

    def title(self, rules: Rules | None = None) -> str:
        return tr("Make {target}", target=(rules or PLAIN).target)

    def lists(self) -> dict[str, LevelList]:
        return {STAGES: stage_list(self.stages())}

    def deal_job(
        self, difficulty: str, rng: Random, rules: Rules | None = None, besides: Hand | None = None
    ) -> Callable[[], Deal | None]:
        used = rules or PLAIN
        played = {*self._progress.forms, besides and hand_key(besides, used)}
        return partial(
            deal,
            difficulty,
            used,
            Random(rng.random()),
            lambda hand: hand_key(hand, used) in played,
            self._workers.dealer.check,
        )

    def of_the_day(self, day: date) -> Hand:
        return daily_hand(day)

    def new_game(self, level: Hand | Deal, rules: Rules | None = None) -> SavedHand:
        return SavedHand(*level) if isinstance(level, Deal) else SavedHand(level, rules or PLAIN)

    def is_as_chosen(self, rules: Rules) -> bool:
        return self.rules == (rules._replace(target=self.rules.target) if rules.game else rules)

    def begin(self, saved: SavedHand, on_change: Callable[[HandAttempt], None]) -> HandAttempt:
        found = self._progress.forms.get(hand_key(saved.hand, saved.rules), ())
        return HandAttempt(saved, found, self._workers.solver, on_change)

    def key(self, level: Hand, rules: Rules | None = None) -> str:
        return hand_key(level, rules or PLAIN)

    def record(self, attempt: HandAttempt) -> None:
        key = hand_key(attempt.level, attempt.rules)
        for text in attempt.found_texts - self._progress.forms.get(key, set()):
            self._progress.record_form(key, text)
        self._progress.keep_highest(f"stars {key}", attempt.stars)

    def stars(self, level: Hand) -> int:
        return self._progress.records.get(f"stars {hand_key(level)}", 0)

    def best(self, level: Hand) -> str:
        found = len(self._progress.forms.get(hand_key(level), ()))
        return trn("{n} way found", "{n} ways found", found) if found else ""

"""Make 10, as the modes see it."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random

from game.base.chapters import Stage
from game.base.words import phrase, trn
from game.play.attempt import Playing, Score
from game.play.dealt import turns
from game.play.puzzle import STAGES, LevelList, stage_list
from game.play.saved import SavedGame, read_game
from game.play.stars import Stars
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import Setting, checked, fields, items
from game.ten.play.attempt import HandAttempt, history_of
from game.ten.play.settings import DEALT_RULES, checked_deal, read_merge
from game.ten.rules.dealing.daily import daily_hand
from game.ten.rules.dealing.dealer import deal
from game.ten.rules.dealing.difficulty import DIFFICULTIES
from game.ten.rules.dealing.stages import stages
from game.ten.rules.hand import PLAIN, Deal, Rules, game_of, spaced
from game.ten.rules.teaching.instructions import game_name


def _read_ways(data: object) -> tuple[str, ...]:
    return tuple(checked(str, form) for form in items(data))


_WAYS = Setting[tuple[str, ...]]("ways", (), _read_ways, phrase("the ways that you found"))


def hand_key(deal: Deal) -> str:
    """What a hand's results are saved under. Answers in whole numbers are also answers without that rule."""
    hand, rules = deal
    key = f"{spaced(rules.standard(hand))} = {rules.target}"
    if rules.in_order:
        key += " in order"
    if rules.any_cards:
        key += " from any"
    return key


def solved_keys(progress: Progress) -> set[str]:
    """The key of each hand for which the player has found a way."""
    return set(progress.each(_WAYS))


def of_game(name: str, rules: Rules) -> str:
    """What a record is saved under, as each game has its own."""
    return name if game_of(rules) == game_of(PLAIN) else f"{name} {game_of(rules)}"


class HandPuzzle:
    name = "ten"
    difficulties = DIFFICULTIES
    usual_difficulty = DIFFICULTIES[0]

    def __init__(self, progress: Progress, workers: Workers) -> None:
        self._progress = progress
        self._workers = workers
        self.stars = Stars(self.name, hand_key, progress)

    @property
    def title(self) -> str:
        return game_name(PLAIN)

    def stages(self) -> Sequence[Stage[Deal]]:
        return stages()

    def lists(self) -> dict[str, LevelList[Deal]]:
        return {STAGES: stage_list(stages())}

    def deal_job(self, difficulty: str, rng: Random, earlier: Sequence[str] = ()) -> Callable[[], Deal | None]:
        """A job for the dealer thread, which finds a hand under the rules that the player has chosen."""
        rules = self._progress[DEALT_RULES]
        turn_of = turns(solved_keys(self._progress), earlier)
        own_rng = Random(rng.random())  # so that the two threads do not share one
        dealer = self._workers.dealer

        def lateness(one: Deal) -> int:
            return turn_of[hand_key(one)]

        def job() -> Deal | None:
            found = deal([difficulty], rules, own_rng, lateness, dealer.check, report=dealer.report)
            return found[0] if found else None

        return job

    def of_the_day(self, day: date) -> Deal:
        return Deal(daily_hand(day), PLAIN)

    def read_game(self, data: object) -> SavedGame[Deal]:
        level = checked_deal(fields(data)["level"])
        return read_game(data, level, history_of(level), read_merge)

    def begin(self, saved: SavedGame[Deal], on_change: Callable[[Playing[Deal]], None]) -> HandAttempt:
        ways = _WAYS.of(hand_key(saved.level))

        def changed() -> None:
            every_answer = attempt.found_texts.union(self._progress[ways])
            self._progress[ways] = tuple(sorted(every_answer))
            on_change(attempt)

        attempt = HandAttempt(saved, self._progress[ways], self._workers.solver, changed)
        return attempt

    def key(self, level: Deal) -> str:
        return hand_key(level)

    def in_words(self, score: Score) -> str:
        found, ways = score
        return trn("found {count} of {n} way", "found {count} of {n} ways", ways, count=found)

    def best(self, level: Deal) -> str:
        found = len(self._progress[_WAYS.of(hand_key(level))])
        return trn("{n} way found", "{n} ways found", found) if found else ""

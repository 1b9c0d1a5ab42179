"""Countdown's rounds, as on the programme: the player chooses the large cards, and the closest number scores.

A run is practice, and cannot set the best score, once it has had its own cards or more time than the programme gives.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from game.base.common import InputError
from game.base.words import tr
from game.store.settings import OPTIONS, Setting, checked
from game.ten.play.attempt import HandAttempt
from game.ten.play.opening import Opening
from game.ten.play.run import Outcome, Phase, Played
from game.ten.play.written_moves import Standing, written_moves
from game.ten.rules.dealing.dealer import draw
from game.ten.rules.dealing.timed import points, question
from game.ten.rules.expression import Form, pretty
from game.ten.rules.hand import COUNTDOWN, Deal, normal
from game.ten.rules.reading.deals import read_deal
from game.ten.rules.reading.marking import merges_of
from game.ten.rules.table import lay, made_by

if TYPE_CHECKING:
    from game.ten.play.timed_run import TimedRun

ROUNDS = 4
USUAL_SECONDS = 30
NO_CLOCK = 0
CLOCKS = USUAL_SECONDS, 60, 120, NO_CLOCK

CHOSEN_CLOCK = Setting("round clock", USUAL_SECONDS, lambda data: checked(int, data, CLOCKS), OPTIONS)


class Checked(NamedTuple):
    """What someone says that they made. A declaration is a number alone, and has no steps."""

    value: int
    steps: list[Form]


def target_of(played: Played) -> int:
    return played.question.deal.rules.target


def points_of(played: Played) -> int:
    return points(played.made, target_of(played)) if played.made else 0


def steps_of(formula: str, deal: Deal) -> list[Form]:
    return made_by(lay(deal.hand), merges_of(formula, deal))


def own_deal(text: str) -> Deal:
    hand, target = read_deal(text, COUNTDOWN)
    if len(hand) != COUNTDOWN.size or target is None:
        raise InputError(tr("A round needs six cards and a target."))
    return Deal(hand, COUNTDOWN._replace(target=target))


def _is_better(value: int, before: int, target: int) -> bool:
    """A second exact answer replaces the first, so that its working is shown. A 0 stands for having made none."""
    return value != 0 and (value == target or not before or abs(value - target) < abs(before - target))


class Rounds:
    def __init__(self, mode: "TimedRun") -> None:
        self._mode = mode
        self.opening = Opening(mode.rules.size)

    # How it stands

    @property
    def number(self) -> int:
        """The number of the round on the table, or of the one that is about to be."""
        run = self._mode.run
        return len(run.played) + (run.phase is not Phase.ENDED)

    @property
    def score(self) -> int:
        """With what the round on the table has earned so far."""
        run = self._mode.run
        so_far = points(run.made, run.ahead[0].deal.rules.target) if run.made and run.ahead else 0
        return sum(map(points_of, run.played)) + so_far

    @property
    def is_best(self) -> bool:
        run = self._mode.run
        return run.phase is Phase.OVER and not run.is_practice and self.score > run.best_before

    # Before a round

    def start(self) -> None:
        self._mode.start_afresh()

    def deal_round(self, large_cards: int) -> None:
        self.open_round(draw(self._mode.rules._replace(large=large_cards), self._mode.context.rng), is_own=False)

    def open_round(self, deal: Deal, is_own: bool) -> None:
        mode = self._mode
        if not mode.run.played:
            self.start()  # which notes the best score that this run has to beat
        seconds = mode.progress[CHOSEN_CLOCK]
        is_practice = mode.run.is_practice or is_own or seconds != USUAL_SECONDS
        mode.run = replace(mode.run, phase=Phase.OPENING, ahead=(), is_practice=is_practice)
        mode.set_clock(seconds)
        self.opening = Opening(len(deal.hand))
        mode.deal_ahead(lambda check: [question(deal, check)])

    def advance_opening(self, seconds: float) -> None:
        self.opening.advance(seconds)
        if self.opening.is_over:
            self.start_round()

    def start_round(self) -> None:
        """Begin the round, if it has been dealt."""
        if self._mode.run.ahead:
            self._mode.go_into(Phase.PLAYING)
            self._mode.lay_out_next()

    # During it

    def enter(self) -> None:
        mode = self._mode
        if mode.run.phase in (Phase.OPENING, Phase.PLAYING, Phase.PAUSED):
            mode.lay_out_next()
            if not (mode.attempt or mode.is_dealing):  # the game was closed before the round had been dealt
                mode.go_into(Phase.READY)
        self.pause()

    def pause(self) -> None:
        mode = self._mode
        if mode.run.phase is Phase.OPENING:  # skip the rest of it, so that there is a round to pause
            self.start_round()
        if mode.is_ticking:
            mode.run = replace(mode.run, phase=Phase.PAUSED, is_practice=True)

    def note_closest(self, hand: HandAttempt) -> None:
        """The closest number that was made in the whole round counts, even if it has since been used or undone.

        A typed formula is one try, so the numbers on its way do not count, unless one of them is the target.
        """
        if hand.is_mid_formula and not hand.is_won:
            return
        for card in hand.history.position:
            if card and card.is_result and _is_better(int(card.value), self._mode.run.made, hand.rules.target):
                self._mode.run = replace(self._mode.run, made=int(card.value), working=pretty(card))

    def declare(self) -> None:
        """Settle for the closest number so far."""
        self.end_hand(Outcome.SKIPPED)

    def end_hand(self, outcome: Outcome) -> None:
        mode = self._mode
        mode.take_off_table(outcome)
        mode.run = replace(mode.run, phase=Phase.ENDED, lines_shown=0)
        mode.on_result()

    # After it

    def check(self, text: str) -> Checked:
        """Check a declaration, or some working. Until the answer is out, closer working scores, as practice."""
        run = self._mode.run
        *earlier, last = run.played
        if (number := normal(text)).isdecimal():
            return Checked(int(number), [])
        hand, rules = last.question.deal
        cards = lay(hand)
        moves = written_moves(text, Standing(rules, cards, cards, last=None, is_over=False, is_won=False))
        steps = made_by(cards, list(moves.merges))
        value = int(steps[-1].value) if steps else rules.target
        if steps and not run.lines_shown and _is_better(value, last.made, rules.target):
            late = last._replace(made=value, working=pretty(steps[-1]))
            self._mode.run = replace(run, played=(*earlier, late), is_practice=run.is_practice or value != last.made)
        return Checked(value, steps)

    def reveal_line(self) -> None:
        self._mode.run = replace(self._mode.run, lines_shown=self._mode.run.lines_shown + 1)

    def move_on(self) -> None:
        """Leave the round. The best score is kept only now, as until then a late answer can make the run practice."""
        self._mode.go_into(Phase.OVER if len(self._mode.run.played) >= ROUNDS else Phase.READY)
        if self.is_best:
            self._mode.keep_best()

"""Make 10's Endless, which deals under the rules that the player has chosen, and offers the timed run."""

from collections.abc import Callable
from functools import partial

from game.base.words import tr
from game.play.endless import Endless
from game.play.mode import Action, ModeContext
from game.play.puzzle import Puzzle
from game.ten.play.settings import RULES
from game.ten.play.timed_run import TIMED, TimedRun
from game.ten.rules.hand import Deal


class HandEndless(Endless[Deal]):
    def __init__(self, puzzle: Puzzle[Deal], context: ModeContext, rules_action: Callable[[], Action]) -> None:
        super().__init__(puzzle, context)
        self._rules, self._rules_action = self.progress[RULES], rules_action

    def _follow_rules(self) -> None:
        """Drop whatever was dealt under other rules. A game that has its own deck deals the target too."""
        if self._rules != (chosen := self.progress[RULES]):
            self._rules = chosen
            self._drop_next()
        rules = attempt.level.rules if (attempt := self.resume()) else chosen
        if chosen != (rules._replace(target=chosen.target) if rules.game else rules):
            self._discard()

    def enter(self) -> None:
        self._follow_rules()
        super().enter()

    def open(self, level: Deal) -> None:
        self._follow_rules()
        super().open(level)

    def _bring_back(self) -> None:
        """With its rules."""
        if game := self._discarded.game:
            self.progress[RULES] = game.level.rules
        super()._bring_back()

    def choices(self) -> list[Action]:
        return [*super().choices(), Action(tr("Timed"), TIMED, partial(self.context.go_to, TimedRun))]

    def actions(self) -> list[Action]:
        return [*super().actions(), self._rules_action()]

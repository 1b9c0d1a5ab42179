"""Make 10's Endless, which deals under the rules that the player has chosen."""

from game.play.endless import Endless
from game.play.mode import ModeContext
from game.play.puzzle import Puzzle
from game.store.settings import Setting, record
from game.ten.play.puzzle import of_game
from game.ten.play.settings import DEALT_RULES
from game.ten.rules.hand import Deal, Rules, game_of


class HandEndless(Endless[Deal]):
    def __init__(self, puzzle: Puzzle[Deal], context: ModeContext) -> None:
        super().__init__(puzzle, context)
        self._dealing = self.progress[DEALT_RULES]  # the rules that the dealer was last given

    @property
    def rules(self) -> Rules:
        """The rules of the game on the table, which may be a hand of the player's own."""
        return self.attempt.level.rules if self.attempt else self.progress[DEALT_RULES]

    def _tally(self, name: str) -> Setting[int]:
        return record(of_game(f"{name} {self.puzzle.name}", self.rules))

    def _follow_rules(self) -> None:
        """Drop whatever was dealt under other rules. A hand of the player's own stays until the rules are changed."""
        chosen = self.progress[DEALT_RULES]
        has_changed = chosen != self._dealing
        if has_changed:
            self._dealing = chosen
            self._drop_next()
        attempt = self.resume()
        in_play = self.rules
        if chosen.game:  # it deals the target too, so another target is no change of rules
            in_play = in_play._replace(target=chosen.target)
        must_match = has_changed or self._counts
        if attempt and must_match and in_play != chosen:
            self._discard()

    def choose_rules(self, rules: Rules) -> None:
        if game_of(rules) != game_of(self.rules):
            self._discard()
        self.progress[DEALT_RULES] = rules
        self.enter()

    def enter(self) -> None:
        self._follow_rules()
        super().enter()

    def open(self, level: Deal) -> None:
        self._follow_rules()
        super().open(level)

    def _bring_back(self) -> None:
        """A game that was dealt brings its rules back too, or `_follow_rules` would drop it again."""
        if (game := self._discarded.game) and self._discarded.counts:
            self.progress[DEALT_RULES] = game.level.rules
        super()._bring_back()

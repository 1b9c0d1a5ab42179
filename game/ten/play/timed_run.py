"""The mode that plays against the clock: Countdown's rounds, or for any other game, the three-minute run."""

from collections.abc import Callable
from functools import partial

from game.base.keys import KeyGroup
from game.base.words import tr
from game.play.attempt import Playing
from game.play.endless import Endless
from game.play.mode import Action, Labels, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.ten.play.rounds import Rounds
from game.ten.play.run_hands import RunHands
from game.ten.play.saved_run import Outcome
from game.ten.play.settings import DEALT_RULES
from game.ten.play.sprint import Sprint
from game.ten.rules import hand
from game.ten.rules.hand import COUNTDOWN, Deal, Rules, game_of

KEYS = KeyGroup("In a timed run")
TIMED = KEYS.key("t", "timed, or untimed")
GO_ON = KEYS.key("enter space", "start, or go on")
NO_WAY = KEYS.key("n", "say that there is no way")
SKIP = KEYS.key("s", "skip the hand, or declare")
LARGE_CARDS = KEYS.key("0 1 2 3 4", "choose the large cards", "0 to 4")


class TimedRun(Mode[Deal]):
    """Each game has its own run. One that was left comes back with its clock stopped."""

    link = Endless.link._replace(saved_as="timed")
    keys = KEYS

    def __init__(
        self, puzzle: Puzzle[Deal], context: ModeContext, on_result: Callable[[Sprint | Rounds], None]
    ) -> None:
        """`on_result` is given the run each time that one of its hands has ended."""
        super().__init__(puzzle, context)
        self._on_result = on_result
        self.run = self._run_of(self._chosen_game)

    @property
    def rules(self) -> Rules:
        return self.run.hands.rules

    @property
    def _chosen_game(self) -> Rules:
        """The game that Endless plays, without the changes that the player has made to its rules."""
        return hand.GAMES[game_of(self.progress[DEALT_RULES])]

    def _run_of(self, rules: Rules) -> Sprint | Rounds:
        kind = Rounds if rules.game == COUNTDOWN.game else Sprint
        return kind(RunHands(self, rules), self.context.rng, lambda: self._on_result(self.run))

    def labels(self) -> Labels:
        return Labels(tr("Timed run"))

    def actions(self) -> list[Action]:
        return [Action(tr("Leave"), TIMED, partial(self.context.go_to, Endless))]

    def enter(self) -> None:
        """The clock waits until the player is ready again."""
        if self.rules != self._chosen_game:
            self.run.hands.clear_table()
            self.run = self._run_of(self._chosen_game)
        self.run.hands.clock.pause()
        if self.run.hands.saved.questions:
            self.run.go_on()

    def choose_rules(self, rules: Rules) -> None:
        self.progress[DEALT_RULES] = rules
        self.enter()

    def save(self, game: SavedGame[Deal] | None) -> None:
        super().save(game)
        if isinstance(self.run, Rounds):
            self.run.note_closest()

    def on_win(self, attempt: Playing[Deal]) -> None:
        self.run.end_hand(Outcome.SOLVED)

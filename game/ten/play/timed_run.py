"""The mode that plays against the clock: Countdown's rounds, or for any other game, the three-minute run."""

from collections.abc import Callable

from game.base.keys import shortcut
from game.base.words import phrase, tr
from game.play.attempt import Playing
from game.play.mode import Labels, Link, Mode, ModeContext
from game.play.puzzle import Puzzle
from game.play.saved import SavedGame
from game.store.settings import OPTIONS, checked, optional
from game.ten.play.rounds import Rounds
from game.ten.play.run_hands import RunHands
from game.ten.play.saved_run import Outcome
from game.ten.play.settings import DEALT_RULES
from game.ten.play.sprint import Sprint
from game.ten.rules import hand
from game.ten.rules.hand import COUNTDOWN, Deal, Rules, game_of

GO_ON = shortcut("enter space", "start, or go on")
NO_WAY = shortcut("n", "say that there is no way")
SKIP = shortcut("s", "skip the hand, or declare")
LARGE_CARDS = shortcut("0 1 2 3 4", "choose the large cards", phrase("0 to 4"))
CLOCK = shortcut("c", "the next length of a round")
LATE_ANSWER = shortcut("l", "enter a late answer")

_GAME = optional("timed game", lambda data: checked(str, data, hand.GAMES), OPTIONS)


class TimedRun(Mode[Deal]):
    """Each game has its own run. One that was left comes back with its clock stopped."""

    link = Link(phrase("Timed"), "f9", "timed")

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
        """The usual rules of the chosen game. On the first visit, that is the game that Endless plays."""
        name = self.progress[_GAME] or game_of(self.progress[DEALT_RULES])
        return hand.GAMES[name]

    def _run_of(self, rules: Rules) -> Sprint | Rounds:
        def on_result() -> None:
            self._on_result(self.run)

        hands = RunHands(self, rules)
        if rules.game == COUNTDOWN.game:
            return Rounds(hands, self.progress, self.context.rng, on_result)
        return Sprint(hands, self.context.rng, on_result)

    def labels(self) -> Labels:
        return Labels(tr("Timed run"))

    def enter(self) -> None:
        """The clock waits until the player is ready again."""
        self.progress[_GAME] = game_of(self._chosen_game)  # from the first visit on, it no longer follows Endless
        if self.rules != self._chosen_game:
            self.run.hands.clear_table()
            self.run = self._run_of(self._chosen_game)
        self.run.enter()

    def choose_rules(self, rules: Rules) -> None:
        self.progress[_GAME] = game_of(rules)
        self.enter()

    def save(self, game: SavedGame[Deal] | None) -> None:
        """Saving follows every move, so this is where a round sees each number that is made."""
        super().save(game)
        if isinstance(self.run, Rounds):
            self.run.note_closest()

    def on_win(self, attempt: Playing[Deal]) -> None:
        self.run.end_hand(Outcome.SOLVED)

"""The places of Make 10, and the ways between them."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.play.hand_modes import HandMode
from game.play.lookup import Lookup
from game.play.typed_cards import TypedCards
from game.play.worker import Workers
from game.store.progress import Progress
from game.store.settings import RULES, TEN_PLACE
from game.ten.hand import Hand
from game.ui.feedback import Feedback
from game.ui.puzzle_screens import PuzzleScreens
from game.ui.screen import ModePlace, Screen
from game.ui.ten.hand_controls import HandControls, NoHandScreen
from game.ui.ten.hand_screen import HandScreen
from game.ui.ten.help import ten_help
from game.ui.ten.map_screen import MapScreen
from game.ui.ten.own_hand_screen import OwnHandScreen
from game.ui.ten.solve_screen import SolveScreen
from game.ui.ten.variants_screen import VariantsScreen
from game.ui.top_bar import Link


class TenScreens(PuzzleScreens):
    saved_as = "ten"

    def __init__(
        self, progress: Progress, workers: Workers, feedback: Feedback, rng: Random, paste: Callable[[], None]
    ) -> None:
        self._feedback, self._mode = feedback, HandMode(progress, workers, rng)
        self._solve = SolveScreen(Lookup(progress, workers.solver), feedback, rng, self._play_hand, paste)
        controls = HandControls(self._mode, self._enter_own)
        hand_screen = partial(HandScreen, controls, feedback, self.open)
        self._play = ModePlace(self._mode, NoHandScreen(controls, feedback), hand_screen)
        self._map = MapScreen(progress, workers, feedback, self._play_hand, self.open)
        self._variants = VariantsScreen(progress, feedback, self.go_back)
        super().__init__(progress, TEN_PLACE, {"solve": self._solve, "play": self._play, "hands": self._map})

    @property
    def name(self) -> str:
        return f"Make {self._progress[RULES].target}"

    def links(self) -> list[Link]:
        return [
            self.link("Solve", self._solve),
            self.link("Play", self._play),
            self.link("All hands", self._map),
            self.link("Variants", self._variants),
        ]

    def help(self, close: Callable[[], None]) -> Screen:
        return ten_help(self._feedback, close)

    def _enter_own(self) -> None:
        self.go_to(OwnHandScreen(self._mode.rules, self._feedback, self._play_hand, self.go_back))

    def _play_hand(self, hand: Hand) -> None:
        self._mode.open(hand)
        self.go_to(self._play)

    def open(self, hand: Hand) -> None:
        """Show a hand's ways."""
        self._solve.lookup.change(TypedCards(hand))
        self.go_to(self._solve)

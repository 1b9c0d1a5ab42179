"""The places of Make 10, and the ways between them."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from game.play.hand_modes import DailyHandMode, DealtMode
from game.play.lookup import Lookup
from game.play.typed_cards import TypedCards
from game.play.worker import Workers
from game.store.contents import TEN
from game.store.progress import Progress
from game.store.settings import RULES, TEN_PLACE
from game.ten.hand import PLAIN, Hand
from game.ui.calendar_screen import CalendarScreen
from game.ui.feedback import Feedback
from game.ui.puzzle_screens import PuzzleScreens
from game.ui.screen import ModePlace, Screen
from game.ui.ten.hand_controls import DailyHandControls, DealtControls, NoHandScreen
from game.ui.ten.hand_screen import HandScreen
from game.ui.ten.help import ten_help
from game.ui.ten.map_screen import MapScreen
from game.ui.ten.own_hand_screen import OwnHandScreen
from game.ui.ten.solve_screen import SolveScreen
from game.ui.ten.variants_screen import VariantsScreen
from game.ui.top_bar import Link
from game.words import tr


class TenScreens(PuzzleScreens):
    saved_as = TEN

    def __init__(
        self,
        progress: Progress,
        workers: Workers,
        feedback: Feedback,
        rng: Random,
        today: Callable[[], date],
        paste: Callable[[], None],
    ) -> None:
        self._feedback, self._mode = feedback, DealtMode(progress, workers, rng)
        self._solve = SolveScreen(Lookup(progress, workers.solver), feedback, rng, self._play_hand, paste)
        controls = DealtControls(self._mode, self._enter_own)
        hand_screen = partial(HandScreen, controls, feedback, self.open)
        self._play = ModePlace(self._mode, NoHandScreen(controls, feedback), hand_screen)
        self._daily_mode = DailyHandMode(progress, workers, today)
        daily = DailyHandControls(self._daily_mode, feedback, self._calendar, partial(self.go_to, self._play))
        self._daily = ModePlace(self._daily_mode, Screen(), partial(HandScreen, daily, feedback, self.open))
        self._map = MapScreen(progress, workers, feedback, self._play_hand, self.open)
        self._variants = VariantsScreen(progress, feedback, self.go_back)
        super().__init__(
            progress, TEN_PLACE, {"solve": self._solve, "play": self._play, "hands": self._map, "daily": self._daily}
        )

    @property
    def name(self) -> str:
        rules = PLAIN if self.place is self._daily else self._progress[RULES]
        return tr("Make {target}", target=rules.target)

    def links(self) -> list[Link]:
        return [
            self.link(tr("Solve"), self._solve),
            self.link(tr("Play"), self._play),
            self.link(tr("All hands"), self._map),
            self.link(tr("Variants"), self._variants),
            self.link(tr("Daily"), self._daily),
        ]

    def help(self, close: Callable[[], None]) -> Screen:
        return ten_help(self._feedback, close)

    def _calendar(self) -> None:
        self.go_to(CalendarScreen(self._daily_mode.daily, self.go_back))

    def _enter_own(self) -> None:
        self.go_to(OwnHandScreen(self._mode.rules, self._feedback, self._play_hand, self.go_back))

    def _play_hand(self, hand: Hand) -> None:
        self._mode.open(hand)
        self.go_to(self._play)

    def open(self, hand: Hand) -> None:
        """Show a hand's ways."""
        self._solve.lookup.change(TypedCards(hand))
        self.go_to(self._solve)

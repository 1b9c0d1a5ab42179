"""The screens of Make 10, and the ways between them."""

from collections.abc import Callable

from game.ten.hand import Hand, read_hand
from game.ui.screen import Overlay, Suite
from game.ui.services import Services
from game.ui.ten.hands import HandsScreen
from game.ui.ten.help import TenHelp
from game.ui.ten.play import PlayScreen
from game.ui.ten.solve import SolveScreen
from game.ui.ten.variants import VariantsScreen, current_rules
from game.ui.top_bar import Link


class TenSuite(Suite):
    key = "ten"

    def __init__(self, services: Services, paste: Callable[[], None]) -> None:
        self.solve = SolveScreen(services, self._play, paste)
        self.play = PlayScreen(services, self.open)
        self.hands = HandsScreen(services, self._play, self.open)
        self.variants = VariantsScreen(services, back=lambda: self.show(self.remembered))
        super().__init__(services, {"solve": self.solve, "play": self.play, "hands": self.hands})

    @property
    def name(self) -> str:
        return f"Make {current_rules(self.services).target}"

    def links(self) -> list[Link]:
        return [
            self.link("Solve", "f2", self.solve),
            self.link("Play", "f3", self.play),
            self.link("All hands", "f4", self.hands),
            self.link("Variants", "f5", self.variants),
        ]

    def help(self) -> Overlay:
        return TenHelp(self.services)

    def _play(self, hand: Hand) -> None:
        self.play.open(hand)
        self.show(self.play)

    def open(self, hand: Hand) -> None:
        """Show a hand's ways."""
        self.solve.set_cards(hand)
        self.show(self.solve)

    def paste(self, text: str) -> None:
        if not (self.screen is self.play and self.play.paste(text)):
            self.open(read_hand(text))

"""The screens of Make 10, and the ways between them."""

from game.ten.formula import looks_like_formula
from game.ten.hand import HIGHEST_CARD, PLAIN, Hand, read_hand
from game.ui.kit.button import Button
from game.ui.screen import Screen, Suite
from game.ui.services import Services
from game.ui.ten.hands import HandsScreen
from game.ui.ten.help import TenHelp
from game.ui.ten.play import PlayScreen
from game.ui.ten.solve import SolveScreen
from game.ui.ten.variants import VariantsScreen, choose_rules, current_rules


class TenSuite(Suite):
    key = "ten"

    def __init__(self, services: Services) -> None:
        self.solve = SolveScreen(services, self._play)
        self.play = PlayScreen(services, self.open)
        self.hands = HandsScreen(services, self._play, self.open)
        self.variants = VariantsScreen(services, back=lambda: self.show(self.remembered))
        super().__init__(services, {"solve": self.solve, "play": self.play, "hands": self.hands})

    @property
    def name(self) -> str:
        return f"Make {current_rules(self.services).target}"

    def links(self) -> list[Button]:
        return [
            self.link("Solve", "f2", self.solve),
            self.link("Play", "f3", self.play),
            self.link("All hands", "f4", self.hands),
            self.link("Variants", "f5", self.variants),
        ]

    def help(self) -> Screen:
        return TenHelp(self.services)

    def _play(self, hand: Hand) -> None:
        self.play.open(hand)
        self.show(self.play)

    def open(self, hand: Hand) -> None:
        """Show a hand's ways. If the deck in use lacks one of its cards, the other deck is taken."""
        rules = current_rules(self.services)
        if not all(card in rules.deck for card in hand):
            lowest, highest = (min(1, *hand), HIGHEST_CARD) if max(hand) > 9 else (PLAIN.lowest, PLAIN.highest)
            choose_rules(self.services, rules._replace(lowest=lowest, highest=highest))
        self.solve.set_cards(hand)
        self.show(self.solve)

    def paste(self, text: str) -> None:
        is_hand_with_dashes = text.replace("-", "").strip().isdecimal()
        if self.screen is self.play and looks_like_formula(text) and not is_hand_with_dashes:
            self.play.paste(text)
        else:
            self.open(read_hand(text))

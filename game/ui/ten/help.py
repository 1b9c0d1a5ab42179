"""The rules and keys of Make 10, with a small hand that plays itself."""

from game.play.history import History
from game.ten.table import Merge, lay, made_by, merge
from game.ui.help import EXAMPLE, HelpScreen
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import STAGE
from game.ui.services import Services
from game.ui.ten.table_view import TableView, draw_steps

_HAND = (8, 4, 2, 3)
_MERGES = [Merge(0, "/", 1), Merge(3, "+", 2), Merge(1, "*", 2)]


class TenHelp(HelpScreen):
    rules = (
        "With + − × ÷ and brackets, make 10 from four digits. Use each card once, in any order.",
        "Fractions and negatives are fine on the way. Joining digits, powers and dividing by zero are not.",
        "Solve shows every answer to the digits you type. In Play you find them yourself: "
        "pick a card, an operator and a card, until one card is left.",
        "Answers are the same way if they differ only in order, or in an idle step such as × 1 or + 0. "
        "Each order and bracketing is a form of that way.",
        "All hands ranks every hand. Variants has other targets, cards in order, and the 24 game.",
    )
    keys = (
        ("0 to 9", "type a card, or pick it"),
        ("+  −  *  /", "pick an operator"),
        ("(  and  )", "write out a whole answer"),
        ("Backspace", "correct the last one"),
        ("Up, Down", "select a way"),
        ("Right, Left", "open and close its forms"),
        ("H", "watch it played; take over"),
        ("?", "a hint"),
        ("N", "a new hand"),
        ("Ctrl+C", "copy the list"),
        ("Ctrl+V", "paste a hand"),
    )

    def __init__(self, services: Services) -> None:
        self._table = TableView(services, silent=True)
        super().__init__(services, self._table, History(lay(_HAND), merge), _MERGES)

    def draw_example(self, canvas: Canvas) -> None:
        small = canvas.shrunk(STAGE, EXAMPLE)
        self._table.draw_felt(small, "")
        self._table.draw_cards(small)
        less_small = small.shrunk(STAGE.scale_by(0.55).move(0, 40), STAGE.move(0, 75))
        draw_steps(less_small, made_by(self._history.start, self._history.moves), lit=2)

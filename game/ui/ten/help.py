"""The rules of Make 10, with a small hand that plays itself."""

from collections.abc import Callable

from game.play.history import History
from game.ten.table import Merge, lay, made_by, merge
from game.ui.feedback import Feedback
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FIELD
from game.ui.ten.keys import SECTIONS
from game.ui.ten.table_view import TableView, draw_felt, draw_steps
from game.words import phrase

_HAND = (8, 4, 2, 3)
_MERGES = [Merge(0, "/", 1), Merge(3, "+", 2), Merge(1, "*", 2)]
_RULES = (
    phrase("With + − × ÷ and brackets, make 10 from four digits. Use each card once, in any order."),
    phrase("Fractions and negatives are fine on the way. Joining digits, powers and dividing by zero are not."),
    phrase(
        "Solve shows every answer to the digits you type. In Play you find them yourself: "
        "pick a card, an operator and a card, until one card is left."
    ),
    phrase(
        "Answers are the same way if they differ only in order, or in an idle step such as × 1 or + 0. "
        "Each order and bracketing is a form of that way."
    ),
    phrase("All hands ranks every hand. Variants has other targets, cards in order, and the 24 game."),
)


def ten_help(feedback: Feedback, close: Callable[[], None]) -> HelpScreen:
    history, view = History(lay(_HAND), merge), TableView(feedback, silent=True)

    def draw(canvas: Canvas) -> None:
        draw_felt(canvas, "")
        view.draw(canvas)
        enlarged = canvas.shrunk(FIELD.scale_by(0.55).move(0, 40), FIELD.move(0, 75))
        draw_steps(enlarged, made_by(history.start, history.moves), lit=2)

    return HelpScreen(Example(history, _MERGES, view, draw), _RULES, SECTIONS, close)

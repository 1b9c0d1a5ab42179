"""How Make 10 is shown: its game, its picker, and its help, with a small hand that plays itself."""

from functools import partial

from game.play.history import History
from game.play.mode import Mode
from game.ten.hand import Hand
from game.ten.table import Merge, lay, made_by, merge
from game.ui.context import Context
from game.ui.ending_screen import EndingScreen
from game.ui.game_parts import WaitingScreen
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, REST, split, split_across
from game.ui.kit.text import LARGE
from game.ui.picker_screen import THUMBNAIL, picker
from game.ui.tab import PuzzleScreens
from game.ui.ten.hand_screen import HandScreen
from game.ui.ten.keys import GROUPS
from game.ui.ten.rules_screen import rules_button
from game.ui.ten.table_view import TableView, draw_felt, draw_steps
from game.words import phrase, tr

_HAND = (8, 4, 2, 3)
_MERGES = [Merge(0, "/", 1), Merge(3, "+", 2), Merge(1, "*", 2)]
_RULES = (
    phrase("With + − × ÷ and brackets, make 10 from four digits. Use each card once, in any order."),
    phrase("Fractions and negatives are fine on the way. Joining digits, powers and dividing by zero are not."),
    phrase(
        "Solve shows every answer to the digits you type. In a game you find them yourself: "
        "pick a card, a sign and a card, until one card is left."
    ),
    phrase(
        "Answers are the same way if they differ only in order, or in an idle step such as × 1 or + 0. "
        "Each order and bracketing is a form of that way."
    ),
    phrase("All hands ranks every hand. The Rules button has other targets, cards in order, and the 24 game."),
)


def _help(context: Context) -> HelpScreen:
    history, view = History(lay(_HAND), merge), TableView(context, silent=True)

    def draw(canvas: Canvas) -> None:
        draw_felt(canvas)
        view.draw(canvas)
        enlarged = canvas.shrunk(FIELD.scale_by(0.55).move(0, 40), FIELD.move(0, 75))
        draw_steps(enlarged, made_by(history.start, history.moves), lit=2)

    return HelpScreen(context, Example(history, _MERGES, view, draw), [tr(rule) for rule in _RULES], GROUPS)


def _waiting(context: Context, mode: Mode) -> WaitingScreen:
    return WaitingScreen(mode, draw_felt, [rules_button(context)] if mode.rules else [])


def _draw_thumbnail(canvas: Canvas, hand: Hand) -> None:
    places = (place for half in split(THUMBNAIL, REST, REST, gap=3) for place in split_across(half, REST, REST, gap=3))
    for card, place in zip(hand, places, strict=True):
        canvas.box(place, canvas.theme.felt, 7)
        canvas.text(str(card), place, LARGE, canvas.theme.card, CENTRE)


HAND_SCREENS = PuzzleScreens(
    game=HandScreen,
    waiting=_waiting,
    picker=partial(picker, draw_thumbnail=_draw_thumbnail),
    ending=partial(EndingScreen, draw_thumbnail=_draw_thumbnail),
    help=_help,
)

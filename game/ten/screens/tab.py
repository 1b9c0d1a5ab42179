"""How Make 10 is shown: its game, its picker, and its help, with a small hand that plays itself."""

from functools import partial

from game.base.words import joined, phrase, tr
from game.play.history import History
from game.play.mode import Mode
from game.store.settings import RULES
from game.ten.play.attempt import HandAttempt
from game.ten.play.timed_run import TimedRun
from game.ten.rules.hand import PLAIN, Hand
from game.ten.rules.instructions import instructions
from game.ten.rules.table import Merge, lay, made_by, merge
from game.ten.screens.hand_screen import HandScreen
from game.ten.screens.keys import GROUPS
from game.ten.screens.mode_buttons import hand_mode_buttons
from game.ten.screens.table_view import TableView, draw_felt
from game.ten.screens.timed_screen import TimedScreen
from game.ui.context import Context
from game.ui.ending_screen import EndingScreen
from game.ui.game_parts import WaitingScreen
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, REST, split, split_across
from game.ui.kit.text import LARGE
from game.ui.picker_screen import THUMBNAIL, picker
from game.ui.screen import Screen
from game.ui.tab import PuzzleScreens

_HAND = (8, 4, 2, 3)
_MERGES = [Merge(0, "/", 1), Merge(3, "+", 2), Merge(1, "*", 2)]
_ABOUT = (
    phrase("In a game, pick a card, a sign and another card, until one card is left. Or type your answer."),
    phrase(
        "Solve shows every way for the cards that you type. Answers count as one way if they only swap things "
        "round, or add a step that changes nothing, such as × 1."
    ),
    phrase("The Rules button, in Solve and Endless, changes the target and more. Stages and Daily always make 10."),
)


def _help(context: Context) -> HelpScreen:
    history, view, page = History(lay(_HAND), merge), TableView(context, silent=True), context.tab.page
    rules = ((page.attempt or page).rules or PLAIN) if isinstance(page, Mode) else context.progress[RULES]

    def draw(canvas: Canvas) -> None:
        view.draw(canvas)
        enlarged = canvas.shrunk(FIELD.scale_by(0.55).move(0, 40), FIELD.move(0, 75))
        view.draw_steps(enlarged, made_by(history.start, history.moves), lit=2)

    goal = joined(tr("Make {target} from the cards.", target=rules.target), *instructions(rules))
    fractions = "" if rules.whole else tr("Fractions and negatives are fine on the way.")
    limits = joined(fractions, tr("You cannot join digits, use powers or divide by zero."))
    return HelpScreen(context, Example(history, _MERGES, view, draw), [goal, limits, *map(tr, _ABOUT)], GROUPS)


def _game(context: Context, mode: Mode, attempt: HandAttempt) -> Screen:
    return TimedScreen(context, mode, attempt) if isinstance(mode, TimedRun) else HandScreen(context, mode, attempt)


def _waiting(context: Context, mode: Mode) -> Screen:
    if isinstance(mode, TimedRun):
        return TimedScreen(context, mode)
    return WaitingScreen(
        mode, partial(draw_felt, count=(mode.rules or PLAIN).size), partial(hand_mode_buttons, context)
    )


def _draw_thumbnail(canvas: Canvas, hand: Hand) -> None:
    places = (place for half in split(THUMBNAIL, REST, REST, gap=3) for place in split_across(half, REST, REST, gap=3))
    for card, place in zip(hand, places, strict=True):
        canvas.box(place, canvas.theme.felt, 7)
        canvas.text(str(card), place, LARGE, canvas.theme.card, CENTRE)


HAND_SCREENS = PuzzleScreens(
    game=_game,
    waiting=_waiting,
    picker=partial(picker, draw_thumbnail=_draw_thumbnail),
    ending=partial(EndingScreen, draw_thumbnail=_draw_thumbnail),
    help=_help,
)

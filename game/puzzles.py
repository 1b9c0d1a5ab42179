"""The pages that each puzzle has, and which of them opens whatever is pasted, dropped or named on the command line."""

from functools import partial

from game.arrooow.play.packs import PackEditor
from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.rules.board import CELLS
from game.arrooow.rules.notation import NamedBoard, Pack, read_pack
from game.arrooow.rules.scanner import CELL_SIGNS
from game.arrooow.rules.sources import read_dropped
from game.arrooow.screens.editor_screen import EditorScreen
from game.arrooow.screens.tab import BOARD_SCREENS
from game.base.words import joined, tr, trn
from game.play.daily import Daily
from game.play.endless import Endless
from game.play.mode import Mode
from game.play.puzzle import STAGES
from game.play.stages import Stages
from game.play.terms import day_and_month
from game.store.settings import PUZZLE
from game.ten.play.puzzle import HandPuzzle
from game.ten.play.timed_run import TimedRun
from game.ten.rules.hand import Deal, Hand, looks_like_hand, read_hand
from game.ten.screens.all_hands_screen import AllHandsScreen
from game.ten.screens.solve_screen import SolveScreen, show_ways
from game.ten.screens.tab import HAND_SCREENS
from game.ten.screens.worksheet_screen import WorksheetScreen
from game.ui.context import Context
from game.ui.tab import Tab

MODES: list[type[Mode]] = [Stages, Endless, Daily]  # both puzzles have each of these

Opening = Pack | Hand | Deal | int  # boards, a hand with or without its rules, or the number of a stage
ARROOOW_TAB, TEN_TAB = 0, 1


def set_up(context: Context) -> None:
    progress, workers = context.progress, context.workers
    boards, hands = BoardPuzzle(progress, workers), HandPuzzle(progress, workers)
    board_modes, solve = [mode(boards, context) for mode in MODES], SolveScreen(context)
    hand_modes = [mode(hands, context) for mode in (*MODES, TimedRun)]
    context.packs = PackEditor(progress)
    context.tabs = [
        Tab(boards, BOARD_SCREENS, [*board_modes, EditorScreen(context)], board_modes[0], progress),
        Tab(
            hands,
            HAND_SCREENS,
            [*hand_modes, solve, AllHandsScreen(context), WorksheetScreen(context)],
            solve,
            progress,
        ),
    ]
    context.tab = context.tabs[TEN_TAB if progress[PUZZLE] == hands.name else ARROOOW_TAB]


def start(context: Context, opening: Opening | None) -> None:
    """A pack of several boards, or an exported one, is kept."""
    if opening is None:
        context.tab.enter()
        return
    context.switch(context.tabs[ARROOOW_TAB if isinstance(opening, Pack | int) else TEN_TAB])
    if not isinstance(opening, Pack | int):
        show_ways(context, opening)
        return
    stages = context.page(Stages)
    if isinstance(opening, int):
        stages.open(stages.puzzle.lists()[STAGES], opening - 1)
    elif len(opening.boards) == 1 and not opening.is_exported:
        stages.open_loose(*opening.boards[0])
    else:
        key = context.packs.keep(opening)
        stages.open(stages.puzzle.lists()[key], 0)
        told = trn(
            "Opened {n} board. It is under Stages ({key}).",
            "Opened {n} boards. They are under Stages ({key}).",
            len(opening.boards),
            key=Stages.link.key.upper(),
        )
        context.toast.show(told)
    context.go_to(Stages)


def start_again(context: Context, opening: Opening | None) -> None:
    """On a save that was busy until now. A board that was pasted or typed meanwhile stays."""
    context.tab = context.tabs[ARROOOW_TAB]
    stages, editor, was_on = context.page(Stages), context.page(EditorScreen), context.tab.page
    set_up(context)
    start(context, opening)
    if stages.attempt and not stages.spot:
        start(context, Pack("", [NamedBoard(stages.level_name, stages.attempt.level)]))
    if editor.draft.history.steps:
        showing, context.tab = context.tab, context.tabs[ARROOOW_TAB]
        context.page(EditorScreen).draft.change(editor.draft.board, editor.draft.cursor)  # undo brings back the save's
        context.switch(context.tab if was_on is editor else showing)
        if was_on is editor:
            context.go_to(EditorScreen)


def paste(context: Context, text: str) -> None:
    def opened(pack: Pack) -> None:
        if isinstance(editor := context.screen, EditorScreen) and len(pack.boards) == 1:
            editor.draft.change(pack.boards[0].board)
        else:
            start(context, pack._replace(name=pack.name or tr("Pasted {day}", day=day_and_month(context.today()))))

    is_short_of_a_board = sum(letter.isalpha() or letter in CELL_SIGNS for letter in text[:1000]) < len(CELLS) - 5
    if is_short_of_a_board and context.screen.paste(text):
        return
    if looks_like_hand(text) or (context.tab is context.tabs[TEN_TAB] and is_short_of_a_board):
        start(context, read_hand(text))
    else:
        context.workers.reader.ask(paste, partial(read_pack, text), opened)


def drop(context: Context, paths: list[str]) -> None:
    def opened(read: tuple[Pack, list[str]]) -> None:
        pack, passed_over = read
        context.toast.show("")
        start(context, pack)
        if passed_over:
            context.toast.show(joined(context.toast.text, tr("Skipped: {files}", files=", ".join(passed_over))))

    context.workers.reader.ask(tuple(paths), partial(read_dropped, paths), opened)

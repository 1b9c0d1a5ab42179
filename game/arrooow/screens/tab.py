"""Arrooow's part of the window: its modes and screens, its help, and opening the boards that it is given."""

from collections.abc import Sequence
from functools import partial

from game.arrooow.play.attempt import BoardAttempt
from game.arrooow.play.packs import read_named_board
from game.arrooow.play.puzzle import BoardPuzzle
from game.arrooow.play.stages import BoardStages
from game.arrooow.rules.board import Board, tap
from game.arrooow.rules.reading.notation import Pack, looks_like_boards, read_pack, tidy_name
from game.arrooow.rules.reading.sources import on_guesses, read_dropped
from game.arrooow.rules.stages import stages
from game.arrooow.screens.board_picker import BoardPicker, draw_thumbnail
from game.arrooow.screens.board_screen import BoardScreen
from game.arrooow.screens.board_view import BoardView
from game.arrooow.screens.editor_screen import EditorScreen
from game.arrooow.screens.grid import Grid
from game.arrooow.screens.marks import Marks
from game.base.words import joined, phrase, tr, trn
from game.play.daily import Daily
from game.play.endless import Endless
from game.play.history import History
from game.play.mode import Mode
from game.play.puzzle import STAGES
from game.play.terms import day_and_month
from game.store.settings import checked, fields, items
from game.ui.calendar_screen import CalendarScreen
from game.ui.context import Context
from game.ui.ending_screen import EndingScreen
from game.ui.game_parts import WaitingScreen
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import Canvas
from game.ui.screen import Screen
from game.ui.tab import Arrival, Destination, Dropped, Launched, Pasted, Tab

_EXAMPLE = "........d..rdllduddurlurl"
_EXAMPLE_TAPS = [19, 16, 15]
_RULES = (
    phrase("Tap an arrow. It vanishes, then the neighbour it points at, then that one's, and so on."),
    phrase("The chain turns with each arrow. It ends at an edge, at a gap, or where it has already been."),
    phrase("A tap must remove two arrows or more."),
    phrase("Then the rest fall, and empty columns close up to the left."),
    phrase("Clear the board to win. Every arrow needs a partner to leave with. Right-click one to see its partners."),
    phrase(
        "Par is the fewest taps possible, and earns three stars. One or two more earn two. "
        "Hints or a look at the solver cost one star, until you restart."
    ),
    phrase("To open more boards, paste them, or drop a file of them on the window."),
)


def _game_screen(context: Context, mode: Mode[Board]) -> Screen:
    if isinstance(mode.attempt, BoardAttempt):
        return BoardScreen(context, mode, mode.attempt)
    return WaitingScreen(mode, Grid().draw)


def _launched_pack(wanted: dict[str, object]) -> Pack:
    """The pack that a command line has read, as it hands it over."""
    name = tidy_name(checked(str, wanted["name"]))
    boards = [read_named_board(board) for board in items(wanted["boards"])]
    guesses = {file: checked(str, encoding) for file, encoding in fields(wanted["guesses"]).items()}
    return Pack(name, boards, bool(wanted["is_exported"]), guesses)


class ArrooowTab(Tab):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._puzzle = BoardPuzzle(context.progress, context.workers)
        self._editor = EditorScreen(context)
        self._stages = BoardStages(
            self._puzzle,
            context,
            lambda mode: context.show(BoardPicker(context, mode, draw_thumbnail)),
            lambda mode: context.show(EndingScreen(context, mode, draw_thumbnail)),
        )
        modes: list[Mode[Board]] = [
            self._stages,
            Endless(self._puzzle, context),
            Daily(self._puzzle, context, lambda mode: context.show(CalendarScreen(context, mode))),
        ]
        destinations = [Destination.of_mode(mode, partial(_game_screen, context, mode)) for mode in modes]
        destinations.append(Destination.of_screen(self._editor))
        super().__init__(self._puzzle.name, destinations, self._stages, context.progress)

    @property
    def label(self) -> str:
        return self._puzzle.title

    def help(self) -> Screen:
        history = History(_EXAMPLE, tap)
        view = BoardView(self._context, Grid(), silent=True)

        def draw(canvas: Canvas) -> None:
            taps_to_come = _EXAMPLE_TAPS[history.done :]
            next_tap = taps_to_come[0] if taps_to_come else None
            view.draw(canvas, Marks(chain=next_tap))

        return HelpScreen(self._context, Example(history, _EXAMPLE_TAPS, view, draw), [tr(rule) for rule in _RULES])

    def claims(self, arrival: Arrival) -> bool:
        if isinstance(arrival, Pasted):
            return looks_like_boards(arrival.text)
        return isinstance(arrival, Dropped) or "stage" in arrival.wanted or "boards" in arrival.wanted

    def open(self, arrival: Arrival) -> None:
        reader = self._context.workers.reader
        match arrival:
            case Pasted(text):
                reader.ask(self, partial(read_pack, text), self._open_pasted)
            case Dropped(paths):
                reader.ask(tuple(paths), partial(read_dropped, paths), lambda read: self._open_pack(*read))
            case Launched({"stage": wanted_number}):
                number = checked(int, wanted_number, range(1, len(stages()) + 1))
                self._stages.open(self._puzzle.lists()[STAGES], number - 1)
                self._show_stages()
            case Launched(wanted):
                self._open_pack(_launched_pack(wanted))

    def _show_stages(self) -> None:
        self._context.switch(self)
        self._context.go_to(BoardStages)

    def _open_pasted(self, pack: Pack) -> None:
        if self._context.screen is self._editor and len(pack.boards) == 1:
            self._editor.draft.change(pack.boards[0].board)
        else:
            name = pack.name or tr("Pasted {day}", day=day_and_month(self._context.today()))
            self._open_pack(pack._replace(name=name))

    def _open_pack(self, pack: Pack, passed_over: Sequence[str] = ()) -> None:
        """A pack of several boards, or an exported one, is kept."""
        kept = ""
        if len(pack.boards) == 1 and not pack.is_exported:
            self._stages.open_loose(*pack.boards[0])
        else:
            key = self._puzzle.packs.keep(pack)
            self._stages.open(self._puzzle.lists()[key], 0)
            kept = trn(
                "Opened {n} board. It is under Stages ({key}).",
                "Opened {n} boards. They are under Stages ({key}).",
                len(pack.boards),
                key=self._stages.link.key.upper(),
            )
        skipped = tr("Skipped: {files}", files=", ".join(passed_over)) if passed_over else ""
        self._context.toast.show(joined(kept, on_guesses(pack), skipped))
        self._show_stages()

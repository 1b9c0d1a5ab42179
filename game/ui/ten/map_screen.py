"""All hands: the map, beside a ranking of the hardest."""

from collections.abc import Callable, Hashable
from functools import partial

from game.common import counted
from game.play.hand_modes import hand_key
from game.play.survey import Survey
from game.play.worker import Worker
from game.store.progress import Progress
from game.store.settings import RULES
from game.ten.answers import NEEDS
from game.ten.hand import PLAIN, Hand, Rules, spaced
from game.ui.keys import CLOSE
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    FIELD,
    GAP,
    REST,
    TALL_PANEL,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import Remark, draw_heading, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import NOTE, SMALL, STRONG, dotted, widened
from game.ui.screen import Screen
from game.ui.ten import keys
from game.ui.ten.hand_map import LEGEND, HandMap, draw_square


class MapScreen(Screen):
    def __init__(
        self, progress: Progress, solver: Worker, play: Callable[[Hand], None], show_ways: Callable[[Hand], None]
    ) -> None:
        self._progress, self._solver, self._play, self._show_ways = progress, solver, play, show_ways
        self.scroller = self._list = ScrollList(split(inset(TALL_PANEL, GAP, 0), 52, 396)[1], 36)
        self._solved: set[Hand] = set()
        self._start(PLAIN)

    def _start(self, rules: Rules) -> None:
        self._survey = Survey(rules, self._solver)
        self._map = HandMap(self._survey.hands)
        self._hovered: int | None = None  # these are indexes of hands
        self._chosen: int | None = None

    @property
    def title(self) -> str:
        solvable = f"{len(self._survey.ranking):,} of {len(self._survey.hands):,} solvable"
        return f"All hands - {solvable if self._survey.is_complete else 'working'}"

    def enter(self) -> None:
        if (rules := self._progress[RULES]) != self._survey.rules:
            self._start(rules)
        played = self._progress.forms
        self._solved = {hand for hand in self._survey.hands if played and hand_key(hand, rules) in played}
        self._map.invalidate()
        self._survey.retry()

    def update(self, seconds: float) -> bool:
        self._survey.advance()
        self._list.resize(len(self._survey.ranking))
        return self._map.is_behind(self._survey.summaries)

    def _ranked(self, rank: int) -> int:
        return self._survey.index_of[self._survey.ranking[rank].cards]

    def _card(self, index: int) -> Rect:
        """Where the card about a hand goes: beside its square, and within the map."""
        square = self._map.square(index).inflate(16, 16)
        card = Rect(square.bottomright, (272, 144 if index == self._chosen else 96))
        if card.bottom > LEGEND.top:
            card.bottom = square.top
        return card.clamp(inset(FIELD, 8))

    def _is_on_card(self, at: Point) -> bool:
        return self._chosen is not None and self._card(self._chosen).collidepoint(at)

    def buttons(self) -> list[Button]:
        unsolved = next((summary.cards for summary in self._survey.ranking if summary.cards not in self._solved), ())
        hardest = Button("Play the hardest one left", keys.HARDEST, partial(self._play, unsolved), bool(unsolved))
        if self._chosen is None:
            return row(BOTTOM_ROW, hardest)
        summary, (_, foot) = self._survey.summaries[self._chosen], split(inset(self._card(self._chosen), GAP), REST, 38)
        play = Button("Play", keys.PLAY, partial(self._play, summary.cards), summary.way_count > 0, "primary")
        ways = Button("Open", keys.OPEN, partial(self._show_ways, summary.cards))
        return row(BOTTOM_ROW, hardest) + row(foot, play, ways, even=True)

    def press(self, key: str) -> None:
        known, ranks = len(self._survey.summaries), range(len(self._survey.ranking))
        self._hovered = None
        if key in keys.MAP_MOVE and known:
            step = {"left": -1, "right": 1, "up": -self._map.across, "down": self._map.across}[key]
            self._chosen = 0 if self._chosen is None else min(max(self._chosen + step, 0), known - 1)
        elif key in keys.RANK_MOVE and ranks:
            rank = next((rank for rank in ranks if self._ranked(rank) == self._chosen), -1)
            rank = min(max(rank + (1 if key == "pagedown" else -1), 0), ranks[-1])
            self._chosen = self._ranked(rank)
            self._list.reveal(rank)
        elif key in CLOSE:
            self._chosen = None

    def point(self, at: Point) -> Hashable:
        rank = self._list.row_at(at)
        index = self._map.index_at(at) if rank is None else self._ranked(rank)
        is_known = index is not None and index < len(self._survey.summaries)
        self._hovered = index if is_known and not self._is_on_card(at) else None
        return self._hovered

    def click(self, at: Point) -> None:
        if not self._is_on_card(at):
            self._chosen = self._hovered

    def draw(self, canvas: Canvas) -> None:
        survey = self._survey
        self._map.draw(canvas, survey.summaries, self._solved)
        counts = dotted(f"{len(survey.ranking):,} make {survey.rules.target}", f"you have solved {len(self._solved):,}")
        draw_heading(canvas, f"All {len(survey.hands):,} hands", counts if survey.is_complete else "Working them out…")
        remark = Remark("Hardest first", "No hand makes it." if survey.is_complete and not survey.ranking else "")
        draw_panel(canvas, TALL_PANEL, remark, str(keys.RANK_MOVE))
        self._draw_ranking(canvas)
        for index in {self._hovered, self._chosen} - {None}:
            canvas.box(self._map.square(index or 0).inflate(6, 6), canvas.theme.text, 6, border=2)
        if (shown := self._hovered if self._chosen is None else self._chosen) is not None:
            self._draw_card(canvas, shown)

    def _draw_ranking(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for rank, rect in self._list.rows(canvas):
            summary = self._survey.ranking[rank]
            if self._ranked(rank) in (self._hovered, self._chosen):
                canvas.box(inset(rect, 0, 1), theme.highlight, 10)
            number, square, words, _ = split_across(rect, 34, 18, REST, 0, gap=10)
            canvas.text(str(rank + 1), number, SMALL, theme.quiet, RIGHT)
            draw_square(canvas, centred(square.center, 18), summary.difficulty, summary.cards in self._solved)
            canvas.text(widened(spaced(summary.cards)), words, STRONG, theme.text)
            about = dotted(f"needs {NEEDS[str(summary.difficulty)]}", counted(summary.form_count, "form"))
            canvas.text(about, words, NOTE, theme.quiet, RIGHT)

    def _draw_card(self, canvas: Canvas, index: int) -> None:
        theme, card, summary = canvas.theme, self._card(index), self._survey.summaries[index]
        title, counts, verdict = split(inset(card, 16, 10), 32, 22, 22)
        canvas.box(card, theme.background, 14)
        canvas.box(card, theme.faint, 14, border=1.5)
        canvas.text(widened(spaced(summary.cards)), title, STRONG, theme.text)
        canvas.text("solved" if summary.cards in self._solved else "", title, SMALL, theme.good, RIGHT)
        ways, forms = counted(summary.way_count, "way"), counted(summary.form_count, "form")
        canvas.text(dotted(ways, forms, f"{summary.rpn_count:,} in RPN"), counts, NOTE, theme.quiet)
        level = summary.difficulty
        about = f"{level.capitalize()}: needs {NEEDS[level]}" if level else f"No way to make {summary.target}"
        canvas.text(about, verdict, NOTE, theme.accent_text)

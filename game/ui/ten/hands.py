"""All hands: the map, beside a ranking of the hardest."""

from collections.abc import Callable, Hashable
from functools import partial

from game.common import counted
from game.ten.answers import DIFFICULTIES, NEEDS, Summary, hardest_first, solve
from game.ten.hand import PLAIN, Hand, Rules, spaced
from game.ui.kit.button import Button, row
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.layout import BOTTOM_ROW, STAGE, TALL_PANEL, Point, Rect
from game.ui.kit.parts import Remark, dotted, draw_heading, draw_panel, widened
from game.ui.kit.scroll import ScrollList
from game.ui.screen import Screen
from game.ui.services import Services
from game.ui.ten.hand_map import HandMap, draw_square
from game.ui.ten.round import hand_key
from game.ui.ten.variants import current_rules

_BATCH = 48  # hands in one job, so that a hint or H never waits long for the solver thread


class HandsScreen(Screen):
    def __init__(self, services: Services, play: Callable[[Hand], None], show_ways: Callable[[Hand], None]) -> None:
        super().__init__(services)
        self._play, self._show_ways = play, show_ways
        self.scroller = self._list = ScrollList(Rect(696, 226, 372, 396), 36)
        self._solved: set[Hand] = set()
        self._is_waiting = False
        self._start(PLAIN)

    def _start(self, rules: Rules) -> None:
        self.services.solver.drop(self)
        self._rules, self._hands = rules, list(rules.hands())
        self._index_of = {hand: index for index, hand in enumerate(self._hands)}
        self._map = HandMap(self._hands)
        self.summaries: list[Summary] = []
        self._ranking: list[Summary] = []
        self._list.resize(0)
        self._hovered: int | None = None
        self._chosen: int | None = None

    @property
    def is_complete(self) -> bool:
        return len(self.summaries) == len(self._hands)

    @property
    def title(self) -> str:
        solvable = f"{len(self._ranking):,} of {len(self._hands):,} solvable"
        return f"All hands - {solvable if self.is_complete else 'working'}"

    def enter(self) -> None:
        if (rules := current_rules(self.services)) != self._rules:
            self._start(rules)
        played = self.services.progress.forms
        self._solved = {hand for hand in self._hands if played and hand_key(hand, rules) in played}
        self._map.invalidate()
        self._is_waiting = self.services.solver.is_open(self)

    def update(self, seconds: float) -> bool:
        if not (self.is_complete or self._is_waiting):
            rules, batch = (self._rules, self._hands[len(self.summaries) :][: max(_BATCH, len(self._hands) // 150)])
            self._is_waiting = True  # and if the job fails, until the screen is next entered
            self.services.solver.ask(self, lambda: [solve(hand, rules).summary() for hand in batch], self._receive)
        return self._map.is_behind(self.summaries)

    def _receive(self, summaries: list[Summary]) -> None:
        self._is_waiting = False
        self.summaries += summaries
        self._ranking = hardest_first(self._ranking + summaries)
        self._list.resize(len(self._ranking))

    def _is_solved(self, hand: Hand) -> bool:
        return hand in self._solved

    def _card(self, index: int) -> Rect:
        """Where the card about a hand goes: beside its square, and within the map."""
        square = self._map.square(index)
        card = Rect(square.right + 8, square.bottom + 8, 272, 144 if index == self._chosen else 96)
        if card.bottom > STAGE.bottom - 50:
            card.bottom = square.top - 8
        return card.clamp(STAGE.inflate(-16, -16))

    def buttons(self) -> list[Button]:
        unsolved = next((summary.cards for summary in self._ranking if not self._is_solved(summary.cards)), ())
        buttons = row(
            BOTTOM_ROW, Button("Play the hardest one left", "n", partial(self._play, unsolved), bool(unsolved))
        )
        if self._chosen is not None:
            summary, card = self.summaries[self._chosen], self._card(self._chosen)
            play = Button(
                "Play", "enter", partial(self._play, summary.cards), summary.way_count > 0, "primary", size=14
            )
            ways = Button("Open", "o space", partial(self._show_ways, summary.cards), size=14)
            buttons += row(Rect(card.x + 12, card.bottom - 50, card.width - 24, 38), play, ways, even=True)
        return buttons

    def press(self, key: str) -> None:
        moves = {"left": -1, "right": 1, "up": -self._map.across, "down": self._map.across}
        self._hovered = None
        if key in moves and self.summaries:
            index = 0 if self._chosen is None else self._chosen + moves[key]
            self._chosen = min(max(index, 0), len(self.summaries) - 1)
        elif key in ("pageup", "pagedown") and self._ranking:
            ranks = (
                rank for rank, summary in enumerate(self._ranking) if self._index_of[summary.cards] == self._chosen
            )
            rank = min(max(next(ranks, -1) + (1 if key == "pagedown" else -1), 0), len(self._ranking) - 1)
            self._chosen = self._index_of[self._ranking[rank].cards]
            self._list.reveal(rank)
        elif key == "escape":
            self._chosen = None

    def point(self, at: Point) -> Hashable:
        rank = self._list.row_at(at)
        index = self._map.index_at(at) if rank is None else self._index_of[self._ranking[rank].cards]
        is_covered = self._chosen is not None and self._card(self._chosen).collidepoint(at)
        self._hovered = index if index is not None and index < len(self.summaries) and not is_covered else None
        return self._hovered

    def click(self, at: Point) -> None:
        if not (self._chosen is not None and self._card(self._chosen).collidepoint(at)):
            self._chosen = self._hovered

    def draw(self, canvas: Canvas) -> None:
        canvas.box(STAGE, canvas.theme.panel, 24)
        self._map.draw(canvas, self.summaries, self._is_solved)
        self._draw_legend(canvas)
        counts = dotted(f"{len(self._ranking):,} make {self._rules.target}", f"you have solved {len(self._solved):,}")
        draw_heading(canvas, f"All {len(self._hands):,} hands", counts if self.is_complete else "Working them out…")
        draw_panel(
            canvas,
            TALL_PANEL,
            Remark("Hardest first", "No hand makes it." if self.is_complete and not self._ranking else ""),
            "PgUp, PgDn",
        )
        self._draw_ranking(canvas)
        for index in {self._hovered, self._chosen} - {None}:
            canvas.box(self._map.square(index or 0).inflate(6, 6), canvas.theme.text, 6, border=2)
        if (shown := self._hovered if self._chosen is None else self._chosen) is not None:
            self._draw_card(canvas, shown)

    def _draw_legend(self, canvas: Canvas) -> None:
        x, y = 76.0, STAGE.bottom - 28
        keys = [*((name, name, False) for name in DIFFICULTIES), ("no way", None, False), ("solved", "easy", True)]
        for label, difficulty, is_solved in keys:
            draw_square(canvas, Rect(x, y - 9, 18, 18), difficulty, is_solved)
            x += 48 + canvas.text(label, (x + 24, y), 13, canvas.theme.quiet)

    def _draw_ranking(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for rank, rect in self._list.rows(canvas):
            summary, y = self._ranking[rank], rect.centery
            if self._index_of[summary.cards] in (self._hovered, self._chosen):
                canvas.box(rect.inflate(0, -2), theme.highlight, 10)
            canvas.text(str(rank + 1), (rect.x + 34, y), 13, theme.quiet, "SemiBold", RIGHT)
            draw_square(canvas, Rect(rect.x + 44, y - 9, 18, 18), summary.difficulty, self._is_solved(summary.cards))
            canvas.text(widened(spaced(summary.cards)), (rect.x + 72, y), 16, theme.text, "SemiBold")
            about = dotted(f"needs {NEEDS[str(summary.difficulty)]}", counted(summary.form_count, "form"))
            canvas.text(about, (rect.right - 10, y), 13, theme.quiet, align=RIGHT)

    def _draw_card(self, canvas: Canvas, index: int) -> None:
        theme, card, summary = canvas.theme, self._card(index), self.summaries[index]
        canvas.box(card, theme.background, 14)
        canvas.box(card, theme.faint, 14, border=1.5)
        canvas.text(widened(spaced(summary.cards)), (card.x + 16, card.y + 26), 20, theme.text, "Bold")
        if self._is_solved(summary.cards):
            canvas.text("solved", (card.right - 16, card.y + 26), 13, theme.good, "SemiBold", RIGHT)
        ways, forms = counted(summary.way_count, "way"), counted(summary.form_count, "form")
        canvas.text(dotted(ways, forms, f"{summary.rpn_count:,} in RPN"), (card.x + 16, card.y + 53), 13, theme.quiet)
        level = summary.difficulty
        about = f"{level.capitalize()}: needs {NEEDS[level]}" if level else f"No way to make {summary.target}"
        canvas.text(about, (card.x + 16, card.y + 75), 13, theme.accent_text)

"""All hands: the map, beside a ranking of the hardest."""

from collections.abc import Hashable
from functools import partial

from game.base.keys import CLOSE
from game.base.words import phrase, tr, trn
from game.play import terms
from game.play.mode import Link
from game.ten.play.all_hands import AllHands
from game.ten.play.puzzle import hand_key, solved_keys
from game.ten.play.settings import DETAILS, RULES
from game.ten.rules.hand import HAND_SIZE, PLAIN, Deal, Hand, Rules, spaced
from game.ten.rules.reading.typed import Typed
from game.ten.rules.solving.answers import HandFigures
from game.ten.screens import counts, keys
from game.ten.screens.card_pad import CardPad, with_blanks
from game.ten.screens.hand_map import LEGEND, HandMap, draw_square
from game.ten.screens.rules_screen import rules_button
from game.ten.screens.solve_screen import play_hand, show_ways
from game.ten.screens.way_list import details_button
from game.ui.context import Context
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    ICON,
    LINE,
    PAD,
    RADIUS,
    REST,
    RING,
    ROW,
    RULE,
    SMALL_GAP,
    TALL_PANEL,
    Point,
    Rect,
    centred,
    inset,
    split,
    split_across,
)
from game.ui.kit.parts import TITLE_LINE, PanelMessage, draw_heading, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import NOTE, SMALL, STRONG, dotted, widened
from game.ui.screen import Screen

_MOST_ON_A_MAP = 10_000  # any more squares would be specks


class AllHandsScreen(Screen):
    link, takes_text = Link(phrase("All hands"), "f7", "hands"), True

    def __init__(self, context: Context) -> None:
        self._context, self._progress, self._workers = context, context.progress, context.workers
        self._typed, self._pad = Typed(HAND_SIZE), CardPad(context, self._find)
        self._lists_impossible = False
        self._solved: set[Hand] = set()
        self._start(PLAIN)

    def _start(self, rules: Rules) -> None:
        self._all = AllHands(rules, self._workers.solver)
        self._typed = Typed(HAND_SIZE)
        self._map = HandMap(self._all.hands) if len(self._all.hands) <= _MOST_ON_A_MAP else None
        self._panel = TALL_PANEL if self._map else FIELD  # that of the list
        _, rows, self._foot = split(inset(self._panel, GAP, 0), 54, REST, BUTTON_HEIGHT)
        self.scroller = self._list = ScrollList(rows, ROW)
        self._hovered: int | None = None  # these are indexes of hands
        self._chosen: int | None = None

    @property
    def title(self) -> str:
        if not self._all.is_complete:
            return tr("All hands - working")
        return tr(
            "All hands - {count} of {all} solvable",
            count=f"{len(self._all.ranking):,}",
            all=f"{len(self._all.hands):,}",
        )

    @property
    def rules(self) -> Rules:
        return self._all.rules

    def enter(self) -> None:
        if (rules := self._progress[RULES].of_four_cards) != self._all.rules:
            self._start(rules)
        played = solved_keys(self._progress)
        self._solved = {hand for hand in self._all.hands if played and hand_key(Deal(hand, rules)) in played}
        if self._map:
            self._map.invalidate()
        self._all.retry()

    @property
    def _listed(self) -> list[HandFigures]:
        return self._all.impossible if self._lists_impossible else self._all.ranking

    def refresh(self) -> None:
        self._all.ask_for_more()
        self._list.resize(len(self._listed))
        if self._typed.is_whole and self._chosen is None:  # the map may only now have come to it
            self._choose(self._all.index_of.get(self._all.rules.standard(self._typed.cards)))

    @property
    def needs_time(self) -> bool:
        """A large map is painted over several frames."""
        return bool(self._map and self._map.is_behind(self._all.summaries))

    def _ranked(self, rank: int) -> int:
        return self._all.index_of[self._listed[rank].cards]

    def _find(self, typed: Typed) -> None:
        self._typed, self._chosen, self._hovered = typed, None, None

    def _choose(self, index: int | None) -> None:
        """Show a hand's card, and its place in the list that it belongs to."""
        self._chosen = index if index is not None and index < len(self._all.summaries) else None
        if self._chosen is not None:
            summary = self._all.summaries[self._chosen]
            self._lists_impossible = not summary.way_count
            self._list.resize(len(self._listed))
            self._list.reveal(self._listed.index(summary))

    def _turn_list(self) -> None:
        self._find(Typed(HAND_SIZE))
        self._lists_impossible = not self._lists_impossible
        self._list.reveal(0)

    def _card(self, index: int) -> Rect:
        """Where the card about a hand goes: beside its square, and within the map."""
        if not self._map:
            return centred(TALL_PANEL.center, 272, 144 if index == self._chosen else 96)
        square = self._map.square(index).inflate(PAD, PAD)
        card = Rect(square.bottomright, (272, 144 if index == self._chosen else 96))
        if card.bottom > LEGEND.top:
            card.bottom = square.top
        return card.clamp(inset(FIELD, SMALL_GAP))

    def _is_on_card(self, at: Point) -> bool:
        return self._chosen is not None and self._card(self._chosen).collidepoint(at)

    def buttons(self) -> list[Button]:
        unsolved = next((summary.cards for summary in self._all.ranking if summary.cards not in self._solved), ())
        hardest = Button(
            tr("Hardest unsolved"),
            keys.HARDEST,
            partial(play_hand, self._context, Deal(unsolved, self.rules)),
            bool(unsolved),
        )
        turn = Button(
            tr("Hardest") if self._lists_impossible else tr("Impossible"), keys.IMPOSSIBLE, self._turn_list, text=SMALL
        )
        buttons = [
            *row(BOTTOM_ROW, hardest, details_button(self._progress)),
            *packed(split(inset(self._panel, GAP), ROW)[0], turn),
            *packed(inset(TITLE_LINE, 0, SMALL_GAP), rules_button(self._context, RULES, deals=False)),
            self._pad.erase(self._typed),
        ]
        if self._chosen is None:
            return buttons
        summary, (_, foot) = self._all.summaries[self._chosen], split(inset(self._card(self._chosen), GAP), REST, ROW)
        play = Button(
            tr("Play"),
            keys.PLAY,
            partial(play_hand, self._context, Deal(summary.cards, self.rules)),
            summary.way_count > 0,
            "primary",
        )
        return buttons + row(
            foot,
            play,
            Button(tr("Ways"), keys.OPEN, partial(show_ways, self._context, Deal(summary.cards, self.rules))),
            even=True,
        )

    def press(self, key: str) -> None:
        known, ranks, chosen = len(self._all.summaries), range(len(self._listed)), self._chosen
        if self._pad.press(key, self._typed, self._all.rules):
            return
        if key in keys.MAP_MOVE or key in keys.RANK_MOVE or key in CLOSE:
            self._find(Typed(HAND_SIZE))
        if key in keys.MAP_MOVE and known and self._map:
            step = {"left": -1, "right": 1, "up": -self._map.across, "down": self._map.across}[key]
            self._choose(0 if chosen is None else min(max(chosen + step, 0), known - 1))
        elif (key in keys.RANK_MOVE or key in keys.MAP_MOVE) and ranks:
            rank = next((rank for rank in ranks if self._ranked(rank) == chosen), -1)
            self._choose(
                self._ranked(min(max(rank + (1 if key in ("pagedown", "down", "right") else -1), 0), ranks[-1]))
            )

    def point(self, at: Point) -> Hashable:
        rank = self._list.row_at(at)
        index = self._ranked(rank) if rank is not None else self._map.index_at(at) if self._map else None
        is_known = index is not None and index < len(self._all.summaries)
        self._hovered = index if is_known and not self._is_on_card(at) else None
        return self._hovered

    def click(self, at: Point) -> None:
        if not self._is_on_card(at):
            self._typed = Typed(HAND_SIZE)
            self._choose(self._hovered)

    def draw(self, canvas: Canvas) -> None:
        all_hands = self._all
        if self._map:
            self._map.draw(canvas, all_hands.summaries, self._solved)
            for index in {self._hovered, self._chosen} - {None}:
                canvas.box(
                    self._map.square(index or 0).inflate(SMALL_GAP, SMALL_GAP),
                    canvas.theme.text,
                    SMALL_GAP,
                    border=RING,
                )
        else:
            draw_panel(canvas, TALL_PANEL, PanelMessage(tr("Too many hands for a map"), tr("Pick one from the list.")))
        tally = dotted(
            trn(
                "{n} of them can make {target}",
                "{n} of them can make {target}",
                len(all_hands.ranking),
                target=all_hands.rules.target,
            ),
            tr("you have solved {count}", count=f"{len(self._solved):,}"),
        )
        draw_heading(
            canvas,
            tr("All {count} hands", count=f"{len(all_hands.hands):,}"),
            tally if all_hands.is_complete else tr("Working them out…"),
        )
        heading = (
            tr("{count} cannot be done", count=f"{len(all_hands.impossible):,}")
            if self._lists_impossible
            else tr("Hardest first")
        )
        draw_panel(
            canvas,
            self._panel,
            PanelMessage(heading, tr("There are none.") if all_hands.is_complete and not self._listed else ""),
        )
        found = widened(with_blanks(self._typed)) if self._typed.cards else tr("Type a hand to find it")
        canvas.text(found, self._foot, STRONG if self._typed.cards else NOTE, canvas.theme.quiet, CENTRE)
        self._draw_ranking(canvas)
        if (shown := self._hovered if self._chosen is None else self._chosen) is not None:
            self._draw_card(canvas, shown)

    def _draw_ranking(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for rank, rect in self._list.rows(canvas):
            summary = self._listed[rank]
            if self._ranked(rank) in (self._hovered, self._chosen):
                canvas.box(inset(rect, 0, 1), theme.highlight, RADIUS)
            number, square, words, _ = split_across(rect, BUTTON_HEIGHT, ICON, REST, 0, gap=GAP)
            canvas.text(str(rank + 1), number, SMALL, theme.quiet, RIGHT)
            draw_square(canvas, centred(square.center, ICON), summary.difficulty, summary.cards in self._solved)
            canvas.text(widened(spaced(summary.cards)), words, STRONG, theme.text)
            about = dotted(
                terms.difficulty(summary.difficulty) if summary.difficulty else "", counts.ways(summary.way_count)
            )
            canvas.text(about, words, NOTE, theme.quiet, RIGHT)

    def _draw_card(self, canvas: Canvas, index: int) -> None:
        theme, card, summary = canvas.theme, self._card(index), self._all.summaries[index]
        title, figures, verdict = split(inset(card, PAD, GAP), ROW, LINE, LINE)
        canvas.box(card, theme.background, RADIUS)
        canvas.box(card, theme.faint, RADIUS, border=RULE)
        canvas.text(widened(spaced(summary.cards)), title, STRONG, theme.text)
        canvas.text(tr("solved") if summary.cards in self._solved else "", title, SMALL, theme.good, RIGHT)
        details = counts.details(summary)
        canvas.text(
            dotted(counts.ways(summary.way_count), *details * self._progress[DETAILS]), figures, NOTE, theme.quiet
        )
        about = ""
        if summary.difficulty:
            about = dotted(
                terms.difficulty(summary.difficulty),
                tr("rank {rank}", rank=f"{self._all.ranking.index(summary) + 1:,}"),
            )
        canvas.text(about, verdict, NOTE, theme.accent_text)

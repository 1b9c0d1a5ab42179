"""All hands: the map, beside a ranking of the hardest."""

from functools import partial

from game.base.keys import CLOSE
from game.base.words import phrase, tr, trn
from game.play.mode import Link
from game.ten.play.all_hands import AllHands
from game.ten.play.puzzle import hand_key, solved_keys
from game.ten.play.settings import DETAILS, RULES
from game.ten.rules.hand import HAND_SIZE, PLAIN, Deal, Hand, Rules
from game.ten.rules.reading.typed import Typed
from game.ten.rules.solving.answers import HandFigures
from game.ten.screens import keys
from game.ten.screens.card_pad import CardPad, with_blanks
from game.ten.screens.hand_map import HandMap
from game.ten.screens.hand_summary import draw_card, draw_ranked_hand, place_card
from game.ten.screens.rules_screen import rules_button
from game.ten.screens.solve_screen import play_hand, show_ways
from game.ten.screens.way_list import details_button
from game.ui.context import Context
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    FIELD,
    GAP,
    RADIUS,
    REST,
    RING,
    ROW,
    SMALL_GAP,
    TALL_PANEL,
    Point,
    Rect,
    inset,
    split,
)
from game.ui.kit.parts import TITLE_LINE, PanelMessage, draw_heading, draw_panel
from game.ui.kit.scroll import ScrollList
from game.ui.kit.text import NOTE, SMALL, STRONG, dotted, widened
from game.ui.screen import Screen


def _within(index: int, count: int) -> int:
    """The nearest index that a list of that length has."""
    return min(max(index, 0), count - 1)


class AllHandsScreen(Screen):
    keys = keys.MAP_MOVE, keys.RANK_MOVE, keys.FIND
    link = Link(phrase("All hands"), "f7", "hands")
    takes_text = True

    def __init__(self, context: Context) -> None:
        self._context = context
        self._progress = context.progress
        self._pad = CardPad(context, self._find)
        self._lists_impossible = False
        self._solved: set[Hand] = set()
        self._start(PLAIN)

    def _start(self, rules: Rules) -> None:
        self._all = AllHands(rules, self._context.workers.solver)
        self._typed = Typed(HAND_SIZE)
        # With any more hands, the squares would be specks.
        self._map = HandMap(self._all.hands) if len(self._all.hands) <= 10_000 else None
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
        rules = self._progress[RULES].of_four_cards
        if rules != self._all.rules:
            self._start(rules)
        self._solved = self._solved_hands()
        if self._map:
            self._map.invalidate()
        self._all.allow_retry()

    def _solved_hands(self) -> set[Hand]:
        solved = solved_keys(self._progress)
        if not solved:  # it saves working out a key for each of thousands of hands
            return set()
        return {hand for hand in self._all.hands if hand_key(Deal(hand, self.rules)) in solved}

    @property
    def _listed(self) -> list[HandFigures]:
        return self._all.impossible if self._lists_impossible else self._all.ranking

    def refresh(self) -> None:
        self._all.ask_for_more()
        self._list.resize(len(self._listed))
        if self._typed.is_whole and self._chosen is None:  # the map may only now have come to it
            hand = self._all.rules.standard(self._typed.cards)
            self._choose(self._all.index_of.get(hand))

    @property
    def needs_time(self) -> bool:
        """A large map is painted over several frames."""
        return bool(self._map and self._map.is_behind(self._all.summaries))

    def _ranked(self, rank: int) -> int:
        """The index of the hand in a row of the list."""
        return self._all.index_of[self._listed[rank].cards]

    def _is_known(self, index: int | None) -> bool:
        """Whether there is a hand at that index, and it has been worked out."""
        return index is not None and index < len(self._all.summaries)

    def _find(self, typed: Typed) -> None:
        """Take the cards that have been typed so far. `refresh` chooses the hand, once it is whole."""
        self._typed = typed
        self._chosen = None
        self._hovered = None

    def _clear_choice(self) -> None:
        """Leave no hand typed, chosen or pointed at."""
        self._find(Typed(HAND_SIZE))

    def _choose(self, index: int | None) -> None:
        """Show a hand's card, and its place in the list that it belongs to."""
        self._chosen = index if self._is_known(index) else None
        if self._chosen is not None:
            summary = self._all.summaries[self._chosen]
            self._lists_impossible = not summary.way_count
            self._list.resize(len(self._listed))
            self._list.reveal(self._listed.index(summary))

    def _turn_list(self) -> None:
        """From the hardest hands to the impossible ones, or back."""
        self._clear_choice()
        self._lists_impossible = not self._lists_impossible
        self._list.reveal(0)

    def _card(self, index: int) -> Rect:
        """Where the card about a hand goes."""
        square = self._map.square(index) if self._map else None
        return place_card(square, has_buttons=index == self._chosen)

    def _is_on_card(self, at: Point) -> bool:
        return self._chosen is not None and self._card(self._chosen).collidepoint(at)

    def _hardest_unsolved(self) -> Hand:
        """The hardest hand that the player has yet to solve, or an empty hand if there is none."""
        for summary in self._all.ranking:
            if summary.cards not in self._solved:
                return summary.cards
        return ()

    def buttons(self) -> list[Button]:
        unsolved = self._hardest_unsolved()
        play = partial(play_hand, self._context, Deal(unsolved, self.rules))
        hardest = Button(tr("Hardest unsolved"), keys.HARDEST, play, enabled=bool(unsolved))
        other_list = tr("Hardest") if self._lists_impossible else tr("Impossible")
        turn = Button(other_list, keys.IMPOSSIBLE, self._turn_list, text=SMALL)
        list_heading, _ = split(inset(self._panel, GAP), ROW, REST)
        buttons = [
            *row(BOTTOM_ROW, hardest, details_button(self._progress)),
            *packed(list_heading, turn),
            *packed(inset(TITLE_LINE, 0, SMALL_GAP), rules_button(self._context, RULES, deals=False)),
            self._pad.erase(self._typed),
        ]
        if self._chosen is not None:
            buttons += self._card_buttons(self._chosen)
        return buttons

    def _card_buttons(self, index: int) -> list[Button]:
        summary = self._all.summaries[index]
        deal = Deal(summary.cards, self.rules)
        begin = partial(play_hand, self._context, deal)
        play = Button(tr("Play"), keys.PLAY, begin, enabled=summary.way_count > 0, look="primary")
        ways = Button(tr("Ways"), keys.OPEN, partial(show_ways, self._context, deal))
        _, foot = split(inset(self._card(index), GAP), REST, ROW)
        return row(foot, play, ways, even=True)

    def press(self, key: str) -> None:
        if self._pad.press(key, self._typed, self._all.rules):
            return
        chosen = self._chosen
        is_move = key in keys.MAP_MOVE or key in keys.RANK_MOVE
        if is_move or key in CLOSE:
            self._clear_choice()
        if key in keys.MAP_MOVE and self._map and self._all.summaries:
            self._move_on_map(chosen, key, self._map.across)
        elif is_move and self._listed:
            self._move_in_list(chosen, key)

    def _move_on_map(self, start: int | None, key: str, across: int) -> None:
        step = {"left": -1, "right": 1, "up": -across, "down": across}[key]
        index = 0 if start is None else start + step
        self._choose(_within(index, len(self._all.summaries)))

    def _move_in_list(self, start: int | None, key: str) -> None:
        step = 1 if key in ("pagedown", "down", "right") else -1
        indexes = [self._ranked(rank) for rank in range(len(self._listed))]
        rank = indexes.index(start) + step if start in indexes else 0
        self._choose(indexes[_within(rank, len(indexes))])

    def _index_at(self, at: Point) -> int | None:
        """The hand at a point of the list or of the map."""
        rank = self._list.row_at(at)
        if rank is not None:
            return self._ranked(rank)
        return self._map.index_at(at) if self._map else None

    def point(self, at: Point) -> None:
        index = self._index_at(at)
        self._hovered = index if self._is_known(index) and not self._is_on_card(at) else None

    def click(self, at: Point) -> None:
        if not self._is_on_card(at):
            self._typed = Typed(HAND_SIZE)
            self._choose(self._hovered)

    def draw(self, canvas: Canvas) -> None:
        self._draw_map(canvas)
        draw_heading(canvas, tr("All {count} hands", count=f"{len(self._all.hands):,}"), self._tally())
        self._draw_list(canvas)
        shown = self._hovered if self._chosen is None else self._chosen
        if shown is not None:
            summary = self._all.summaries[shown]
            is_solved = summary.cards in self._solved
            draw_card(canvas, self._card(shown), summary, self._all.ranking, is_solved, self._progress[DETAILS])

    def _draw_map(self, canvas: Canvas) -> None:
        if not self._map:
            draw_panel(canvas, TALL_PANEL, PanelMessage(tr("Too many hands for a map"), tr("Pick one from the list.")))
            return
        self._map.draw(canvas, self._all.summaries, self._solved)
        for index in {self._hovered, self._chosen}:
            if index is not None:
                ring = self._map.square(index).inflate(SMALL_GAP, SMALL_GAP)
                canvas.box(ring, canvas.theme.text, SMALL_GAP, border=RING)

    def _tally(self) -> str:
        if not self._all.is_complete:
            share_done = len(self._all.summaries) / len(self._all.hands)
            return dotted(tr("Working them out…"), f"{share_done:.0%}")
        count = len(self._all.ranking)
        target = self.rules.target
        solvable = trn("{n} of them can make {target}", "{n} of them can make {target}", count, target=target)
        return dotted(solvable, tr("you have solved {count}", count=f"{len(self._solved):,}"))

    def _draw_list(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self._lists_impossible:
            heading = tr("{count} cannot be done", count=f"{len(self._all.impossible):,}")
        else:
            heading = tr("Hardest first")
        is_empty = self._all.is_complete and not self._listed
        draw_panel(canvas, self._panel, PanelMessage(heading, tr("There are none.") if is_empty else ""))
        if self._typed.cards:
            canvas.text(widened(with_blanks(self._typed)), self._foot, STRONG, theme.quiet, CENTRE)
        else:
            canvas.text(tr("Type a hand to find it"), self._foot, NOTE, theme.quiet, CENTRE)
        for rank, rect in self._list.rows(canvas):
            summary = self._listed[rank]
            if self._ranked(rank) in (self._hovered, self._chosen):
                canvas.box(inset(rect, 0, 1), theme.highlight, RADIUS)
            draw_ranked_hand(canvas, rect, summary, rank + 1, summary.cards in self._solved)

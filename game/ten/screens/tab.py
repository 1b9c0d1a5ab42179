"""Make 10's part of the window: its modes and screens, its help, and opening the hands that it is given."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from game.base.common import InputError
from game.base.words import joined, phrase, tr
from game.play.daily import Daily
from game.play.mode import Mode
from game.play.stages import Stages
from game.ten.play.attempt import HandAttempt, history_of
from game.ten.play.endless import HandEndless
from game.ten.play.puzzle import HandPuzzle
from game.ten.play.rounds import Rounds
from game.ten.play.run import Phase
from game.ten.play.settings import DEALT_RULES, RULES, checked_deal, read_cards
from game.ten.play.sprint import Sprint
from game.ten.play.timed_run import TimedRun
from game.ten.rules.hand import PLAIN, Deal, Rules, checked_hand, fitting
from game.ten.rules.reading.deals import looks_like_hand, read_deal
from game.ten.rules.table import Merge, made_by
from game.ten.rules.teaching.instructions import instructions, other_game
from game.ten.screens.all_hands_screen import AllHandsScreen
from game.ten.screens.hand_screen import HandScreen, games_of
from game.ten.screens.rounds.choice_screen import ChoiceScreen
from game.ten.screens.rounds.opening_screen import OpeningScreen
from game.ten.screens.rounds.play_screen import PlayScreen
from game.ten.screens.rounds.result_screen import ResultScreen
from game.ten.screens.rounds.score_screen import ScoreScreen
from game.ten.screens.run_parts import sound_result
from game.ten.screens.solve_screen import SolveScreen, show_ways
from game.ten.screens.sprint_screen import SprintScreen
from game.ten.screens.table_view import TableView, draw_felt, draw_steps
from game.ten.screens.worksheet_screen import WorksheetScreen
from game.ui.calendar_screen import CalendarScreen
from game.ui.context import Context
from game.ui.ending_screen import EndingScreen
from game.ui.game_parts import WaitingScreen
from game.ui.help import Example, HelpScreen
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import FIELD, REST, SMALL_GAP, TINY_GAP, split, split_across
from game.ui.kit.text import LARGE
from game.ui.picker_screen import THUMBNAIL, PickerScreen
from game.ui.screen import Screen
from game.ui.tab import Arrival, Destination, Launched, Pasted, Tab

_HAND = (8, 4, 2, 3)  # the help plays these merges with it
_MERGES = [Merge(0, "/", 1), Merge(3, "+", 2), Merge(1, "*", 2)]
_STEPS_AREA = FIELD.scale_by(0.55).move(0, 40)  # the part of the table that the help enlarges, so its steps can be read
_ENLARGED_STEPS_AREA = FIELD.move(0, 75)
_ABOUT = (
    phrase("In a game, pick a card, a sign and another card, until one card is left. Or type your answer."),
    phrase(
        "Solve shows every way for the cards that you type. Answers count as one way if they only swap things "
        "round, or add a step that changes nothing, such as × 1."
    ),
    phrase("In Endless, Timed and Solve, choose the game at the top of the table. Stages and Daily always make 10."),
)
_ROUND_SCREENS: dict[Phase, Callable[..., Screen]] = {
    Phase.READY: ChoiceScreen,
    Phase.OPENING: OpeningScreen,
    Phase.PLAYING: PlayScreen,
    Phase.PAUSED: PlayScreen,
    Phase.ENDED: ResultScreen,
    Phase.OVER: ScoreScreen,
}


def _draw_thumbnail(canvas: Canvas, deal: Deal) -> None:
    places = []
    for half in split(THUMBNAIL, REST, REST, gap=TINY_GAP):
        places += split_across(half, REST, REST, gap=TINY_GAP)
    for card, place in zip(deal.hand, places, strict=True):
        canvas.box(place, canvas.theme.felt, SMALL_GAP)
        canvas.text(str(card), place, LARGE, canvas.theme.card, CENTRE)


def _game_screen(context: Context, mode: Mode[Deal]) -> Screen:
    if isinstance(mode.attempt, HandAttempt):
        return HandScreen(context, mode, mode.attempt)
    empty_table = partial(draw_felt, count=context.progress[DEALT_RULES].size)
    return WaitingScreen(mode, empty_table, partial(games_of, context, mode))


def _timed_destination(context: Context, mode: TimedRun) -> Destination:
    """A timed run has a new screen for each hand, as any mode has, and for each part of a round of Countdown."""

    @lru_cache(maxsize=1)
    def screen_of(kind: Callable[..., Screen], contest: Sprint | Rounds, attempt: object) -> Screen:
        """The same screen, until an argument changes. `attempt` is here only so that a new hand is such a change."""
        return kind(context, mode, contest)

    def screen() -> Screen:
        kind: Callable[..., Screen] = (
            _ROUND_SCREENS[mode.run.phase] if isinstance(mode.contest, Rounds) else SprintScreen
        )
        return screen_of(kind, mode.contest, mode.attempt)

    return Destination(mode.link, mode, mode.enter, screen, mode.follow_link)


class TenTab(Tab):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._puzzle = HandPuzzle(context.progress, context.workers)
        endless = HandEndless(self._puzzle, context)
        modes: list[Mode[Deal]] = [
            Stages(
                self._puzzle,
                context,
                lambda mode: context.show(PickerScreen(context, mode, _draw_thumbnail)),
                lambda mode: context.show(EndingScreen(context, mode, _draw_thumbnail)),
            ),
            endless,
            Daily(self._puzzle, context, lambda mode: context.show(CalendarScreen(context, mode))),
        ]
        timed = TimedRun(self._puzzle, context, partial(sound_result, context))
        solve = SolveScreen(context)
        destinations = [
            *(Destination.of_mode(mode, partial(_game_screen, context, mode)) for mode in modes),
            _timed_destination(context, timed),
            *map(Destination.of_screen, (solve, AllHandsScreen(context), WorksheetScreen(context))),
        ]
        super().__init__(self._puzzle.name, destinations, solve, context.progress)

    @property
    def label(self) -> str:
        return self._puzzle.title

    @property
    def _rules(self) -> Rules:
        """The rules of the mode or screen that the player is in."""
        owner = self.shown.owner
        if isinstance(owner, TimedRun) and owner.attempt:
            return owner.attempt.level.rules
        if isinstance(owner, AllHandsScreen | WorksheetScreen | HandEndless | TimedRun):
            return owner.rules
        return self._context.progress[RULES] if isinstance(owner, SolveScreen) else PLAIN

    @property
    def title(self) -> str:
        """A game that deals its own targets shows one only while it has a hand."""
        rules = self._rules
        owner = self.shown.owner
        has_a_hand = isinstance(owner, SolveScreen) or (isinstance(owner, Mode) and owner.attempt is not None)
        parts = []
        if game := other_game(rules):
            parts.append(game)
        if has_a_hand or not rules.has_own_deck:
            parts.append(tr("Make {target}", target=rules.target))
        return " - ".join(parts)

    def help(self) -> Screen:
        history = history_of(Deal(_HAND, PLAIN))
        view = TableView(self._context, silent=True)
        rules = self._rules

        def draw(canvas: Canvas) -> None:
            view.draw(canvas)
            enlarged = canvas.shrunk(_STEPS_AREA, _ENLARGED_STEPS_AREA)
            draw_steps(enlarged, len(_HAND), made_by(history.start, history.moves), lit=len(_MERGES) - 1)

        if rules.has_own_deck:
            goal = tr("Make the target from the cards.")
        else:
            goal = tr("Make {target} from the cards.", target=rules.target)
        goal = joined(goal, *instructions(rules))
        fractions = "" if rules.whole else tr("Fractions and negatives are fine on the way.")
        limits = joined(fractions, tr("You cannot join digits, use powers or divide by zero."))
        paragraphs = [goal, limits, *map(tr, _ABOUT)]
        return HelpScreen(self._context, Example(history, _MERGES, view, draw), paragraphs)

    def claims(self, arrival: Arrival) -> bool:
        if isinstance(arrival, Pasted):
            return looks_like_hand(arrival.text)
        return isinstance(arrival, Launched) and "hand" in arrival.wanted

    def open(self, arrival: Arrival) -> None:
        rules = self._context.progress[RULES]
        match arrival:
            case Pasted(text):
                if self._context.tab is self and self.screen.listener.paste(text):  # an answer box has taken it
                    return
                if not (looks_like_hand(text) or re.search(r"\d", text)):
                    raise InputError(tr("No cards were found in that text."))
                hand, target = read_deal(text, rules)
                deal = Deal(hand, fitting(hand, target, rules))
            case Launched({"hand": cards, "rules": own}):
                deal = checked_deal([cards, own]) if own else Deal(checked_hand(read_cards(cards)), rules)
            case _:
                return
        self._context.switch(self)
        show_ways(self._context, deal)

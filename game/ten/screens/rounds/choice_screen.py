"""Before a round of Countdown: choosing the clock, and how many large cards."""

from dataclasses import replace
from functools import partial

from game.base.words import phrase, tr, trn
from game.ten.play.rounds import CHOSEN_CLOCK, CLOCKS, NO_CLOCK, ROUNDS
from game.ten.play.timed_run import CLOCK, LARGE_CARDS, OWN_CARDS
from game.ten.screens.game_menu import game_menu
from game.ten.screens.rounds.own_cards_screen import OwnCardsScreen
from game.ten.screens.rounds.parts import WHAT_COUNTS, RoundsScreen, lines_of, round_words
from game.ten.screens.rules_screen import on_felt
from game.ten.screens.run_parts import draw_game_or_score, start_again_button
from game.ten.screens.table_view import LOW_ROW, PAD_ROW, TOP_ROWS, draw_backs, draw_target
from game.ui.kit.button import Button, packed, row
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.layout import BUTTON_HEIGHT, GAP, PAD, REST, SMALL_GAP, inset, split_across
from game.ui.kit.parts import TITLE_LINE, PanelMessage, Remark
from game.ui.kit.setting_list import chips
from game.ui.kit.text import HEADING, LARGE, SMALL

_ABOUT = phrase(
    "There are {count} rounds. Get as near to the target as you can, with any of the cards; it cannot "
    "always be reached. You score 10 if you reach it, 7 within five, and 5 within ten."
)
_CARDS_PROMPT = PAD_ROW.move(0, GAP)
_CLOCK_ROW = _CARDS_PROMPT.move(0, -BUTTON_HEIGHT - PAD)


def _clock_words(seconds: int) -> str:
    if seconds == NO_CLOCK:
        return tr("No clock")
    if seconds < 60:
        return trn("{n} second", "{n} seconds", seconds)
    return trn("{n} minute", "{n} minutes", seconds // 60)


class ChoiceScreen(RoundsScreen):
    keys = (LARGE_CARDS,)

    def buttons(self) -> list[Button]:
        buttons = self._clock_buttons() + self._large_card_buttons()
        if self._mode.run.played:
            # It goes beside the title, far from Next round, which may be clicked once too often.
            return buttons + packed(
                inset(TITLE_LINE, 0, SMALL_GAP), replace(start_again_button(self._mode), text=SMALL)
            )
        return buttons + game_menu(self._context, self._mode.rules, self._mode.choose_rules)

    def _clock_buttons(self) -> list[Button]:
        clocks = {_clock_words(seconds): seconds for seconds in CLOCKS}
        buttons = chips(
            clocks, self._mode.progress[CHOSEN_CLOCK], CLOCK, partial(self._mode.progress.__setitem__, CHOSEN_CLOCK)
        )
        return row(_CLOCK_ROW, *map(on_felt, buttons), even=True)

    def _large_card_buttons(self) -> list[Button]:
        buttons = []
        for count, name in enumerate(LARGE_CARDS.names):
            deal = partial(self._rounds.deal_round, count)
            buttons.append(Button(name, LARGE_CARDS.nth(count), deal, look="primary", text=HEADING))
        dealt, own = split_across(LOW_ROW, REST, 180, gap=GAP)
        return row(dealt, *buttons, even=True) + row(
            own, Button(tr("Our own cards"), OWN_CARDS, self._ask, look="felt")
        )

    def _ask(self) -> None:
        self._context.show(OwnCardsScreen(self._context, self._mode, self._rounds))

    def paste(self, text: str) -> bool:
        self._ask()
        return self._context.screen.listener.paste(text)

    def refresh(self) -> None:
        what_counts = Remark(tr(WHAT_COUNTS), is_quiet=True)
        message = PanelMessage(tr("The numbers round"), tr(_ABOUT, count=ROUNDS), remarks=[what_counts])
        self._panel.show(message, lines_of(self._mode.run.played))

    def draw(self, canvas: Canvas) -> None:
        draw_backs(canvas, self._mode.rules.size)
        if self._mode.run.played:
            draw_target(canvas, round_words(self._rounds), TOP_ROWS)
        else:
            draw_game_or_score(canvas, self._mode)
        ink = canvas.theme.felt_text
        canvas.text(tr("Time for a round"), _CLOCK_ROW.move(0, -BUTTON_HEIGHT), LARGE, ink, CENTRE)
        canvas.text(tr("To deal, choose how many large cards (25, 50, 75, 100)"), _CARDS_PROMPT, LARGE, ink, CENTRE)
        self._panel.draw(canvas)

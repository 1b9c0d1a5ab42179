"""What Make 10 adds to a mode's own buttons: the rules, and the timed run among the choices of Endless."""

from functools import partial

from game.base.words import tr
from game.play.endless import Endless
from game.play.mode import Action, Mode
from game.ten.play.timed_run import TIMED, TimedRun
from game.ten.screens.rules_screen import rules_button
from game.ui.context import Context
from game.ui.game_parts import mode_buttons
from game.ui.kit.button import Button


def hand_mode_buttons(context: Context, mode: Mode) -> list[Button]:
    def untimed(choice: Action) -> None:
        context.go_to(Endless)
        choice.run()

    offered = []
    if isinstance(mode, Endless | TimedRun):
        is_timed, offered = isinstance(mode, TimedRun), context.page(Endless).choices()
        if is_timed:
            offered = [choice._replace(run=partial(untimed, choice), is_chosen=False) for choice in offered]
        offered.append(Action(tr("Timed"), TIMED, partial(context.go_to, TimedRun), is_chosen=is_timed))
    return mode_buttons(mode, [rules_button(context)] if mode.rules else [], offered)

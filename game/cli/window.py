"""`play`: reads what is to be opened, and opens a window on it, or hands it to the one that is open."""

import json
import os
import sys
from argparse import Namespace

from game.arrooow.rules.reading.notation import Pack
from game.arrooow.rules.reading.sources import read_source
from game.arrooow.rules.stages import stages
from game.base.common import InputError
from game.base.words import tr
from game.cli.parser import has_rules, rules_of
from game.store.one_window import OneWindow
from game.store.progress import default_path
from game.ten.rules.hand import COUNTDOWN, HIGHEST_IN_A_DECK, KRYPTO, Deal, Hand, Rules
from game.ten.rules.reading.aiming import aimed
from game.ten.rules.reading.deals import looks_like_hand, read_deal

Opening = Pack | Hand | Deal | int | None  # boards, a hand with or without its rules, a stage's number, or nothing

_ANY_PROCESS = -1  # as Windows numbers them


def _suited_to(hand: Hand, rules: Rules) -> Rules:
    """The rules with the size and the smallest deck that suit a hand, so that the player can type more like it."""
    candidates = [rules, rules._replace(lowest=1, highest=HIGHEST_IN_A_DECK)]
    for preset in COUNTDOWN, KRYPTO:
        has_the_same_answers = preset.of_answers._replace(target=rules.target) == rules
        if has_the_same_answers:
            candidates.append(rules._replace(game=preset.game))
    for candidate in candidates:
        if set(hand) <= set(candidate.deck):
            return candidate._replace(size=len(hand))
    return rules._replace(size=len(hand))


def _opening(args: Namespace) -> Opening:
    """What the arguments of `play` ask to have opened."""
    text = " ".join(args.source)
    if has_rules(args) and (not text or args.stage is not None):
        raise InputError(tr("rules go with a hand, as in: play 3388 --target 24"))
    if args.stage is not None:
        if text:
            raise InputError(tr("give a source or --stage, not both"))
        last = len(stages())
        if not 1 <= args.stage <= last:
            raise InputError(tr("there is no stage {number}: they run from 1 to {last}", number=args.stage, last=last))
        return int(args.stage)
    if has_rules(args) or (looks_like_hand(text) and not os.path.exists(text)):  # a file may be named like a hand
        hand, rules = aimed(text, rules_of(args), getattr(args, "target", None))
        if has_rules(args) or read_deal(text).target:
            return Deal(hand, _suited_to(hand, rules))
        return hand
    return read_source(args.source) if args.source else None


def note_of(opening: Opening) -> str:
    """An opening as JSON, which one process can leave for another. Its puzzle reads it in `screens/tab.py`."""
    if isinstance(opening, Pack | Deal):
        return json.dumps(opening._asdict())
    if isinstance(opening, tuple):  # a hand
        return json.dumps({"hand": opening, "rules": None})
    return json.dumps({"stage": opening} if opening else {})


def _show(note: str, one_window: OneWindow) -> None:
    """Runs the window."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    if not getattr(pygame, "IS_CE", False):
        if sys.prefix == sys.base_prefix:  # The system's own Python may refuse pip.
            raise ModuleNotFoundError(name="pygame-ce")
        pip = f"{sys.executable} -m pip"
        mend = f"{pip} uninstall -y pygame pygame-ce, then {pip} install pygame-ce"
        raise InputError(f"this needs pygame-ce, but plain pygame is in its place; run: {mend}")
    from game.puzzles import PUZZLES
    from game.ui.window import run

    run(PUZZLES, note, one_window)


def _let_window_come_forward() -> None:
    """Windows lets a window come to the front only with the leave of the program that was just started."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def play(args: Namespace) -> int:
    note = note_of(_opening(args))
    one_window = OneWindow(default_path())
    _let_window_come_forward()
    if not one_window.claim(note):
        print("arrooow: the game is open already, so this went to its window", file=sys.stderr)
        return 0
    try:
        _show(note, one_window)
    finally:
        one_window.release()
    return 0

"""`play`: reads what is to be opened, checks that a window is possible, and opens it."""

import os
from argparse import Namespace

from game.arrooow.rules.notation import Pack
from game.arrooow.rules.sources import read_source
from game.arrooow.rules.stages import stages
from game.base.common import InputError
from game.base.words import tr
from game.cli.parser import rules_of
from game.ten.rules.hand import COUNTDOWN, HIGHEST_IN_A_DECK, KRYPTO, Deal, Hand, Rules, looks_like_hand, read_hand

_MEND = "pip uninstall -y pygame pygame-ce, then pip install pygame-ce"


def _dealing(hand: Hand, rules: Rules) -> Rules:
    """With the size and the smallest deck that suit a hand, so that the player can type more like it."""
    games = (one.game for one in (COUNTDOWN, KRYPTO) if one.of_answers._replace(target=rules.target) == rules)
    decks = rules, rules._replace(lowest=1, highest=HIGHEST_IN_A_DECK), *(rules._replace(game=game) for game in games)
    return next((one for one in decks if {*hand} <= {*one.deck}), rules)._replace(size=len(hand))


def _opening(args: Namespace) -> Pack | Hand | Deal | int | None:
    text = " ".join(args.source)
    if args.has_rules:
        if not text or args.stage is not None:
            raise InputError(tr("rules go with a hand, as in: play 3388 --target 24"))
        hand = read_hand(text)
        return Deal(hand, _dealing(hand, rules_of(args)))
    if args.stage is not None:
        if text:
            raise InputError(tr("give a source or --stage, not both"))
        if not 1 <= args.stage <= len(stages()):
            raise InputError(
                tr("there is no stage {number}: they run from 1 to {last}", number=args.stage, last=len(stages()))
            )
        return int(args.stage)
    if looks_like_hand(text) and not os.path.exists(text):
        return read_hand(text)
    return read_source(args.source) if args.source else None


def play(args: Namespace) -> int:
    opening = _opening(args)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    if not getattr(pygame, "IS_CE", False):
        raise InputError(f"this needs pygame-ce, but plain pygame is in its place; run: {_MEND}")
    from game.ui.window import run

    run(opening)
    return 0

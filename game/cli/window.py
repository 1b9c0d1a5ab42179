"""`play`: reads what is to be opened, checks that a window is possible, and opens it."""

import os
from argparse import Namespace

from game.arrooow.notation import Pack
from game.arrooow.sources import read_source
from game.arrooow.stages import stages
from game.common import InputError
from game.ten.hand import Hand, looks_like_hand, read_hand

_MEND = "pip uninstall -y pygame pygame-ce, then pip install pygame-ce"


def _opening(args: Namespace) -> Pack | Hand | int | None:
    text = " ".join(args.source)
    if args.stage is not None:
        if text:
            raise InputError("give a source or --stage, not both")
        if not 1 <= args.stage <= len(stages()):
            raise InputError(f"there is no stage {args.stage}: they run from 1 to {len(stages())}")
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

"""Opens the last stage of an installed game for one frame, which needs its levels, icons and fonts."""

import os
import sys
from importlib.metadata import entry_points

os.environ.update(SDL_VIDEODRIVER="dummy", ARROOOW_HOME=os.getcwd(), LANGUAGE="ja", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.base.bundled import LEVELS
from game.base.words import speak, tr

assert LEVELS.is_relative_to(sys.prefix), LEVELS
assert (LEVELS.parent / "py.typed").exists()
pygame.display.init()
pygame.event.post(pygame.Event(pygame.QUIT))
assert entry_points(group="console_scripts")["arrooow"].load()(["play", "--stage", "40"]) == 0
speak("ja")
assert tr("Stage {number}", number=40) == "ステージ 40"
print("the installed game opens, in Japanese")

"""Which language the system asks for."""

import os
import re
import sys

import pygame

from game.words import LANGUAGES


def system_language() -> str:
    """On Linux the variables are read as gettext reads them, so the locale itself need not be installed."""
    if sys.platform in ("win32", "darwin"):
        wanted = [locale["language"] for locale in pygame.system.get_pref_locales()]
    else:
        values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        wanted = [re.split("[-_.@]", locale)[0].lower() for locale in next(filter(None, values), "").split(":")]
    return next((language for language in wanted if language in LANGUAGES), "en")

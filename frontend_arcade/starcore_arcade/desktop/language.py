"""The language that the player's system is set to."""

import ctypes
import locale
import os
import sys


def system_language() -> str:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if language := os.environ.get(name):
            return language
    if sys.platform == "win32":
        # `locale.getlocale` gives the region's formats there, spelled out, as in `Japanese_Japan`.
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
    return "en"

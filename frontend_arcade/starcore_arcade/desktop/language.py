"""The language that the player's system is set to."""

import ctypes
import locale
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path


def system_language() -> str:
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if language := os.environ.get(name):
            return language
    if sys.platform == "win32":
        # `locale.getlocale` gives the region's formats there, spelled out, as in `Japanese_Japan`.
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
    if sys.platform == "darwin":
        # Finder sets no `LANG`. A damaged file raises errors of many kinds.
        with suppress(Exception):
            preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
            return str(preferences["AppleLanguages"][0])
    return "en"

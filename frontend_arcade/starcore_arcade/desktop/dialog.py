"""Tell a player who has no console why the game did not open, in a dialog of the system's that needs no OpenGL."""

import ctypes
import html
import os
import shutil
import subprocess
import sys
from contextlib import suppress

from starcore import Text, Voice

from .language import system_language

_ERROR_SIGN = 0x10
_ALERT = ("on run words_", "display alert (item 1 of words_) message (item 2 of words_) as critical", "end run")


def has_console() -> bool:
    """Whether the player will see what is printed. A launcher's pipe or the desktop's journal is read by no one."""
    if sys.platform == "win32":
        # A double click gives the program a console of its own, which closes with it.
        return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 2)(), 2) > 1)
    return os.isatty(2)


def show_error(title: Text, reason: Text) -> None:
    """Waits until it is dismissed. Where there is no display, or no program to show it, nothing happens."""
    name, text = _worded(title, reason, system_language())
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, name, _ERROR_SIGN)
        return
    # Its font has only Latin letters.
    plain_name, plain = _worded(title, reason, "en")
    marked_up = html.escape(text, quote=False)
    for command in (
        ["osascript", *(part for line in _ALERT for part in ("-e", line)), "--", name, text],
        ["zenity", "--error", "--no-markup", f"--title={name}", f"--text={text}"],
        ["kdialog", f"--title={name}", f"--error=<qt>{marked_up}</qt>"],
        ["xmessage", "-center", "-xrm", "*wrap: word", "-geometry", "560x160", "-title", plain_name, f" {plain}"],
        ["notify-send", "--urgency=critical", "--", name, marked_up],
    ):
        if shutil.which(command[0]):
            with suppress(OSError):
                subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
                return


def _worded(title: Text, reason: Text, language: str) -> tuple[str, str]:
    voice = Voice(None, language)
    text = voice.say(reason)
    # A reason is written to follow "Error:", unless it starts with a path.
    return voice.say(title), text[0].upper() + text[1:] if text.partition(" ")[0].isalpha() else text

"""Where pyglet's ways on macOS would cost the player. Only that system can call these."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import pyglet

# The virtual key codes of the row of digits, from 0 to 9.
_DIGIT_ROW = (0x1D, 0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19)
_LOOKS_A_FRAME = 4


def name_digits_by_place() -> None:
    """pyglet goes by what a key types, which on AZERTY is `&` or `é`."""
    keymap = import_module("pyglet.libs.darwin.quartzkey").keymap
    keymap.update({code: ord(str(digit)) for digit, code in enumerate(_DIGIT_ROW)})


def rest_between_frames(pace: float) -> None:
    """On an M1, pyglet does not sleep until its next task but polls on a timer, by default every 0.1 ms."""
    loop: Any = pyglet.app.platform_event_loop
    if timer := getattr(loop, "_timer", None):
        cocoa = import_module("pyglet.app.cocoa")
        timer.invalidate()
        loop._timer = cocoa.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_(  # noqa: SLF001
            pace / _LOOKS_A_FRAME, loop.appdelegate, cocoa.get_selector("updatePyglet:"), False, True
        )


def before_quitting(action: Callable[[], object]) -> object:
    """⌘Q, the Dock and logging out end the process from inside the event loop. Keep what this returns."""
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")
    subclass = cocoapy.ObjCSubclass("NSObject", "StarcoreQuitObserver")

    def willTerminate_(self: object, notification: object) -> None:
        action()

    subclass.method("v@")(willTerminate_)
    observer = cocoapy.ObjCClass("StarcoreQuitObserver").alloc().init()
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoapy.get_selector("willTerminate:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    # The subclass holds the callback, and the notification centre does not retain its observers.
    return subclass, observer

"""Lets the game finish what it is doing, and save, when the system asks it to end."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Gives a function that tells whether one has come. A second ends even a game that hangs."""
    asked = False

    def take_note(number: int, frame: object) -> None:
        nonlocal asked
        asked = True
        # A terminal that closes hangs up twice.
        if signal.Signals(number).name != "SIGHUP":
            signal.signal(number, signal.SIG_DFL)

    heeded = [number for number in _SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]
    before = {number: signal.signal(number, take_note) for number in heeded}
    try:
        yield lambda: asked
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)

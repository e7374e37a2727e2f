"""Lets a command, or the window, reach a moment at which it can save when the system asks it to end."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


@contextmanager
def held_signals(*, passed_on: bool = True) -> Iterator[Callable[[], bool]]:
    """Gives a function that tells whether one has come. It takes effect as the block ends, and a second at once.

    Without `passed_on`, the block itself is the answer to the first, and a second ends even a process that hangs.
    """
    held: list[int] = []

    def hold(number: int, frame: object) -> None:
        held.append(number)
        # A terminal that closes hangs up twice.
        if signal.Signals(number).name != "SIGHUP":
            signal.signal(number, before[number] if passed_on else signal.SIG_DFL)

    before = {it: handler for it in _SIGNALS if (handler := signal.getsignal(it)) not in (signal.SIG_IGN, None)}
    for number in before:
        signal.signal(number, hold)
    try:
        yield lambda: bool(held)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if held and passed_on:
        signal.raise_signal(held[0])

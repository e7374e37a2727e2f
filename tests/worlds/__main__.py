"""Checks many random worlds. Run it in `tests/`, as `python -m worlds 0 10000`."""

import argparse
import signal
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from worlds import families, owed

SHARES = {"exact": (0, 2), "genres": (1, 2), "wild": (0, 10), "resetting": (1, 20), "working": (2, 20), "owed": (3, 10)}
"""A family is played at the seeds that leave the first number when divided by the second."""


LONGEST_WORLD = 20
"""Seconds of CPU, after which a world counts as hung."""


class Hung(BaseException):
    """The engine would take a plain exception for a fault of the plugin that is running."""


def give_up(_, frame):
    places = (f"{Path(it.filename).stem}.{it.name}" for it in traceback.extract_stack(frame))
    raise Hung(" > ".join(list(places)[4:20]))


def check_all(cases, folder):
    played, failed, tested = Counter(), Counter(), Counter()
    signal.signal(signal.SIGVTALRM, give_up)
    for family, seed in cases:
        played[family] += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST_WORLD)
        try:
            names = (owed.check(seed) if family == "owed" else families.check(family, seed, folder)) or set()
        except (Exception, Hung) as error:
            failed[family] += 1
            print(f"{family} world {seed}: {type(error).__name__}: {error}", flush=True)
        else:
            tested.update((name, gear) for name in names for gear in ("", *names & {"loop", "jump"}))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"{'Worlds with':32}{'in all':>8}{'looped':>8}{'jumped':>8}")
    for name in sorted({name for name, _ in tested}):
        print(f"{name:32}", *(f"{tested[name, gear]:8}" for gear in ("", "loop", "jump")), sep="")
    for family, count in played.items():
        print(f"{count - failed[family]} of {count} {family} worlds give one result")
    print(f"{failed.total()} of {played.total()} failed")
    return failed.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("count", type=int, help="how many seeds")
    parser.add_argument("--only", choices=SHARES, help="one family, at every seed")
    parser.add_argument("--shrink", type=Path, metavar="FOLDER", help="write the first world there, made small")
    options = parser.parse_args()
    if options.shrink:
        options.shrink.mkdir(parents=True, exist_ok=True)
        print(*families.shrink(options.only or "exact", options.first, options.shrink), sep="\n")
        return 0
    seeds = range(options.first, options.first + options.count)
    shares = {options.only: (0, 1)} if options.only else SHARES
    cases = [(family, seed) for family, (rest, step) in shares.items() for seed in seeds if seed % step == rest]
    with tempfile.TemporaryDirectory() as folder:
        return check_all(cases, Path(folder))


if __name__ == "__main__":
    sys.exit(bool(main()))

"""Checks many random worlds. Run it in `tests/`, as `python -m worlds 0 10000`."""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from worlds import families, owed

ONE_IN = {"exact": 1, "wild": 10, "resetting": 10, "working": 10, "owed": 10}
"""How many seeds there are to each world of a family, unless it is the only one asked for."""


def check_all(cases, folder):
    played, failed, tested = Counter(), Counter(), Counter()
    for family, seed in cases:
        played[family] += 1
        try:
            names = (owed.check(seed) if family == "owed" else families.check(family, seed, folder)) or set()
        except Exception as error:
            failed[family] += 1
            print(f"{family} world {seed}: {type(error).__name__}: {error}", flush=True)
        else:
            tested.update((name, gear) for name in names for gear in ("", *names & {"loop", "jump"}))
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
    parser.add_argument("--only", choices=ONE_IN, help="one family, at every seed")
    parser.add_argument("--shrink", type=Path, metavar="FOLDER", help="write the first world there, made small")
    options = parser.parse_args()
    if options.shrink:
        options.shrink.mkdir(parents=True, exist_ok=True)
        print(*families.shrink(options.only or "exact", options.first, options.shrink), sep="\n")
        return 0
    seeds, shares = range(options.first, options.first + options.count), {options.only: 1} if options.only else ONE_IN
    with tempfile.TemporaryDirectory() as folder:
        return check_all([(family, it) for family, share in shares.items() for it in seeds[::share]], Path(folder))


if __name__ == "__main__":
    sys.exit(bool(main()))

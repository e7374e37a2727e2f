"""The families of random worlds: how each is made from a seed and checked, and how a failing one is made small."""

import copy
import random
from contextlib import suppress

from worlds.exact import check_exactly
from worlds.genre_making import genre_world
from worlds.making import make_script, make_world
from worlds.playing import play_in_every_way
from worlds.resetting import resetting_world
from worlds.wild import wild_world
from worlds.working import working_world

FAMILIES = {
    "exact": (make_world, check_exactly),
    "genres": (genre_world, check_exactly),
    "wild": (wild_world, lambda *case: play_in_every_way(*case)[1]),
    "working": (working_world, lambda *case: play_in_every_way(*case)[1]),
    "resetting": (resetting_world, lambda *case: play_in_every_way(*case)[1]),
}


def case_of(family, seed):
    rng = random.Random(seed)
    world = FAMILIES[family][0](rng)
    return world, make_script(rng, world)


def check(family, seed, folder):
    """Gives the names of what the world has put to the test."""
    return FAMILIES[family][1](*case_of(family, seed), seed, folder)


def shrink(family, seed, folder):
    """Takes away all that it can while the same way of playing fails. That pack is left in `folder`."""

    def fault(case):
        try:
            FAMILIES[family][1](*case, seed, folder)
        except Exception as error:
            return f"{type(error).__name__}: {error}"
        return ""

    case, size = list(case_of(family, seed)), None
    kind = fault(case).split(":")[:2]
    while kind != [""] and size != (size := len(paths := list(_parts_of(case)))):
        for path in reversed(paths):
            with suppress(LookupError):  # it has gone with what held it
                if fault(smaller := _without(case, path)).split(":")[:2] == kind:
                    case = smaller
    return case[1], fault(case)


def _parts_of(it, path=()):
    """Later items and whole entries come last, to be taken away first."""
    items = it.items() if isinstance(it, dict) else enumerate(it) if isinstance(it, list) else ()
    for key, item in items:
        if key not in ("manner", "clock"):
            yield from _parts_of(item, (*path, key))
            yield from [(*path, key)] if path and path != (0,) else []


def _without(case, path):
    holder = smaller = copy.deepcopy(case)
    for key in path[:-1]:
        holder = holder[key]
    del holder[path[-1]]
    return smaller

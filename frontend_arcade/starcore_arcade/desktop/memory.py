"""Keeps a game that stays open for days small and smooth."""

import ctypes
import gc
import platform
from functools import cache

from starcore.cli import slow_collector

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def tune_memory() -> None:
    # A layout makes thousands of short-lived objects, and each full collection would walk all that is imported.
    slow_collector()
    gc.freeze()
    # glibc keeps the room of large blocks once it has seen a few, and each picture drawn from code makes many.
    if libc := _glibc():
        libc.mallopt(_MMAP_THRESHOLD, 256 << 10)
        libc.mallopt(_ARENA_MAX, 2)


def return_freed_memory() -> None:
    """By itself glibc gives back only what is at the end of its heap."""
    if libc := _glibc():
        libc.malloc_trim(0)

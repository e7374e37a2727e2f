"""The rules: what a story is, how it is read, and what can be wrong with one."""

from .reading import AUTO, SLOTS, SPEEDS, Mark, Reading
from .system import Stories

__all__ = ["AUTO", "SLOTS", "SPEEDS", "Mark", "Reading", "Stories"]

"""Helpers that the client, the built-in systems and mods share."""

from starcore.atomic import write_atomically

__all__ = ["write_atomically"]

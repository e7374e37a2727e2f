"""The client without its window."""

from .app import App
from .starting import start

__all__ = ["App", "start"]

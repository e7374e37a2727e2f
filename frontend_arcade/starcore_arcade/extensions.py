"""What the client hooks yield. The built-in sections and screens are declared in the same way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from starcore import Text

from .client import Client
from .services.hud import Table
from .toolkit import Child, Widget

__all__ = ["Screen", "Section", "Sections", "StartOption", "Table"]


@dataclass(frozen=True)
class Section:
    """Draws one `type` of tab section. Yield it from `starcore_client_sections`.

    `build` runs a few times a second and after input. It returns None to take no room, or a widget with `grow=1` to
    fill the tab's height. While `attention` holds, a dot marks the tab. With `bleed`, its tab has no margins. One that
    is `dark` has art made for a dark ground, and keeps the default colours in a game whose theme is light.
    """

    type: str
    build: Callable[[Client, Table], Child]
    attention: Callable[[Client, Table], bool] | None = None
    bleed: bool = False
    dark: bool = False


Sections = Mapping[str, tuple[str | None, Section]]
"""By type, each with the pack that draws it, or None for the client's own."""


@dataclass(frozen=True)
class StartOption:
    """Adds `--name VALUE` to `play` and `screenshot`. Yield it from `starcore_client_options`.

    `apply` gets the value once the game is open. A `StarcoreError` from it ends the command with its reason.
    """

    name: str
    apply: Callable[[Client, str], object]


@dataclass(frozen=True)
class Screen:
    """A dialog or a full-window view that `Client.open(name)` shows. Yield it from `starcore_client_screens`.

    A dialog's `build` returns a `Dialog`. With a `label`, the settings have a button that opens it.
    """

    name: str
    build: Callable[[Client], Widget]
    full_window: bool = False
    label: Text | None = None

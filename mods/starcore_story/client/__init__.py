"""The story's player in the Arcade client."""

from collections.abc import Iterable

import starcore
from starcore_arcade import Client, Section, StartOption

from ..rules.spec import Scene
from .player import player


def _start_at(client: Client, scene: str) -> None:
    content = client.game.content
    client.do(f"preview {content.entry(Scene, scene).id}")
    if tab := content.tab_with("story"):
        client.open_tab(tab)


@starcore.hookimpl
def starcore_client_sections() -> Iterable[Section]:
    yield Section("story", player, bleed=True, dark=True)


@starcore.hookimpl
def starcore_client_options() -> Iterable[StartOption]:
    yield StartOption("scene", _start_at)

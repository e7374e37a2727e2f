"""Collect the sections and screens of the client itself and of the loaded packs."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from starcore import phrase

from ..client import Client
from ..extensions import Screen, Section, Sections, Table
from ..screens import built_in_screens
from ..sections import built_in_sections
from ..services import Services
from ..services.navigation import BoundScreen

Extension = TypeVar("Extension", Section, Screen)
T = TypeVar("T")
_log = logging.getLogger(__name__)


def collect_sections(client: Client) -> Sections:
    found = _collect(client, "starcore_client_sections", built_in_sections(), Section)
    content = client.game.content
    return {content.as_seen_by(pack).section_type(it.type): (pack, _seen_by(pack, it)) for pack, it in found}


def _seen_by(pack: str | None, section: Section) -> Section:
    def given_its_client(call: Callable[[Client, Table], T]) -> Callable[[Client, Table], T]:
        return lambda client, table: call(client.as_seen_by(pack), table)

    attention = section.attention and given_its_client(section.attention)
    return replace(section, build=given_its_client(section.build), attention=attention)


def collect_screens(client: Client, services: Services) -> list[BoundScreen]:
    found = _collect(client, "starcore_client_screens", built_in_screens(services), Screen)
    return [
        BoundScreen(it.name, partial(it.build, client.as_seen_by(pack)), it.full_window, it.label, pack)
        for pack, it in found
    ]


def _collect(
    client: Client, hook: str, built_in: Iterable[Extension], wanted: type[Extension]
) -> list[tuple[str | None, Extension]]:
    """The built-in ones come first, so a pack may replace one."""
    found: list[tuple[str | None, Extension]] = [(None, extension) for extension in built_in]
    for pack, call in client.game.content.client_hooks(hook):
        try:
            offered: list[Any] = call()
            if wrong := [it for it in offered if not isinstance(it, wanted)]:
                raise TypeError(f"`{hook}` must yield `starcore_arcade.{wanted.__name__}`s, not {wrong[0]!r}")
        except Exception as error:
            _log.exception("%s of %s failed", hook, pack)
            client.notify(phrase("ui.hook_failed", pack=pack, detail=f"{type(error).__name__}: {error}"))
        else:
            found += [(pack, extension) for extension in offered]
    return found

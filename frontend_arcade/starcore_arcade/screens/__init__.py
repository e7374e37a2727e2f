"""The built-in screens. Those that manage the client itself are also given its services."""

from collections.abc import Iterator
from functools import partial

import starcore

from ..extensions import Screen
from ..services import Services
from . import cruise, games, keys, mods, saves, settings


def built_in_screens(services: Services) -> Iterator[Screen]:
    yield Screen("settings", partial(settings.build, services=services))
    yield Screen("cruise", cruise.build, full_window=True)
    yield Screen("games", partial(games.build, games=services.games), label=starcore.phrase("ui.games.title"))
    yield Screen(
        "saves", partial(saves.build, saves=services.saves, mods=services.mods), label=starcore.phrase("ui.saves.title")
    )
    yield Screen("mods", partial(mods.build, mods=services.mods), label=starcore.phrase("ui.mods.title"))
    yield Screen("keys", keys.build, label=starcore.phrase("ui.keys"))

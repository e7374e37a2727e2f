"""Measures what an event hook that names no events costs a player who comes back."""

import time

from starcore.game.game import Game, playthrough_of
from starcore.model.content import catalog_of
from starcore.state.events import events_of
from starcore.tools.simulate.report import HookCost

_ABSENCE = 3600.0


def hook_costs(game: Game) -> tuple[HookCost, ...]:
    hooks = catalog_of(game.content).hooks("starcore_event")
    packs = [pack for pack, hook in hooks if pack and events_of(hook) is None]
    if not packs:
        return ()
    saved = game.export()

    def catch_up(hearing: str | None) -> float:
        copy = Game(game.content, saved)
        playthrough_of(copy).world.state.events.deafen([it for it in packs if it != hearing])
        began = time.process_time()
        copy.away(_ABSENCE)
        return round(time.process_time() - began, 4)

    without = min(catch_up(None), catch_up(None))
    return tuple(HookCost(pack, _ABSENCE, catch_up(pack), without) for pack in packs)

"""The seeds that the player can sow. All are in view: the more there are, the smaller their packets."""

import math
from functools import partial
from typing import Any

from starcore_arcade import entry_tip
from starcore_arcade.toolkit import (
    Canvas,
    Caption,
    Color,
    Column,
    Heading,
    Label,
    Painter,
    Panel,
    Rect,
    Row,
    Sized,
    Widget,
    theme,
)

from ..rules.growth import STAGES
from ..rules.views import SpeciesView
from . import words
from .art.plants import paint_plant, portrait
from .visit import Visit

_GAP = 4
_WIDEST, _NAMED, _NARROWEST = 176, 148, 43
_TALL, _SHORT = 48, 30


def tray(visit: Visit, *, headed: bool) -> Widget:
    known = [it for it in visit.garden.species if it.discovered]

    def packets(width: float) -> Widget:
        rows = math.ceil(len(known) / max(1, (width + _GAP) // (_NARROWEST + _GAP)))
        across = math.ceil(len(known) / rows)
        each = min(_WIDEST, (width + _GAP) / across - _GAP)
        cells = [_packet(visit, it, each, _TALL if rows == 1 else _SHORT) for it in known]
        return Column(*(Row(*cells[at : at + across], gap=_GAP) for at in range(0, len(cells), across)), gap=_GAP)

    return Panel(_heading(visit) if headed else None, Sized(packets) if known else None, gap=4, pad=(12, 6, 12, 8))


def _heading(visit: Visit) -> Widget:
    if not (seed := visit.selection.seed):
        return Heading(visit.say("tray"), color=theme.EMERALD, end=Caption(visit.say("tray_empty_hand")))
    sow_all = visit.button("plant_all", f"plant_all {seed.id}", size=13, height=24, pad=(10, 0), key="garden:plant_all")
    held = Label(f"✓ {visit.client.say(seed)}", size=13, bold=True, color=theme.EMERALD)
    return Heading(visit.say("tray"), color=theme.EMERALD, end=Row(held, Caption(visit.say("tray_hint")), sow_all))


def _packet(visit: Visit, species: SpeciesView, width: float, height: float) -> Widget:
    plant, client = species.entry, visit.client
    held, none_left = visit.selection.seed is plant, species.seeds == 0
    time = visit.time(visit.game.duration(plant.ripens))
    note = time if species.in_season else visit.say("off_season", time=time)
    ink = theme.EMERALD if held else theme.SECONDARY if species.in_season else theme.CYAN
    options: dict[str, Any] = {
        "look": theme.accent_card(theme.EMERALD, True) if held else theme.LOCKED if none_left else theme.CARD,
        "width": width,
        "height": height,
        "key": f"seed:{plant.id}",
        "on_click": None if none_left else visit.selecting(seed=None if held else plant, moving=None),
        "tip": lambda: entry_tip(
            client,
            plant,
            *words.plant_facts(visit, plant),
            None if species.seeds is None else (visit.say("seeds_left"), client.say(species.seeds)),
            visit.say("out_of_season") * (not species.in_season),
            visit.say("no_seeds") * none_left,
        ),
    }
    count = "∞" if species.seeds is None else "99+" if species.seeds > 99 else str(species.seeds)
    if width < _NAMED:
        return Canvas(partial(_paint_small, species=species, count=count, ink=ink), **options)
    under = Label(note, size=13, color=theme.SECONDARY if species.in_season else theme.CYAN)
    name = Row(Label(client.say(plant), bold=True, grow=1), Label(count, bold=True, color=ink, shrink=False), gap=2)
    picture = portrait(plant, 38, "dormant" if none_left else "awake")
    return Row(picture, Column(name, under, gap=0, grow=1), gap=6, pad=(5, 0, 8, 0), **options)


def _paint_small(painter: Painter, area: Rect, species: SpeciesView, count: str, ink: Color) -> None:
    size = min(area.height, area.width - 10)
    with painter.faded(0.35 if species.seeds == 0 else 1):
        paint_plant(painter, species.entry, STAGES, (size / 2 + 1, (area.height + size * 0.8) / 2), size / 90)
    painter.text(count, (area.width - 3, area.height), 11 if size < 36 else 13, ink, bold=True, anchor=(1, 1))
    if not species.in_season:
        painter.text("z", (area.width - 4, -2), 11, theme.CYAN, bold=True, anchor=(1, 0))

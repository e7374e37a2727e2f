"""The palette under the floor: six shelves of things to place."""

from collections.abc import Iterator, Sequence
from functools import partial

from starcore.views import Price
from starcore_arcade import entry_tip, price_rows, price_spans
from starcore_arcade.toolkit import Column, Dot, IconWell, Image, Row, Span, Stack, Tip, Widget, theme

from ...rules import views
from ...rules.views import Exhibit, Finish, Fixture, Room, Ware
from ..art.building import partition_sample
from ..common.looks import footprint
from ..common.screen import Screen
from ..common.tools import Build, Enclose, Partition, Pave, Show, Tool
from ..common.widgets import chip, stars, tile_card, tray, well
from .controls import Controls

_SHELVES = (("exhibits", "decorations", "facilities"), ("rooms", "walls", "finishes"))


def new_finds(screen: Screen) -> list[Exhibit]:
    return [each.entry for each in views.stored(screen.game, screen.hall.entry) if each.new]


def palette(screen: Screen, controls: Controls) -> Widget:
    shelf, words = screen.chosen.shelf, screen.words

    def tab(name: str) -> Widget:
        pick = screen.choosing(shelf=name)
        button = chip(words(f"shelf_{name}"), pick, on=name == shelf, key=f"museum:shelf:{name}", pad=(7, 0))
        waits = name == "exhibits" and new_finds(screen)
        return Stack(button, Dot(at=(1, 0), key="museum:dot:exhibits") if waits else None)

    columns = (Column(*map(tab, names), gap=4) for names in zip(*_SHELVES, strict=True))
    shelves = Row(*columns, gap=4, pad=(0, 2, 0, 0), shrink=False)
    return Row(shelves, tray(shelf, _cards(screen, controls)), align="start", grow=1)


def _cards(screen: Screen, controls: Controls) -> Iterator[Widget]:
    shelf = screen.chosen.shelf
    if shelf == "exhibits":
        yield from _exhibits(screen, controls)
        return
    shop = views.shop(screen.game)
    if shelf == "walls":
        works: tuple[tuple[Partition, Sequence[Price]], ...]
        works = ((Partition("wall"), shop.wall), (Partition("door"), shop.door), (Partition("unwall"), ()))
        yield from (_partition(screen, controls, *work) for work in works)
        return
    wares = {
        "decorations": shop.decorations,
        "facilities": shop.facilities,
        "rooms": shop.rooms,
        "finishes": shop.finishes,
    }
    for ware in sorted(wares[shelf], key=lambda ware: ware.lock is not None or ware.stock == 0):
        yield _ware(screen, controls, ware, _tool_for(ware.entry))


def _tool_for(entry: Fixture | Room | Finish) -> Tool:
    return Build(entry) if isinstance(entry, Fixture) else Enclose(entry) if isinstance(entry, Room) else Pave(entry)


def _exhibits(screen: Screen, controls: Controls) -> Iterator[Widget]:
    for holding in views.stored(screen.game, screen.hall.entry):
        entry, (width, height) = holding.entry, footprint(holding.entry)
        yield tile_card(
            well(screen, entry, parts=holding.parts),
            screen.say(entry) + " ✦" * holding.new,
            stars(holding.qualities[0])[0],
            f" ×{len(holding.qualities)}",
            chosen=screen.chosen.hand.tool == Show(entry),
            key=f"museum:ware:{entry.id}",
            on_click=partial(controls.take, Show(entry)),
            tip=partial(entry_tip, screen.client, entry, (screen.words("size"), f"{width} × {height}")),
        )
    more = screen.words("find_more"), screen.words("find_more_tip")
    yield tile_card(IconWell("🧭"), *more, dim=True, key="museum:find_more", on_click=screen.going("field"))


def _ware(screen: Screen, controls: Controls, ware: Ware, tool: Tool) -> Widget:
    entry, barred = ware.entry, ware.lock is not None or ware.stock == 0
    reason = screen.say(ware.lock) or (screen.words("made_in_workshop") if ware.stock == 0 else "")
    under: Sequence[str | Span] = price_spans(screen.client, ware.prices)
    if ware.lock is not None:
        under = [f"🔒 {screen.words('locked')}"]
    elif ware.stock is not None:
        under = [f"×{ware.stock}"]
    per_tile = screen.words("per_tile") if isinstance(tool, Enclose | Pave) and ware.prices else ""
    if per_tile and not barred:
        under = [*under, screen.words("a_tile")]
    return tile_card(
        well(screen, entry, dim=barred),
        screen.say(entry),
        *under,
        chosen=screen.chosen.hand.tool == tool,
        dim=barred,
        key=f"museum:ware:{entry.id}",
        on_click=None if barred else partial(controls.take, tool),
        tip=lambda: entry_tip(screen.client, entry, reason, *price_rows(screen.client, ware.prices), per_tile),
    )


def _partition(screen: Screen, controls: Controls, tool: Partition, prices: Sequence[Price]) -> Widget:
    name = screen.words(tool.work)
    return tile_card(
        Stack(Image(partition_sample(tool.work)), width=40, height=40, pad=2, look=theme.WELL),
        name,
        *price_spans(screen.client, prices),
        chosen=screen.chosen.hand.tool == tool,
        key=f"museum:ware:{tool.work}",
        on_click=partial(controls.take, tool),
        tip=Tip(name, screen.words(f"{tool.work}_tip")),
    )

"""The saved layouts, each as a small map."""

from collections.abc import Mapping

from starcore_arcade import Client
from starcore_arcade.toolkit import (
    Button,
    Canvas,
    Caption,
    Child,
    Column,
    Dialog,
    Label,
    Painter,
    Rect,
    Row,
    Widget,
    theme,
)

from ...rules.bed import Bed
from ...rules.growth import STAGES
from ...rules.layouts import LAYOUTS, Layouts
from ...rules.spec import Plant
from ..art.plants import paint_plant
from ..visit import Visit

_CELL = 27


def layouts_page(visit: Visit) -> list[Child]:
    return [Caption(visit.say("about_layouts"), lines=0), *(_layout(visit, it) for it in range(1, LAYOUTS + 1))]


def _layout(visit: Visit, number: int) -> Widget:
    layout, save = visit.game.system(Layouts).layout(number), f"save_layout {number}"
    title = visit.say("layout", layout=number)
    if not layout:
        name = Label(title, bold=True, color=theme.SECONDARY, grow=1)
        return Row(name, visit.button("save_layout", save, size=13, height=28), look=theme.LOCKED, pad=8)

    def confirm(client: Client) -> Widget:
        def replace() -> None:
            client.close()
            client.do(f"garden.{save}")

        button = Button(visit.say("replace_layout"), replace, kind="main", key="garden:replace")
        return Dialog(title, Label(visit.say("confirm_replace"), lines=0), close=client.close, buttons=[button])

    buttons = Column(
        Label(title, bold=True),
        visit.button(
            "sow_layout", f"sow_layout {number}", kind="tinted", color=theme.EMERALD, size=13, pad=4, height=28
        ),
        visit.button("replace_layout", save, then=lambda: visit.client.open(confirm), size=13, pad=4, height=28),
        gap=6,
        grow=1,
    )
    return Row(_map(layout), buttons, look=theme.CARD, pad=8, gap=10)


def _map(layout: Mapping[Bed, Plant | None]) -> Widget:
    def paint(painter: Painter, area: Rect) -> None:
        for bed, plant in layout.items():
            cell = Rect((bed.entry.column - 1) * _CELL, (bed.entry.row - 1) * _CELL, _CELL - 2, _CELL - 2)
            painter.box(cell, "#0B1023", radius=4, border="#2C3660")
            if plant:
                paint_plant(painter, plant, STAGES, (cell.center[0], cell.bottom - 2), cell.height / 84)

    return Canvas(paint, width=5 * _CELL, height=max(bed.entry.row for bed in layout) * _CELL)

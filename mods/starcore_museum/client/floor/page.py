"""The floor page: the board with its tools, the palette, and whichever side panel is called for."""

from collections.abc import Callable
from functools import partial

from starcore_arcade.toolkit import Column, Dot, Icon, Label, Row, Rule, Shortcuts, Stack, Tip, Widget, fade, theme

from ...rules import views
from ...rules.views import FloorView, RoomView
from ..common.screen import Page, Screen
from ..common.tools import Remove, standing_at
from .board import Board
from .controls import OVERLAYS, Controls
from .detail import room_panel, thing_panel
from .grid import ZOOMS
from .marks import SCALES
from .palette import palette
from .panels import hall_panel, incident_panel, tool_panel

_OVERLAY_SIGNS = {"buzz": "🔥", "traffic": "🚶", "cover": "📹"}


def floor_page(screen: Screen) -> Page:
    floor = views.floor(screen.game, screen.hall.entry)
    controls = Controls(screen, floor)
    board = Row(
        _toolbar(screen, floor, controls), Board(screen, floor, controls), gap=2, align="stretch", pad=(6, 2, 2, 2)
    )
    main = Stack(board, Shortcuts(controls.shortcuts()), look=theme.PANEL._replace(fill="#0A0E22F0"), grow=1)
    shelves = palette(screen, controls)
    part = standing_at(floor, screen.chosen.selected)
    incident = next((each for each in screen.overview.incidents if each.hall is floor.hall), None)
    if tool := screen.chosen.hand.tool:
        return Page(main, shelves, tool_panel(screen, tool, controls))
    if isinstance(part, RoomView):
        return Page(main, shelves, room_panel(screen, part))
    if part and (detail := views.thing(screen.game, floor.hall, part.x, part.y)):
        return Page(main, shelves, thing_panel(screen, detail, controls), focused=not _is_learning(screen))
    if incident:
        return Page(main, shelves, incident_panel(screen, incident), focused=True)
    return Page(main, shelves, hall_panel(screen, floor))


def _is_learning(screen: Screen) -> bool:
    """A new player's goal stays in view even beside a thing's details."""
    return screen.overview.level <= 1


def _toolbar(screen: Screen, floor: FloorView, controls: Controls) -> Widget:
    chosen, words, undo, boxes = screen.chosen, screen.words, screen.overview.undo, floor.empty_boxes

    def button(name: str, sign: str, action: Callable[[], object] | None, tip: Widget, *, on: bool = False) -> Widget:
        look = (
            theme.tinted(theme.AMBER, 8)._replace(border_width=2) if on else theme.BUTTON if action else theme.DISABLED
        )
        icon = Icon(sign, words(name), size=16, color=theme.TEXT, at=(0.5, 0.5), opacity=1 if action else 0.35)
        calls = name == "empty_all" and any((thing.fill or 0) >= 0.5 for thing in floor.things)
        dot = Dot(at=(1, 0)) if calls else None
        return Stack(
            icon,
            dot,
            width=32,
            height=32 if screen.roomy else 28,
            look=look,
            key=f"museum:tool:{name}",
            on_click=action,
            tip=tip,
        )

    def overlay(name: str) -> Widget:
        little, much = SCALES[name]
        shades = Widget(height=8, grow=1, look=theme.Look(fade(little, 0.6), much, across=True, radius=4))
        scale = Row(Label(words("little"), size=13), shades, Label(words("much"), size=13))
        on = chosen.overlay == name
        tip = Tip(f"{words(name)} (O)", words(f"{name}_tip"), scale)
        return button(name, _OVERLAY_SIGNS[name], screen.choosing(overlay=None if on else name), tip, on=on)

    return Column(
        button("undo", "↶", screen.client.doing(undo.command) if undo.enabled else None,
               Tip(f"{words('undo')} (Ctrl+Z)", screen.say(undo.refusal))),
        button("remove", "🔨", controls.toggle_removing, Tip(f"{words('remove')} (X)", words("remove_tip")),
               on=chosen.hand.tool == Remove()),
        button("empty_all", "💰", screen.client.doing(boxes.command) if boxes.enabled else None,
               Tip(words("empty_all"), screen.say(boxes.refusal))),
        Rule(),
        *map(overlay, OVERLAYS),
        Rule(),
        button("zoom_in", "+", partial(controls.zoom, 1) if chosen.zoom < len(ZOOMS) - 1 else None,
               Tip(f"{words('zoom_in')} (+)", words("zoom_tip"))),
        button("zoom_out", "−", partial(controls.zoom, -1) if chosen.zoom else None, Tip(f"{words('zoom_out')} (−)")),
        gap=4, pad=(0, 6), width=32,
    )  # fmt: skip

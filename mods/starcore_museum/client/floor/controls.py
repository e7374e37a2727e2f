"""What the pointer and the keys do on the floor."""

import math
from collections.abc import Callable
from functools import partial

from starcore_arcade.toolkit import Point

from ...rules import views
from ...rules.views import FloorView, ThingView
from ..common.screen import FLOOR_KEY, Screen
from ..common.tools import Build, Enclose, Hand, Move, Post, Remove, Show, Tool, standing_at
from .grid import ZOOMS

OVERLAYS = ("buzz", "traffic", "cover")
_SLIP = 0.7
"""How many tiles the pointer may slip during a click."""
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class Controls:
    def __init__(self, screen: Screen, floor: FloorView) -> None:
        self._screen, self._floor = screen, floor

    @property
    def _hand(self) -> Hand:
        return self._screen.chosen.hand

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {
            "escape": self.cancel,
            "r": self.rotate,
            "m": self.pick_up,
            "delete": self.remove,
            "backspace": self.remove,
            "x": self.toggle_removing,
            "o": self.next_overlay,
            "ctrl+z": self._screen.client.doing(self._screen.overview.undo.command),
            **dict.fromkeys(("equal", "plus", "shift+equal", "shift+plus", "num_add"), partial(self.zoom, 1)),
            **dict.fromkeys(("minus", "num_subtract"), partial(self.zoom, -1)),
            **{f"shift+{name}": partial(self.pan, 2 * dx, 2 * dy) for name, (dx, dy) in _ARROWS.items()},
        }

    @property
    def _focus(self) -> Point:
        return self._screen.chosen.focus or (self._floor.width / 2, self._floor.height / 2)

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """The point `about` stays where it is on the screen."""
        was, (x, y) = self._screen.chosen.zoom, self._focus
        zoom, (at_x, at_y) = max(0, min(len(ZOOMS) - 1, was + steps)), about or self._focus
        share = ZOOMS[was] / ZOOMS[zoom]
        self._screen.choose(zoom=zoom, focus=(at_x + (x - at_x) * share, at_y + (y - at_y) * share))

    def wheel(self, point: Point, notches: float) -> None:
        """A touchpad gives parts of a notch, which add up."""
        state = self._screen.client.state("museum")
        state["notches"] = state.get("notches", 0) + notches
        if steps := int(state["notches"]):
            state["notches"] = 0
            self.zoom(1 if steps > 0 else -1, point)

    def pan(self, dx: float, dy: float) -> None:
        self._screen.choose(focus=(self._focus[0] + dx, self._focus[1] + dy))

    def take(self, tool: Tool, turn: int = 0) -> None:
        """Taking the tool that is in hand puts it down. The floor gets the focus, so the arrows work at once."""
        hand = Hand(None if tool == self._hand.tool else tool, self._hand.point, turn=turn)
        hand.step(0, 0, self._floor)
        self._screen.choose(hand=hand, selected=None)
        self._screen.client.attention.focused = FLOOR_KEY

    def toggle_removing(self) -> None:
        self.take(Remove())

    def next_overlay(self) -> None:
        order = (None, *OVERLAYS, None)
        self._screen.choose(overlay=order[order.index(self._screen.chosen.overlay) + 1])

    def cancel(self) -> None:
        hand = self._hand
        if hand.tool is None:
            self._screen.choose(selected=None)
        elif not (hand.stretches and hand.anchor):
            hand.tool = None
        hand.anchor, hand.pressing = None, False

    def _selected(self) -> ThingView | None:
        part = standing_at(self._floor, self._screen.chosen.selected)
        return part if isinstance(part, ThingView) else None

    def pick_up(self) -> None:
        if thing := self._selected():
            self._hand.point = thing.x + thing.width / 2, thing.y + thing.height / 2
            self.take(Move(thing), thing.turn)

    def rotate(self) -> None:
        if self._hand.tool:
            self._hand.turn = (self._hand.turn + 1) % 4
            self._hand.step(0, 0, self._floor)
        elif (thing := self._selected()) and self._on(thing, "rotate"):
            self._screen.choose(selected=(thing.x, thing.y))

    def remove(self) -> None:
        if thing := self._selected():
            self._on(thing, "remove")

    def _on(self, thing: ThingView, verb: str) -> bool:
        return self._screen.client.do(f"museum_{verb} {self._floor.hall.id} {thing.x} {thing.y}")

    def hover(self, point: Point) -> None:
        self._hand.point = point
        if self._hand.tile != self._hand.used_at:
            self._hand.used_at = None

    def press(self, point: Point) -> None:
        hand = self._hand
        hand.point, hand.pressing = point, True
        hand.anchor = point if hand.stretches or hand.tool is None else None
        hand.grip, hand.panned = None, 0.0
        if hand.tool is None:
            was = self._selected()
            self._select()
            # A full hall has little ground to take hold of.
            is_held = (thing := self._selected()) and (thing is was or not self._screen.chosen.zoom)
            hand.grip = "thing" if is_held else "view"

    def drag(self, point: Point, by: Point) -> None:
        hand = self._hand
        hand.point = point
        if hand.pressing and hand.grip == "view":
            self.pan(-by[0], -by[1])
            hand.panned += math.hypot(*by)
            if hand.panned > _SLIP:
                # Or the next drag would carry off whatever this one began on.
                self._screen.choose(selected=None)
        far = hand.anchor is not None and math.dist(hand.anchor, point) > _SLIP
        if hand.tool is None and hand.grip == "thing" and far and (thing := self._selected()):
            hand.tool, hand.turn = Move(thing), thing.turn

    def release(self) -> None:
        """A thing that was dragged to where it cannot stand goes back."""
        hand = self._hand
        pressed, hand.pressing = hand.pressing, False
        if pressed:
            self.apply()
            if hand.grip == "thing":
                hand.tool = None

    def key(self, name: str) -> bool:
        hand = self._hand
        if name in _ARROWS:
            has_moved = hand.step(*_ARROWS[name], self._floor)
            self._screen.choose(focus=hand.point)
            return has_moved or hand.tool is not None
        if name not in ("enter", "space"):
            return False
        if hand.tool is None:
            self._select()
        elif hand.stretches and hand.anchor is None:
            hand.anchor = hand.point
        else:
            self.apply()
        return True

    def _select(self) -> None:
        self._screen.choose(selected=self._hand.tile if standing_at(self._floor, self._hand.tile) else None)

    def apply(self) -> None:
        """Send the command of the tool in hand. What can be placed again stays in hand."""
        screen, hand = self._screen, self._hand
        draft, hand.anchor = hand.draft(self._floor), None
        if draft is None or not screen.client.do(draft.command):
            return
        screen.client.sound("click")
        hand.used_at = hand.tile if isinstance(hand.tool, Build) else None
        if isinstance(hand.tool, Move | Show | Enclose) and draft.area:
            screen.choose(hand=Hand(point=hand.point), selected=draft.area[:2])
        elif isinstance(hand.tool, Post) or (isinstance(hand.tool, Build) and self._out_of(hand.tool)):
            hand.tool = None

    def _out_of(self, tool: Build) -> bool:
        shop = views.shop(self._screen.game)
        return any(ware.entry is tool.entry and ware.stock == 0 for ware in (*shop.decorations, *shop.facilities))

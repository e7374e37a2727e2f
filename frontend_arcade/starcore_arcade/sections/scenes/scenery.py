"""A picture with its layers, and with whatever stands on it."""

import math
from collections.abc import Callable

from starcore.kit import to_float, to_int

from ...client import Client
from ...parts.tables import LayeredTable, Part
from ...toolkit import Frame, Icon, Label, Picture, Rect, Stack, Widget, theme
from ...toolkit.geometry import Size

_MOST_COPIES = 100
_RADIUS, _TALLEST = 12, 2000
_ICON = 0.1


class Scenery(Widget):
    """A `given` height crops the picture, unless it must stay `whole`. `over` draws in the picture's place."""

    def __init__(
        self,
        client: Client,
        table: LayeredTable,
        height: float,
        *,
        given: float | None = None,
        whole: bool = False,
        over: Callable[[Frame, Rect], None] | None = None,
    ) -> None:
        super().__init__(clip=not whole)
        self._client, self._table, self._whole, self._over = client, table, whole, over
        self._ground = client.picture(table["picture"]) if "picture" in table else None
        self._plain_height, self._given_height = height, given

    def content_size(self, frame: Frame, width: float) -> Size:
        ground, given = self._ground, self._given_height
        if not ground:
            return width, given or self._plain_height
        own = min(_TALLEST, width * ground.height / ground.width)
        return width, min(own, given or own) if self._whole else given or own

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        if rect.intersect(frame.clip.inset(-200)).empty:
            return
        area, ground = rect, self._ground
        if ground:
            zoom = (min if self._whole else max)(rect.width / ground.width, rect.height / ground.height)
            area = Rect.around(rect.center, ground.width * zoom, ground.height * zoom)
            frame.painter.picture(
                ground, area.intersect(rect), "cover", radius=_RADIUS * frame.painter.palette.roundness
            )
        with frame.clipped(rect):
            for layer in self._table.get("layers", ()):
                if self._client.game.holds(layer.get("visible")):
                    self._draw_layer(frame, area, layer)
        if self._over:
            self._over(frame, area)

    def _draw_layer(self, frame: Frame, area: Rect, layer: Part) -> None:
        client, game = self._client, self._client.game
        source = client.icon(layer.get("picture") or layer.get("icon"))
        if isinstance(source, Picture):
            own = source.width / self._ground.width if self._ground else source.width / max(1, area.width)
            width = area.width * layer.get("size", own if "at" in layer else 1)
            size = width, width * source.height / source.width
        else:
            # Whole pixels, since each size of an emoji is drawn anew.
            size = (side := min(200, round(area.width * layer.get("size", _ICON))), side)
        x, y = layer.get("at", (0.5, 0.5))
        across, down = layer.get("step", (size[0] / max(1, area.width), 0))
        turns = to_float(game.evaluate(layer.get("turn", 0)))
        angle = math.tau * (turns % 1) if math.isfinite(turns) else 0
        for copy in range(to_int(game.evaluate(layer.get("count", 1)), _MOST_COPIES) if source else 0):
            place = Rect.around(
                (area.x + area.width * (x + across * copy), area.y + area.height * (y + down * copy)), *size
            )
            if isinstance(source, Picture):
                frame.painter.picture(source, place, angle=angle)
            else:
                Icon(source, size=max(6, size[0] / 1.2)).draw(frame, place)
        if words := client.say(layer.get("text")):
            label = Label(words, size=13, bold=True, lines=3, look=theme.FLOATING._replace(glow=None), pad=(12, 4))
            seen = area.intersect(self.rect).inset(8)
            draw_within(frame, Stack(label), (area.x + area.width * x, area.y + area.height * y), seen)


def vignette(client: Client, table: LayeredTable, height: float) -> Widget | None:
    """The table's picture and layers, to stand beside something else."""
    if "picture" not in table or not (ground := client.picture(table["picture"])):
        return None
    return Stack(Scenery(client, table, height), width=min(2, ground.width / ground.height) * height, height=height)


def draw_within(frame: Frame, widget: Widget, center: tuple[float, float], room: Rect) -> None:
    """Around a point, but moved as far as it takes to stay in the room."""
    width, height = widget.measure(frame, room.width)
    x = max(room.x, min(room.right - width, center[0] - width / 2))
    y = max(room.y, min(room.bottom - height, center[1] - height / 2))
    widget.draw(frame, Rect(x, y, width, height))

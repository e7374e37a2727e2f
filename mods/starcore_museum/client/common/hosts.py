"""The people of a story who host the museum."""

from starcore import Entry
from starcore_arcade.toolkit import Canvas, Look, Painter, Picture, Rect, Widget, fade, mix, theme

from .screen import Screen

_HEAD = Rect(0.15, 0.06, 0.72, 0.6)
"""The share of a portrait that holds the face."""


def avatar(screen: Screen, host: Entry, size: float) -> Widget:
    color, portrait = screen.client.color(host), screen.client.icon(host.get("portrait"))

    def paint(painter: Painter, area: Rect) -> None:
        if isinstance(portrait, Picture):
            painter.sprite(portrait, _HEAD, area)
        else:
            painter.text(screen.say(host)[:1], area.center, size / 2, theme.TEXT, bold=True)

    look = Look(mix("#10152E", color, 0.35), "#10152E", radius=6, border=fade(color, 0.6))
    return Canvas(paint, width=size, height=size, pad=1, look=look, shrink=False, tip=screen.say(host))

"""The patrons' faces and names: their own, or those of the story characters who play them."""

from starcore import Asset, Entry
from starcore_arcade import entry_well
from starcore_arcade.toolkit import Canvas, Caption, Child, Column, Label, Painter, Rect, Row, Widget, theme

from ..rules.spec import Patron
from .visit import Visit

_HEAD = Rect(0.12, 0.07, 0.8, 0.8)
"""Where a portrait has its head, in shares of its width."""


def shown_as(patron: Patron) -> Entry:
    return patron.played_by or patron


def face(visit: Visit, patron: Patron, size: float) -> Widget:
    portrait = shown_as(patron).get("portrait")
    picture = visit.client.picture(portrait) if isinstance(portrait, Asset) else None
    if not picture:
        return entry_well(visit.client, patron, size=size)

    def paint(painter: Painter, area: Rect) -> None:
        shape = picture.width / picture.height
        painter.sprite(picture, _HEAD._replace(y=_HEAD.y * shape, height=_HEAD.height * shape), area.inset(1))

    return Canvas(paint, width=size, height=size, look=theme.WELL)


def host_card(visit: Visit) -> Child:
    client, greeting = visit.client, visit.garden.sky.season.greeting
    if not greeting or not (patrons := visit.game.content.entries(Patron)):
        return None
    name = Label(client.say(shown_as(patrons[0])), size=13, bold=True, color=client.color(patrons[0]))
    words = Column(name, Caption(client.say(greeting), lines=0), gap=0, grow=1)
    return Row(face(visit, patrons[0], 52), words, look=theme.CARD, pad=8, gap=10)

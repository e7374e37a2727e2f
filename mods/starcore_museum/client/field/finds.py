"""The unveiling of a new find, and the cabinets of a hall that has no map."""

import math
from functools import partial

from starcore_arcade.toolkit import (
    Button,
    Canvas,
    Caption,
    Card,
    Color,
    Column,
    Grid,
    Heading,
    Icon,
    Label,
    Painter,
    Rect,
    Row,
    Stack,
    Widget,
    fade,
    theme,
)

from ...rules import views
from ...rules.views import Exhibit, UnveilingView
from ..common.cabinets import paint_pieces, piece_wells
from ..common.looks import picture_of, rarity_color
from ..common.screen import Screen
from ..common.tools import Hand, Show
from ..common.widgets import described, main_panel, named, sentence, stars

_RAYS = 18


def _paint_rays(color: Color, painter: Painter, area: Rect) -> None:
    (x, y), reach = area.center, area.height / 2
    painter.ellipse((x, y), reach * 0.55, fade(color, 0.16), glow=fade(color, 0.5), glow_size=reach * 0.4)
    for ray in range(_RAYS):
        turn, far = math.tau * ray / _RAYS, reach * (1 if ray % 2 else 0.86)
        ends = [(x + math.cos(turn) * it * 1.5, y + math.sin(turn) * it) for it in (reach * 0.68, far)]
        painter.line(ends[0], ends[1], fade(color, 0.7), 2 + ray % 2, glow=fade(color, 0.5))


def unveiling(screen: Screen, view: UnveilingView) -> Widget:
    entry, words, client = view.entry, screen.words, screen.client
    color, pieces = rarity_color(entry), views.pieces_in(screen.game, entry)
    hall = entry.hall or screen.hall.entry

    def show() -> None:
        client.do(view.done.command)
        screen.go("floor", hall, hand=Hand(Show(entry)), shelf="exhibits", selected=None)

    picture = (
        Canvas(partial(paint_pieces, screen, pieces), width=240, height=120, at=(0.5, 0.5))
        if pieces
        else Icon(picture_of(client, entry, view.parts), screen.say(entry), size=72, width=None, height=None)
    )
    onward = words("next_find", count=view.more) if view.more else words("into_store")
    buttons = Row(
        Button(words("put_on_show"), show, kind="main", key="museum:show_find") if view.can_show else None,
        Button(onward, client.doing(view.done.command), key="museum:unveil"),
        justify="center",
    )
    is_whole = view.parts and all(view.parts)
    return Column(
        Label(words("now_whole" if is_whole else "new_find"), size=16, bold=True, color=color, align="center"),
        Stack(Canvas(partial(_paint_rays, color)), Stack(picture, pad=(0, 24)), grow=1),
        Label(screen.say(entry), size=24, bold=True, align="center"),
        Label(f"{screen.say(view.rarity)}  ", *stars(view.quality), color=color, align="center"),
        Label(screen.say(entry.desc), color=theme.SECONDARY, lines=0, align="center"),
        buttons,
        gap=4,
        pad=(16, 10, 16, 12),
        look=theme.PANEL._replace(border=color),
        grow=1,
    )


def cabinets_panel(screen: Screen) -> Widget:
    def card(entry: Exhibit) -> Widget:
        pieces = views.pieces_in(screen.game, entry)
        count = Caption(f"{sum(held for _, held in pieces)}/{len(pieces)}", shrink=False)
        title = Row(Label(named(screen, entry), bold=True, lines=2, grow=1), count)
        return Card(title, described(screen, entry), piece_wells(screen, pieces), gap=4, pad=10)

    cabinets = (it for it in screen.game.content.entries(Exhibit) if it.cabinet and it.hall is screen.hall.entry)
    heading = Heading(screen.words("cabinets"), color=theme.AMBER)
    return main_panel(
        "cabinets", heading, sentence(screen.words("cabinets_tip")), Grid(*map(card, cabinets), cell_width=280)
    )

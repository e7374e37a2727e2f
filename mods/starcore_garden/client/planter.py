"""One plot under the dome: its box, its plant, and its label."""

import math
from functools import partial

from starcore_arcade import price_rows
from starcore_arcade.toolkit import (
    Canvas,
    Color,
    Label,
    Look,
    Painter,
    Place,
    Point,
    Rect,
    Row,
    Stack,
    Tip,
    Widget,
    fade,
    mix,
    paint_sparkle,
    theme,
)

from ..rules.views import PlotView, outlook_if_sown
from . import words
from .art.plants import color_of, paint_plant
from .art.seasons import paint_on_rim
from .ground_plan import FRONT, Site
from .visit import Visit

_KEYS = {"t": "tend", "h": "harvest", "r": "replant", "delete": "uproot"}

_SOILS: dict[int, dict[object, bytes]] = {}
"""What was painted for each plot, by its number."""


def planter(visit: Visit, plot: PlotView, site: Site) -> Widget:
    """The part that takes input. The box and the plant are painted under it, with the rest of the scene."""
    width, height, zoom = site.place.width, site.place.height, site.zoom

    def on_key(key: str) -> bool:
        if key in _KEYS:
            visit.client.do(f"{_KEYS[key]} {plot.number}")
        elif key == "m" and plot.plant:
            visit.selection.moving = visit.selection.plot = plot.number
        return key in _KEYS or key == "m"

    return Stack(
        Stack(_label(visit, plot, width), at=(0, 1), width=width, height=FRONT),
        _mark(visit, site) if plot.fresh else None,
        Canvas(animate=partial(_twinkle, plot=plot), at=(0.5, 0), width=84 * zoom, height=height - FRONT)
        if plot.state == "ripe"
        else None,
        key=f"plot:{plot.number}",
        width=width,
        height=height,
        on_click=partial(visit.use, plot),
        on_move=lambda _: visit.look_at(plot),
        on_key=on_key,
        tip=partial(_tip, visit, plot),
    )


def _mark(visit: Visit, site: Site) -> Widget:
    place, look = site.mark, Look("#3A1650", radius=4, border=theme.FUCHSIA)
    word = Label(visit.say("new"), size=round(place.height * 0.68), bold=True, color="#F8CCFF")
    mark = Row(word, look=look, pad=(3, 0), height=place.height, min_width=20, justify="center")
    return Place(mark, (place.x - site.place.x, place.y - site.place.y))


def _label(visit: Visit, plot: PlotView, width: float) -> Widget:
    size, color = 13 if width >= 124 else 12 if width >= 108 else 11, words.STATE_COLORS[plot.state]
    name = visit.client.say(plot.plant or plot.soil)
    status = f"{int(plot.share * 100)}%" if plot.state == "growing" else visit.say(f"state_{plot.state}")
    if plot.state == "locked":
        return Label(status, size=size, color=color, align="center")
    if plot.cross:
        name = visit.name(plot.cross.child)
    ink = theme.TEXT if plot.plant and plot.state != "dormant" else theme.MUTED
    moving = plot.state in ("growing", "turning", "crossing")

    def paint(painter: Painter, area: Rect) -> None:
        """Name and state share a line if they can. If not, the state goes down beside a shorter bar."""
        room, state_width = area.width - 12, painter.text_width(status, size, bold=True) + 4
        if painter.text_width(name, size) + state_width <= room:
            type_size, name_y, state_y, bar = size, 14 - 3 * moving, 14 - 3 * moving, Rect(6, 21, room, 3)
        else:
            type_size, name_y, state_y, bar = 11, 8, 19, Rect(6, 19, room - state_width, 3)
        painter.text(name, (6, name_y), type_size, ink, anchor=(0, 0.5), width=room)
        painter.text(status, (area.width - 6, state_y), type_size, color, bold=True, anchor=(1, 0.5))
        if moving:
            painter.box(bar, theme.TRACK, radius=2)
            painter.box(bar._replace(width=bar.width * plot.share), color, radius=2)

    return Canvas(paint)


def _tip(visit: Visit, plot: PlotView) -> Widget:
    selection = visit.selection
    title = visit.say("plot_title", plot=plot.number, what=plot.plant or plot.soil)
    if plot.state == "locked":
        return Tip(title, *price_rows(visit.client, visit.game.prices(plot.entry.cost)))
    if plot.state == "empty" and selection.seed and not selection.moving:
        outlook = outlook_if_sown(visit.game, selection.seed, plot.number)
        facts = words.outlook_facts(visit, outlook) + words.influence_facts(visit, outlook)
        return Tip(visit.say("sow_here", plant=selection.seed), *facts, color=theme.EMERALD)
    facts = words.outlook_facts(visit, plot.outlook) if plot.outlook else words.cross_facts(visit, plot)
    return Tip(title, visit.say(f"about_{plot.state}"), *facts, color=words.STATE_COLORS[plot.state])


def paint_planter(painter: Painter, visit: Visit, plot: PlotView, site: Site) -> None:
    place, front, depth, root, zoom = site.place, site.front, site.depth, site.root, site.zoom
    chosen = plot.number == visit.selection.plot
    if plot.state == "locked":
        outline = Rect(place.x + 4, front.y - depth, place.width - 8, FRONT + depth)
        painter.box(outline, "#0B102350", radius=8, border=theme.CYAN if chosen else "#6472A390", dash=3)
        with painter.faded(0.6):
            painter.text("🔒", (root[0], front.y - depth * 0.3), 14)
        return
    edge = theme.WHITE if chosen else theme.AMBER if plot.state == "ripe" else "#4A578F"
    box = site, plot.number, edge, plot.soil.color or "#6B4238"
    painter.reuse(_SOILS.setdefault(plot.number, {}), box, partial(_paint_soil, painter, *box))
    paint_on_rim(painter, visit.garden.sky.season, front, depth, plot.number)
    painter.box(front, "#2A3363", "#171D40", radius=5, border=edge, glow="#FFFFFF40" if chosen else None)
    for step in range(plot.condition):
        painter.ellipse((front.right - 11 - step * 6, front.y - 7), 2, "#9BF5C9", glow="#4BE3A960", glow_size=4)
    if plot.plant:
        _paint_crop(painter, visit, plot, root, zoom)
    else:
        _paint_vacancy(painter, plot, (root[0], front.y - depth * 0.75))


def _paint_soil(painter: Painter, site: Site, number: int, edge: Color, soil: Color) -> None:
    place, front, depth, root = site.place, site.front, site.depth, site.root
    painter.glow((root[0], front.bottom), (place.width * 0.68, 14), "#000000B0", shade=True)
    painter.polygon(_top_face(front, depth, 0), "#3B4679", border=edge, border_width=1.2)
    painter.polygon(_top_face(front, depth, 4), mix(soil, "#0A0E1F", 0.55), to=soil)
    for step in range(10):
        grain = (
            root[0] + math.sin(step * 5.1 + number) * place.width * 0.37,
            front.y - 6 - step * (depth - 11) / 10,
        )
        painter.ellipse(grain, 0.9, "#FFFFFF38")


def _top_face(front: Rect, depth: float, inset: float) -> list[Point]:
    near, far = front.y + 2 - inset * 1.2, front.y - depth + inset * 0.8
    left, right = front.x + inset, front.right - inset
    return [(left + 8, far), (right - 8, far), (right, near), (left, near)]


def _paint_crop(painter: Painter, visit: Visit, plot: PlotView, root: Point, zoom: float) -> None:
    assert plot.plant
    x, y = root
    painter.ellipse(root, (20 * zoom, 4 * zoom), "#00000048")
    if plot.state == "ripe":
        painter.glow((x, y - 34 * zoom), 64 * zoom, fade(color_of(plot.plant), 0.7))
        painter.ellipse(root, (33 * zoom, 6 * zoom), border=fade(theme.AMBER, 0.7))
    with painter.faded(0.4 if plot.number == visit.selection.moving else 1):
        paint_plant(painter, plot.plant, plot.stage, root, zoom, "dormant" if plot.state == "dormant" else "awake")
    if plot.state == "dormant":
        painter.text("z", (x + 26 * zoom, y - 32 * zoom), 15, theme.SECONDARY, bold=True)
        painter.text("z", (x + 26 * zoom + 10, y - 32 * zoom - 10), 11, theme.SECONDARY, bold=True)
    elif plot.state == "turning":
        badge = (x + 36 * zoom, y - 26 * zoom)
        painter.ellipse(badge, 9, "#10203C", border=theme.CYAN)
        glass = [(badge[0] + dx, badge[1] + dy) for dx, dy in ((-3.5, -5), (3.5, -5), (-3.5, 5), (3.5, 5), (-3.5, -5))]
        painter.path(glass, theme.CYAN, 1.3)


def _paint_vacancy(painter: Painter, plot: PlotView, center: Point) -> None:
    x, y = center
    if plot.state == "crossing":
        painter.glow(center, 30, fade(theme.FUCHSIA, 0.5))
        for side in (-1, 1):
            painter.ellipse((x + side * 5, y), 9, border=theme.FUCHSIA, border_width=1.6)
        painter.ellipse(center, (2.5, 4), theme.WHITE)
    else:
        painter.ellipse(center, 12, "#0B102370", border=theme.SECONDARY, dash=3)
        painter.line((x - 5, y), (x + 5, y), theme.SECONDARY, 1.6)
        painter.line((x, y - 5), (x, y + 5), theme.SECONDARY, 1.6)


def _twinkle(painter: Painter, area: Rect, plot: PlotView) -> None:
    for step, (x, y) in enumerate(((0.12, 0.42), (0.88, 0.24), (0.82, 0.6))):
        # In steps of half a pixel, few glints change in one frame, so little is drawn again.
        size = round((8 + 4 * math.sin(painter.time * 2 + step * 2.1 + plot.number)) * min(1, area.height / 70)) / 2
        paint_sparkle(painter, (area.width * x, area.height * y), size, "#FFE9A8")

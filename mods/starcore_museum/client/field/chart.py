"""A hall's map: its sites, the paths between them, and the shuttles on their way."""

import math
from functools import partial

from starcore_arcade import entry_tip
from starcore_arcade.toolkit import (
    Canvas,
    Column,
    Frame,
    Label,
    Look,
    Painter,
    Place,
    Point,
    Rect,
    Stack,
    Widget,
    fade,
    mix,
    theme,
)

from ...rules.views import FleetView, MapView, Site, SiteView
from ..common.looks import map_of
from ..common.screen import Screen
from ..common.widgets import named

_PLATE = Look("#0A0E1FD8", radius=6)
_MARGINS = (76, 34, 76, 54)
_BADGE = 52


class Chart(Widget):
    def __init__(self, screen: Screen, view: MapView, fleet: FleetView) -> None:
        super().__init__(look=theme.PANEL)
        self._screen, self._view, self._fleet = screen, view, fleet

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        screen, view = self._screen, self._view
        frame.painter.picture(map_of(view.hall), rect.inset(1), "cover", radius=11)
        inner = Rect(0, 0, rect.width, rect.height).inset(_MARGINS)
        points = {
            site.entry: (
                inner.x + inner.width * site.entry.at[0],
                inner.y + inner.height * (1 - site.entry.at[1]),
            )
            for site in view.sites
        }
        season = screen.overview.season
        left = screen.voice.duration(screen.overview.season_left)
        banner = Label(
            f"{named(screen, season)} · {left}", size=13, look=_PLATE, pad=(8, 2), tip=entry_tip(screen.client, season)
        )
        Stack(
            Canvas(partial(self._paint_paths, points)),
            Place(banner, (10, 10)),
            *(Place(_site(screen, site), (points[site.entry][0], points[site.entry][1] - _BADGE / 2), (0.5, 0))
              for site in view.sites),
            Canvas(partial(self._paint_flights, points)),
        ).draw(frame, rect)  # fmt: skip

    def _paint_paths(self, points: dict[Site, Point], painter: Painter, _: Rect) -> None:
        for site in self._view.sites:
            for before in site.entry.requires:
                if before in points:
                    ends, locked = (points[before], points[site.entry]), site.state == "locked"
                    painter.line(*ends, "#05081690", 6)
                    painter.line(*ends, theme.MUTED if locked else "#FFE9B0", 2, dash=5 if locked else 0)

    def _paint_flights(self, points: dict[Site, Point], painter: Painter, area: Rect) -> None:
        """A shuttle flies out from the corner of the map, circles its site, and flies back."""
        home = (24.0, area.height - 22)
        for number, shuttle in enumerate(self._fleet.shuttles):
            if shuttle.site and shuttle.site in points and shuttle.state in ("flying", "asking"):
                (x, y), share = points[shuttle.site], shuttle.progress
                way = min(1, 4 * share, 4 * (1 - share))
                turn = share * math.tau * 2 + number
                at = (
                    home[0] + (x + 40 * math.cos(turn) - home[0]) * way,
                    home[1] + (y - 32 * abs(math.sin(turn)) - home[1]) * way,
                )
                painter.line(home, at, fade(theme.CYAN, 0.5), 1.5, dash=3)
                painter.ellipse(at, 14, "#0A0E1FE0", border=theme.CYAN, glow=fade(theme.CYAN, 0.7))
                painter.text("❓" if shuttle.state == "asking" else shuttle.entry.emoji or "▶", at, 15)


def _site(screen: Screen, site: SiteView) -> Widget:
    chosen, locked = site.entry is screen.chosen.site, site.state == "locked"
    color = theme.MUTED if locked else theme.EMERALD if site.state == "passed" else theme.CYAN
    color = theme.AMBER if chosen else theme.ROSE if site.obstacle and site.state == "open" else color
    unfound = not locked and not all(found for _, found in site.finds)
    marks = [
        ("🔒", locked),
        ("✓", site.state == "passed"),
        ("🆘", site.missing),
        (screen.overview.season.emoji or "✦", site.in_season),
        ("✦", unfound),
    ]

    def paint(painter: Painter, area: Rect) -> None:
        center, rim = area.center, Look(mix("#141A38", color, 0.3), "#0C1126", border=color, border_width=2)
        glow = None if locked else fade(color, 0.9 if chosen else 0.5)
        painter.box(
            Rect.around(center, 42, 42),
            *rim._replace(radius=12 if site.obstacle else 21, cut=bool(site.obstacle), glow=glow, glow_size=8),
        )
        if site.survey_progress > 0:
            painter.ellipse(
                center, 25, border=theme.EMERALD, border_width=2, arc=(-math.pi / 2, math.tau * site.survey_progress)
            )
        with painter.faded(0.4 if locked else 1):
            painter.text(site.entry.emoji or "✦", center, 21)
        for number, mark in enumerate(mark for mark, shown in marks if shown):
            at = (center[0] + (23, -23, 23)[number % 3], center[1] + (-15, -15, 14)[number % 3])
            painter.ellipse(at, 9, "#0A0E1F", border=theme.LINE)
            painter.text(mark, at, 11, theme.AMBER)

    def tip() -> Widget:
        rows = [
            screen.say(site.lock),
            screen.words("in_season") if site.in_season else "",
            screen.words("unfound") if unfound else "",
            *(screen.words("awaits_rescue", name=name) for name in site.missing),
        ]
        return entry_tip(screen.client, site.entry, *rows)

    name = screen.say(site.entry) + (f" · {screen.words('level_short', level=site.survey)}" if site.survey else "")
    ink = theme.AMBER if chosen else theme.MUTED if locked else theme.TEXT
    return Column(
        Canvas(paint, width=72, height=_BADGE),
        Label(name, size=13, bold=not locked, color=ink, look=_PLATE, pad=(6, 0)),
        gap=0,
        align="center",
        key=f"museum:site:{site.entry.id}",
        on_click=screen.choosing(site=site.entry, shuttle=None, team=None),
        tip=tip,
    )

"""The scene: planters in rows under the dome, the season and weather, and the rule of absence."""

from collections.abc import Iterator, Sequence
from functools import partial

from starcore import Span
from starcore_arcade import entry_icon, entry_tip
from starcore_arcade.toolkit import (
    Canvas,
    Caption,
    Column,
    Label,
    Look,
    Painter,
    Pill,
    Place,
    Rect,
    Row,
    Stack,
    Widget,
    theme,
)

from ..rules.almanac import Almanac
from ..rules.spec import Season, Weather
from ..rules.views import PlotView
from . import words
from .art.scenery import animate_weather, paint_dome, paint_lamp, paint_weather
from .fitted import Fitted
from .planter import FRONT, paint_planter, planter
from .visit import Visit

_COLUMNS = 5


def dome(visit: Visit) -> Widget:
    scene = Stack(Fitted(partial(_scene, visit)), grow=1)
    return Column(scene, _rule(visit), gap=0, grow=1, look=theme.PANEL, pad=1)


def _scene(visit: Visit, area: Rect) -> Widget:
    sky, places = visit.garden.sky, list(_places(visit.garden.plots, area))
    horizon = min((place.bottom for _, place, _ in places), default=area.height) - 2.6 * FRONT

    def paint(painter: Painter, area: Rect) -> None:
        paint_dome(painter, area, sky.season, horizon)
        paint_weather(painter, area, sky.weather, horizon)
        for plot, place, zoom in places:
            if plot.entry.column == 1 and plot.entry.row > 1 and place.x > 76:
                paint_lamp(painter, (place.x - 30, place.bottom - 26))
                paint_lamp(painter, (area.width - place.x + 30, place.bottom - 26))
            paint_planter(painter, visit, plot, place, zoom)

    return Stack(
        Canvas(paint, partial(animate_weather, weather=sky.weather, horizon=horizon)),
        *(Place(planter(visit, plot, at.width, at.height, zoom), (at.x, at.y)) for plot, at, zoom in places),
        *_corners(visit, roomy=horizon > 140),
    )


def _places(plots: tuple[PlotView, ...], area: Rect) -> Iterator[tuple[PlotView, Rect, float]]:
    """Each plot's place and the zoom of its plant, from the back row to the front, which is a little wider."""
    rows, narrow = max((plot.entry.row for plot in plots), default=1), area.width < 800
    pitch = min(150, area.height * 0.9 / (rows + 0.5))
    front_step = min(area.width * (0.93 if narrow else 0.86) / _COLUMNS, pitch * 1.9)
    for plot in sorted(plots, key=lambda it: (it.entry.row, it.entry.column)):
        behind = rows - plot.entry.row
        step = front_step * (1 - 0.14 * behind / max(1, rows - 1))
        width = step * (0.96 if narrow else 0.9)
        x = area.width / 2 + (plot.entry.column - (_COLUMNS + 1) / 2) * step - width / 2
        bottom = area.height * 0.975 - behind * pitch
        height = pitch - 4 if plot.stage else FRONT + (pitch - FRONT) * 0.46
        yield plot, Rect(x, bottom - height, width, height), (pitch - FRONT) / 82


def _corners(visit: Visit, *, roomy: bool) -> list[Widget]:
    """Where the back row comes near the top, the weather takes the place of the tally."""
    sky, plots = visit.garden.sky, visit.garden.plots
    season = _outlook_pill(visit, sky.season, [(sky.next_season, sky.season_left)])
    weather = _outlook_pill(visit, sky.weather, sky.forecast)
    count = f"{sum(it.plant is not None for it in plots)} / {sum(it.state != 'locked' for it in plots)}"
    tally = Pill(Caption(visit.say("planted")), Label(count, bold=True), look=theme.CHIP._replace(radius=16))
    left, right = (Column(season, weather, align="start", gap=6), tally) if roomy else (season, weather)
    return [Stack(left, at=(0, 0), pad=10), Stack(right, at=(1, 0), pad=10)]


def _outlook_pill(visit: Visit, present: Season | Weather, ahead: Sequence[tuple[Season | Weather, float]]) -> Widget:
    """A season or a weather, and what follows it."""
    client = visit.client
    following, wait = ahead[0]

    def tip() -> Widget:
        coming = [(client.say(entry), visit.say("in_time", time=Span(seconds))) for entry, seconds in ahead]
        return entry_tip(client, present, *words.influences_of(visit, present), Label(visit.say("ahead")), *coming)

    return Pill(
        entry_icon(client, present, 14),
        Label(client.say(present), bold=True),
        Caption(f"{visit.time(wait // 60 * 60 if wait > 120 else wait)} →"),
        entry_icon(client, following, 13),
        color=client.color(present),
        key=f"garden:{present.kind}",
        tip=tip,
    )


def _rule(visit: Visit) -> Widget:
    clock = visit.game.view(visit.game.system(Almanac).clock)
    if visit.selection.moving:
        text = visit.say("moving", plot=visit.selection.moving)
    elif not clock.efficiency:
        text = visit.say("rule_paused")
    elif clock.cap and clock.efficiency == 1:
        text = visit.say("rule", cap=Span(clock.cap, long=True))
    else:
        text = visit.say("rule_other", clock=clock.rule)
    ink = theme.AMBER if visit.selection.moving else theme.SECONDARY
    line = Label(f"⏳ {text}", size=13, color=ink, lines=2, line_height=16, align="center", grow=1)
    return Column(Widget(height=1, look=Look("#3B4679", radius=0)), Row(line, pad=(12, 0), height=34), gap=0)

"""The scene: planters in rows under the dome, the season and weather, and the rule of absence."""

from collections.abc import Sequence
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
    Tip,
    Widget,
    theme,
)

from ..rules.almanac import Almanac
from ..rules.spec import Season, Weather
from . import words
from .art.ornaments import paint_hanging, paint_stand
from .art.scenery import animate_weather, paint_dome, paint_weather
from .art.seasons import animate_season
from .fitted import Fitted
from .ground_plan import GroundPlan
from .planter import paint_planter, planter
from .visit import Visit


def dome(visit: Visit) -> Widget:
    scene = Stack(Fitted(partial(_scene, visit)), grow=1)
    return Column(scene, _rule(visit), gap=0, grow=1, look=theme.PANEL, pad=1)


def _scene(visit: Visit, area: Rect) -> Widget:
    garden, sky = visit.garden, visit.garden.sky
    plan = GroundPlan(garden.plots, area)
    plots = sorted(garden.plots, key=lambda it: (it.entry.row, it.entry.column))

    def paint(painter: Painter, area: Rect) -> None:
        paint_dome(painter, area, sky.season, plan.horizon)
        paint_weather(painter, area, sky.weather, plan.horizon)
        for hanging in garden.hanging:
            paint_hanging(painter, area, hanging, plan.headroom)
        for number, ornament in garden.stands.items():
            chosen = visit.selection.page == "decor" and visit.selection.stand == number
            paint_stand(painter, ornament, plan.stand(number), chosen=chosen)
        for plot in plots:
            paint_planter(painter, visit, plot, plan.site(plot))

    def animate(painter: Painter, area: Rect) -> None:
        animate_weather(painter, area, sky.weather, plan.horizon)
        animate_season(painter, area, sky.season, plan.horizon)

    return Stack(
        Canvas(paint, animate),
        *(Place(planter(visit, it, plan.site(it)), plan.site(it).place[:2]) for it in plots),
        *(_stand(visit, number, plan.stand(number)) for number in garden.stands),
        *_corners(visit, roomy=plan.horizon > 150),
    )


def _stand(visit: Visit, number: int, place: Rect) -> Widget:
    ornament = visit.garden.stands[number]

    def tip() -> Widget:
        if not ornament:
            return Tip(visit.say("stand", stand=number), visit.say("about_stand"))
        return entry_tip(visit.client, ornament, *words.ornament_facts(visit, ornament))

    choose = visit.selecting(page="decor", stand=number)
    return Place(
        Widget(width=place.width, height=place.height, key=f"stand:{number}", on_click=choose, tip=tip), place[:2]
    )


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

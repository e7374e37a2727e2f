"""The selected plot in full, and all that can be done with it."""

from functools import partial

from starcore_arcade import entry_tip, price_rows, subheading
from starcore_arcade.toolkit import Bar, Button, Caption, Child, Column, Grid, Label, Row, Tip, Widget, theme

from ...rules.bed import BEST_CONDITION, SPARE_SEED_CONDITION
from ...rules.spec import Soil
from ...rules.views import PlotView
from .. import words
from ..art.plants import Mood, portrait
from ..visit import Visit


def plot_page(visit: Visit) -> list[Child]:
    plot = visit.plots.get(visit.selection.plot or 0)
    if plot is None:
        return [Caption(visit.say("choose_plot"), lines=0), Caption(visit.say("keys"), lines=0)]
    if plot.state == "locked":
        price = visit.game.prices(plot.entry.cost)
        buy = visit.button("open_plot", f"open_plot {plot.number}", price=price, kind="main", color=theme.EMERALD)
        return [_title(visit, plot), Caption(visit.say("about_locked"), lines=0), buy]
    facts = words.outlook_facts(visit, plot.outlook) if plot.outlook else words.cross_facts(visit, plot)
    influences = words.influence_facts(visit, plot.outlook) if plot.outlook and plot.state != "ripe" else []
    return [
        _title(visit, plot),
        Caption(visit.say("about_spared" if plot.spared else f"about_{plot.state}"), lines=0),
        Caption(visit.say("about_self_sown"), lines=0) if plot.self_sown and plot.state != "ripe" else None,
        Tip("", *facts) if facts else None,
        Grid(*_buttons(visit, plot), cell_width=76, gap=6, fill=True),
        *([subheading(visit.say("influences")), Tip("", *influences)] if influences else []),
        *_soil(visit, plot),
    ]


def _title(visit: Visit, plot: PlotView) -> Widget:
    state = Label(visit.say(f"state_{plot.state}"), size=13, bold=True, color=words.STATE_COLORS[plot.state])
    name = Label(visit.say("plot_title", plot=plot.number, what=plot.plant or plot.soil), size=16, bold=True, lines=2)
    mood: Mood = "dormant" if plot.state == "dormant" else "awake"
    picture = portrait(plot.plant, 52, mood, plot.stage) if plot.plant else None
    return Row(picture, Column(name, state, gap=0, grow=1), gap=10)


def _buttons(visit: Visit, plot: PlotView) -> list[Child]:
    number, seed = plot.number, visit.selection.seed

    def button(command: str, **options: object) -> Widget:
        return visit.button(command, f"{command} {number}", pad=4, **options)

    if not plot.plant:
        sow = visit.button("sow", f"plant {seed.id} {number}", pad=4) if seed else None
        return [sow, visit.button("fill", f"plant_all {seed.id}", pad=4) if seed else None, button("tend")]
    moving = visit.selection.moving == number
    pick_up = visit.selecting(moving=None if moving else number)
    move = Button(visit.say("stop_moving" if moving else "move"), pick_up, key="garden:move", pad=4)
    if plot.state == "ripe":
        return [button("harvest", kind="tinted"), button("replant"), button("tend"), move]
    return [button("tend"), move, button("uproot")]


def _soil(visit: Visit, plot: PlotView) -> list[Child]:
    bonus = visit.client.voice.formatted(plot.care_bonus, "percent", signed=True)
    condition = Row(
        Caption(visit.say("condition", steps=plot.condition, best=BEST_CONDITION)),
        Bar(plot.condition / BEST_CONDITION, theme.EMERALD, grow=1),
        Label(visit.say("effect_yield", share=bonus), size=13, bold=True, color=theme.EMERALD),
        key="garden:condition",
        tip=visit.say("about_condition", steps=SPARE_SEED_CONDITION),
    )
    soils = [it for it in visit.game.content.entries(Soil) if visit.game.holds(it.unlock) or it is plot.soil]
    offers = Grid(*map(partial(_soil_button, visit, plot), soils), cell_width=120, gap=6)
    return [subheading(visit.say("soil")), condition, offers]


def _soil_button(visit: Visit, plot: PlotView, soil: Soil) -> Widget:
    client, order = visit.client, visit.game.button(f"resoil {soil.id} {plot.number}")

    def tip() -> Widget:
        price = () if soil is plot.soil else price_rows(client, visit.game.prices(soil.cost))
        return entry_tip(client, soil, *words.influences_of(visit, soil), *price)

    if soil is plot.soil:
        return Row(
            Label(f"✓ {client.say(soil)}", size=13),
            justify="center",
            look=theme.tinted("emerald", 8),
            tip=tip,
            height=32,
        )
    action = client.doing(order.command) if order.enabled else None
    return Button(client.say(soil), action, size=13, pad=4, key=order.command, tip=tip)

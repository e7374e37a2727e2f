"""The side panel that explains one thing on the floor, or one room."""

from itertools import cycle

from starcore_arcade import command_button
from starcore_arcade.toolkit import (
    Button,
    Caption,
    Card,
    Child,
    Column,
    Dot,
    Flow,
    Grid,
    Label,
    Look,
    Row,
    Stack,
    Widget,
    theme,
)

from ...rules.views import Exhibit, RoomView, ThingDetail
from ..common.cabinets import piece_wells
from ..common.screen import Screen
from ..common.widgets import (
    checklist,
    chip,
    described,
    fact,
    meter,
    named,
    offer_button,
    sentence,
    showcase,
    side_panel,
    site_links,
    stars,
    topic,
    warning,
)
from .controls import Controls

_SOURCE_COLORS = (theme.CYAN, theme.AMBER, theme.EMERALD, theme.FUCHSIA, "#8FA2FF", "#C8F08A")


def thing_panel(screen: Screen, detail: ThingDetail, controls: Controls) -> Widget:
    thing, words, client = detail.thing, screen.words, screen.client
    exhibit = isinstance(thing.entry, Exhibit)
    buttons = Column(
        command_button(client, words("empty"), detail.empty, kind="main") if detail.empty else None,
        Row(
            Button(words("move"), controls.pick_up, key="museum:move", tip="M", grow=1, pad=0),
            command_button(client, words("rotate"), detail.rotate, then=controls.rotate, tip="R", grow=1, pad=0),
            command_button(client, words("store" if exhibit else "sell"), detail.remove, tip="Delete", grow=1, pad=0),
        ),
    )
    category = Caption(screen.say(detail.category), at=(0, 0), pad=(8, 4))
    return side_panel(
        screen.say(thing.entry),
        Stack(showcase(screen, thing.entry, thing.parts, height=108 if screen.roomy else 72), category),
        warning(screen.say(thing.problem)) if thing.problem else None,
        *(_buzz(screen, detail) if exhibit else [described(screen, thing.entry)]),
        _care(screen, detail),
        *_parts(screen, detail),
        *_laurels(screen, detail),
        *([topic(words("pieces")), piece_wells(screen, thing.pieces)] if thing.pieces else []),
        None if thing.fill is None else meter(words("fill"), thing.fill, screen.percent(thing.fill), theme.AMBER),
        *([topic(words("tasks")), checklist(screen, detail.tasks)] if detail.tasks else []),
        *(_modules(screen, detail) if exhibit else []),
        *([topic(words("feats")), checklist(screen, detail.feats)] if detail.feats else []),
        topic(words("facts")) if detail.facts else None,
        Column(*(fact(screen.say(name), screen.say(value)) for name, value in detail.facts), gap=2),
        described(screen, thing.entry) if exhibit else None,
        *([topic(words("found_at")), site_links(screen, detail.sites)] if detail.sites and all(thing.parts) else []),
        foot=buttons,
        close=screen.choosing(selected=None),
    )


def _buzz(screen: Screen, detail: ThingDetail) -> list[Child]:
    """The total, then each source as a share of a bar and as a number."""
    thing = detail.thing
    sources = [
        (name, amount, color if amount > 0 else theme.ROSE)
        for (name, amount), color in zip(detail.buzz_parts, cycle(_SOURCE_COLORS))
        if abs(amount) >= 0.05
    ]
    shares = (Widget(grow=abs(amount), height=8, look=Look(color, radius=3)) for _, amount, color in sources)
    rows = (
        Row(
            Dot(color),
            Label(screen.say(name), size=13, color=theme.SECONDARY, lines=2, line_height=16, grow=1),
            Label(screen.number(amount, signed=number > 0), size=13, bold=True, shrink=False),
            gap=5,
            pad=(0, 0, 4, 0),
        )
        for number, (name, amount, color) in enumerate(sources)
    )
    total = Label(screen.number(thing.buzz), size=32, bold=True, color=theme.AMBER, line_height=32)
    return [
        Row(Caption(screen.words("quality"), grow=1), Label(*stars(thing.quality), size=20, line_height=20)),
        Row(Label(screen.words("buzz"), size=16, bold=True, grow=1), total, tip=screen.words("buzz_about")),
        Row(*shares, gap=2),
        Grid(*rows, cell_width=128, gap=4),
    ]


def _care(screen: Screen, detail: ThingDetail) -> Child:
    if detail.care is None:
        return None
    condition = detail.thing.condition
    color = theme.EMERALD if condition >= 0.5 else theme.ROSE
    tend = (
        command_button(screen.client, screen.words("clean"), detail.clean, height=26, size=13, pad=(10, 0))
        if detail.clean
        else None
    )
    return Row(meter(screen.say(detail.care), condition, screen.percent(condition), color, grow=1), tend)


def _parts(screen: Screen, detail: ThingDetail) -> list[Child]:
    entry, owned = detail.thing.entry, detail.thing.parts
    if not owned or not isinstance(entry, Exhibit):
        return []
    chips = (
        chip(screen.say(name), None, on=True) if has else chip(screen.say(name), None, look=theme.EMPTY)
        for name, has in zip(entry.parts, owned, strict=True)
    )
    missing = [] if all(owned) else [sentence(screen.words("dig_for_parts")), site_links(screen, detail.sites)]
    return [topic(screen.words("parts"), f"{sum(owned)}/{len(owned)}"), Flow(*chips, gap=4), *missing]


def _laurels(screen: Screen, detail: ThingDetail) -> list[Child]:
    if not (laurels := detail.laurels):
        return []
    text = screen.words("award_laurel", buzz=screen.number(laurels.gain, signed=True))
    return [
        topic(screen.words("laurels"), f"{detail.thing.laurels}/{laurels.most}"),
        offer_button(screen, text, laurels.offer, kind="tinted", color=theme.FUCHSIA, size=13, height=28),
        sentence(screen.words("laurels_tip"), theme.MUTED) if laurels.offer else None,
    ]


def _modules(screen: Screen, detail: ThingDetail) -> list[Child]:
    modules = [(detail.perk, detail.unfit, "unfit")] if detail.perk and detail.unfit else []
    modules += [(perk, button, "fit") for perk, button in detail.perks]
    cards = [
        Card(
            Row(
                Label(named(screen, perk), size=13, bold=True, lines=2, grow=1),
                command_button(screen.client, screen.words(verb), button, height=26, size=13, pad=(10, 0)),
            ),
            sentence(screen.say(perk.desc), theme.FUCHSIA),
            color=theme.FUCHSIA if verb == "unfit" else None,
            gap=2,
            pad=(10, 6),
        )
        for perk, button, verb in modules
    ]
    heading = topic(screen.words("module"), f"{int(detail.perk is not None)}/1")
    return [heading, *cards, None if cards else sentence(screen.words("no_modules"), theme.MUTED)]


def room_panel(screen: Screen, room: RoomView) -> Widget:
    return side_panel(
        screen.say(room.entry),
        showcase(screen, room.entry, height=88),
        warning(screen.say(room.problem)) if room.problem else None,
        described(screen, room.entry),
        fact(screen.words("places"), str(room.places)),
        fact(screen.words("refund"), screen.say(room.refund)) if room.entry.cost is not None else None,
        note=f"{room.width} × {room.height}",
        foot=command_button(screen.client, screen.words("demolish"), room.demolish),
        close=screen.choosing(selected=None),
    )

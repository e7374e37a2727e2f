"""The floor's side panels for the hall as a whole, for an incident, and for the tool in hand."""

import math

from starcore import Entry
from starcore_arcade import listed
from starcore_arcade.toolkit import Bar, Button, Card, Child, Column, Label, Row, Span, Tip, Widget, theme

from ...rules import views
from ...rules.views import FloorView, GroupView, IncidentView, StarNeed, total
from ..common.cards import next_tier, set_card
from ..common.looks import footprint, least_room
from ..common.screen import Screen
from ..common.tools import Build, Enclose, Move, Partition, Pave, Post, Remove, Show, Tool
from ..common.widgets import (
    answer_cards,
    checklist,
    described,
    fact,
    gain_color,
    offer_button,
    reviews,
    sentence,
    showcase,
    side_panel,
    topic,
    warning,
    well,
)
from .controls import Controls


def hall_panel(screen: Screen, floor: FloorView) -> Widget:
    words = screen.words
    stranded = sum(not thing.reachable for thing in floor.things) + sum(not room.reachable for room in floor.rooms)
    groups = [group for group in floor.groups if group.count > 0]
    size, promotion = floor.next_size, views.promotion(screen.game)
    tier, affordable = next_tier(screen, promotion), promotion.promote and promotion.promote.button.enabled
    return side_panel(
        screen.say(floor.hall),
        warning(words("stranded", count=stranded)) if stranded else None,
        warning(words("unpaid", reserve=screen.overview.reserve)) if screen.overview.unpaid else None,
        _next_star(screen, floor),
        tier if affordable else None,
        described(screen, floor.hall),
        *(set_card(screen, view) for view in views.sets(screen.game, floor.hall)),
        topic(words("visitors"), words("a_day", amount=screen.number(round(total(group.count for group in groups))))),
        reviews(screen),
        sentence(words("crush", share=screen.percent(floor.crush)), theme.AMBER) if floor.crush else None,
        *(_group(screen, group) for group in groups),
        None if groups else sentence(words("no_visitors")),
        None if affordable else tier,
        note="🌟" * screen.hall.stars + f" {floor.width} × {floor.height}",
        foot=size and offer_button(screen, words("expand", width=size[0], height=size[1]), floor.expand),
    )


def _next_star(screen: Screen, floor: FloorView) -> Child:
    def row(it: StarNeed) -> Widget:
        # Rounded down, so that it never looks like a mark that it has not reached.
        have = math.floor(it.have * 100 + 1e-6) / 100
        both = map(
            screen.percent if it.name == "happiness" else screen.voice.number,
            (have if it.need <= 5 else int(have), it.need),
        )
        color = theme.EMERALD if it.met else theme.TEXT
        return fact(f"{'✓' if it.met else '○'} {screen.words(it.name)}", " / ".join(both), color)

    if not floor.star_needs:
        return None
    return Card(
        Label(screen.words("next_star", number=screen.hall.stars + 1), bold=True, color=theme.AMBER),
        *map(row, floor.star_needs),
        color=theme.AMBER,
        gap=0,
        pad=(10, 6),
        key="museum:star",
        tip=lambda: Tip(screen.words("star_tip"), listed(screen.client, floor.star_rewards)),
    )


def _group(screen: Screen, group: GroupView) -> Widget:
    words, color = screen.words, theme.EMERALD if group.happiness >= 0.5 else theme.ROSE
    feelings = {stop.feeling.icon: stop.feeling for stop in group.stops if stop.feeling}

    def tip() -> Widget:
        return Tip(
            screen.say(group.entry),
            screen.say(group.entry.desc),
            (words("happiness"), screen.percent(group.happiness)),
            *((f"· {screen.say(name)}", Span(screen.percent(share, signed=True), gain_color(share)))
              for name, share in group.moods if share),
            (words("buzz_gathered"), screen.number(group.buzz)),
            (words("knowledge"), screen.number(group.knowledge)),
            (words("gives"), f"🪙 {screen.number(group.donation)}"),
            *(f"{icon} {screen.say(feeling.text)}" for icon, feeling in feelings.items()),
            Label(words("dream"), size=13, bold=True),
            checklist(screen, [group.dream]),
        )  # fmt: skip

    heading = Row(
        Label(f"{screen.say(group.entry)} ×{screen.number(max(1, round(group.count)))}", size=13, lines=2, grow=1),
        Label("".join(list(feelings)[:3]), size=13, shrink=False),
    )
    about = Column(heading, Bar(group.happiness, color, height=4), gap=2, grow=1)
    return Row(well(screen, group.entry, size=32), about, key=f"museum:group:{group.entry.id}", tip=tip)


def incident_panel(screen: Screen, incident: IncidentView) -> Widget:
    return side_panel(
        screen.say(incident.entry),
        showcase(screen, incident.entry, height=72),
        described(screen, incident.entry),
        fact(screen.words("at_stake"), screen.say(incident.exhibit)) if incident.exhibit else None,
        *answer_cards(screen, incident.answers),
        note=screen.words("waits_for_you"),
    )


def tool_panel(screen: Screen, tool: Tool, controls: Controls) -> Widget:
    entry: Entry | None = None
    words, size, turns = screen.words, None, True
    match tool:
        case Build(entry) | Show(entry):
            title, hint, size = screen.say(entry), "place", footprint(entry, screen.chosen.hand.turn)
        case Move(thing):
            title, hint, entry = screen.say(thing.entry), "place", thing.entry
        case Enclose(entry):
            title, hint, size = screen.say(entry), "enclose", least_room(entry, screen.chosen.hand.turn)
        case Pave(entry):
            title, hint, turns = screen.say(entry), "pave", False
        case Partition(work):
            title, hint = words(work), work
        case Remove():
            title, hint, turns = words("remove"), "remove", False
        case Post(member):
            title, hint, turns = screen.say(member.name), "post", False
    return side_panel(
        title,
        showcase(screen, entry, height=72) if entry else None,
        described(screen, entry) if entry else None,
        sentence(words(f"{hint}_tip"), theme.TEXT),
        sentence(words("keys_stretch" if screen.chosen.hand.stretches else "keys"), theme.MUTED),
        note=f"{size[0]} × {size[1]}" if size else "",
        foot=Row(
            Button(f"{words('rotate')} (R)", controls.rotate, key="museum:turn", grow=1) if turns else None,
            Button(f"{words('done')} (Esc)", controls.cancel, key="museum:put_down", grow=1),
        ),
    )

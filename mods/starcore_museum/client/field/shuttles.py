"""The shuttles: where each is, the card that waits in one, upgrades, and what they have brought home."""

from starcore import joined
from starcore_arcade import command_button, entry_tip
from starcore_arcade.toolkit import Bar, Button, Caption, Card, Column, Dot, Flow, Label, Row, Widget, theme

from ...rules.views import FleetView, Offer, ReportView, ShuttleView
from ..common.screen import Screen
from ..common.widgets import (
    TRAY_HEIGHT,
    answer_cards,
    card_look,
    chip,
    described,
    fact,
    meter,
    named,
    offer_button,
    sentence,
    showcase,
    side_panel,
    stars,
    topic,
    tray,
    well,
)

_COLORS = {
    "ready": theme.EMERALD,
    "flying": theme.CYAN,
    "asking": theme.AMBER,
    "repairing": theme.ROSE,
    "held": theme.AMBER,
}


def _state(screen: Screen, shuttle: ShuttleView) -> str:
    state = screen.words(f"shuttle_{shuttle.state}", site=shuttle.site or "", time=screen.voice.duration(shuttle.left))
    return f"{state} · +{shuttle.trips_left or '∞'}" if shuttle.recall else state


def shuttle_tray(screen: Screen, fleet: FleetView) -> Widget:
    def card(shuttle: ShuttleView) -> Widget:
        color, for_sale = _COLORS.get(shuttle.state, theme.MUTED), shuttle.state == "for_sale"
        words = Column(
            Label(screen.say(shuttle.entry), bold=True),
            Label(_state(screen, shuttle), size=13, color=color),
            Bar(shuttle.progress, color, height=4) if shuttle.left > 0 else None,
            gap=0,
            min_width=96,
        )
        return Row(
            well(screen, shuttle.entry, dim=for_sale),
            words,
            Dot(pulse=True) if shuttle.state == "asking" else None,
            look=card_look(shuttle.entry is screen.chosen.shuttle, for_sale),
            pad=(8, 0, 12, 0),
            height=TRAY_HEIGHT,
            key=f"museum:shuttle:{shuttle.entry.id}",
            on_click=screen.choosing(shuttle=shuttle.entry),
        )

    return tray("shuttles", map(card, fleet.shuttles))


def shuttle_panel(screen: Screen, shuttle: ShuttleView) -> Widget:
    words = screen.words
    close = screen.choosing(shuttle=None) if screen.chosen.shuttle else None
    team = fact(words("team"), screen.say(joined(shuttle.team))) if shuttle.team else None
    if card := shuttle.card:
        return side_panel(
            screen.say(card),
            showcase(screen, card, height=72),
            described(screen, card),
            fact(screen.say(shuttle.entry), screen.say(shuttle.site)),
            team,
            *answer_cards(screen, shuttle.answers),
            close=close,
        )

    def upgrade(name: str, level: int, offer: Offer | None) -> Widget:
        return Column(
            topic(words(name), words("level_short", level=level)),
            sentence(words(f"{name}_tip")),
            offer_button(screen, words("upgrade"), offer) or sentence(words("fully_upgraded"), theme.EMERALD),
        )

    owned = shuttle.state != "for_sale"
    return side_panel(
        screen.say(shuttle.entry),
        showcase(screen, shuttle.entry, height=80),
        described(screen, shuttle.entry),
        sentence(_state(screen, shuttle), _COLORS.get(shuttle.state, theme.MUTED)),
        meter("", shuttle.progress, screen.percent(shuttle.progress), theme.CYAN) if shuttle.left > 0 else None,
        team,
        sentence(words("held_tip", reserve=screen.overview.reserve)) if shuttle.state == "held" else None,
        command_button(screen.client, words("recall"), shuttle.recall) if shuttle.recall else None,
        upgrade("speed", shuttle.speed, shuttle.upgrade_speed) if owned else None,
        upgrade("repair", shuttle.repair, shuttle.upgrade_repair) if owned else None,
        foot=offer_button(screen, words("buy"), shuttle.buy, kind="main")
        or offer_button(screen, words("mend"), shuttle.mend, kind="main"),
        close=close,
    )


def reports_panel(screen: Screen, fleet: FleetView) -> Widget:
    to_floor = Button(
        screen.words("put_on_show"), screen.going("floor", shelf="exhibits", selected=None), key="museum:to_floor"
    )
    return side_panel(
        screen.words("reports"),
        sentence(screen.words("field_hint")),
        *(_report(screen, report) for report in fleet.reports),
        foot=to_floor if fleet.reports else None,
    )


def _report(screen: Screen, report: ReportView) -> Widget:
    finds = (
        Row(
            well(screen, entry),
            Column(Label(screen.say(entry), size=13, lines=2), Caption(*stars(quality)), gap=0, grow=1),
        )
        for entry, quality in report.finds
    )
    cards = (chip(named(screen, card), None, tip=entry_tip(screen.client, card)) for card in report.cards)
    return Card(
        Row(
            Label(screen.say(report.site), bold=True, lines=2, grow=1),
            Caption(screen.date(report.date, year=False)),
        ),
        *finds,
        Flow(*cards, gap=4) if report.cards else None,
        gap=4,
        pad=(10, 8),
    )

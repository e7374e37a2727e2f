"""The strip over every page: the halls, and how the museum stands."""

import math

from starcore.kit import Resource
from starcore_arcade import need_text
from starcore_arcade.toolkit import (
    Bar,
    Canvas,
    Caption,
    Color,
    Dot,
    Icon,
    Label,
    Look,
    Painter,
    Rect,
    Row,
    Scroll,
    Tip,
    Widget,
    theme,
)

from ...rules.views import HallView
from ..common.screen import Screen
from ..common.widgets import gain_color

_STANDING_WIDTH = 690


def strip(screen: Screen) -> Widget:
    halls = Row(*(_hall(screen, hall) for hall in screen.overview.halls), gap=6, pad=(8, 0))
    standing = _standing(screen) if screen.overview.begun else []
    scroll = Scroll(halls, sideways=True, key="museum:halls", height=46, grow=1)
    return Row(scroll, *standing, gap=12, look=theme.PANEL, pad=(0, 0, 16, 0), height=48)


def balance(screen: Screen) -> Widget:
    credits = screen.game.entry(Resource, "museum.museum_credits")
    return Row(
        Caption(screen.say(credits)) if screen.roomy else None,
        Icon(credits.emoji, screen.say(credits), size=14, color=theme.AMBER),
        Label(screen.voice.number(screen.overview.credits, credits, down=True), size=16, bold=True),
        gap=6,
        shrink=False,
        key="museum:credits",
        tip=lambda: Tip(screen.say(credits), screen.say(credits.desc)),
    )


def _names_fit(screen: Screen) -> bool:
    names = [screen.say(it.entry) for it in screen.overview.halls]
    needed = sum(56 + sum(7 if it.isascii() else 14 for it in name) for name in names)
    return needed <= screen.client.window.width - (_STANDING_WIDTH if screen.overview.begun else 48)


def _hall(screen: Screen, hall: HallView) -> Widget:
    here, name = hall is screen.hall, screen.say(hall.entry)
    waits = any(incident.hall is hall.entry for incident in screen.overview.incidents)
    ready = not hall.opened and hall.open is not None and hall.open.button.enabled
    need = need_text(screen.client, hall.need) if hall.need and not hall.need.met and not hall.opened else ""
    color = theme.AMBER if here else theme.SECONDARY if hall.opened else theme.MUTED
    page = screen.chosen.page if screen.chosen.page == "field" else "floor"
    return Row(
        Icon(screen.client.icon(hall.entry) if hall.opened or ready else "🔒", name, size=15),
        Label(name, bold=here, color=color) if here or _names_fit(screen) else None,
        Dot() if waits or ready else None,
        gap=6,
        look=theme.tinted(theme.AMBER) if here else Look(radius=16, border=theme.LINE),
        pad=(12 if screen.roomy else 7, 0),
        height=32,
        key=f"museum:hall:{hall.entry.id}",
        on_click=screen.going(page, hall.entry),
        tip=lambda: Tip(f"{name} {'🌟' * hall.stars}", screen.say(hall.entry.desc), need),
    )


def _standing(screen: Screen) -> list[Widget]:
    overview, words, duration = screen.overview, screen.words, screen.voice.duration
    kudos = screen.game.entry(Resource, "museum.museum_kudos")

    def dial(painter: Painter, area: Rect) -> None:
        passed = math.tau * (1 - overview.day_left / overview.day_length)
        painter.ellipse(area.center, 8, border=theme.TRACK, border_width=3)
        painter.ellipse(area.center, 8, border=theme.CYAN, border_width=3, arc=(-math.pi / 2, passed))

    def figure(value: str, color: Color = theme.TEXT) -> Widget:
        return Label(value, size=16, bold=True, color=color)

    day = Row(
        Canvas(dial, width=18, height=18),
        Caption(screen.date(overview.date)),
        key="museum:day",
        tip=lambda: Tip(
            screen.date(overview.date),
            (words("day_ends"), duration(overview.day_left)),
            (words("season_ends", season=overview.season), duration(overview.season_left)),
            screen.say(overview.season.desc),
        ),
    )
    level = Row(
        Caption(words("level")),
        figure(str(overview.level)),
        Bar(overview.level_progress, theme.AMBER, width=48 if screen.roomy else 24),
        key="museum:level",
        tip=lambda: Tip(words("museum_level"), words("level_tip"), screen.say(overview.next_level)),
    )
    income = Row(
        Icon("🪙", size=14, color=theme.AMBER),
        figure(words("a_day", amount=screen.number(overview.income, signed=True)), gain_color(overview.income)),
        key="museum:income",
        on_click=screen.going("ledger"),
        tip=words("income_tip"),
    )
    praise = Row(
        Icon(kudos.emoji, screen.say(kudos), size=14),
        Caption(screen.say(kudos)) if screen.roomy else None,
        figure(screen.voice.number(overview.kudos, kudos, down=True), theme.FUCHSIA),
        key="museum:kudos",
        on_click=screen.going("ledger"),
        tip=lambda: Tip(screen.say(kudos), screen.say(kudos.desc)),
    )
    parts = [each for part in (day, level, income, praise) for each in (_divider(), part)]
    return parts[1:]


def _divider() -> Widget:
    return Widget(width=1, height=24, look=Look(theme.LINE, radius=0))

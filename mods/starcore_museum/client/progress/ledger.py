"""The books: a chart of the last days by source, the ticket price, kudos tiers and the exchange."""

import math
from collections.abc import Mapping
from functools import partial
from itertools import cycle

from starcore import Number
from starcore.kit import add, divide, floor, log10, multiply, power, to_float
from starcore_arcade import entry_tip, listed
from starcore_arcade.toolkit import (
    Canvas,
    Caption,
    Color,
    Column,
    Dot,
    Flow,
    Heading,
    Icon,
    Label,
    Painter,
    Panel,
    Rect,
    Row,
    Stack,
    Tip,
    Widget,
    theme,
)

from ...rules import views
from ...rules.views import DayView, ExchangeView, Hall, LedgerView, total
from ..common.cards import next_tier, pay_chips
from ..common.screen import Page, Screen
from ..common.widgets import (
    TRAY_HEIGHT,
    chip,
    fact,
    gain_color,
    offer_button,
    reviews,
    sentence,
    side_panel,
    topic,
    tray,
    warning,
    well,
)

_DAYS, _AXIS, _FOOT = 30, 60, 22
_INCOME_COLORS = (theme.EMERALD, theme.CYAN, theme.AMBER, theme.FUCHSIA, "#8FA2FF", "#C8F08A", "#F1F4FF")
_COST_COLORS = (theme.ROSE, "#F0885A", "#B8608C", "#A88470", "#8A78C8", "#7A86B0")


def ledger_page(screen: Screen) -> Page:
    ledger, shop = views.ledger(screen.game), views.shop(screen.game)
    colors = dict(zip(ledger.total.income, cycle(_INCOME_COLORS))) | dict(zip(ledger.total.costs, cycle(_COST_COLORS)))
    legend = (Row(Dot(color), Caption(screen.say(ledger.sources[key])), gap=6) for key, color in colors.items())
    days = [
        Widget(grow=1, key=f"museum:day:{day.day}", tip=partial(_day_tip, screen, ledger, day)) for day in ledger.days
    ]
    chart = Stack(
        Canvas(partial(_paint_chart, screen, ledger, colors)),
        Row(*days, Widget(grow=_DAYS - len(days)), gap=0, align="stretch", pad=(_AXIS, 0, 0, _FOOT)),
        None if days else Caption(screen.words("no_days"), at=(0.5, 0.3)),
        grow=1,
    )
    heading = Heading(screen.words("page_ledger"), Caption(screen.words("last_days", count=_DAYS)), color=theme.AMBER)
    main = Panel(heading, chart, Flow(*legend, gap=14), grow=1, pad=(16, 10, 16, 12))
    exchanges = tray("exchanges", (_exchange(screen, each) for each in shop.exchanges))
    return Page(main, exchanges, _books(screen, ledger))


def _net(day: DayView) -> Number:
    return total(day.income.values()) - total(day.costs.values())


def _step_for(span: Number) -> Number:
    """A round distance between the chart's lines, of which six or fewer cover the span."""
    unit = power(10, floor(log10(span / 5)))
    steps = (multiply(unit, times) for times in (1, 2, 5, 10))
    # Near the limit of numbers a logarithm is too coarse to find the power of ten.
    return next((it for it in steps if it >= span / 6), span / 6)


def _paint_chart(screen: Screen, ledger: LedgerView, colors: Mapping[str, Color], painter: Painter, area: Rect) -> None:
    """Income stacks up from the zero line and costs down; the white line is what is left."""
    plot = area.inset((_AXIS, 8, 0, _FOOT))
    top = max([10, *(total(day.income.values()) for day in ledger.days)])
    # One great purchase would flatten every other day, so its bar is broken off.
    depth = min(top, max([0, *(total(day.costs.values()) for day in ledger.days)]))
    step = _step_for(add(top, depth))
    above, below = math.ceil(to_float(top / step)), math.ceil(to_float(depth / step))
    spacing = plot.height / (above + below)
    zero, width = plot.y + above * spacing, plot.width / _DAYS

    def pixels(amount: Number) -> float:
        return to_float(multiply(divide(amount, step), spacing))

    for line in range(-below, above + 1):
        y = zero - line * spacing
        painter.box(Rect(plot.x, y, plot.width, 1), theme.LINE if line else theme.MUTED)
        painter.text(screen.number(multiply(line, step)), (plot.x - 8, y), 12, theme.MUTED, anchor=(1, 0.5))
    for number, day in enumerate(ledger.days):
        left = plot.x + number * width
        for amounts, sign in ((day.income, -1), (day.costs, 1)):
            y = zero
            for key, amount in amounts.items():
                end = min(plot.bottom, y + sign * pixels(amount))
                painter.box(Rect(left + 2, min(y, end), width - 4, abs(end - y)), colors.get(key, theme.MUTED))
                y = end
        if total(day.costs.values()) > multiply(below, step):
            painter.text("▼", (left + width / 2, plot.bottom - 9), 11, theme.ON_ACCENT)
        if day.date.day % 5 == 0:
            painter.text(str(day.date.day), (left + width / 2, plot.bottom + 12), 12, theme.MUTED)
    left_over = [
        (plot.x + (n + 0.5) * width, min(plot.bottom, zero - pixels(_net(day)))) for n, day in enumerate(ledger.days)
    ]
    painter.path(left_over, theme.TEXT, 1.5)
    for point in left_over:
        painter.ellipse(point, 3, theme.TEXT, border=theme.ON_ACCENT)


def _lines(screen: Screen, ledger: LedgerView, day: DayView) -> Widget:
    amounts = [*day.income.items(), *((key, -amount) for key, amount in day.costs.items())]
    rows = [(screen.say(ledger.sources[key]), amount) for key, amount in amounts if amount]
    rows.append((screen.words("net"), _net(day)))
    lines = (fact(name, screen.number(amount, signed=True), gain_color(amount)) for name, amount in rows)
    return Column(fact(screen.words("visitors"), screen.number(day.visitors)), *lines, gap=2)


def _day_tip(screen: Screen, ledger: LedgerView, day: DayView) -> Widget:
    return Tip(screen.date(day.date), _lines(screen, ledger, day))


def _books(screen: Screen, ledger: LedgerView) -> Widget:
    overview, words = screen.overview, screen.words
    prices = (
        chip(words(f"tickets_{price}"), screen.client.doing(command), on=price == overview.tickets, key=command, grow=1)
        for price in ("free", "fair", "dear")
        if (command := f"museum_tickets {price}")
    )
    return side_panel(
        words("running"),
        warning(words("spilled", amount=screen.number(ledger.spilled))) if ledger.spilled >= 1 else None,
        reviews(screen),
        topic(words("tickets"), f"🪙 {screen.number(overview.ticket_price)}"),
        Row(*prices, gap=4),
        sentence(words("tickets_tip")),
        *([topic(words("pay")), *(_pay(screen, *it) for it in ledger.pay.items())] if ledger.pay else []),
        next_tier(screen, views.promotion(screen.game)),
        *([topic(words("yesterday")), _lines(screen, ledger, ledger.days[-1])] if ledger.days else []),
        topic(words("all_time")),
        _lines(screen, ledger, ledger.total),
    )


def _pay(screen: Screen, hall: Hall, paid: str | None) -> Widget:
    """For all who are posted in a hall."""
    name = Icon(screen.client.icon(hall), screen.say(hall), size=15, tip=screen.say(hall))
    return Row(name, *pay_chips(screen, f"museum_wages {hall.id}", paid), gap=4)


def _exchange(screen: Screen, view: ExchangeView) -> Widget:
    action = screen.voice.duration(view.wait) if view.wait > 0 else screen.words("exchange")
    return Row(
        well(screen, view.entry),
        Column(Label(screen.say(view.entry), bold=True), Caption(listed(screen.client, view.rewards)), gap=0),
        offer_button(screen, action, view.offer, kind="tinted"),
        look=theme.CARD,
        pad=(8, 0),
        height=TRAY_HEIGHT,
        tip=lambda: entry_tip(screen.client, view.entry),
    )

"""The orders that the hosts have placed."""

from starcore_arcade import listed
from starcore_arcade.toolkit import Caption, Card, Column, Grid, Heading, Label, Row, Widget, theme

from ...rules import views
from ...rules.views import ExchangeView
from ..common.hosts import avatar
from ..common.screen import Page, Screen
from ..common.widgets import main_panel, offer_button, sentence, side_panel, tray


def orders_page(screen: Screen) -> Page:
    words, orders = screen.words, views.orders(screen.game)
    heading = Heading(words("page_orders"), color=theme.FUCHSIA)
    main = main_panel("orders", heading, Grid(*(_order(screen, it) for it in orders), cell_width=400))
    return Page(main, tray("orders", (), words("orders_tip")), side_panel(words("hosts"), *_hosts(screen, orders)))


def _hosts(screen: Screen, orders: tuple[ExchangeView, ...]) -> list[Widget]:
    hosts = dict.fromkeys(it.entry.host for it in sorted(orders, key=lambda it: it.entry.order))
    return [
        Row(
            avatar(screen, it, 48),
            Column(Label(screen.say(it), bold=True), sentence(screen.say(it.get("role"))), gap=0, grow=1),
        )
        for it in hosts
        if it
    ]


def _order(screen: Screen, view: ExchangeView) -> Widget:
    entry, words = view.entry, screen.words
    assert entry.host
    said = entry.thanks if view.wait and entry.thanks else entry.desc
    action = (
        Caption(words("next_order", time=screen.voice.duration(view.wait)))
        if view.wait
        else offer_button(screen, words("fill_order"), view.offer, kind="tinted", color=theme.FUCHSIA)
    )
    about = Column(
        Label(screen.say(entry), bold=True, lines=2),
        sentence(words("quote", host=entry.host, words=said or "")),
        sentence(listed(screen.client, view.rewards), theme.AMBER),
        action,
        gap=4,
        grow=1,
    )
    return Card(Row(avatar(screen, entry.host, 88), about, gap=12, align="start"), pad=12)

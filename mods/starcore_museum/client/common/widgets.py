"""The small widgets that the museum's pages share."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Unpack

from starcore import Entry, Number, Text
from starcore.views import Price
from starcore_arcade import command_button
from starcore_arcade.toolkit import (
    Bar,
    Caption,
    Card,
    Child,
    Color,
    Column,
    Flow,
    Frame,
    Icon,
    Label,
    Look,
    Options,
    Panel,
    Rect,
    Row,
    Rule,
    Scroll,
    Span,
    Stack,
    Widget,
    fade,
    mix,
    theme,
)

from ...rules import views
from ...rules.views import Answer, Check, Offer, Site
from .looks import picture_of, tint_of
from .screen import Screen

TRAY_HEIGHT = 56
STARS = 5
Action = Callable[[], object]


def side_panel(title: str, *body: Child, note: str = "", foot: Child = None, close: Action | None = None) -> Widget:
    """The body scrolls; the `foot` stays in view."""
    cross = Label("✕", color=theme.MUTED, pad=(6, 2), key="museum:close", on_click=close, shrink=False)
    heading = Row(
        Label(title, size=20 if len(title) <= 14 else 16, bold=True, lines=2, grow=1),
        Caption(note, shrink=False) if note else None,
        cross if close else None,
        pad=(16, 0, 12, 0),
    )
    scroll = Scroll(Column(*body, pad=(16, 4)), key=f"museum:side:{title}", grow=1)
    return Panel(heading, scroll, Stack(foot, pad=(16, 4, 16, 0)) if foot else None, gap=4, pad=(0, 14), grow=1)


def main_panel(name: str, heading: Widget, *body: Child) -> Widget:
    scroll = Scroll(Column(*body, pad=(16, 4, 16, 12)), key=f"museum:main:{name}", grow=1)
    return Panel(Stack(heading, pad=(16, 0)), scroll, gap=4, pad=(0, 10, 0, 2), grow=1)


def tray(name: str, cards: Iterable[Child], empty: str = "") -> Widget:
    row = Row(*cards, align="start", pad=(2, 2, 2, 0))
    if not row.children:
        return Row(Caption(empty, lines=2), look=theme.EMPTY, pad=(14, 0), height=TRAY_HEIGHT, grow=1)
    return Scroll(row, sideways=True, key=f"museum:tray:{name}", height=TRAY_HEIGHT + 12, grow=1)


class _InView(Widget):
    """Builds its child only if it can be seen, since a picture takes a while to draw for the first time.

    `build` is given the pixels to an interface pixel.
    """

    def __init__(self, build: Callable[[float], Widget], **options: Unpack[Options]) -> None:
        super().__init__(**options)
        self._build = build

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        if not rect.intersect(frame.clip).empty:
            self._build(frame.scale).draw(frame, rect)


def well(screen: Screen, entry: Entry, *, size: float = 40, dim: bool = False, parts: Sequence[bool] = ()) -> Widget:
    def icon(scale: float) -> Widget:
        picture = picture_of(screen.client, entry, parts, pixels=size * scale)
        drawn = not isinstance(picture, str | None)
        return Stack(Icon(picture, screen.say(entry), size=size * (0.76 if drawn else 0.6), at=(0.5, 0.5)))

    return _InView(icon, width=size, height=size, look=theme.WELL, opacity=0.45 if dim else 1)


def showcase(
    screen: Screen, entry: Entry, parts: Sequence[bool] = (), *, height: float = 108, dim: bool = False
) -> Widget:
    """A large picture on a lit ground."""
    color, picture = tint_of(screen.client, entry), picture_of(screen.client, entry, parts)
    icon = Icon(picture, screen.say(entry), size=height * 0.5, width=None, height=None, opacity=0.3 if dim else 1)
    look = Look(mix("#10152E", color, 0.2), "#10152E", border=fade(color, 0.45))
    return Stack(icon, height=height, pad=6, look=look)


def empty_page(screen: Screen, examples: Iterable[Entry], text: str) -> Widget:
    """Fills a page that has nothing to list yet."""
    pictures = Row(*(well(screen, entry, size=88, dim=True) for entry in examples), gap=12, justify="center")
    words = Label(text, color=theme.SECONDARY, lines=0, align="center")
    return Column(pictures, words, gap=16, justify="center", look=theme.EMPTY, pad=16, grow=1)


def card_look(chosen: bool = False, dim: bool = False) -> Look:
    return theme.accent_card(theme.AMBER, True) if chosen else theme.LOCKED if dim else theme.CARD


def tile_card(
    icon: Child, name: str, *under: str | Span, chosen: bool = False, dim: bool = False, **options: Any
) -> Widget:
    """An icon, a name and a line under it, as high as the tray."""
    title = Label(name, bold=True, color=theme.SECONDARY if dim else theme.TEXT)
    words = Column(title, Caption(*under) if under else None, gap=0)
    return Row(icon, words, look=card_look(chosen, dim), pad=(8, 0, 12, 0), height=TRAY_HEIGHT, **options)


def chip(text: str, action: Action | None, *, on: bool = False, color: Color = theme.AMBER, **options: Any) -> Widget:
    """One of several that can be picked, or with no action, a plain tag."""
    options = {"look": theme.tinted(color, 8) if on else theme.CHIP, "pad": (8, 0), "height": 26, **options}
    label = Label(text, size=13, bold=on, color=color if on else theme.SECONDARY)
    return Row(label, justify="center", on_click=action, **options)


def topic(title: str, end: str = "") -> Widget:
    return Column(Rule(), Row(Label(title, bold=True, grow=1), Caption(end, shrink=False) if end else None))


def fact(name: str, value: str, color: Color = theme.TEXT, **options: Any) -> Widget:
    shown = Label(value, size=13, bold=True, color=color, lines=4, align="end")
    return Row(Caption(name, lines=3, grow=1, min_width=96), shown, **options)


def meter(name: str, share: float, value: str, color: Color = theme.EMERALD, **options: Any) -> Widget:
    shown = Label(value, size=13, bold=True, shrink=False)
    return Row(Caption(name, shrink=False), Bar(share, color, grow=1), shown, **options)


def sentence(text: str, color: Color = theme.SECONDARY) -> Child:
    return Label(text, size=13, color=color, lines=0) if text else None


def warning(text: str) -> Widget:
    words = Label(text, size=13, color=theme.ROSE, lines=0, grow=1)
    return Card(Row(Icon(None, "!", color=theme.ROSE), words), color=theme.ROSE, pad=(10, 6))


def checklist(screen: Screen, checks: Iterable[Check], unmet: Color = theme.MUTED) -> Widget:
    def row(check: Check) -> Widget:
        color = theme.EMERALD if check.met else unmet
        words = Label(screen.say(check.text), size=13, color=theme.TEXT if check.met else color, lines=0, grow=1)
        return Row(Label("✓" if check.met else "○", size=13, color=color, width=14), words, gap=6, align="start")

    return Column(*map(row, checks), gap=2)


def stars(count: float) -> tuple[Span, Span]:
    return Span("★" * round(count), theme.AMBER), Span("☆" * (STARS - round(count)), theme.MUTED)


def reviews(screen: Screen) -> Widget:
    # Rounded down, so that it never looks like a mark that it has not reached.
    mark = screen.voice.number(math.floor(screen.overview.reviews * 10) / 10)
    name = Caption(screen.words("reviews"), grow=1)
    return Row(name, Caption(mark), Label(*stars(screen.overview.reviews)), tip=screen.words("reviews_tip"))


def gain_color(value: Number) -> Color:
    return theme.EMERALD if value >= 0 else theme.ROSE


def offer_button(screen: Screen, text: str, offer: Offer | None, **options: Any) -> Child:
    if offer is None:
        return None
    return command_button(screen.client, text, offer.button, price=offer.prices, **{"pad": (10, 0), **options})


def answer_cards(screen: Screen, answers: Iterable[Answer]) -> list[Widget]:
    """Each answer to an incident or a card, with what it would bring."""
    return [
        Card(
            Label(screen.say(answer.text), bold=True, lines=0),
            sentence(screen.say(answer.hint), theme.TEXT),
            sentence(screen.say(answer.outcome)),
            sentence(screen.say(answer.offer.button.refusal), theme.ROSE),
            offer_button(screen, screen.words("choose"), answer.offer, kind="tinted", height=28),
            gap=4,
            pad=10,
        )
        for answer in answers
    ]


def described(screen: Screen, entry: Entry) -> Child:
    return sentence(screen.say(entry.desc))


def named(screen: Screen, entry: Entry, name: Text | None = None) -> str:
    """A name after its emoji."""
    return f"{entry.emoji or ''} {screen.say(name or entry)}".strip()


def site_links(screen: Screen, sites: Iterable[Site], key: str = "museum") -> Widget:
    links = (chip(f"{named(screen, site)} ›", screen.going_to_site(site), key=f"{key}:to:{site.id}") for site in sites)
    return Flow(*links, gap=4)


def price_list(screen: Screen, prices: Iterable[Price]) -> Widget:
    """Under a material that is short are the sites that yield it."""

    def row(price: Price) -> Widget:
        have, cost = screen.voice.balance_and_price(price.have, price.amount, price.resource)
        value, color = (f"✓ {cost}", theme.EMERALD) if price.met else (f"{have} / {cost}", theme.ROSE)
        sites = () if price.met else views.sources(screen.game, price.resource)
        links = site_links(screen, sites, f"museum:{price.resource.id}") if sites else None
        return Column(fact(named(screen, price.resource), value, color), links, gap=2)

    return Column(*map(row, prices), gap=2)


def checkout_button(screen: Screen, text: str, offer: Offer, **options: Any) -> Widget:
    """The main button under a `price_list`, with the reason in plain view when it is refused."""
    button = command_button(screen.client, text, offer.button, kind="main", **options)
    return Column(sentence(screen.say(offer.button.refusal), theme.ROSE), button, gap=4)

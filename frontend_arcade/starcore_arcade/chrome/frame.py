"""Puts the header, the tabs, the columns and the footer where the hud says."""

from collections.abc import Collection, Sequence
from functools import partial

from ..client import Client
from ..extensions import Sections
from ..parts.panels import WIDE
from ..sections.hud.logo import logo
from ..services import Services
from ..services.hud import Page
from ..toolkit import Canvas, Caption, Child, Column, Flow, Look, Panel, Row, Rule, Shortcuts, Stack, Widget, theme
from ..toolkit.widgets.pieces import Piece
from .columns import GUTTER, Columns, Pile, fit
from .events import event_strip
from .footer import footer
from .header import controls, header
from .lanes import bleeds, notice_cards, panels_of
from .sidebar import sidebar
from .tabs import Tabs

_STRIP_HEIGHT = 39


def frame(
    client: Client, services: Services, sections: Sections, pages: Sequence[Page], marked: Collection[str]
) -> Widget:
    hud, tabs = client.hud, Tabs(client, pages, marked)
    margin = hud.theme.margin if hud.theme else 0
    side = Piece(partial(_side_tabs, client, tabs)) if hud.tabs == "side" else None
    room = client.window.width - 2 * margin - ((side and side.width) or 0)
    top = panels_of(client, sections, hud.top)
    foot = Piece(partial(footer, client, services.play.session), stretched=True)
    rows: list[Child] = []
    if hud.header:
        rows += [Piece(partial(_header, client, tabs), stretched=True), Rule()]
    if hud.tabs == "top" and (hud.idles or len(hud.pages) > 1 or not hud.header):
        rows += [_strip(client, tabs, theme.STRIP, GUTTER), Rule()]
    body = _body(client, services, sections, tabs, room)
    if top:
        body = Column(Column(*top, pad=(GUTTER, 8, GUTTER, 0)), body, gap=0, grow=1)
    rows += [
        Row(side, body, gap=0, align="stretch", grow=1) if side else body,
        Piece(partial(event_strip, client), stretched=True),
        foot and Rule(),
        foot,
    ]
    covered = tabs.page.wide and bleeds(sections, tabs.page) and not hud.theme
    return Stack(
        None if covered else Canvas(client.paint_background),
        tabs.shortcuts(),
        Shortcuts({"space": client.doing(f"act {hud.click_by_key.id}")}) if hud.click_by_key else None,
        Column(*rows, gap=0, pad=margin),
    )


def _header(client: Client, tabs: Tabs) -> Widget:
    return header(client, tabs.row(55) if client.hud.tabs == "header" else None)


def _strip(client: Client, tabs: Tabs, look: Look, pad: float) -> Widget:
    def build() -> Widget:
        ends = [] if client.hud.header else [*controls(client), Widget()]
        return Row(tabs.row(_STRIP_HEIGHT, pad=pad, grow=1), *ends, look=look)

    return Piece(build, stretched=True)


def _side_tabs(client: Client, tabs: Tabs) -> Widget:
    parts: list[Child] = [tabs.column()]
    roomy = client.window.width >= WIDE
    if not client.hud.header:
        title = logo(client, 20 if roomy else 16, whole=True, pad=(14, 8), min_height=63)
        parts = [title, Rule(), *parts, Rule(), Flow(*controls(client), pad=(12, 8))]
    edge = Widget(width=1, look=Look(theme.LINE, radius=0))
    width = 208 if roomy else 176
    return Row(Column(*parts, gap=0, grow=1), edge, gap=0, align="stretch", width=width, look=theme.STRIP)


def _body(client: Client, services: Services, sections: Sections, tabs: Tabs, room: float) -> Widget:
    hud, page = client.hud, tabs.page
    default_left = None if page.wide or hud.left else Piece(partial(sidebar, client))
    left, right = (
        [Pile(lane, panels, at_side=True)]
        if lane and not page.wide and (panels := panels_of(client, sections, lane))
        else []
        for lane in (hud.left, hud.right)
    )
    own = [Pile(lane, panels) for lane in page.lanes if (panels := panels_of(client, sections, lane))]
    own = own or [Pile(page.lanes[0], [Panel(Caption(client.phrase("ui.empty_tab")), pad=16)])]
    piles = fit(left + own + right, room - ((default_left and default_left.width) or 0))
    columns = Columns(client, services.theming, piles, after_sidebar=default_left is not None)
    start, end = int(piles[0].at_side), len(piles) - piles[-1].at_side
    strip = _strip(client, tabs, theme.PANEL, 4) if hud.tabs == "page" else None
    over = [it for it in (strip, tabs.sub_row(), notice_cards(client, services.notices)) if it]
    pad = (columns.margins[start], columns.edge, columns.margins[end], 0)
    middle = columns.row(start, end, top=columns.gap if over else None, bleed=bleeds(sections, page))
    return Row(
        default_left,
        *columns.row(0, start),
        columns.divider() if start or default_left else None,
        Column(Column(*over, pad=pad) if over else None, Row(*middle, gap=0, align="stretch", grow=1), gap=0, grow=1),
        columns.divider() if end < len(piles) else None,
        *columns.row(end, len(piles)),
        gap=0,
        align="stretch",
        grow=1,
    )

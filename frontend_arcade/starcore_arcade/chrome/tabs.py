"""The row of tabs, and the page under it."""

from collections.abc import Collection, Sequence
from functools import partial

from starcore import phrase

from ..client import Client
from ..extensions import Sections, Table
from ..parts.panels import WIDE
from ..services.hud import Page
from ..services.notices import Notices
from ..toolkit import (
    Button,
    Caption,
    Card,
    Child,
    Column,
    Dot,
    Heading,
    Icon,
    Label,
    Look,
    Panel,
    Row,
    Scroll,
    Shortcuts,
    Stack,
    Widget,
    fade,
    theme,
)
from ..toolkit.widgets.guard import Guard

_MOST_NOTICES = 2


def tab_strip(client: Client, pages: Sequence[Page], marked: Collection[str]) -> Widget:
    ids = [page.id for page in pages]
    here = ids.index(client.tab)
    keys = {str(number): partial(client.open_tab, id) for number, id in enumerate(ids[:9], 1)}
    keys["ctrl+tab"] = partial(client.open_tab, ids[(here + 1) % len(ids)])
    keys["ctrl+shift+tab"] = partial(client.open_tab, ids[here - 1])
    tabs = Row(*(_tab(client, page, page.id in marked) for page in pages), Shortcuts(keys), gap=4, pad=(16, 0))
    return Scroll(tabs, sideways=True, key="tabs", height=39, look=theme.STRIP)


def _tab(client: Client, page: Page, marked: bool) -> Widget:
    current, color = page.id == client.tab, client.color(page.entry, theme.EMERALD)
    roomy = client.window.width >= WIDE
    name = Label(
        client.say(page.name),
        size=16,
        bold=current,
        color=theme.TEXT if current else theme.SECONDARY,
        at=(0.5, 0.5),
        pad=(22 if roomy else 14, 0),
    )
    return Stack(
        name,
        Column(Widget(height=2, look=Look(color, radius=0)), justify="end") if current else None,
        Stack(Dot(theme.AMBER, key=f"dot:{page.id}"), at=(1, 0), pad=8 if roomy else 5) if marked else None,
        look=Look(fade(color, 0.02), fade(color, 0.26), radius=0) if current else Look(radius=0),
        min_width=88 if roomy else 64,
        height=39,
        key=f"tab:{page.id}",
        on_click=partial(client.open_tab, page.id),
    )


def bleeds(sections: Sections, page: Page) -> bool:
    return any(sections[it["type"]][1].bleed for it in page.sections if it["type"] in sections)


def page_body(client: Client, sections: Sections, notices: Notices, page: Page) -> Widget:
    built = [_section(client, sections, page, number, table) for number, table in enumerate(page.sections)]
    shown = [section for section in built if section] or [Panel(Caption(client.phrase("ui.empty_tab")), pad=16)]
    # The padding leaves room for the scroll bar, and for glows and focus rings at the edges.
    column = Column(*shown, pad=0 if bleeds(sections, page) else (16 if page.wide else 8, 16, 16, 16))
    cards = [_notice(client, notices, number) for number in range(len(notices.shown))[:_MOST_NOTICES]]
    banner = Column(*cards, pad=(8, 16, 16, 0)) if cards else None
    return Column(banner, Scroll(column, key=f"page:{page.id}", grow=1), gap=0, grow=1)


def _section(client: Client, sections: Sections, page: Page, number: int, table: Table) -> Child:
    if not client.game.holds(table.get("visible")):
        return None
    if table["type"] not in sections:
        return _failure(client, client.phrase("ui.section_unknown", type=table["type"]), "")
    pack, section = sections[table["type"]]
    name = section_name(page, number)

    def fallback(error: Exception) -> Widget:
        words = client.phrase("ui.section_failed", type=table["type"], pack=pack or phrase("ui.client"))
        retry = Button(client.phrase("ui.retry"), partial(client.attention.faults.pop, name, None))
        return _failure(client, words, f"{type(error).__name__}: {error}", retry)

    guard = Guard(name, partial(section.build, client, table), fallback)
    return None if guard.empty and name not in client.attention.faults else guard


def section_name(page: Page, number: int) -> str:
    return f"section {number + 1} of tab {page.id}"


def _failure(client: Client, title: str, detail: str, button: Child = None) -> Widget:
    words = Column(Label(title, lines=3), Caption(detail, lines=4) if detail else None, gap=2, grow=1)
    return Panel(Heading(client.phrase("ui.fault"), color=theme.ROSE), Row(words, button))


def _notice(client: Client, notices: Notices, number: int) -> Widget:
    text = notices.shown[number]
    words = Label(client.say(text), lines=4, grow=1)
    dismiss = Button(client.phrase("ui.dismiss"), partial(notices.withdraw, [text]), key=f"dismiss:{number}", height=28)
    return Card(Row(Icon(None, "!", color=theme.AMBER), words, dismiss), color=theme.AMBER, pad=(14, 8))

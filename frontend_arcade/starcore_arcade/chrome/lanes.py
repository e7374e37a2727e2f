"""The sections of a column, each guarded against its own faults, and the notices over a page."""

from functools import partial

from starcore import phrase

from ..client import Client
from ..extensions import Sections, Table
from ..services.hud import Lane, Page
from ..services.notices import Notices
from ..toolkit import Button, Caption, Card, Child, Column, Heading, Icon, Label, Panel, Row, Widget, theme
from ..toolkit.widgets.guard import Guard
from ..toolkit.widgets.pieces import Piece
from ..toolkit.widgets.surfaces import OnDark

_MOST_NOTICES = 2


def bleeds(sections: Sections, page: Page) -> bool:
    return any(sections[it["type"]][1].bleed for _, it in page.sections if it["type"] in sections)


def panels_of(client: Client, sections: Sections, lane: Lane) -> list[Widget]:
    def piece(name: str, table: Table) -> Child:
        pack, _ = sections.get(table["type"], (None, None))
        return Piece(partial(_section, client, sections, name, table), stretched=True, opaque=pack is not None)

    return [panel for name, table in lane.sections if (panel := piece(name, table))]


def notice_cards(client: Client, notices: Notices) -> Child:
    cards = [_notice(client, notices, number) for number in range(len(notices.shown))[:_MOST_NOTICES]]
    return Column(*cards) if cards else None


def _section(client: Client, sections: Sections, name: str, table: Table) -> Child:
    if not client.game.holds(table.get("visible")):
        return None
    if table["type"] not in sections:
        return _failure(client, client.phrase("ui.section_unknown", type=table["type"]), "")
    pack, section = sections[table["type"]]

    def fallback(error: Exception) -> Widget:
        words = client.phrase("ui.section_failed", type=table["type"], pack=pack or phrase("ui.client"))
        retry = Button(client.phrase("ui.retry"), partial(client.attention.faults.pop, name, None))
        return _failure(client, words, f"{type(error).__name__}: {error}", retry)

    guard = Guard(name, partial(section.build, client, table), fallback)
    if guard.empty and name not in client.attention.faults:
        return None
    return OnDark(guard) if section.dark else guard


def _failure(client: Client, title: str, detail: str, button: Child = None) -> Widget:
    words = Column(Label(title, lines=3), Caption(detail, lines=4) if detail else None, gap=2, grow=1)
    return Panel(Heading(client.phrase("ui.fault"), color=theme.ROSE), Row(words, button))


def _notice(client: Client, notices: Notices, number: int) -> Widget:
    text = notices.shown[number]
    words = Label(client.say(text), lines=4, grow=1)
    dismiss = Button(client.phrase("ui.dismiss"), partial(notices.withdraw, [text]), key=f"dismiss:{number}", height=28)
    return Card(Row(Icon(None, "!", color=theme.AMBER), words, dismiss), color=theme.AMBER, pad=(14, 8))

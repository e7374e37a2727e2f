"""The latest absences. Each opens its return summary again."""

from datetime import UTC, datetime
from functools import partial

from starcore import Span, phrase
from starcore.kit import local_time
from starcore.views import Summary

from ...client import Client
from ...parts.panels import folded, section_panel
from ...parts.summary import summary_dialog
from ...parts.tables import SectionTable
from ...toolkit import Caption, Label, Row, Widget, theme


def build(client: Client, table: SectionTable) -> Widget:
    pages, more = folded(client, "journal", client.game.journal)
    rows = [_row(client, number, page) for number, page in enumerate(pages)]
    body = rows or [Caption(client.phrase("ui.no_journal"), lines=2)]
    return section_panel(client, table, phrase("ui.journal"), *body, color=theme.FUCHSIA, end=more)


def _row(client: Client, number: int, page: Summary) -> Widget:
    changed = [it for it in page.gains if it.amount][:2]
    gains = [f"{client.voice.number(it.amount, signed=True, down=True)} {client.say(it.name)}" for it in changed]
    return Row(
        Label(client.say(Span(page.away)), bold=True, width=80),
        Label(" · ".join(gains) or client.phrase("ui.nothing"), size=13, color=theme.CYAN, grow=1),
        Caption(local_time(datetime.fromtimestamp(page.ended_at, UTC)), shrink=False) if page.ended_at else None,
        Caption("▶"),
        look=theme.CARD,
        pad=(12, 0),
        height=32,
        key=f"absence:{number}",
        on_click=partial(client.open, partial(summary_dialog, summary=page, past=True)),
    )

"""What has happened since the game was opened, newest first."""

from starcore import phrase

from ...client import Client
from ...parts.happenings import Happening, log_of
from ...parts.panels import section_panel
from ...parts.tables import LogTable
from ...toolkit import Caption, Column, Icon, Label, Row, Rule, Widget, theme


def build(client: Client, table: LogTable) -> Widget:
    rows = [part for it in log_of(client, table).lines for part in (Rule(), _row(client, table, it))]
    body = Column(*rows[1:], gap=5) if rows else Caption(client.phrase("ui.log.empty"), lines=2)
    return section_panel(client, table, phrase("ui.log.title"), body, color=theme.ACCENT)


def _row(client: Client, table: LogTable, told: Happening) -> Widget:
    text, stamped = client.say(told.text) + f" ×{told.times}" * (told.times > 1), "stamp" in table
    words = Column(
        Label(text, bold=bool(told.desc), color=theme.readable(told.color) if told.color else theme.TEXT, lines=3),
        Caption(client.say(told.desc), lines=2) if told.desc else None,
        gap=0,
        grow=1,
    )
    ago = ""
    if told.at is not None and not stamped:
        minutes = (client.game.age - told.at) // 60
        ago = client.voice.duration(60 * minutes) if minutes else client.phrase("ui.now")
    return Row(
        Caption(told.stamp, min_width=56) if told.stamp else None,
        Icon(client.icon(told.icon), text, size=20) if told.icon and not stamped else None,
        words,
        Caption(ago, shrink=False) if ago else None,
        align="start" if stamped else "center",
    )

"""A row for each automation: its switch, what it waits for, and its settings."""

from starcore import Span as Seconds
from starcore import phrase
from starcore.views import Automation, Setting

from ...client import Client
from ...parts.entries import entry_row
from ...parts.explain import entry_tip
from ...parts.panels import section_panel, tagged
from ...parts.setting_controls import controls_of
from ...parts.tables import TaggedTable
from ...toolkit import Caption, Child, Column, Label, Row, Span, Toggle, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    rows = [_card(client, entry) for entry in tagged(client, Automation, table)]
    return section_panel(client, table, phrase("automation.title"), *rows, color=theme.CYAN) if rows else None


def _card(client: Client, entry: Automation) -> Widget:
    automation = client.game.view(entry)
    is_working = automation.on and not automation.need
    rhythm = client.phrase("automation.every", span=Seconds(automation.every))
    heading = entry_row(
        client,
        entry,
        Caption(Span(client.say(automation.status), theme.ROSE if automation.need else theme.SECONDARY)),
        Toggle(automation.on, lambda on: client.do(automation.switch.command), key=f"automate:{entry.id}"),
        dim=not is_working,
        key=f"automation:{entry.id}",
        tip=lambda: entry_tip(client, entry, client.say(automation.status), rhythm),
    )
    settings = [_setting(client, it, entry) for it in entry.settings if isinstance(it, Setting)]
    return Column(heading, *settings, look=theme.CARD, pad=(8, 8, 10, 8))


def _setting(client: Client, setting: Setting, owner: Automation) -> Widget:
    name = Label(client.say(setting), color=theme.SECONDARY, grow=1, min_width=64)
    return Row(name, *controls_of(client, setting, f"{owner.id}:"), pad=(48, 0, 0, 0))

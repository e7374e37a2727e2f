"""A row for each automation: its switch, what it waits for, and its settings."""

from starcore import Span as Seconds
from starcore import phrase
from starcore.views import Automation, Setting

from ...client import Client
from ...parts.entries import entry_row, note_of
from ...parts.explain import entry_tip, need_text
from ...parts.keys import key_cap
from ...parts.panels import section_panel, tagged
from ...parts.setting_controls import ROOMY, controls_of, setting_row
from ...parts.tables import CompactTable
from ...toolkit import Caption, Child, Column, Label, Row, Rule, Sized, Span, Stack, Toggle, Widget, theme

_ONE_LINE = 330


def build(client: Client, table: CompactTable) -> Child:
    if not (entries := tagged(client, Automation, table)):
        return None

    def rows(width: float) -> Widget:
        if table.get("compact"):
            return Column(*(_thin(client, it, narrow=width < _ONE_LINE) for it in entries), gap=0)
        return Column(*(_card(client, it, narrow=width < ROOMY + 64) for it in entries))

    running = sum(view.on and not view.need for view in map(client.game.view, entries))
    tally = Caption(client.phrase("ui.running", on=running, count=len(entries)))
    return section_panel(client, table, phrase("automation.title"), Sized(rows), color=theme.CYAN, end=tally)


def _card(client: Client, entry: Automation, *, narrow: bool) -> Widget:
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
    settings = [
        Stack(setting_row(client, it, f"{entry.id}:", narrow=narrow), pad=(48, 0, 0, 0))
        for it in entry.settings
        if isinstance(it, Setting)
    ]
    return Column(heading, *settings, look=theme.CARD, pad=(8, 8, 10, 8))


def _thin(client: Client, entry: Automation, *, narrow: bool) -> Widget:
    automation, place = client.game.view(entry), f"{entry.id}:"
    settings = [it for it in entry.settings if isinstance(it, Setting)]
    inline = settings.pop(0) if settings and not narrow and settings[0].type_ != "choice" else None
    is_working = automation.on and not automation.need
    # A setting is of no use yet, so its room says what opens the automation.
    lock = need_text(client, automation.need) if automation.need and not narrow else ""
    inline = None if lock else inline
    row = Row(
        Toggle(
            automation.on,
            lambda on: client.do(automation.switch.command),
            color=theme.ACCENT,
            key=f"automate:{entry.id}",
        ),
        Label(
            client.say(entry),
            bold=True,
            color=theme.TEXT if is_working else theme.MUTED,
            grow=1,
            min_width=72,
            key=f"automation:{entry.id}",
            tip=lambda: entry_tip(client, entry, client.say(automation.status)),
        ),
        key_cap(client, entry),
        Caption(lock or note_of(client, entry) or client.say(inline)),
        *(controls_of(client, inline, place, small=True) if inline else ()),
        Caption("🔒" if automation.need else client.voice.duration(automation.every), width=36, align="end"),
        height=36,
    )
    return Column(
        row,
        *(
            Row(
                Stack(setting_row(client, it, place, narrow=True), grow=1),
                pad=(0, 0, 0, 6) if narrow else (52, 0, 44, 6),
            )
            for it in settings
        ),
        Rule(),
        gap=0,
    )

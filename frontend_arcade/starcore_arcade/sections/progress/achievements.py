"""Achievements: those with rewards to collect, those reached, and the way to the rest."""

from functools import partial

from starcore import phrase
from starcore.views import Achievement

from ...client import Client
from ...parts.entries import command_button, entry_well, listed
from ...parts.explain import entry_tip, need_progress, need_text
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Caption, Child, Column, IconWell, Label, Row, VirtualGrid, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    entries, record = tagged(client, Achievement, table), client.game.record
    if not entries:
        return None
    reached = sum(record(entry).reached for entry in entries)

    def rank(entry: Achievement) -> int:
        if record(entry).reached:
            return 0 if entry.rewards and not record(entry).collected else 1
        return 3 if entry.secret else 2

    grid = VirtualGrid(sorted(entries, key=rank), partial(_card, client), cell_height=80, cell_width=284)
    count = Caption(f"{reached} / {len(entries)}")
    bar = Bar(reached / len(entries), theme.AMBER, min_width=40, grow=0.2)
    return section_panel(client, table, phrase("ui.achievements"), grid, color=theme.AMBER, beside=count, end=bar)


def _card(client: Client, entry: Achievement) -> Widget:
    view = client.game.view(entry)
    if view.hidden:
        title = Label(client.phrase("ui.secret"), bold=True, color=theme.MUTED)
        hint = Column(title, Caption(client.phrase("ui.secret_hint"), lines=2), gap=0, grow=1)
        well = IconWell("?", color=theme.MUTED, dim=True)
        return Row(well, hint, look=theme.LOCKED, pad=(10, 0), gap=10)
    color, gives = client.color(entry, theme.AMBER), listed(client, [*view.rewards, *view.effects])
    need, counted = need_text(client, view.need), not view.achieved and 0 < view.need.progress < 1
    mark = "✓" if view.achieved else need_progress(client, view.need) if counted else ""
    name = Label(client.say(entry), bold=True, color=theme.TEXT if view.achieved else theme.SECONDARY, grow=1)
    about = client.say(entry.desc) or need
    words = Column(
        Row(name, Label(mark, size=13, bold=True, color=color, shrink=False)),
        Label(about, size=13, color=theme.SECONDARY, lines=2 if gives or counted else 3, line_height=16),
        Label(gives, size=13, bold=True, color=color, line_height=16) if gives else None,
        Bar(view.need.progress, color, height=3) if counted else None,
        gap=1,
        grow=1,
    )
    claim = client.phrase("ui.claim")
    collect = command_button(client, claim, view.collect, kind="main", color=color) if view.collect else None
    return Row(
        entry_well(client, entry, dim=not view.achieved),
        words,
        collect,
        look=theme.accent_card(color, bool(collect)) if view.achieved else theme.LOCKED,
        pad=(10, 0),
        gap=10,
        key=f"achievement:{entry.id}",
        tip=partial(entry_tip, client, entry, None if view.achieved else need, gives),
    )

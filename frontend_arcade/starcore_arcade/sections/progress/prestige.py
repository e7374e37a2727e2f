"""Prestiges, each with what it would give."""

from functools import partial

from starcore.views import Need, Prestige, PrestigeView

from ...client import Client
from ...parts.entries import command_button, entry_art, entry_banner, entry_well, listed, note_of
from ...parts.explain import entry_tip, need_progress, need_text
from ...parts.keys import with_key
from ...parts.panels import section_panel, tagged
from ...parts.resets import ask_prestige
from ...parts.tables import PrestigeTable
from ...toolkit import Bar, Caption, Card, Child, Column, Label, Panel, Row, Sized, Spacer, Span, Widget, theme

_ONE_LINE = 400


def build(client: Client, table: PrestigeTable) -> Child:
    entries = tagged(client, Prestige, table)
    cards = (Sized(partial(_card, client, table, entry)) for entry in entries)
    if entries and table.get("layout") == "banner":
        return Column(*cards)
    return section_panel(client, table, entries[0], *cards, color=theme.FUCHSIA) if entries else None


def _card(client: Client, table: PrestigeTable, entry: Prestige, width: float) -> Widget:
    prestige = client.game.view(entry)
    color, need = client.color(entry, theme.FUCHSIA), prestige.need
    ask = partial(ask_prestige, client, entry) if entry.confirm else None
    gives, verb = (
        note_of(client, entry) or listed(client, prestige.rewards),
        with_key(client, entry, client.say(table.get("verb") or entry)),
    )
    if table.get("layout") == "banner":
        return _banner(client, prestige, gives, command_button(client, verb, prestige.prestige, then=ask, kind="main"))
    if table.get("compact"):
        return _row(
            client,
            prestige,
            gives,
            command_button(
                client,
                verb,
                prestige.prestige,
                then=ask,
                kind="main",
                color=client.color(entry, theme.ACCENT),
                min_width=min(112, width / 3),
                shrink=True,
            ),
        )
    words = Column(
        Label(client.say(entry.desc or entry), lines=4),
        Label(gives, size=13, bold=True, color=color, lines=3),
        gap=2,
        grow=1,
    )
    button = command_button(
        client, verb, prestige.prestige, then=ask, kind="main", color=color, height=40, min_width=112
    )
    progress: list[Child] = []
    if need and not need.met:
        count = Label(need_progress(client, need), size=13, bold=True, color=color)
        progress = [Row(Caption(need_text(client, need), lines=2), Spacer(), count), Bar(need.progress, color)]
    top = Row(entry_well(client, entry, size=48), words, button if width >= _ONE_LINE else None, gap=12)
    return Card(top, *progress, button if width < _ONE_LINE else None, color=color, lit=prestige.prestige.enabled)


def _row(client: Client, prestige: PrestigeView, gives: str, button: Widget) -> Widget:
    entry, need = prestige.entry, prestige.need
    done = Span(
        f"  {client.phrase('ui.times_done', count=prestige.count)}" * bool(prestige.count), theme.SECONDARY, False, 12
    )
    words = Column(
        Label(client.say(entry), done, size=15, bold=True),
        Label(gives, size=13, lines=2),
        gap=0,
        grow=1,
        min_width=100,
        key=f"prestige:{entry.id}",
        tip=lambda: entry_tip(client, entry, need_text(client, need) if need else None),
    )
    way = _way(client, need) if need else ""
    return Column(
        Row(entry_art(client, entry, 36) if entry.icon else None, words, button),
        # It keeps its room once the need is met, so that the rows under it stay put.
        Row(
            Caption(way) if way else None,
            Bar(
                need.progress if need else 1,
                theme.TEXT if need else client.color(entry, theme.ACCENT),
                height=4,
                grow=1,
                min_width=48,
            ),
            height=18,
        ),
        gap=2,
    )


def _banner(client: Client, prestige: PrestigeView, gives: str, button: Widget) -> Widget:
    entry, need = prestige.entry, prestige.need
    lack = need_text(client, need) if need else None
    return Panel(
        entry_banner(client, entry, lack or gives, button, size=14),
        pad=(14, 8),
        key=f"prestige:{entry.id}",
        tip=partial(entry_tip, client, entry, lack, gives),
    )


def _way(client: Client, need: Need) -> str:
    """Such as `15/50 Horizon`."""
    if not (count := need_progress(client, need)):
        return need_text(client, need)
    return f"{count} {client.say(need.about[0])}" if need.about and need.about[0].get("name") else count

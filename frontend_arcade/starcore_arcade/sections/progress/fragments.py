"""The fragments, by set. One that is found opens to be read."""

from functools import partial

from starcore import Text, phrase
from starcore.views import Fragment, FragmentView, Need

from ...client import Client
from ...following import follow
from ...parts.entries import entry_row
from ...parts.explain import need_text
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import (
    Bar,
    Button,
    Caption,
    Card,
    Child,
    Dialog,
    IconWell,
    Label,
    Row,
    Rule,
    Span,
    Stack,
    VirtualGrid,
    Widget,
    theme,
)
from ...toolkit.widgets.pieces import unnoted

_NEW = theme.Look(theme.shade("#3A1650", theme.mix(theme.SURFACE, theme.FUCHSIA, 0.1)), radius=4, border=theme.FUCHSIA)


def attention(client: Client, table: TaggedTable) -> bool:
    """Whether something was found since the section was last shown."""
    state, found = client.state("fragments"), _all_found(client)
    state.setdefault("read", set(found))
    return any(entry.tagged(table.get("tags")) for entry in found - state.setdefault("shown", set(found)))


def _all_found(client: Client) -> set[Fragment]:
    return {entry for entry in client.game.records(Fragment) if client.game.record(entry).found}


def build(client: Client, table: TaggedTable) -> Child:
    fragments = [client.game.view(entry) for entry in tagged(client, Fragment, table)]
    found = [it.entry for it in fragments if it.found]
    unnoted(lambda: client.state("fragments").setdefault("shown", set()).update(found))
    sets: dict[str, list[FragmentView]] = {}
    for fragment in fragments:
        sets.setdefault(client.say(fragment.entry.set or ""), []).append(fragment)
    parts: list[Child] = []
    for name, members in sets.items():
        parts.append(_set_heading(client, name, members) if name else None)
        parts.append(VirtualGrid(members, partial(_card, client), cell_height=56, cell_width=168))
    count = Caption(_found(fragments))
    return (
        section_panel(client, table, phrase("ui.fragments"), *parts, color=theme.AMBER, beside=count) if parts else None
    )


def _set_heading(client: Client, name: str, members: list[FragmentView]) -> Widget:
    color, share = client.color(members[0].entry, theme.AMBER), sum(it.found for it in members) / len(members)
    count = Label(("✓ " if share == 1 else "") + _found(members), size=13, bold=True, color=color, shrink=False)
    return Row(
        Label(name, bold=True, color=color), Rule(grow=1), Bar(share, color, width=96, height=4), count, height=24
    )


def _found(fragments: list[FragmentView]) -> str:
    return f"{sum(fragment.found for fragment in fragments)} / {len(fragments)}"


def _card(client: Client, fragment: FragmentView) -> Widget:
    entry = fragment.entry
    if not fragment.found:
        unknown = IconWell("?", color=theme.MUTED, dim=True)
        return Row(unknown, Label(client.phrase("ui.not_found"), color=theme.MUTED), look=theme.LOCKED, pad=(8, 0))
    read = sum(not isinstance(layer, Need) for layer in fragment.layers)
    pips = Span("●" * read + "○" * (len(fragment.layers) - read) + " ", client.color(entry, theme.AMBER), size=10)
    unread = follow(lambda: entry not in client.state("fragments").get("read", (entry,)))
    card = entry_row(
        client,
        entry,
        Caption(pips, client.phrase("ui.layers", read=read, total=len(fragment.layers))),
        look=theme.accent_card(client.color(entry, theme.AMBER)),
        pad=(8, 0, 2, 0),
        key=f"fragment:{entry.id}",
        on_click=partial(client.open, partial(reader, entry_id=entry.id)),
    )
    mark = Label(client.phrase("ui.unread"), size=11, bold=True, line_height=15, look=_NEW, pad=(5, 0), at=(0, 0))
    return Stack(card, mark) if unread else card


def reader(client: Client, entry_id: str) -> Widget:
    game = client.game
    entry = game.entry(Fragment, entry_id)
    found = [it for it in game.content.entries(Fragment) if game.record(it).found]
    place, color = found.index(entry), client.color(entry, theme.AMBER)

    client.state("fragments").get("read", set()).add(entry)

    def turn(by: int) -> None:
        client.close()
        client.open(partial(reader, entry_id=found[(place + by) % len(found)].id))

    def layer(number: int, content: Text | Need) -> Widget:
        title = client.phrase("ui.layer", number=number)
        if isinstance(content, Need):
            return Card(Caption(f"🔒 {title} · {need_text(client, content)}", lines=3), look=theme.LOCKED)
        words = Label(client.say(content), size=16, line_height=26, lines=0)
        return Card(Label(title, size=13, bold=True, color=color), words, color=color, gap=2)

    pages: list[Widget] = [Caption(client.say(entry.set), grow=1)]
    if len(found) > 1:
        pages += [
            Button("◀", partial(turn, -1), key="earlier fragment"),
            Caption(f"{place + 1} / {len(found)}", shrink=False),
            Button("▶", partial(turn, 1), key="later fragment"),
        ]
    layers = (layer(*each) for each in enumerate(game.view(entry).layers, 1))
    title = f"{entry.emoji or ''} {client.say(entry)}".strip()
    return Dialog(title, *layers, close=client.close, buttons=pages, width=600)

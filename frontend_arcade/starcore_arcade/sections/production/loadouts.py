"""A card for each loadout."""

from starcore import phrase
from starcore.views import Loadout

from ...client import Client
from ...parts.entries import command_button, entry_icon, listed
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Caption, Card, Child, Grid, Label, Row, Widget, theme

_MOST_ICONS = 8


def build(client: Client, table: TaggedTable) -> Child:
    cards = [_card(client, entry) for entry in tagged(client, Loadout, table)]
    if not cards:
        return None
    return section_panel(client, table, phrase("loadout.title"), Grid(*cards, cell_width=250), color=theme.AMBER)


def _card(client: Client, entry: Loadout) -> Widget:
    loadout = client.game.view(entry)
    icons = [entry_icon(client, it, 22) for it in loadout.jobs[:_MOST_ICONS]]
    use = client.phrase("loadout.worn" if loadout.worn else "loadout.wear")
    return Card(
        Row(
            Label(client.say(entry), bold=True, grow=1),
            command_button(client, client.phrase("loadout.store"), loadout.store, height=28),
            command_button(client, use, loadout.wear, height=28, kind="tinted"),
        ),
        Row(*icons or [Caption(client.phrase("loadout.unused"))], height=26, tip=listed(client, loadout.jobs) or None),
        color=theme.AMBER if loadout.worn else None,
        gap=4,
        key=f"loadout:{entry.id}",
    )

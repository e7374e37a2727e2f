"""The packs' settings, on a page."""

from starcore import phrase
from starcore.views import Setting

from ...client import Client
from ...parts.panels import section_panel, tagged
from ...parts.setting_controls import ROOMY, setting_row
from ...parts.tables import TaggedTable
from ...toolkit import Child, Column, Sized, Widget


def build(client: Client, table: TaggedTable) -> Child:
    settings = tagged(client, Setting, table)

    def rows(width: float) -> Widget:
        return Column(*(setting_row(client, it, "page:", narrow=width < ROOMY) for it in settings))

    return section_panel(client, table, phrase("ui.settings"), Sized(rows)) if settings else None

"""A picture, with layers that appear by condition."""

from ...client import Client
from ...parts.panels import untitled_panel
from ...parts.tables import PictureTable
from ...toolkit import Widget
from .scenery import Scenery


def build(client: Client, table: PictureTable) -> Widget:
    return untitled_panel(client, table, Scenery(client, table, 160, given=table.get("height")), framed=False)

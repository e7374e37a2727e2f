"""The game's name and icon."""

from typing import Unpack

from ...client import Client
from ...parts.tables import LogoTable
from ...toolkit import Icon, Image, Label, Options, Row, Stack, Widget, theme

_LONGEST_NAME = 18


def build(client: Client, table: LogoTable) -> Widget:
    if "picture" in table and (picture := client.picture(table["picture"])):
        return Image(picture, height=table.get("height", 64))
    plaque = logo(client, 24, look=theme.PANEL._replace(radius=24), pad=(24, 8), at=(0.5, 0), whole=True)
    return Stack(plaque, min_height=table.get("height", 0))


def logo(client: Client, size: float, *, whole: bool = False, **options: Unpack[Options]) -> Widget:
    """A long name is cut short, unless it is wanted `whole`."""
    hud = client.hud
    title = client.say(hud.title)
    icon = Icon(client.icon(hud.icon), title, size=24, color=hud.color or theme.FUCHSIA)
    name = Label(
        title,
        size=size,
        bold=True,
        font="titles",
        lines=2 if whole else 1,
        spacing=0 if title.isascii() else 2,
        width=None if whole or len(title) < _LONGEST_NAME else 200,
    )
    return Row(icon if hud.icon or not hud.theme else None, name, gap=6, **options)

"""The progress of a long absence being worked out. It reads nothing of the game, which is then half-way."""

from ..client import Client
from ..toolkit import Bar, Canvas, Caption, Label, Panel, Row, Stack, Widget


def catching_up(client: Client, share: float) -> Widget:
    words = Row(Label(client.phrase("ui.catching_up"), size=16, bold=True, grow=1), Caption(f"{share:.0%}"))
    return Stack(Canvas(client.paint_background), Panel(words, Bar(share), width=420, pad=20, at=(0.5, 0.5)))

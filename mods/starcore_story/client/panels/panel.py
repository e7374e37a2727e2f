"""What every panel stands in."""

from collections.abc import Callable

from starcore_arcade.toolkit import (
    Column,
    Frame,
    Rect,
    Row,
    Shortcuts,
    Stack,
    Widget,
)

from ..dialogue import ThemedBox
from ..playback import Playback
from ..skins import Skin


class Panel(Widget):
    """A dialog in the story's theme. Escape closes it."""

    def __init__(
        self, playback: Playback, skin: Skin, name: str, body: Widget, height: float | None = None, width: float = 820
    ) -> None:
        super().__init__()
        client, self._name = playback.client, f"story:{name}"
        close = skin.button("✕", client.close, key="story:close")
        heading = Row(skin.label(client.phrase(f"story.{name}"), size=20, bold=True, grow=1), close, pad=(12, 0))
        width = min(width * skin.zoom, client.window.width - 48)
        box = ThemedBox(skin, Column(heading, body), pad=24, width=width, height=height, at=(0.5, 0.5))
        self._content = Stack(box, Shortcuts({"escape": client.close}))

    def draw_content(self, frame: Frame, rect: Rect) -> None:
        frame.block_input(self._name)
        frame.painter.box(frame.window, "#03050EC8")
        self._content.draw(frame, frame.window.inset(24))


def open_panel(playback: Playback, build: Callable[[], Widget]) -> None:
    playback.client.open(lambda client: build())

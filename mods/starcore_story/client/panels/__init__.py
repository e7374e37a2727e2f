"""The dialogs over a story."""

from collections.abc import Callable
from functools import partial

from ...rules.spec import Story
from ..playback import Playback
from ..skins import Skin
from .archives import open_archives
from .backlog import open_backlog
from .flowchart import open_flowchart
from .gallery import open_gallery
from .saves import open_saves

Shelves = dict[str, tuple[str, Callable[[], object]]]


def shelves(playback: Playback, skin: Skin, story: Story) -> Shelves:
    """The panels of what the reader has collected, by name: each one's key, and what opens it."""
    panels = {"flowchart": ("f", open_flowchart)}
    if playback.has_media(story):
        panels["gallery"] = "i", open_gallery
    if playback.stories.archives[story]:
        panels["archives"] = "a", open_archives
    return {name: (key, partial(show, playback, skin, story)) for name, (key, show) in panels.items()}


__all__ = ["Shelves", "open_backlog", "open_flowchart", "open_saves", "shelves"]

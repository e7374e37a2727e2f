"""The objects behind the face `Client`. Each has one job, and none builds a widget."""

from dataclasses import dataclass

from ..toolkit.runtime.ui import Ui
from .content_cache import ContentCache
from .games import Games
from .mods import Mods
from .navigation import Navigation
from .notices import Notices
from .play import Play
from .preferences import Settings
from .saves import Saves
from .sound import Sound
from .theming import Theming
from .words import Words


@dataclass(frozen=True)
class Services:
    """A game that is only being shown may have no `saves`, `mods` or `games`."""

    ui: Ui
    play: Play
    settings: Settings
    words: Words
    notices: Notices
    navigation: Navigation
    cache: ContentCache
    theming: Theming
    sound: Sound
    saves: Saves | None
    mods: Mods | None
    games: Games | None

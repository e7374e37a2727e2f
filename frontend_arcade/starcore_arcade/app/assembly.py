"""Make the services of one run, each from those that it needs."""

from collections.abc import Callable, Iterable

from starcore import Content, Text, phrase

from ..audio import Audio
from ..services import Services
from ..services.content_cache import ContentCache
from ..services.games import Games
from ..services.hud import Hud
from ..services.mods import Mods
from ..services.navigation import Navigation
from ..services.notices import Notices
from ..services.play import Play
from ..services.preferences import Settings
from ..services.saves import Saves
from ..services.sound import Sound
from ..services.storage import Storage
from ..services.theming import Theming
from ..services.words import Words
from ..toolkit import Widget
from ..toolkit.runtime.ui import Ui
from ..toolkit.text.fonts import Fonts


def assemble(
    play: Play,
    build: Callable[[], Widget],
    settings: Settings,
    system_language: str,
    storage: Storage | None,
    audio: Audio | None,
    first_notices: Iterable[Text],
    *,
    system_fonts: bool,
    games: Games | None,
) -> Services:
    fonts, font_faults = _fonts_for(play.game.content, system=system_fonts)
    ui = Ui(build, fonts)
    notices = Notices(play, ui.refresh)
    notices.add(*settings.take_faults(), *first_notices, *font_faults, lasting=True)
    cache = ContentCache(play.game.content, notices)
    theming = Theming(ui, cache, settings, notices)
    theming.follow()
    return Services(
        ui=ui,
        play=play,
        settings=settings,
        words=Words(play, settings, fonts, system_language),
        notices=notices,
        navigation=Navigation(cache.hud.home, ui.refresh),
        cache=cache,
        theming=theming,
        sound=Sound(audio),
        saves=Saves(play, storage, settings) if storage else None,
        mods=Mods(play, storage, notices) if storage else None,
        games=games,
    )


def _fonts_for(content: Content, *, system: bool) -> tuple[Fonts, list[Text]]:
    faults: list[Text] = []
    font = Hud(content).font
    try:
        fonts = Fonts([font.read()] if font else [], system=system)
    except OSError as error:
        fonts = Fonts(system=system)
        assert font
        faults.append(phrase("ui.bad_file", pack=font.pack, path=font.path, detail=str(error)))
    if not (fonts.has_emoji and fonts.can_write("晶")):
        faults.append(phrase("ui.fonts_missing"))
    return fonts, faults

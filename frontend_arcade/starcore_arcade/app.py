"""The client without its window: it keeps the game, the interface and the sound in step."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from starcore import Entry, Event, Game, Session, Text, phrase

from .audio import Audio, Score, choose_score
from .chrome.scene import scene
from .chrome.tab_book import TabBook
from .client import Client
from .hud import Hud
from .plugins import register_extensions
from .screens.asking import attempt
from .screens.catching_up import catching_up
from .screens.conflict import conflict_dialog
from .screens.mods import install
from .screens.saves import offer_import
from .screens.summary import summary_dialog
from .shelf import Shelf
from .toolkit import Stack, Widget
from .toolkit.fonts import Fonts
from .toolkit.ui import Ui

# Laying the screen out is the dearest part of a frame, so it follows the game at half the pace, and once the player's
# hands are off, in step with the countdowns. Input and toasts do not wait.
_TICK, _REBUILD, _REBUILD_HANDS_OFF, _HANDS_OFF_AFTER = 0.25, 0.5, 1.0, 10
_PATIENCE, _SLICE = 0.5, 0.05
_DESIGNED_FOR, _LEAST_ROOM = (1280, 800), (960, 560)
_FANFARES = ("tab_opened", "fragment_found", "achieved", "researched", "prestige", "talent_chosen")


class App:
    """With a `Session` it plays; with a bare `Game` it only shows. `before_tick` is for work between two ticks."""

    def __init__(
        self,
        playing: Session | Game,
        language: str = "en",
        *,
        preferences_file: Path | None = None,
        shelf: Shelf | None = None,
        notices: Iterable[Text] = (),
        audio: Audio | None = None,
        system_fonts: bool = True,
    ) -> None:
        game = playing.game if isinstance(playing, Session) else playing
        fonts, font_faults = _fonts_for(game, system=system_fonts)
        self.ui = Ui(self._build, fonts)
        self.client = client = Client(playing, self.ui, language, preferences_file)
        self.before_tick: Callable[[], object] = lambda: None
        self._put_off: list[Callable[[], object]] = []
        self.dropped: list[Path] = []
        """Files dropped on the window, which the next tick takes."""
        client._shelf = shelf
        self._session = client._session
        self._audio = audio
        self._until_tick = self._until_rebuild = 0.0
        self._landed = False
        if audio:
            client.sound = audio.play_effect
        self.ui.on_activate = lambda: client.sound("click")
        for notice in (*notices, *font_faults):
            client._notify_for_good(notice)
        game.listen(self._announce)
        self._adopt_game()
        self.update(0)

    @property
    def busy(self) -> bool:
        """An absence is still being worked out, and the game must be left alone."""
        return bool(self.client._session and self.client._session.catching_up is not None)

    def fit(self, pixels: tuple[int, int], density: float = 1) -> None:
        """Scale the interface to the window, in eighths, and by the player's choice as far as there is room."""
        share = min(pixels[0] / _DESIGNED_FOR[0], pixels[1] / _DESIGNED_FOR[1])
        wanted = max(density, math.floor(share * 8) / 8) * self.client._preferences.scale
        scale = max(0.25, min(wanted, pixels[0] / _LEAST_ROOM[0], pixels[1] / _LEAST_ROOM[1]))
        if (pixels, scale) != (self.ui.pixel_size, self.ui.scale):
            self.ui.resize(pixels, scale)

    def update(self, seconds: float, *, animate: bool = True) -> None:
        """`seconds` moves only the animation. The game goes by its session's clock."""
        self.ui.reduced_motion = self.client._preferences.reduced_motion or not animate
        self.ui.advance(seconds)
        self._until_tick -= seconds
        self._until_rebuild -= seconds
        if self._until_rebuild <= 0 or seconds >= _REBUILD or self.busy:
            pause = _REBUILD_HANDS_OFF if self.ui.time - self.ui.input_at > _HANDS_OFF_AFTER else _REBUILD
            # What is late is made up, so that no second of a countdown is skipped.
            self._until_rebuild = pause - max(0, -self._until_rebuild) % pause
            self.ui.refresh()
        if self._until_tick <= 0 or self.busy:
            self._until_tick = _TICK
            self._tick()

    def once_open(self, action: Callable[[], object]) -> None:
        """Call it when a save is open and its absence is credited, which may be now."""
        while self.busy:
            self.update(0)
        if self.client.live:
            action()
        else:
            self._put_off.append(action)

    def save(self) -> None:
        if (session := self.client._session) and not self.busy:
            self._tick()
            session.save()

    def _tick(self) -> None:
        client, session = self.client, self.client._session
        if session:
            if not self.busy:
                self.before_tick()
            session.tick(_SLICE if self.busy else _PATIENCE)
            if self.busy:
                self.ui.refresh()
                return
        self._follow_game()
        if not self._landed:
            self._landed = True
            self._book.land()
        if session and (summary := session.take_summary()):
            client.open(partial(summary_dialog, summary=summary))
        while session and self._put_off:
            self._put_off.pop(0)()
        for notice in client.game.take_notices():
            client.notify(notice)
        self.title = client.say(client._hud.title)
        while self.dropped and not (client._unopened and client._unopened[1] is None):
            attempt(client, partial(self._take_file, self.dropped.pop(0)))
        if self._audio:
            self._audio.music_volume, self._audio.effects_volume = (
                client._preferences.music,
                client._preferences.effects,
            )
            asked = Score.from_table(client.music) if isinstance(client.music, Entry) else client.music
            self._audio.play_music(asked or choose_score(client.game.content.entries("score"), client.game.holds))
            self._audio.play_narration(client.narration)

    def _take_file(self, path: Path) -> None:
        if shelf := self.client._shelf:
            (offer_import if path.suffix.lower() == ".json" else install)(self.client, shelf, path)

    def _follow_game(self) -> None:
        """A restored backup brings another game, and a reload other content: keep nothing of the old."""
        client = self.client
        if client._session is not self._session:
            self._session = client._session
            client.game.listen(self._announce)
        if client.game is not self._game:
            client._open_screens.clear()
            client._notices = [it for it in client._notices if it in client._lasting]
            self.ui.start_afresh()
            self._landed = False
        if client.game is not self._game or client.game.content is not self._content:
            self._adopt_game()

    def _adopt_game(self) -> None:
        client = self.client
        self._game, self._content = client.game, client.game.content
        client._forget_content()
        self.ui.refresh()
        self.ui.attention._faults.clear()
        register_extensions(client)
        self._book = TabBook(client)
        self.title = client.say(client._hud.title)

    def _build(self) -> Widget:
        session = self.client._session
        if self.client.game is not self._game and not self.busy:
            self._tick()
        self.client.music = self.client.narration = None
        if session and session.catching_up is not None:
            return catching_up(self.client, session.catching_up)
        self._follow_game()
        return Stack(scene(self.client, self._book), conflict_dialog(self.client, session) if session else None)

    def _announce(self, event: Event) -> None:
        client, entry = self.client, event.entry
        if event.name in _FANFARES:
            client.sound("unlock")
        # What the player has set to repeat would otherwise toast all day.
        routine = event.data.get("automatic") and entry and (entry.kind != "project" or client.game.view(entry).repeats)
        if event.text and not routine:
            client.toast(event.text, icon=client.icon(entry), color=client.color(entry))


def _fonts_for(game: Game, *, system: bool) -> tuple[Fonts, list[Text]]:
    faults: list[Text] = []
    font = Hud(game.content).get("font")
    try:
        fonts = Fonts([font.read()] if font else [], system=system)
    except OSError as error:
        fonts = Fonts(system=system)
        faults.append(phrase("ui.bad_file", pack=font.pack, path=font.path, detail=str(error)))
    if not (fonts.has_emoji and fonts.can_write("晶")):
        faults.append(phrase("ui.fonts_missing"))
    return fonts, faults

"""What sections and screens see of the running client."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from starcore import Asset, Entry, Game, Refused, Session, StarcoreError, Text, Voice, phrase

from .audio import Effect, Recording
from .extensions import Screen, Section
from .hud import Hud
from .preferences import Preferences, Settings
from .shelf import Shelf
from .toolkit import Attention, Color, IconSource, Picture, Rect, Widget, theme
from .toolkit.overlays import Toast
from .toolkit.ui import Ui

_log = logging.getLogger(__name__)


class Client:
    """The game, the player's language, and the ways to act. It holds no rule: read views and send commands."""

    def __init__(self, playing: Session | Game, ui: Ui, language: str, preferences_file: Path | None) -> None:
        self._session = playing if isinstance(playing, Session) else None
        self._shelf: Shelf | None = None
        self._unopened: tuple[int, Text | None] | None = None
        """The slot that is not open yet and why, which is None while a question comes first."""
        self._quit: Callable[[], object] = lambda: None
        self._ui = ui
        self._hud = Hud(self._game_of(playing).content)
        self.tab = self._hud.home
        self._notices: list[Text] = []
        self._sections: dict[str, tuple[str | None, Section]] = {}
        self._screens: dict[str, tuple[str | None, Screen]] = {}
        self._open_screens: list[tuple[str | None, Screen]] = []
        self.sound: Callable[[Effect], object] = lambda effect: None
        """Plays `click`, `scene`, `unlock` or `typing`."""
        self.music: Entry | Recording | None = None
        """A `score` or a recording to loop instead of the game's music. Set it on each build: it is cleared before."""
        self.narration: Recording | None = None
        """Plays once, for as long as each build sets it."""
        self._playing = playing
        self._system_language = language
        self._language_for_now = ""
        self._lasting: list[Text] = []
        self._settings = Settings(preferences_file, self._notify_for_good)
        self._voice: Voice | None = None
        self._pictures: dict[tuple[str, str], Picture | None] = {}
        self._states: dict[str, dict[str, Any]] = {}

    @property
    def _preferences(self) -> Preferences:
        return self._settings.current

    @staticmethod
    def _game_of(playing: Session | Game) -> Game:
        return playing.game if isinstance(playing, Session) else playing

    @property
    def game(self) -> Game:
        """Read it afresh each time: restoring a backup or reloading packs replaces it or its entries."""
        return self._game_of(self._playing)

    @property
    def live(self) -> bool:
        """False when the game is only being shown, as for a screenshot: nothing should wait for an animation."""
        return self._session is not None

    # The screen

    @property
    def window(self) -> Rect:
        """In interface pixels."""
        return self._ui.window

    @property
    def time(self) -> float:
        """Seconds that the interface has run, for animations. It is not the game's time."""
        return self._ui.time

    @property
    def reduced_motion(self) -> bool:
        return self._ui.reduced_motion

    @property
    def attention(self) -> Attention:
        return self._ui.attention

    def refresh(self) -> None:
        """Build the screen again for the next frame. Input and commands do so anyway."""
        self._ui.refresh()

    def focus(self, key: str) -> None:
        """Move the focus to a widget that is on the screen, and scroll it into view."""
        self._ui.focus(key)

    def scroll_to_end(self, key: str) -> None:
        """Show the foot of the `Scroll` that has this key."""
        self._ui.frame()
        if view := self.attention._viewports.get(key):
            view.move(0, view.content[1])
            self.refresh()

    # Words and pictures

    @property
    def voice(self) -> Voice:
        """Formats numbers and durations in the player's language and notation."""
        if self._voice is None or self._voice.game is not self.game:
            language = self._language_for_now or self._preferences.language or self._system_language
            voice = Voice(self.game, language, self._preferences.notation or None)
            readable = self._ui.atlas.fonts.can_write(voice.say(phrase("ui.settings")) + voice.number(1e6))
            self._voice = voice if readable else Voice(self.game, "en")
        return self._voice

    def say(self, text: Text | float | None) -> str:
        """An entry's name, a pack's text, a phrase or a number, as a string."""
        return "" if text is None else self.voice.say(text)

    def phrase(self, key: str, /, **arguments: Text | float) -> str:
        return self.voice.say(phrase(key, **arguments))

    def _date(self, moment: datetime) -> str:
        """In the player's time zone."""
        with suppress(ValueError, OverflowError, OSError):
            moment = moment.astimezone()
        return moment.replace(tzinfo=None).isoformat(" ", "seconds")

    def color(self, entry: Entry | None, default: Color = theme.CYAN) -> Color:
        return (entry and entry.get("color")) or default

    def icon(self, of: Entry | Asset | str | None) -> IconSource:
        icon = of.icon if isinstance(of, Entry) else of
        return self.picture(icon) if isinstance(icon, Asset) else icon

    def picture(self, asset: Asset) -> Picture | None:
        """A pack's picture, read once. One that cannot be read gives None, and a notice."""
        key = asset.pack, asset.path
        if key not in self._pictures:
            try:
                self._pictures[key] = Picture(asset.read())
            except (OSError, ValueError) as error:
                self._pictures[key] = None
                self.notify(phrase("ui.bad_file", pack=asset.pack, path=asset.path, detail=str(error)))
        return self._pictures[key]

    # Acting

    def do(self, *commands: str) -> bool:
        """Carry out commands in turn, and save. At a refusal it stops, tells the player why, and returns False."""
        self._ui.refresh()
        try:
            for command in commands:
                self._playing.do(command)
        except Refused as refusal:
            self.toast(refusal.reason, color=theme.ROSE)
            return False
        except StarcoreError as error:
            self.notify(error.reason)
            return False
        return True

    def doing(self, *commands: str) -> Callable[[], bool]:
        """`do`, as a handler for a click."""
        return partial(self.do, *commands)

    def open_tab(self, tab_id: str) -> None:
        """Go to a tab by its full id, leaving any open screens."""
        if tab_id != self.tab:
            self.sound("scene")
        self.tab = tab_id
        self._open_screens.clear()
        self._ui.refresh()

    def open(self, screen: str | Callable[["Client"], Widget]) -> None:
        """Show a registered `Screen` by name, or any function that returns a `Dialog`, over what is there."""
        self._open_screens.append(
            self._screens[screen] if isinstance(screen, str) else (None, Screen("dialog", screen))
        )
        self._ui.refresh()

    def close(self) -> None:
        """Close the topmost screen."""
        del self._open_screens[-1:]
        self._ui.refresh()

    def toast(self, title: Text, detail: Text = "", *, icon: IconSource = None, color: Color = theme.EMERALD) -> None:
        """Tell the player something in passing."""
        self._ui.toast(Toast(self.say(title), self.say(detail), icon, color))

    def notify(self, text: Text) -> None:
        """Tell the player something that stays until it is dismissed."""
        if text not in self._notices:
            _log.warning("%s", Voice(self.game).say(text))
            self._notices.append(text)
            self._ui.refresh()

    def state(self, name: str) -> dict[str, Any]:
        """Somewhere to keep what is selected or unfolded between rebuilds. It is not saved, and a reload empties it."""
        return self._states.setdefault(name, {})

    def _prefer(self, **changes: Any) -> None:
        """Change fields of `preferences`, at once and for good."""
        self._settings.change(**changes)
        self._voice = None
        if "language" in changes:
            self._language_for_now = ""
        self._ui.refresh()

    def _notify_for_good(self, text: Text) -> None:
        """A notice that is not about this game, and so stays when another is opened."""
        self._lasting.append(text)
        self.notify(text)

    def _speak(self, language: str) -> None:
        """Use a language for this run, without making it the player's setting."""
        self._language_for_now, self._voice = language, None
        self._ui.refresh()

    def _play(self, session: Session) -> None:
        self._playing = self._session = session
        self._unopened = None
        self._ui.refresh()

    def _forget_content(self) -> None:
        self._hud = Hud(self.game.content)
        self._voice = None
        self._pictures.clear()
        self._states.clear()

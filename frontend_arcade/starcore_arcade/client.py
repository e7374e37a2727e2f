"""What sections and screens see of the running client."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from starcore import Asset, Entry, Game, Number, Refused, StarcoreError, Text, Voice, phrase

from .audio import Effect, Recording
from .following import follow_state, followed
from .services import Services
from .services.hud import Hud
from .services.navigation import BoundScreen
from .toolkit import Attention, Color, IconSource, Painter, Palette, Picture, Rect, Widget, theme
from .toolkit.widgets.pieces import reads_the_unknown
from .toolkit.widgets.toasts import Toast


class Client:
    """The game, the player's language, and the ways to act. It holds no rule: read views and send commands."""

    def __init__(self, services: Services) -> None:
        self._ui, self._play, self._words, self._cache = services.ui, services.play, services.words, services.cache
        self._navigation, self._notices, self._sound = services.navigation, services.notices, services.sound
        self._theming = services.theming

    @property
    def game(self) -> Game:
        """Read it afresh each time: restoring a backup or reloading packs replaces it or its entries."""
        return followed(self._play.game)

    def as_seen_by(self, pack: str | None) -> "Client":
        """The same client, with names that mean what they do in a pack. See `Content.as_seen_by`."""
        game = self._play.game
        return self if game.as_seen_by(pack) is game else _SeenBy(self, pack)

    @property
    def live(self) -> bool:
        """False when the game is only being shown, as for a screenshot: nothing should wait for an animation."""
        return self._play.session is not None

    # The screen

    @property
    def hud(self) -> Hud:
        """What the packs say the header and the left column show."""
        return self._cache.hud

    @property
    def palette(self) -> Palette:
        """The theme in force. Colours need no asking: the roles in `theme` are resolved when painted."""
        return self._ui.palette

    def paint_background(self, painter: Painter, area: Rect) -> None:
        """The theme's background, for a `Canvas` behind a full-window screen."""
        self._theming.paint(self._theming.background, painter, area)

    @property
    def tab(self) -> str:
        """The full id of the tab that the player is on."""
        return self._navigation.tab

    @property
    def covered(self) -> bool:
        """Whether a dialog or another screen is in front of the tab."""
        return bool(self._navigation.open_screens)

    @property
    def window(self) -> Rect:
        """In interface pixels."""
        return self._ui.window

    @property
    def time(self) -> float:
        """Seconds that the interface has run, for animations. It is not the game's time."""
        reads_the_unknown()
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
        self._ui.scroll_to_end(key)

    # Words and pictures

    @property
    def voice(self) -> Voice:
        """Formats numbers and durations in the player's language and notation."""
        return self._words.voice

    @property
    def has_emoji(self) -> bool:
        """Whether the fonts can draw them."""
        return self._ui.atlas.fonts.has_emoji

    def say(self, text: Text | Number | None) -> str:
        """An entry's name, a pack's text, a phrase or a number, as a string."""
        return "" if text is None else self._words.voice.say(text)

    def phrase(self, key: str, /, **arguments: Text | Number) -> str:
        return self._words.voice.say(phrase(key, **arguments))

    def color(self, entry: Entry | None, default: Color = theme.CYAN) -> Color:
        """An entry's own colour, which the theme keeps readable."""
        return theme.readable(entry.color) if entry and entry.color else default

    def icon(self, of: Entry | Asset | str | None) -> IconSource:
        icon = of.get("drawn_icon") or of.icon if isinstance(of, Entry) else of
        return self.picture(icon) if isinstance(icon, Asset) else icon

    def picture(self, asset: Asset) -> Picture | None:
        """A pack's picture, read once. One that cannot be read gives None, and a notice."""
        return self._cache.picture(asset)

    # Sound

    def sound(self, effect: Effect) -> None:
        """Plays `click`, `scene`, `unlock` or `typing`."""
        self._sound.play_effect(effect)

    @property
    def music(self) -> Entry | Recording | None:
        """A `score` or a recording to loop instead of the game's music. Set it on each build: it is cleared before."""
        return self._sound.music

    @music.setter
    def music(self, music: Entry | Recording | None) -> None:
        self._sound.ask_for(music, self.narration)

    @property
    def narration(self) -> Recording | None:
        """Plays once, for as long as each build sets it."""
        return self._sound.narration

    @narration.setter
    def narration(self, narration: Recording | None) -> None:
        self._sound.ask_for(self.music, narration)

    # Acting

    def do(self, *commands: str) -> bool:
        """Carry out commands in turn, and save. At a refusal it stops, tells the player why, and returns False."""
        self._ui.refresh()
        try:
            for command in commands:
                self._play.do(self.game.spell_out(command))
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
        self._navigation.select_tab(tab_id)
        self._navigation.close_all()

    def open(self, screen: str | Callable[["Client"], Widget]) -> None:
        """Show a registered `Screen` by name, or any function that returns a `Dialog`, over what is there."""
        if isinstance(screen, str):
            self._navigation.open(self._navigation.screens[screen])
        else:
            self._navigation.open(BoundScreen("dialog", partial(screen, self)))

    def close(self) -> None:
        """Close the topmost screen."""
        self._navigation.close()

    def toast(
        self,
        title: Text,
        detail: Text = "",
        *,
        icon: IconSource = None,
        color: Color = theme.EMERALD,
        subject: Hashable = None,
    ) -> None:
        """Tell the player something in passing. It takes the place of a toast with the same `subject`."""
        self._ui.toast(Toast(self.say(title), self.say(detail), icon, color, subject))

    def notify(self, text: Text) -> None:
        """Tell the player something that stays until it is dismissed."""
        self._notices.add(text)

    def state(self, name: str) -> dict[str, Any]:
        """Somewhere to keep what is selected or unfolded between rebuilds. It is not saved, and a reload empties it."""
        state = self._cache.state(name)
        follow_state(state)
        return state


class _SeenBy(Client):
    def __init__(self, client: Client, pack: str | None) -> None:
        vars(self).update(vars(client))
        self._pack = pack

    @property
    def game(self) -> Game:
        return followed(self._play.game.as_seen_by(self._pack))

"""Plays the client as a person would, through a headless window's own events, on a fake clock."""

from datetime import UTC, datetime, timedelta
from functools import cache

import arcade

import starcore
from starcore_arcade.app import start
from starcore_arcade.services.preferences import Settings
from starcore_arcade.services.storage import Storage

MODIFIERS = {"ctrl": arcade.key.MOD_CTRL, "shift": arcade.key.MOD_SHIFT}


class Player:
    """Loads only `packs` (paths or ids; the default is `base`). A widget is named by its key or its exact text.

    A button that sends a command has that command for its key, such as `research base.min_1`.
    """

    meets_faults = False

    def __init__(self, window, home, *packs, language="zh", size=(1280, 800), **app_options):
        self.window, self.home, self.size = window, starcore.Home(home), size
        self.packs, self.now = packs or ("base",), datetime(2030, 1, 1, tzinfo=UTC)
        self._app_options = {"language": language, **app_options}
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.services.play.close()

    def load(self):
        return starcore.load(*self.packs, only=True, trust=True, thorough=False)

    def start(self):
        """As `starcore play` does."""
        loaded = self.load()
        assert self.meets_faults or not loaded.errors, loaded.errors
        storage, settings = Storage(self.home, self.load, lambda: self.now), Settings(self.home.path / "client.json")
        self.show(start(storage, loaded.content, loaded.notices, 1, print, settings=settings, **self._app_options))

    def show(self, app):
        self.app = app
        self.client, self.services = self.app.client, self.app.services
        self.ui, self.input = self.app.ui, self.app.input
        self.window.show(self.app)
        self.app.fit(self.size)

    @property
    def session(self):
        return self.services.play.session

    @property
    def game(self):
        return self.session.game

    # Time

    def wait(self, seconds):
        """With the game open."""
        while True:
            step = min(seconds, 30)
            self.now += timedelta(seconds=step)
            self.app.update(max(step, 0.5))
            if (seconds := seconds - step) <= 0:
                return

    def sleep(self, seconds):
        """The machine sleeps with the game open."""
        self.now += timedelta(seconds=seconds)
        self.app.update(1)
        while self.app.busy:
            self.app.update(0)

    def leave(self, seconds):
        """Close the game, and open it again later."""
        self.services.play.close()
        self.now += timedelta(seconds=seconds)
        self.start()
        while self.app.busy:
            self.app.update(0)

    def give(self, **amounts):
        for resource, amount in amounts.items():
            self.game.set_amount(resource, amount)
        self.wait(0)

    def prefer(self, **changes):
        self.services.settings.change(**changes)
        self.ui.refresh()

    # Looking

    def texts(self):
        return [shown.text for shown in self.ui.texts() if not shown.covered]

    def sees(self, part):
        return any(part in text for text in self.texts())

    def has(self, key):
        """Whether a widget with this key is on the screen, in view or scrolled away."""
        return key in self.ui.frame().targets

    def clipped(self):
        return [shown.text for shown in self.ui.texts() if shown.clipped and not shown.covered]

    def screenshot(self):
        return self.window.screenshot(self.size)

    # Pointer and keys

    def _send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def _in_window(self, point):
        area = self.ui.window
        return point[0] / area.width * self.window.width, (1 - point[1] / area.height) * self.window.height

    def _find(self, name):
        """Rolls the wheel, if need be, to bring a keyed widget into view."""
        for _ in range(200):
            target = self.ui.frame().targets.get(name)
            if not target or not target.viewport or target.visible.contains(target.rect.center):
                break
            axis = int(target.viewport.content[1] > target.viewport.rect.height)
            below = target.rect.center[axis] > target.viewport.rect.center[axis]
            self._send("on_mouse_scroll", *self._in_window(target.viewport.rect.center), 0, -1 if below else 1)
        place = self.ui.locate(name)
        assert place, f"{name!r} is not among {self.texts()}"
        return self._in_window(place.center)

    def hover(self, name):
        """Returns the tooltip's lines."""
        point = self._find(name)
        self._send("on_mouse_leave", 0, 0)
        without = len(self.texts())
        self._send("on_mouse_motion", *point, 0, 0)
        return self.texts()[without:]

    def click(self, name):
        point = self._find(name)
        self._send("on_mouse_motion", *point, 0, 0)
        self._send("on_mouse_press", *point, arcade.MOUSE_BUTTON_LEFT, 0)
        self._send("on_mouse_release", *point, arcade.MOUSE_BUTTON_LEFT, 0)
        self._send("on_mouse_leave", 0, 0)

    def press(self, *keys):
        """Such as `enter`, `2` or `shift+tab`."""
        for key in keys:
            *held, name = key.split("+")
            symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name.upper())
            self._send("on_key_press", symbol, sum(MODIFIERS[each] for each in held))

    def tab_to(self, key):
        """Press Tab until the widget with this key has the focus."""
        for _ in range(300):
            # Looking comes first: a dialog takes the focus, or gives it back, as the screen is laid out.
            if self.has(key) and self.ui.attention.focused == key and self.ui.attention.focus_visible:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {key!r}")

    def enter(self, key):
        """What `click` does, by keyboard."""
        self.tab_to(key)
        self.press("enter")

    def drop(self, path):
        self._send("on_file_drop", 0, 0, [str(path)])
        self.wait(0)

    def lose_focus(self):
        self._send("on_deactivate")


@cache
def _installed_mods():
    return [pack.id for pack in starcore.load(thorough=False).packs if pack.id != "base"]


class Owner(Player):
    """Plays the base game and the mods folder, and trusts nothing unasked."""

    meets_faults = True

    def load(self):
        return starcore.load(home=self.home, without=_installed_mods(), thorough=False)

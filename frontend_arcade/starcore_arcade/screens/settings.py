"""The client's preferences, the packs' settings, and each clock's rule."""

from collections.abc import Callable
from functools import partial

from starcore import Voice, phrase
from starcore.kit import NOTATIONS
from starcore.views import Automation, Clock, Setting

from ..client import Client
from ..parts.setting_controls import controls_of
from ..services import Services
from ..services.preferences import SCALES, Settings
from ..toolkit import (
    Button,
    Caption,
    Child,
    Choice,
    Column,
    Dialog,
    Flow,
    Heading,
    Label,
    Row,
    Slider,
    Toggle,
    Widget,
    theme,
)
from ..toolkit.runtime.ui import Ui

# Each notation writes this one differently.
_EXAMPLE = 1.2e16


def build(client: Client, services: Services) -> Widget:
    content, say = client.game.content, client.phrase
    options = [
        _row(client.say(entry), *controls_of(client, entry), note=client.say(entry.desc))
        for entry in content.entries(Setting)
        if client.game.shows(entry) and _is_of_use(client, entry)
    ]
    rules = [Caption(client.say(client.game.view(it).rule), lines=4) for it in content.entries(Clock)]
    more = [
        Button(client.say(screen.label), partial(client.open, name), key=f"open:{name}", min_width=96)
        for name, screen in services.navigation.screens.items()
        if screen.label
    ]
    return Dialog(
        say("ui.settings"),
        Flow(*more) if more else None,
        _group(say("ui.interface"), theme.CYAN, *_interface(client, services.settings, services.ui)),
        _group(
            say("ui.sound"), theme.EMERALD, *(_volume(client, services.settings, it) for it in ("music", "effects"))
        ),
        _group(say("ui.game_options"), theme.FUCHSIA, *options),
        _group(say("ui.while_away"), theme.AMBER, *rules),
        close=client.close,
        width=600,
        key="settings dialog",
    )


def _is_of_use(client: Client, setting: Setting) -> bool:
    """One that belongs to automations means nothing until the player has one of them."""
    game = client.game
    owners = [it for it in game.content.entries(Automation) if setting in it.settings]
    return not owners or any(game.shows(it) and game.holds(it.unlock) for it in owners)


def _group(title: str, color: str, *rows: Child) -> Child:
    return Column(Heading(title, color=color), *rows, gap=6) if rows else None


def _row(name: str, *controls: Widget, note: str = "") -> Widget:
    words = Column(Label(name, lines=2), Caption(note, lines=4) if note else None, gap=0, grow=1, min_width=140)
    return Row(words, *controls, gap=12, min_height=30)


def _setter(settings: Settings, name: str) -> Callable[[object], None]:
    return lambda value: settings.change(**{name: value})


def _interface(client: Client, settings: Settings, ui: Ui) -> list[Child]:
    chosen, say, legible = settings.current, client.phrase, ui.atlas.fonts.can_write
    names = client.game.content.phrases["ui.language_name"]
    languages = {"": say("ui.system")} | {it: names.get(it, it) for it in client.game.content.languages}
    notations = {"": say("ui.auto")} | {it: Voice(notation=it).number(_EXAMPLE) for it in NOTATIONS}
    sizes = {size: f"{size:.0%}" for size in (SCALES[0], 1.0, 1.1, 1.25, SCALES[1])}

    def choice(name: str, labels: dict[str, str]) -> Widget:
        shown = {value: label for value, label in labels.items() if legible(label)}
        return _row(say(f"ui.{name}"), Choice(shown, getattr(chosen, name), _setter(settings, name), key=name))

    return [
        choice("language", languages),
        choice("notation", notations),
        _row(say("ui.scale"), Choice(sizes, chosen.scale, _setter(settings, "scale"), key="scale")),
        Caption(say("ui.scale_limited"), align="end") if ui.scale < chosen.scale - 0.01 else None,
        _row(
            say("ui.reduced_motion"),
            Toggle(chosen.reduced_motion, _setter(settings, "reduced_motion"), key="reduced motion"),
        ),
        _row(
            say("ui.high_contrast"),
            Toggle(chosen.high_contrast, _setter(settings, "high_contrast"), key="high contrast"),
        ),
    ]


def _volume(client: Client, settings: Settings, name: str) -> Widget:
    level = getattr(settings.current, name)
    slider = Slider(level, _setter(settings, name), width=240, key=name, color=theme.EMERALD)
    return _row(client.say(phrase(f"ui.{name}")), slider, Caption(f"{level:.0%}", width=40, align="end"))

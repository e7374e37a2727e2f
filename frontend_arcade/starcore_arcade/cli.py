"""The commands `play` and `screenshot`. Nothing heavy is imported until one of them runs."""

import io
import logging
import re
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

import starcore
from starcore.cli import PackOptions, pack_options, playable, slot_option
from starcore.kit import write_atomically
from starcore.views import Tab

from .desktop.display import draw_without_display, leave_gamepads_alone, open_window
from .desktop.language import system_language

if TYPE_CHECKING:
    from .extensions import StartOption

_OPEN_TO_PACKS = {"ignore_unknown_options": True, "allow_extra_args": True}
_PACKS_ADD_OPTIONS = "Packs may add options, such as the story's --scene ID."
_SIDES = range(320, 8193)
_log = logging.getLogger(__name__)


def _size(context: click.Context, parameter: click.Parameter, text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not match or int(match[1]) not in _SIDES or int(match[2]) not in _SIDES:
        raise click.BadParameter(f"{text!r} is not a size like 1280x800, from {_SIDES[0]} to {_SIDES[-1]} a side")
    return int(match[1]), int(match[2])


_size_option = click.option(
    "--size", metavar="WxH", default="1280x800", show_default=True, callback=_size, help="In pixels."
)


def _print_refusal(error: starcore.SaveError) -> None:
    click.echo(f"Error: {error}", err=True)


def _write_picture(path: Path, data: bytes) -> None:
    try:
        # A pipe or a device must be written to, not replaced.
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            write_atomically(path.resolve(), data)
    except OSError as error:
        raise click.ClickException(f"{path}: {error.strerror or error}") from error


def _seen_by(pack: str, option: "StartOption") -> "StartOption":
    return replace(option, apply=lambda client, value: option.apply(client.as_seen_by(pack), value))


def _asked_of_packs(content: starcore.Content) -> list[tuple["StartOption", str]]:
    """Which options there are is known only once the packs are loaded, so click has left these unread."""
    context = click.get_current_context()
    offered: dict[str, StartOption] = {}
    for pack, hook in content.client_hooks("starcore_client_options") if context.args else ():
        try:
            offered |= {option.name: _seen_by(pack, option) for option in hook()}
        except Exception as error:
            raise starcore.PluginError(pack, error) from error
    parser = click.Command(context.info_name, params=[click.Option([f"--{name}"]) for name in offered])
    given = parser.make_context(context.info_name, list(context.args), context.parent).params
    return [(it, value) for name, it in offered.items() if (value := given[name.replace("-", "_")]) is not None]


@click.command(context_settings=_OPEN_TO_PACKS, epilog=_PACKS_ADD_OPTIONS)
@pack_options
@slot_option
@click.option("--lang", help="The language for this run. The default is your setting, else the system's.")
@click.option("--watch", is_flag=True, help="Reload the packs whenever their files change.")
@_size_option
def play(packs: PackOptions, slot: int, lang: str | None, watch: bool, size: tuple[int, int]) -> None:
    """Open the game."""
    leave_gamepads_alone()
    from .app.launcher import Launcher
    from .audio import Audio
    from .services.preferences import Settings

    _log.info("opening the game", extra={"begin": True})
    settings = Settings(packs.home.path / "client.json", lang or "")
    launcher = Launcher(packs, settings)
    loaded = launcher.storage.loaded
    if click.get_current_context().get_parameter_source("slot") is ParameterSource.DEFAULT:
        slot = settings.slot_of(loaded.game)
    # Nothing to play will do while the player's consent may yet bring something.
    if not (loaded.is_playable or launcher.storage.awaiting_consent(slot)):
        playable(launcher.packs)
    asked = _asked_of_packs(loaded.content)
    # The window comes first: if it cannot open, the save and its absence are left for next time.
    as_left = click.get_current_context().get_parameter_source("size") is ParameterSource.DEFAULT
    window = open_window((settings.current.width, settings.current.height) if as_left else size)
    if as_left and settings.current.fullscreen:
        window.fill_screen(True)
    with closing(Audio()) as audio, closing(launcher):
        quit = partial(window.dispatch_event, "on_close")
        app = launcher.begin(
            slot, window.show, _print_refusal, watch=watch, language=system_language(), audio=audio, quit=quit
        )
        for option, value in asked:
            app.once_open(partial(option.apply, app.client, value))
        window.run()
        launcher.app.save()
    if (unopened := launcher.app.services.play.unopened) and unopened.reason:
        raise click.exceptions.Exit(1)


@click.command(context_settings=_OPEN_TO_PACKS, epilog=_PACKS_ADD_OPTIONS)
@pack_options
@click.option("--tab", metavar="ID", help="The tab to show, locked or not. The default is the one the game opens on.")
@click.option("--screen", metavar="NAME", help="A screen to open over it, such as `settings` or `cruise`.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The PNG file to write.")
@click.option("--scenario", type=click.Path(exists=True, dir_okay=False), help="Show the end of this scenario.")
@click.option("--lang", default="en", show_default=True, help="The language.")
@_size_option
def screenshot(
    packs: PackOptions,
    tab: str | None,
    screen: str | None,
    out: Path,
    scenario: str | None,
    lang: str,
    size: tuple[int, int],
) -> None:
    """Draw a tab into a picture, with no display. It shows a new game, and touches no save."""
    draw_without_display()
    leave_gamepads_alone()
    from .app import App
    from .app.launcher import Launcher
    from .services.preferences import Settings

    notices: list[starcore.Text] = []
    if scenario:
        game = starcore.play_scenario(
            scenario, *packs.paths, home=packs.home, trust=packs.trust, only=packs.only, game=packs.game
        )
    else:
        content, notices = playable(packs)
        game = starcore.Game(content, seed=1)
    launcher = Launcher(packs, Settings())
    app = App(game, lang, storage=launcher.storage, games=launcher.games(), notices=notices)
    for option, value in _asked_of_packs(game.content):
        option.apply(app.client, value)
    if tab:
        app.client.open_tab(game.content.entry(Tab, tab).id)
    if screen:
        if screen not in app.services.navigation.screens:
            raise click.BadParameter(f"choose from {', '.join(app.services.navigation.screens)}", param_hint="--screen")
        app.client.open(screen)
    window = open_window(size, visible=False)
    window.show(app)
    picture = io.BytesIO()
    window.screenshot(size).save(picture, "PNG")
    _write_picture(out, picture.getvalue())

"""The `starcore` command, which imports each of its subcommands only when it is asked for."""

import atexit
import gc
import importlib
import io
import logging
import sys
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import click

from starcore.cli.log import keep_log
from starcore.cli.terminal import guard_streams, say
from starcore.errors import PluginError, StarcoreError
from starcore.home import ChoicesFile, Home
from starcore.installed import bundle, installed_entry_points, program
from starcore.model.content import catalog_of
from starcore.packs.collector import slow_collector
from starcore.text.parts import Text, phrase
from starcore.text.voice import Voice

# Each is the function of that name in the module of that name.
BUILT_IN_COMMANDS = (
    "validate",
    "test",
    "status",
    "do",
    "simulate",
    "save",
    "new",
    "build",
    "explain",
    "schema",
    "packs",
)
_log = logging.getLogger("starcore")


def command_in(arguments: list[str]) -> str:
    """The first argument, or `play` where a command was left out."""
    if arguments and (not arguments[0].startswith("-") or arguments[0] in ("-h", "--help", "--version")):
        return arguments[0]
    return "play"


class _Starcore(click.Group):
    failure: Text | None = None
    """Why the last command was stopped, not yet put into any language."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        guard_streams()
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        # Shell completion must be quick, and must run no pack's code.
        added = {} if ctx.resilient_parsing else _from_plugins([])
        return list(dict.fromkeys([*installed_entry_points("starcore.commands"), *BUILT_IN_COMMANDS, *added]))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None
        if cmd_name in BUILT_IN_COMMANDS:
            command = getattr(importlib.import_module(f"starcore.cli.{cmd_name}"), cmd_name)
        elif point := installed_entry_points("starcore.commands").get(cmd_name):
            command = point.load()
        elif ctx.resilient_parsing:
            command = None
        else:
            if "starcore.added" not in ctx.meta:
                ctx.meta["starcore.added"] = _from_plugins(ctx.meta.get("starcore.arguments", []))
            command = ctx.meta["starcore.added"].get(cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing and args[:1] != [command_in(args)]:
            args = ["play", *args]
        ctx.meta["starcore.arguments"] = list(args)
        return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and self.get_command(ctx, args[0]) is None:
            from starcore.model.names import did_you_mean

            # If packs.json is at fault, that is why no plugin has the command.
            ChoicesFile(Home()).read()
            hint = did_you_mean(args[0], self.list_commands(ctx))
            raise click.UsageError(f"there is no command `{args[0]}`" + (f"; {hint}" if hint else ""), ctx)
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StarcoreError as error:
            level = logging.ERROR if isinstance(error, PluginError) else logging.WARNING
            _log.log(level, "%s", error, exc_info=error.__cause__)
            self.failure = error.reason
            raise click.ClickException(str(error)) from error
        except click.ClickException as error:
            self.failure = error.format_message()
            raise
        except BrokenPipeError:
            raise
        except OSError as error:
            _log.warning("a file could not be used", exc_info=error)
            self.failure = f"{error.filename or 'a file'}: {error.strerror or error}"
            raise click.ClickException(self.failure) from error


def _from_plugins(arguments: list[str]) -> dict[str, click.Command]:
    """The packs are chosen by options that follow the command's name, so those are picked out first."""
    from starcore.packs.loader import load

    def given(option: str) -> list[str]:
        joined = [it.removeprefix(f"{option}=") for it in arguments if it.startswith(f"{option}=")]
        return [value for name, value in pairwise(arguments) if name == option] + joined

    game = next(reversed(given("--game")), None)
    commands: dict[str, click.Command] = {}
    try:
        content = load(*given("--pack"), home=Home(), trust="--trust" in arguments, thorough=False, game=game).content
    except StarcoreError:
        return commands
    for pack, hook in catalog_of(content).hooks("starcore_cli_commands"):
        try:
            commands |= {str(command.name): _contained(command, str(pack)) for result in hook() for command in result}
        except Exception as error:
            _log.exception("the pack %s failed to give its commands", pack)
            say(f"warning: the pack `{pack}` failed to give its commands: {error}", err=True)
    return commands


def _contained(command: click.Command, pack: str) -> click.Command:
    invoke = type(command).invoke

    def guarded(ctx: click.Context) -> Any:
        try:
            return invoke(command, ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, StarcoreError, OSError):
            raise
        except Exception as error:
            raise PluginError(pack, error) from error

    command.invoke = guarded  # type: ignore[method-assign]
    return command


def _summary() -> str:
    about = bundle()
    what = Voice().say(about.title) if about else "Echo Starcore: an idle game, and the engine under it"
    return f"{what}. With no command, it opens the game."


@click.group(cls=_Starcore, help=_summary(), context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="echo-starcore", prog_name="Echo Starcore")
def starcore() -> None:
    pass


def main(failed: Callable[[Text], object] | None = None) -> None:
    """`failed` is given the reason for an error, after that has been printed."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32":
        import colorama

        # The console of Windows 10 shows colour only when asked, and click has stopped asking.
        colorama.just_fix_windows_console()
    # Content is many small objects that live to the end: collect rarely, and not at all on the way out.
    slow_collector()
    atexit.register(gc.freeze)
    log = keep_log(Home().log_file)
    try:
        starcore(prog_name=program())
    except Exception as error:
        _log.critical("an exception was not caught", exc_info=error)
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        told = phrase("cli.crashed" if log.writable else "cli.crashed_unlogged", cause=cause, log=str(log.path))
        starcore.failure = told
        say(f"Error: {StarcoreError(told)}", err=True)
        sys.exit(1)
    finally:
        if failed and starcore.failure:
            failed(starcore.failure)

"""The options that commands share."""

import functools
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click

from starcore.cli.printing import only_json_on_stdout
from starcore.frozen import Frozen
from starcore.home import Home, first_game
from starcore.packs.loader import Loaded, game_of, load
from starcore.saves.slot import SLOTS, Slot
from starcore.saves.wall_clock import WallClock, wall_clock

Command = Callable[..., Any]


class PackPath(click.Path):
    """A path that exists, or a bare word, which may be the id of an installed pack."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if str(value).isidentifier() else click.Path(exists=True).convert(value, param, ctx)


class PackOptions(Frozen):
    """What `--game`, `--pack`, `--only` and `--trust` asked for."""

    paths: tuple[str, ...] = ()
    only: bool = False
    trust: bool = False
    home: Home = field(default_factory=Home)
    game: str | None = None

    def load(self, *, thorough: bool = True) -> Loaded:
        return load(*self.paths, home=self.home, only=self.only, trust=self.trust, thorough=thorough, game=self.game)

    def slot(self, number: int) -> Slot:
        """A slot of the game that these options choose."""
        if self.game is None and not self.paths:
            return Slot(self.home, number, first_game())
        return Slot(self.home, number, game_of(*self.paths, home=self.home, game=self.game))


def pack_options(command: Command) -> Command:
    """Add `--game`, `--pack`, `--only` and `--trust`. The command gets them as `packs`, a `PackOptions`."""

    @click.option("--game", "game_id", metavar="ID", help="The whole game to load, in place of the usual one.")
    @click.option("--pack", "pack_paths", multiple=True, type=PackPath(), help="Load this folder or zip too.")
    @click.option("--only", is_flag=True, help="Load just the packs given with --pack, and what they require.")
    @click.option("--trust", is_flag=True, help="Let any pack's Python run, with all your rights.")
    @functools.wraps(command)
    def with_packs(
        *arguments: Any, game_id: str | None, pack_paths: tuple[str, ...], only: bool, trust: bool, **options: Any
    ) -> Any:
        named_otherwise = options.get("paths")
        if only and not (pack_paths or game_id or named_otherwise):
            raise click.UsageError("--only needs at least one --pack.")
        paths = tuple(path if path.isidentifier() else str(Path(path).absolute()) for path in pack_paths)
        with only_json_on_stdout() if options.get("as_json") else nullcontext():
            return command(*arguments, packs=PackOptions(paths, only, trust, game=game_id), **options)

    return with_packs


slot_option = click.option(
    "--slot", type=click.IntRange(SLOTS[0], SLOTS[-1]), default=1, show_default=True, help="The save slot."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
language_option = click.option("--lang", default="en", show_default=True, help="The language of the game's text.")


def _clock(context: click.Context, parameter: click.Parameter, text: str | None) -> WallClock:
    """A command happens at one instant, however long it takes."""
    try:
        moment = datetime.fromisoformat(text) if text is not None else wall_clock()
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise click.BadParameter(f"{text!r} is not a time like 2030-01-31T08:00:00Z") from None
    return lambda: moment


now_option = click.option(
    "--now", "clock", metavar="ISO_TIME", callback=_clock, help="Take this for the time; UTC unless it has an offset."
)

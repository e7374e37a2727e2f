"""`starcore simulate`."""

import math
import sys
from dataclasses import replace
from pathlib import Path

import click

from starcore.atomic import write_atomically
from starcore.cli.options import PackOptions, json_option, language_option, pack_options
from starcore.cli.printing import print_diagnostics, print_json, print_table
from starcore.cli.terminal import progress, say
from starcore.formula.formula import Formula
from starcore.formula.syntax import FormulaError, parse
from starcore.game.game import Game
from starcore.installed import program
from starcore.saves.files import explained
from starcore.saves.opening import open_file
from starcore.saves.session import save_of
from starcore.saves.wall_clock import wall_clock
from starcore.text.voice import Voice
from starcore.tools import simulate as simulator
from starcore.tools.simulate import PLAYERS, USUAL_CLICKS, Report

_LONGEST_SPAN = 365 * 86400
_MOST_CLICKS = 100


def _span(context: click.Context, parameter: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    try:
        seconds = Formula(text, parse(text)).constant
    except FormulaError:
        seconds = None
    if seconds is None or not 1 <= seconds <= _LONGEST_SPAN:
        raise click.BadParameter(f"{text!r} is not a duration from 1s to 365d, such as 90m, 5h or 4d")
    return float(seconds)


def _a_number(context: click.Context, parameter: click.Parameter, value: float) -> float:
    if math.isnan(value):
        raise click.BadParameter(f"give a number from 0 to {_MOST_CLICKS}")
    return value


def _check_target(file: Path | None, option: str, packs: PackOptions) -> None:
    if file and not file.parent.is_dir():
        raise click.BadParameter(f"there is no folder {file.parent}", param_hint=option)
    if file and file.resolve().parent == packs.home.saves.resolve():
        raise click.BadParameter(
            f"write it outside the saves folder, and use `{program()} save import`", param_hint=option
        )


@click.command()
@click.option(
    "--player",
    type=click.Choice(list(PLAYERS)),
    default="active",
    show_default=True,
    help="One who never leaves, or one who makes three 10-minute visits a day.",
)
@click.option("--for", "span", metavar="DURATION", callback=_span, help="Game time to play: 5h, or 4d of visits.")
@click.option("--seed", type=int, default=1, show_default=True, help="The seed of the game's chance.")
@click.option(
    "--clicks",
    type=click.FloatRange(0, _MOST_CLICKS),
    default=USUAL_CLICKS,
    show_default=True,
    callback=_a_number,
    help="Clicks a second while the game is open.",
)
@click.option(
    "--from",
    "start",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play on from this save file, which is left as it is.",
)
@click.option("--export", type=click.Path(dir_okay=False, path_type=Path), help="Write the last save to this file.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write a page with charts to this file.")
@json_option
@language_option
@pack_options
def simulate(
    player: str,
    span: float | None,
    seed: int,
    clicks: float,
    start: Path | None,
    export: Path | None,
    html: Path | None,
    as_json: bool,
    lang: str,
    packs: PackOptions,
) -> None:
    """Play with a bot, and report the pacing. No save is touched."""
    _check_target(html, "--html", packs)
    _check_target(export, "--export", packs)
    if export and export.exists() and not export.is_file():
        raise click.BadParameter(f"{export} is not an ordinary file", param_hint="--export")
    loaded = packs.load()
    # A report on the other packs could pass for one on the pack that was asked for.
    if loaded.errors and (packs.paths or packs.game or not loaded.content.packs):
        print_diagnostics(loaded.errors, err=True)
        raise click.ClickException("nothing was simulated, since a pack has faults.")
    seconds = span or PLAYERS[player].usual_span
    outset = open_file(loaded.content, start).game if start else None
    with progress("Playing", hidden=not sys.stderr.isatty()) as show:
        played: list[Game] = []

        def after_turn(game: Game) -> None:
            played[:] = [game]
            show((game.age - (outset.age if outset else 0)) / seconds)

        report = simulator.simulate(
            loaded.content,
            PLAYERS[player],
            seconds,
            seed=seed,
            language=lang,
            clicks=clicks,
            saved=outset.export() if outset else None,
            after_turn=after_turn,
        )
    report = replace(report, notices=(*map(Voice(language=lang).say, loaded.notices), *report.notices))
    if as_json:
        print_json(report.plain())
    else:
        _print(report)
    if html:
        html.write_text(simulator.html_page(report), encoding="utf-8")
    if export:
        with explained("export", export):
            write_atomically(export, save_of(played[0], wall_clock()))


def _print(report: Report) -> None:
    for heading, rows in simulator.sections(report).items():
        say(heading)
        print_table(rows, "  ")
        say()
    print_table(simulator.headlines(report))

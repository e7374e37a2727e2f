"""`starcore simulate`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from starcore.cli.options import PackOptions, json_option, language_option, pack_options
from starcore.cli.printing import print_diagnostics, print_json, print_table
from starcore.cli.terminal import progress, say
from starcore.formula.formula import Formula
from starcore.formula.syntax import FormulaError, parse
from starcore.text.voice import Voice
from starcore.tools import simulate as simulator
from starcore.tools.simulate import PLAYERS, Report

_LONGEST_SPAN = 365 * 86400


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
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Write a page with charts to this file.")
@json_option
@language_option
@pack_options
def simulate(
    player: str, span: float | None, seed: int, html: Path | None, as_json: bool, lang: str, packs: PackOptions
) -> None:
    """Play a new game with a bot, and report the pacing. No save is touched."""
    if html and not html.parent.is_dir():
        raise click.BadParameter(f"there is no folder {html.parent}", param_hint="--html")
    loaded = packs.load()
    # A report on the other packs could pass for one on the pack that was asked for.
    if loaded.errors and (packs.paths or packs.game or not loaded.content.packs):
        print_diagnostics(loaded.errors, err=True)
        raise click.ClickException("nothing was simulated, since a pack has faults.")
    seconds = span or PLAYERS[player].usual_span
    with progress("Playing", hidden=not sys.stderr.isatty()) as show:
        report = simulator.simulate(
            loaded.content,
            PLAYERS[player],
            seconds,
            seed=seed,
            language=lang,
            after_turn=lambda game: show(game.age / seconds),
        )
    report = replace(report, notices=(*map(Voice(language=lang).say, loaded.notices), *report.notices))
    if as_json:
        print_json(report.plain())
    else:
        _print(report)
    if html:
        html.write_text(simulator.html_page(report), encoding="utf-8")


def _print(report: Report) -> None:
    say("Reached")
    print_table(((Voice().duration(at), key, report.name(key)) for key, at in report.reached.items()), "  ")
    if report.never:
        say("\nNever reached")
        print_table(((key, report.name(key)) for key in report.never), "  ")
    say()
    print_table(report.headlines())

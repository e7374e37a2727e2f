"""`starcore test`."""

from pathlib import Path

import click

from starcore.cli.options import PackOptions, pack_options
from starcore.cli.printing import print_diagnostics
from starcore.cli.terminal import Styled, say
from starcore.packs.diagnostics.report import Diagnostic
from starcore.tools.scenarios import Runner, scenarios_at


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path), metavar="PATH...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@pack_options
def test(paths: tuple[Path, ...], strict: bool, packs: PackOptions) -> None:
    """Run scenario files, or the scenarios of packs."""
    runner = Runner(
        packs.paths,
        packs.home,
        trust=packs.trust,
        only=packs.only and bool(packs.paths),
        pack_warnings=strict,
        game=packs.game,
    )
    passed = failed = 0
    told: set[Diagnostic] = set()
    for path in paths:
        scenarios = scenarios_at(path)
        if not scenarios:
            raise click.ClickException(f"{path} has no scenarios; a pack keeps them in `scenarios/*.toml`.")
        for outcome in map(runner.run, scenarios):
            if outcome.passed and not (strict and outcome.diagnostics):
                passed += 1
                say(Styled("ok  ", "green"), f" {outcome.name}")
            else:
                failed += 1
                say(Styled("FAIL", "red", bold=True), f" {outcome.name} ({outcome.file})")
            print_diagnostics(it for it in outcome.diagnostics if it not in told)
            told.update(outcome.diagnostics)
    say(f"{passed} passed, {failed} failed")
    if failed:
        raise click.exceptions.Exit(1)

"""`starcore validate`."""

from dataclasses import replace

import click

from starcore.cli.options import PackOptions, PackPath, json_option, pack_options
from starcore.cli.printing import counted, print_diagnostics, print_json
from starcore.cli.terminal import say
from starcore.packs.loader import owners_of
from starcore.tools.lints import with_lints


@click.command()
@click.argument("paths", nargs=-1, type=PackPath(), metavar="[PATH]...")
@json_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@pack_options
def validate(paths: tuple[str, ...], as_json: bool, strict: bool, packs: PackOptions) -> None:
    """Check the packs named, with what they require; without a path, all that are enabled in the game."""
    loads = [
        with_lints(replace(packs, paths=(*group, *packs.paths), only=packs.only or bool(paths)).load())
        for group in _by_game(paths, packs)
    ]
    diagnostics = [
        it
        for index, loaded in enumerate(loads)
        for it in loaded.diagnostics
        if all(it not in before.diagnostics for before in loads[:index])
    ]
    statuses = {pack.id: pack for loaded in loads for pack in loaded.packs}.values()
    errors = sum(it.severity == "error" for it in diagnostics)
    warnings = len(diagnostics) - errors
    if as_json:
        print_json({"diagnostics": [it.as_json() for it in diagnostics]})
    else:
        print_diagnostics(diagnostics)
        for pack in statuses:
            if pack.state == "blocked":
                say(f"`{pack.id}` is left out too, since a pack that it requires is.")
        checked = ", ".join(pack.id for pack in statuses if pack.state != "disabled")
        say(f"Checked {checked or 'no packs'}: {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    if errors or (strict and warnings):
        raise click.exceptions.Exit(1)


def _by_game(paths: tuple[str, ...], packs: PackOptions) -> list[list[str]]:
    """Whole games never load together, so each is checked apart, with the paths that belong to it."""
    if len(paths) < 2:
        return [list(paths)]
    groups: dict[str, list[str]] = {}
    everywhere = [*paths, *packs.paths]
    for path, game in zip(paths, owners_of(*everywhere, home=packs.home), strict=False):
        groups.setdefault(game or "", []).append(path)
    # What requires no game may be needed by any of them.
    shared = groups.pop("", [])
    return [[*shared, *group] for group in groups.values()] if len(groups) > 1 else [list(paths)]

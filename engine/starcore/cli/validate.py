"""`starcore validate`."""

from dataclasses import replace

import click

from starcore.cli.options import PackOptions, PackPath, json_option, pack_options
from starcore.cli.printing import counted, print_diagnostics, print_json
from starcore.cli.terminal import say
from starcore.tools.lints import with_lints


@click.command()
@click.argument("paths", nargs=-1, type=PackPath(), metavar="[PATH]...")
@json_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@pack_options
def validate(paths: tuple[str, ...], as_json: bool, strict: bool, packs: PackOptions) -> None:
    """Check the packs named, with what they require; without a path, all that are enabled."""
    loaded = with_lints(replace(packs, paths=(*paths, *packs.paths), only=packs.only or bool(paths)).load())
    diagnostics = loaded.diagnostics
    errors, warnings = len(loaded.errors), len(diagnostics) - len(loaded.errors)
    if as_json:
        print_json({"diagnostics": [it.as_json() for it in diagnostics]})
    else:
        print_diagnostics(diagnostics)
        for pack in loaded.packs:
            if pack.state == "blocked":
                say(f"`{pack.id}` is left out too, since a pack that it requires is.")
        checked = ", ".join(pack.id for pack in loaded.packs if pack.state != "disabled")
        say(f"Checked {checked or 'no packs'}: {counted(errors, 'error')}, {counted(warnings, 'warning')}.")
    if errors or (strict and warnings):
        raise click.exceptions.Exit(1)

"""`starcore build`."""

from dataclasses import replace
from pathlib import Path

import click

from starcore.cli.options import PackOptions, pack_options
from starcore.cli.printing import counted, print_diagnostics
from starcore.cli.terminal import say
from starcore.tools.archive import shipped_names, write_zip
from starcore.tools.lints import with_lints


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="The zip to write, in place of ./ID-VERSION.zip."
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@pack_options
def build(path: Path, out: Path | None, strict: bool, packs: PackOptions) -> None:
    """Validate a pack and zip it. The same files always give the same zip."""
    if out and out.suffix.lower() != ".zip":
        raise click.BadParameter("its name must end in .zip", param_hint="--out")
    if out and not out.parent.is_dir():
        raise click.BadParameter(f"there is no folder {out.parent}", param_hint="--out")
    loaded = with_lints(replace(packs, paths=(*packs.paths, str(path.absolute())), only=True).load())
    print_diagnostics(loaded.diagnostics)
    if loaded.errors or (strict and loaded.diagnostics):
        raise click.ClickException(f"{path} has faults, so nothing was built.")
    pack = loaded.found[loaded.named[-1]]
    assert pack.files
    target = out or Path(f"{pack.id}-{pack.version}.zip")
    names = [name for name in shipped_names(pack) if pack.files.absolute(name).resolve() != target.resolve()]
    write_zip(pack, target, names)
    say(f"Built {target}: {counted(len(names), 'file')}, {counted(target.stat().st_size, 'byte')}.")

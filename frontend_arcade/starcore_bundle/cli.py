"""`starcore bundle`."""

import signal
import sys
from pathlib import Path

import click

from starcore.cli import PackOptions, pack_options
from starcore.cli.options import PackPath
from starcore.cli.terminal import say


@click.command()
@click.argument("path", type=PackPath())
@click.option(
    "--out", metavar="DIR", required=True, type=click.Path(file_okay=False, path_type=Path), help="Where to put them."
)
@pack_options
def bundle(path: str, out: Path, packs: PackOptions) -> None:
    """Make a game into a folder and a zip that play with no Python, on systems like this one."""
    from .contents import choose_contents
    from .making import make_bundle

    contents = choose_contents(path, packs)
    # An exit clears away what is half made, where the signal itself would not.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        made = make_bundle(contents, out, lambda step: say(step, err=True))
    finally:
        signal.signal(signal.SIGTERM, before)
    size = sum(it.lstat().st_size for it in made.folder.rglob("*") if it.is_file())
    say(f"Made {made.folder} ({size / 1e6:.0f} MB) and {made.archive} ({made.archive.stat().st_size / 1e6:.0f} MB).")
    say(f"Play it with {made.program}")

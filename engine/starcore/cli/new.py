"""`starcore new`."""

from pathlib import Path

import click

from starcore.cli.printing import print_table
from starcore.cli.terminal import say
from starcore.tools.scaffold import make_pack


@click.command()
@click.argument("id")
@click.option("--plugin", is_flag=True, help="Add a Python file with a reward type.")
def new(id: str, plugin: bool) -> None:
    """Make a working pack in ./ID, with a scenario and schemas for your editor."""
    folder, trust = make_pack(id, Path(), plugin=plugin), " --trust" * plugin
    say(f"Made the pack `{id}`. Edit {folder / 'content.toml'}, and then:")
    steps = [
        (f"starcore validate {id}{trust}", "check it"),
        (f"starcore test {id}{trust}", "run its scenarios"),
        (f"starcore play --pack {id} --watch{trust}", "play it, and see each change as you save"),
        (f"starcore build {id}{trust}", "zip it for others"),
    ]
    print_table(steps, "  ")

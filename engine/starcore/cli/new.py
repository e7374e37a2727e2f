"""`starcore new`."""

from pathlib import Path

import click

from starcore.cli.printing import print_table
from starcore.cli.terminal import say
from starcore.home import Home
from starcore.installed import program
from starcore.tools.scaffold import make_pack


@click.command()
@click.argument("id")
@click.option("--plugin", is_flag=True, help="Add a Python file with a reward type.")
@click.option(
    "--game", "genre", metavar="GENRE", help="Start a whole game: clicker, dimensions, village, layers or skills."
)
def new(id: str, plugin: bool, genre: str | None) -> None:
    """Make a working pack in ./ID, with a scenario and schemas for your editor."""
    if plugin and genre is not None:
        raise click.UsageError("--plugin makes a mod of the base game, so it does not go with --game.")
    folder, trust = make_pack(id, Path(), plugin=plugin, genre=genre, home=Home()), " --trust" * plugin
    files = ", ".join(str(it) for it in sorted(folder.glob("*.toml")) if it.name != "pack.toml")
    say(f"Made the pack `{id}`. Edit {files or folder}, and then:")
    steps = [
        (f"{program()} validate {id}{trust}", "check it"),
        (f"{program()} test {id}{trust}", "run its scenarios"),
        (f"{program()} play --pack {id} --watch{trust}", "play it, and see each change as you save"),
        (f"{program()} build {id}{trust}", "zip it for others"),
    ]
    if genre is not None:
        steps.insert(3, (f"{program()} simulate --pack {id}", "have a bot play it, and see its pacing"))
        steps.append((f"{program()} bundle {id} --out dist", "make it a program that needs no Python"))
    print_table(steps, "  ")

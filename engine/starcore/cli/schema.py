"""`starcore schema`."""

import click

from starcore.cli.options import PackOptions, pack_options
from starcore.cli.printing import only_json_on_stdout, print_diagnostics, print_json
from starcore.tools.editor_schema import content_schema, manifest_schema, scenario_schema


@click.command()
@click.option(
    "--for",
    "file",
    type=click.Choice(["content", "pack", "scenario"]),
    default="content",
    show_default=True,
    help="The sort of file to describe.",
)
@pack_options
def schema(file: str, packs: PackOptions) -> None:
    """Print a JSON Schema for editors, with the kinds and types of the loaded plugins."""
    if file != "content":
        return print_json(manifest_schema() if file == "pack" else scenario_schema())
    with only_json_on_stdout():
        loaded = packs.load(thorough=False)
    print_json(content_schema(loaded))
    print_diagnostics(loaded.errors, err=True)
    if any(pack.id in loaded.named and pack.state != "loaded" for pack in loaded.packs):
        raise click.ClickException("a pack that was asked for is left out, so the schema lacks what its plugin adds.")
    return None

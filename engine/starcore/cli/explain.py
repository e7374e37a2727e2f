"""`starcore explain`."""

import json
from dataclasses import asdict
from typing import assert_never

import click

from starcore.cli.options import PackOptions, json_option, pack_options
from starcore.cli.printing import print_diagnostics, print_json, table_lines, width
from starcore.cli.terminal import say
from starcore.model.flows import Flow
from starcore.tools import explain as explainer

_WIDEST_VALUE = 44
_MANNERS = {"steady": "constant between events", "continuous": "integrated exactly", "grid": "on the grid"}


@click.command()
@click.argument("name", metavar="KIND.ID")
@json_option
@pack_options
def explain(name: str, as_json: bool, packs: PackOptions) -> None:
    """Show an entry as it is after inheritance and patches, with the pack, file and line behind each field."""
    loaded = packs.load()
    # A pack that is left out patches nothing, which may be just what the asker is puzzled by.
    print_diagnostics(loaded.errors, err=True)
    found = explainer.explain(loaded, name)
    entry = found.entry
    if as_json:
        fields = {it.path: asdict(it.now) | {"replaced": list(map(asdict, it.replaced))} for it in found.fields}
        return print_json(
            {"kind": entry.kind, "id": entry.id, "entry": found.value, "fields": fields, "defaults": found.defaults}
            | ({"flow": {"manner": found.flow.manner, "why": _why(found.flow)}} if found.flow else {})
            | ({"made_by": found.made} if found.made else {})
        )
    rows = []
    for field in found.fields:
        rows += [_row(field.path, field.now), *(_row("  was", earlier) for earlier in field.replaced)]
    rows += [(key, json.dumps(value, ensure_ascii=False), "(default)", "", "") for key, value in found.defaults.items()]
    say(f"{entry.kind}.{entry.id}")
    _print_rows(rows)
    if found.made:
        say(f"It is made by {found.made}.")
    return say(f"Its rate is {_MANNERS[found.flow.manner]}, because {_why(found.flow)}.") if found.flow else None


def _why(flow: Flow) -> str:
    match flow.manner:
        case "steady":
            return "it reads no flowing amount"
        case "continuous":
            sources = ", ".join(f"`{it.local_id}`" for it in flow.sources) or "its clock's time"
            return f"it is linear in {sources}, with no loop, on a continuous clock"
        case "grid":
            return flow.why
    assert_never(flow.manner)


def _row(label: str, it: explainer.Written) -> tuple[str, ...]:
    value = "(removed)" if it.value is None else json.dumps(it.value, ensure_ascii=False)
    notes = f"from {it.via}" if it.via else it.how.replace("written", ""), it.row and f"row at {it.row}"
    return label, value, it.pack, f"{it.file}:{it.line}", ", ".join(filter(None, notes))


def _print_rows(rows: list[tuple[str, ...]]) -> None:
    """A long value gets a line of its own, so that it does not push every other row apart."""
    indent = max((len(row[0]) for row in rows), default=0)
    short = [(label, "" if width(value) > _WIDEST_VALUE else value, *rest) for label, value, *rest in rows]
    for row, line in zip(rows, table_lines(short), strict=True):
        if width(row[1]) > _WIDEST_VALUE:
            say(f"  {row[0]:{indent}}  {row[1]}")
            line = " " * width(row[0]) + line[len(row[0]) :]
        say(f"  {line}")

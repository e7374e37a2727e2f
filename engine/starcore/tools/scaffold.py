"""Makes a new pack that works."""

import json
import shutil
from pathlib import Path

from starcore.errors import StarcoreError
from starcore.packs.grammar.validation import bad_id
from starcore.packs.loader import load
from starcore.packs.sources.discovery import discover
from starcore.packs.sources.files import is_device_name
from starcore.packs.sources.pack import ID
from starcore.tools.editor_schema import content_schema, manifest_schema, scenario_schema

_TEMPLATES = Path(__file__).with_name("templates")


def make_pack(id: str, parent: Path, *, plugin: bool) -> Path:
    """Write the folder `parent/id`, whole or not at all."""
    if not ID.fullmatch(id):
        raise StarcoreError("; ".join(bad_id(id)))
    if is_device_name(id):
        raise StarcoreError(f"Windows allows no folder to be called `{id}`; choose another id")
    if id in discover((), None)[0]:
        raise StarcoreError(f"there is already a pack `{id}`; choose another id")
    folder = parent / id
    try:
        folder.mkdir()
    except FileExistsError:
        raise StarcoreError(f"{folder} already exists, and is left as it is") from None
    try:
        for layer in ("data", "plugin") if plugin else ("data",):
            _add_templates(_TEMPLATES / layer, folder, id)
        _add_schemas(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def _add_templates(templates: Path, folder: Path, id: str) -> None:
    """A template whose file is already there continues it."""
    for template in templates.rglob("*.in"):
        target = folder / template.relative_to(templates).with_suffix("")
        target.parent.mkdir(exist_ok=True)
        text = template.read_text("utf-8").replace("<id>", id).replace("<name>", id.replace("_", " ").strip().title())
        with target.open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)


def _add_schemas(folder: Path) -> None:
    """The dot keeps them out of the pack. The only Python that this runs is the template's."""
    content = content_schema(load(folder, only=True, trust=True))
    (folder / ".schemas").mkdir()
    for name, schema in (("content", content), ("pack", manifest_schema()), ("scenario", scenario_schema())):
        (folder / ".schemas" / f"{name}.json").write_text(json.dumps(schema, indent=2) + "\n", "utf-8")

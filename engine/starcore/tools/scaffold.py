"""Makes a new pack that works."""

import codecs
import json
import shutil
from pathlib import Path

from starcore.errors import StarcoreError
from starcore.home import Home
from starcore.model.names import did_you_mean
from starcore.packs.grammar.validation import bad_id
from starcore.packs.loader import game_of, load, owners_of
from starcore.packs.sources.discovery import discover
from starcore.packs.sources.files import MANIFEST, is_device_name, matches_any
from starcore.packs.sources.pack import ID, Pack
from starcore.tools.editor_schema import content_schema, manifest_schema, scenario_schema

_TEMPLATES = Path(__file__).with_name("templates")


def make_pack(id: str, parent: Path, *, plugin: bool, genre: str | None = None, home: Home | None = None) -> Path:
    """Write the folder `parent/id`, whole or not at all: a mod of the base game, or the starter of a `genre`."""
    source = _starter(genre, home) if genre is not None else None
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
        if source:
            _add_templates(_TEMPLATES / "game", folder, id)
            _add_starter(source, folder)
        else:
            for layer in ("data", "plugin") if plugin else ("data",):
                _add_templates(_TEMPLATES / layer, folder, id)
        _add_schemas(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def _starter(genre: str, home: Home | None) -> Pack:
    games = [it for it in discover((), home)[0].values() if it.files and it.is_game and it.value("starter", dict)]
    by_genre = {str(it.value("starter", dict).get("genre", it.id)): it for it in games}
    if source := ({it.id: it for it in games} | by_genre).get(genre):
        return source
    hint = did_you_mean(genre, by_genre) or f"choose from: {', '.join(sorted(by_genre)) or 'none is installed'}"
    raise StarcoreError(f"there is no game `{genre}` to start from; {hint}")


def _add_starter(source: Pack, folder: Path) -> None:
    """The files are the game's own, so the small game never falls behind the large one."""
    assert source.files
    if faults := source.report.errors:
        raise StarcoreError(f"the game `{source.id}` has a fault: {faults[0]}")
    icon, globs = source.value("icon", str), source.value("starter", dict)["files"]
    for name in source.names:
        if name != MANIFEST and (name == icon or matches_any(name, globs)):
            data = source.files.read(name)
            if name.endswith(".toml") and not name.startswith("locale/") and b"#:schema" not in data:
                schema = "scenario" if name.startswith("scenarios/") else "content"
                line = f"#:schema {'../' * name.count('/') or './'}.schemas/{schema}.json\n"
                data = line.encode() + data.removeprefix(codecs.BOM_UTF8)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    source.files.close()
    with (folder / MANIFEST).open("a", encoding="utf-8", newline="\n") as manifest:
        manifest.write(f"icon = {json.dumps(icon, ensure_ascii=False)}\n" if icon else "")
        manifest.writelines(f'requires.{id} = "{it or "*"}"\n' for id, it in source.related("requires").items())
    if faults := list(load(folder, only=True).errors):
        raise StarcoreError(f"the `starter` files of `{source.id}` are not a game by themselves: {faults[0]}")


def _add_templates(templates: Path, folder: Path, id: str) -> None:
    """A template whose file is already there continues it."""
    for template in templates.rglob("*.in"):
        target = folder / template.relative_to(templates).with_suffix("")
        target.parent.mkdir(exist_ok=True)
        text = template.read_text("utf-8").replace("<id>", id).replace("<name>", id.replace("_", " ").strip().title())
        with target.open("a", encoding="utf-8", newline="\n") as file:
            file.write(text)


def _add_schemas(folder: Path) -> None:
    """The dot keeps them out of the pack. This runs only the Python of the template and of installed packs."""
    plugins = [id for id, pack in discover((), None)[0].items() if pack.value("plugin", str)]
    game = game_of(folder)
    usable = [id for id, owner in zip(plugins, owners_of(*plugins), strict=True) if owner in (None, game)]
    content = content_schema(load(folder, *usable, only=True, trust=True))
    (folder / ".schemas").mkdir()
    for name, schema in (("content", content), ("pack", manifest_schema()), ("scenario", scenario_schema())):
        (folder / ".schemas" / f"{name}.json").write_text(json.dumps(schema, indent=2) + "\n", "utf-8")

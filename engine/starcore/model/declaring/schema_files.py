"""Reads JSON Schemas that are kept as files beside code."""

import json
import pkgutil
from importlib.resources import files
from typing import Any


def load_schema(module: str, path: str) -> dict[str, Any]:
    """`load_schema(__name__, "../schemas/well.json")` reads from a folder or a zip alike."""
    schema: dict[str, Any] = json.loads(pkgutil.get_data(module, path) or b"")
    return schema


def load_schemas(package: str, folder: str) -> dict[str, dict[str, Any]]:
    """Those in a folder of an installed package, by name."""
    names = sorted(file.name.removesuffix(".json") for file in files(package).joinpath(folder).iterdir())
    return {name: load_schema(package, f"{folder}/{name}.json") for name in names}

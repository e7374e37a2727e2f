"""The interface strings of the engine and of the installed clients."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import tomli

from starcore.installed import installed_folders, program

Phrasebook = Mapping[str, Mapping[str, str]]


def flatten_phrases(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Mapping[str, str]]]:
    for key, value in table.items():
        if all(isinstance(text, str) for text in value.values()):
            yield prefix + key, value
        else:
            yield from flatten_phrases(value, f"{prefix}{key}.")


def phrase_files() -> list[Path]:
    folders = [*installed_folders("starcore.phrases").values(), Path(__file__).parents[1]]
    return [file for folder in folders for file in sorted(folder.rglob("phrases.toml"))]


@cache
def built_in_phrases() -> Phrasebook:
    tables = (tomli.loads(file.read_text("utf-8").replace("`starcore ", f"`{program()} ")) for file in phrase_files())
    return {key: texts for table in tables for key, texts in flatten_phrases(table)}

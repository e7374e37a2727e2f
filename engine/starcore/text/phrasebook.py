"""The interface strings of the engine and of the installed clients."""

from collections.abc import Iterator, Mapping
from functools import cache
from os import DirEntry
from pathlib import Path
from typing import Any

import tomli

from starcore.installed import files_below, installed_folders, program

Phrasebook = Mapping[str, Mapping[str, str]]


def flatten_phrases(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Mapping[str, str]]]:
    for key, value in table.items():
        if all(isinstance(text, str) for text in value.values()):
            yield prefix + key, value
        else:
            yield from flatten_phrases(value, f"{prefix}{key}.")


def _files_in(*folders: Path) -> list[DirEntry[str]]:
    return [file for folder in folders for file in files_below(folder) if file.name == "phrases.toml"]


def client_phrase_files() -> list[DirEntry[str]]:
    return _files_in(*installed_folders("starcore.phrases").values())


def phrase_files() -> list[Path]:
    return [Path(file) for file in (*client_phrase_files(), *_files_in(Path(__file__).parents[1]))]


@cache
def built_in_phrases() -> Phrasebook:
    tables = (tomli.loads(file.read_text("utf-8").replace("`starcore ", f"`{program()} ")) for file in phrase_files())
    return {key: texts for table in tables for key, texts in flatten_phrases(table)}

"""The built-in section types. Like a mod's, they know only the face `Client`.

Each module here that has a `build(client, table)` is one. Its type is the module's name, and its
`attention(client, table)`, if it has one, tells when to mark its tab.
"""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from ..extensions import Section


def built_in_sections() -> Iterator[Section]:
    for found in walk_packages(__path__, f"{__name__}."):
        module = import_module(found.name)
        if hasattr(module, "build"):
            yield Section(found.name.rpartition(".")[2], module.build, getattr(module, "attention", None))

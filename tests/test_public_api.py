"""Everything that programs and packs may rely on. A line may be added to the list, but never changed or removed.

To take in additions: `python tests/test_public_api.py`. Keys, functions and commands of packs are listed in
docs/reference.md, which a test of its own keeps current.
"""

import dataclasses
import enum
import importlib
import inspect
import re
from pathlib import Path

import click

from starcore import hookspecs
from starcore.cli.app import starcore as starcore_command

LIST = Path(__file__).with_name("public_api.txt")
FACES = (
    "starcore",
    "starcore.views",
    "starcore.cli",
    "starcore_arcade",
    "starcore_arcade.toolkit",
    "starcore_arcade.toolkit.theme",
)
HANDED_OUT = (
    "Asset", "Attention", "BadPack", "Client", "Conflict", "Content", "Diagnostic", "Entry", "Event", "Findings",
    "Formula", "Frame", "Loaded", "PackInfo", "PackOptions", "PackStatus", "Painter", "Receipt", "Reward",
    "SavedGame",
)  # fmt: skip


def signature(function):
    """Names, kinds and plain defaults. Annotations print differently from one Python to the next."""
    parameters = []
    for it in inspect.signature(function).parameters.values():
        is_plain = it.default is it.empty or isinstance(it.default, str | int | float | tuple | None)
        parameters.append(it.replace(annotation=it.empty, default=it.default if is_plain else ...))
    return str(inspect.Signature([it for it in parameters if it.name not in ("self", "cls") and it.name[0] != "_"]))


def members(cls):
    if issubclass(cls, enum.Enum):
        yield from (f"{it.name} = {it.value}" for it in cls)
        return
    is_record = dataclasses.is_dataclass(cls) or issubclass(cls, tuple)
    if not issubclass(cls, dict) and not is_handed_out(cls) and (is_record or "__init__" in vars(cls)):
        yield f"__init__{signature(cls)}"
    assigned = (
        [] if is_record else re.findall(r"\bself\.(\w+)(?=(?:, self\.\w+)*(?:: [^=\n]+)? = )", inspect.getsource(cls))
    )
    for name in {*vars(cls), *inspect.get_annotations(cls), *assigned}:
        member = getattr(cls, name, None)
        overrides = any(hasattr(base, name) for base in cls.__bases__ if base.__module__.startswith("starcore"))
        if not name.startswith("_") and not overrides:
            yield name + (signature(member) if inspect.isroutine(member) and callable(member) else "")


def is_handed_out(cls):
    """A caller reads these, and never makes one."""
    return cls.__name__ in HANDED_OUT or (
        cls.__module__ == "starcore.views" and cls.__name__ not in ("Line", "Button", "Price")
    )


def names(module):
    if hasattr(module, "__all__"):
        return module.__all__
    own = vars(module).items()
    return [
        name
        for name, it in own
        if name[0] != "_" and (name.isupper() or getattr(it, "__module__", "") == module.__name__)
    ]


def is_ours(item):
    return inspect.isroutine(item) and item.__module__.startswith("starcore")


def commands(command, path):
    yield " ".join([path, *(it.opts[0] if isinstance(it, click.Option) else it.name.upper() for it in command.params)])
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands(command.get_command(context, name), f"{path} {name}")


def public_api():
    lines = set(commands(starcore_command, "$ starcore"))
    lines |= {f"hook {name}{signature(it)}" for name, it in vars(hookspecs).items() if name.startswith("starcore_")}
    seen = set()
    for face in FACES:
        module = importlib.import_module(face)
        for name in names(module):
            item = getattr(module, name)
            lines.add(f"{face}.{name}" + (signature(item) if is_ours(item) else ""))
            if inspect.isclass(item) and item.__module__.startswith("starcore") and item not in seen:
                seen.add(item)
                lines |= {f"{face}.{name}.{member}" for member in members(item)}
    return sorted(lines)


def test_the_public_api_is_as_listed():
    assert public_api() == LIST.read_text("utf-8").splitlines()


if __name__ == "__main__":
    LIST.write_text("\n".join(public_api()) + "\n", "utf-8")

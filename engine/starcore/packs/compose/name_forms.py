"""An entry that is given another name loses the plural forms of the old one."""

from collections.abc import Callable

from starcore.packs.compose.patches import Operation
from starcore.packs.diagnostics.nodes import Node
from starcore.text.languages import UNSTATED, language_tag
from starcore.text.plurals import NAME_FORMS


def for_child(parent: Node, name: Node | None) -> Node:
    """The parent's data, as a child that writes this `name` inherits it."""
    if name is None:
        return parent
    written = set(map(language_tag, name.value)) if isinstance(name.value, dict) else None
    return _keeping(parent, lambda tag, part: written is not None and tag not in written)


def after(operation: Operation, entry: Node) -> Node:
    """The forms that the operation's own pack wrote are taken to suit the new name."""
    if operation.path[:1] != ("name",):
        return entry
    language = language_tag(str(operation.path[1])) if len(operation.path) > 1 else None
    name = entry.value.get("name")
    plain = UNSTATED if isinstance(name, dict) and UNSTATED in name else "en"
    pack = operation.node.source.pack
    return _keeping(entry, lambda tag, part: language not in (None, tag) or part.source.pack == pack, plain)


def _keeping(entry: Node, keeps: Callable[[str, Node], bool], plain: str = "en") -> Node:
    """`plain` is the language of a form that is a plain string."""
    keys = [key for key in NAME_FORMS.values() if isinstance(entry.value.get(key), str | dict)]
    if not keys:
        return entry
    parts = dict(entry.items())
    for key in keys:
        form = parts[key]
        languages = dict(form.items()) if isinstance(form.value, dict) else {plain: form}
        kept = {tag: part for tag, part in languages.items() if keeps(language_tag(str(tag)), part)}
        if not kept:
            del parts[key]
        elif len(kept) < len(languages) or plain == UNSTATED:
            parts[key] = form.with_parts(kept)
    return entry.with_parts(parts)

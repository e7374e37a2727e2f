"""The frozen definitions that packs are turned into."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar

from starcore.formula.formula import Formula
from starcore.frozen import Frozen
from starcore.text.parts import Named, Text


class Asset(Frozen):
    """A file in a pack. `read()` gives its bytes, or raises `OSError`."""

    pack: str
    path: str
    read: Callable[[], bytes]


class Entry(Named):
    """One `[KIND.ID]` after inheritance and patches. Index it by key: `project["duration"]`.

    References are entries, formulas are `Formula`s, lists are tuples, and a missing key has its schema's default.
    If its kind is a `Spec`, it is an instance of that, and has the keys as attributes too.
    """

    Record: ClassVar[Callable[..., Any]]
    View: ClassVar[Callable[..., Any]]

    def __init__(self, kind: str, pack: str, local_id: str, fields: Mapping[str, Any]) -> None:
        self.kind = kind
        self.pack = pack
        self.local_id = local_id
        self.id = f"{pack}.{local_id}"
        self.fields: Mapping[str, Any] = MappingProxyType(fields)

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def get(self, key: str, default: Any = None) -> Any:
        return self.fields.get(key, default)

    @property
    def name(self) -> Text:
        name: Text = self.fields.get("name") or self.local_id
        return name

    @property
    def desc(self) -> Text | None:
        return self.fields.get("desc")

    @property
    def icon(self) -> str | Asset | None:
        """An emoji or a picture."""
        return self.fields.get("icon")

    @property
    def emoji(self) -> str | None:
        return self.icon if isinstance(self.icon, str) else None

    @property
    def color(self) -> str | None:
        return self.fields.get("color")

    @property
    def order(self) -> float:
        order: float = self.fields.get("order", 0)
        return order

    @property
    def tags(self) -> tuple[str, ...]:
        tags: tuple[str, ...] = self.fields.get("tags", ())
        return tags

    @property
    def former_ids(self) -> tuple[str, ...]:
        """The full ids that it was renamed from."""
        former = self.fields.get("renamed_from", ())
        written = (former,) if isinstance(former, str) else former
        return tuple(it if "." in it else f"{self.pack}.{it}" for it in written) if written else ()

    def tagged(self, tags: Iterable[str] | None) -> bool:
        """Whether it has one of `tags`. No tags match every entry."""
        return not tags or any(tag in self.tags for tag in tags)

    def __repr__(self) -> str:
        return f"{self.kind}.{self.id}"


class Modifier(Frozen):
    """A change to a stat, counted while its owner is active and `when` holds."""

    owner: Entry
    stat: Entry
    add: Formula | None = None
    multiply: Formula | None = None
    when: Formula | None = None
    stage: int = 0
    gate: str | None = None
    """A condition of its kind's own, such as `active(self)`. It counts as part of `when`, but is not put in words."""
    power: Formula | None = None

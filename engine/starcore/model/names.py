"""Finds the entry that an id means."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

# Comparing each wrong name with every right one is quadratic, so a pack with thousands of both gets fewer hints.
_COMPARISONS_FOR_HINTS = 300_000


class Identified(Protocol):
    kind: str
    pack: str
    local_id: str
    id: str


N = TypeVar("N", bound=Identified)


class NameFault(Exception):
    def __init__(
        self, code: str, message: str, hint: str | None = None, kinds: Sequence[str] = (), text: str = ""
    ) -> None:
        super().__init__(message)
        self.code, self.message, self.hint = code, message, hint
        self.kinds, self.text = kinds, text


class Scope(NamedTuple):
    """The pack that wrote a text, and the packs that it may name besides itself."""

    pack: str
    sees: frozenset[str]
    otherwise: "Scope | None" = None
    """Where to look for a name that these packs lack, in a text that two packs wrote."""
    follows: frozenset[str] | None = None
    """The packs whose names it means where the engine has them too, if not all that it includes."""

    def prefers(self, pack: str | None) -> bool:
        return pack is not None and (self.includes(pack) if self.follows is None else pack in self.follows)

    def includes(self, pack: str | None) -> bool:
        is_seen = pack is None or pack == self.pack or pack in self.sees
        return is_seen or (self.otherwise is not None and self.otherwise.includes(pack))

    def chain(self) -> list["Scope"]:
        return [self, *(self.otherwise.chain() if self.otherwise else ())]


def closest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches
    from unicodedata import normalize

    matches = get_close_matches(normalize("NFKC", word[:100]).lower(), sorted(choices), n=1, cutoff=0.65)
    return matches[0] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    match = closest(word, choices)
    return match and f"did you mean `{match}`?"


def listing(words: Iterable[str], last: str = "or") -> str:
    *first, final = [f"`{word}`" for word in words]
    return f"{', '.join(first)} {last} {final}" if first else final


class Names(Generic[N]):
    def __init__(self, items: Iterable[N] = ()) -> None:
        self._by_kind: dict[str, list[N]] = {}
        self._by_local_id: dict[str, dict[str, list[N]]] = {}
        self._resolved: dict[tuple[object, ...], N] = {}
        self._hint_budget = _COMPARISONS_FOR_HINTS
        for item in items:
            self._by_kind.setdefault(item.kind, []).append(item)

    def matches(self, kinds: Collection[str], text: str) -> list[N]:
        pack, _, local_id = text.rpartition(".")
        found = [item for kind in kinds for item in self._of(kind).get(local_id, ())]
        return [item for item in found if item.pack == pack] if pack else found

    def resolve(self, kinds: Sequence[str], text: str, scope: Scope | None = None) -> N:
        """A bare id is the scope's own entry, else the only one that it sees. No scope sees every pack."""
        key = (*kinds, text, scope)
        if (found := self._resolved.get(key)) is None:
            found = self._resolved[key] = self._resolve(kinds, text, scope)
        return found

    def _resolve(self, kinds: Sequence[str], text: str, scope: Scope | None) -> N:
        found = matches = self.matches(kinds, text)
        if scope:
            found = [item for item in matches if item.pack == scope.pack]
            found = found or [item for item in matches if item.pack in scope.sees]
            if not found and scope.otherwise and any(scope.includes(item.pack) for item in matches):
                return self._resolve(kinds, text, scope.otherwise)
        if len(found) == 1:
            return found[0]
        if found:
            hint = f"write {listing(sorted({item.id for item in found}))}"
            raise NameFault(
                "ambiguous-id", f"`{text}` could be {listing(sorted(map(_full, found)))}", hint, kinds, text
            )
        wanted = " or ".join(filter(None, [", ".join(kinds[:-1]), kinds[-1]]))
        hint_or_none = self._hint(kinds, text, scope, matches)
        raise NameFault("unknown-id", f"there is no {wanted} `{text}`", hint_or_none, kinds, text)

    def _of(self, kind: str) -> Mapping[str, list[N]]:
        """By local id. Many kinds are never named, so each is indexed on first use."""
        if kind not in self._by_local_id:
            index: dict[str, list[N]] = {}
            for item in self._by_kind.get(kind, ()):
                index.setdefault(item.local_id, []).append(item)
            self._by_local_id[kind] = index
        return self._by_local_id[kind]

    def _hint(self, kinds: Sequence[str], text: str, scope: Scope | None, unseen: list[N]) -> str | None:
        if unseen:
            return f"it is in the pack `{unseen[0].pack}`: list that under `requires` in pack.toml"
        if others := self.matches(self._by_kind.keys() - set(kinds), text):
            return f"`{text}` is of the kind {listing(sorted({item.kind for item in others}))}"
        self._hint_budget -= sum(len(self._of(kind)) for kind in kinds)
        if self._hint_budget < 0:
            return None
        items = [item for kind in kinds for group in self._of(kind).values() for item in group]
        seen = [item for item in items if not scope or scope.includes(item.pack)]
        return did_you_mean(text, {item.id if "." in text else item.local_id for item in seen})


def _full(item: Identified) -> str:
    return f"{item.kind}.{item.id}"

"""Finds the lines of a scene again after its writer has changed it.

A position in a list of paragraphs or choices is always saved beside the list's outline: a short hash of each text.
"""

from base64 import urlsafe_b64encode
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import takewhile

from starcore import Formula

from .scenes import choices, pieces_by_language
from .spec import (
    Choice,
    Paragraph,
    Scene,
)

# A hash is only compared with those of the same scene, so 24 bits are plenty.
_HASH_BYTES = 3
_HASH_LENGTH = 4


def _hash(pieces: Iterable[str | Formula]) -> str:
    text = "".join(it if isinstance(it, str) else f"{{{it.text}}}" for it in pieces)
    return urlsafe_b64encode(blake2b(text.encode(), digest_size=_HASH_BYTES).digest()).decode()


class Revision:
    """How a list has changed. `kept` and `reworded` lead from an old position to the present one."""

    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        from difflib import SequenceMatcher

        self._length = len(new)
        # Matching the common start first takes the earlier of two equal lines, which passes over nothing.
        start = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))))
        self.kept = {index: index for index in range(start)}
        replaced: dict[int, int] = {}
        for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, old[start:], new[start:]).get_opcodes():
            if old_to - old_from == new_to - new_from:
                pairs = {start + old_from + it: start + new_from + it for it in range(old_to - old_from)}
                (self.kept if change == "equal" else replaced).update(pairs)
        self._match_moved(old, new)
        taken = set(self.kept.values())
        self.reworded = {was: now for was, now in replaced.items() if was not in self.kept and now not in taken}

    def _match_moved(self, old: Sequence[str], new: Sequence[str]) -> None:
        unmatched: defaultdict[str, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(new))) - set(self.kept.values())):
            unmatched[new[index]].append(index)
        for index, line in enumerate(old):
            if index not in self.kept and unmatched[line]:
                self.kept[index] = unmatched[line].popleft()

    def nearest(self, gone: int) -> int:
        """For a line that is gone: the first new one in its place, else the one before. Never past what followed it."""
        following = min((now for was, now in self.kept.items() if was > gone), default=self._length)
        preceding = max((now for was, now in self.kept.items() if was < gone and now < following), default=-1)
        return preceding + 1 if preceding + 1 < following else max(preceding, 0)


class Lines:
    """A scene's paragraphs, or its choices, as they are now."""

    def __init__(self, tables: Iterable[Paragraph | Choice]) -> None:
        self._hashes = [list(map(_hash, pieces_by_language(it.text).values())) or [_hash(())] for it in tables]
        # Translations are added after the language that a text was written in.
        self.outline = "".join(languages[0] for languages in self._hashes)
        self._revisions: dict[str, Revision] = {}

    def since(self, outline: str) -> Revision:
        if outline not in self._revisions:
            old = [outline[at : at + _HASH_LENGTH] for at in range(0, len(outline), _HASH_LENGTH)]
            known = set(old)
            # A writer may have put a translation in front of the original.
            new = [next((it for it in languages if it in known), languages[0]) for languages in self._hashes]
            self._revisions[outline] = Revision(old, new)
        return self._revisions[outline]


class SceneLines:
    def __init__(self, scene: Scene) -> None:
        self.paragraphs = Lines(scene.paragraphs)
        self.choices = Lines(way.choice for way in choices(scene) if way.choice)
        self.outline = f"{self.paragraphs.outline} {self.choices.outline}".rstrip()

    def since(self, outline: str) -> tuple[Revision, Revision]:
        """How its paragraphs have changed, and how its choices have."""
        of_paragraphs, _, of_choices = outline.partition(" ")
        return self.paragraphs.since(of_paragraphs), self.choices.since(of_choices)


class LinesByScene(dict[Scene, SceneLines]):
    """Hashes a scene when it is first asked for, so a long book costs nothing to open."""

    def __missing__(self, scene: Scene) -> SceneLines:
        self[scene] = SceneLines(scene)
        return self[scene]

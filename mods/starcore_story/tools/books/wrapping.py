"""Makes paragraphs whole again, where a typist or a program broke them into lines."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode

from .matter import ends_a_sentence

_MARGINS = range(24, 201)
_WIDE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_IS_WIDE = re.compile(f"[{_WIDE}]")
# Korean is wide too, but has spaces between its words.
_UNSPACED = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff]")
_OPENS_SPEECH = tuple('"“‘「『«')


def _width(line: str) -> int:
    return len(line) if line.isascii() else len(line) + len(_IS_WIDE.findall(line))


def _indent(line: str) -> int:
    return _width(line[: len(line) - len(line.lstrip())].expandtabs(4))


def joined(lines: Sequence[str]) -> str:
    parts = list(lines[:1])
    for before, after in pairwise(lines):
        tight = _UNSPACED.search(before[-2:] + after[:2]) or re.search(r"\w-$|—$|\w--$", before[-3:])
        parts += [after] if tight else [" ", after]
    return "".join(parts)


class Wrapping:
    """How a text's lines were broken. They were, if the longest of them mostly stop inside a sentence."""

    def __init__(self, lines: Sequence[str]) -> None:
        widths = [_width(it) for it in lines]
        ranked = sorted(filter(None, widths)) or [0]
        self._margin = ranked[len(ranked) * 95 // 100]
        full = [index for index, width in enumerate(widths[:-1]) if width >= 0.85 * self._margin > 0]
        cut = [index for index in full if not ends_a_sentence(lines[index]) and lines[index][-1] not in ":："]
        self.wrapped = self._margin in _MARGINS and len(cut) * 3 > len(full)
        self._double_spaced = len(cut) > 2 and sum(not lines[it + 1] for it in cut) > 0.8 * len(cut)
        going_on = [line for it in cut for line in lines[it + 1 : it + 2 + self._double_spaced] if line]
        self._usual_indent = mode([_indent(it) for it in going_on] or [0])
        starts = Counter(not it or _indent(it) > self._usual_indent for it in lines)
        self._marks_paragraphs = not self._double_spaced and starts[True] * 20 > starts[False]

    def runs_on(self, before: str, line: str, blanks: int = 0) -> bool:
        """Whether a line goes on with the paragraph of the one `before`, with so many blank lines between them."""
        if not self.wrapped or not before or blanks > self._double_spaced:
            return False
        indent, words, ended = _indent(line), line.lstrip(), ends_a_sentence(before)
        if line.startswith("\u3000") or indent > max(self._usual_indent, _indent(before)):
            return False
        if not ended and words[0].islower():
            return True
        if ended and (indent > self._usual_indent or (words.startswith(_OPENS_SPEECH) and not self._marks_paragraphs)):
            return False
        if _UNSPACED.search(before[-2:]):
            return _width(before) >= (self._margin - 3 if ended else 0.8 * self._margin)
        if ended and not self._marks_paragraphs:
            return _width(before) + 1 + len(words.split()[0]) > 0.95 * self._margin
        return _width(before) >= 0.65 * self._margin

    def paragraphs(self, lines: Sequence[str]) -> list[str]:
        grouped: list[list[str]] = []
        before, blanks = "", 0
        for line in lines:
            if not line:
                blanks += 1
                continue
            if not self.runs_on(before, line, blanks):
                grouped.append([])
            grouped[-1].append(line.strip())
            before, blanks = line, 0
        return list(map(joined, grouped))

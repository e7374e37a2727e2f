"""Unicode's bidirectional algorithm. An odd level runs from right to left."""

import re
from collections.abc import Sequence
from itertools import groupby

import bidi  # type: ignore[import-untyped]
import regex  # type: ignore[import-untyped]

_BACKWARD = regex.compile(r"[\p{bc=R}\p{bc=AL}\p{bc=AN}\p{bc=RLE}\p{bc=RLO}\p{bc=RLI}]")
_LEVEL = re.compile(r"Level\(\n\s*(\d+)")


def levels_of(clusters: Sequence[str]) -> tuple[int, list[int]]:
    """The level of a paragraph, which its first letter decides, and that of each of its characters."""
    text = "".join(clusters)
    if text.isascii() or not _BACKWARD.search(text):
        return 0, [0] * len(clusters)
    encoded = [cluster.encode(errors="replace") for cluster in clusters]
    text = b"".join(encoded).decode()
    base = bidi.get_base_level(text)
    # The library tells the levels only in its report, one for each byte.
    by_byte = _LEVEL.findall(bidi.get_display(text, base_dir="LR"[base], debug=True))
    levels, place = [], 0
    for cluster in encoded:
        levels.append(int(by_byte[place]))
        place += len(cluster)
    return base, levels


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The indexes of a line's letters, in the order in which they stand."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = groupby(order, [it >= level for it in levels].__getitem__)
        order = [index for turned, run in runs for index in list(run)[:: -1 if turned else 1]]
    return order

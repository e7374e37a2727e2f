"""What a museum day costs as the museum grows."""

import sys
import time
from pathlib import Path

import starcore

sys.path.insert(0, str(Path(__file__).parents[1]))

from museum.floors import busy

EIGHT_HOURS = 8 * 3600


def cpu_away(game):
    """From a fresh load, so the routes are worked out too. The best of three."""

    def once():
        loaded = starcore.Game(game.content, game.export())
        start = time.process_time()
        assert not loaded.away(EIGHT_HOURS).notices
        return time.process_time() - start

    return min(once() for _ in range(3))


def measure():
    content = starcore.load("museum", only=True).content
    small, large = cpu_away(busy(content, 20, 4)), cpu_away(busy(content, 200, 40))
    return [
        (
            "A museum day with 200 exhibits and 40 staff, against 20 and 4",
            f"{large / small:.1f}× ({large / 0.48:.2f} ms against {small / 0.48:.2f} ms)",
            "at most 12×",
            large <= 12 * small,
        ),
        ("Catch up 8 hours of that large museum", f"{large:.2f} s", "about a second", large <= 1.5),
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")

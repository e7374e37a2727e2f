"""What a purchase in bulk costs as its count grows."""

import tempfile
import time
from pathlib import Path

import starcore

MANIFEST = '[pack]\nid = "shop"\nname = "Shop"\nversion = "1"\napi = 1\n'
SHOP = """
resource.gold = {{ name = "Gold", start = "1e2000000000000000" }}
tech.t = {{ name = "T", max_level = "unlimited", cost = {{ gold = "{0}" }} }}
"""
PRICES = {"constant": "2", "linear": "1 + level(self)", "geometric": "1e300 * 10 ** level(self)"}


def seconds_to_buy(content, count):
    game, start = starcore.Game(content), time.process_time()
    game.do(f"research t {count}")
    seconds = time.process_time() - start
    assert game.evaluate("level(t)") == count
    return seconds


def measure():
    for name, price in PRICES.items():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "pack.toml").write_text(MANIFEST, "utf-8")
            Path(folder, "shop.toml").write_text(SHOP.format(price), "utf-8")
            content = starcore.load(folder, only=True).content
        few, many = (min(seconds_to_buy(content, count) for _ in range(20)) for count in (1000, 10**15))
        figure = f"{many / few:.2f}× ({many * 1000:.1f} ms)"
        yield f"Buy 1e15 levels at a {name} price, against 1,000", figure, "under 2×", many / few < 2

"""What a week away costs when things recur: ratios of CPU time, taken in one run."""

import hashlib
import subprocess
import sys
import tarfile
import tempfile
from bisect import bisect
from functools import cache
from io import BytesIO
from pathlib import Path

from bench_time import CLOCK, DAY, HOUR, LINKS, away, content_of, cpu_time, write_pack

WEEK = 7 * DAY
RELEASE = "37b639b"
HOOK = """
import starcore

@starcore.hookimpl
{}
def starcore_event(game, event):
    pass
"""
OTHER_EVENTS, ALL_EVENTS = HOOK.format('@starcore.hears("prestige")'), HOOK.format("")
YARD = CLOCK + 'queue.yard = { name = "Yard", slots = 50, clock = "shop", claim = "auto", repeat = true }\n'
WEIGHTS = (60, 25, 10, 4, 1)


def gain(resource, amount):
    return f'{{ type = "resource", resource = "{resource}", amount = {amount} }}'


def repeats(lengths):
    """Each adds to one of five resources. Returns the pack and its commands."""
    lines = [f'resource.r{it} = {{ name = "R" }}' for it in range(5)]
    lines += [
        f'project.p{at} = {{ name = "P", queue = "yard", duration = {length}, '
        f"rewards = [{gain(f'r{at % 5}', 0.1 + at)}] }}"
        for at, length in enumerate(lengths)
    ]
    return YARD + "\n".join(lines), [f"{it} p{at}{end}" for at in range(len(lengths)) for it, end in COMMANDS]


COMMANDS = (("repeat", " on"), ("start", ""))


def bare_additions(lengths):
    for at, length in enumerate(lengths):
        total, amount = 0.0, 0.1 + at
        for _ in range(int(WEEK / length)):
            total += amount


def woodcutting():
    """The level follows the experience, and both the yield and the odds follow the level."""
    amounts = ['"1 + level(axe) / 50"', 1, 1, 1, 1]
    weights = [*WEIGHTS[:-1], '"1 + level(axe) / 99"']
    rows = ", ".join(f"{{ weight = {weights[at]}, rewards = [{gain(f'r{at}', amounts[at])}] }}" for at in range(5))
    lines = [f'resource.{it} = {{ name = "R" }}' for it in ("xp", "r0", "r1", "r2", "r3", "r4")]
    steps = "floor(level(self) + 300 * 2 ** (level(self) / 7)) / 4"
    lines.append(f'skill.axe = {{ name = "Axe", xp = "xp", xp_to_next = "{steps}", max_level = 99 }}')
    rewards = f'{gain("xp", 10)}, {{ type = "random", table = [{rows}] }}'
    lines.append(f'project.p0 = {{ name = "P", queue = "yard", duration = 3, rewards = [{rewards}] }}')
    return YARD + "\n".join(lines), ["repeat p0 on", "start p0"]


def bare_draws(_):
    totals, found = [sum(WEIGHTS[: at + 1]) for at in range(5)], [0] * 5
    for count in range(WEEK // 3):
        share = (int.from_bytes(hashlib.shake_128(b"1/bench/%d" % count).digest(7)) >> 3) / 2**53
        found[bisect(totals, share * 100)] += 1


def autobuyers(count):
    """They share one income, and each price grows by a hundredth of the first with each purchase."""
    lines = ['resource.coins = { name = "Coins", rate = 1000, clock = "shop" }', 'resource.goods = { name = "Goods" }']
    lines += [
        f'action.a{at:03} = {{ name = "A", auto = true, cooldown = 1, clock = "shop", rewards = [{gain("goods", 1)}], '
        f'cost = {{ coins = "{100 + at} * (1 + uses(self) / 100)" }} }}'
        for at in range(count)
    ]
    return CLOCK + "\n".join(lines), []


def automations(count):
    """The same purchases, as techs that automations buy."""
    lines = ['resource.coins = { name = "Coins", rate = 1000, clock = "shop" }']
    for at in range(count):
        price = f"{100 + at} * (1 + level(self) / 100)"
        lines.append(f'tech.t{at} = {{ name = "T", max_level = "unlimited", cost = {{ coins = "{price}" }} }}')
        lines.append(f'automation.a{at:03} = {{ name = "A", do = ["research t{at}"], clock = "shop" }}')
    return CLOCK + "\n".join(lines), []


def bare_looks(count):
    coins, prices = 0.0, [100.0 + at for at in range(count)]
    for _ in range(WEEK):
        coins += 1000
        for at, price in enumerate(prices):
            if coins >= price:
                coins -= price
                prices[at] += 1 + at / 100


def continuous_chain():
    rates = ["0.1", *(f'"0.01 * g{it}"' for it in range(LINKS - 1))]
    lines = [f'resource.g{n} = {{ name = "G", start = 1, clock = "shop", rate = {it} }}' for n, it in enumerate(rates)]
    return content_of('clock.shop = { mode = "capped", continuous = true }\n' + "\n".join(lines))


STEPPED = """
import sys, time, starcore
game = starcore.Game(starcore.load(sys.argv[1], only=True, trust=True).content, seed=1)
for command in sys.argv[2:]:
    game.do(command)
times = []
for _ in range(5):
    start = time.process_time()
    game.away(4000)
    times.append(time.process_time() - start)
print(min(times) / 4000)
"""


def stepped_against_the_release():
    """A hook that hears all events has each round stepped. None outside a clone that has the release."""
    root = Path(__file__).parents[2]
    archive = subprocess.run(["git", "archive", RELEASE, "engine", "schemas"], cwd=root, capture_output=True)
    if archive.returncode:
        return None
    action = '[action.a]\nname = "A"\nauto = true\ncooldown = 1\nclock = "shop"\ncost = { r0 = 1 }\n'
    action += f"rewards = [{gain('r1', 1)}]"
    buyer = CLOCK + 'resource.r0 = { name = "R", rate = 2, clock = "shop" }\nresource.r1 = { name = "R" }\n' + action
    times = []
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        for text, commands in (repeats([1]), (buyer, [])):
            pack = write_pack(Path(folder, "pack"), text, ALL_EVENTS)
            sides = [
                [sys.executable, "-c", f"import sys; sys.path[:0] = {paths!r}\n{STEPPED}", pack, *commands]
                for paths in ([], [f"{folder}/engine", f"{folder}/schemas"])
            ]
            # They take turns, so that a slow moment of the machine falls on both.
            turns = [[float(subprocess.check_output(it)) for it in sides] for _ in range(10)]
            times += map(min, zip(*turns, strict=True))
    return times


def measure():
    mixed = [1 + at * 0.37 for at in range(50)]
    looks = cache(lambda: cpu_time(lambda _: bare_looks(50), runs=2))
    cases = [
        (
            "1 plain repeat of 1 s, against a bare loop",
            repeats([1]),
            lambda: cpu_time(lambda _: bare_additions([1])),
            1,
        ),
        ("50 of mixed lengths, against the same", repeats(mixed), lambda: cpu_time(lambda _: bare_additions(mixed)), 1),
        ("a 3 s repeat with loot and a skill, against its bare draws", woodcutting(), lambda: cpu_time(bare_draws), 5),
        ("50 automatic actions that wait, against a look a second", autobuyers(50), looks, 10),
        ("50 automations that wait, against the same", automations(50), looks, 10),
    ]
    rows, beside_a_hook, weeks = [], [], []
    for name, (text, commands), bare, must in cases:
        hooked, plain = content_of(text, OTHER_EVENTS), content_of(text)
        turns = [[away(it, WEEK, *commands, runs=1) for it in (hooked, plain)] for _ in range(4)]
        with_hook, week = map(min, zip(*turns, strict=True))
        rows.append((f"7 days of {name}", week / bare(), must, week))
        beside_a_hook.append(with_hook / week)
        weeks.append(week)
    for name, make, few in (("automatic actions", autobuyers, weeks[-2]), ("automations", automations, weeks[-1])):
        many = away(content_of(make(500)[0]), WEEK, runs=1)
        rows.append((f"500 such {name}, against 50", many / few, 12, many))
    rows.append(("The worst of the first five beside a hook that names other events", max(beside_a_hook), 1.2, None))
    chain = continuous_chain()
    week = away(chain, WEEK, runs=30)
    rows.append(("7 days of a continuous chain of 8, against 1 hour", week / away(chain, HOUR, runs=30), 2, week))
    if times := stepped_against_the_release():
        for name, (now, then) in (("a repeat", times[:2]), ("an automatic action", times[2:])):
            rows.append((f"A stepped round of {name}, against the first release's", now / then, 1 / 3, now))
    return [
        (name, f"{ratio:.2f}×{_in_brackets(seconds)}", f"at most {must:.3g}×", ratio <= must)
        for name, ratio, must, seconds in rows
    ]


def _in_brackets(seconds):
    return "" if not seconds else f" ({seconds:.2g} s)" if seconds >= 0.1 else f" ({seconds * 1000:.2g} ms)"

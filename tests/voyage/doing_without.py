"""What the bot loses when one thing is locked, over three days from the visit before it first had that thing."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import starcore
from starcore.tools.simulate import PLAYERS, simulate
from voyage.passage import DAY, NIGHT

_DAYS = 3
_MANIFEST = (
    '[pack]\nid = "without"\nname = "Without"\nversion = "1.0.0"\napi = 1\nrequires = { base = "*", voyage = "*" }\n'
)
_MEASURES = {
    "echoes": "echoes_heard + echoes_due",
    "bearings": "total_earned(bearings)",
    "canvas": "total_earned(canvas)",
}
# What matters from another moment than its own first use: a project from when the shop gives it its long form, long
# work's insights from the core that favours them, and work through an ascension from when those come unattended.
_MATTERS_FROM = {
    "idle_scan": ("tech", "long_exposure"),
    "idle_refine": ("tech", "annealing"),
    "idle_archive": ("tech", "full_catalogue"),
    "idle_anchor": ("tech", "deep_anchor"),
    "idle_drones": ("tech", "assembly_line"),
    "idle_resonance": ("prestige", "sail_hollow"),
    "held_note": ("prestige", "sail_hollow"),
    "vigil": ("prestige", "sail_ember"),
    "unbroken_shift": ("automation", "night_bell"),
}


@dataclass(frozen=True)
class Omission:
    name: str
    locked: tuple[starcore.Entry, ...]
    first: starcore.Entry
    """The thing matters from when this is reached."""


def omissions(content):
    """Each upgrade and idle project, the one automation that is not all of an upgrade, and each currency's use."""

    def tagged(kind, tag):
        return tuple(it for it in content.entries(kind) if tag in it.tags)

    def queued(queue):
        return tuple(it for it in content.entries("project") if it["queue"].local_id == queue)

    entry, shop = content.entry, tagged("tech", "echo_shop")
    for it in (*shop, entry("automation", "tide_clerk"), *queued("idle")):
        yield Omission(it.local_id, (it,), entry(*_MATTERS_FROM[it.local_id]) if it.local_id in _MATTERS_FROM else it)
    mining = tuple(it for it in content.entries("tech") if it.pack == "base" and it.get("reset_by"))
    ascension, hold, sailing = (
        entry("prestige", "ascension"),
        entry("event", "full_hold"),
        entry("prestige", "sail_rime"),
    )
    yield Omission("spending crystals on drones", tagged("tech", "fleet"), entry("tech", "mite"))
    yield Omission("spending insights on mining tech", mining, ascension)
    yield Omission("spending energy on expeditions", queued("expedition"), ascension)
    yield Omission("spending contact on ascensions", (ascension,), ascension)
    yield Omission("spending echoes in the shop", shop, ascension)
    yield Omission("spending salvage", (hold,), hold)
    yield Omission("spending bearings and canvas on a leg", (sailing,), sailing)


def _locking(entries):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text(_MANIFEST)
        patches = (f'patch.{it.kind}."{it.id}".set.unlock = false\n' for it in entries)
        Path(folder, "locks.toml").write_text("".join(patches))
        loaded = starcore.load("voyage", folder, only=True, thorough=False)
    assert not loaded.errors, loaded.errors
    return loaded.content


def _window(content, saved, locked=()):
    games, before = [], starcore.Game(content, saved)
    for tech in (before.entry("tech", it.id) for it in locked if it.kind == "tech"):
        before.update(tech, level=0)
    report = simulate(content, PLAYERS["visits"], _DAYS * DAY, saved=before.export(), after_turn=games.append)
    gains = {name: games[-1].evaluate(it) - before.evaluate(it) for name, it in _MEASURES.items()}
    return gains | {"commands": report.commands}


def changes(content, leavings, reached, among=None):
    """For each omission, by what share each measure changes. It is None if the bot never had the thing."""
    usual = {}
    for it in omissions(content):
        if among and it.name not in among:
            continue
        if repr(it.first) not in reached:
            yield it.name, None
            continue
        visit = int(reached[repr(it.first)] // NIGHT) - 1
        if visit not in usual:
            usual[visit] = _window(content, leavings[visit])
        having, lacking = usual[visit], _window(_locking(it.locked), leavings[visit], it.locked)
        yield it.name, {name: lacking[name] / having[name] - 1 for name in having if having[name]}

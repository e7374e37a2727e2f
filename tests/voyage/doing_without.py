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
    "insights": "total_earned(insights)",
    "echoes": "echoes_heard + echoes_due",
    "bearings": "total_earned(bearings)",
    "canvas": "total_earned(canvas)",
}
# What matters from another moment than its own first use. Nine projects share four slots, so each has its stage.
# At home that is from the third ascension, since growth before it is too uneven to compare.
_STAGES = {
    ("project", "sailmaking"): ("long_exposure", "idle_scan", "annealing", "idle_refine", "old_foundations"),
    ("tech", "deep_anchor"): ("idle_anchor",),
    ("tech", "assembly_line"): ("idle_drones",),
    ("prestige", "sail_ember"): ("vigil", "full_catalogue", "idle_archive", "full_hold"),
    ("prestige", "sail_twins"): ("wide_loom",),
    ("prestige", "sail_hollow"): ("held_note", "idle_resonance"),
    ("automation", "night_bell"): ("unbroken_shift",),
}
_MATTERS_FROM = {name: stage for stage, names in _STAGES.items() for name in names}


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
    yield Omission("spending salvage", (hold,), entry(*_MATTERS_FROM["full_hold"]))
    yield Omission("spending bearings and canvas on a leg", (sailing,), sailing)


def _locking(content, entries):
    """No trial is begun on either side. A small change alters which ones the bot enters, and can double its echoes."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "pack.toml").write_text(_MANIFEST)
        locked = (*entries, *content.entries("challenge"))
        Path(folder, "locks.toml").write_text(
            "".join(f'patch.{it.kind}."{it.id}".set.unlock = false\n' for it in locked)
        )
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


def changes(content, leavings, reached):
    """For each omission, by what share each measure changes. None does if the bot never had the thing."""
    usual, calm = {}, _locking(content, ())
    for it in omissions(content):
        if repr(it.first) not in reached:
            yield it.name, {}
            continue
        visit = int(reached[repr(it.first)] // NIGHT) - 1
        if visit not in usual:
            usual[visit] = _window(calm, leavings[visit])
        having, lacking = usual[visit], _window(_locking(content, it.locked), leavings[visit], it.locked)
        yield it.name, {name: lacking[name] / having[name] - 1 for name in having if having[name]}

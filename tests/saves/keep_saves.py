"""Plays games, and keeps their saves in `kept/format-N/` for the present format: `python tests/saves/keep_saves.py`.

It takes a few minutes. A save that is there is left alone, since a kept save never changes. Beside each it writes what
some formulas gave in the game itself, before that was saved.
"""

import gzip
import json
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import starcore
from starcore.kit import to_plain
from starcore.saves.format import current_format
from starcore.saves.session import save_of
from starcore.tools.simulate import PLAYERS, simulate

KEPT = Path(__file__).with_name("kept")
FOLDER = KEPT / f"format-{current_format()}"
START = datetime(2030, 1, 1, tzinfo=UTC)
LONGEST = 14 * 86400

# The packs, and formulas. The bot plays by visits until none of them is 0.
PLAYED = {
    "every-pack": (
        "base voyage garden museum story echo_tale",
        "ascensions >= 3; echoes; level(storage); fragments(); achievements(); busy(idle); "
        "workers(tuning_fork); plants_harvested(); plots_growing() + plots_ripe(); species_discovered(); "
        "orders_filled(); ornaments_owned(); museum_credits; museum_stars; museum_shown(); museum_day(); "
        "museum_staff(floor_guard); museum_visits(shell_bank); endings_found(back_soon); archives_found(back_soon)",
    ),
    "crumb": ("crumb", "resets(move); yeast; loaves; levels(building); uses(bake); achievements()"),
    "mantissa": ("mantissa", "quanta > 1e400; quanta; resets(carry); level(point); uses(low); level(no_clock)"),
    "heronford": ("heronford", "level(mill); level(school); workers(scribe); achieved(parish); grain"),
    "updraft": ("updraft", "resets(shine); resets(condense); level(sunshine); achieved(petrichor); earned(rain)"),
    "fernwick": ("fernwick", "level(bridge); level(forestry); completed(get_birch); busy(hands); coins"),
}


def played(packs, formulas):
    games = []

    def is_done(game):
        games[:] = [game]
        return all(map(game.holds, formulas))

    simulate(starcore.load(*packs, only=True).content, PLAYERS["visits"], LONGEST, after_turn=is_done)
    if missing := [it for it in formulas if not games[0].holds(it)]:
        raise SystemExit(f"the bot never came to {missing}")
    return save_of(games[0], START), {it: to_plain(games[0].evaluate(it)) for it in formulas}


def with_the_hoard(home):
    """One game of the two small packs, as its slot's file is after each of three visits."""
    slot = starcore.Slot(home)

    def visit(hours, trust):
        content = starcore.load(KEPT / "pack", KEPT / "hoard", only=True, trust=trust).content
        return starcore.Session(content, slot, clock=lambda: START + timedelta(hours=hours))

    visit(0, trust=True).close()
    with visit(1, trust=True) as session:
        for command in ("bury oak", "option target 2.5e1000", "start dig", "repeat dig on"):
            session.do(command)
    yield "big-numbers", slot.path.read_bytes()
    with visit(3, trust=False) as session:
        session.tick()
    yield "owed-time", slot.path.read_bytes()
    with visit(4, trust=True) as session:
        session.tick()
    with visit(10, trust=True) as session:
        session.tick(budget=0)
        assert session.catching_up is not None
    yield "interrupted", slot.path.read_bytes()


def keep(name, save):
    if not (path := FOLDER / f"{name}.json.gz").exists():
        path.write_bytes(gzip.compress(save, mtime=0))
        print(f"kept {path.name}")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, save in with_the_hoard(starcore.Home(Path(scratch))):
            keep(name, save)
    for name, (packs, formulas) in PLAYED.items():
        if not (FOLDER / f"{name}.json.gz").exists():
            save, values = played(packs.split(), formulas.split("; "))
            (FOLDER / f"{name}.holds.json").write_text(json.dumps(values, indent=2) + "\n", "utf-8")
            keep(name, save)

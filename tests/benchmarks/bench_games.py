"""Each game that comes with the package, in mid-game: coming back to it, and drawing it."""

import json
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bench_client import GameWindow, Player, frame_costs, our_frame, under_way
from bench_command_line import BIN, cost

import starcore

TESTS = Path(__file__).parents[1]
EXAMPLES = {
    it.stem: it for it in sorted(TESTS.glob("games/saves/*.json")) if (TESTS.parent / "mods/games" / it.stem).is_dir()
}
WEEK = timedelta(days=7)


def status_after(absence, home, game, save):
    document = json.loads(save.read_bytes()) | {"saved_at": (datetime.now(UTC) - absence).isoformat()}
    slot = home / "saves" / (f"game-{game}" if game else "") / "slot-1.json"
    slot.parent.mkdir(parents=True, exist_ok=True)
    slot.write_text(json.dumps(document), "utf-8")
    seconds, _ = cost(home, (BIN / "starcore", "status", *(("--game", game) if game else ())))
    journal = json.loads(slot.read_bytes())["journal"]
    assert not absence or journal[0]["away"] >= absence.total_seconds(), "the absence was not credited"
    return seconds


def frame_of(window, home, game, save):
    # The driver keeps its saves in the default slots, whatever the game.
    slot = home / "saves" / "slot-1.json"
    slot.parent.mkdir(parents=True)
    slot.write_text(json.dumps(json.loads(save.read_bytes()) | {"saved_at": "2030-01-01T00:00:00+00:00"}), "utf-8")
    with Player(window, home, TESTS.parent / "mods/games" / game) as player:
        assert player.game.age >= starcore.Game(player.game.content, json.loads(save.read_bytes())).age
        return frame_costs(our_frame(player, pointing=True))[0]


def frames(window, folder):
    """Of the idle tab, and then of each game. They take turns, so that a slow minute of the machine falls on all."""
    with under_way(Player(window, folder / "idle")) as player:
        idle = frame_costs(our_frame(player, pointing=True))
    return [*idle, *(frame_of(window, folder / game, game, save) for game, save in EXAMPLES.items())]


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        saves = {None: TESTS / "saves/kept/format-1-every-pack.json", **EXAMPLES}
        for game, save in saves.items():
            home = Path(scratch, game or "base")
            turns = [[status_after(it, home, game, save) for it in (timedelta(0), WEEK)] for _ in range(4)]
            at_once, later = map(min, zip(*turns, strict=True))
            work = f"`status` of {game or 'Echo Starcore'} after 7 days, against no absence"
            yield work, f"{later / at_once:.2f}× ({later:.2f} s)", "at most 5×", later <= 5 * at_once
        window = GameWindow((1280, 800))
        turns = [frames(window, Path(scratch, f"drawn-{turn}")) for turn in range(3)]
        idle, *costs = map(min, zip(*turns, strict=True))
        for game, ratio in zip(EXAMPLES, (it / idle for it in costs), strict=True):
            yield f"A frame of {game}, against the idle tab", f"{ratio:.2f}×", "at most 1.5×", ratio <= 1.5

"""The client, with no display: frames, an unfocused window, and memory."""

import gc
import os
import subprocess
import sys
import tempfile
import time
import warnings
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import median

os.environ["ARCADE_HEADLESS"] = "1"
sys.path.insert(0, str(Path(__file__).parents[1]))

import arcade

import starcore
from client.driver import Player
from starcore_arcade.audio import Audio
from starcore_arcade.desktop.window import GameWindow

RATE = 30
OPENING = ("research min_1", "research min_2", "research min_3", "start idle_scan", "start idle_refine")
PROJECT = '[project.p{0}]\nname = "Project {0}"\nqueue = "idle"\nduration = 60\nrewards = []\n'


class Returning(Player):
    """Has every pack, and starts from the cache, as on any day but the first."""

    def load(self):
        return starcore.load(home=self.home, thorough=False)


def returning(window, home):
    subprocess.run(
        [sys.executable, "-m", "starcore", "packs", "list"],
        env=os.environ | {"STARCORE_HOME": str(home)},
        capture_output=True,
        check=True,
    )
    # Music is rendered and kept as for a sound card, but nothing takes it.
    return Returning(window, home, audio=Audio(open_output=Deaf))


class Deaf:
    stream = set_stream_volume = play = play_from = close = lambda self, *arguments: None


@contextmanager
def under_way(player):
    player.give(insights=149)
    player.client.do(*OPENING)
    player.wait(10)
    with player:
        yield player


def frame_costs(*ways):
    """The main thread's seconds a frame for each `(draw, frames)`: the best of five rounds, taken by turns."""

    def cost(draw, frames):
        started = time.thread_time()
        for _ in range(frames):
            draw()
        return (time.thread_time() - started) / frames

    _filling_caches, *rounds = ([cost(*way) for way in ways] for _ in range(6))
    return list(map(min, zip(*rounds, strict=True)))


def our_frame(player, *, pointing=False):
    """At 30 frames a second, with the ticks and the rebuilds of the screen that fall in between."""

    def draw():
        player.now += timedelta(seconds=1 / RATE)
        if pointing:
            player.input.pointer_moved((1, 1))
        player.app.update(1 / RATE)
        player.window.draw(1 / RATE)

    return draw, 2 * RATE


def immediate_frame(player):
    """The same labels, and a filled and outlined box for each card and button. It has no orb and works nothing out."""
    window, frame = player.window, player.ui.frame()
    boxes = [arcade.LBWH(*target.rect) for target in frame.targets.values()]

    def draw():
        window.clear()
        for box in boxes:
            arcade.draw_rect_filled(box, (29, 37, 74))
            arcade.draw_rect_outline(box, (44, 54, 96))
        for shown in frame.texts:
            arcade.draw_text(shown.text, shown.rect.x, shown.rect.y, font_size=10.5, font_name="Noto Sans CJK SC")
        window.flip()

    return draw, 5


def against_rival(work, ours, theirs):
    return work, f"{theirs / ours:.1f}× faster ({ours * 1000:.1f} ms)", "10× faster", theirs / ours >= 10


def with_projects(window, folder, count):
    pack = folder / "pack"
    pack.mkdir(parents=True)
    (pack / "pack.toml").write_text('[pack]\nid = "many"\nname = "M"\nversion = "1"\napi = 1\nrequires.base = "*"')
    (pack / "content.toml").write_text("".join(map(PROJECT.format, range(count))))
    with under_way(Player(window, folder, pack)) as player:
        return frame_costs(our_frame(player))[0]


def unfocused_share(player, seconds=60):
    """Of one core, all threads counted, in Arcade's own loop and on the real clock; and the seconds between frames."""
    began, start = datetime.now(UTC), player.now
    player.session._clock = lambda: start + (datetime.now(UTC) - began)
    player.lose_focus()
    marks, frames, draw = [], [], player.window.draw
    player.window.draw = lambda dt: (marks and frames.append(time.monotonic()), draw(dt))
    arcade.schedule_once(lambda _: marks.append(time.process_time()), 5)
    arcade.schedule_once(lambda _: marks.append(time.process_time()), 5 + seconds)
    while len(marks) < 2:
        time.sleep(arcade.pyglet.clock.get_sleep_time(True) or 0)
        arcade.pyglet.clock.tick()
    player.window.on_activate()
    del player.window.draw
    return (marks[1] - marks[0]) / seconds, median(later - it for it, later in pairwise(frames))


def megabytes():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory_over_a_day(player):
    """Each minute the player claims, sends and researches what they can, and looks at the next tab."""
    game, audio, sizes = player.game, player.services.sound._audio, []
    commands = [f"research {it.id}" for it in game.content.entries("tech")]
    commands += [f"start {it.id}" for it in reversed(game.content.entries("project"))]
    for minute in range(1, 24 * 60 + 1):
        # Every fake minute may call for another score, so there is music only for long enough to fill its cache.
        listening = minute % (23 * 60) in range(49, 61)
        player.services.sound._audio = audio if listening else None
        player.wait(60)
        for command in ("claim_all", "prestige ascension", "choose 1", *commands):
            if game.button(command).enabled:
                game.do(command)
        player.press("ctrl+tab")
        player.window.draw(1)
        if minute in (60, 24 * 60):
            audio._renderer.submit(int).result()
            sizes.append(megabytes())
    return sizes


def measure():
    warnings.simplefilter("ignore", arcade.exceptions.PerformanceWarning)
    window = GameWindow((1280, 800))
    with tempfile.TemporaryDirectory() as scratch:
        with under_way(returning(window, Path(scratch, "day"))) as player:
            hour, day = memory_over_a_day(player)
        figure = f"{day / hour - 1:+.1%} ({day:.0f} MB)"
        yield (
            "Memory after 24 hours of play, against 1 hour",
            figure,
            "+10%, and 300 MB",
            day <= min(hour * 1.1, 300),
        )
        few, many = (with_projects(window, Path(scratch, str(count)), count) for count in (20, 2000))
        yield "A frame with 2,000 projects, against 20", f"{many / few:.2f}×", "at most 1.5×", many / few <= 1.5
        with under_way(returning(window, Path(scratch, "idle"))) as player:
            ours, theirs = frame_costs(our_frame(player, pointing=True), immediate_frame(player))
            yield against_rival("A frame while the pointer moves, against draw_text and draw_rect", ours, theirs)
            player.wait(11)
            ours, theirs = frame_costs(our_frame(player), immediate_frame(player))
            yield against_rival("The same, left alone", ours, theirs)
            share, age = unfocused_share(player)
        yield "Left open and unfocused", f"{share:.2%} of a core", "under 1%", share < 0.01
        yield "Meanwhile, the time between frames", f"{age:.1f} s", "2 s", round(age, 1) <= 2


if __name__ == "__main__":
    print(*measure(), sep="\n")

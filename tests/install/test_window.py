"""`starcore play` in a real window, on a display of its own."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import time
from datetime import UTC, datetime, timedelta

import pytest

import starcore

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
BASE = ("--only", "--pack", "base")
# With no other way left to save, a newer save can only have come from the closing.
NO_AUTOSAVE = """
import datetime, signal, starcore.saves.session as session
session.AUTOSAVE = datetime.timedelta(days=1)
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
"""
FAIL_ON_SIGUSR1 = """
import signal, starcore_arcade.app as app
signal.signal(signal.SIGUSR1, lambda *arguments: setattr(app.App, "update", lambda *arguments, **options: 1 / 0))
"""
NO_LIBRARIES = """
import ctypes
real = ctypes.CDLL.__init__
def load(self, name, *arguments, **options):
    real(self, "absent.so" if "GL" in str(name) else name, *arguments, **options)
ctypes.CDLL.__init__ = load
"""


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1024x700x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def xdotool(display, *arguments):
    environment = os.environ | {"DISPLAY": display}
    return subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True, timeout=120).stdout


def wait_for(look, game):
    deadline = time.monotonic() + 120
    while not (found := look()):
        assert game.poll() is None and time.monotonic() < deadline
        time.sleep(0.2)
    return found


def open_game(launch, display, *arguments):
    """A game that has drawn its first frame, and its window's number."""
    game = launch("play", *arguments, first=NO_AUTOSAVE + FAIL_ON_SIGUSR1, DISPLAY=display, LC_ALL="C.UTF-8")
    return game, wait_for(lambda: xdotool(display, "search", "--name", "Echo Starcore").strip(), game)


@pytest.fixture
def playing(launch, display, home):
    return open_game(launch, display, *BASE)


def press_close_button(display, window):
    """Sends what a window manager does."""
    from pyglet.libs.x11 import xlib

    server, event = xlib.XOpenDisplay(display.encode()), xlib.XEvent()
    event.xclient.type, event.xclient.window, event.xclient.format = xlib.ClientMessage, int(window), 32
    event.xclient.message_type = xlib.XInternAtom(server, b"WM_PROTOCOLS", False)
    event.xclient.data.l[0] = xlib.XInternAtom(server, b"WM_DELETE_WINDOW", False)
    xlib.XSendEvent(server, int(window), False, 0, ctypes.byref(event))
    xlib.XCloseDisplay(server)


def saved_at(home):
    return datetime.fromisoformat(json.loads((home.saves / "slot-1.json").read_bytes())["saved_at"])


@pytest.mark.parametrize("how", ["button", "SIGTERM", "SIGINT", "SIGHUP"])
def test_closing_saves(playing, display, home, how):
    (game, window), asked_at = playing, datetime.now(UTC)
    press_close_button(display, window) if how == "button" else game.send_signal(getattr(signal, how))
    _, errors = game.communicate(timeout=120)
    assert game.returncode == 0 and "Traceback" not in errors
    assert saved_at(home) >= asked_at


def test_a_fault_in_the_client_saves_and_names_the_log(playing, home, log):
    game, _ = playing
    (home.saves / "slot-1.json").unlink()
    game.send_signal(signal.SIGUSR1)
    _, errors = game.communicate(timeout=120)
    assert game.returncode == 1 and str(log) in errors and "Traceback" not in errors
    assert saved_at(home)
    assert [it for it in ("OpenGL", "packs: base", "ZeroDivisionError") if it not in log.read_text("utf-8")] == []


def test_the_window_is_no_larger_than_the_screen(playing, display):
    assert "921x630" in xdotool(display, "getwindowgeometry", playing[1])


def test_the_size_and_full_screen_are_kept(launch, display, home):
    def has_size(size):
        def look():
            window = xdotool(display, "search", "--name", "Echo Starcore").strip()
            return size in xdotool(display, "getwindowgeometry", window) and window

        return wait_for(look, game)

    game, window = open_game(launch, display, *BASE)
    xdotool(display, "windowsize", "--sync", window, "850", "560", "windowfocus", "--sync", window, "key", "F11")
    press_close_button(display, has_size("1024x700"))
    assert game.wait(120) == 0
    game, _ = open_game(launch, display, *BASE)
    xdotool(display, "windowfocus", "--sync", has_size("1024x700"), "key", "F11")
    press_close_button(display, has_size("850x560"))
    assert game.wait(120) == 0
    game, _ = open_game(launch, display, *BASE)
    has_size("850x560")


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_azerty_digits_and_the_number_pad(launch, display, tmp_path):
    heard = tmp_path / "keys"
    heard.touch()
    listen = f"""
from starcore_arcade.toolkit.runtime.input import Input
Input.key = lambda self, name: name.endswith(("shift", "numlock")) or open({str(heard)!r}, "a").write(name + " ")
"""
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    try:
        game = launch("play", *BASE, first=listen, DISPLAY=display, LC_ALL="C.UTF-8")
        window = wait_for(lambda: xdotool(display, "search", "--name", "Echo Starcore").strip(), game)
        # By keycode: & é à, Shift and ", the A where QWERTY has Q, then the pad before and after Num Lock.
        codes = ["10", "11", "19", "50+12", "24", "80", "85", "81", "104", "77", "87", "80", "77"]
        xdotool(display, "windowfocus", "--sync", window, "key", *codes)
        wait_for(lambda: len(heard.read_text().split()) >= 11, game)
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)
    assert heard.read_text() == "1 2 0 3 a up right pageup enter 1 8 "


@pytest.mark.parametrize("command", ["play", "screenshot"])
@pytest.mark.parametrize(
    ("machine", "words"),
    [({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "needs OpenGL 3.3"), ({"first": NO_LIBRARIES}, "install libgl1")],
    ids=["old", "absent"],
)
def test_a_machine_without_fit_opengl_is_told_what_to_do(run, display, home, tmp_path, command, machine, words):
    out = ("--out", tmp_path / "game.png") if command == "screenshot" else ()
    status, _, errors = run(command, *BASE, *out, DISPLAY=display, **machine)
    assert status == 1 and words in errors and "Traceback" not in errors
    assert not home.saves.exists()


def test_a_changed_mod_is_asked_about_before_the_absence_is_credited(launch, display, home, make_pack, cli):
    gold = 'clock.always = { mode = "full" }\nresource.gold = { name = "Gold", rate = 1, clock = "always" }'
    make_pack(gold, id="mine", plugin="# 1", at=home.mods / "mine")
    packs, week_ago = (*BASE, "--pack", "mine"), datetime.now(UTC) - timedelta(days=7)
    assert cli("packs", "trust", "mine").exit_code == 0
    assert cli("status", *packs, "--now", week_ago.isoformat()).exit_code == 0
    (home.mods / "mine/plugin.py").write_text("# 2")
    before = (home.saves / "slot-1.json").read_bytes()

    game, window = open_game(launch, display, *packs)
    press_close_button(display, window)
    assert game.wait(120) == 0 and (home.saves / "slot-1.json").read_bytes() == before

    game, window = open_game(launch, display, *packs)
    xdotool(display, "windowfocus", "--sync", window, "key", "Tab", "Return")
    wait_for(lambda: saved_at(home) > week_ago, game)
    press_close_button(display, window)
    assert game.wait(120) == 0
    content = starcore.load("base", "mine", home=home, only=True).content
    with starcore.Session(content, starcore.Slot(home), autosave=False) as session:
        assert session.game.amount("mine.gold") == pytest.approx((saved_at(home) - week_ago).total_seconds(), abs=1)

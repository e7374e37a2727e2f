"""What differs between systems, with stand-ins for those that cannot run here, and the window without the focus."""

import ast
import plistlib
import subprocess
import sys
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pyglet
import pytest
from PIL import Image, ImageChops

from starcore_arcade.desktop import macos, window
from starcore_arcade.desktop.language import system_language
from starcore_arcade.desktop.resting import Rest


def from_pyglet(file, name, **names):
    """A function or class of the installed pyglet, from a module that only another system can import."""
    tree = ast.parse((Path(pyglet.__file__).parent / file).read_text("utf-8"))
    source = next(ast.unparse(it) for it in tree.body if getattr(it, "name", "") == name)
    exec("from __future__ import annotations\n" + source, names)
    return names[name]


@pytest.fixture
def on_a_mac(monkeypatch):
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="darwin"))


def test_a_mac_scrolls_as_its_system_says(open_game, on_a_mac):
    player = open_game()
    # To Cocoa, a positive delta is toward the top and the left, as it is to `wheel`.
    event = SimpleNamespace(deltaX=lambda: 2, deltaY=lambda: 3)
    with mock.patch.object(player.input, "wheel") as wheel:
        player.window.on_mouse_scroll(0, 0, *from_pyglet("window/cocoa/pyglet_view.py", "getMouseDelta")(event))
    assert wheel.call_args.args[1:] == (3, 2)


def test_x11_scrolls_left_on_its_left_button(open_game):
    player = open_game()
    with mock.patch.object(player.input, "wheel") as wheel:
        player.window.on_mouse_scroll(0, 0, -1, 0)
    assert wheel.call_args.args[1:] == (0, 1)


def test_a_mac_names_azerty_digits(open_game, monkeypatch):
    keys = {}
    exec((Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py").read_text("utf-8"), keys)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", SimpleNamespace(**keys))
    macos.name_digits_by_place()
    symbol_of = from_pyglet("window/cocoa/pyglet_view.py", "getSymbol", **keys)
    symbols = [symbol_of(SimpleNamespace(keyCode=lambda it=it: keys[f"QZ_{it}"])) for it in range(10)]
    player = open_game()
    with mock.patch.object(player.input, "key") as key:
        for symbol in (*symbols, None):
            player.window.on_key_press(symbol, 0)
    assert "".join(it.args[0] for it in key.call_args_list) == "0123456789"


def test_an_m1_polls_only_a_few_times_a_frame(open_game, on_a_mac, monkeypatch):
    player, cocoa = open_game(), mock.MagicMock()
    make_timer = cocoa.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
    names = {"PlatformEventLoop": object, "NSTimer": cocoa.NSTimer, "get_selector": cocoa.get_selector}
    loop = object.__new__(from_pyglet("app/cocoa.py", "CocoaPlatformEventLoop", **names))
    loop._timer, loop.NSApp, loop.appdelegate = None, mock.Mock(), object()
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
    loop.nsapp_start(0)
    pyglets_own = make_timer.call_args.args
    with mock.patch.object(pyglet.app, "platform_event_loop", loop):
        player.window._set_pace(1.5)
    assert make_timer.return_value.invalidate.called
    assert make_timer.call_args.args == (1.5 / 4, *pyglets_own[1:])


def test_quitting_on_a_mac_saves(open_game, on_a_mac, monkeypatch):
    player, cocoapy = open_game(), mock.MagicMock(get_selector=str, get_NSString=str)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", SimpleNamespace(keymap={}))
    with mock.patch("arcade.Window.run"), mock.patch("pyglet.clock.schedule_once"):
        player.window.run()
    (method,) = cocoapy.ObjCSubclass().method().call_args.args
    _, selector, notification, _ = cocoapy.ObjCClass().defaultCenter().addObserver_selector_name_object_.call_args.args
    assert (selector, notification) == (method.__name__.replace("_", ":"), "NSApplicationWillTerminateNotification")
    player.now += timedelta(seconds=3)
    method(None, None)
    assert player.session.last_saved == player.now


@pytest.mark.parametrize(
    ("stored", "language"),
    [(plistlib.dumps({"AppleLanguages": ["zh-Hant-HK", "en"]}, fmt=plistlib.FMT_BINARY), "zh-Hant-HK"), (b"<?", "en")],
    ids=["chinese", "damaged"],
)
def test_a_start_from_finder_takes_the_systems_language(monkeypatch, tmp_path, stored, language):
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    (tmp_path / "Library/Preferences/.GlobalPreferences.plist").write_bytes(stored)
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    with mock.patch("sys.platform", "darwin"), mock.patch.object(Path, "home", return_value=tmp_path):
        assert system_language() == language


@pytest.mark.parametrize("command", [["play"], ["screenshot", "--out", "never.png"]])
def test_gamepads_are_switched_off_before_arcade_is_imported(command):
    program = """if True:
        import os, sys, starcore.cli
        class Spy:
            def find_spec(self, name, *others):
                if name == "arcade":
                    import pyglet
                    os._exit(7 if pyglet.options["win32_disable_xinput"] else 8)
        sys.meta_path.insert(0, Spy())
        starcore.cli.main()
    """
    assert subprocess.run([sys.executable, "-c", program, *command, "--only", "--pack", "base"]).returncode == 7


@pytest.mark.parametrize(
    ("screen", "scale", "wanted", "fitted"),
    [
        ((1920, 1080), 1.5, (1280, 800), (1152, 648)),
        ((1920, 1080), 1, (1900, 1000), (1900, 1000)),
        ((1366, 768), 1, (2500, 600), (1229, 600)),
    ],
)
def test_the_window_is_fitted_to_the_screen(screen, scale, wanted, fitted):
    with mock.patch("pyglet.display.get_display") as display:
        display().get_default_screen.return_value = mock.Mock(
            width=screen[0], height=screen[1], get_scale=lambda: scale
        )
        assert window._within_screen(wanted) == fitted


@pytest.fixture
def unfocused(open_game):
    player = open_game(language="en")
    player.give(insights=149)
    player.client.do("research min_1", "start idle_scan")
    player.window._awake_until, player.window._rest = 0, Rest()
    player.lose_focus()
    yield player
    player.window.on_activate()


def step(player, seconds):
    player.now += timedelta(seconds=seconds)
    with mock.patch.object(window.time, "process_time", return_value=0):
        player.window._dispatch_frame(seconds)


@pytest.mark.parametrize("keeps_buffers", [False, True])
def test_drawing_only_the_changes_gives_the_whole_picture(unfocused, keeps_buffers):
    shown, pictures = unfocused.window, set()
    shown._renderer.keeps_buffers = keeps_buffers
    for _ in range(8):
        step(unfocused, 1)
        pixels = Image.frombytes("RGB", shown.get_size(), shown.ctx.screen.read())
        pictures.add(pixels.tobytes())
    afresh = window.Renderer(shown.ctx)
    afresh._atlas = shown._renderer._atlas
    afresh.render(unfocused.ui)
    difference = ImageChops.difference(afresh.image(), pixels.transpose(Image.Transpose.FLIP_TOP_BOTTOM))
    assert len(pictures) == 8 and max(high for _, high in difference.getextrema()) <= 2


def test_the_title_counts_what_waits_even_when_minimised(unfocused):
    with mock.patch.object(unfocused.window, "set_caption") as set_caption:
        step(unfocused, 1)
        set_caption.assert_called_with("Echo Starcore")
        unfocused.window.on_hide()
        with mock.patch.object(unfocused.window, "draw") as draw:
            for _ in range(4):
                step(unfocused, 20)
    set_caption.assert_called_with(f"({len(unfocused.game.waiting())}) Echo Starcore")
    assert not draw.called


@pytest.mark.parametrize(("cost", "between"), [(0.002, 1), (0.016, 1.9), (0.1, 1.9), (0.24, 4.5), (2, 20)])
def test_a_slow_machine_rests_longer_but_not_for_one_dear_frame(cost, between):
    rest = Rest()
    for it in (cost, cost, 5, cost, cost, cost, cost, cost):
        rest.begin(it)
    steps = next(count for count in range(1, 99) if rest.is_over())
    assert steps * rest.step == pytest.approx(between, abs=0.01)


@pytest.mark.parametrize("usual", [0.004, 0.012, 0.017, 0.03, 0.1, 0.3])
def test_fresh_frames_come_before_a_hundredth_of_a_core(usual):
    rest, costs, rested = Rest(), [usual * (1.5 if it % 8 == 7 else 1) for it in range(80)], 0
    for cost in costs:
        rest.begin(cost)
        rested += rest.step * next(count for count in range(1, 99) if rest.is_over())
    assert sum(costs) / rested < (0.01 if usual <= 0.017 else 0.065)
    assert (rested / len(costs) < 2) == (usual <= 0.1)


def test_an_unfocused_window_tells_at_once_of_what_an_event_has_left_waiting(unfocused):
    left = unfocused.game.timer(unfocused.game.entry("project", "idle_scan"))
    with mock.patch.object(unfocused.window, "set_caption") as set_caption:
        step(unfocused, left - 1)
        set_caption.assert_called_with("Echo Starcore")
        step(unfocused, 2)
    set_caption.assert_called_with(f"({len(unfocused.game.waiting())}) Echo Starcore")


def test_copying_only_what_moves_gives_the_whole_picture(open_game):
    player = open_game(size=(1280, 800))
    player.give(insights=149)
    player.client.do("research min_1", "start idle_scan")
    shown, renderer = player.window, player.window._renderer
    renderer.keeps_buffers = True
    for _ in range(8):
        player.app.update(0.1)
        shown.draw(0.1)
    pixels = Image.frombytes("RGB", shown.get_size(), shown.ctx.screen.read())
    assert None not in renderer._presented
    assert pixels.transpose(Image.Transpose.FLIP_TOP_BOTTOM) == renderer.image()

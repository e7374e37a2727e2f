"""A window without the focus builds only some pieces again, and still shows what a whole layout would."""

import json
import random
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from unittest import mock

import numpy as np
import pytest

import starcore
from starcore_arcade.app import App
from starcore_arcade.parts.shop import rows
from starcore_arcade.toolkit.frame import Animation
from starcore_arcade.toolkit.paint.painter import INSTANCE, showing_pictures

TESTS = Path(__file__).parents[1]
EXAMPLES = "crumb", "fernwick", "heronford", "mantissa", "updraft"
SAVES = {
    "voyage": (["voyage"], "voyage/saves/third-run.json"),
    "mods": (["garden", "museum", "echo_tale"], "saves/kept/format-1-every-pack.json"),
    **{it: ([TESTS.parent / "mods/games" / it], f"games/saves/{it}.json") for it in EXAMPLES},
}


def mid_game(name, language="en"):
    packs, save = SAVES[name]
    content = starcore.load(*packs, only=True, trust=True, thorough=False).content
    return App(starcore.Game(content, json.loads((TESTS / save).read_bytes())), language)


def shapes(ui, frame):
    batches = [it for layer in frame.layers for it in (ui.animate(layer) if isinstance(layer, Animation) else [layer])]
    tables = (np.frombuffer(it.instances, np.float32).reshape(-1, INSTANCE.size // 4) for it in batches)
    pictures = [it.picture for it, own in zip(batches, tables, strict=True) for _ in range(sum(showing_pictures(own)))]
    return b"".join(it.instances for it in batches), pictures


def catch_up(app, seconds):
    """Returns whether that took no whole layout."""
    ui = app.ui
    app.update(seconds, animate=False)
    with mock.patch.object(ui, "_build", wraps=ui._build) as build:
        shown = shapes(ui, ui.shown())
    is_same = shown == shapes(ui, ui.frame())
    assert is_same and not ui.attention.faults, app.client.tab
    return not build.called


def wait(player, seconds):
    player.now += timedelta(seconds=seconds)
    return catch_up(player.app, seconds)


def meddle(app, chance):
    """As an automation would: the client is not told."""
    game = app.client.game
    if chance.random() < 0.5:
        resource = chance.choice(app.client.hud.resources or game.content.entries("resource"))
        game.set_amount(resource, game.amount(resource) * chance.choice([0, 0.5, 3]))
    elif commands := [it.removeprefix("buy:") for it in app.ui.frame().targets if " " in it or "buy:" in it]:
        command = chance.choice(commands)
        with suppress(starcore.StarcoreError):
            game.do(command if " " in command else f"research {command}")


def play_tabs(app, tabs, chance, steps):
    """Returns the share of the steps that took no whole layout."""
    cheap = []
    for tab in tabs:
        app.client.open_tab(tab)
        app.input.pointer_moved(chance.choice([None, (chance.uniform(0, 1280), chance.uniform(0, 800))]))
        catch_up(app, 5)
        for _ in range(steps):
            if chance.random() < 0.3:
                meddle(app, chance)
            app.client.game.play(seconds := chance.choice([1, 1, 2, 2, 15]))
            cheap.append(catch_up(app, seconds))
    return sum(cheap) / len(cheap)


@pytest.mark.parametrize("name", SAVES)
def test_tabs_in_mid_game_are_as_a_whole_layout_would_be(name):
    chance = random.Random(name)
    app = mid_game(name, chance.choice(["en", "zh"]))
    tabs = [it.id for it in app._tabs.pages() if name != "mods" or not it.id.startswith("base.")]
    assert play_tabs(app, tabs[:2] if name in EXAMPLES else tabs, chance, steps=4) > 0.5


def test_a_shop_that_buys_in_bulk_builds_only_the_rows_that_change():
    app = mid_game("crumb")
    app.client.state(next(it for it in app.ui.frame().targets if it.endswith(":count:10")).split(":")[0])["count"] = 10
    assert play_tabs(app, [app.client.tab], random.Random(1), steps=6) > 0.5
    app.update(1, animate=False)
    with mock.patch.object(rows, "_roomy", wraps=rows._roomy) as build:
        app.ui.shown()
    assert not build.called


@pytest.fixture
def under_way(open_game):
    player = open_game(language="en")
    player.give(insights=149)
    player.client.do("research min_1", "research min_2", "start idle_scan", "start idle_refine")
    wait(player, 5)
    return player


def test_timers_run_out_and_prices_are_reached_with_few_whole_layouts(under_way):
    under_way.game.set_amount("crystals", 0)
    cheap = [wait(under_way, 2) for _ in range(32)]
    assert under_way.has("claim base.idle_scan") and sum(cheap) >= 26


@pytest.mark.parametrize("resting_on", ["slot:base.idle_scan", "resource:base.crystals", "cancel base.idle_refine"])
def test_a_resting_pointer_keeps_its_light_and_its_tooltip(under_way, resting_on):
    assert under_way.hover(resting_on)
    assert [wait(under_way, 1) for _ in range(4)] == [False, True, True, True]


@pytest.mark.parametrize("screen", ["cruise", "settings"])
def test_under_a_screen(under_way, screen):
    under_way.client.open(screen)
    assert [wait(under_way, 1) for _ in range(4)] == [False, True, True, True]


def test_a_failing_save_is_shown(under_way):
    with mock.patch.object(under_way.session._keeper, "write", side_effect=starcore.SaveError("full")):
        wait(under_way, 20)
        assert under_way.sees("Not saved")
    wait(under_way, 20)
    assert under_way.sees("Saved")


MOD = """
[tab.clock]
name = "Clock"
sections = [{ type = "journal" }, { type = "text", text = "{floor(crystals)} in store" }]
"""
OUTSIDE = """
import os
from starcore import hookimpl
from starcore_arcade import Section
from starcore_arcade.toolkit import Label, VirtualGrid

def build(client, table):
    cell = lambda name: Label(str(1 / int(os.environ[name])))
    return VirtualGrid(["OUTSIDE"], cell, cell_height=20) if os.environ["OUTSIDE"] else None

@hookimpl
def starcore_client_sections():
    yield Section("journal", build)
"""


def test_a_mod_may_read_anything_and_may_fail(open_game, write_pack, monkeypatch):
    monkeypatch.setenv("OUTSIDE", "")
    player = open_game(write_pack(MOD, client=OUTSIDE), language="en")
    player.client.open_tab("mod.clock")
    for value, is_cheap in (("", False), ("", True), ("2", False), ("4", True)):
        monkeypatch.setenv("OUTSIDE", value)
        player.game.add("crystals", 1)
        assert wait(player, 1) == is_cheap
    assert player.sees("0.25") and player.sees(f"{int(player.game.amount('crystals'))} in store")
    monkeypatch.setenv("OUTSIDE", "0")
    player.app.update(1, animate=False)
    shown = shapes(player.ui, player.ui.shown())
    assert player.ui.attention.faults and shown == shapes(player.ui, player.ui.frame())


def test_a_tooltip_comes_from_the_newest_widget(open_game, write_pack):
    section = '{ type = "values", values = [{ label = "Held", value = "crystals" }] }'
    player = open_game(write_pack(f'tab.sums = {{ name = "Sums", sections = [{section}] }}'), language="en")
    player.client.open_tab("mod.sums")
    assert player.hover("Held")
    wait(player, 1)
    player.game.add("crystals", 3)
    assert wait(player, 1)

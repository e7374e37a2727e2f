"""Definitions that read one another cost what their number does, and either play or are refused."""

import pytest

import starcore
from core.brief_packs import values

LINKS = {
    "unlocked": ('tech.{0} = {{ cost = {{}}, unlock = "{1}" }}', "unlocked({0})", "{0} and {1}"),
    "nested": ('tech.{0} = {{ cost = {{}}, unlock = "{1}" }}', "unlocked({0})", "{0} + {1} > 1"),
    "rate": ('resource.{0} = {{ rate = "{1}", clock = "night" }}', "rate({0})", "max({0}, {1})"),
    "cap": ('resource.{0} = {{ cap = "{1}" }}', "cap({0})", "max({0}, {1})"),
    "stat": ('stat.{0} = {{ base = "{1}" }}', "{0}", "max({0}, {1})"),
    "modifier": (
        'stat.{0} = {{ base = 0 }}\nresource.by_{0} = {{ modifiers = [{{ stat = "{0}", add = 1, when = "{1}" }}] }}',
        "({0} > 0)",
        "{0} and {1}",
    ),
    "start": ('resource.{0} = {{ start = "{1}" }}', "{0}", "max({0}, {1})"),
}


def lattice(way, depth, both=True):
    """Each layer reads the next, so the ids sort the wrong way round. Returns the pack, and how to read its top."""
    entry, read, join = LINKS[way]
    lines = ['resource.ore = { start = 10, rate = 1, clock = "night" }']
    for layer in range(1000, 1000 + depth):
        below = [read.format(f"{side}{layer + 1}") for side in "ab"]
        formula = "ore >= 5" if layer == 999 + depth else join.format(*below) if both else below[0]
        lines += [entry.format(f"{side}{layer}", formula) for side in ("ab" if both else "a")]
    top = read.format("a1000")
    return "\n".join([*lines, f'achievement.top = {{ unlock = "{top} * ore >= 15" }}']), top


@pytest.mark.parametrize("way", LINKS)
def test_a_lattice_is_worked_out_once_for_each_definition(game_of, way):
    text, top = lattice(way, 50)
    game = game_of(text)
    game.away(100)
    assert values(game, top, "achieved(top)") == (1, 1)
    assert game.view(game.entry("achievement", "top")).need.met


@pytest.mark.parametrize("way", LINKS)
@pytest.mark.parametrize("depth", [80, 99, 115, 400])
def test_a_long_chain_plays_or_is_refused_with_the_limit(pack, way, depth):
    text, top = lattice(way, depth, both=False)
    loaded = starcore.load(pack(text), only=True)
    if loaded.errors:
        assert depth > 80
        assert way != "start"
        assert {it.code for it in loaded.errors} == {"limit"}
        return
    game = starcore.Game(loaded.content)
    game.play(10)
    assert values(game, top, "achieved(top)") == (1, 1)

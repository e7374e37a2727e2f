"""One name and one icon mean one thing, across the packs of Echo Starcore."""

from collections import defaultdict

import pytest

import starcore
from starcore.model.content import catalog_of

FIRST_PARTY = ("base", "voyage", "garden", "museum", "story", "echo_tale")
SIGNS = {"resource", "tab", "drone"}
"""Two of one of these kinds differ within a pack too. There, a tab may wear the icon of what it shows."""
EMBLEMS = SIGNS | {"clock", "queue", "prestige", "tide", "buff", "museum_shuttle"}
"""These are met away from their own tab. A feat or an exhibit may borrow the icon of what it is about."""
TITLES = {"achievement", "goal", "museum_goal", "chapter", "scene", "score", "asset"}
"""Their names are headings, which may quote the name of a thing."""
ONE_THING = [
    {"resource.base.echoes", "tab.voyage.echo_shop"},
    {"tech.base.metronome", "resource.voyage.lamp_metronome"},
]


def are_rivals(entries):
    signs = [it.kind for it in entries if it.kind in SIGNS]
    is_shared = len({it.pack for it in entries}) > 1 or len(signs) > len(set(signs))
    return is_shared and set(map(repr, entries)) not in ONE_THING


def clashes(content):
    game, bearers = starcore.Game(content), defaultdict(list)
    voices = [starcore.Voice(game, language) for language in ("en", "zh")]
    for entry in catalog_of(content).all:
        if entry.get("name") and entry.kind not in TITLES:
            for name in {voice.say(entry).casefold() for voice in voices}:
                bearers[name].append(entry)
        if entry.emoji and entry.kind in EMBLEMS:
            bearers[entry.emoji.replace("\ufe0f", "")].append(entry)
    found = {shared: list(map(repr, entries)) for shared, entries in bearers.items() if are_rivals(entries)}
    for pack in content.packs:
        for name in (voice.say(pack.name).casefold() for voice in voices):
            if others := [repr(it) for it in bearers[name] if it.pack != pack.id and it.kind in EMBLEMS]:
                found[name] = [pack.id, *others]
    return found


def test_no_two_things_share_a_name_or_an_icon(content_of):
    assert clashes(content_of(*FIRST_PARTY)) == {}


@pytest.mark.parametrize(
    ("entry", "shared"),
    [
        ('resource.gems = { name = { en = "Gems", zh = "晶体" } }', "晶体"),
        ('resource.gems = { name = "Gems", icon = "💎" }', "💎"),
        ('stat.swarm = { name = "Drone swarm" }', "drone swarm"),
    ],
)
def test_a_clash_is_found(make_pack, content_of, entry, shared):
    assert shared in clashes(content_of(make_pack(entry, requires=["base"])))

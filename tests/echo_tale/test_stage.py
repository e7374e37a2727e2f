import re
from pathlib import Path

import pytest

import starcore

PACK = Path(__file__).parents[2] / "mods" / "starcore_echo_tale"


@pytest.fixture(scope="module")
def tales():
    return starcore.load("echo_tale", "voyage", only=True).content


def endings(content):
    return [it for it in content.entries("scene") if it.ending]


def test_the_script_draws_the_pictures_that_are_shipped_and_each_is_used(monkeypatch):
    monkeypatch.syspath_prepend(PACK.parent)
    from echo_tale_art.__main__ import PICTURES

    shipped = {it.relative_to(PACK).as_posix(): it.read_bytes() for it in PACK.rglob("*.png")}
    named = {path for it in PACK.rglob("*.toml") for path in re.findall(r'"(art/.*?)"', it.read_text("utf-8"))}
    assert shipped.keys() == named == {f"art/{it}.png" for it in PICTURES}
    assert len(set(shipped.values())) == len(shipped)


def test_everyone_has_four_expressions_and_every_scene_a_cast(tales):
    assert all(len(it.expressions) >= 4 for it in tales.entries("character"))
    assert all(it.cast is not None for it in tales.entries("scene"))


def test_every_paper_has_a_picture_and_every_ending_its_own(tales):
    assert all(it.picture for it in tales.entries("archive"))
    assert len({it.picture for it in endings(tales)}) == len({it.archive for it in endings(tales)}) == 8
    assert all(it.rewards for it in endings(tales))


def test_an_ending_that_was_reached_before_the_gifts_gets_its_own(tales):
    def stats(*seen):
        block = {"version": 1, "state": {}, "entries": {"scene": {it.id: {"seen": True, "read": []} for it in seen}}}
        game = starcore.Game(tales, {"systems": {"story.stories": block}})
        game.play(1)
        return {it.local_id: game.stat(it) for it in tales.entries("stat")}

    unread, keepsakes = stats(), set()
    for ending in endings(tales):
        changed = {name for name, value in stats(ending).items() if value != unread[name]}
        (keepsake,) = (it for it in changed if it.startswith("keepsake_"))
        assert changed - {keepsake}, ending.id
        keepsakes.add(keepsake)
    assert len(keepsakes) == 8


def test_the_feat_for_every_paper_counts_them_all(tales):
    papers = [it for it in tales.entries("archive") if it.local_id.startswith("tale_")]
    assert tales.entry("achievement", "tale_every_paper").unlock.text.endswith(f">= {len(papers)}")

"""A start from the cache is the same game as one without it."""

import json
import os
import pickle
import random
from array import array

import pytest

import starcore
from starcore.packs import cache
from starcore.packs.sources import discovery

pytestmark = pytest.mark.cold

GOLD = '[resource.gold]\nname = "Gold"\nstart = {}\n'
PNG = b"\x89PNG\r\n\x1a\n" + bytes(16)


def gold(home, pack):
    return starcore.Game(starcore.load(pack, home=home, only=True, trust=True, thorough=False).content).amount("gold")


def played(content):
    game, voice = starcore.Game(content, seed=3), starcore.Voice(language="zh")
    game.set_amount("insights", 2000)
    for command in ("research min_1", "research min_2", "research min_3", "start idle_archive", "start decode_0"):
        game.do(command)
    game.play(500)
    game.away(9000)
    game.do("claim_all")
    return game.export(), [(voice.say(it), voice.say(it.desc or "")) for it in content.entries("tech")]


def test_every_installed_pack_plays_the_same_from_the_cache(home):
    built = starcore.load(home=home, thorough=False).content
    (file,) = (home.path / "cache").iterdir()
    os.utime(file, (0, 0))
    cached = starcore.load(home=home, thorough=False).content
    assert file.stat().st_mtime == 0
    assert played(cached) == played(built)


def test_a_change_of_the_same_size_and_date_is_seen(home, make_pack):
    for amount in (1, 2):
        os.utime(make_pack(GOLD.format(amount)) / "content.toml", (5, 5))
        assert gold(home, home.path.parent / "packs" / "demo") == amount


def test_a_plugin_may_give_other_content_each_time(home, make_pack, monkeypatch):
    plugin = """
        import os, starcore

        @starcore.hookimpl
        def starcore_content():
            return {"resource": {"gold": {"name": "Gold", "start": os.environ["GOLD"]}}}
    """
    for amount in (1, 1, 2):
        monkeypatch.setenv("GOLD", str(amount))
        assert gold(home, make_pack(plugin=plugin)) == amount


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Gold", b"Lead")]
)
def test_a_damaged_cache_is_passed_over(home, make_pack, damage):
    pack = make_pack(GOLD.format(4))
    gold(home, pack)
    (file,) = (home.path / "cache").iterdir()
    file.write_bytes(damage(whole := file.read_bytes()))
    assert gold(home, pack) == 4
    assert len(file.read_bytes()) == len(whole)


def test_warnings_are_given_at_every_start(home, make_pack):
    pack = make_pack(GOLD.format(1) + 'icon = "gone.png"')
    assert [len(starcore.load(pack, home=home, only=True, thorough=False).diagnostics) for _ in "12"] == [1, 1]


@pytest.fixture
def rewrite(home, monkeypatch):
    """Replaces what the cache holds, under a digest that is taken for right."""
    monkeypatch.setattr(cache, "_digest", lambda inputs, data: bytes(32))

    def rewrite(change):
        (file,) = (home.path / "cache").iterdir()
        file.write_bytes(bytes(32) + change(file.read_bytes()[32:]))

    return rewrite


def test_a_rewritten_cache_runs_no_code(home, make_pack, rewrite, tmp_path):
    class Marker:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    pack = make_pack(GOLD.format(4))
    gold(home, pack)
    rewrite(lambda data: data.replace(b"4.0", b"5.0"))
    assert gold(home, pack) == 5
    for data in (pickle.dumps(Marker()), b"", b"null", b"[" * 100_000, b'["[]", [], [0, [[0, 9, 999999999999]], []]]'):
        rewrite(lambda _, data=data: data)
        assert gold(home, pack) == 4
    assert not (tmp_path / "ran").exists()


def test_nothing_in_a_cache_stops_a_load(home, town, rewrite):
    starcore.load(town, home=home, only=True, thorough=False)
    whole, chance = (home.path / "cache" / "content.bin").read_bytes()[32:], random.Random(1)
    for _ in range(40):
        line, _, numbers = whole.partition(b"\n")
        stored, places = json.loads(line), array("I", numbers)
        if chance.random() < 0.5:
            batch = chance.choice(stored[-1][1])
            batch[chance.randrange(3)] = chance.choice([chance.randrange(-20, 20), "os.system", None, 10**6])
        else:
            places[chance.randrange(len(places))] = chance.choice([chance.randrange(200), 10**6])
        data = json.dumps(stored).encode() + b"\n" + places.tobytes()
        rewrite(lambda _, data=data: data)
        assert not starcore.load(town, home=home, only=True, thorough=False).errors


def test_pictures_and_the_places_of_formulas_outlast_the_cache(home, make_pack):
    pack = make_pack(f'{GOLD.format(0)}icon = "a.png"\n[stat.a]\nbase = "1 / gold"', files={"a.png": PNG})
    told = []
    for _ in "12":
        game = starcore.Game(starcore.load(pack, home=home, only=True, thorough=False).content)
        assert game.content.entry("resource", "gold").icon.read() == PNG
        game.evaluate("a")
        told += map(starcore.Voice().say, game.take_notices())
    assert (home.path / "cache").exists()
    assert told[0] == told[1] and "content.toml:6" in told[0]


def test_a_change_to_installed_python_renews_it(home, make_pack, monkeypatch, tmp_path):
    pack = make_pack(GOLD.format(1), at=tmp_path / "site" / "starcore_demo")
    (pack / "__init__.py").touch()
    monkeypatch.setattr(discovery, "installed_folders", lambda group: {pack.name: pack})
    renewed = []
    for date in (5, 5, 6):
        os.utime(pack / "__init__.py", (date, date))
        gold(home, "demo")
        (file,) = (home.path / "cache").iterdir()
        renewed.append(file.stat().st_mtime != 0)
        os.utime(file, (0, 0))
    assert renewed == [True, False, True]

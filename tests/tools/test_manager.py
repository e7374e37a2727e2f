import shutil
import zipfile
from pathlib import Path

import pytest

import starcore
from starcore.home import ChoicesFile

ORE = '[resource.ore]\nname = "Ore"\n'
PLUGIN = "import starcore\n"


@pytest.fixture
def manager(home):
    return starcore.PackManager(home)


@pytest.fixture
def status(home):
    return lambda id: starcore.load(id, home=home, only=True).packs[-1]


def zipped(folder):
    return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("prepare", [lambda folder: folder, zipped], ids=["folder", "zip"])
def test_an_installed_pack_loads_without_its_source(manager, make_pack, status, tmp_path, prepare):
    assert manager.install(prepare(make_pack(ORE))) == "demo"
    shutil.rmtree(tmp_path / "packs")
    assert (status("demo").state, status("demo").origin) == ("loaded", "mods")


@pytest.mark.parametrize("by_hand", [False, True])
def test_another_version_replaces_the_pack_whole(manager, make_pack, home, tmp_path, by_hand):
    first = make_pack(files={"old.toml": ORE}, version="3", at=home.mods / "any name" if by_hand else None)
    manager.install(first)
    manager.install(make_pack(files={"new.toml": ORE}, version="2", at=tmp_path / "second"))
    loaded = starcore.load("demo", home=home, only=True)
    assert (loaded.diagnostics, loaded.packs[0].version) == ((), "2")
    assert (home.path / "removed/any name/old.toml").exists() == by_hand


def test_a_faulty_version_leaves_the_old_one(manager, make_pack, home, tmp_path):
    manager.install(make_pack(ORE))
    before = snapshot(home.path)
    with pytest.raises(starcore.BadPack, match="nmae") as refusal:
        manager.install(make_pack('[resource.ore]\nnmae = "Ore"', version="2", at=tmp_path / "second"))
    assert [it.code for it in refusal.value.diagnostics] == ["unknown-key"]
    assert snapshot(home.path) == before


def test_a_zip_that_fails_half_way_leaves_the_old_version(manager, make_pack, home, tmp_path):
    manager.install(make_pack(ORE))
    before, damaged = snapshot(home.path), tmp_path / "damaged.zip"
    with zipfile.ZipFile(damaged, "w") as archive:
        archive.write(make_pack(version="2") / "pack.toml", "pack.toml")
        archive.writestr("song.ogg", "whole")
    damaged.write_bytes(damaged.read_bytes().replace(b"whole", b"wrong"))
    with pytest.raises(starcore.StarcoreError, match="damaged"):
        manager.install(damaged)
    assert snapshot(home.path) == before


@pytest.mark.parametrize("name", ["missing.zip", "photo.png"])
def test_what_is_no_pack_is_refused(manager, home, tmp_path, name):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG")
    with pytest.raises(starcore.BadPack):
        manager.install(tmp_path / name)
    assert not home.path.exists()


def test_a_pack_may_be_installed_before_what_it_requires(manager, make_pack, status):
    manager.install(make_pack(id="addon", requires=["demo"]))
    assert status("addon").state == "broken"
    manager.install(make_pack())
    assert status("addon").state == "loaded"


def test_another_pack_under_the_same_file_name_is_kept(manager, make_pack, home, status):
    home.mods.mkdir(parents=True)
    zipped(make_pack(id="other")).rename(home.mods / "demo.zip")
    manager.install(make_pack())
    assert status("other").state == status("demo").state == "loaded"


def test_trust_lasts_until_the_code_changes(manager, make_pack, status):
    manager.install(make_pack(plugin=PLUGIN))
    assert status("demo").state == "untrusted"
    manager.trust("demo")
    manager.install(make_pack(ORE, plugin=PLUGIN, version="2"))
    assert status("demo").state == "loaded"
    manager.install(make_pack(plugin=PLUGIN + "x = 1", version="3"))
    assert status("demo").state == "untrusted"
    manager.trust("demo")
    manager.untrust("demo")
    assert status("demo").state == "untrusted"


def test_installing_and_trusting_run_no_code(manager, make_pack, tmp_path):
    manager.install(make_pack(plugin=f"open({str(tmp_path / 'ran')!r}, 'w')"))
    manager.trust("demo")
    assert not (tmp_path / "ran").exists()


def test_removing_takes_every_copy_and_the_consent(manager, make_pack, home):
    zipped(make_pack(plugin=PLUGIN, at=home.mods / "demo"))
    manager.trust("demo")
    assert manager.remove("demo") == [home.path / "removed/demo"]
    assert (list(home.mods.iterdir()), ChoicesFile(home).read().trusted) == ([], {})


def test_removing_a_link_leaves_what_it_points_to(manager, make_pack, make_link, home):
    home.mods.mkdir(parents=True)
    make_link(home.mods / "demo", source := make_pack())
    manager.remove("demo")
    assert (source / "pack.toml").exists()
    assert not list(home.mods.iterdir())


@pytest.mark.parametrize("method", ["remove", "enable", "disable", "trust", "untrust"])
def test_an_unknown_id_gets_a_suggestion(manager, method):
    with pytest.raises(starcore.StarcoreError, match="did you mean `base`"):
        getattr(manager, method)("bsae")


def test_a_pack_from_pip_can_only_be_switched_off(manager):
    with pytest.raises(starcore.StarcoreError, match="only be switched off"):
        manager.remove("base")

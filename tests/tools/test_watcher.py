import ctypes
import sys
import time
from contextlib import closing

import pytest

import starcore

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def notices(watcher, patience=5):
    deadline = time.monotonic() + patience
    while not watcher.changed():
        if time.monotonic() > deadline:
            return False
    return True


@pytest.mark.skipif(UNDER_WINE, reason="Wine 8 tells of no change in a subfolder, to any program")
def test_a_saved_file_is_noticed_even_under_a_hidden_folder(make_pack, tmp_path):
    pack = make_pack(files={"deep/er.toml": ""}, at=tmp_path / ".venv/demo")
    with closing(starcore.PackWatcher([pack, tmp_path / "no/such"])) as watcher:
        assert not watcher.changed()
        (pack / "deep/er.toml").write_text("# saved")
        assert notices(watcher)


def test_litter_and_neighbours_are_no_change(make_pack, tmp_path):
    pack = make_pack(files={".git/index": ""})
    (tmp_path / "other.zip").touch()
    with closing(starcore.PackWatcher([pack, tmp_path / "other.zip"])) as watcher:
        for path in (pack / ".content.toml.swp", pack / "content.toml~", pack / ".git/index", tmp_path / "notes"):
            path.write_text("litter")
        assert not notices(watcher, patience=0.2)


def test_a_zip_is_followed_through_each_rebuild(tmp_path):
    (target := tmp_path / "demo.zip").touch()
    with closing(starcore.PackWatcher([target])) as watcher:
        for _ in range(2):
            (tmp_path / "new").touch()
            (tmp_path / "new").replace(target)
            assert notices(watcher)

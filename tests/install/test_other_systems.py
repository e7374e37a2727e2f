"""What Windows and macOS do differently, acted out here."""

import ctypes
import pkgutil
import sys
import unicodedata
import zipfile
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
from PIL import Image

import starcore
from starcore.atomic import write_atomically
from starcore_arcade.desktop.language import system_language


def zipped(folder):
    with zipfile.ZipFile(target := folder.with_suffix(".zip"), "w") as archive:
        for file in folder.iterdir():
            archive.write(file, file.name)
    return target


@pytest.mark.parametrize(("refusals", "left"), [(3, b"new"), (99, b"old")])
def test_windows_is_given_a_moment_to_let_go_of_a_file(tmp_path, refusals, left):
    (file := tmp_path / "save").write_bytes(b"old")
    refusing, real, failed = iter(range(refusals)), Path.replace, False

    def replace(source, target):
        if next(refusing, None) is not None:
            raise PermissionError(13, "Access is denied")
        real(source, target)

    with mock.patch("sys.platform", "win32"), mock.patch("time.sleep"), mock.patch.object(Path, "replace", replace):
        try:
            write_atomically(file, b"new")
        except PermissionError:
            failed = True
    assert (file.read_bytes(), failed, list(tmp_path.iterdir())) == (left, left == b"old", [file])


def test_macos_is_asked_to_empty_the_drives_cache_and_may_refuse(tmp_path):
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=mock.Mock(side_effect=OSError))
    with mock.patch("sys.platform", "darwin"), mock.patch.dict(sys.modules, fcntl=fcntl):
        write_atomically(tmp_path / "save", b"new")
    assert fcntl.fcntl.call_args.args[1] == 51 and (tmp_path / "save").read_bytes() == b"new"


@pytest.mark.parametrize(("number", "language"), [(0x0804, "zh_CN"), (0x0411, "ja_JP"), (0, "en")])
def test_windows_names_its_language_by_number(monkeypatch, number, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: number))
    with mock.patch("sys.platform", "win32"), mock.patch.object(ctypes, "windll", windll, create=True):
        assert system_language() == language


def test_nothing_is_made_under_a_device_name(cli, make_pack, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Windows" in cli("new", "aux").stderr and "aux" not in [it.name for it in tmp_path.iterdir()]
    starcore.PackManager(home).install(make_pack(id="con", at=tmp_path / "source"))
    assert [it.name for it in home.mods.iterdir()] == ["con-2.zip"]


@pytest.mark.parametrize("name", ["aux.png", "Con/a.txt", "why?.txt", "dots./a.txt", "NOTES.txt"])
def test_a_name_that_another_system_cannot_hold_gets_a_warning(cli, make_pack, name):
    pack = zipped(make_pack(files={"notes.txt": "", "console.txt": ""}))
    assert cli("validate", pack, "--strict").exit_code == 0
    with zipfile.ZipFile(pack, "a") as archive:
        archive.writestr(name, "")
    output = cli("validate", pack).output
    assert output.count("warning[file-name]") == 1 and name in output


@pytest.mark.parametrize("shipped", [Path, zipped])
def test_a_name_that_macos_has_decomposed_is_found(make_pack, shipped):
    folder = make_pack('resource.tea = { name = "Tea", icon = "thé.png" }')
    Image.new("RGB", (4, 4)).save(folder / unicodedata.normalize("NFD", "thé.png"))
    loaded = starcore.load(shipped(folder), only=True)
    assert not loaded.diagnostics
    assert loaded.content.entry("resource", "tea")["icon"].read().startswith(b"\x89PNG")


def test_a_zip_is_let_go_after_a_plugin_reads_from_it(make_pack, content_of):
    """Windows could not replace or remove it otherwise."""
    content_of(zipped(make_pack(id="reader", plugin="# reads later", files={"data.txt": "words"})))
    (module,) = [name for name in sys.modules if name.startswith("starcore_pack_reader_") and "." in name]
    with mock.patch.object(zipfile.ZipFile, "close", autospec=True, side_effect=zipfile.ZipFile.close) as close:
        assert pkgutil.get_data(module, "data.txt") == b"words"
    assert close.called


def test_output_in_a_code_page_without_chinese_gets_escapes(run):
    status, printed, _ = run("status", "--lang", "zh", "--only", "--pack", "base", PYTHONIOENCODING="cp1252")
    assert status == 0 and "\\u6676" in printed

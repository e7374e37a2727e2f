"""Zips as other tools write them, and as downloads damage them."""

import io
import struct
import zipfile
import zlib

import pytest

import starcore

MANIFEST = '[pack]\nid = "z"\nname = "z"\nversion = "1"\napi = 1\n'
GOLD = '[resource.gold]\nname = "Gold"\nstart = 7\n'
PNG = b"\x89PNG\r\n\x1a\n" + bytes(16)
METHODS = [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]


class RawName(zipfile.ZipInfo):
    """A member whose name is these bytes, not marked as UTF-8."""

    def __init__(self, raw, unicode_path=None, checksum_of=None):
        super().__init__(raw.hex())
        self.raw = raw
        if unicode_path:
            field = struct.pack("<BL", 1, zlib.crc32(checksum_of or raw)) + unicode_path.encode()
            self.extra = struct.pack("<HH", 0x7075, len(field)) + field

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits & ~0x800


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(RawName(name) if isinstance(name, bytes) else name, data, method)
    return buffer.getvalue()


@pytest.fixture
def load(tmp_path):
    def load(files):
        (tmp_path / "z.zip").write_bytes(files if isinstance(files, bytes) else zip_of(files))
        return starcore.load(tmp_path / "z.zip", only=True, trust=True)

    return load


def gold(loaded):
    assert loaded.diagnostics == ()
    return starcore.Game(loaded.content).amount("gold")


@pytest.mark.parametrize("method", METHODS)
def test_damage_at_any_byte_stops_only_that_pack_and_is_never_silent(tmp_path, make_pack, method):
    files = {"pack.toml": MANIFEST + 'plugin = "p.py"', "p.py": "pass", "c.toml": GOLD}
    whole, other = zip_of(files, method), make_pack()
    for at in range(METHODS.index(method), len(whole), len(METHODS)):
        changed = whole[:at] + bytes([whole[at] ^ (0xFF, 0x01, 0x40)[at % 3]]) + whole[at + 1 :]
        for data in (changed, whole[:at]) if at % 5 == 0 else (changed,):
            (tmp_path / "z.zip").write_bytes(data)
            loaded = starcore.load(tmp_path / "z.zip", other, only=True, trust=True)
            assert "demo" in [it.id for it in loaded.content.packs]
            assert loaded.errors or gold(loaded) == 7, at


@pytest.mark.parametrize(("offset", "value", "words"), [(8, 1, "password"), (10, 9, "another method")])
def test_a_password_or_an_unknown_method_is_named(load, offset, value, words):
    data = bytearray(zip_of({"pack.toml": MANIFEST}))
    data[data.index(b"PK\1\2") + offset] = value
    assert words in load(bytes(data)).errors[0].message


@pytest.mark.parametrize("name", ["c.toml", "p.py", "a.png", "unused.json", "scenarios/a.toml"])
def test_every_command_survives_a_damaged_file(cli, home, tmp_path, name):
    files = {"pack.toml": MANIFEST + 'plugin = "p.py"', "p.py": "pass", "c.toml": GOLD + 'icon = "a.png"'}
    files |= {"a.png": PNG, "unused.json": "{}", "scenarios/a.toml": "steps = [{ play = 1 }]"}
    data = bytearray(zip_of(files, zipfile.ZIP_LZMA))
    at = data.index(name.encode()) + len(name) + 9
    data[at : at + 6] = b"\xff" * 6
    (path := tmp_path / "z.zip").write_bytes(data)
    for command in (["packs", "install", path], ["build", path, "--trust", "--out", tmp_path / "out.zip"]):
        result = cli(*command)
        assert (result.exit_code, "damaged" in result.output) == (1, True)
    assert cli("test", path, "--trust").exit_code == name.endswith((".toml", ".py"))
    home.mods.mkdir(parents=True, exist_ok=True)
    path.rename(home.mods / "z.zip")
    assert "base.crystals" in cli("status", "--json", "--trust").stdout


def test_a_damaged_file_that_is_not_used_hides_no_change_from_the_cache(tmp_path, home, make_pack):
    data = zip_of({"pack.toml": MANIFEST, "a.json": "[1234]"}, zipfile.ZIP_STORED).replace(b"1234", b"4321")
    (tmp_path / "z.zip").write_bytes(data)
    for start in "78":
        packs = tmp_path / "z.zip", make_pack(GOLD.replace("7", start), id="later", requires=["z"])
        assert gold(starcore.load(*packs, home=home, only=True, thorough=False)) == int(start)


@pytest.mark.parametrize("wrapping", ["z-1.0/z/", "a/b/c/", "a\\b\\"])
def test_any_number_of_folders_may_wrap_a_pack(load, wrapping):
    files = {f"{wrapping}pack.toml": MANIFEST, f"{wrapping}c.toml": GOLD, f"{wrapping[:1]}/README.md": ""}
    assert gold(load(files)) == 7


def test_two_wrapped_packs_are_not_one(load):
    assert "2 packs" in load({"a/b/pack.toml": MANIFEST, "a/c/pack.toml": MANIFEST}).errors[0].message


@pytest.mark.parametrize(
    ("word", "encoding"), [("说明", "gbk"), ("表", "shift_jis"), ("é", "cp850"), ("说明", "utf-8")]
)
def test_folders_notes_and_content_may_be_named_in_any_code_page(load, tmp_path, home, word, encoding):
    files = {f"{word}/pack.toml": MANIFEST, f"{word}/{word}.toml": GOLD, f"{word}/{word}.txt": ""}
    assert gold(load({name.encode(encoding): text for name, text in files.items()})) == 7
    starcore.PackManager(home).install(tmp_path / "z.zip")
    assert gold(starcore.load("z", home=home, only=True)) == 7


@pytest.mark.parametrize(
    "name", ["探针.png".encode(), RawName("探针.png".encode("gbk"), "探针.png"), RawName(b"??.png", "探针.png")]
)
def test_a_picture_is_found_by_its_unicode_name(load, name):
    loaded = load({"pack.toml": MANIFEST, "c.toml": GOLD + 'icon = "探针.png"', name: PNG})
    assert loaded.content.entry("resource", "gold").icon.read() == PNG


def test_a_unicode_path_of_an_earlier_name_is_passed_over(load):
    assert gold(load({"pack.toml": MANIFEST, RawName(b"c.toml", "old.txt", b"old.txt"): GOLD})) == 7


@pytest.mark.parametrize(
    "files",
    [
        {"pack.toml": MANIFEST, "c.toml": GOLD + 'icon = "探针.png"', "探针.png".encode("gbk"): PNG},
        {"pack.toml": MANIFEST, "c.toml": GOLD + 'icon = "图.png"', "图.png".encode("gbk"): PNG},
        {"pack.toml": MANIFEST + 'exclude = ["草稿"]', "草稿/c.toml".encode("gbk"): GOLD},
        {"pack.toml": MANIFEST + 'plugin = "插件.py"', "插件.py".encode("gbk"): ""},
        {"pack.toml": MANIFEST + 'plugin = "p.py"', "p.py": "from . import 插件", "插件.py".encode("gbk"): ""},
        {"模组/pack.toml".encode("gbk"): MANIFEST, "模组/한.toml": GOLD},
    ],
)
def test_a_garbled_name_that_the_pack_needs_is_explained(load, files):
    (error,) = load(files).errors
    assert "UTF-8" in str(error) and "starcore build" in error.hint

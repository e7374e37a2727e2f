"""Packs as people really make them, and where they are found."""

import io
import struct
import zipfile

import pytest
from PIL import Image

import starcore

GOLD = '[resource.gold]\nname = "金币"\nstart = 7\n'


def zipped(folder, to, prefix="", extra=None):
    to.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(to, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.rglob("*.*"):
            archive.write(file, prefix + file.relative_to(folder).as_posix())
        for name, data in (extra or {}).items():
            archive.writestr(name, data)
    return to


def png(side=4):
    buffer = io.BytesIO()
    Image.new("1", (side, 1)).save(buffer, "PNG")
    return buffer.getvalue()


def faults(*packs, **options):
    return [(it.severity, it.code) for it in starcore.load(*packs, only=True, **options).diagnostics]


def order(*packs):
    return [it.id for it in starcore.load(*packs, only=True).content.packs]


def test_a_bom_crlf_chinese_paths_and_leftovers(make_pack, tmp_path):
    files = {
        "内容/资源.toml": b"\xef\xbb\xbf" + GOLD.replace("\n", "\r\n").encode(),
        **dict.fromkeys(["a.toml~", "a.toml.bak", ".#a.toml", "._a.toml", ".git/x.toml", "pyproject.toml"], "?"),
        **dict.fromkeys(["__MACOSX/a.toml", "scenarios/a.toml", "drafts/old/a.toml", "deep/a.wip.toml"], "?"),
    }
    pack = make_pack(files=files, manifest='exclude = ["drafts", "**/*.wip.toml"]', at=tmp_path / "我的 模组")
    for form in (
        pack,
        pack / "pack.toml",
        zipped(pack, tmp_path / "a.zip"),
        zipped(pack, tmp_path / "b.zip", "模组 1.0/"),
    ):
        loaded = starcore.load(form, only=True)
        assert (loaded.diagnostics, starcore.Game(loaded.content).amount("gold")) == ((), 7)


def test_old_line_ends_load_and_pasted_text_is_explained(make_pack):
    assert faults(make_pack(GOLD.replace("\n", "\r").encode())) == []
    for text, words in [(GOLD.replace("start ", "start\xa0"), "U+00A0"), (f"```toml\n{GOLD}```", "fence")]:
        assert words in starcore.load(make_pack(text), only=True).errors[0].hint


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_another_encoding_is_named(make_pack, encoding):
    pack = make_pack('[stat.a]\nbase = "gold"', files={"gold.toml": GOLD.encode(encoding)})
    (error,) = starcore.load(pack, only=True).diagnostics
    assert (error.code, error.hint) == ("encoding", "save this file as UTF-8")


@pytest.mark.parametrize(("name", "right"), [("Projects.TOML", "Projects.toml"), ("jobs.toml.txt", "jobs.toml")])
def test_a_misspelled_file_is_not_skipped_in_silence(make_pack, name, right):
    (warning,) = starcore.load(make_pack(files={name: GOLD}), only=True).diagnostics
    assert (warning.code, warning.hint) == ("file-name", f"rename it to `{right}`")


def test_a_misspelled_manifest_in_mods(make_pack, home):
    pack = make_pack(at=home.mods / "mine")
    # In two steps, since Wine ignores a renaming that changes only the case.
    (pack / "pack.toml").rename(pack / "aside").rename(pack / "Pack.toml")
    loaded = starcore.load(home=home)
    assert [(it.code, it.hint) for it in loaded.errors if it.pack == "mine"] == [
        ("file-name", "rename it to `pack.toml`")
    ]
    assert "base" in [it.id for it in loaded.content.packs]


@pytest.mark.parametrize("name", ["../evil.toml", "/evil.toml", "a\\..\\..\\evil.toml", "C:/evil.toml"])
def test_nothing_in_a_zip_reaches_outside(make_pack, tmp_path, name):
    assert faults(zipped(make_pack(), tmp_path / "a.zip", extra={name: GOLD})) == [("error", "outside-pack")]


def test_a_link_out_of_a_folder(make_pack, make_link, tmp_path):
    (tmp_path / "elsewhere.toml").write_text(GOLD, "utf-8")
    make_link(make_pack() / "link.toml", tmp_path / "elsewhere.toml")
    assert faults(tmp_path / "packs" / "demo") == [("error", "outside-pack")]


def test_zips_past_the_limits_are_refused_unread(make_pack, tmp_path):
    many = zipped(make_pack(), tmp_path / "many.zip", extra={f"{n}.txt": "" for n in range(20_000)})
    huge = zipped(make_pack(), tmp_path / "huge.zip", extra={"big.bin": "x" * 123_456})
    huge.write_bytes(huge.read_bytes().replace(struct.pack("<I", 123_456), struct.pack("<I", 2 << 30)))
    assert faults(many) == faults(huge) == [("error", "limit")]


def test_a_zip_that_is_cut_short(make_pack, tmp_path):
    path = zipped(make_pack(), tmp_path / "a.zip")
    path.write_bytes(path.read_bytes()[:60])
    assert faults(path) == [("error", "not-a-pack")]


@pytest.mark.parametrize(
    ("icon", "found"),
    [
        ("art/a.png", []),
        ("art/A.png", [("error", "file-name")]),
        ("../a.png", [("error", "outside-pack")]),
        ("art/wide.png", [("error", "limit")]),
        ("art/a.jpg", [("error", "bad-picture")]),
        ("art/text.png", [("warning", "bad-picture")]),
        ("art/cut.png", [("warning", "bad-picture")]),
        ("art/gone.png", [("error", "missing-file")]),
    ],
)
def test_pictures(make_pack, icon, found):
    files = {"art/a.png": png(), "art/wide.png": png(8193), "art/text.png": "no", "art/cut.png": png()[:40]}
    assert faults(make_pack(f'{GOLD}icon = "{icon}"', files=files)) == found


def test_a_picture_is_read_from_a_zip(make_pack, tmp_path, content_of):
    pack = make_pack(f'{GOLD}icon = "a.png"', files={"a.png": png()})
    assert content_of(zipped(pack, tmp_path / "a.zip", "x/")).entry("resource", "gold").icon.read() == png()


def test_the_higher_of_two_versions_loads_and_a_path_beats_both(make_pack, home):
    make_pack(version="1.9", at=home.mods / "demo")
    zipped(make_pack(version="1.10"), home.mods / "demo.zip")
    loaded = starcore.load("demo", home=home, only=True)
    (warning,) = loaded.diagnostics
    assert loaded.content.packs[0].version == "1.10"
    assert "demo.zip (1.10) is used" in warning.message
    assert "demo (1.9) is not" in warning.message
    assert starcore.load(make_pack(version="0.1"), home=home, only=True).content.packs[0].version == "0.1"


def test_load_order_follows_dependencies_then_id(make_pack):
    packs = [
        make_pack(id="z"),
        make_pack(id="a", requires=["z"]),
        make_pack(id="m"),
        make_pack(id="b", manifest='optional = { m = "*", absent = "*" }'),
    ]
    assert order(*packs) == order(*reversed(packs)) == ["m", "b", "z", "a"]


def test_only_a_loop_of_requires_is_an_error(make_pack):
    loose = [make_pack(id=id, manifest=f'optional = {{ {other} = "*" }}') for id, other in ("ba", "ab")]
    assert (order(*loose), faults(*loose)) == (["a", "b"], [("warning", "optional-loop")])
    tight = [make_pack(id=id, requires=[other]) for id, other in ("cd", "dc")]
    assert (order(*tight), faults(*tight)) == ([], [("error", "dependency-loop")])


def test_versions_and_conflicts(make_pack):
    old = make_pack(id="old", version="1.0")
    picky = make_pack(id="picky", manifest='optional = { old = ">=2" }')
    rival = make_pack(id="rival", manifest='conflicts = { old = "<2" }')
    assert (order(old, picky), faults(old, picky)) == (["old"], [("error", "wrong-version")])
    assert (order(old, rival), faults(old, rival)) == (["old"], [("error", "conflict")])


def test_a_broken_pack_takes_only_its_dependants_along(make_pack):
    packs = [
        make_pack("[stat.a]\nbse = 1", id="bad"),
        make_pack('[stat.b]\nbase = "a"', id="child", requires=["bad"]),
        make_pack(GOLD, id="friend", manifest='optional = { bad = "*" }'),
    ]
    loaded = starcore.load(*packs, only=True)
    assert {it.id: it.state for it in loaded.packs} == {"friend": "loaded", "bad": "broken", "child": "blocked"}
    assert [it.pack for it in loaded.diagnostics] == ["bad"]
    assert len(loaded.notices) == 2

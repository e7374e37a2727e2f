"""Other systems' kinds of font are built here, each with a few boxes for glyphs."""

import io
import random
import sys
from pathlib import Path

import freetype
import pytest
import regex
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from starcore_arcade.toolkit.text import font_files
from starcore_arcade.toolkit.text.atlas import Atlas
from starcore_arcade.toolkit.text.fonts import Fonts, check_font, clusters
from starcore_arcade.toolkit.text.installed import Installed
from starcore_arcade.toolkit.text.subsets import write_subsets
from starcore_arcade.toolkit.text.typeset import TextStyle, Typesetter

ROOT = Path(__file__).parents[3]
RED = (255, 0, 0, 255)


def box(width, height=800):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, height), (width, height), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def build(characters, family="Test", weight=400, ink=400):
    builder = FontBuilder(1000)
    glyphs = {".notdef": box(100), "ink": box(ink), "top": box(ink, 400)}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "ink"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder


def emoji_font(characters, version=0):
    """Each emoji is red, with a blue lower half."""
    builder = build({*characters, "🔵"}, ink=800)
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    layers = [("ink", 0), ("top", 1)]
    paints = [{"Format": 10, "Glyph": it, "Paint": {"Format": 2, "PaletteIndex": n, "Alpha": 1}} for it, n in layers]
    builder.setupCOLR({"ink": {"Format": 1, "Layers": paints} if version else layers}, version=version)
    return builder


@pytest.fixture
def install(tmp_path):
    def fonts_with(files):
        for name, font in files.items():
            font.save(tmp_path / name)
        return Fonts(system=Installed(sorted(tmp_path.iterdir())))

    return fonts_with


def drawn(fonts, text, bold=False):
    """The block, and the picture of each glyph."""
    atlas = Atlas(fonts)
    block = Typesetter(atlas).set((text,), TextStyle(20, "#ffffff", bold), 1)
    return block, [atlas.pending[it.u - 1, it.v - 1] for _, _, it, _ in block.glyphs if it.width]


def ink_widths(fonts, text):
    return [drawn(fonts, text, bold)[0].glyphs[0][2].width for bold in (False, True)]


@pytest.mark.parametrize("emoji", ["⚙️", "⚙", "👩‍🚀", "👍🏽", "🇯🇵", "1️⃣", "#⃣", "🏳️‍🌈", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])
def test_a_sequence_is_one_picture(fonts, emoji):
    block, (picture,) = drawn(fonts, emoji)
    assert block.width == 24 and block.glyphs[0][2].colored
    assert len(emoji.strip("\ufe0f")) == 1 or picture != drawn(fonts, emoji[0])[1][0]


def test_digits_and_signs_that_ask_for_it_stay_text(fonts):
    assert [glyph.colored for _, _, glyph, _ in drawn(fonts, "1#©⚙\ufe0e")[0].glyphs] == [False] * 4


@pytest.mark.parametrize(("name", "version"), [("seguiemj.ttf", 0), ("Noto-COLRv1.ttf", 1)])
def test_layered_emoji_are_painted_upright_in_the_same_cell(install, name, version):
    block, (picture,) = drawn(install({name: emoji_font("⚙", version)}), "⚙️")
    assert block.width == 24 and 23 <= block.glyphs[0][2].height <= 24
    assert (picture.getpixel((10, 5)), picture.getpixel((10, 20))) == (RED, (0, 0, 255, 255))


def test_what_a_font_cannot_join_still_takes_one_cell(install):
    fonts = install({"seguiemj.ttf": emoji_font("🧑🔬🇯🇵")})
    for text, count in (("🧑‍🔬", 1), ("🧑🏽", 1), ("🇯🇵", 2)):
        block, pictures = drawn(fonts, text)
        assert (block.width, len(pictures), block.missing) == (24, count, False)


def test_every_first_party_icon_draws_here_and_with_the_emoji_of_windows_10(fonts, install):
    folders = [ROOT / it for it in ("engine", "base_content", "frontend_arcade", "mods")]
    text = "".join(it.read_text("utf-8") for at in folders for kind in ("py", "toml") for it in at.rglob(f"*.{kind}"))
    icons = set(regex.findall(r"(?=[\u231a-\U0001faff])(?=\p{Emoji})\X", text))
    assert len(icons) > 250 and all(len(clusters(it)) == 1 for it in icons)
    # What Emoji 13 and later added.
    newer = regex.compile(
        "[⚧\U0001f6d6-\U0001f6df\U0001f6fb\U0001f6fc\U0001f7f0🤌🥲🥷-🥹🦣🦤🦫-🦭🧋🧌"
        "\U0001fa74-\U0001fa77\U0001fa7b-\U0001fa7f\U0001fa83-\U0001fa8f\U0001fa96-\U0001faff]"
    )
    old = install({"seguiemj.ttf": emoji_font(it[0] for it in icons if not newer.match(it))})
    for each in (fonts, old):
        assert [it for it in icons if (made := drawn(each, it))[0].missing or len(made[1]) != 1] == []
    assert all(old.choice(it, False).emoji for it in icons if newer.match(it))


def test_a_variable_font_is_set_to_each_weight(install):
    font = build("晶", "Noto Sans CJK SC", weight=100, ink=100)
    font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    font.setupGvar({"ink": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4])]})
    collection = TTCollection()
    collection.fonts = [build("晶", "Noto Sans CJK JP", ink=1000).font, font.font]
    assert ink_widths(install({"NotoSansCJK-VF.ttc": collection}), "晶") == [8, 14]


def test_bold_is_found_within_a_collection(install):
    collection = TTCollection()
    faces = [("", 300, 200), (" Interface", 400, 1000), ("", 600, 600), (" Interface", 700, 1000)]
    collection.fonts = [build("晶", f"Hiragino Sans GB{end}", weight, ink).font for end, weight, ink in faces]
    assert ink_widths(install({"Hiragino Sans GB.ttc": collection}), "晶") == [4, 12]


def test_any_installed_font_serves_a_script_and_broken_files_are_passed_over(install, tmp_path):
    (tmp_path / "NotoSansTamil-Regular.ttf").write_text("junk")
    (tmp_path / "empty.ttf").touch()
    fonts = install(
        {"Odd-Bold.ttf": build("க", weight=700, ink=600), "Odd-Book.ttf": build("க"), "LastResort.otf": build("கก")}
    )
    assert ink_widths(fonts, "க") == [8, 12] and not fonts.can_write("ก")


@pytest.mark.parametrize("data", [b"", b"junk", b"\0\1\0\0" + bytes(200), b"ttcf\0\1\0\0\xff\xff\xff\xff"])
def test_what_is_no_font_is_refused(data):
    with pytest.raises(OSError, match="unknown file format"):
        check_font(data)


def test_a_damaged_font_is_refused_or_drawn():
    file, chance, refused = io.BytesIO(), random.Random(1), 0
    emoji_font("a⚙", 1).save(file)
    for _ in range(200):
        data = bytearray(file.getvalue())
        for _ in range(6):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            fonts = Fonts([bytes(data)], system=False)
        except OSError:
            refused += 1
        else:
            assert drawn(fonts, "a⚙z")[1]
    assert 0 < refused < 200


def test_a_font_draws_from_a_path_that_freetype_cannot_open(install, monkeypatch):
    monkeypatch.setattr(freetype, "_encode_filename", lambda name: name.encode().decode("latin-1").encode())
    assert ink_widths(install({"字体.ttf": build("晶")}), "晶") == [8, 8]


def test_each_system_is_asked_for_the_players_own_fonts(tmp_path, monkeypatch):
    files = [tmp_path / it for it in ("Fonts/A.TTF", "Microsoft/Windows/Fonts/b.otf", "Library/Fonts/more/c.ttc")]
    for file in files:
        file.parent.mkdir(parents=True)
        file.touch()
    for name in ("WINDIR", "LOCALAPPDATA", "HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(font_files, "_registered", lambda: ["A.TTF", "old.fon", str(tmp_path / "elsewhere.ttf")])
    assert set(font_files.system_files("win32")) == {*files[:2], tmp_path / "elsewhere.ttf"}
    assert files[2] in font_files.system_files("darwin")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has fontconfig")
def test_fontconfig_tells_where_the_fonts_are(tmp_path, monkeypatch):
    build("a").save(tmp_path / "own.ttf")
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{tmp_path}</dir><cachedir>{tmp_path}/c</cachedir></fontconfig>"
    )
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    assert font_files.system_files() == [tmp_path / "own.ttf"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only a Linux bundle carries fonts")
@pytest.mark.cold
def test_carried_subsets_alone_draw_the_same(fonts, tmp_path, monkeypatch):
    text = "Crystal 晶体 ⚙️👩‍🚀🇯🇵1️⃣ ≥ بلورة ที่ கொ Привет"
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    files, lacking = write_subsets({"en": text + "\U0010fffd", "ja": "直"}, tmp_path / font_files.CARRIED_FOLDER)
    assert lacking == "\U0010fffd" and sum(it.stat().st_size for it in files) < 2_000_000
    carried = font_files.carried_files()
    for font in carried:
        assert "Permission is hereby granted" in font.with_name(f"{font.stem.split('-')[0]}.LICENSE.txt").read_text()
    alone, first = Fonts(system=Installed(carried)), Fonts(system=Installed(carried, font_files.system_files()))
    for bold in (False, True):
        assert drawn(alone, text, bold) == drawn(fonts, text, bold)
    assert alone.can_write("شمس") and not alone.can_write("龍")
    assert [first.choice(it, False).face.source in carried for it in "晶龍"] == [True, False]
    alone.write_in("ja")
    assert alone.choice("直", False).face.tables.get_name(1) == "Noto Sans CJK JP"


def test_only_an_open_font_with_its_licence_is_carried(tmp_path):
    sources = [tmp_path / it for it in ("a/NotoSansThai-Regular.ttf", "b/NotoSansTamil-Regular.ttf", "a/msyh.ttc")]
    for file, character in zip(sources, "กக体", strict=True):
        file.parent.mkdir(exist_ok=True)
        build(character).save(file)
    (tmp_path / "a/OFL.txt").write_text("terms")
    files, lacking = write_subsets({"th": "กக体"}, tmp_path / "out", among=sources)
    assert [it.name for it in files] == ["NotoSansThai-Regular.ttf", "NotoSansThai.LICENSE.txt"]
    assert set("க体") <= set(lacking)

import random
from importlib.util import find_spec
from pathlib import Path

import pytest
from uniseg.linebreak import line_break_boundaries

from starcore_arcade.toolkit import Column, Label, Row, Span
from starcore_arcade.toolkit.runtime.ui import Ui
from starcore_arcade.toolkit.text import typeset
from starcore_arcade.toolkit.text.atlas import Atlas
from starcore_arcade.toolkit.text.fonts import Fonts
from starcore_arcade.toolkit.text.typeset import TextStyle, Typesetter

STYLE = TextStyle(14, "#ffffff")


def width_of(fonts, text):
    return Typesetter(Atlas(fonts)).set((text,), STYLE, 1).width


def line_lengths(fonts, text, width):
    block = Typesetter(Atlas(fonts)).set((text,), STYLE, 1, width, lines=0)
    starts = [n for n, (x, _, glyph, _) in enumerate(block.glyphs) if x == glyph.left]
    return [end - start for start, end in zip(starts, [*starts[1:], len(block.glyphs)], strict=True)]


def test_chinese_wraps_but_no_line_starts_with_a_comma(fonts):
    assert line_lengths(fonts, "一二三四五六", 14 * 4) == [4, 2]
    assert line_lengths(fonts, "一二三四，五六", 14 * 4) == [3, 4]


def test_english_wraps_between_words_and_a_long_word_is_split(fonts):
    assert line_lengths(fonts, "crystal core", 60) == [7, 4]
    assert sum(lengths := line_lengths(fonts, "x" * 30, 60)) == 30
    assert len(lengths) > 2


def test_a_rate_keeps_its_unit_on_its_line(fonts):
    for rate in ("+8/s", "8.5K/s", "8万/秒"):
        text = f"gain {rate}"
        assert line_lengths(fonts, text, width_of(fonts, text) - 2) == [4, len(rate)]


def test_text_that_does_not_fit_is_shortened_and_reported(show):
    ui = show(lambda: Column(Row(Label("long " * 50), Label("short"))))
    long, short = ui.texts()
    assert (long.clipped, short.clipped) == (True, False)
    assert long.rect.right <= short.rect.x and short.rect.right <= 400


def test_markup_is_only_text(fonts):
    block = Typesetter(Atlas(fonts)).set(("<b>{x}</b>", Span("!", "#ff0000")), STYLE, 1)
    assert [color for *_, color in block.glyphs] == ["#ffffff"] * 10 + ["#ff0000"]


def test_emoji_are_coloured_and_a_sequence_is_one_glyph(fonts):
    block = Typesetter(Atlas(fonts)).set(("a⚙️👩‍🚀",), STYLE, 1)
    assert [glyph.colored for _, _, glyph, _ in block.glyphs] == [False, True, True]


def test_without_system_fonts_english_and_the_drawn_signs_remain():
    bare = Fonts(system=False)
    assert bare.can_write("Crystals 12.5/s")
    assert not bare.can_write("晶体") and not bare.has_emoji
    assert [bare.choice(sign, False).missing for sign in "✦💎"] == [False, True]


def test_a_font_from_a_pack_comes_first(fonts):
    mono = next(Path(find_spec("arcade").origin).parent.rglob("Liberation_Mono_Regular.ttf")).read_bytes()
    own = Fonts([mono])
    assert width_of(own, "iii") == width_of(own, "WWW")
    assert width_of(fonts, "iii") < width_of(fonts, "WWW")
    assert own.can_write("晶")


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_text_fits_its_own_measure_at_any_scale(fonts, scale):
    ui = Ui(lambda: Column(Row(Row(Label("派遣至槽位 1"), pad=3), Label("Send it"))), fonts)
    ui.resize((800, 600), scale)
    assert [text.clipped for text in ui.texts()] == [False, False]


def chinese_glyph(atlas, offset, size):
    text, face, *_ = atlas.fonts.choice(chr(0x6676 + offset), False)
    return atlas.glyph(face, face.shape(text)[0].glyph, size)


def test_a_full_atlas_starts_again(fonts):
    atlas = Atlas(fonts)
    fit = (atlas.side // 400) ** 2
    for offset in range(fit * 2):
        last = chinese_glyph(atlas, offset, 400)
    assert atlas.generation == 1
    assert (last.u - 1, last.v - 1) in atlas.pending


def test_a_page_of_chinese_fits_the_atlas_at_any_scale(fonts):
    atlas = Atlas(fonts)
    atlas.fit(4)
    generation = atlas.generation
    for offset in range(1200):
        chinese_glyph(atlas, offset, 16 * 4)
    assert atlas.generation == generation


def test_quotation_marks_are_narrow_in_english_and_square_in_chinese(fonts):
    def added_by_quotes(word):
        return width_of(fonts, f"“{word}”") - width_of(fonts, word)

    assert added_by_quotes("yes") < 14
    assert added_by_quotes("好") == 28


def test_plain_english_breaks_where_unicode_says():
    chance = random.Random(1)
    pieces = [*"aZ07", "it's", "we’ll", *",.:;!?'’-", *" " * 6]
    texts = {"".join(chance.choices(pieces, k=chance.randint(1, 7))) for _ in range(4000)}
    plain = [it for it in texts if typeset._PLAIN_WORDS.fullmatch(it)]
    assert sum(" " in it for it in plain) > 20
    for text in plain:
        assert typeset._break_offsets(text) == set(line_break_boundaries(text)), text


@pytest.mark.cold
def test_glyphs_are_drawn_the_same_after_the_fonts_were_closed(fonts):
    def drawn(atlas):
        Typesetter(atlas).set(("Ore 晶体",), STYLE, 1)
        return [image.tobytes() for image in atlas.pending.values()]

    before = drawn(atlas := Atlas(fonts))
    atlas.close_fonts()
    assert before and drawn(Atlas(fonts)) == before

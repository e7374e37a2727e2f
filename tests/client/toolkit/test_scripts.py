"""Writing that is more than one glyph after another, from left to right."""

import math
import random

import pytest

from starcore_arcade.toolkit import Column, Label, Span
from starcore_arcade.toolkit.text.atlas import Atlas
from starcore_arcade.toolkit.text.fonts import Fonts
from starcore_arcade.toolkit.text.typeset import TextStyle, Typesetter

STYLE = TextStyle(24, "#ffffff")


@pytest.fixture
def typeset(fonts):
    setter = Typesetter(Atlas(fonts))
    return lambda *parts, width=math.inf, lines=1, style=STYLE: setter.set(parts, style, 1, width, lines)


def as_seen(text, block):
    """The characters in the order in which they stand, from the left."""
    places = {start: x - glyph.left for (x, _, glyph, _), start in zip(block.glyphs, block.starts, strict=True)}
    return "".join(text[start] for start in sorted(places, key=places.get))


def pictures(block):
    return [glyph for _, _, glyph, _ in block.glyphs]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אבג", "גבא"),
        ("אב 125 גד", "דג 125 בא"),
        ("go אב גד now", "go דג בא now"),
        ("אב go on גד!", "!דג go on בא"),
        ("אב 💎 12", "12 💎 בא"),
        ("אב (cd) ef", "ef )cd( בא"),
        ("باب ١٢", "١٢ باب"),
    ],
)
def test_each_run_has_its_direction(typeset, text, seen):
    assert as_seen(text, typeset(text)) == seen


def test_brackets_turn_in_hebrew(typeset):
    opening, closing = pictures(typeset("()"))
    first, _, last = pictures(typeset("(א)"))
    assert (first, last) == (closing, opening)


def test_arabic_joins_across_colours_and_is_never_spaced(typeset):
    joined = typeset("ببب")
    assert len({*pictures(joined), *pictures(typeset("ب"))}) == 4
    coloured = typeset("ب", Span("ب", "#ff0000"), "ب")
    assert pictures(coloured) == pictures(joined) and coloured.glyphs[1][3] == "#ff0000"
    assert pictures(typeset("بب", Span("ب", bold=True)))[:2] == pictures(joined)[:2]
    assert typeset("ببب", style=STYLE._replace(spacing=4)).width == joined.width


def test_thai_marks_stack_over_their_consonant(typeset):
    block = typeset("ที่")
    (left, top, base, _), (_, vowel_top, vowel, _), (x, tone_top, tone, _) = block.glyphs
    assert block.width == typeset("ท").width and left <= x <= left + base.width
    assert tone_top + tone.height <= vowel_top + 1 and vowel_top + vowel.height <= top + 1


def test_a_tamil_vowel_stands_before_its_consonant(typeset):
    (consonant,) = pictures(typeset("க"))
    assert [it == consonant for it in pictures(typeset("கொ"))] == [False, True, False]


def test_no_thai_line_ends_in_a_leading_vowel(typeset):
    text = "เกาะแกะ" * 4
    for width in range(60, 130, 7):
        block = typeset(text, width=width, lines=0)
        firsts = [start for (x, _, it, _), start in zip(block.glyphs, block.starts, strict=True) if x == it.left]
        assert len(firsts) > 2 and {text[start] for start in firsts} <= set("เแ")


def test_a_hebrew_paragraph_wraps_in_reading_order_and_keeps_to_the_right(typeset):
    block = typeset("אבג דהו זח", width=typeset("אבג דהו").width + 2, lines=0)
    (x, y, first, _), (next_x, next_y, next_first, _) = block.glyphs[0], block.glyphs[-2]
    assert block.height == 64 and y < 32 < next_y
    assert block.width - 4 <= x + first.width <= block.width + 1
    assert block.width - 4 <= next_x + next_first.width <= block.width + 1


def test_a_paragraph_starts_on_its_own_side_and_a_name_stays_in_place(show):
    ui = show(lambda: Column(Label("שלום", lines=0), Label("שלום"), Label("Hello", lines=0)))
    paragraph, name, english = (it.rect for it in ui.texts())
    assert (paragraph.right, name.x, english.x) == (400, 0, 0)


def test_hebrew_is_cut_on_the_left(typeset):
    block = typeset("אבגדהוזחטי", width=80)
    xs = [x for x, *_ in block.glyphs]
    assert block.shortened and block.width <= 80 and xs == sorted(xs, reverse=True)
    assert pictures(block)[0] == pictures(typeset("א"))[0] and pictures(block)[-1] == pictures(typeset("…"))[0]


def test_text_is_revealed_by_characters_in_the_order_of_reading(typeset):
    hebrew = typeset("אבג")
    assert [x for x, *_ in hebrew.revealed(1)] == [max(x for x, *_ in hebrew.glyphs)]
    assert [len(typeset("ที่\nab", lines=0).revealed(count)) for count in range(7)] == [0, 3, 3, 3, 3, 4, 5]


def test_russian_and_ukrainian_are_in_one_font(fonts):
    assert len({fonts.choice(letter, False).face for letter in "Привітґє"}) == 1


def test_an_accented_letter_is_one_glyph_however_it_is_encoded(typeset):
    composed = pictures(typeset("żćśé"))
    assert len(composed) == 4 and pictures(typeset("z\u0307c\u0301s\u0301e\u0301")) == composed


def test_chinese_punctuation_stays_square_beside_latin(typeset):
    assert typeset("好“a”…").width == typeset("好a").width + 3 * 24


def test_japanese_has_its_own_forms():
    setter = Typesetter(Atlas(Fonts()))
    chinese = pictures(setter.set(("直一",), STYLE, 1))
    setter.atlas.fonts.write_in("ja_JP")
    japanese = pictures(setter.set(("直一",), STYLE, 1))
    assert japanese[0][2:] != chinese[0][2:] and japanese[1][2:] == chinese[1][2:]
    assert setter.set(("ル・直",), STYLE, 1).width == 3 * 24


def test_any_string_can_be_set(typeset):
    pool = "aß1 (\n\r\t\0\x85\ud800\u200d\u200f\u202e\u2067\u2069\u2029\ufe0f\u20e3\u0301\uffffאلاَเกำகொ्क晶👩🇯🏽✦"
    chance = random.Random(1)
    for _ in range(400):
        text = "".join(chance.choices(pool, k=chance.randrange(12)))
        block = typeset(text, width=chance.choice([1, 40, 500]), lines=chance.randrange(3))
        assert len(block.starts) == len(block.glyphs) and block.starts == sorted(block.starts), ascii(text)

"""What `validate` says of themes and layouts, and the colours that a theme comes to."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starcore.systems.tabs.colors import contrast
from starcore.views import ThemeColors

COLORS = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
SECTION = 'sections = [{ type = "tech" }]'


@pytest.fixture
def codes(cli, make_pack):
    def run(content, **options):
        found = json.loads(cli("validate", make_pack(content, **options), "--json").stdout)["diagnostics"]
        return [it["code"] for it in found]

    return run


def test_contrast_is_wcag_s():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.478, abs=0.001)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(["panel", "text", "accent", "card", "header"]), COLORS), COLORS, COLORS)
def test_text_can_be_read_whatever_a_theme_gives(given, background, own):
    colors = ThemeColors({"background": background, **given})
    inks = [colors.roles[it] for it in ("text", "secondary", "muted", "accent", "good", "bad")]
    grounds = [colors.roles[it] for it in ("surface", "card", "sunken", "header")]
    assert min(contrast(ink, it) for ink in (*inks, colors.readable(own)) for it in grounds) >= 4.5
    assert contrast(colors.roles["on_accent"], colors.roles["attention"]) >= 4.5


@pytest.mark.parametrize(
    ("theme", "expected"),
    [
        ('panel = "#FFFFFF", text = "#767676"', []),
        ('panel = "#FFFFFF", text = "#777777"', ["low-contrast"]),
        ('background = "#0A0A0A", panel = "none", accent = "#202060"', ["low-contrast"]),
        ('background = "#FFFFFF", colors = { header = "#101010" }', ["low-contrast"]),
        ('accent = "#202060"', ["low-contrast"]),
        ('background = { picture = "gone.png" }', ["missing-file"]),
        ('fonts = { body = "gone.ttf" }', ["missing-file"]),
        ('fonts = { titles = { regular = "junk.ttf" } }', ["bad-font"]),
        ('fonts = { body = "serrif" }', ["bad-value"]),
        ('background = "purple"', ["bad-value"]),
    ],
)
def test_a_theme_s_faults_are_named(codes, theme, expected):
    assert codes(f"theme.t = {{ {theme} }}", files={"junk.ttf": "junk"}) == expected


@pytest.mark.parametrize(
    ("hud", "widths", "fits"),
    [
        ("left = []", (808, 400), True),
        ("", (808, 400), False),
        (f"left = {{ width = 306, {SECTION} }}", (586, 272), True),
        (f"left = {{ width = 2000, {SECTION} }}", (), False),
        ("left = []", (300,) * 5, False),
    ],
)
def test_columns_must_fit_a_small_window(codes, hud, widths, fits):
    columns = ", ".join(f"{{ width = {it}, {SECTION} }}" for it in widths)
    content = f'hud.main = {{ {hud} }}\ntab.a = {{ name = "A", columns = [{columns}] }}'
    assert codes(content) == ([] if fits else ["columns-do-not-fit"])


def test_a_header_that_lists_thirty_resources_is_crowded(codes):
    resources = "".join(f'resource.r{n} = {{ name = "R", start = 1 }}\n' for n in range(30))
    assert codes(resources) == []
    assert codes(f"{resources}hud.main.resources = {[f'r{n}' for n in range(30)]}") == ["crowded-header"]


def test_sub_tabs_do_not_nest(codes):
    tabs = 'tab.a.name = "A"\ntab.b = { name = "B", parent = "a" }\ntab.c = { name = "C", parent = "b" }'
    assert codes(tabs) == ["bad-value"]
    assert codes('tab.a = { name = "A", parent = "a" }') == ["bad-value"]


def test_a_plugin_keeps_a_kind_called_theme(make_pack, content_of):
    plugin = """
        import starcore

        class Mood(starcore.Spec, kind="theme"):
            tune: int = starcore.key("Its tune.")

        class Moods(starcore.System):
            name = "moods"
            kinds = (Mood,)

        @starcore.hookimpl
        def starcore_systems():
            yield Moods
    """
    assert [it.id for it in content_of(make_pack("theme.sad.tune = 3", plugin=plugin)).packs] == ["demo"]

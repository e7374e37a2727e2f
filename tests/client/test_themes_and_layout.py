"""A game's own colours, fonts and frame."""

import io
from pathlib import Path

import arcade
import pytest
from PIL import Image

from starcore_arcade.toolkit import Label, Palette, fade, mix, theme

GAME = """
resource.bread = { name = "Bread" }
action.bake = { name = "Bake", icon = "🍞", rewards = [{ type = "resource", resource = "bread", amount = 7 }] }
tech.oven = { name = "Oven", cost = { bread = "1e1000000" } }
"""
LIGHT = 'theme.t = { background = "#FFE9D6", panel = "#FFFDF8" }\n'
SIZES = [(1024, 640), (1280, 800), (1920, 1080)]


def tile(label):
    return f'{{ type = "values", values = [{{ label = "{label}", value = "bread" }}] }}'


def tiles(label, count=1):
    return f"sections = [{', '.join([tile(label)] * count)}]"


@pytest.fixture
def play(open_game, make_pack):
    def start(content, files=None, language="en", **options):
        return open_game(make_pack(GAME + content, files=files), language=language, **options)

    return start


def test_a_role_is_its_default_colour_until_it_is_painted():
    palette = Palette({"text": "#000000", "title": "#FF0000"})
    assert theme.TEXT == theme.TITLE == "#F1F4FF" and fade(theme.TEXT, 0.5) == "#f1f4ff80"
    painted = [palette.color(fade(it, 0.5)) for it in (theme.TEXT, theme.TITLE, "#F1F4FF")]
    assert painted == ["#00000080", "#ff000080", "#f1f4ff80"]
    assert palette.color(mix(theme.TEXT, "#FFFFFF", 0.2)) == "#333333ff"


def test_high_contrast_comes_and_goes_at_once(play):
    player = play(LIGHT + 'hud.main.theme = "t"')
    before = player.screenshot()
    assert before.getpixel((4, 500)) == (0xFF, 0xE9, 0xD6)
    for expected in (True, False):
        player.press("f10")
        player.click("high contrast")
        player.press("escape")
        assert (player.screenshot().getpixel((4, 500)) == (0, 0, 0)) is expected
    page = (0, 100, 1280, 760)
    assert player.screenshot().crop(page).tobytes() == before.crop(page).tobytes()


def test_a_tiny_picture_tiles_the_window(play):
    picture, file = Image.new("RGB", (2, 1), "white"), io.BytesIO()
    picture.putpixel((1, 0), (255, 200, 200))
    picture.save(file, "PNG")
    content = 'theme.t.background = { color = "#FFFFFF", picture = "t.png", fit = "tile" }\nhud.main.theme = "t"'
    shot = play(content, {"t.png": file.getvalue()}).screenshot()
    assert [shot.getpixel((x, 700)) for x in (1276, 1277)] == [(255, 255, 255), (255, 200, 200)]


def test_each_use_has_its_font_and_chinese_falls_back(play):
    player = play('theme.t.fonts = { titles = "mono" }\nhud.main.theme = "t"')
    choice = player.ui.atlas.fonts.choice
    (title_i, title_w), (i, w) = (choice("i", False, use).face.shape("iW") for use in ("titles", "body"))
    assert title_i.advance == title_w.advance and i.advance < w.advance
    assert not choice("晶", False, "titles").missing


def test_missing_files_are_told_and_the_game_plays(play):
    content = """
        theme.t = { background = { picture = "gone.png" }, fonts = { body = "junk.ttf" } }
        hud.main = { theme = "t", click = "bake", click_picture = "lost.png" }
    """
    player = play(content, {"junk.ttf": "junk"})
    player.click("click:demo.bake")
    assert player.game.amount("bread") == 7 and player.sees("junk.ttf") and not player.ui.attention.faults


@pytest.mark.parametrize("left", ["", ", left = []", f", left = [{tile('Side')}]", ', right = [{ type = "click" }]'])
def test_the_picture_takes_clicks_and_space_and_toasts_nothing(play, left):
    player = play(f'hud.main = {{ click = "bake"{left} }}')
    player.click("click:demo.bake")
    player.press("space")
    assert player.game.amount("bread") == 14
    assert not player.has("click:demo.bake#2") and not player.has("act demo.bake") and not player.sees("+7")
    floating = player.screenshot()
    player.app.update(0.3)
    area = player.ui.locate("click:demo.bake")
    box = tuple(map(int, (area.x, area.y, area.right, area.bottom)))
    assert player.screenshot().crop(box).tobytes() != floating.crop(box).tobytes()


def test_columns_have_their_widths_and_scroll_apart(play):
    columns = f"[{{ {tiles('One', 12)} }}, {{ width = 400, {tiles('Two', 12)} }}]"
    player = play(f'hud.main.left = []\ntab.a = {{ name = "A", columns = {columns} }}')
    second = player.ui.locate("page:demo.a:2")
    assert (second.right, second.width) == pytest.approx((1280, 400 + 8 + 16))
    player.input.wheel(second.center, -2)
    views = player.ui.attention.viewports
    assert (views["page:demo.a"].y, views["page:demo.a:2"].y) == (0, 112)
    assert player.game.content.tab_with("values") == "demo.a"


@pytest.mark.parametrize("size", SIZES)
def test_columns_that_do_not_fit_go_under_the_others(play, size):
    columns = ", ".join(f"{{ width = 900, {tiles(it)} }}" for it in ("One", "Two"))
    hud = f"hud.main = {{ left = {{ width = 3000, {tiles('Left')} }}, right = [{tile('Right')}] }}"
    player = play(f'{hud}\ntab.a = {{ name = "A", columns = [{columns}] }}', size=size)
    assert all(map(player.sees, ("Left", "One", "Two", "Right"))) and not player.clipped()


def test_sub_tabs_open_by_themselves_and_are_remembered(play):
    player = play(f"""
        tab.a = {{ name = "A", order = 1 }}
        tab.b = {{ name = "B", order = 2, parent = "a", {tiles("In B")} }}
        tab.c = {{ name = "C", order = 3, parent = "a", unlock = "bread > 0", {tiles("In C")} }}
        tab.d = {{ name = "D", order = 4, {tiles("In D")} }}
    """)
    assert player.sees("In B") and not player.has("tab:demo.c")
    player.give(bread=1)
    assert player.has("dot:demo.a") and player.has("dot:demo.c")
    player.click("tab:demo.c")
    player.press("2")
    assert player.sees("In D") and not player.has("tab:demo.c")
    player.press("1")
    assert player.sees("In C")
    player.press("ctrl+shift+tab")
    assert player.sees("In B")


@pytest.mark.parametrize("header", ["true", "false"])
@pytest.mark.parametrize("tabs", ["top", "header", "page", "side"])
def test_any_frame_keeps_its_tabs_and_settings_with_thirty_resources(play, tabs, header):
    resources = "".join(f'resource.r{n} = {{ name = "Resource {n}", start = 1 }}\n' for n in range(30))
    content = f"""
        hud.main = {{ theme = "t", tabs = "{tabs}", header = {header}, footer = false, cruise = false }}
        tab.a = {{ name = "A", note = "{{1 / bread}}", bar = "1 / bread", sections = [{{ type = "tech" }}] }}
        tab.b = {{ name = "B", {tiles("In B")} }}
    """
    player = play(LIGHT + resources + content, language="zh", size=SIZES[0])
    player.click("tab:demo.b")
    player.press("v")
    assert player.sees("In B") and not player.has("cruise") and not player.has("keys")
    player.click("settings")
    assert player.has("high contrast") and not player.ui.attention.faults


def test_a_pack_s_font_file_is_used_for_numbers_alone(play):
    file = (
        Path(arcade.__file__).parent / "resources/system/fonts/ttf/Liberation/Liberation_Mono_Bold.ttf"
    ).read_bytes()
    widths = []
    for content in ("", 'theme.t.fonts.numbers = "own.ttf"\nhud.main.theme = "t"'):
        with play(content, {"own.ttf": file}) as player:
            shown = Label("1,1,1,1"), Label("iiii")
            widths.append([it.measure(player.ui.frame(), 500)[0] for it in shown])
    assert widths[1][0] > widths[0][0] + 10 and widths[1][1] == widths[0][1]


def test_a_reload_brings_the_new_theme(play, make_pack):
    player = play(LIGHT + 'hud.main.theme = "t"')
    make_pack(GAME + 'theme.t = { background = "#102030", fonts.body = "mono" }\nhud.main.theme = "t"')
    player.session.reload(player.load().content)
    player.wait(1)
    assert player.screenshot().getpixel((4, 500)) == (0x10, 0x20, 0x30)
    i, w = player.ui.atlas.fonts.choice("i", False).face.shape("iW")
    assert i.advance == w.advance

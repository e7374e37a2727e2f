import pytest
from PIL import Image, ImageChops

from starcore_arcade.sections.production.orb import Orb
from starcore_arcade.toolkit import Bar, Canvas, Column, Label, Panel, Picture, Rect, Stack
from starcore_arcade.toolkit.widgets.toasts import Toast

RED, SPACE = (255, 0, 0), (7, 10, 24)


@pytest.fixture
def renderer(gl_window):
    from starcore_arcade.toolkit.runtime.renderer import Renderer

    return lambda: Renderer(gl_window.ctx)


def picture_of(ui, renderer):
    renderer.render(ui)
    return renderer.image()


def test_boxes_land_on_whole_pixels_at_any_scale(show, renderer):
    ui = show(lambda: Canvas(lambda painter, _: painter.box(Rect(11, 11, 21, 21), "#ff0000")))
    ui.resize((400, 300), 1.25)
    assert {color: count for count, color in picture_of(ui, renderer()).getcolors()} == {
        RED: 26 * 26,
        SPACE: 400 * 300 - 26 * 26,
    }


def test_a_concave_polygon_is_filled_without_seams(show, renderer):
    outline = [(10, 10), (110, 10), (110, 110), (60, 40), (10, 110)]
    image = picture_of(show(lambda: Canvas(lambda painter, _: painter.polygon(outline, "#ff000080"))), renderer())
    assert len(image.crop((12, 12, 108, 38)).getcolors()) == 1
    assert image.getpixel((60, 20)) != SPACE == image.getpixel((60, 80))


def test_an_unchanged_screen_is_not_drawn_again(show, renderer):
    ui, drawer = show(lambda: Label("still")), renderer()
    assert drawer.render(ui)
    ui.advance(1)
    ui.refresh()
    assert not drawer.render(ui)


def test_reduced_motion_stops_the_orb(show, renderer):
    ui, drawer = show(lambda: Orb(["emerald"])), renderer()
    drawer.render(ui)
    ui.advance(1)
    assert drawer.render(ui)
    ui.advance(1, reduced_motion=True)
    assert not drawer.render(ui)


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(show, renderer):
    def build():
        return Stack(Orb(["rose"], width=200, height=200, at=(1, 1)), Column(Panel(Label(f"{count}"), Bar(count / 9))))

    ui, fresh, kept = show(build), show(build), renderer()
    for step in range(12):
        ui.advance(0.75)
        if step == 2:
            ui.toast(Toast("Over the orb"))
        if step % 3 == 0:
            count = step
            ui.refresh()
        kept.render(ui)
    fresh.advance(ui.time)
    difference = ImageChops.difference(kept.image(), picture_of(fresh, renderer()))
    assert max(high for _, high in difference.getextrema()) <= 2


def test_a_replaced_picture_is_shown(show, renderer):
    picture, drawer = Picture(Image.new("RGB", (4, 4), "blue")), renderer()
    ui = show(lambda: Canvas(lambda painter, area: painter.picture(picture, Rect(0, 0, 50, 50))))
    drawer.render(ui)
    picture.replace(Image.new("RGB", (4, 4), "red"))
    ui.refresh()
    assert picture_of(ui, drawer).getpixel((25, 25)) == RED


def test_bytes_that_are_no_picture_are_refused():
    with pytest.raises(ValueError, match="not a picture"):
        Picture(b"hello")


def test_a_sprite_shows_its_part_of_a_sheet_and_can_be_mirrored(show, renderer):
    image = Image.new("RGB", (40, 10), "blue")
    image.paste(RED, (20, 0, 30, 10))
    sheet = Picture(image)

    def paint(painter, _):
        painter.sprite(sheet, Rect(0.5, 0, 0.5, 1), Rect(0, 0, 20, 10))
        painter.sprite(sheet, Rect(1, 0, -0.5, 1), Rect(0, 20, 20, 10))

    drawn = picture_of(show(lambda: Canvas(paint)), renderer())
    assert [drawn.getpixel((x, y)) == RED for y in (5, 25) for x in (5, 15)] == [True, False, False, True]


def test_a_painter_measures_text_as_a_label_takes_it(show):
    label, widths = Label("Wide 宽", at=(0, 0)), []
    show(lambda: Stack(label, Canvas(lambda painter, _: widths.append(painter.text_width("Wide 宽"))))).frame()
    assert widths[0] == label.rect.width > 0


def test_glyphs_stay_whole_when_the_atlas_grows(show, renderer):
    large = [""]
    ui, drawer = show(lambda: Column(Label("Kept"), Label(large[0], size=150))), renderer()
    before, height = picture_of(ui, drawer), ui.atlas.height
    for large[0] in ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""):
        # Another size has everything drawn again.
        ui.resize((400, 301 if large[0] else 300), 1)
        after = picture_of(ui, drawer)
    assert ui.atlas.height > height and after == before

from functools import partial

import pytest

from starcore_arcade.toolkit import (
    Button,
    Canvas,
    Column,
    Dialog,
    Label,
    Row,
    Scroll,
    Shortcuts,
    Slider,
    Stack,
    Toggle,
    VirtualGrid,
)
from starcore_arcade.toolkit.runtime.input import Input
from starcore_arcade.toolkit.widgets.guard import Guard
from starcore_arcade.toolkit.widgets.toasts import Toast


def click(ui, name):
    point = ui.locate(name).center
    Input(ui).pointer_pressed(point)
    Input(ui).pointer_released(point)


def words(ui):
    return [shown.text for shown in ui.texts()]


def long_list(count, built, pressed):
    def cell(number):
        built.append(number)
        return Button(f"item {number}", partial(pressed.append, number), key=f"item:{number}")

    return lambda: Scroll(VirtualGrid(range(count), cell, cell_height=40, cell_width=150))


def test_a_click_needs_press_and_release_on_the_same_button(show):
    pressed = []
    ui = show(lambda: Column(*(Button(name, partial(pressed.append, name)) for name in "ab")))
    Input(ui).pointer_pressed(ui.locate("a").center)
    Input(ui).pointer_released(ui.locate("b").center)
    click(ui, "b")
    assert pressed == ["b"]


def test_a_disabled_button_does_nothing_and_says_why_to_pointer_and_keyboard(show):
    pressed = []
    ui = show(lambda: Column(Button("Buy", partial(pressed.append, 1), why_not="Too dear")))
    click(ui, "Buy")
    assert "Too dear" in words(ui)
    Input(ui).pointer_moved(None)
    assert "Too dear" not in words(ui)
    Input(ui).key("tab")
    Input(ui).key("enter")
    assert "Too dear" in words(ui)
    assert not pressed


def test_the_next_frame_shows_where_tab_has_gone(show):
    ui = show(lambda: Column(Button("Buy", print, tip="First"), Button("Sell", print, tip="Second")))
    for tip in ("First", "Second"):
        Input(ui).key("tab")
        assert {"First", "Second"} & set(words(ui)) == {tip}


def test_a_tooltip_is_made_only_when_shown(show):
    made = []
    ui = show(lambda: Column(Label("12", tip=lambda: made.append(1) or "Twelve")))
    assert words(ui) == ["12"] and not made
    Input(ui).pointer_moved(ui.locate("12").center)
    assert words(ui) == ["12", "Twelve"]


def test_two_thousand_cells_build_no_more_than_twenty(show):
    few, many = [], []
    show(long_list(20, few, [])).frame()
    show(long_list(2000, many, [])).frame()
    assert few == many


def test_the_wheel_and_the_thumb_scroll(show):
    ui = show(long_list(2000, [], []))
    Input(ui).wheel((100, 100), -6)
    assert ui.locate("item:0") is None and ui.locate("item:16")
    Input(ui).pointer_pressed(ui.locate("scroll/thumb1").center)
    Input(ui).pointer_moved((395, 900))
    assert ui.locate("item:1999")


def test_arrows_walk_a_virtual_grid_and_keep_the_focus_in_view(show):
    pressed = []
    ui = show(long_list(2000, [], pressed))
    for key in ["tab", "right", *["down"] * 30, "enter"]:
        Input(ui).key(key)
    assert pressed == [61]
    assert ui.locate("item:61").height == 40


def test_a_dialog_takes_all_input_and_gives_the_focus_back(show):
    opened, pressed = [], []

    def build():
        dialog = Dialog("Sure?", close=opened.clear, buttons=[Button("No", opened.clear, autofocus=True)], width=200)
        behind = Column(
            Button("Open", partial(opened.append, 1), key="open"), Shortcuts({"x": partial(pressed.append, 1)})
        )
        return Stack(behind, dialog if opened else None)

    ui = show(build)
    Input(ui).key("tab")
    for closing in ("escape", "enter"):
        Input(ui).key("enter")
        Input(ui).key("x")
        assert opened and not pressed and ui.locate("Open") is None
        Input(ui).key(closing)
        assert not opened
    Input(ui).key("x")
    assert pressed


def test_slider_and_toggle_follow_pointer_and_keys(show):
    state = {"volume": 0.5, "on": False}
    ui = show(
        lambda: Column(
            Slider(state["volume"], lambda value: state.update(volume=value), key="volume", step=0.1),
            Toggle(state["on"], lambda value: state.update(on=value)),
        )
    )
    Input(ui).pointer_pressed(ui.locate("volume").center)
    Input(ui).pointer_moved((999, 0))
    Input(ui).pointer_released((999, 0))
    for key in ("left", "tab", "space"):
        Input(ui).key(key)
    assert state == {"volume": 0.9, "on": True}


def test_toasts_go_away(show):
    ui = show(Row)
    ui.toast(Toast("Done"))
    assert words(ui) == ["Done"]
    ui.advance(10)
    assert words(ui) == []


def fail(*_):
    raise RuntimeError("broken")


@pytest.mark.parametrize(
    "part",
    [
        fail,
        lambda: Canvas(fail, height=40),
        lambda: Label(None),
        lambda: Label("bad colour", color="mauve"),
        lambda: Button("x", fail),
        lambda: Button("x", None, tip=fail),
        lambda: VirtualGrid([1], fail, cell_height=40),
    ],
)
def test_a_guard_contains_a_fault_wherever_it_is_raised(show, part):
    ui = show(lambda: Column(Guard("mod", part, lambda error: Label("failed")), Label("fine")))
    Input(ui).pointer_pressed((10, 10))
    Input(ui).pointer_released((10, 10))
    assert words(ui) == ["failed", "fine"]


def test_a_drag_ends_with_a_release_even_outside_the_widget(show):
    ended = []
    ui = show(lambda: Column(Canvas(height=50, on_drag=lambda *_: None, on_release=lambda: ended.append(True))))
    Input(ui).pointer_pressed((10, 10))
    Input(ui).pointer_released((10, 200))
    Input(ui).pointer_pressed((10, 200))
    Input(ui).pointer_released((10, 10))
    assert ended == [True]


def test_many_moves_between_two_frames_share_one_layout(show):
    builds, moves = [], []
    ui = show(lambda: builds.append(1) or Canvas(on_move=moves.append))
    for x in range(50):
        Input(ui).pointer_moved((x, 10))
    assert (len(builds), len(moves)) == (1, 50)
    ui.frame()
    assert len(builds) == 2


def test_a_toast_keeps_clear_of_the_pointer(show):
    ui = show(lambda: Stack(Button("Harvest", lambda: ui.toast(Toast("Done")), at=(0.9, 0.85))))
    click(ui, "Harvest")
    assert ui.locate("Done").bottom < ui.locate("Harvest").y

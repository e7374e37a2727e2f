"""A layout that takes what it can from the last one is the same as one made from nothing."""

import random
from functools import partial
from unittest import mock

import pytest
from PIL import Image as Pixels

from starcore_arcade.toolkit import (
    Bar,
    Button,
    Canvas,
    Card,
    Column,
    Dot,
    Flow,
    Grid,
    Heading,
    Icon,
    Image,
    Label,
    Palette,
    Panel,
    Picture,
    Place,
    Row,
    Scroll,
    Span,
    Stack,
    Widget,
    theme,
)
from starcore_arcade.toolkit.frame import Animation
from starcore_arcade.toolkit.runtime.input import Input
from starcore_arcade.toolkit.widgets.surfaces import OnDark

# The two roles are the same string, and differ only in the second palette.
COLORS = theme.TEXT, theme.TITLE, "#FF0000"
PALETTES = Palette(), Palette({"title": "#00FF00", "shadow": "#000000"}, spacing=1.5, heading="underline", light=True)
OPTIONS = {
    "key": ("a", "b"), "width": (60, 90), "height": (30, 45), "min_width": (70, 110), "min_height": (25, 50),
    "grow": (1, 2), "shrink": (False, True), "at": ((0, 1), [1, 0]), "pad": (3, (6, 2)), "opacity": (0.3, 0.8),
    "look": (theme.CARD, theme.CHIP), "clip": (True, False), "plain": (True, False), "tip": ("Tip", "Hint"),
    "on_click": (print, None),
}  # fmt: skip


def seen(frame):
    layers = [it[1:] if isinstance(it, Animation) else it for it in frame.layers]
    targets = [(*it[2:], it.key, it.widget.rect, it.widget.focusable) for it in frame.targets.values()]
    return layers, frame.texts, targets, list(frame.shortcuts)


def assert_same_as_afresh(ui):
    ui.refresh()
    reused, memory = seen(ui.frame()), ui._memory
    ui._memory = None
    ui.refresh()
    assert reused == seen(ui.frame())
    ui._memory = memory


class Blinking(Label):
    """As a mod's subclass might, it paints by what it was never given."""

    def draw_content(self, frame, rect):
        frame.painter.box(rect, COLORS[int(frame.painter.time) % 3])


class Meddling(Widget):
    """Changes a widget deep inside itself, between measuring and drawing."""

    def __init__(self, label):
        super().__init__()
        self.label, self.child = label, Column(Row(label))

    def content_size(self, frame, width):
        return self.child.measure(frame, width)

    def draw_content(self, frame, rect):
        self.label.options["opacity"] = int(frame.painter.time) % 3 / 2
        self.child.draw(frame, rect)


class Screen:
    """A random tree, in which each choice stays as it is until `change` forgets it."""

    def __init__(self, seed):
        self.chance, self.choices = random.Random(seed), {}
        self.picture = Picture(Pixels.new("RGB", (20, 10)))

    def change(self):
        del self.choices[self.chance.choice(list(self.asked))]

    def pick(self, path, name, *values):
        self.asked[path, name] = True
        return values[self.choices.setdefault((path, name), self.chance.randrange(len(values)))]

    def build(self):
        self.asked = {}
        return Scroll(Flow(*(self.widget((number,)) for number in range(5))))

    def widget(self, path):
        pick = partial(self.pick, path)
        options = {name: pick(name, *values) for name, values in OPTIONS.items() if pick(f"{name}?", 1, *[0] * 7)}
        if len(path) < 3 and pick("branches", True, True, False):
            children = [self.widget((*path, number)) for number in range(pick("count", 1, 2, 3))]
            line = {"gap": pick("gap", 2, 9), **options}
            aligned = {"align": pick("align", "start", "end"), "justify": pick("justify", "start", "end"), **line}
            return pick(
                "container",
                lambda: Row(*children, **aligned),
                lambda: Column(*children, **aligned),
                lambda: Stack(*children, **options),
                lambda: Flow(*children, **line),
                lambda: Grid(*children, cell_width=60, **line),
                lambda: Panel(Heading(pick("title", "One", "Two")), *children, **line),
                lambda: Card(*children, **line),
                lambda: Stack(Place(children[0], pick("point", (0, 0), (9, 4)), pick("anchor", (0, 0), (1, 0)))),
                lambda: OnDark(Row(*children, children[0])),
            )()
        color, words = pick("color", *COLORS), pick("words", "Ore", "Ore and more ore")
        return pick(
            "leaf",
            lambda: Label(
                words, Span("!", color), lines=pick("lines", 1, 2), align=pick("side", "start", "end"),
                shown=pick("shown", None, 2), bold=pick("bold", False, True), **options,
            ),
            lambda: Button(words, print, **options),
            lambda: Icon(pick("icon", self.picture, None), words, size=pick("size", 14, 20), color=color, **options),
            lambda: Image(self.picture, pick("fit", "cover", "contain"), pick("radius", 0, 4), **options),
            lambda: Bar(pick("share", 0.2, 0.7), color, speed=pick("speed", 0, 0, 1), **options),
            lambda: Dot(color, pulse=pick("pulse", False, False, True), hollow=pick("hollow", False, True), **options),
            lambda: Canvas(lambda painter, area: painter.box(area, color), **options),
            lambda: Blinking(words, **options),
            lambda: Meddling(Label(words)),
        )()  # fmt: skip


@pytest.mark.parametrize("seed", range(6))
def test_a_screen_that_changes_at_random(show, seed):
    screen = Screen(seed)
    ui, chance = show(screen.build), screen.chance
    player = Input(ui)
    happenings = [
        *[screen.change] * 12,
        lambda: player.pointer_moved((chance.uniform(0, 400), chance.uniform(0, 200))),
        lambda: player.pointer_pressed((chance.uniform(0, 400), chance.uniform(0, 200))),
        lambda: player.key("tab"),
        lambda: player.wheel((9, 9), chance.choice((-1, 1))),
        lambda: setattr(ui, "palette", chance.choice(PALETTES)),
        lambda: ui.resize((chance.choice((300, 400)), 300), chance.choice((1, 1, 1.25))),
        lambda: screen.picture.replace(Pixels.new("RGB", (chance.randint(5, 30), 10))),
        ui.atlas.start_again,
    ]
    for _ in range(80):
        assert_same_as_afresh(ui)
        chance.choice(happenings)()
        ui.advance(1)


def test_every_tab_of_a_game_in_play(open_game):
    player = open_game()
    player.give(insights=500)
    player.client.do("research min_1", "research min_2", "start idle_scan")
    for page in player.client.hud.pages:
        player.client.open_tab(page.id)
        for step in range(4):
            player.wait(3)
            player.input.pointer_moved((500, 200 + 120 * (step // 3)))
            assert_same_as_afresh(player.ui)


def test_only_what_changed_is_drawn_again_and_every_handler_is_new(show):
    count, clicked = [0], []

    def build():
        return Column(Button("Same", partial(clicked.append, count[0]), key="same"), Label(str(count[0])))

    ui = show(build)
    for count[0] in range(3):
        ui.refresh()
        with mock.patch.object(Label, "draw_content", autospec=True, side_effect=Label.draw_content) as drawn:
            ui.frame()
    assert (drawn.call_count, [it.text for it in ui.texts()]) == (1, ["Same", "2"])
    ui.frame().targets["same"].widget.options["on_click"]()
    assert clicked == [2]

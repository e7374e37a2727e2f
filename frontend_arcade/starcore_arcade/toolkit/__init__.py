"""A small retained toolkit that knows no game.

A screen is a function that returns a tree of widgets. It is called again a few times a second and after input, so
it simply describes the present; hover, focus and scrolling are kept for it by key. Sizes are interface pixels.

    Panel(
        Heading("Oven", color="amber"),
        Card(Row(IconWell("🍞"), Label("Bread", grow=1), Button("Bake", bake, kind="main")), Bar(0.4)),
    )

Every widget takes the keywords of `Options`. Importing this package opens no display.
"""

from . import theme
from .art.crystal import paint_crystal
from .art.nebula import paint_nebula
from .art.sparkle import paint_sparkle
from .colors import Palette
from .frame import Attention, Frame
from .geometry import Point, Rect
from .paint.painter import Painter
from .paint.picture import Picture
from .text.typeset import Span
from .theme import Color, Look, fade, mix
from .widgets.canvas import Bar, Canvas, Dot
from .widgets.controls import Button, Choice, Slider, Toggle
from .widgets.labels import Caption, Icon, IconSource, IconWell, Image, Label
from .widgets.layout import Column, Flow, Grid, Place, Row, Sized, Spacer, Stack
from .widgets.overlays import Dialog, Shortcuts, Tip
from .widgets.scroll import Scroll, VirtualGrid
from .widgets.surfaces import Card, Heading, Panel, Pill, Rule
from .widgets.widget import Child, Options, Widget

__all__ = [
    "Attention", "Bar", "Button", "Canvas", "Caption", "Card", "Child", "Choice", "Color", "Column", "Dialog", "Dot",
    "Flow", "Frame", "Grid", "Heading", "Icon", "IconSource", "IconWell", "Image", "Label", "Look", "Options",
    "Painter", "Palette", "Panel", "Picture", "Pill", "Place", "Point", "Rect", "Row", "Rule", "Scroll", "Shortcuts",
    "Sized", "Slider", "Spacer", "Span", "Stack", "Tip", "Toggle", "VirtualGrid", "Widget", "fade", "mix",
    "paint_crystal", "paint_nebula", "paint_sparkle", "theme",
]  # fmt: skip

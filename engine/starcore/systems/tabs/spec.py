"""What a pack writes for tabs, what the save keeps, and what a client shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from starcore import Entry, Formula, Spec, Table, Text, key
from starcore.kit import Color, Condition, File, Format, Frozen, Keywords, Latch, Picture, Resource
from starcore.systems.tabs.themes import Background, Theme

SMALL_WINDOW = 1024
_GUTTER, _SIDE_TABS, _OWN_LEFT = 16, 176, 280
_LEAST_FLEXIBLE, _LEAST_SHARE = 280, 0.7
Sections = tuple[Annotated[Mapping[str, Any], Keywords("section")], ...]


class Column(Table):
    sections: Sections = key("Its panels, from the top.", optional=True)
    width: float | None = key(
        "In pixels. Without it, a tab's column takes the room left over, and the hud's is 304.", minimum=120
    )
    background: Background | None = key("Fills the column from edge to edge. It is written as a theme's is.")

    @property
    def least_width(self) -> float:
        """With its gutter. Below this it is put under its neighbour."""
        return (self.width * _LEAST_SHARE if self.width else _LEAST_FLEXIBLE) + _GUTTER


Side = Annotated[Column | Sections, Keywords(first_if={"type": "object"})]


class Tab(Latch, kind="tab", required=["name"]):
    """A page of the client."""

    sections: Sections = key("Its panels, from the top. With `columns`, they end the first column.", optional=True)
    columns: tuple[Column, ...] = key("Panels side by side. Each column scrolls by itself.", optional=True, maxItems=12)
    parent: "Tab | None" = key("It is a sub-tab of this tab.")
    group: Text | None = key("With tabs down the side, a heading over this tab and those after it that share it.")
    note: Text | None = key("A few words after its name, such as `{level(mining)} / 99`.")
    bar: Formula | None = key("With tabs down the side, a bar under its name, from 0 to 1.")
    busy: Condition | None = key("With tabs down the side, ▸ follows its name while this holds.")
    unlock: Condition | None = key("It appears when this first holds, and stays.")
    landing: Condition | None = key("The game opens here when this holds.")
    attention: Condition | None = key("A dot marks the tab while this holds.")
    wide: bool = key("It takes the whole width, without the hud's columns.", default=False)
    View: ClassVar[type["TabView"]]


class BadgeRow(Table):
    label: Text = key("What it is.")
    value: Formula = key("Its value.")
    format: Format = key("How the value is shown.", default="number")
    unit: Text | None = key("Shown after the number, such as `/s`.")
    signed: bool = key("Show a `+` before it.", default=False)


class OrbLook(Table):
    when: Condition | None = key("It counts only while this holds.")
    name: Text | None = key("In place of the heading in `orb`.")
    color: Color | None = key("In place of `orb_color`.")
    picture: Picture | None = key("Drawn in place of the crystal, which would fill its middle half.")
    rings: Formula | None = key("How many rings it has, up to 4. The default is 1.")
    progress: Formula | None = key("How much of its dial is lit, from 0 to 1.")


class Hud(Spec, kind="hud"):
    """The frame around the tabs. `name`, `icon` and `color` make the title. Of several huds, the last that sets a key
    wins.
    """

    theme: Theme | None = key("The game's colours, fonts and shapes. The default is the nebula.")
    tabs: Literal["top", "header", "page", "side"] | None = key(
        "Where the tabs go: under the header (the default), in it, between the hud's columns, or down the side."
    )
    header: bool | None = key("With `false` there is none, and the settings button joins the tabs.")
    footer: bool | None = key("With `false` it shows only while the game cannot be saved.")
    cruise: bool | None = key("With `false` there is no Cruise.")
    status: Text | None = key("A few words beside the settings button.")
    notation: Literal["short", "myriad", "scientific", "engineering", "letters"] | None = key(
        "How the client writes large numbers until the player chooses. The default is the language's own way."
    )
    ticker: Text | None = key("A line in the footer.")
    left: Side | None = key(
        "The left column, as a list of sections or as a column's table. With `[]` there is none. The default shows "
        "`click`, `orb`, `quick_queue`, the next goal, the output and what is under way."
    )
    right: Side | None = key("A column on the right of every tab, written as `left` is.")
    top: Sections = key("Sections across the window, over the columns.", optional=True)
    click: Entry | None = key("An action, as a large picture to click. Space does it too.", kind="action")
    click_picture: Picture | None = key("That picture. The default is the action's icon.")
    resources: tuple[Resource, ...] = key("The resources in the header. The default is all of them.", optional=True)
    resource: Resource | None = key(
        "The main resource: its rate and store are on the badge, the yield panel and the return summary."
    )
    tab: Tab | None = key("The tab that the game opens on and the badge leads to. The default is the first.")
    badge: Annotated[bool | tuple[BadgeRow, ...], Keywords(first_if={"type": "boolean"})] | None = key(
        "The rows of the badge's tooltip. With `false` there is no badge."
    )
    orb: Text | None = key("Show the crystal orb and its drones, under this heading.")
    orb_color: Color | None = key("The orb's colour, in place of violet.")
    orb_looks: tuple[OrbLook, ...] = key("For each key, the last of these that holds and sets it wins.", optional=True)
    orb_click: Entry | None = key("A click on the orb uses this action, if it can be used.", kind="action")
    quick_queue: Entry | None = key(
        "A button in the left column starts the last project of this queue that can start.", kind="queue"
    )
    quick_label: Text | None = key("That button's words. The default is the project's name.")
    produced: Text | None = key(
        "The return summary's line for the main resource. `$amount` stands for all that came in."
    )
    next_tide: Text | None = key("The words before the countdown to the next tide.")
    font: File | None = key("A TTF or OTF font, tried before the system's.")

    @classmethod
    def merged(cls, huds: Iterable[Self]) -> Self:
        return cls(cls.kind_name, "", "", {name: value for hud in huds for name, value in hud.fields.items()})

    def side(self, name: Literal["left", "right"]) -> Column | None:
        """However it was written. None if it was not."""
        given = self.left if name == "left" else self.right
        if given is None:
            return None
        return Column({"width": 304, **(given.fields if isinstance(given, Column) else {"sections": given})})

    def least_width(self, page: Sequence[Column], *, wide: bool) -> float:
        """The narrowest window in which a tab's columns stand side by side with the hud's."""
        sides = [] if wide else [it for it in (self.side("left"), self.side("right")) if it and it.sections]
        own_left = _OWN_LEFT + _GUTTER if self.left is None and not wide else 0
        around = _GUTTER + (2 * self.theme.margin if self.theme else 0) + (_SIDE_TABS if self.tabs == "side" else 0)
        return around + own_left + sum(column.least_width for column in (*sides, *page))


class Score(Spec, kind="score"):
    """A looping tune that the client synthesises. The first score, by `order`, whose `when` holds is played."""

    when: Condition | None = key("It may play while this holds. Without it, always.")
    melody: tuple[
        Annotated[
            str,
            Keywords(
                pattern="^ *([1-7][,']?|[.-])( +([1-7][,']?|[.-])){0,15} *$",
                description="Up to 16 signs that share the bar evenly: a degree of the scale from 1 to 7 "
                "(`'` after "
                "(`'` after it for an octave up, `,` for one down), `-` to hold, or `.` to rest.",
            ),
        ],
        ...,
    ] = key('The bars, in numbered notation: `"1 - 3 5, 1\' ."`.', minItems=1, maxItems=32)
    chords: tuple[Annotated[int, Keywords(minimum=1, maximum=7)], ...] = key(
        "The degree that the pad's triad stands on, one a bar. A short list repeats.", minItems=1, default=[1]
    )
    bpm: float = key("Beats a minute.", minimum=40, maximum=240, default=80)
    beats: int = key("Beats in a bar.", minimum=2, maximum=6, default=4)
    key_: Literal["C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"] = key(
        "The pitch of degree 1, from middle C upwards.", default="C"
    )
    scale: Literal["major", "minor", "dorian", "phrygian", "lydian", "mixolydian"] = key(
        "The scale that the degrees count through.", default="major"
    )
    waveform: Literal["sine", "triangle", "square", "sawtooth"] = key("The melody's timbre.", default="triangle")
    cutoff: float = key(
        "Where the low-pass filter starts on each note, in hertz. It falls as the note rings.",
        minimum=200,
        maximum=8000,
        default=2400,
    )
    reverb: float = key("How much of the room is heard, from dry to cavernous.", minimum=0, maximum=1, default=0.4)


class TabView(Frozen):
    entry: Tab
    opened: bool
    landing: bool
    attention: bool

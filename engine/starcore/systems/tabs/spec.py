"""What a pack writes for tabs, what the save keeps, and what a client shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

from starcore import Entry, Formula, Spec, Table, Text, key
from starcore.kit import Color, Condition, File, Format, Keywords, Latch, Resource


class Tab(Latch, kind="tab", required=["name"]):
    """A page of the client."""

    sections: tuple[Annotated[Mapping[str, Any], Keywords("section")], ...] = key("Its panels, from the top.")
    unlock: Condition | None = key("It appears when this first holds, and stays.")
    landing: Condition | None = key("The game opens here when this holds.")
    attention: Condition | None = key("A dot marks the tab while this holds.")
    wide: bool = key("It takes the whole width, without the left column.", default=False)
    View: ClassVar[type["TabView"]]


class BadgeRow(Table):
    label: Text = key("What it is.")
    value: Formula = key("Its value.")
    format: Format = key("How the value is shown.", default="number")
    unit: Text | None = key("Shown after the number, such as `/s`.")
    signed: bool = key("Show a `+` before it.", default=False)


class Hud(Spec, kind="hud"):
    """What the header and the left column show. `name`, `icon` and `color` make the title. Of several huds, the last
    that sets a key wins.
    """

    resources: tuple[Resource, ...] = key("The resources in the header. The default is all of them.", optional=True)
    resource: Resource | None = key(
        "The main resource: its rate and store are on the badge, the yield panel and the return summary."
    )
    tab: Tab | None = key("The tab that the game opens on and the badge leads to. The default is the first.")
    badge: tuple[BadgeRow, ...] = key("The rows of the badge's tooltip.", optional=True)
    orb: Text | None = key("Show the crystal orb and its drones, under this heading.")
    orb_color: Color | None = key("The orb's colour, in place of violet.")
    quick_queue: Entry | None = key(
        "A button in the left column starts the last project of this queue that can start.", kind="queue"
    )
    quick_label: Text | None = key("That button's words. The default is the project's name.")
    produced: Text | None = key("The return summary's line for the main resource. `$amount` stands for the gain.")
    next_tide: Text | None = key("The words before the countdown to the next tide.")
    font: File | None = key("A TTF or OTF font, tried before the system's.")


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


@dataclass(frozen=True)
class TabView:
    entry: Tab
    opened: bool
    landing: bool
    attention: bool

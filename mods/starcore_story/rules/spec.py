"""What a pack writes for a story, and what the save keeps."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Annotated, Any, Literal

from starcore import Number, Record, Spec, Table, Text, key
from starcore.kit import Condition, File, Icon, Keywords, Picture, Rewards, from_plain
from starcore.views import Score

Effect = Literal["stars", "rain", "snow", "embers", "dust", "fog", "signal"]
MediaType = Literal["image", "video", "audio"]
Timeline = Literal["past", "present", "game"]
PlainReading = Mapping[str, Any]
"""A `Reading`, as it is saved."""


class AssetLayer(Table):
    file: Picture = key("A PNG, transparent where the layers behind should show.")
    depth: float = key(
        "How far it moves with the pointer and the camera: 0 is the far sky, 1 the foreground.",
        default=0,
        minimum=0,
        maximum=1,
    )
    drift: float = key("Stage pixels a second that it slides to the right, wrapping round.", default=0)
    bob: float = key("Stage pixels that it floats up and down.", default=0, minimum=0)
    spin: float = key("Degrees a second that it turns clockwise about its centre.", default=0)
    glow: float = key("How deeply it pulses: at 1 it fades right out and back.", default=0, minimum=0, maximum=1)
    period: float = key("The seconds of one `bob` or `glow`.", default=5, exclusiveMinimum=0)
    at: tuple[float, float] | None = key(
        "Its centre on the 1600×900 stage. Without it, the layer fills the stage.", minItems=2, maxItems=2
    )
    scale: float = key("With `at`, stage pixels for each of its own.", default=1, exclusiveMinimum=0)
    when: Condition | None = key("It is drawn only while this holds.")


class StoryAsset(Spec, kind="asset", schema={"dependentRequired": {"prompt": ["file"]}}):
    """A picture, a layered backdrop, a video or a sound."""

    file: File | None = key("A PNG, a video or a sound. Under `layers`, if there are both.")
    type_: MediaType | None = key("What `file` is. By default its name tells.")
    still: Picture | None = key("For a video, the picture shown where it cannot be played.")
    layers: tuple[AssetLayer, ...] = key(
        "Pictures that move apart, from back to front.", optional=True, minItems=1, maxItems=16
    )
    effects: tuple[Effect, ...] = key("Moving things drawn over it.", optional=True)
    caption: Text | None = key("Words shown under it as a cutscene.")
    prompt: str | None = key(
        "What `starcore story assets` asks for to make the file. For a sound, the words to speak.", minLength=1
    )
    size: str | None = key(
        "The size of the picture to ask for, such as `1664x928`.", pattern="^[0-9]{2,4}[x*][0-9]{2,4}$"
    )
    references: tuple["StoryAsset", ...] = key("Assets whose pictures a made video should keep to.", optional=True)
    voice: str = key(
        "The name of the voice that speaks the prompt.",
        default="longxiaochun_v3",
        pattern="^[A-Za-z0-9][A-Za-z0-9_.-]*$",
    )


_IS_PATH = {"type": "string", "pattern": r"/|\.(png|jpg|jpeg|webp|mp4|webm|mov|wav|mp3|ogg|flac)$"}
Media = Annotated[File | StoryAsset, Keywords(first_if=_IS_PATH)]
Music = Annotated[File | Score, Keywords(first_if=_IS_PATH)]


class Character(Spec, kind="character", required=["name"]):
    """Someone who speaks. `color` is that of the name plate."""

    role: Text | None = key("A few words beside the name.")
    portrait: Media | None = key("An `asset` or a path. Without one, the first character of the name is shown.")
    expressions: Mapping[str, Media] = key(
        "Other portraits by name, each an `asset` or a path.",
        optional=True,
        propertyNames={"$ref": "common.json#/$defs/id"},
    )
    facing: Literal["front", "left", "right"] = key(
        "Which way the portraits look. One that looks aside is mirrored, if need be, to look into the stage.",
        default="front",
    )


class Appearance(Table):
    character: Character = key("Who stands there.")
    expression: str | None = key("One of their `expressions`.")


Cast = tuple[Annotated[Appearance | Character, Keywords(first_if={"type": "object"})], ...]


class Chapter(Spec, kind="chapter", required=["name"]):
    """A part of a story, named above its progress bar."""

    label: Text | None = key("What stands before its name, such as `Chapter 3`.")
    background: Media | None = key("The backdrop of its scenes that have none: an `asset` or a path.")
    bgm: Music | None = key("The music of its scenes that have none: a `score`, or the path of a sound file.")


_IS_BIG_NUMBER = {"type": "string", "pattern": r"^-?[0-9]{1,17}(\.[0-9]{1,17})?e-?[0-9]{3,15}$"}


class Attribute(Table):
    name: Text = key("What the reader knows the flag by.")
    desc: Text | None = key("Its tooltip.")
    icon: Icon | None = key("An emoji or a picture.")
    max: float | None = key("The top of its bar. Without it there is no bar.", exclusiveMinimum=0)
    when: Condition | None = key("It is shown only while this holds.")


class StoryRecord(Record):
    reading: PlainReading | None = None
    saves: Mapping[str, PlainReading] = field(default_factory=dict)


class Story(Spec, kind="story", required=["name"]):
    """A branching visual novel."""

    start: "Scene" = key("Its first scene.")
    genres: tuple[str, ...] = key(
        "Words such as `scifi`, `wuxia` or `retro`. The first picks the theme.", optional=True
    )
    theme: Literal["auto", "cyberpunk", "ink", "pixel", "modern"] = key(
        "How the player looks. `auto` goes by the first genre.", default="auto"
    )
    flags: Mapping[str, Annotated[str | bool | float, Keywords(first_if=_IS_BIG_NUMBER)]] = key(
        "Its flags, with the values that each reading starts from.",
        optional=True,
        propertyNames={"$ref": "common.json#/$defs/id"},
    )
    attributes: Mapping[str, Attribute] = key(
        "The flags that the reader is shown. One that starts as `true` or `false` is shown only while it is true.",
        optional=True,
    )
    unlock: Condition | None = key(
        "It can be started while this holds. The tab appears with the first story that is open."
    )
    background: Media | None = key("The title's backdrop, and that of scenes with no other: an `asset` or a path.")
    bgm: Music | None = key(
        "The title's music, and that of scenes with no other: a `score`, or the path of a sound file."
    )
    Record = StoryRecord

    def starting_value(self, flag: str) -> Number:
        written = self.flags[flag]
        return from_plain(written) if isinstance(written, str) else float(written)


class ArchiveRecord(Record):
    found: bool = False


class Archive(Spec, kind="archive", required=["name"]):
    """A document that a choice or a scene unlocks for good."""

    text: Text | None = key("What it says.")
    story: Story | None = key("The story whose archive lists it. By default, each story that unlocks it.")
    picture: Media | None = key("An illustration: an `asset` or a path.")
    Record = ArchiveRecord


class Paragraph(Table):
    text: Text = key("What is said.")
    when: Condition | None = key("It is shown only if this holds.")
    speaker: Character | None = key("Who says it. Without one it is narration.")
    expression: str | None = key("One of the speaker's `expressions`, which stays until their next line.")
    offstage: bool = key("The speaker is heard, and does not enter.", default=False)
    cast: Cast | None = key("Who is on stage from here on, left and right.", maxItems=2)
    portrait: Media | None = key("A portrait in place of the speaker's own: an `asset` or a path.")
    stress: Text | None = key("Words of the text that stand out in colour.")
    background: Media | None = key("The backdrop from here to the end of the scene: an `asset` or a path.")
    bgm: Music | None = key("The music from here to the end of the scene: a `score`, or the path of a sound file.")
    narration: Media | None = key("Sound that plays with it: an `asset` or a path.")


class Choice(Table):
    text: Text = key("What the player says or does.")
    next: "Scene" = key("The scene that it leads to.")
    set: Mapping[str, Condition] = key("New values of flags, all worked out before any is set.", optional=True)
    when: Condition | None = key("It is offered only if this holds.")
    needs: Condition | None = key("It is shown with this in words, and is locked while this fails.")
    hint: Text | None = key("While `when` or `needs` fails, it is shown locked with these words.")
    archive: Archive | None = key("An archive that it unlocks.")
    minor: bool = key("It only colours the story, so it needs no branch of its own.", default=False)


class Route(Table):
    scene: "Scene" = key("The scene that follows.")
    when: Condition | None = key("It follows only if this holds.")


class SceneRecord(Record):
    seen: bool = False
    marks: Sequence[str] = ()
    """Which paragraphs have been read: see `read_marks`."""
    arrival: PlainReading | None = None
    """Of a scene with choices: the `flags` and `step` with which it was last entered, to return to."""


# A text in several languages is a table too.
_IS_PARAGRAPH = {"type": "object", "anyOf": [{"required": [it]} for it in ("text", "when", "speaker", "cast")]}


class Scene(Spec, kind="scene", required=["name"]):
    """A run of paragraphs that ends in choices, another scene, or an ending."""

    story: Story = key("The story that it belongs to.")
    texts: tuple[Annotated[Paragraph | Text, Keywords(first_if=_IS_PARAGRAPH)], ...] = key(
        "Its paragraphs: each a text, or a table with `text`.", minItems=1
    )
    choices: tuple[Choice, ...] = key("What the player may do after the last paragraph.", optional=True)
    next: Annotated["tuple[Route, ...] | Scene", Keywords(first_if={"type": "array"})] | None = key(
        "The scene that follows when no choice is offered, or a list of `{ scene, when }` of which the first match "
        "wins."
    )
    ending: bool = key("The story ends here. `desc` is shown on the ending screen.", default=False)
    picture: Media | None = key("An ending's picture, for its screen and the gallery: an `asset` or a path.")
    chapter: Chapter | None = key("The chapter that it is in.")
    timeline: Timeline | None = key("When it happens, which tints the screen.")
    year: Annotated[int | Text, Keywords(first_if={"type": "integer"})] | None = key(
        "A date line under the chapter's name: a whole number or a text."
    )
    character: Character | None = key("Who stands alone on stage until another speaks.")
    cast: Cast | None = key(
        "Who is on stage, left and right. Another speaker takes the free place, or that of whoever spoke longest ago.",
        maxItems=2,
    )
    narrator: Character | None = key("Whose voice its narration is.")
    background: Media | None = key("Its backdrop: an `asset` or a path.")
    effects: tuple[Effect, ...] = key("Moving things drawn over the backdrop.", optional=True)
    bgm: Music | None = key("Its music: a `score`, or the path of a sound file.")
    cutscene: Media | None = key("Shown before its first paragraph: an `asset` or a path.")
    narration: Media | None = key("Sound that plays as it opens: an `asset` or a path.")
    archive: Archive | None = key("An archive that entering it unlocks.")
    unlock: Condition | None = key("The story goes on into this scene only while this holds.")
    rewards: Rewards = key("Given on entering it, once a save.", optional=True)
    Record = SceneRecord

    @cached_property
    def paragraphs(self) -> tuple[Paragraph, ...]:
        """Its `texts`, with the short form written out."""
        return tuple(it if isinstance(it, Paragraph) else Paragraph({"text": it}) for it in self.texts or ())

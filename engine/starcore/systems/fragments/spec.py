"""What a pack writes for fragments, what the save keeps, and what a client shows."""

from typing import ClassVar

from starcore import Record, Table, Text, key
from starcore.kit import Condition, Frozen, Hideable, Need, Tags


class FragmentRecord(Record):
    found: bool = False


class Layer(Table):
    text: Text = key("The layer's text.")
    unlock: Condition | None = key("The layer can be read only while this holds.")


class Fragment(Hideable, kind="fragment", required=["name"]):
    """A find with layers of text, given by the `fragment` reward."""

    layers: tuple[Layer, ...] = key("Its texts, in reading order.", minItems=1)
    set: Text | None = key("Fragments with the same set are shown together.")
    unlock: Condition | None = key("It can be found only while this holds.")
    Record = FragmentRecord
    View: ClassVar[type["FragmentView"]]


class FragmentView(Frozen):
    entry: Fragment
    found: bool
    layers: tuple[Text | Need, ...]
    """The text of each layer that can be read, and the need of each that cannot."""


class FragmentReward(Table):
    """A random fragment that is unlocked and not yet owned."""

    tags: Tags = key("Only fragments with one of these tags.", optional=True)

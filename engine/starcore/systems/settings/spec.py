"""What a pack writes for settings, what the save keeps, and what a client shows."""

from typing import Annotated, ClassVar, Literal

from starcore import Number, Record, Text, key
from starcore.kit import Frozen, Hideable, Keywords

BigText = Annotated[
    str,
    Keywords(
        pattern="^-?[0-9]{1,17}(\\.[0-9]{1,17})?e-?[0-9]{3,15}$",
        description='A number that no float can hold, such as `"1e400"`.',
    ),
]


class SettingRecord(Record):
    value: Number | None = None
    """None until the player sets it."""


class Setting(Hideable, kind="setting", required=["name"]):
    """An option that the player sets. Its value lives in the save, and formulas read it by name."""

    type_: Literal["bool", "number", "choice"] = key("A switch, a number, or one of `options`.")
    default: bool | float | BigText = key("The value until the player changes it.")
    min: float | BigText | None = key("The lowest number allowed.")
    max: float | BigText | None = key("The highest number allowed.")
    options: tuple[Text, ...] = key(
        "What a `choice` offers. Its value and `default` are their numbers, from 1.",
        optional=True,
        minItems=1,
        maxItems=100,
    )
    Record = SettingRecord
    View: ClassVar[type["SettingView"]]


class SettingView(Frozen):
    entry: Setting
    value: Number

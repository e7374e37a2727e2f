"""What a pack writes for settings, what the save keeps, and what a client shows."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from starcore import Record, Spec, key


class SettingRecord(Record):
    value: float | None = None
    """None until the player sets it."""


class Setting(Spec, kind="setting", required=["name"]):
    """An option that the player sets. Its value lives in the save, and formulas read it by name."""

    type_: Literal["bool", "number"] = key("A switch or a number.")
    default: bool | float = key("The value until the player changes it.")
    min: float | None = key("The lowest number allowed.")
    max: float | None = key("The highest number allowed.")
    Record = SettingRecord
    View: ClassVar[type["SettingView"]]


@dataclass(frozen=True)
class SettingView:
    entry: Setting
    value: float

"""The value types of packs, as annotations for the keys of a `Spec`."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from starcore.formula.formula import Formula
from starcore.model.declaring.specs import Keywords
from starcore.model.entries import Asset, Entry
from starcore.model.rewards import Reward
from starcore.numbers.big import Number

Condition = Annotated[Formula, Keywords("condition")]
Duration = Annotated[Formula, Keywords("duration")]
CommandLine = Annotated[str, Keywords("command")]
"""It is checked at load, and arrives with full ids."""
Amount = Annotated[Number, Keywords("formula")]
"""A formula in a reward, which arrives as its number."""
Rewards = Annotated[tuple[Reward, ...], Keywords("rewards")]
Modifiers = Annotated[tuple[Mapping[str, Any], ...], Keywords("modifiers")]
Tags = Annotated[tuple[str, ...], Keywords("tags")]
Color = Annotated[str, Keywords("color")]
Format = Annotated[Literal["number", "integer", "percent", "duration"], Keywords("format")]
Icon = Annotated[str | Asset, Keywords("icon")]
Picture = Annotated[Asset, Keywords("picture")]
File = Annotated[Asset, Keywords("file")]
Prestiges = tuple[Annotated[Entry | Mapping[str, Any], Keywords("reset", None, **{"x-kind": "prestige"})], ...]
"""A `reset_by`. Ask `Game.is_reset_by`, since an item may be a table with a condition."""

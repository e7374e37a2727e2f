"""What the built-in systems are made of, besides `starcore` itself. A mod has all of it too."""

from starcore.atomic import write_atomically
from starcore.economy.stats import formulas_of_stat
from starcore.game.commands import finite_number, whole_number
from starcore.game.helpers import deadline, grant, is_due, place_in_cycle, why_locked
from starcore.game.latches import Latch, Latches, Reached
from starcore.game.levels import Level, Levelled, MaxLevel, effects_at, level_of, levels_left, lost_levels
from starcore.game.needs import all_of
from starcore.model.records import SavedEntry
from starcore.model.recurrences import Conversion, Recurrence
from starcore.model.resources import Clock, ClockView, Cost, Resource, ResourceView, Source, Stat, StatView
from starcore.model.roles import its_unlock
from starcore.model.schema_files import load_schema, load_schemas
from starcore.model.specs import Keywords
from starcore.model.values import (
    Amount,
    Color,
    Condition,
    Duration,
    File,
    Format,
    Icon,
    Modifiers,
    Picture,
    Prestiges,
    Rewards,
    Tags,
)
from starcore.model.views import Button, Line, Need, Price, TimedView
from starcore.numbers.arithmetic import LIMIT, at_least, equal, floor, saturate
from starcore.time.clocks import LONGEST_CAP

__all__ = [
    "LIMIT",
    "LONGEST_CAP",
    "Amount",
    "Button",
    "Clock",
    "ClockView",
    "Color",
    "Condition",
    "Conversion",
    "Cost",
    "Duration",
    "File",
    "Format",
    "Icon",
    "Keywords",
    "Latch",
    "Latches",
    "Level",
    "Levelled",
    "Line",
    "MaxLevel",
    "Modifiers",
    "Need",
    "Picture",
    "Prestiges",
    "Price",
    "Reached",
    "Recurrence",
    "Resource",
    "ResourceView",
    "Rewards",
    "SavedEntry",
    "Source",
    "Stat",
    "StatView",
    "Tags",
    "TimedView",
    "all_of",
    "at_least",
    "deadline",
    "effects_at",
    "equal",
    "finite_number",
    "floor",
    "formulas_of_stat",
    "grant",
    "is_due",
    "its_unlock",
    "level_of",
    "levels_left",
    "load_schema",
    "load_schemas",
    "lost_levels",
    "place_in_cycle",
    "saturate",
    "whole_number",
    "why_locked",
    "write_atomically",
]

"""What the built-in systems are made of, besides `starcore` itself. A mod has all of it too."""

from typing import TYPE_CHECKING

from starcore.atomic import write_atomically
from starcore.economy.reset_plans import with_included
from starcore.economy.rewards import is_constant
from starcore.economy.stats import formulas_of_stat
from starcore.frozen import Frozen
from starcore.game.bulk.deals import MOST_ROUNDS, Deal, Pattern, so_many
from starcore.game.bulk.orders import in_bulk, offer
from starcore.game.commands import finite_number, whole_number
from starcore.game.gauges.following import Gauges
from starcore.game.gauges.scales import Gauge, Switch, whole_part
from starcore.game.helpers import deadline, grant, is_due, place_in_cycle, why_locked
from starcore.game.latches import Latch, Latches, Reached
from starcore.game.levels import (
    HIGHEST_LEVEL,
    Level,
    Levelled,
    MaxLevel,
    MovingMaxLevel,
    below_limit,
    buying_limit,
    changes_to,
    effects_at,
    level_change,
    level_of,
    levels_left,
    lost_levels,
)
from starcore.game.needs import all_of
from starcore.home import DEFAULT_GAME, first_game
from starcore.model.declaring.records import SavedEntry
from starcore.model.declaring.schema_files import load_schema, load_schemas
from starcore.model.declaring.specs import Keywords
from starcore.model.hiding import Hideable
from starcore.model.names import did_you_mean
from starcore.model.recurrences import Conversion, Count, History, Recurrence
from starcore.model.resources import Clock, ClockView, Cost, Resource, ResourceView, Source, Stat, StatView
from starcore.model.roles import its_unlock
from starcore.model.values import (
    Amount,
    Color,
    CommandLine,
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
from starcore.model.views import Button, Line, Need, Offer, Offers, Price, TimedView
from starcore.numbers.arithmetic import at_least, equal, to_float, to_int
from starcore.numbers.notation import NOTATIONS
from starcore.numbers.operations import LIMIT, add, divide, floor, log10, multiply, power
from starcore.numbers.plain import from_plain, to_plain
from starcore.text.dates import local_time
from starcore.time.clocks import LONGEST_CAP

if TYPE_CHECKING:
    from starcore.game.guiding import moves
else:

    def __getattr__(name: str) -> object:
        """Only the bot needs `moves`, so a game starts without."""
        if name != "moves":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from starcore.game.guiding import moves

        return moves

    def __dir__() -> list[str]:
        return [*globals(), "moves"]


__all__ = [
    "DEFAULT_GAME",
    "HIGHEST_LEVEL",
    "LIMIT",
    "LONGEST_CAP",
    "MOST_ROUNDS",
    "NOTATIONS",
    "Amount",
    "Button",
    "Clock",
    "ClockView",
    "Color",
    "CommandLine",
    "Condition",
    "Conversion",
    "Cost",
    "Count",
    "Deal",
    "Duration",
    "File",
    "Format",
    "Frozen",
    "Gauge",
    "Gauges",
    "Hideable",
    "History",
    "Icon",
    "Keywords",
    "Latch",
    "Latches",
    "Level",
    "Levelled",
    "Line",
    "MaxLevel",
    "Modifiers",
    "MovingMaxLevel",
    "Need",
    "Offer",
    "Offers",
    "Pattern",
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
    "Switch",
    "Tags",
    "TimedView",
    "add",
    "all_of",
    "at_least",
    "below_limit",
    "buying_limit",
    "changes_to",
    "deadline",
    "did_you_mean",
    "divide",
    "effects_at",
    "equal",
    "finite_number",
    "first_game",
    "floor",
    "formulas_of_stat",
    "from_plain",
    "grant",
    "in_bulk",
    "is_constant",
    "is_due",
    "its_unlock",
    "level_change",
    "level_of",
    "levels_left",
    "load_schema",
    "load_schemas",
    "local_time",
    "log10",
    "lost_levels",
    "moves",
    "multiply",
    "offer",
    "place_in_cycle",
    "power",
    "so_many",
    "to_float",
    "to_int",
    "to_plain",
    "whole_number",
    "whole_part",
    "why_locked",
    "with_included",
    "write_atomically",
]

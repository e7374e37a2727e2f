"""The public API of the Echo Starcore engine. With `starcore.views`, `.kit` and `.cli`, it is all that is promised."""

from importlib import import_module
from typing import TYPE_CHECKING

from starcore.packs.collector import collector_paused

with collector_paused():
    from starcore.economy.ledger import Receipt
    from starcore.errors import BadCommand, PluginError, Refused, SaveError, StarcoreError
    from starcore.formula.formula import Formula
    from starcore.game.game import Game
    from starcore.game.guiding.guide import Guide
    from starcore.game.system import System
    from starcore.home import Home
    from starcore.hookspecs import hookimpl
    from starcore.model.catalog import PackInfo
    from starcore.model.content import Content
    from starcore.model.declaring.kinds import Kind, SectionType
    from starcore.model.declaring.records import Record
    from starcore.model.declaring.specs import Spec, Table, key
    from starcore.model.entries import Asset, Entry, Modifier
    from starcore.model.findings import Findings
    from starcore.model.recurrences import Watch
    from starcore.model.rewards import Reward, RewardType
    from starcore.model.roles import Phase, Steps, command, function, step
    from starcore.numbers.big import Big, Number
    from starcore.packs.diagnostics.report import Diagnostic
    from starcore.packs.loader import Loaded, PackStatus, find_games, load
    from starcore.packs.sources.games import GameInfo
    from starcore.saves.session import Conflict, Session
    from starcore.saves.slot import SavedGame, Slot
    from starcore.state.events import Event, hears
    from starcore.text.parts import Quantity, Span, Text, joined, phrase
    from starcore.text.voice import Voice

if TYPE_CHECKING:
    from starcore.tools.manager import BadPack, PackManager
    from starcore.tools.scenarios import play_scenario
    from starcore.tools.watcher import PackWatcher
else:
    _TOOLS = {"BadPack": "manager", "PackManager": "manager", "PackWatcher": "watcher", "play_scenario": "scenarios"}

    def __getattr__(name: str) -> object:
        """The tools are imported when they are first named, so a game starts without them."""
        if name not in _TOOLS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"starcore.tools.{_TOOLS[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_TOOLS]


__all__ = [
    "Asset",
    "BadCommand",
    "BadPack",
    "Big",
    "Conflict",
    "Content",
    "Diagnostic",
    "Entry",
    "Event",
    "Findings",
    "Formula",
    "Game",
    "GameInfo",
    "Guide",
    "Home",
    "Kind",
    "Loaded",
    "Modifier",
    "Number",
    "PackInfo",
    "PackManager",
    "PackStatus",
    "PackWatcher",
    "Phase",
    "PluginError",
    "Quantity",
    "Receipt",
    "Record",
    "Refused",
    "Reward",
    "RewardType",
    "SaveError",
    "SavedGame",
    "SectionType",
    "Session",
    "Slot",
    "Span",
    "Spec",
    "StarcoreError",
    "Steps",
    "System",
    "Table",
    "Text",
    "Voice",
    "Watch",
    "command",
    "find_games",
    "function",
    "hears",
    "hookimpl",
    "joined",
    "key",
    "load",
    "phrase",
    "play_scenario",
    "step",
]

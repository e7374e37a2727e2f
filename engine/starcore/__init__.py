"""The public API of the Echo Starcore engine. With `starcore.views` and `starcore.cli`, it is all that is promised."""

from starcore.core.content import Content, PackInfo
from starcore.core.entries import Asset, Entry, Modifier
from starcore.core.game import Game
from starcore.core.rewards import Receipt, Reward
from starcore.core.system import (
    Event,
    Kind,
    Phase,
    RewardType,
    SectionType,
    Steps,
    System,
    Watch,
    command,
    function,
    step,
)
from starcore.errors import BadCommand, PluginError, Refused, SaveError, StarcoreError
from starcore.formula import Formula
from starcore.home import Home
from starcore.hookspecs import hookimpl
from starcore.packs.diagnostics import Diagnostic
from starcore.packs.findings import Findings
from starcore.packs.loader import Loaded, PackStatus, load
from starcore.saves.session import Conflict, Session
from starcore.saves.slot import SavedGame, Slot
from starcore.text.parts import Quantity, Span, Text, joined, phrase
from starcore.text.voice import Voice
from starcore.tools.manager import BadPack, PackManager
from starcore.tools.scenarios import play_scenario
from starcore.tools.watcher import PackWatcher

__all__ = [
    "Asset",
    "BadCommand",
    "BadPack",
    "Conflict",
    "Content",
    "Diagnostic",
    "Entry",
    "Event",
    "Findings",
    "Formula",
    "Game",
    "Home",
    "Kind",
    "Loaded",
    "Modifier",
    "PackInfo",
    "PackManager",
    "PackStatus",
    "PackWatcher",
    "Phase",
    "PluginError",
    "Quantity",
    "Receipt",
    "Refused",
    "Reward",
    "RewardType",
    "SaveError",
    "SavedGame",
    "SectionType",
    "Session",
    "Slot",
    "Span",
    "StarcoreError",
    "Steps",
    "System",
    "Text",
    "Voice",
    "Watch",
    "command",
    "function",
    "hookimpl",
    "joined",
    "load",
    "phrase",
    "play_scenario",
    "step",
]

"""The command line, and what commands from the client and from plugins share with it."""

from starcore.packs.collector import collector_paused, slow_collector

with collector_paused():
    from starcore.cli.app import main
    from starcore.cli.options import PackOptions, pack_options, slot_option
    from starcore.cli.signals import held_signals
    from starcore.cli.visit import playable

__all__ = ["PackOptions", "held_signals", "main", "pack_options", "playable", "slot_option", "slow_collector"]

"""Every hook that a pack's Python can implement, with `@starcore.hookimpl`.

A pack's hooks count only while it is loaded, and run in load order. An implementation may leave out arguments that
it does not need. The hooks named `starcore_client_…` belong in the pack's `client` module, the rest in its `plugin`.
"""

# mypy: disable-error-code="empty-body"
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import pluggy

if TYPE_CHECKING:
    import click

    from starcore.game.game import Game
    from starcore.game.guiding.guide import Guide
    from starcore.game.system import System
    from starcore.model.content import Content
    from starcore.model.declaring.kinds import SectionType
    from starcore.model.findings import Findings
    from starcore.model.rewards import RewardType
    from starcore.state.events import Event

hookspec = pluggy.HookspecMarker("starcore")
hookimpl = pluggy.HookimplMarker("starcore")


@hookspec
def starcore_content() -> Mapping[str, Any]:
    """Return entries and patches in the shape of a TOML file. They are validated like one."""


@hookspec
def starcore_reward_types() -> Iterable["RewardType"]:
    """Yield reward types, for this pack and those that depend on it."""


@hookspec
def starcore_systems() -> Iterable[type["System"]]:
    """Yield subclasses of `System`: mechanics with their own kinds, state, commands, timers and views."""


@hookspec
def starcore_functions() -> Iterable[Any]:
    """Yield formula functions that need no system: plain functions of the game, marked with `@starcore.function`."""


@hookspec
def starcore_section_types() -> Iterable["SectionType"]:
    """Yield the names and schemas of tab sections, so that they are validated without the client."""


@hookspec
def starcore_lint(content: "Content", findings: "Findings") -> None:
    """Look over content that has no errors, and report to `findings`."""


@hookspec
def starcore_event(game: "Game", event: "Event") -> None:
    """Answer an event, open or away. It is called once the command or instant behind the event is whole.

    It may change the game. If it raises, a command is undone; time is run again with this pack asleep.
    """


@hookspec
def starcore_guides() -> Iterable[type["Guide"]]:
    """Yield subclasses of `Guide`, which tell the bot of `starcore simulate` a mechanic's moves."""


@hookspec
def starcore_cli_commands() -> Iterable["click.Command"]:
    """Yield click commands or groups to add to `starcore`."""


@hookspec
def starcore_client_sections() -> Iterable[Any]:
    """Yield a `starcore_arcade.Section` for each section type that this pack draws."""


@hookspec
def starcore_client_screens() -> Iterable[Any]:
    """Yield a `starcore_arcade.Screen` for each dialog or full-window view that this pack adds."""


@hookspec
def starcore_client_options() -> Iterable[Any]:
    """Yield a `starcore_arcade.StartOption` for each option that this pack adds to `play` and `screenshot`."""

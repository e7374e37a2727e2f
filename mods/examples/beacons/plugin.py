"""The hooks that put the mechanic into the game."""

from collections.abc import Iterator

import click

import starcore
from starcore.cli import PackOptions, pack_options, playable

from .beacons import Beacons
from .spec import Beacon


@starcore.hookimpl
def starcore_systems() -> Iterator[type[starcore.System]]:
    yield Beacons


@starcore.hookimpl
def starcore_section_types() -> Iterator[starcore.SectionType]:
    yield starcore.SectionType("beacons", {"description": "A card for each beacon."})


@starcore.hookimpl
def starcore_event(game: starcore.Game, event: starcore.Event) -> None:
    if event.name == "project_claimed":
        game.system(Beacons).refuel()


@starcore.hookimpl
def starcore_lint(content: starcore.Content, findings: starcore.Findings) -> None:
    for beacon in content.entries(Beacon):
        if not beacon.modifiers:
            findings.warn(beacon, "dark-beacon", f"beacon.{beacon.local_id} does nothing", hint="give it `modifiers`")


@starcore.hookimpl
def starcore_cli_commands() -> Iterator[click.Command]:
    @click.command()
    @pack_options
    def beacons(packs: PackOptions) -> None:
        """List the beacons, and how long each burns in a new game."""
        game = starcore.Game(playable(packs)[0])
        voice = starcore.Voice(game)
        for beacon in game.content.entries(Beacon):
            click.echo(f"{beacon.id}: {voice.duration(game.view(beacon).duration)}")

    yield beacons

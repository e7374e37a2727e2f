"""The pack's hooks."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import starcore

from .rules import Stories

if TYPE_CHECKING:
    import click


@starcore.hookimpl
def starcore_systems() -> Iterable[type[starcore.System]]:
    yield Stories


@starcore.hookimpl
def starcore_guides() -> Iterable[type[starcore.Guide]]:
    from .rules.guide import StoryGuide

    yield StoryGuide


@starcore.hookimpl
def starcore_section_types() -> Iterable[starcore.SectionType]:
    yield starcore.SectionType("story", {"description": "The player of the stories. Give it a `wide` tab to itself."})


@starcore.hookimpl
def starcore_cli_commands() -> Iterable["click.Command"]:
    from .tools import story

    yield story

"""The museum's screens. They draw the views of `rules.views` and send commands."""

from collections.abc import Iterator

import starcore
from starcore_arcade import Section

from .section import museum_section


@starcore.hookimpl
def starcore_client_sections() -> Iterator[Section]:
    yield Section("museum", museum_section, dark=True)

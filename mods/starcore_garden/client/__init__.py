"""The greenhouse's tab. It holds no rule: it draws `rules.views` and sends commands."""

from collections.abc import Iterable

import starcore
from starcore_arcade import Section

from .tab import greenhouse


@starcore.hookimpl
def starcore_client_sections() -> Iterable[Section]:
    yield Section("greenhouse", greenhouse, dark=True)

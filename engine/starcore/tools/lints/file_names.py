"""Names of files that Windows or macOS could not hold."""

import re

from starcore.packs.diagnostics.report import Fault
from starcore.packs.sources.files import is_device_name
from starcore.tools.lints.survey import Survey

_FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ](?=/|$)')


def check(survey: Survey) -> None:
    for pack in survey.packs:
        assert pack.files
        for name in pack.names:
            if _FORBIDDEN.search(name) or any(map(is_device_name, name.split("/"))):
                message = f"Windows allows no file to be called `{name}`"
            elif (twin := pack.by_folded_name[name.casefold()]) != name:
                message = f"`{name}` and `{twin}` would be one file on Windows and macOS"
            else:
                continue
            survey.report.in_file(pack.id, pack.files.shown(name), Fault("file-name", message, "rename it"), "warning")

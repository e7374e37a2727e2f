"""The museum's kinds, from the files in `schemas/`."""

import json
import pkgutil
from typing import Any

from starcore import Kind


def schema(name: str) -> Any:
    return json.loads(pkgutil.get_data(__name__, f"../../schemas/{name}.json") or b"")


def kind(name: str, /, **record: Any) -> Kind:
    return Kind(f"museum_{name}", schema(name), record)

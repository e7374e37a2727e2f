"""What a start does without."""

import subprocess
import sys

SCRIPT = """
import sys
from starcore.cli.app import starcore
starcore(["status"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
UNWANTED = ("arcade", "babel", "jsonschema.", "numpy", "starcore.tools", "starcore.packs.compose", "starcore_arcade")
UNWANTED += ("difflib", "starcore.game.bulk.runs", "starcore.packs.diagnostics.positions", "starcore.time.gears")


def test_status_from_the_cache_imports_no_tool_builder_guide_or_client(cli):
    cli("status")
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    modules = done.stderr.split()
    assert "starcore_museum.rules" in modules
    assert [it for it in modules if it.startswith(UNWANTED)] == []
    assert [it for it in modules if it.endswith((".guide", ".moves"))] == ["starcore.game.guiding.guide"]

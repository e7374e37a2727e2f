"""What mypy makes of plugins written the typed way. One run checks them all, since a run takes seconds."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from docs.pages import ROOT, follow

SLIPS = {
    "spec_key": ("duration(well.wait)", "duration(well.wiat)", '"Well" has no attribute "wiat"'),
    "key_in_quotes": ("duration(well.wait)", 'duration(well["wiat"])', 'Invalid index type "str" for "Well"'),
    "reward_key": ("percent=reward.percent", "percent=reward.precent", '"Interest" has no attribute "precent"'),
    "field_read": ("record(well).wishes", "record(well).wishs", '"WellRecord" has no attribute "wishs"'),
    "field_written": ("update(well, wishes=", "update(well, wishs=", 'Unexpected keyword argument "wishs"'),
    "field_type": ("wishes=self.wishes(well) + 1", 'wishes="three"', 'incompatible type "str"; expected "int"'),
    "view_field": ("view(well).wishes", "view(well).wishs", '"WellView" has no attribute "wishs"'),
}
READS_A_VIEW = "\n\ndef shown(game: Game, well: Well) -> int:\n    return game.view(well).wishes\n"


def test_mypy_passes_typed_plugins_and_catches_each_slip(cli, tmp_path, monkeypatch, pytestconfig):
    monkeypatch.chdir(tmp_path)
    follow("plugins")
    follow("kit")
    wells = Path("wells/plugin.py").read_text("utf-8") + READS_A_VIEW
    cli("new", "ring", "--plugin")
    shutil.copytree(ROOT / "mods/examples/beacons", "checked/beacons", ignore=shutil.ignore_patterns("client.py"))
    shutil.copy("ring/plugin.py", "checked/template.py")
    Path("checked/beacons/__init__.py").touch()
    Path("checked/manual.py").write_text(wells, "utf-8")
    for name, (right, wrong, _) in SLIPS.items():
        Path(f"checked/{name}.py").write_text(wells.replace(right, wrong, 1), "utf-8")

    cache = pytestconfig.cache.mkdir("mypy")
    run = subprocess.run(
        [sys.executable, "-m", "mypy", "--cache-dir", cache, "checked"], capture_output=True, text=True
    )

    errors = re.findall(r"^checked.(\w+)\S*: error: (.*)", run.stdout, re.MULTILINE)
    assert sorted(name for name, _ in errors) == sorted(SLIPS), run.stdout + run.stderr
    assert [(name, message) for name, message in errors if SLIPS[name][2] not in message] == []

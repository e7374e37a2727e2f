"""Whole commands, each in a new process: CPU time and peak memory, the least of several runs."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

BIN = Path(sys.executable).parent
ENTRIES = """
[project.p{n}]
name = {{ en = "Project {n}", zh = "工程 {n}" }}
queue = "idle"
duration = "{minutes}m"
unlock = "crystals_per_sec >= {n}"
cost = {{ crystals = {minutes} }}
rewards = [{{ type = "resource", resource = "insights", amount = {n} }}]

[tech.t{n}]
name = {{ en = "Tech {n}", zh = "技术 {n}" }}
cost = {{ insights = "{n} * 1.5 ** level(self)" }}
modifiers = [{{ stat = "crystals_per_sec", add = {n} }}]
"""


def write_pack(folder, entries, files=1):
    folder.mkdir()
    manifest = '[pack]\nid = "big"\nname = "Big"\nversion = "1"\napi = 1\nrequires = { base = "*" }\n'
    (folder / "pack.toml").write_text(manifest, "utf-8")
    for part in range(files):
        content = "".join(ENTRIES.format(n=n, minutes=n % 90 + 1) for n in range(part, entries // 2, files))
        (folder / f"content{part or ''}.toml").write_text(content, "utf-8")
    return folder


def cost(home, command):
    """Seconds and kilobytes."""
    # The game gets to keep its bytecode, as its rivals have, whatever this shell says.
    environment = os.environ | {"STARCORE_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss


def least_costs(home, rounds, *commands):
    """The commands take turns, so that a slow minute of the machine falls on all alike."""
    runs = ([cost(home, command) for command in commands] for _ in range(rounds))
    return [tuple(map(min, zip(*costs, strict=True))) for costs in zip(*runs, strict=True)]


def against_taplo(home):
    """Taplo is several times slower on one long file, so it is also given many short ones."""
    for files, layout in ((50, "in 50 files"), (1, "in one file")):
        pack, schema = write_pack(home / f"in{files}", 10_000, files), home / "own_schema.json"
        writing = [BIN / "starcore", "schema", "--only", "--pack", pack]
        schema.write_bytes(subprocess.run(writing, capture_output=True, check=True).stdout)
        rival = (BIN / "taplo", "lint", "--no-auto-config", "--schema", schema.as_uri(), *pack.glob("content*.toml"))
        (ours, _), (theirs, _) = least_costs(home, 5, (BIN / "starcore", "validate", pack), rival)
        work = f"Validate 10,000 entries {layout}, against taplo"
        yield work, f"{ours / theirs:.2f}× ({ours:.2f} s)", "at most 2×", ours / theirs <= 2


def against_imports(home):
    importing = (sys.executable, "-c", "import pluggy, tomli, jsonschema, click")
    (imports, _), (status, _) = least_costs(home, 15, importing, (BIN / "starcore", "status"))
    work = "`starcore status`, against importing pluggy, tomli, jsonschema and click"
    yield work, f"{status / imports:.2f}× ({status:.2f} s)", "at most 2.5×", status / imports <= 2.5


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        home, starcore = Path(scratch), BIN / "starcore"
        small, large = (write_pack(home / f"pack{size}", size) for size in (1000, 10_000))
        schema, content = home / "schema.json", large / "content.toml"
        schema.write_bytes(subprocess.run([starcore, "schema"], capture_output=True, check=True).stdout)
        rival = (BIN / "check-jsonschema", "--schemafile", schema, content)
        validations = ((starcore, "validate", it) for it in (small, large))
        (little, little_memory), (ours, memory), (theirs, _) = least_costs(home, 5, *validations, rival)
        work = "Validate 10,000 entries, against check-jsonschema"
        yield work, f"{theirs / ours:.1f}× faster ({ours:.2f} s)", "5× faster", theirs / ours >= 5
        growth = ours / little, memory / little_memory
        figure = "{:.1f}× time, {:.1f}× memory".format(*growth)
        yield "Validate 10,000 entries, against 1,000", figure, "at most 11×", max(growth) <= 11
        yield from against_taplo(home)
        yield from against_imports(home)


if __name__ == "__main__":
    print(*measure(), sep="\n")

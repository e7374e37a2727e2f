"""`starcore validate` on 10,000 entries that families make, against the same written out."""

import tempfile
from pathlib import Path

from bench_command_line import BIN, least_costs, write_pack

FAMILIES = """
[project."p${r.n}"]
for = { r = "rows" }
name = { en = "Project ${r.n}", zh = "工程 ${r.n}" }
queue = "idle"
duration = "${r.minutes}m"
unlock = "crystals_per_sec >= ${r.n}"
cost = { crystals = "${r.minutes}" }
rewards = [{ type = "resource", resource = "insights", amount = "${r.n}" }]

[tech."t${r.n}"]
for = { r = "rows" }
name = { en = "Tech ${r.n}", zh = "技术 ${r.n}" }
cost = { insights = "${r.n} * 1.5 ** level(self)" }
modifiers = [{ stat = "crystals_per_sec", add = "${r.n}" }]
"""
ROWS = "".join(f"{{ n = {n}, minutes = {n % 90 + 1} }},\n" for n in range(5000))
FROM_A_TABLE = f"table.rows.rows = [\n{ROWS}]\n{FAMILIES}"
FROM_A_RANGE = (
    FAMILIES.replace('r = "rows"', "n = { from = 0, to = 4999 }").replace("r.minutes", "n % 90 + 1").replace("r.n", "n")
)


def measure():
    with tempfile.TemporaryDirectory() as scratch:
        home, contents = Path(scratch), {"a table of 5,000 rows": FROM_A_TABLE, "a range": FROM_A_RANGE}
        packs = [write_pack(home / f"pack{number}", 10_000) for number in range(3)]
        for pack, content in zip(packs[1:], contents.values(), strict=True):
            (pack / "content.toml").write_text(content, "utf-8")
        (written, _), *made = least_costs(home, 7, *((BIN / "starcore", "validate", it) for it in packs))
        for name, (seconds, _) in zip(contents, made, strict=True):
            work = f"Validate 10,000 entries made from {name}, against written out"
            yield work, f"{seconds / written:.2f}× ({seconds:.2f} s)", "at most 1×", seconds <= written


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")

"""Follows a page of the docs as its reader would."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
_TARGET = re.compile(r"# (file|add to): (\S+)\n")


def page(name, folder=ROOT / "docs"):
    return (folder / f"{name}.md").read_text("utf-8")


def follow(name, cli=None, folder=ROOT / "docs"):
    """Writes the page's files under the working folder. With `cli` it runs its commands and its Python too.

    Each line shown under a command must be part of the output, in that order. Returns how many commands ran.
    """
    commands = 0
    for language, text in _BLOCK.findall(page(name, folder)):
        if target := _TARGET.match(text):
            path = Path(target[2])
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("w" if target[1] == "file" else "a", encoding="utf-8") as file:
                file.write(text)
        elif cli and language == "python":
            exec(compile(text, f"{name}.md", "exec"), {})
        elif cli and language == "console":
            for command, *shown in (part.splitlines() for part in text.split("$ starcore ")[1:]):
                _run(cli, command, shown)
                commands += 1
    return commands


def _run(cli, command, shown):
    result = cli(*shlex.split(command))
    assert result.exit_code == any(line.startswith("error[") for line in shown), result.output
    wanted = ".*".join(re.escape(" ".join(line.split())) for line in shown)
    assert re.search(wanted, " ".join(result.output.split())), f"starcore {command}\n{result.output}"

"""No text of a pack acts on the terminal, whoever prints it."""

import io
import json
import re
import sys

import pytest

from starcore.cli.app import starcore

CODES = "<\x1b]0;X\x07\x1b[8m\x9b2J\x7f\r\x08\u202e\u2066>"
TOML = json.dumps(CODES)
PLUGIN = f"""
import sys, click, starcore

@starcore.hookimpl
def starcore_cli_commands():
    @click.command(help={CODES!r})
    @click.argument("how")
    @starcore.cli.pack_options
    def shout(how, packs):
        text = {CODES!r}
        if how == "raise":
            raise RuntimeError(text)
        if how == "usage":
            raise click.UsageError(text)
        if how == "print":
            return print(text, file=sys.stderr)
        click.echo(text.encode() if how == "bytes" else text)
    yield shout
"""


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def shown(monkeypatch):
    def shown(*arguments):
        stream = io.TextIOWrapper(screen := Terminal(), "utf-8", newline="", write_through=True)
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.delenv("NO_COLOR", raising=False)
            patch.setattr(sys, "stdout", stream)
            patch.setattr(sys, "stderr", stream)
            starcore(list(map(str, arguments)))
        return screen.getvalue().decode()

    return shown


@pytest.fixture
def pack(make_pack):
    content = f'resource.a = {{ name = {TOML}, start = 1 }}\nasset.k = {{ file = "k.png", prompt = {TOML} }}'
    files = {"scenarios/a.toml": f"name = {TOML}\nsteps = [{{ play = 1 }}]", "\u202e]0;X.TOML": ""}
    return make_pack(content, requires=["story"], plugin=PLUGIN, files=files)


def acts(text):
    """What is left after the command line's own colours."""
    return re.findall(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\u2066]", re.sub(r"\x1b\[([01]|3\d)m", "", text))


@pytest.mark.parametrize(
    "command",
    [
        *(f"shout {how}" for how in ("echo", "bytes", "print", "raise", "usage", "--help")),
        *("status", "validate", "packs list", "explain resource.a", "test PACK", "story assets PACK --dry-run"),
    ],
)
def test_control_codes_are_made_harmless(shown, pack, command):
    words = [pack if word == "PACK" else word for word in command.split()]
    text = shown(*words, "--trust", *(() if pack in words else ("--pack", pack, "--only")))
    assert ("]0;X" in text, acts(text)) == (True, [])


def test_our_own_colours_still_show(shown, pack):
    assert "\x1b[32mok" in shown("test", pack, "--trust")


def test_json_keeps_the_text_whole(shown, pack):
    text = shown("explain", "resource.a", "--json", "--pack", pack, "--only", "--trust")
    assert (json.loads(text)["entry"]["name"], acts(text)) == (CODES, [])

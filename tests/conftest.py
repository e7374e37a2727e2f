import sys
import textwrap
from contextlib import nullcontext, suppress
from datetime import UTC, datetime, timedelta

import pytest
from click.testing import CliRunner
from hypothesis import settings

import starcore
from starcore.cli.app import starcore as starcore_command

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class FakeClock:
    def __init__(self):
        self.time = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.time

    def advance(self, seconds):
        self.time += timedelta(seconds=seconds)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("STARCORE_HOME", str(tmp_path / "home"))
    return starcore.Home()


@pytest.fixture
def make_pack(tmp_path):
    """Writes a pack folder. `requires` lists ids, `manifest` is more of pack.toml, and `files` maps paths to text."""

    def make(content="", *, id="demo", requires=(), plugin=None, manifest="", files=None, version="1.0.0", at=None):
        folder = at or tmp_path / "packs" / id
        required = ", ".join(f'{other} = "*"' for other in requires)
        head = f'[pack]\nid = "{id}"\nname = "{id}"\nversion = "{version}"\napi = 1\nrequires = {{ {required} }}\n'
        written = {"pack.toml": head + manifest + ('\nplugin = "plugin.py"' if plugin else ""), "content.toml": content}
        for name, text in (written | ({"plugin.py": plugin} if plugin else {}) | (files or {})).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return folder

    return make


@pytest.fixture
def make_link():
    """Windows lets only some users make a link, and Wine 8 only pretends to."""

    def make(link, target):
        with suppress(OSError) if sys.platform == "win32" else nullcontext():
            link.symlink_to(target, target.is_dir())
        if not link.is_symlink():
            pytest.skip("no link can be made here")

    return make


@pytest.fixture
def content_of():
    """Loads just these packs, by path or id, and insists that they have no errors."""

    def content(*packs, **options):
        loaded = starcore.load(*packs, only=True, trust=True, **options)
        assert not loaded.errors, loaded.errors
        return loaded.content

    return content


@pytest.fixture
def new_game(make_pack, content_of):
    """A new game of one pack, given as `make_pack` takes it."""
    return lambda content="", **options: starcore.Game(content_of(make_pack(content, **options)), seed=1)


@pytest.fixture
def cli():
    """Runs `starcore` in this process. An exception that would be a traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(starcore_command, list(map(str, arguments)), catch_exceptions=False)

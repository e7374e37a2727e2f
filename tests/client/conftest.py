from contextlib import ExitStack

import pytest

from sharing import share
from starcore_arcade.desktop import memory
from starcore_arcade.desktop.display import draw_without_display, leave_gamepads_alone
from starcore_arcade.toolkit.text import typeset
from starcore_arcade.toolkit.text.faces import Face

draw_without_display()
leave_gamepads_alone()


@share(Face, "draw")
def _glyph(made, draw, *face_glyph_and_size):
    """Each client has an atlas of its own, but all have the machine's fonts."""
    if face_glyph_and_size not in made:
        made[face_glyph_and_size] = draw(*face_glyph_and_size)
    return made[face_glyph_and_size]


@share(typeset, "_break_offsets")
def _breaks(made, break_offsets, text):
    """A client remembers those of only a few screens."""
    if text not in made:
        made[text] = break_offsets(text)
    return made[text]


@share(memory, "tune_memory")
def _untuned(made, tune_memory):
    """Tuned, the process would get each large block anew from the system. The tests of a real window run it."""


@pytest.fixture(scope="session")
def gl_window():
    from starcore_arcade.desktop.dropping import DropWindow

    return DropWindow((1280, 800))


@pytest.fixture
def open_game(gl_window, tmp_path):
    """`open_game()` gives a `Player` of the base game; see there for the arguments."""
    from client.driver import Player

    with ExitStack() as stack:
        yield lambda *packs, **options: stack.enter_context(Player(gl_window, tmp_path / "home", *packs, **options))


@pytest.fixture
def write_pack(tmp_path):
    """`write_pack(content, client=source)` makes the pack `mod` and returns its folder."""

    def write(content, *, requires_base=True, client=None):
        folder = tmp_path / "mod"
        folder.mkdir(exist_ok=True)
        manifest = '[pack]\nid = "mod"\nname = "Mod"\nversion = "1.0.0"\napi = 1\n'
        manifest += 'requires = { base = "*" }\n' * requires_base + 'client = "client.py"\n' * bool(client)
        (folder / "pack.toml").write_text(manifest, "utf-8")
        (folder / "content.toml").write_text(content, "utf-8")
        if client:
            (folder / "client.py").write_text(client, "utf-8")
        return folder

    return write

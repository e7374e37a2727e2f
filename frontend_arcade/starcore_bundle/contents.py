"""Which packs go into a bundle, and whether they may."""

from dataclasses import dataclass, replace
from pathlib import Path

from starcore import Loaded, StarcoreError
from starcore.cli import PackOptions
from starcore.cli.printing import print_diagnostics
from starcore.home import DEFAULT_GAME, HOME_NAME
from starcore.installed import Bundle, shipped_games
from starcore.packs.sources.discovery import discover
from starcore.packs.sources.files import is_device_name
from starcore.packs.sources.games import games_of
from starcore.packs.sources.pack import Pack
from starcore.tools.lints import with_lints

_DECODED = (".mp4", ".webm", ".mov", ".mp3", ".ogg", ".flac")


@dataclass(frozen=True)
class Contents:
    """`main` gives the name and the icon. `games` are the others that the picker offers."""

    main: Pack
    packs: list[Pack]
    games: list[Pack]
    game: str
    languages: tuple[str, ...]

    @property
    def about(self) -> Bundle:
        id = self.main.id
        # An id alone, such as `fonts`, could name a folder that is another program's.
        home = HOME_NAME if id == DEFAULT_GAME else f"starcore-{id}"
        return Bundle(id, self.main.text("name") or {"en": id}, self.game, home)

    @property
    def all(self) -> list[Pack]:
        return [*self.packs, *self.games]

    @property
    def video(self) -> str | None:
        """A file that only the `video` extra can play, if the story's player is there to play it."""
        files = (f"{pack.id}/{name}" for pack in self.all for name in pack.names if name.lower().endswith(_DECODED))
        return next(files, None) if any(pack.id == "story" for pack in self.packs) else None


def choose_contents(path: str, options: PackOptions) -> Contents:
    """The pack, what it requires and those of `--pack`; for a game, also its mods that pip installed."""
    installed = discover((), None)[0]
    by_folder = {pack.path.resolve(): id for id, pack in installed.items()}
    # An installed pack's Python may import its own package by name, so it stays that package.
    named = [by_folder.get(Path(it).resolve(), it) for it in (path, *options.paths)]
    loaded = _checked(path, replace(options, paths=tuple(named), only=True))
    main = loaded.found[loaded.named[-len(named)]]
    if is_device_name(main.id):
        raise StarcoreError(f"Windows keeps the name `{main.id}` for a device; give the pack another id.")
    games = []
    if main.is_game and not options.only:
        present = {pack.id for pack in loaded.content.packs}
        mods = [id for id in installed.keys() - present if (games_of(id, installed) or {DEFAULT_GAME}) == {main.id}]
        if mods:
            loaded = _checked(path, replace(options, paths=(*named, *sorted(mods)), only=True))
        if main.id == DEFAULT_GAME:
            games = [installed[id] for id in shipped_games() if id in installed]
    print_diagnostics(loaded.diagnostics, err=True)
    packs = [loaded.found[pack.id] for pack in loaded.content.packs]
    return Contents(main, packs, games, loaded.game, loaded.content.languages)


def _checked(path: str, options: PackOptions) -> Loaded:
    loaded = with_lints(options.load())
    if loaded.errors:
        print_diagnostics(loaded.errors, err=True)
        is_untrusted = all(it.code == "untrusted-code" for it in loaded.errors)
        cause = "needs Python that you have not trusted" if is_untrusted else "has faults"
        raise StarcoreError(f"{path} {cause}, so nothing was made.")
    return loaded

"""Notices changes to packs' files."""

import os
from collections.abc import Callable, Generator, Iterable
from pathlib import Path
from typing import Any

from starcore.packs.sources.files import is_litter
from starcore.tools.archive import is_leftover


class PackWatcher:
    """Watches packs' folders and zips from when it is made. Ask `changed()` now and then, and `close()` it after."""

    def __init__(self, paths: Iterable[str | os.PathLike[str]]) -> None:
        places = {Path(path).resolve() for path in paths}
        self._folders = {place for place in places if place.is_dir()}
        self._zips = {place for place in places - self._folders if place.parent.is_dir()}
        # A zip is rebuilt by putting a new file in its place, which only its folder sees.
        wanted = ((self._folders, True), ({it.parent for it in self._zips}, False))
        self._watches = [_watch(folders, self._matters, recursive=deep) for folders, deep in wanted if folders]
        self.changed()

    def changed(self) -> bool:
        """Whether a file has changed since the last call. It waits for no change, and takes a millisecond or two."""
        return sum(len(next(watch)) for watch in self._watches) > 0

    def close(self) -> None:
        while self._watches:
            self._watches.pop().close()

    def _matters(self, change: object, name: str) -> bool:
        path = Path(name)
        inside = (path.relative_to(folder).parts for folder in self._folders if path.is_relative_to(folder))
        return path in self._zips or (not is_leftover(path.name) and any(not any(map(is_litter, it)) for it in inside))


def _watch(
    folders: Iterable[Path], matters: Callable[[Any, str], bool], *, recursive: bool
) -> Generator[set[Any], None, None]:
    import watchfiles

    return watchfiles.watch(
        *folders,
        watch_filter=matters,
        debounce=20,
        step=1,
        rust_timeout=1,
        yield_on_timeout=True,
        recursive=recursive,
        ignore_permission_denied=True,
    )

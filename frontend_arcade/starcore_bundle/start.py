"""What a bundle runs first."""

import os
import sys
from functools import partial

from starcore.cli.app import command_in, main
from starcore.installed import bundle
from starcore_arcade.desktop.dialog import has_console, show_error


def start() -> None:
    # The programs that this one starts, such as a dialog or a file manager, must not take its libraries.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    title = about.title if (about := bundle()) else "Echo Starcore"
    main(partial(show_error, title) if command_in(sys.argv[1:]) == "play" and not has_console() else None)


if __name__ == "__main__":
    start()

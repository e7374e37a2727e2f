"""The errors that the engine raises on purpose. Each carries a reason that a player can read."""

from starcore.text.parts import Text, phrase
from starcore.text.voice import Speaker, Voice


class StarcoreError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason
        self.speaker: Speaker | None = None
        """The game that it came from, whose packs may hold its words."""

    def __str__(self) -> str:
        return Voice(self.speaker).say(self.reason)


class Refused(StarcoreError):
    """A command was not carried out, and nothing changed."""


class BadCommand(Refused):
    """A command, id or formula means nothing in the loaded packs."""


class SaveError(StarcoreError):
    """A save cannot be read or written. What was on disk is still there."""


class DamagedSave(SaveError):
    """A file is not a whole save."""


class PluginError(StarcoreError):
    """A pack's Python raised the exception that is this one's `__cause__`."""

    def __init__(self, pack: str, cause: BaseException) -> None:
        self.pack = pack
        self.detail = f"{type(cause).__name__}: {cause}"
        super().__init__(phrase("plugin.failed", pack=pack, detail=self.detail))

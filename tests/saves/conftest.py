import pytest

import starcore
from core.brief_packs import game_of, pack
from starcore.time.timeline import Timeline

__all__ = ["game_of", "pack"]

MINE = """
resource.ore = { rate = 1, clock = "always" }
resource.coal = { rate = 1, clock = "open" }
resource.taps = {}
action.tap = { rewards = [+1 taps] }
queue.yard = { slots = 1, clock = "night", claim = "auto", repeat = true }
project.dig = { queue = "yard", duration = 10, rewards = [+0 taps] }
"""


@pytest.fixture
def content(pack, content_of):
    return content_of(pack(MINE))


@pytest.fixture
def slot(home):
    return starcore.Slot(home)


@pytest.fixture
def opened(content, home, clock):
    """Opens slot 1 anew, as a start of the game does."""
    return lambda content=content: starcore.Session(content, starcore.Slot(home), clock=clock)


@pytest.fixture
def visit(opened, clock):
    """After `seconds` away, plays some commands and closes. Returns the game."""

    def visit(seconds=0, *commands, **options):
        clock.advance(seconds)
        with opened(**options) as session:
            session.tick()
            for command in commands:
                session.do(command)
        return session.game

    return visit


@pytest.fixture
def in_pieces(monkeypatch):
    """The timeline reports after at most so many seconds, however fast it is."""
    advance = Timeline.advance

    def in_pieces(seconds):
        def cut(self, span):
            while span:
                piece = min(span, round(seconds() * 1e6))
                span -= piece
                yield from (span + left for left in advance(self, piece))
                yield span

        monkeypatch.setattr(Timeline, "advance", cut)

    return in_pieces

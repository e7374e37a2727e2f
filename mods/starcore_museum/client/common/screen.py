"""What every page is given: the game, the client, and what the player has open and selected."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict, Unpack

from starcore import Entry, Game, Number, Text
from starcore_arcade import Client
from starcore_arcade.toolkit import Child, Point, Widget

from ...rules import views
from ...rules.views import Date, Exhibit, Hall, HallView, Kit, Mode, Overview, Plan, Role, Shuttle, Site, Tile
from .tools import Hand

FLOOR_KEY = "museum:floor"


class Page(NamedTuple):
    """The three places that every page fills."""

    main: Widget
    tray: Child
    side: Widget
    focused: bool = False
    """The side panel is about one thing and needs its full height, so the goal gives way."""


@dataclass
class Choices:
    page: str = "floor"
    hall: Hall | None = None
    shelf: str = "exhibits"
    overlay: str | None = None
    hand: Hand = field(default_factory=Hand)
    selected: Tile | None = None
    zoom: int = 0
    """Steps in from the whole floor."""
    focus: Point | None = None
    """The point of the floor, in tiles, that is in the middle of the board."""
    trips: int = 1
    member: int | None = None
    role: Role | None = None
    site: Site | None = None
    shuttle: Shuttle | None = None
    team: tuple[int, ...] | None = None
    """None leaves the team to the museum's suggestion."""
    mode: Mode | None = None
    kit: Kit | None = None
    plan: Plan | None = None
    holding: Exhibit | None = None
    leaf: str = "exhibits"
    sticker: Entry | None = None


class Changes(TypedDict, total=False):
    """New values for some of the `Choices`. The page and the hall change through `Screen.go`."""

    shelf: str
    overlay: str | None
    hand: Hand
    selected: Tile | None
    zoom: int
    focus: Point | None
    trips: int
    member: int | None
    role: Role | None
    site: Site | None
    shuttle: Shuttle | None
    team: tuple[int, ...] | None
    mode: Mode | None
    kit: Kit | None
    plan: Plan | None
    holding: Exhibit | None
    leaf: str
    sticker: Entry | None


class Screen:
    """Made anew for each rebuild of the screen; `chosen` lasts."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.game: Game = client.game
        self.say, self.voice = client.say, client.voice
        self.chosen: Choices = client.state("museum").setdefault("chosen", Choices())
        self.overview: Overview = views.overview(self.game)
        halls = self.overview.halls
        self.hall: HallView = next((hall for hall in halls if hall.entry is self.chosen.hall), halls[0])
        self.roomy = client.window.width >= 1200

    def words(self, key: str, /, **arguments: Text | float) -> str:
        return self.client.phrase(f"museum.screen_{key}", **arguments)

    def date(self, date: Date, *, year: bool = True) -> str:
        return self.words("date" if year else "day", year=str(date.year), season=date.season, day=str(date.day))

    def number(self, value: Number, *, signed: bool = False) -> str:
        """Whole, unless it is small."""
        return self.voice.formatted(round(value, 1), "integer", signed=signed)

    def percent(self, share: float, *, signed: bool = False) -> str:
        return self.voice.formatted(round(share, 2 if abs(share) >= 0.01 else 3), "percent", signed=signed)

    def choose(self, **changes: Unpack[Changes]) -> None:
        for name, value in changes.items():
            setattr(self.chosen, name, value)

    def choosing(self, **changes: Unpack[Changes]) -> Callable[[], None]:
        return lambda: self.choose(**changes)

    def go(self, page: str, hall: Hall | None = None, **changes: Unpack[Changes]) -> None:
        """Opens a page and puts down the tool. If `changes` gives a new tool, the floor gets the keyboard focus."""
        if hall and hall is not self.hall.entry:
            self.chosen.hall = hall
            self.choose(selected=None, site=None, team=None, zoom=0, focus=None)
        self.chosen.page = page
        self.choose(hand=Hand(), shuttle=None)
        self.choose(**changes)
        if self.chosen.hand.tool:
            self.client.attention.focused = FLOOR_KEY

    def going(self, page: str, hall: Hall | None = None, **changes: Unpack[Changes]) -> Callable[[], None]:
        return lambda: self.go(page, hall, **changes)

    def going_to_site(self, site: Site) -> Callable[[], None]:
        return self.going("field", site.hall, site=site, team=None)

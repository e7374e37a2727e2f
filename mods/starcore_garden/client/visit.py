"""What every part of the tab shares: the garden as it is now, and what the player has selected."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, TypedDict, Unpack

from starcore import Text
from starcore_arcade import Client, command_button
from starcore_arcade.toolkit import Widget

from ..rules.spec import Plant
from ..rules.views import PlotView, survey

Page = Literal["journal", "orders", "store", "book", "plot", "layouts", "decor"]


@dataclass
class Selection:
    """It outlives the widgets, but is not saved."""

    seed: Plant | None = None
    plot: int | None = None
    moving: int | None = None
    stand: int | None = None
    page: Page = "journal"
    quantity: int | Literal["max"] = 1


class _Changes(TypedDict, total=False):
    seed: Plant | None
    moving: int | None
    stand: int | None
    page: Page


class Visit:
    def __init__(self, client: Client, tags: tuple[str, ...]) -> None:
        self.client, self.game, self.tags = client, client.game, tags
        self.garden = survey(client.game)
        self.plots = {plot.number: plot for plot in self.garden.plots}
        self.known = {it.entry for it in self.garden.species if it.discovered}
        first = next((it.entry for it in self.garden.species if it.seeds != 0), None)
        self.selection: Selection = client.state("garden").setdefault("selection", Selection(seed=first))
        if any(it.entry is self.selection.seed and it.seeds == 0 for it in self.garden.species):
            self.selection.seed = None

    def say(self, key: str, /, **arguments: Text | float) -> str:
        return self.client.phrase(f"garden.{key}", **arguments)

    def time(self, seconds: float) -> str:
        return self.client.voice.duration(seconds)

    def name(self, plant: Plant) -> str:
        """An unknown species keeps its secret."""
        return self.client.say(plant) if plant in self.known else self.say("unknown")

    def button(self, key: str, command: str, /, **options: Any) -> Widget:
        return command_button(self.client, self.say(key), self.game.button(command), **options)

    def selecting(self, **changes: Unpack[_Changes]) -> Callable[[], None]:
        """A handler that changes the selection."""
        return partial(vars(self.selection).update, changes)

    def use(self, plot: PlotView) -> None:
        """A click or Enter. It sows an empty plot; any other it selects, and a ripe one it harvests the second time."""
        selection, number = self.selection, plot.number
        again = selection.plot == number and selection.page == "plot"
        if selection.moving not in (None, number):
            self.client.do(f"transplant {selection.moving} {number}")
        elif plot.state == "empty" and selection.seed:
            self.client.do(f"plant {selection.seed.id} {number}")
            selection.plot = number
            return
        elif plot.state == "ripe" and again and not selection.moving:
            self.client.do(f"harvest {number}")
        else:
            self.look_at(plot)
        selection.plot, selection.moving, selection.page = number, None, "plot"

    def look_at(self, plot: PlotView) -> None:
        if plot.fresh:
            self.client.do(f"view_plot {plot.number}")

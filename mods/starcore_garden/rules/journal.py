"""The gardener's journal: when the last visit was, and what has happened since."""

from typing import Any, ClassVar, Literal, NamedTuple

from starcore import System

from .spec import Plant

Happening = Literal["ripened", "slept", "woke", "crossed"]
_LENGTH = 60
_BETWEEN_VISITS = 600


class Note(NamedTuple):
    what: Happening
    plant: Plant
    plots: int
    ago: float
    since_last_visit: bool


class Journal(System):
    """Its times are the game's age, which runs on when the greenhouse's clock waits."""

    name = "journal"
    initial_state: ClassVar[dict[str, Any]] = {"notes": [], "touched": None, "visit_before": None}

    def write(self, what: Happening, plant: Plant) -> None:
        """The same news of the same species, twice running, shares one note."""
        note = {"what": what, "plant": plant.id, "plots": 1, "at": self.game.age}
        with self.edit() as state:
            last = state["notes"][0] if state["notes"] else None
            if last and (last["what"], last["plant"]) == (what, plant.id) and last["at"] > (state["touched"] or 0):
                last.update(plots=last["plots"] + 1, at=note["at"])
            else:
                state["notes"] = [note, *state["notes"]][:_LENGTH]

    def record_visit(self) -> None:
        """The player is here. Work with no long break in it is all one visit."""
        before = self._last_visit()
        with self.edit() as state:
            state.update(visit_before=before, touched=self.game.age)

    def since_last_visit(self) -> float | None:
        """Seconds since the end of the visit before this one; None during the first."""
        visit = self._last_visit()
        return None if visit is None else self.game.age - visit

    def notes(self) -> list[Note]:
        """Newest first."""
        game, visit = self.game, self._last_visit() or 0
        return [
            Note(note["what"], plant, note["plots"], game.age - note["at"], note["at"] > visit)
            for note in self.state["notes"]
            if (plant := game.content.find(Plant, note["plant"]))
        ]

    def _last_visit(self) -> float | None:
        touched = self.state["touched"]
        over = touched is not None and self.game.age - touched >= _BETWEEN_VISITS
        visit: float | None = touched if over else self.state["visit_before"]
        return visit

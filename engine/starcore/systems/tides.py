"""Modifiers that come and go by themselves."""

from collections.abc import Iterable, Sequence

from starcore.core.content import Content
from starcore.core.entries import Entry
from starcore.core.system import Kind, Phase, System, Watch, function, step
from starcore.hookspecs import hookimpl
from starcore.packs.findings import Findings
from starcore.packs.schemas import schema_file
from starcore.text.parts import joined, phrase
from starcore.views import TimedView


class Tides(System):
    """A tide's `every` and `duration` are worked out as it comes in; `ebb` is how long it will then be out."""

    name = "tides"
    kinds = (Kind("tide", schema_file("tide"), {"in": False, "ebb": 0.0}, recurs_with="every"),)

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for tide in content.entries("tide"):
            if (tide["offset"].constant or 0) < 0:
                findings.error(tide, "bad-value", "`offset` cannot be negative", at="offset")

    def restore(self, woken: Sequence[Entry]) -> None:
        for tide in self.game.content.entries("tide"):
            if self.game.timer(tide) is None:
                self._join(tide)

    @function("active", "tide", label="fn.active", yes_or_no=True)
    def is_active(self, entry: Entry) -> bool:
        return bool(self.game.record(entry)["in"]) and self.game.running(entry["clock"]) and self.game._moves(entry)

    @step(Phase.TIMED)
    def turn(self) -> None:
        game = self.game
        for tide in game.expired("tide"):
            record = game.record(tide)
            if record["in"] and record["ebb"]:
                game.update(tide, **{"in": False})
                game.set_timer(tide, record["ebb"])
                game.emit("tide_ended", tide)
            else:
                self._come_in(tide, 0.0)
                if not record["in"]:
                    game.emit(
                        "tide_started", tide, phrase("tide.started", tide=tide, effects=joined(game.effects(tide)))
                    )

    def _idle_until(self) -> Iterable[Watch]:
        return ()

    def view(self, entry: Entry) -> TimedView:
        game = self.game
        return TimedView(
            entry, self.is_active(entry), game.timer(entry) or 0.0, self._lengths(entry)[1], game.effects(entry)
        )

    def _lengths(self, tide: Entry) -> tuple[float, float]:
        every = self.game.duration(tide["every"])
        return every, min(every, self.game.duration(tide["duration"]))

    def _come_in(self, tide: Entry, seconds_ago: float) -> None:
        every, duration = self._lengths(tide)
        self.game.update(tide, **{"in": True, "ebb": round(every - duration, 6)})
        self.game.set_timer(tide, duration - seconds_ago)

    def _join(self, tide: Entry) -> None:
        """A tide that is new to a game falls in step with its clock, as if it had always been there."""
        every, duration = self._lengths(tide)
        since_first = self.game.time(tide["clock"]) - max(0.0, self.game.evaluate(tide["offset"]))
        if since_first >= 0 and since_first % every < duration:
            self._come_in(tide, since_first % every)
        else:
            self.game.set_timer(tide, -since_first if since_first < 0 else every - since_first % every)


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Tides

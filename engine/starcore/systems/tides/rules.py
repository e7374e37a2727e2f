"""The rules of tides."""

from collections.abc import Iterable, Sequence

from starcore import Content, Entry, Findings, Phase, System, Watch, function, joined, phrase, step
from starcore.kit import SavedEntry, TimedView, to_float
from starcore.systems.tides.spec import Tide


class Tides(System):
    """A tide's `every` and `duration` are worked out as it comes in."""

    name = "tides"
    kinds = (Tide,)
    self_contained = True

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for tide in content.entries(Tide):
            if (tide.offset.constant or 0) < 0:
                findings.error(tide, "bad-value", "`offset` cannot be negative", at="offset")

    @classmethod
    def merge(cls, entry: Tide, present: SavedEntry, former: SavedEntry) -> SavedEntry:
        return former if present.timer is None else present

    def restore(self, woken: Sequence[Entry]) -> None:
        for tide in self.game.content.entries(Tide):
            if self.game.timer(tide) is None:
                self._join(tide)

    @function("active", Tide, label="fn.active", yes_or_no=True)
    def is_active(self, entry: Tide) -> bool:
        return bool(self.game.record(entry).in_) and self.game.running(entry.clock) and self.game.moves(entry)

    @step(Phase.TIMED)
    def turn(self) -> None:
        game = self.game
        for tide in game.expired(Tide):
            record = game.record(tide)
            if record.in_ and record.ebb:
                game.update(tide, in_=False)
                game.set_timer(tide, record.ebb)
                game.emit("tide_ended", tide)
            else:
                self._come_in(tide, 0.0)
                if not record.in_:
                    game.emit(
                        "tide_started", tide, phrase("tide.started", tide=tide, effects=joined(game.effects(tide)))
                    )

    def idle_until(self) -> Iterable[Watch]:
        return ()

    def view(self, entry: Tide) -> TimedView:
        game = self.game
        effects = game.later(lambda: game.effects(entry))
        return TimedView(entry, self.is_active(entry), game.timer(entry) or 0.0, self._lengths(entry)[1], effects)

    def _lengths(self, tide: Tide) -> tuple[float, float]:
        every = self.game.duration(tide.every)
        return every, min(every, self.game.duration(tide.duration))

    def _come_in(self, tide: Tide, seconds_ago: float) -> None:
        every, duration = self._lengths(tide)
        self.game.update(tide, in_=True, ebb=round(every - duration, 6))
        self.game.set_timer(tide, duration - seconds_ago)

    def _join(self, tide: Tide) -> None:
        """A tide that is new to a game falls in step with its clock, as if it had always been there."""
        every, duration = self._lengths(tide)
        since_first = self.game.time(tide.clock) - max(0.0, to_float(self.game.evaluate(tide.offset)))
        if since_first >= 0 and since_first % every < duration:
            self._come_in(tide, since_first % every)
        else:
            self.game.set_timer(tide, -since_first if since_first < 0 else every - since_first % every)

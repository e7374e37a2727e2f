"""Decoration. There are more ornaments than stands, so the player chooses which effects the dome has."""

from collections.abc import Sequence
from typing import get_args

from starcore import Entry, Game, Refused, Steps, System, command, function, phrase

from .bed import ornaments_out
from .gardening import Gardening
from .spec import HangingShape, Ornament

_ROOF = 0
_FIRST_ROW = 2
"""The back row is too near the glass for anything to stand beside it."""


def hangs(ornament: Ornament) -> bool:
    return ornament.shape in get_args(HangingShape)


def row_of(stand: int) -> int:
    """Odd stands are at the left end of their row, and even ones at the right."""
    return _FIRST_ROW + (stand - 1) // 2


class Ornaments(System):
    name = "ornaments"
    kinds = (Ornament,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._gardening = game.system(Gardening)
        self._plots = self._gardening.plots

    @function("ornaments_owned", label="garden.fn_ornaments_owned")
    def ornaments_owned(self) -> int:
        return sum(record.owned for record in self.game.records(Ornament).values())

    def is_active(self, entry: Ornament) -> bool:
        return self.game.record(entry).stand is not None

    def stands(self) -> dict[int, Ornament | None]:
        """By number. A row has its two once one of its plots is open."""
        rows = max((bed.entry.row for bed in self._plots.beds if bed.is_open), default=0)
        taken = {self.game.record(it).stand: it for it in ornaments_out(self.game)}
        return {number: taken.get(number) for number in range(1, 2 * (rows + 1 - _FIRST_ROW) + 1)}

    def restore(self, woken: Sequence[Entry]) -> None:
        """An ornament whose stand was taken or lost while its pack was away is put away."""
        stands = self.stands()
        for ornament in ornaments_out(self.game):
            if not hangs(ornament) and stands.get(self.game.record(ornament).stand or _ROOF) is not ornament:
                self.game.update(ornament, stand=None)
                self._plots.replan()

    @command("build_ornament", Ornament, usage="ORNAMENT")
    def build_ornament(self, ornament: Ornament) -> Steps:
        """It is set out at once if there is room."""
        self._gardening.require_open()
        if self.game.record(ornament).owned:
            raise Refused(phrase("garden.owned_already", ornament=ornament))
        self.game.require(unlock=ornament.unlock, cost=ornament.cost)
        yield
        self.game.pay(ornament.cost)
        self.game.update(ornament, owned=True, stand=self._free_place(ornament))
        self._gardening.finish_command()

    @command("set_out", Ornament, "integer?", usage="ORNAMENT [STAND]")
    def set_out(self, ornament: Ornament, stand: int | None = None) -> Steps:
        """What stood there takes its old place."""
        record, stands = self.game.record(ornament), self.stands()
        if not record.owned:
            raise Refused(phrase("garden.not_owned", ornament=ornament))
        if stand is not None and hangs(ornament):
            raise Refused(phrase("garden.needs_no_stand", ornament=ornament))
        if stand is not None and stand not in stands:
            raise Refused(phrase("garden.no_stand", stand=str(stand), last=len(stands)))
        if record.stand is not None and stand in (None, record.stand):
            raise Refused(phrase("garden.out_already", ornament=ornament))
        if (place := stand or self._free_place(ornament)) is None:
            raise Refused(phrase("garden.stands_full"))
        yield
        if other := stands.get(place):
            self.game.update(other, stand=record.stand)
        self.game.update(ornament, stand=place)
        self._gardening.finish_command()

    @command("put_away", Ornament, usage="ORNAMENT")
    def put_away(self, ornament: Ornament) -> Steps:
        if not self.is_active(ornament):
            raise Refused(phrase("garden.not_out", ornament=ornament))
        yield
        self.game.update(ornament, stand=None)
        self._gardening.finish_command()

    def _free_place(self, ornament: Ornament) -> int | None:
        return _ROOF if hangs(ornament) else next((number for number, it in self.stands().items() if not it), None)

"""The gauges that decide how many workers each job has."""

from collections.abc import Callable

from starcore import Formula, Number
from starcore.kit import Gauge, Switch
from starcore.systems.jobs.spec import Job, Pool


class Demanded(Gauge):
    """It is followed only as far up as workers are wanted, so a pool may run on freely above that."""

    def __init__(self, key: str, owner: Job | Pool, value: Formula, demand: Callable[[], Number]) -> None:
        super().__init__(f"{key} {owner.id}", owner, value)
        self._demand = demand

    def most(self) -> Number:
        return self._demand()


class Unlock(Demanded, Switch):
    pass

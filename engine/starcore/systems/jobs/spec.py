"""What a pack writes for jobs, what the save keeps, and what a client shows."""

import re
from dataclasses import field
from functools import cached_property
from typing import ClassVar

from starcore import Formula, Number, Record, Table, Text, key
from starcore.kit import Amount, Button, Condition, Frozen, Hideable, Modifiers, Need, Prestiges, Resource, Stat, Tags

Pool = Resource | Stat


class JobRecord(Record):
    assigned: Number = 0.0
    """How many the player has asked for."""
    workers: Number = 0.0
    """How many of those it has."""


class Job(Hideable, kind="job", required=["name"]):
    """Takes whole workers from a pool, with `assign`."""

    pool: Formula = key("The id of the resource or stat that counts its workers. Jobs may share one.")
    max: Formula | None = key("The most workers that it holds.")
    unlock: Condition | None = key("It has workers only while this holds.")
    modifiers: Modifiers = key("Active from 1 worker. Scale them with `workers(self)`.", optional=True)
    reset_by: Prestiges = key("The prestiges that reset it. The default is never.", optional=True)
    Record = JobRecord
    View: ClassVar[type["JobView"]]

    @cached_property
    def pool_entry(self) -> Pool | None:
        """None only in a faulty pack, whose `pool` is something else than one such id."""
        match list(self.pool.calls()):
            case [("", (Resource() | Stat() as pool,))] if re.fullmatch(r"\s*[\w.]+\s*", self.pool.text):
                return pool
        return None


class WorkersReward(Table):
    """Raises the number that a job was given, as far as `assign` could. So a new building can start switched on."""

    job: Job = key("The job.")
    amount: Amount = key("How many more workers.", default=1)


class JobView(Frozen):
    entry: Job
    workers: Number
    assigned: Number
    """Above `workers` while it goes short."""
    max: Number | None
    pool: Pool
    pool_size: Number
    idle: Number
    need: Need | None
    obstacle: Text | None
    """That it is locked, or how many it is short."""
    effects: tuple[Text, ...]
    """As they are, or with one worker if it has none."""
    none: Button
    fewer: Button
    more: Button
    most: Button


class LoadoutRecord(Record):
    assigned: dict[str, Number] = field(default_factory=dict)
    """By each job's full id."""


class Loadout(Hideable, kind="loadout", required=["name"]):
    """A place where the player keeps how some jobs are staffed, with `store`, to go back to it with `wear`."""

    jobs: Tags = key("The tags of its jobs. The default is every job.", optional=True)
    Record = LoadoutRecord
    View: ClassVar[type["LoadoutView"]]


class LoadoutView(Frozen):
    entry: Loadout
    jobs: tuple[Job, ...]
    """Those that it gives workers."""
    worn: bool
    store: Button
    wear: Button

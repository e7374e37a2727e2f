"""The museum's rules: a system for each mechanic, a reward type and a section type.

Each folder is a subject, and imports only those after it:
guide, progress, day, collection, field, people, floor, common.
"""

from collections.abc import Iterable

import starcore
from starcore.kit import load_schema

from .checks import Checks
from .collection.awards import Awards
from .collection.duplicates import Duplicates
from .collection.laurels import Laurels
from .common.books import Books
from .day.days import Days
from .day.growth import Growth
from .day.incidents import Incidents
from .field.digs import Digs
from .field.shuttles import Shuttles
from .field.sites import Sites, describe_find, grant_find
from .field.specs import FindReward
from .field.workshop import Workshop
from .floor.construction import Construction
from .floor.edits import Edits
from .floor.halls import Halls
from .floor.measures import Measures
from .floor.placing import Placing
from .floor.specs import ExhibitReward
from .floor.store import Store, describe_exhibit, grant_exhibit
from .people.reviews import Reviews
from .people.staff import Staff
from .progress.progress import Progress


@starcore.hookimpl
def starcore_systems() -> Iterable[type[starcore.System]]:
    # They start in this order, so a constructor may look up only the systems before its own.
    yield from (Books, Store, Halls, Edits, Placing, Construction, Staff, Reviews, Awards, Incidents, Days, Progress)
    yield from (Duplicates, Laurels, Workshop, Sites, Shuttles, Digs, Growth, Measures, Checks)


@starcore.hookimpl
def starcore_reward_types() -> Iterable[starcore.RewardType]:
    yield starcore.RewardType("museum_exhibit", ExhibitReward, grant_exhibit, describe_exhibit)
    yield starcore.RewardType("museum_find", FindReward, grant_find, describe_find)


@starcore.hookimpl
def starcore_guides() -> Iterable[type[starcore.Guide]]:
    from .guide.guide import MuseumGuide

    yield MuseumGuide


@starcore.hookimpl
def starcore_section_types() -> Iterable[starcore.SectionType]:
    yield starcore.SectionType("museum", load_schema(__name__, "../schemas/section.json"))

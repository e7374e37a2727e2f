"""A `kit.Frozen` is a frozen dataclass, whichever use of it comes first."""

import copy
import dataclasses
import inspect
import threading

import pytest

from starcore import kit


def declared():
    class Well(kit.Frozen):
        depth: int
        name: str = "well"
        notes: list = dataclasses.field(default_factory=list, compare=False, repr=False)

    return Well


def deeper(well):
    @dataclasses.dataclass(frozen=True)
    class Spring(well):
        flow: float = 0.5

    return Spring


@pytest.mark.parametrize(
    ("first_use", "expected"),
    [
        (lambda well: vars(well(3)), {"depth": 3, "name": "well", "notes": []}),
        (lambda well: [it.name for it in dataclasses.fields(well)], ["depth", "name", "notes"]),
        (lambda well: list(inspect.signature(well).parameters), ["depth", "name", "notes"]),
        (lambda well: well.__match_args__, ("depth", "name", "notes")),
        (lambda well: dataclasses.astuple(deeper(well)(3, flow=2)), (3, "well", [], 2)),
        (lambda well: type("Plain", (well,), {})(3).depth, 3),
        (dataclasses.is_dataclass, True),
    ],
)
def test_any_use_may_be_the_first(first_use, expected):
    assert first_use(declared()) == expected


def test_it_is_compared_copied_and_shown_by_its_fields_and_cannot_change():
    well = (cls := declared())(3)
    assert len({well, cls(3, notes=["damp"]), copy.deepcopy(well)}) == 1
    assert well != dataclasses.replace(well, depth=4) == cls(4)
    assert well != declared()(3)
    assert repr(well).endswith("Well(depth=3, name='well')")
    with pytest.raises(dataclasses.FrozenInstanceError):
        well.depth = 4


def test_it_takes_the_options_of_a_dataclass():
    class Coin(kit.Frozen, eq=False, kw_only=True):
        worth: int

    assert len({Coin(worth=1), Coin(worth=1)}) == 2
    with pytest.raises(TypeError):
        Coin(1)


def test_threads_may_use_one_first_at_once(monkeypatch):
    cls, made, inside, update = declared(), [], threading.Event(), dataclasses._process_class
    other = threading.Thread(target=lambda: inside.wait() and made.append(cls(2)))

    def slowly(*arguments):
        inside.set()
        other.join(0.05)
        return update(*arguments)

    monkeypatch.setattr(dataclasses, "_process_class", slowly)
    other.start()
    made.append(cls(1))
    other.join()
    assert set(made) == {cls(1), cls(2)}


def test_all_that_are_imported_can_be_made():
    import starcore_museum.rules.views  # noqa: F401

    ours = [it for it in kit.Frozen.__subclasses__() if it.__module__.startswith("starcore")]
    assert len(ours) > 100
    assert all(map(dataclasses.fields, ours))

"""A key of a `Spec` whose value decides what it is read as."""

import pytest

import starcore

PLUGIN = """
from typing import Annotated

import starcore
from starcore import Spec, Table, key
from starcore.kit import Keywords


class Stop(Table):
    wait: int = key("Seconds.", default=5)


class Tram(Spec, kind="tram"):
    route: Annotated["tuple[Stop, ...] | Tram", Keywords(first_if={"type": "array"})] | None = key("Where it goes.")


class Trams(starcore.System):
    name = "trams"
    kinds = (Tram,)


@starcore.hookimpl
def starcore_systems():
    yield Trams
"""


def test_each_branch_is_read_as_its_own_type(make_pack, content_of):
    content = content_of(make_pack('tram.a.route = [{}, { wait = 2 }]\ntram.b.route = "a"\n[tram.c]', plugin=PLUGIN))
    a, b, c = content.entries("tram")
    assert ([stop.wait for stop in a.route], b.route, c.route) == ([5, 2], a, None)


@pytest.mark.parametrize(("route", "code"), [("[{ wiat = 2 }]", "unknown-key"), ('"z"', "unknown-id")])
def test_a_fault_is_that_of_the_branch(make_pack, route, code):
    loaded = starcore.load(make_pack(f"tram.a.route = {route}", plugin=PLUGIN), only=True, trust=True)
    assert [it.code for it in loaded.errors] == [code]

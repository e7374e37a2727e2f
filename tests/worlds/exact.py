"""Random worlds whose result the reference knows."""

from fractions import Fraction

import pytest

from starcore.state.chance import Stream
from worlds.genre_reference import GenreReference
from worlds.playing import play_in_every_way
from worlds.reference import SECOND, Reference

COUNTED_EVENTS = {"acted": "action", "project_claimed": "project", "achieved": "achievement"}


def check_exactly(world, script, seed, folder):
    """Gives the names of what this world has put to the test."""
    (game, accepted, *_), tested = play_in_every_way(world, script, seed, folder)
    rules = GenreReference if "tech" in world else Reference
    exact = rules(world, lambda stream, number: Stream({stream: number - 1}, seed, stream).random())
    answers = [getattr(exact, verb)(what) for verb, what in script]
    if exact.is_in_doubt:
        return tested
    commands = [(what, bool(answer)) for answer, (verb, what) in zip(answers, script, strict=True) if verb == "do"]
    for (command, is_right), is_accepted in zip(commands, accepted, strict=True):
        assert is_accepted == is_right, f"commands: `{command}` should be {'accepted' if is_right else 'refused'}"
    # A resource that feeds on itself magnifies the rounding of floats up to a million times.
    for formula, value in expected_values(world, exact):
        found, right = game.evaluate(formula), float(value)
        assert found == pytest.approx(right, rel=1e-9, abs=1e-7), f"reference: {formula} is {found}, not {right}"
    return tested | exact.seen | {"held to the reference"}


def expected_values(world, exact):
    counts = exact.count | {id: id in exact.achieved for id in world["achievement"]}
    for kind, function in (("action", "uses"), ("project", "completed"), ("achievement", "achieved")):
        yield from ((f"{function}({id})", counts[id]) for id in world[kind])
    for id, exponent in world["manner"]["exponents"].items():
        yield f"{id} / 1e{exponent}", exact.amount[id]
        yield f"earned({id}) / 1e{exponent}", exact.earned[id]
    yield "boost", exact.boost()
    yield from exact.expected_values()
    yield from ((f"time({id})", Fraction(exact.reading(id), SECOND)) for id in world["clock"])
    for id, (clock, end) in exact.ends.items():
        if id in world["project"]:
            yield f"remaining({id})", (end - exact.reading(clock)) / SECOND
    if (names := world["manner"]["hook"]) is not None and not world.get("prestige"):
        kinds = [kind for event, kind in COUNTED_EVENTS.items() if event in names or not names]
        yield "heard()", sum(counts[id] for kind in kinds for id in world[kind])

"""Short ways to play the greenhouse in a test."""

import json

import starcore
from starcore_garden.rules.views import survey

HOUR, DAY = 3600, 86400


def opened(game):
    game.set_amount("insights", 29)
    return do(game, "research min_1", "research min_2")


def do(game, *commands):
    for command in commands:
        game.do(command)
    return game


def open_every_plot(game):
    for resource in ("starleaf", "glow_nectar", "prism_resin"):
        game.set_amount(resource, 10_000)
    return do(game, *(f"open_plot {number}" for number in range(10, 21)))


def build(game, *ornaments):
    for ornament in ornaments:
        for resource in ("crystals", "garden_ribbons", "starleaf", "glow_nectar", "prism_resin"):
            game.set_amount(resource, 10_000)
        game.do(f"build_ornament {ornament}")
    return game


def filled(game):
    """Every plot sown and every place decorated, in a game that has seeds of every plant."""
    plants = game.content.entries("plant")[::-1]
    do(open_every_plot(game), *(f"plant {plants[number].id} {number + 1}" for number in range(20)))
    return build(game, *(it.id for it in game.content.entries("garden_ornament") if not it.unlock))


def board(game):
    return [it.entry.local_id for it in survey(game).orders]


def plot(game, number):
    return next(it for it in survey(game).plots if it.number == number)


def reloaded(game, content=None):
    return starcore.Game(content or game.content, json.loads(json.dumps(game.export())))


def saved_garden(game):
    """All that the pack's systems save, and the harvest in store."""
    systems = {key: block for key, block in game.export()["systems"].items() if key.startswith("garden.")}
    return systems, [game.amount(it) for it in ("starleaf", "glow_nectar", "prism_resin", "garden_ribbons")]

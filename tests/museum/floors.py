"""Museums to measure: furnished by commands, with money and exhibits given."""

from itertools import product

from museum.curator import begun
from starcore_museum.rules.floor.store import Store

HALLS = ("prehistory", "marine", "wasteland", "cosmos", "lodge")


def wealthy(content, seed=1, halls=1):
    game = begun(content, seed)
    for resource in game.content.entries("resource"):
        if resource.pack == "museum":
            game.set_amount(resource, 1e9)
    for command in (*["museum_promote"] * 3, *(f"museum_open {it}" for it in HALLS[1:halls])):
        game.do(command)
    return game


def widen(game, hall, width, height):
    """As large and as plain as a hall of the first release could be."""
    game.update(game.entry("museum_hall", hall), size=[width, height], landmarks=False)


def give(game, id, copies=1):
    exhibit = game.entry("museum_exhibit", id)
    for _ in range(copies + max(0, len(exhibit["parts"]) - 1)):
        game.system(Store).receive(exhibit, 1)


def busy(content, exhibits, staff, seed=1):
    """Up to 40 exhibits a hall, with boxes, comforts and decoration between them."""
    halls = HALLS[: -(-exhibits // 40)]
    game = wealthy(content, seed, len(halls))
    for hall in halls:
        widen(game, hall, 30, 16)
        entries = content.entries("museum_exhibit")
        fitting = [it for it in entries if "habitat" not in it and ("hall" not in it or it["hall"].local_id == hall)]
        fitting = [it for it in fitting if max(it["size"]) <= 2]
        for index, (y, x) in enumerate(list(product(range(3, 15, 3), range(0, 30, 3)))[: exhibits // len(halls)]):
            give(game, exhibit := fitting[index % len(fitting)].id)
            game.do(f"museum_show {hall} {exhibit} {x} {y}")
        for x in range(0, 30, 6):
            game.do(f"museum_build {hall} donation_box {x} 2")
            game.do(f"museum_build {hall} potted_palm {x} 15")
        game.do(f"museum_room {hall} washroom 8 0 2 2")
        game.do(f"museum_room {hall} museum_cafe 1 0 3 2")
    for number in range(staff):
        game.do(f"museum_hire {('floor_guard', 'floor_janitor', 'floor_assistant', 'fossil_expert')[number % 4]}")
        game.do(f"museum_post {number + 1} {halls[number // 4 % len(halls)]}")
    return game

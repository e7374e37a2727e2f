import pytest

from core.brief_packs import do, say, values

AGAIN = 'reset_by = ["again"]'
PRESTIGE = "prestige.again = { unlock = true }\n"


def warning(game):
    view = game.view(game.entry("prestige", "again"))
    return {say(game, it.text): say(game, it.value) for it in view.losses}, [say(game, it) for it in view.rewards]


@pytest.mark.parametrize("rate", ["mill", "output", "rate(bran)", "time(night) * 0 + 1e9 * level(sails)"])
def test_a_reset_ends_a_held_rate_that_read_what_it_reset(game_of, rate):
    game = game_of(
        PRESTIGE
        + f"""
        resource.mill = {{ rate = 1, clock = "night", {AGAIN} }}
        tech.sails = {{ cost = {{}}, {AGAIN} }}
        stat.output = {{ base = "mill" }}
        resource.bran = {{ rate = "mill", clock = "night" }}
        resource.flour = {{ rate = "{rate}", clock = "night" }}
        resource.dust = {{ rate = "time(night)", clock = "night" }}
        """
    )
    game.set_amount("mill", 1e9)
    game.do("research sails")
    game.play(0.5)
    game.do("prestige again")
    game.play(0.5)
    assert values(game, "flour", "dust") == (5e8, 0)


WELLS = """
import starcore

class Wells(starcore.System):
    name = "wells"
    resets = {"type": "array", "items": {"$ref": "common.json#/$defs/reference", "x-kind": "prestige"}}
    kinds = (starcore.Kind("well", {"properties": {"reset_by": resets}}, {"depth": 0}),)

    @starcore.command("deepen", "well")
    def deepen(self, well):
        yield
        self.game.update(well, depth=1)

@starcore.hookimpl
def starcore_systems():
    yield Wells
"""


def test_the_losses_list_all_that_is_reset_and_nothing_else(game_of):
    game = game_of(
        PRESTIGE
        + f"""
        action.wave = {{ rewards = [], {AGAIN} }}
        action.nod = {{ rewards = [] }}
        queue.yard = {{ slots = 1, clock = "night", claim = "auto", {AGAIN} }}
        project.dig = {{ queue = "yard", duration = 1, rewards = [] }}
        well.deep = {{ {AGAIN} }}
        well.dry = {{ {AGAIN} }}
        """,
        plugin=WELLS,
    )
    do(game, "act wave", "act nod", "start dig", "deepen deep")
    game.play(1)
    assert warning(game)[0].keys() == {"wave", "dig", "deep"}


def test_what_the_rewards_give_back_is_not_lost(game_of):
    game = game_of(f"""
        tech.drill = {{ cost = {{}}, {AGAIN} }}
        tech.pick = {{ cost = {{}}, max_level = 9, {AGAIN} }}
        prestige.again = {{ unlock = true, rewards = [
          {{ type = "level", tech = "drill" }}, {{ type = "level", tech = "pick" }}] }}
    """)
    do(game, "research drill", "research pick 4")
    losses, rewards = warning(game)
    assert (list(losses), rewards) == (["pick"], ["drill +1 level", "pick +1 level"])
    assert losses["pick"].index("4") < losses["pick"].index("1")


@pytest.mark.parametrize(("talent", "promised"), [("", "+3 fame"), (f", {AGAIN}", "a choice of 1 in 3 talents")])
def test_a_talent_is_promised_only_if_one_will_be_left(game_of, talent, promised):
    game = game_of(f"""
        resource.fame = {{}}
        talent.keen = {{ modifiers = []{talent} }}
        prestige.again = {{ unlock = true, rewards = [{{ type = "talent_choice", otherwise = [+3 fame] }}] }}
    """)
    do(game, "prestige again", "choose 1")
    assert warning(game)[1] == [promised]
    game.do("prestige again")
    assert values(game, "fame", "choices()") == ((0, 1) if talent else (3, 0))

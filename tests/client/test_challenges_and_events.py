import pytest

from core.brief_packs import toml

GAME = """
clock.day.mode = "paused"
stat.flow = { base = 2 }
resource.ink = { rate = "flow", clock = "day", reset_by = ["bind"] }
resource.gems = {}
prestige.bind = { unlock = "ink >= 1", confirm = CONFIRM }
"""
FROST = """
challenge.frost = { reset = "bind", goal = "ink >= 5", visible = "not active(self)", rewards = [+3 gems], rules = [
  { stat = "flow", multiply = 0.5 }] }
"""
EVENTS = """
event.moth = { clock = "day", every = 5, lasts = 9, rewards = [+1 gems] }
event.spark = { clock = "day", every = 5, lasts = 4, rewards = [+10 gems] }
event.ghost = { clock = "day", every = 5, lasts = 3, visible = false }
event.pedlar = { clock = "day", every = 5, lasts = 20, choices = [
  { text = "Buy a gem", cost = { ink = 4 }, rewards = [+100 gems] }, { text = "Rob him", unlock = "gems > 900" }] }
"""


@pytest.fixture
def play(open_game, write_pack):
    def play(text, confirm="true"):
        return open_game(write_pack(toml(GAME.replace("CONFIRM", confirm) + text), requires_base=False), language="en")

    return play


def test_a_challenge_asks_before_each_reset(play):
    player = play(FROST)
    player.wait(3)
    player.click("enter mod.frost")
    assert player.sees("6 → 0")
    player.click("confirm")
    player.wait(5)
    player.click("leave")
    assert player.sees("ends unfinished")
    player.press("escape")
    player.click("finish")
    assert player.sees("+3 gems") and not player.sees("ends unfinished")
    player.click("confirm")
    assert player.game.amount("gems") == 3
    assert player.sees("Complete")


def test_without_confirm_nothing_asks(play):
    player = play(FROST, confirm="false")
    player.wait(1)
    player.click("prestige mod.bind")
    player.click("enter mod.frost")
    assert player.game.holds("resets(bind) == 1 and active(frost)")


def test_events_float_to_be_clicked_or_taken_by_a_key(play):
    player = play(EVENTS)
    assert not player.has("event:mod.moth")
    player.wait(5)
    assert not player.has("event:mod.ghost")
    player.press("g")
    assert player.game.amount("gems") == 10
    player.click("event:mod.moth")
    assert player.game.amount("gems") == 11
    player.press("g")
    assert player.sees("Buy a gem")


def test_choices_can_wait_and_may_run_out(play):
    player = play(EVENTS)
    player.wait(5)
    player.click("event:mod.pedlar")
    assert player.sees("Needs gems above 900")
    player.click("later")
    player.enter("event:mod.pedlar")
    player.click("answer mod.pedlar 1")
    assert (player.game.amount("gems"), player.has("later")) == (100, False)
    player.wait(5)
    player.click("event:mod.pedlar")
    player.wait(20)
    assert player.sees("This is over")


def test_the_section_has_the_answers_too(play):
    player = play(EVENTS + 'tab.all = { sections = [{ type = "events" }] }')
    assert player.sees("in 5s")
    player.wait(5)
    player.press("g", "g")
    player.click("answer mod.pedlar 1")
    assert player.game.amount("gems") == 111

from packs.test_claimed_names import GUILD, VILLAGE


def test_a_plugins_section_and_the_engines_of_one_name_each_draw_and_do_their_own(open_game, make_pack):
    player = open_game(GUILD, make_pack(VILLAGE, id="village"), language="en")
    player.click("Hall")
    player.click("Work: Smith")
    assert (player.game.amount("wares"), player.sees("farmer")) == (9, False)
    player.click("green")
    assert (player.sees("farmer"), player.sees("Smith")) == (True, False)
    player.click("more:village.farmer")
    assert player.game.evaluate("workers(farmer)") == 1


def test_a_game_with_no_tabs_shows_the_engines_section(open_game, make_pack):
    no_tabs = make_pack("patch.tab.hall.delete = true", id="bare", requires=["guild"])
    village = make_pack(VILLAGE.partition("tab.green")[0], id="village")
    assert open_game(GUILD, no_tabs, village, language="en").has("more:village.farmer")

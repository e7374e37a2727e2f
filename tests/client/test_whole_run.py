"""From a new game to the first ascension, with nothing given: once by mouse, and once with Tab and Enter alone."""

import pytest

NIGHT = 8 * 3600


@pytest.mark.parametrize("hand", ["click", "enter"])
def test_to_the_first_ascension(open_game, hand):
    player = open_game(language="zh" if hand == "click" else "en")
    game, use = player.game, getattr(player, hand)

    def research(tech):
        for key in ("tab:base.tech", f"tech:base.{tech}", f"research base.{tech}"):
            use(key)

    def stay_away(seconds):
        player.sleep(seconds)
        use("resume")

    for _ in range(3):
        use("quick")
        player.wait(20)
    research("min_1")
    use("tab:base.idle")
    use("start base.idle_scan")
    for _ in range(8):
        player.wait(60)
        use("again base.idle_scan")
    research("min_2")
    research("shuttle_bay")
    for _ in range(3):
        stay_away(NIGHT)
        research("storage")
    use("tab:base.expedition")
    stay_away(NIGHT)
    use("start base.site_outer_ring")
    for _ in range(34):
        stay_away(NIGHT)
        use("again base.site_outer_ring")
    assert game.amount("contact") == 100

    for key in ("tab:base.starmap", "prestige base.ascension", "confirm", "ceremony:close", "choose 1"):
        use(key)
    assert (game.amount("ascensions"), game.amount("contact"), game.evaluate("choices()")) == (1, 0, 0)
    assert player.sees("1 / 14") and not player.ui.attention.faults

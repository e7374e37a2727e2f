"""The pacing of Heronford, and that its choices are real."""

import json
from datetime import UTC, datetime

import pytest

from starcore.saves.session import save_of

GAME = "heronford"
MINUTE, HOUR, DAY = 60, 3600, 86400
TRADES = "reaper", "woodcutter", "quarrier", "scribe", "fisher", "digger", "shepherd", "miner"


def staff(game, **workers):
    for job, count in (*dict.fromkeys(TRADES, 0).items(), *workers.items()):
        game.do(f"assign {job} {count}")


def swap(game, old, new):
    game.set_amount("coin", 30_000)
    game.do(f"sell {old}")
    game.do(f"research {new}")


def test_the_bot_bridges_the_river_in_three_to_six_days(bot):
    reached = bot(6 * DAY, until="level(arch_5)").reached
    when = {name.split(".")[-1]: time for name, time in reached.items() if name.startswith("tech.")}
    assert when["cottage"] < MINUTE and 2 * MINUTE < when["school"] < when["mill"] < 10 * MINUTE
    assert DAY < when["arch_1"] < 2.5 * DAY and when["arch_5"] > 3 * DAY
    assert {time // DAY for time in when.values()} >= set(range(int(when["arch_5"] // DAY)))


@pytest.mark.parametrize(("absence", "cellars_win"), [(HOUR, False), (12 * HOUR, True)])
def test_cellars_suit_long_absences_and_long_days_short_ones(mid_game, absence, cellars_win):
    cellars, days = mid_game(), mid_game()
    swap(days, "deep_cellars", "long_days")
    for game in (cellars, days):
        staff(game, woodcutter=10)
        game.set_amount("timber", 0)
        game.away(absence)
    assert (cellars.amount("timber") > days.amount("timber")) == cellars_win


@pytest.mark.parametrize(("hours", "cheer_wins"), [(4, False), (36, True)])
def test_a_caller_s_cheer_overtakes_the_gift_only_in_time(mid_game, hours, cheer_wins):
    def worked(choice):
        """Each good counts by the work that it takes. The stores are emptied before they fill."""
        game, total = mid_game(), 0
        staff(game, reaper=15, woodcutter=20, quarrier=15)
        worth = "grain / 1.35 + timber / 0.6 + stone / 0.5"
        for good in ("grain", "timber", "stone"):
            game.set_amount(good, 50_000)
        (caller,) = (it.id for it in game.content.entries("event") if game.holds(f"active({it.id})"))
        game.do(f"answer {caller} {choice}")
        for _ in range(hours):
            game.away(HOUR)
            total += game.evaluate(worth)
            for good in ("grain", "timber", "stone"):
                game.set_amount(good, 0)
        return total

    assert (worked(1) > worked(2)) == cheer_wins


def test_no_round_of_trades_leads_back_to_where_it_began(content):
    actions = [it for it in content.entries("action") if it.cost]
    leads_to = {(paid.id, reward["resource"].id) for it in actions for paid in it.cost for reward in it.rewards}
    for _ in actions:
        leads_to |= {(a, d) for a, b in leads_to for c, d in leads_to if b == c}
    assert leads_to and not [a for a, b in leads_to if a == b]


def test_a_neglected_village_is_whole_after_a_week(mid_game):
    game = mid_game()
    staff(game)
    before = game.evaluate("villagers"), game.evaluate("cheer")
    game.away(7 * DAY)
    assert (game.evaluate("villagers"), game.evaluate("cheer")) == before
    staff(game, woodcutter=30)
    assert game.holds("rate(timber) == 30 * timber_yield and timber_yield > 1")


def test_a_save_s_summary_leaves_out_the_hidden_count(mid_game):
    shown = [it["name"]["en"] for it in json.loads(save_of(mid_game(), datetime.now(UTC)))["progress"]]
    assert shown[0] == "Grain" and "Callers met" not in shown

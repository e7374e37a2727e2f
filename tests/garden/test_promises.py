"""Nothing is lost, time may be cut anywhere, and the base game is left alone."""

import contextlib
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import starcore
from garden.greenhouse import DAY, HOUR, build, do, open_every_plot, opened, plot, reloaded, saved_garden
from starcore_garden.rules.plots import Plots
from starcore_garden.rules.views import survey

_WHOLE_DOME = (
    *("act run_sun_lamps", "replant_all", "deliver order_something_green", "save_layout 1", "sow_layout 1"),
    *("put_away dome_fountain", "set_out dome_fountain", "plant_all starmoss"),
)
plots = st.integers(1, 20)
moves = st.one_of(
    st.tuples(st.just("plant {plant} {0}"), plots, st.integers(0, 27)),
    st.tuples(st.sampled_from(_WHOLE_DOME), plots, plots),
    st.tuples(st.sampled_from(["tend {0}", "replant {0}", "uproot {0}", "transplant {0} {1}"]), plots, plots),
    st.tuples(st.just("wait"), st.integers(1, DAY * 1000), st.just(0)),
)
sowings = st.lists(st.tuples(st.just("plant {plant} {0}"), plots, st.integers(0, 27)), min_size=8, max_size=20)
histories = st.builds(list.__add__, sowings, st.lists(moves, max_size=12))


@pytest.fixture(scope="module")
def garden_after(tmp_path_factory):
    """Plays a history on a greenhouse that has every plot and every seed."""
    folder = tmp_path_factory.mktemp("stocked")
    head = '[pack]\nid = "stocked"\nname = "S"\nversion = "1"\napi = 1\nrequires = { garden = "*" }'
    (folder / "pack.toml").write_text(head)
    (folder / "seeds.toml").write_text('[patch.plant."*"]\nset = { seeds = 3 }')
    content = starcore.load(folder, only=True, home=starcore.Home(folder / "home")).content
    start = build(open_every_plot(opened(starcore.Game(content, seed=1))), "dome_fountain", "dome_chimes")

    def play(history):
        game = reloaded(start)
        for move, first, second in history:
            if move == "wait":
                game.away(first / 1000)
                continue
            with contextlib.suppress(starcore.Refused):
                game.do(move.format(first, second, plant=content.entries("plant")[second % 28].id))
        return game

    return play


@settings(max_examples=30)
@given(history=histories, absences=st.lists(st.integers(61, 40 * DAY), min_size=1, max_size=3))
def test_no_absence_loses_a_plant_a_stage_or_a_harvest(garden_after, history, absences):
    game = garden_after(history)
    for seconds in absences:
        before, store = survey(game), saved_garden(game)[1]
        game = reloaded(game)
        game.away(seconds)
        after = survey(game)
        assert saved_garden(game)[1] == store
        assert [it.entry for it in after.orders[: len(before.orders)]] == [it.entry for it in before.orders]
        assert [it.seeds for it in after.species] == [it.seeds for it in before.species]
        for was, now in zip(before.plots, after.plots, strict=True):
            assert (now.soil, now.condition) == (was.soil, was.condition)
            if was.plant:
                assert now.plant is was.plant
                assert now.stage >= was.stage
                assert now.share >= was.share
            if was.state == "ripe":
                assert (now.state, now.outlook.produce) == ("ripe", was.outlook.produce)


@settings(max_examples=30)
@given(
    history=histories,
    cuts=st.lists(st.integers(1, 3 * DAY * 1000), min_size=2, max_size=8, unique=True).map(sorted),
    ways=st.lists(st.sampled_from(["play", "away", "save"]), min_size=8, max_size=8),
)
def test_the_way_time_is_cut_changes_nothing(garden_after, history, cuts, ways):
    whole = garden_after(history)
    pieces = reloaded(whole)
    whole.away(cuts[-1] / 1000)
    for (start, end), way in zip(pairwise([0, *cuts]), ways, strict=False):
        pieces = reloaded(pieces) if way == "save" else pieces
        (pieces.play if way == "play" else pieces.away)((end - start) / 1000)
    assert saved_garden(pieces) == saved_garden(whole)


def tended_garden(game):
    build(open_every_plot(game), "dome_fountain")
    do(game, "plant coilfern 1", "plant rimereed 20", "plant starmoss 3", "tend_all", "resoil quartz_sand 2")
    do(game, "plant starmoss 9", "save_layout 1").play(400)
    return do(game, "harvest 9")


def test_an_ascension_keeps_everything(game):
    before = saved_garden(tended_garden(game))
    game.set_amount("contact", 100)
    game.do("prestige ascension")
    assert (game.evaluate("level(min_2)"), saved_garden(game)) == (0, before)


def test_switched_off_it_sleeps_through_time_and_an_ascension(game, content_of):
    before = saved_garden(tended_garden(game))
    without = reloaded(game, content_of("base"))
    without.away(2 * DAY)
    without.set_amount("contact", 100)
    without.do("prestige ascension")
    back = reloaded(without, game.content)
    assert saved_garden(back) == before
    do(back, "harvest 3", "plant starmoss 3")


def test_a_plant_whose_pack_is_removed_frees_its_plot_and_comes_back(game, make_pack, content_of):
    extra = 'plant.kelp = { name = "Kelp", ripens = "1h", seeds = 1, steady = true, harvest = { starleaf = 1 } }'
    both = content_of(make_pack(extra, requires=["garden"]))
    modded = do(reloaded(game, both), "plant kelp 5")
    modded.play(HOUR / 4)
    plain = do(reloaded(modded, game.content), "plant starmoss 5")
    plain.away(DAY)
    back = reloaded(plain, both)
    assert (plot(back, 5).plant.local_id, plot(back, 1).plant.local_id, plot(back, 1).share) == (
        "starmoss",
        "kelp",
        0.25,
    )
    back.play(HOUR * 0.75)
    assert plot(back, 1).state == "ripe"


def test_a_player_who_ignores_it_gets_the_base_games_exact_numbers(content_of):
    def numbers(pack):
        game = opened(starcore.Game(content_of(pack), seed=3))
        for _ in range(6):
            do(game, "start idle_scan", "start idle_refine", "start decode_0").play(1234.567)
            game.away(7 * HOUR)
            do(game, "claim_all", "research storage")
        entries = [it for kind in ("resource", "stat") for it in game.content.entries(kind) if it.pack == "base"]
        return {it.id: game.evaluate(it.id) for it in entries}

    assert numbers("garden") == numbers("base")


def test_it_does_not_make_other_packs_catch_up_second_by_second(make_pack, content_of, monkeypatch):
    mill = """
    resource.grain = { name = "Grain", rate = 2, clock = "dome_time" }
    resource.flour = { name = "Flour" }
    converter.mill = { name = "Mill", inputs = { grain = 1 }, outputs = { flour = 1 }, clock = "dome_time" }
    """
    game, events = starcore.Game(content_of(make_pack(mill, requires=["garden"]))), []
    due = Plots.due
    monkeypatch.setattr(Plots, "due", lambda plots: events.append(None) or due(plots))
    game.away(HOUR)
    assert game.amount("flour") == HOUR
    assert 0 < len(events) < HOUR / 10

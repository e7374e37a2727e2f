import pytest

import starcore
from garden.greenhouse import DAY, HOUR, do, open_every_plot, plot, reloaded
from starcore_garden.rules.journal import Journal
from starcore_garden.rules.views import outlook_if_sown, survey


def test_starmoss_takes_five_minutes_in_every_spell_soil_and_company(rich):
    do(rich, "plant comet_vine 5")
    others = [1, 2, 3, 4, 6, 7, 8, 9]
    for _ in range(32):
        do(rich, *(f"plant starmoss {number}" for number in others))
        rich.play(299.999)
        assert {plot(rich, number).state for number in others} == {"growing"}
        rich.play(0.001)
        do(rich, *(f"harvest {number}" for number in others))
        rich.play(3 * HOUR - 300)


def test_starmoss_alone_never_crosses(game):
    do(game, "plant starmoss 1", "plant starmoss 3", "plant starmoss 5").away(DAY)
    assert game.evaluate("plots_ripe()") == 3
    assert game.evaluate("plots_growing()") == 0


@pytest.mark.parametrize(
    ("number", "neighbour", "speed"),
    [(2, None, 1.2), (1, None, 1.2 * 1.3), (9, None, 1.2 * 0.8), (2, "starmoss 5", 1.2 * 1.1), (2, "starmoss 6", 1.2),
     (2, "lanternberry 3", 1.2 * 0.8)],
)  # fmt: skip
def test_season_soil_and_direct_neighbours_set_the_speed(rich, number, neighbour, speed):
    do(rich, f"plant coilfern {number}", *([f"plant {neighbour}"] if neighbour else []))
    rich.play(900 / speed - 0.01)
    assert plot(rich, number).state == "growing"
    rich.play(0.02)
    assert plot(rich, number).state == "ripe"


def test_a_plant_is_warned_of_sleeps_at_its_stage_and_wakes(rich):
    rich.play(DAY - 600)
    do(rich, "plant rimereed 2")
    assert (plot(rich, 2).state, plot(rich, 2).outlook.sleeps_in) == ("turning", 600)
    rich.play(600)
    asleep = plot(rich, 2)
    assert (asleep.state, asleep.outlook.wakes_in) == ("dormant", DAY)
    assert asleep.share == pytest.approx(600 * 1.2 * 1.2 / 1500)
    rich.play(DAY - 1)
    assert plot(rich, 2).share == asleep.share
    rich.play(2)
    assert plot(rich, 2).state == "growing"


def test_an_ember_cactus_keeps_its_neighbours_awake(rich):
    do(rich, "plant sunwheel 2")
    assert plot(rich, 2).state == "dormant"
    do(rich, "plant ember_cactus 5")
    assert plot(rich, 2).state == "growing"
    do(rich, "transplant 5 9")
    assert plot(rich, 2).state == "dormant"


@pytest.mark.parametrize("plant", ["chimebell", "sunwheel", "void_coral", "moon_pear", "corebloom"])
def test_the_forecast_comes_true(rich, plant):
    do(rich, "plant echo_lotus 2", "plant coilfern 4").play(20 * HOUR)
    promised = outlook_if_sown(rich, rich.entry("plant", plant), 5)
    do(rich, f"plant {plant} 5").play(promised.ripe_in - 0.01)
    assert plot(rich, 5).state != "ripe"
    rich.play(0.02)
    do(rich, "harvest 5")
    assert {it: rich.amount(it) for it in promised.produce} == promised.produce


def test_a_ripe_pair_sows_the_gap_between_them_and_is_spared_until_it_has(game):
    do(game, "plant starmoss 1", "plant coilfern 3", "plant starmoss 7").play(751)
    assert (plot(game, 2).state, game.evaluate("discovered(glowcap)")) == ("crossing", 0)
    do(game, "harvest_all")
    assert [plot(game, number).state for number in (1, 3, 7)] == ["ripe", "ripe", "empty"]
    game.play(120)
    assert (plot(game, 2).plant.local_id, plot(game, 2).fresh) == ("glowcap", True)
    assert game.evaluate("discovered(glowcap)")
    do(game, "harvest_all", "uproot 2")
    assert (game.evaluate("plots_ripe()"), game.evaluate("seeds(glowcap)")) == (0, 1)


def test_uprooting_a_crosss_child_again_and_again_gives_one_seed(game):
    do(game, "plant starmoss 1", "plant coilfern 3").play(751)
    for _ in range(5):
        game.play(120)
        game = do(reloaded(game), "transplant 2 9", "uproot 9")
    assert game.evaluate("seeds(glowcap)") == 1
    do(game, "plant glowcap 9").play(120)
    assert do(game, "uproot 2").evaluate("seeds(glowcap)") == 0
    game.away(DAY)
    assert do(game, "harvest 2").evaluate("seeds(glowcap)") == 1


def test_a_cross_toward_something_new_takes_the_plot_from_a_known_one(game):
    do(game, "plant rimereed 8", "plant starmoss 1", "plant coilfern 3").play(1500)
    do(game, "uproot 2").play(60)
    assert plot(game, 2).cross.child.local_id == "glowcap"
    assert plot(do(game, "transplant 8 5"), 2).cross.child.local_id == "chimebell"


def test_sun_lamps_turn_energy_into_growth(rich):
    do(rich, "plant quartz_orchid 2", "plant echo_lotus 8", "plant sunwheel 6", "plant starmoss 4", "act run_sun_lamps")
    assert [plot(rich, number).share for number in (2, 8, 6, 4)] == [1, 2 / 24, 0, 0]
    assert (plot(rich, 2).state, rich.amount("energy")) == ("ripe", 4)


def test_a_cross_stops_when_a_parent_is_taken(game):
    do(game, "plant starmoss 1", "plant coilfern 3").play(800)
    do(game, "harvest 1").play(HOUR)
    assert plot(game, 2).state == "empty"


def test_a_cross_waits_for_its_season(rich):
    do(rich, "plant lanternberry 1", "plant ember_cactus 9").play(2 * DAY)
    do(rich, "transplant 9 3").play(3 * DAY)
    assert (plot(rich, 2).state, plot(rich, 2).share) == ("crossing", 0)
    rich.play(HOUR)
    assert plot(rich, 2).plant.local_id == "sunwheel"


def test_every_species_can_be_bred_from_the_first_three(game):
    while wanted := [it for it in survey(game).species if not it.discovered and not it.entry.variant_of]:
        crosses = (cross for it in wanted for cross in it.crosses)
        cross = next(it for it in crosses if all(game.holds(f"discovered({each.id})") for each in it["parents"]))
        do(game, f"plant {cross['parents'][0].id} 1", f"plant {cross['parents'][1].id} 3")
        assert any(game.away(3 * DAY) and game.evaluate("plots_ripe()") == 3 for _ in range(6))
        do(game, "harvest_all")
        assert game.holds(f"seeds({cross['child'].id}) == 1")
    assert game.evaluate("species_discovered()") == 14


def test_tending_raises_the_harvest_and_gives_a_spare_seed(game):
    do(game, "plant rimereed 2", "plant rimereed 8")
    for _ in range(5):
        do(game, "tend 2").play(313)
    game.away(30 * DAY)
    do(game, "harvest 8")
    assert (game.amount("starleaf"), game.evaluate("seeds(rimereed)")) == (9, 1)
    do(game, "harvest 2")
    assert (game.amount("starleaf"), game.evaluate("seeds(rimereed)"), plot(game, 2).condition) == (9 + 14, 3, 4)


def test_sowing_and_uprooting_cannot_stand_in_for_care(game):
    for _ in range(3):
        do(game, "plant starmoss 1", "tend 1", "uproot 1")
    assert plot(game, 1).condition == 0


def test_moving_swaps_plants_and_keeps_their_growth(game):
    do(game, "plant starmoss 1").play(150)
    do(game, "plant coilfern 2", "transplant 1 2")
    assert [(it.plant.local_id, it.share) for it in (plot(game, 1), plot(game, 2))] == [
        ("coilfern", 0),
        ("starmoss", 0.5),
    ]


def test_the_plots_grow_from_three_by_three_to_five_by_four(game):
    def shape():
        places = [(it.entry["column"], it.entry["row"]) for it in survey(game).plots if it.state != "locked"]
        return len(places), *(len(set(axis)) for axis in zip(*places, strict=True))

    assert shape() == (9, 3, 3)
    open_every_plot(game)
    assert shape() == (20, 5, 4)


def test_the_summary_marks_and_journal_tell_of_an_absence(game):
    do(game, "plant starmoss 1", "plant coilfern 3")
    summary, say = game.away(4 * DAY), starcore.Voice(game).say
    clock = next(it for it in summary.clocks if it.id == "garden.dome_time")
    assert (clock.applied, clock.cap, clock.cap_reached) == (3 * DAY, 3 * DAY, True)
    assert [(say(it.text), say(it.value)) for it in (*summary.changes, *summary.waiting)] == [
        ("It Came Up by Itself", "achieved"),
        ("Plants grew in", "3 plots"),
        ("New species", "Glowcap"),
        ("No plant died", ""),
        ("New orders", "The Crew's Salad, Air Filters"),
        ("It Came Up by Itself", "ready to claim"),
        ("Ripe plants", "3 to harvest"),
    ]
    game = do(reloaded(game), "view_plot 1")
    assert [plot(game, number).fresh for number in (1, 2, 3)] == [False, True, True]
    journal = game.system(Journal)
    assert journal.since_last_visit() == 4 * DAY
    assert [(it.what, it.plant.local_id) for it in journal.notes() if it.since_last_visit] == [
        ("ripened", "glowcap"),
        ("crossed", "glowcap"),
        ("ripened", "coilfern"),
        ("ripened", "starmoss"),
    ]
    game.away(HOUR)
    assert (journal.since_last_visit(), any(it.since_last_visit for it in journal.notes())) == (HOUR, False)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("plant starmoss 1", "Plot 1 already holds Starmoss."),
        ("plant starmoss 10", "Plot 10 has not been opened yet."),
        ("plant starmoss 0", "There is no plot 0"),
        ("plant starmoss 21", "There is no plot 21"),
        ("tend " + "9" * 400, "There is no plot 999"),
        ("plant starmoss one", "not a whole number"),
        ("plant starmos 2", "did you mean `starmoss`"),
        ("plant glowcap 2", "You have no Glowcap seed."),
        ("harvest 1", "Starmoss is not ripe yet: about 5m to go."),
        ("harvest 2", "Nothing grows in plot 2."),
        ("harvest -1", "There is no plot -1"),
        ("replant_all", "Nothing is ripe yet."),
        ("tend 1", "Plot 1 has been tended."),
        ("transplant 1 1", "Choose another plot"),
        ("transplant 1 10", "Plot 10 has not been opened yet."),
        ("open_plot 1", "Plot 1 is already open."),
        ("open_plot 10", "Starleaf"),
        ("open_plot 16", "open plots"),
        ("resoil dome_loam 2", "already filled with Loam"),
        ("resoil cinder_bed 2", "Ember Cactus"),
        ("plant_all glowcap", "You have no Glowcap seed."),
        ("deliver order_something_green", "Still to harvest: Starmoss ×3."),
        ("deliver order_jam", "is not on the board"),
        ("build_ornament dome_fountain", "Ribbons"),
        ("build_ornament dome_stove", "Iron Stove"),
        ("set_out dome_fountain", "You have not built Dew Fountain."),
        ("put_away dome_fountain", "is not set out"),
        ("save_layout 5", "There is no layout 5"),
        ("sow_layout " + "9" * 400, "There is no layout 999"),
        ("sow_layout 2", "Nothing is saved as layout 2."),
        ("act run_sun_lamps", "Sun lamps"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(game, command, reason):
    before = do(game, "plant starmoss 1", "tend 1").export()
    with pytest.raises(starcore.Refused) as refusal:
        game.do(command)
    assert reason in starcore.Voice(game).say(refusal.value.reason)
    assert game.export() == before

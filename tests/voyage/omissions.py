"""What is lost by doing without one thing, over a day of visits that are played alike and give no other command."""

import starcore
from voyage.passage import NIGHT, attempt

_SITES = ("quiet_gallery", "lamp_tower", "sixty_hulls")
_TRIPS_LEFT = " + ".join(f"remaining({it})" for it in _SITES)
MEASURES = {
    "echoes": "echoes_heard + echoes_due",
    "bearings": f"total_earned(bearings) - ({_TRIPS_LEFT}) / 8h",
    "canvas": "total_earned(canvas)",
    "output": "crystals_per_sec",
}
MEASURABLE = 0.01
RELICS = ("rivet_gun", "tuning_fork", "spoon", "pear_cutting")
USUAL = ("idle_anchor", "idle_scan", "vigil")
LENGTHENED = {
    "annealing": "idle_refine",
    "full_catalogue": "idle_archive",
    "assembly_line": "idle_drones",
    "held_note": "idle_resonance",
    "wide_loom": "sailmaking",
}
# After the end the lamp outshines long work, so what feeds that is measured under the Hollow's rule.
SETTINGS = {it: {"in_the_hollow": True} for it in ("long_exposure", "held_note")}
SETTINGS |= {it: {"first": ("automate night_bell on",)} for it in ("night_bell", "unbroken_shift")}


def _outset(content, saved):
    """The shop is all owned, and no core's rule holds. The sites, the mining tech and the fleet are begun anew."""
    game = starcore.Game(content, saved)
    attempt(game, "leave", "claim_all", "automate night_bell off")
    attempt(game, *(f"cancel {it.id}" for it in content.entries("project")))
    attempt(game, *(f"assign {it.id} 0" for it in content.entries("job")), *(f"assign {it} 1" for it in RELICS))
    for tech in content.entries("tech"):
        if "echo_shop" in tech.tags:
            game.update(tech, level=max(1, game.record(tech).level))
        elif "fleet" in tech.tags:
            game.update(tech, level=0)
    game.update(game.entry("challenge", "thimble"), level=0)
    depths = {f"{it}_depth": 7 for it in _SITES}
    for resource, amount in {"contact": 100, "salvage": 3, "bearings": 21, **depths}.items():
        game.set_amount(resource, amount)
    game.do("prestige ascension")
    return game.export()


def _day(content, saved, projects, *, without=None, first=(), sorts_the_hold=True, in_the_hollow=False):
    game = starcore.Game(content, saved)
    if in_the_hollow:
        game.update(game.entry("prestige", "landfall"), count=0)
    if without:
        game.update(game.entry("tech", without), level=0)
    attempt(game, *first)
    before = {name: game.evaluate(it) for name, it in MEASURES.items()} | {"output": 0}
    for _ in range(3):
        attempt(game, *(f"start {it}" for it in projects))
        game.away(NIGHT)
        attempt(game, "claim_all")
        game.play(2)
        attempt(game, *["answer full_hold 1"] * sorts_the_hold, "prestige ascension")
    # Insights in hand may drive the fleet, and a head start in them is not what is being measured.
    game.set_amount("insights", 0)
    return {name: game.evaluate(it) - before[name] for name, it in MEASURES.items()}


def losses(content, saved):
    """For each thing, the first measure that falls without it, and by what share. `saved` is a finished game."""
    saved, played = _outset(content, saved), {}

    def day(projects, **options):
        if (key := (projects, *options.items())) not in played:
            played[key] = _day(content, saved, projects, **options)
        return played[key]

    def loss(having, lacking):
        shares = [(1 - lacking[it] / having[it], it) for it in MEASURES if having[it] > 0]
        return next((it for it in shares if it[0] >= MEASURABLE), max(shares))

    # By the end contact comes without the Deep Anchor, so only the bot's run can measure that.
    shop = [it.local_id for it in content.entries("tech") if "echo_shop" in it.tags]
    for tech in (it for it in shop if it != "deep_anchor"):
        projects = (*USUAL, LENGTHENED[tech]) if tech in LENGTHENED else USUAL
        options = SETTINGS.get(tech, {})
        yield tech, *loss(day(projects, **options), day(projects, without=tech, **options))
    for project in (it.local_id for it in content.entries("project") if it["queue"].local_id == "idle"):
        having = USUAL if project in USUAL else (*USUAL, project)
        yield project, *loss(day(having), day(tuple(it for it in having if it != project)))
    yield "salvage", *loss(day(USUAL), day(USUAL, sorts_the_hold=False))

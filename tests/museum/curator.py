"""A scripted player. It sees only the views and sends only commands, and nothing is given to it."""

from itertools import product

import starcore
from starcore_museum.rules import views


def unlocked(game):
    game.set_amount("insights", 549)
    for number in range(1, 5):
        game.do(f"research min_{number}")
    return game


def begun(content, seed=1):
    game = unlocked(starcore.Game(content, seed=seed))
    game.do("museum_open prehistory")
    return game


class Curator:
    def __init__(self, game):
        self.game = game

    def attempt(self, command):
        if enabled := self.game.button(command).enabled:
            self.game.do(command)
        return enabled

    def press(self, offer):
        return bool(offer) and self.attempt(offer.button.command)

    def spare(self, offer, times=4):
        """Buys what costs only a part of its money."""
        return bool(offer) and all(it.have >= times * it.amount for it in offer.prices) and self.press(offer)

    def act(self):
        game = self.game
        overview = views.overview(game)
        for waiting in (*overview.incidents, *views.shuttles(game).shuttles):
            any(self.press(it.offer) for it in waiting.answers)
        for hall in overview.halls:
            self.press(hall.open)
        self.attempt("museum_promote")
        halls = [it.entry for it in views.overview(game).halls if it.opened]
        for hall in halls:
            self.attempt(f"museum_empty {hall.id}")
            self.arrange(hall)
        self.craft()
        for shuttle in views.shuttles(game).shuttles:
            self.spare(shuttle.buy, 2), self.spare(shuttle.upgrade_speed), self.spare(shuttle.mend)
        self.train()
        while self.dig(halls):
            pass
        for hall in halls:
            self.equip(hall)

    def place(self, hall, command, tiles):
        return any(self.attempt(f"{command.format(hall=hall.id)} {x} {y}") for x, y in tiles)

    def arrange(self, hall):
        """Shows one of each exhibit, or a shoal, each in the way that its hall asks."""
        for it in views.collection(self.game).holdings:
            entry = it.entry
            if not it.stored or entry.get("hall") is not hall or it.shown >= entry["shoal"]:
                continue
            if "habitat" in entry:
                x, y, width, height = HOMES[entry.get("family", entry.local_id)]
                self.attempt(f"museum_room {hall.id} {entry['habitat'].id} {x} {y} {width} {height}")
                rows = (y + 1, y + 3) if "family" in entry else range(y, y + height)
                tiles = product(range(x + 1, x + width, 2) if "family" in entry else range(x, x + width), rows)
                self.place(hall, f"museum_show {{hall}} {entry.id}", tiles)
                continue
            self.attempt(f"museum_show {hall.id} {entry.id} {SPOTS[entry.local_id]}")
            if "climate" in entry:
                self.attempt(f"museum_build {hall.id} {CLIMATES[entry['climate']]}")
        self.spare(views.floor(self.game, hall).expand, 3)

    def equip(self, hall):
        game, floor = self.game, views.floor(self.game, hall)
        have = [it.entry.local_id for it in (*floor.things, *floor.rooms)]
        crew = [it.role.local_id for it in views.staff(game).members if it.hall is hall]
        box = "donation_vault" if game.evaluate("museum_tier() and museum_credits > 6000") else "donation_box"
        if have.count(box) < 2:
            self.place(hall, f"museum_build {{hall}} {box}", [(8, 0), (3, 0)] if "vault" in box else [(5, 0)])
        for role in ("floor_guard", "floor_janitor"):
            if role not in crew and game.amount("museum_credits") > 400 and self.attempt(f"museum_hire {role}"):
                game.do(f"museum_post {views.staff(game).members[-1].number} {hall.id}")
        if hall.local_id == "prehistory" and game.amount("museum_credits") > 3000:
            for room, at in ROOMS.items():
                if room not in have:
                    self.attempt(f"museum_room prehistory {room} {at}")

    def craft(self):
        game = self.game
        blocked = {
            it.obstacle
            for hall in game.content.entries("museum_hall")
            for it in views.field_map(game, hall).sites
            if it.state != "passed"
        }
        for plan in views.workshop(game).plans:
            made = plan.makes
            machine = made.kind == "museum_exhibit" and "hall" in made and not game.holds(f"museum_found({made.id})")
            if machine or (made in blocked and not game.holds(f"museum_stock({made.id})")):
                self.press(plan.craft)

    def train(self):
        for skill in ("field_medicine", "shuttle_piloting", "path_finding"):
            for member in views.staff(self.game).members:
                if member.role["job"] == "expert" and member.level >= 4:
                    self.attempt(f"museum_train {member.number} {skill}")

    def dig(self, halls):
        """Sends one team where it is most needed. The newest hall comes first."""
        game, holdings = self.game, views.collection(self.game).holdings
        if not game.holds("museum_shuttles()"):
            return False
        lacking = {it.entry for it in holdings if not all(it.parts) or len(it.stored) + it.shown < it.entry["shoal"]}
        wanted = [it.craft for it in views.workshop(game).plans if it.makes in lacking or "obstacle" in self.use_of(it)]
        wanted += [it.open for it in views.overview(game).halls if it.open and not it.need]
        short = {price.resource for it in wanted for price in it.prices if not price.met}
        for hall in reversed(halls):
            for site in sorted(views.field_map(game, hall).sites, key=lambda it: (len(it.shuttles), it.visits)):
                useful = not site.visits or site.missing or any(it in lacking for it, _ in site.finds)
                useful = useful or short & set(site.entry.get("materials", ()))
                if site.state == "open" and useful and self.send(site):
                    return True
        return False

    def use_of(self, plan):
        sites = self.game.content.entries("museum_site")
        closed = [
            it for it in sites if it.get("obstacle") is plan.makes and not self.game.holds(f"museum_visits({it.id})")
        ]
        return ["obstacle"] if closed and plan.known else []

    def send(self, site):
        game = self.game
        if not (team := views.suggested_team(game, site.entry)):
            role = site.entry["team"]["roles"][0]
            most = 3 if game.amount("museum_credits") > 1500 else 1
            if game.evaluate(f"museum_staff({role.id})") >= most or not self.attempt(f"museum_hire {role.id}"):
                return False
            team = views.suggested_team(game, site.entry)
        kit = site.obstacle or game.entry("museum_kit", "aid_kit")
        return self.press(views.dig_preview(game, site.entry, game.entry("museum_mode", "safe"), kit, team).leave)

    def visit(self, minutes=10, every=60):
        for _ in range(minutes * 60 // every):
            self.act()
            self.game.play(every)
        self.act()


CLIMATES = {"heat": "heat_lamp 1 7", "damp": "mist_sprayer 6 7", "cold": "frost_vent 11 7"}
ROOMS = {"washroom": "0 0 2 2", "craft_room": "13 0 3 4", "training_room": "13 5 3 3"}
HOMES = {
    **dict.fromkeys(("neon_darter", "banner_angel"), (1, 3, 3, 2)),
    **dict.fromkeys(("moon_jelly", "thorn_puffer"), (5, 3, 2, 2)),
    **dict.fromkeys(("ancient_turtle", "scribe_octopus", "lantern_angler"), (8, 3, 3, 2)),
    "phantom_shark": (4, 6, 3, 1),
    "ashgrove": (0, 3, 5, 5),
    "wildwood": (6, 3, 6, 5),
}
SPOTS = {
    **{"spiral_ammonite": "5 2", "glass_trilobite": "4 2", "stone_egg": "7 2", "dawn_raptor": "9 1"},
    **{"frost_mammoth": "1 4", "crystal_rex": "6 4", "ember_cycad": "0 7", "mist_fern": "5 7", "snow_lotus": "10 7"},
    **{"last_radio": "5 2", "tin_butler": "4 2", "wind_pump": "7 2", "dune_buggy": "9 2", "storm_coil": "2 2"},
    **{"doom_clock": "5 4", "iron_strider": "8 4", "pocket_sun": "2 4"},
    "pulsar_seed": "1 3 1",
    "folded_prism": "3 3 1",
    "tame_comet": "5 3 1",
    "orphan_ring": "8 3 0",
    "bottled_nebula": "8 6 3",
    "mute_monolith": "5 6 3",
    "turning_tesseract": "3 6 3",
    "small_abyss": "0 6 0",
}

"""A rich museum to look at: a small pack that hands out every exhibit, and the commands that furnish five floors."""

MANIFEST = '[pack]\nid = "showroom"\nname = "Showroom"\nversion = "1"\napi = 1\nrequires = { museum = "*" }\n'
HALLS = ("prehistory", "marine", "wasteland", "cosmos", "lodge")
ROLES = ("fossil_expert", "floor_guard", "floor_janitor", "floor_assistant", "fossil_expert", "floor_guard")

# Each line is a command without its `museum_` and its hall.
FLOORS = {
    "prehistory": """
        room staff_lounge 19 10 5 4; room craft_room 19 5 5 4; room washroom 20 0 4 4; room museum_cafe 0 0 4 4
        room gift_shop 15 0 4 3; room analysis_room 0 11 3 3; room training_room 0 4 3 3; finish red_carpet 5 0 3 4
        show crystal_rex 9 9; show frost_mammoth 4 9; show dawn_raptor 15 10; show spiral_ammonite 15 5
        show stone_egg 8 3; show glass_trilobite 8 6; show ember_cycad 5 6; show mist_fern 17 7; show dig_sandpit 6 12
        build heat_lamp 5 5; build mist_sprayer 17 8; build donation_box 10 6; build donation_vault 14 8
        build spot_lamp 8 11; build spot_lamp 13 11; build potted_palm 4 13; build potted_palm 17 13
        build potted_palm 8 0; build potted_palm 4 3; build visitor_bench 10 13; build wall_camera 14 3
        build info_screen 7 8; build drinks_machine 13 13; build stone_column 10 3; build fire_post 3 8""",
    "marine": """
        room fish_tank 1 6 5 3; room fish_tank 9 6 6 3; room fish_tank 1 2 3 2; show neon_darter 1 7
        show neon_darter 2 6; show neon_darter 3 8; show banner_angel 4 7; show banner_angel 5 8; show moon_jelly 1 2
        show moon_jelly 3 3; show phantom_shark 10 7; show ancient_turtle 4 6; show lantern_angler 14 8
        build wave_lamp 7 8; build donation_box 7 4""",
    "wasteland": """
        show last_radio 2 2; show wind_pump 2 5; show dune_buggy 2 8; show tin_butler 5 3; show storm_coil 13 2
        show doom_clock 12 7; show iron_strider 6 7; show pocket_sun 10 3; build donation_box 7 4; build neon_sign 10 8
        wall 4 5 west 5; door 4 6 west; wall 14 0 west 2; wall 14 2 south 2; build potted_palm 15 0""",
    "cosmos": """
        show pulsar_seed 2 2; show folded_prism 2 7 1; show tame_comet 5 7 1; show orphan_ring 8 7 1
        build beam_mirror 13 7 2; show bottled_nebula 13 4 3; show mute_monolith 10 4 3; show turning_tesseract 7 4 3
        show small_abyss 4 3; build star_globe 14 1; build donation_box 9 2""",
    "lodge": """
        room spirit_parlour 0 5 6 5; room spirit_parlour 9 4 7 6; show grey_countess 1 7; show late_butler 3 8
        show hiding_child 4 6; show hollow_knight_errant 1 5; show marsh_wisp 14 5; show nine_tails 10 6
        show midnight_owl 10 8; show winter_stag 13 7; build candle_stand 7 8; build donation_box 6 2""",
}


def write_showroom(folder, content, more=""):
    """`content` is the museum's. Each exhibit gets an action that gives one copy."""
    gifts = (
        f'[action.gift_{entry.local_id}]\nname = "Gift"\n'
        f'rewards = [{{ type = "museum_exhibit", exhibit = "{entry.id}", quality = 4 }}]\n'
        for entry in content.entries("museum_exhibit")
        if not entry.cabinet
    )
    folder.mkdir(exist_ok=True)
    (folder / "pack.toml").write_text(MANIFEST, "utf-8")
    (folder / "gifts.toml").write_text("".join(gifts) + more, "utf-8")
    return folder


def unlock(game):
    game.set_amount("insights", 1e6)
    for number in range(1, 5):
        game.do(f"research min_{number}")


def enrich(game):
    game.set_amount("museum_credits", 1e9)
    game.set_amount("museum_kudos", 1e4)
    for resource in game.content.entries("resource"):
        if resource.tagged(("museum_material",)) or resource.local_id == "museum_stars":
            game.set_amount(resource, 99)


def furnish(game, halls=HALLS):
    unlock(game)
    enrich(game)
    for hall in halls:
        game.do(f"museum_open {hall}")
    for action in game.content.entries("action"):
        for _ in range(4 * action.local_id.startswith("gift_")):
            game.do(f"act {action.id}")
    for _ in range(3):
        game.do("museum_promote")
    for hall in halls:
        # As large and as plain as a hall of the first release could be.
        game.update(game.entry("museum_hall", hall), size=[24, 14] if hall == HALLS[0] else [16, 10], landmarks=False)
        for line in FLOORS[hall].strip().replace("\n", ";").split(";"):
            verb, *rest = line.split()
            game.do(" ".join([f"museum_{verb}", hall, *rest]))
    for role in ROLES:
        game.do(f"museum_hire {role}")

import starcore

CONTENT = """
    [resource.gold]
    name = "Gold"
    desc = "You have {gold}"
    start = 3

    [ui]
    found = { en = "Found {thing}", de = "{Ding} gefunden" }  # ! translated-placeholder `{Ding}`
    seen = { en = "Seen", de = "{thing} gesehen" }
"""


def test_they_are_named_and_the_pack_still_loads(make_pack, check_marks):
    files = {
        "locale/de.toml": """
            ui.price.short = "{Rohstoff}: {haben} von {price}"  # ! translated-placeholder `{Rohstoff}`, `{haben}`
            ui.time.h_one = "{count} Stunde"
            ui.time.h_few = "{die Zahl} Stunden"  # ! translated-placeholder has them: `{count}`
            ui.time.hour_few = "{count}"  # ! unknown-translation time.hour_few
            resource.gold.desc = "Du hast {Geld}"  # ! translated-placeholder `{Geld}`
        """,
        "locale/zh.toml": 'resource.gold.desc = "你有 {金 币}"  # ! translated-placeholder has them: `{gold}`',
        "locale/fr.toml": 'resource.gold.desc = "Le double : {gold * 2}"',
    }
    game = starcore.Game(check_marks(make_pack(CONTENT, files=files)).content)
    said = [starcore.Voice(game, it).say(game.entry("resource", "gold").desc) for it in ("de", "zh", "fr")]
    assert said == ["You have 3", "You have 3", "Le double : 6"]

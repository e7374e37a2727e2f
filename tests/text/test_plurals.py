import subprocess
import sys

import pytest

import starcore
from starcore import Big, Quantity, Voice, phrase

GEMS = '[resource.gem]\nname = "Gems"\nname_one = "Gem"\n'
RUSSIAN = """
    [resource.gem]
    name = "Камни"
    name_one = "камень"
    name_few = "камня"
    name_many = "камней"
    name_other = "камня"
"""


def amounts(game, language, *values, id="gem", **options):
    resource = game.entry("resource", id)
    return [Voice(game, language).say(Quantity(it, resource, named=True, **options)) for it in values]


def test_a_name_agrees_with_the_number_as_shown(new_game):
    game = new_game(GEMS)
    shown = amounts(game, "en_US", 0, 1, -1, 1.0001, 1.5, 21, Big("1e400"))
    assert shown == ["0 Gems", "1 Gem", "-1 Gem", "1 Gem", "1.5 Gems", "21 Gems", "1e400 Gems"]
    assert amounts(game, "en", 0.99999, down=True) == ["0.999 Gems"]


def test_a_locale_adds_the_forms_of_its_language(new_game):
    game = new_game(GEMS, files={"locale/ru.toml": RUSSIAN, "locale/de.toml": 'resource.gem.name = "Steine"'})
    shown = amounts(game, "ru_RU", 21, 3, 11, 1.5, 1001, 1_000_001)
    assert shown == ["21 камень", "3 камня", "11 камней", "1.5 камня", "1,001 камень", "1M камней"]
    assert amounts(game, "de", 1) == ["1 Steine"]
    assert amounts(game, "fr", 0, 1) == ["0 Gems", "1 Gem"], "English words follow the English rule"


def test_a_game_in_plain_russian_strings(new_game):
    assert amounts(new_game(RUSSIAN), "ru", 21, 3) == ["21 камень", "3 камня"]
    game = new_game(RUSSIAN, files={"locale/en.toml": 'resource.gem.name = "Gems"'})
    assert amounts(game, "en", 1) + amounts(game, "ru", 21) == ["1 Gems", "21 камень"]


@pytest.mark.parametrize(
    ("content", "files", "id", "english", "russian"),
    [
        ('[patch.resource.gem]\nset.name = "Rubies"', {}, "gem", "1 Rubies", "1 Rubies"),
        ('[patch.resource.gem]\nset."name.en" = "Rubies"', {}, "gem", "1 Rubies", "1 камень"),
        ('[patch.resource.gem]\nset = { name_one = "Ruby", name = "Rubies" }', {}, "gem", "1 Ruby", "1 Ruby"),
        ("", {"locale/ru.toml": 'resource.gem.name = "Рубины"'}, "gem", "1 Gem", "1 Рубины"),
        ('[resource.ruby]\nextends = "gem"\nname = "Rubies"', {}, "ruby", "1 Rubies", "1 Rubies"),
        ('[resource.ruby]\nextends = "gem"\nname.en = "Rubies"', {}, "ruby", "1 Rubies", "1 Rubies"),
        ('[resource.ruby]\nextends = "gem"', {}, "ruby", "1 Gem", "1 камень"),
    ],
)
def test_a_new_name_has_none_of_the_old_forms(make_pack, content_of, content, files, id, english, russian):
    first = make_pack(GEMS, id="first", files={"locale/ru.toml": RUSSIAN})
    game = starcore.Game(content_of(first, make_pack(content, requires=["first"], files=files)))
    assert amounts(game, "en", 1, id=id) + amounts(game, "ru", 1, id=id) == [english, russian]


def test_a_family_has_forms(new_game):
    game = new_game("""
        [resource."${it}"]
        for = { it = ["gem", "cog"] }
        name = "${it}s"
        name_one = "${it}"
    """)
    assert amounts(game, "en", 1, 2, id="cog") == ["1 cog", "2 cogs"]


@pytest.mark.parametrize(
    ("language", "forms", "counts", "shown"),
    [
        ("ru", {"one": "{count}a", "few": "{count}b"}, (1, 2, 5, 12, 21), "1a 2b 5x 12x 21a"),
        ("pl", {"one": "{count}a", "few": "{count}b"}, (1, 22, 21), "1a 22b 21x"),
        ("ar", {"zero": "none", "two": "both", "many": "{count}c"}, (0, 2, 11, 100), "none both 11c 100x"),
        ("pt_BR", {"one": "{count}a"}, (0, 1), "0a 1a"),
        ("pt_PT", {"one": "{count}a"}, (0, 1), "0x 1a"),
        ("ru", {"one": "once"}, (1, 21), "once 21x"),
        ("ja", {"one": "once"}, (1, 2), "once 2x"),
        ("pirate", {"one": "once"}, (1, 2), "once 2x"),
    ],
)
def test_phrases(new_game, language, forms, counts, shown):
    locale = '[ui.summary]\nused = "{count}x"\n' + "".join(f'used_{form} = "{it}"\n' for form, it in forms.items())
    voice = Voice(new_game(files={f"locale/{language}.toml": locale}), language)
    assert " ".join(voice.say(phrase("summary.used", count=it)) for it in counts) == shown


def test_forms_are_not_missing_translations(make_pack, cli):
    content = GEMS + '[ui]\nn = { en = "{count} gems", zh = "{count} 颗" }\nn_one = { en = "a gem" }'
    files = {"locale/zh.toml": 'resource.gem.name = "宝石"', "locale/ru.toml": 'ui.n="{count}"\nui.n_few="{count}"'}
    files["locale/ru.toml"] += RUSSIAN
    assert "translation" not in cli("validate", make_pack(content, files=files)).stdout


def test_english_and_chinese_never_load_babel(make_pack):
    pack = make_pack(GEMS, files={"locale/zh_TW.toml": 'ui.time.h = "{count} 小時"', "locale/ru.toml": RUSSIAN})
    program = """if True:
        import sys, starcore
        game = starcore.Game(starcore.load(sys.argv[1], only=True).content)
        for language in ("en", "en_US", "zh", "zh_CN", "zh_TW"):
            voice = starcore.Voice(game, language)
            voice.duration(3600, long=True), voice.name(game.entry("resource", "gem"), 1)
        print("babel" in sys.modules)
    """
    assert subprocess.check_output([sys.executable, "-c", program, pack], text=True) == "False\n"


@pytest.mark.parametrize(("count", "said"), [(1, "1 Cog"), (2, "2 Cogs")])
def test_a_condition_names_its_resource_in_the_right_form(new_game, count, said):
    game = new_game('resource.cogs = { name = "Cogs", name_one = "Cog" }')
    assert starcore.Voice(game).say(game.need(f"cogs >= {count}").text) == said

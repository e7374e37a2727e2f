import pytest

import starcore
from starcore import Span, Voice, phrase


@pytest.mark.parametrize(
    ("value", "notation", "shown"),
    [
        (0.1 + 0.2, "short", "0.3"),
        (4950, "short", "4,950"),
        (-12.345, "short", "-12.3"),
        (1_200_000, "short", "1.2M"),
        (1_200_000, "myriad", "120万"),
        (1_200_000, "scientific", "1.2e6"),
        (999_999, "short", "1M"),
        (1e300, "short", "1e300"),
        (1e-7, "short", "1e-7"),
    ],
)
def test_number(value, notation, shown):
    assert Voice(notation=notation).number(value) == shown


def test_a_balance_never_rounds_up():
    assert [Voice().number(it, down=True) for it in (9.999, 999_999, 0.1 + 0.7)] == ["9.99", "999K", "0.8"]


@pytest.mark.parametrize(
    ("have", "price", "shown"),
    [
        (1_231_000, 1_234_000, ("1.231M", "1.234M")),
        (1_236_000, 1_235_500, ("1.23M", "1.23M")),
        (99.99, 100, ("99.9", "100")),
        (100, 100.04, ("100", "100.04")),
    ],
)
def test_balance_and_price_agree_with_the_button(have, price, shown):
    assert Voice().balance_and_price(have, price) == shown


def test_durations():
    assert [Voice().duration(it) for it in (0, 0.2, 60, 372, 3600, 90000)] == [
        "0s",
        "1s",
        "60s",
        "6m 12s",
        "1h",
        "1d 1h",
    ]
    assert Voice().say(Span(3720, long=True)) == "1 hour 2 minutes"
    assert Voice(language="zh").say(Span(3720, long=True)) == "1 小时 2 分"
    assert [Voice(language="zh").duration(it) for it in (7, 372, 477 * 3600)] == ["7秒", "6分12秒", "19天21小时"]


@pytest.mark.parametrize(
    ("language", "texts", "shown"),
    [
        ("zh_TW", {"zh": "简", "zh-TW": "繁", "en": "E"}, "繁"),
        ("zh_TW.UTF-8", {"zh": "简", "en": "E"}, "简"),
        ("de_DE", {"ja": "日", "en": "E"}, "E"),
        ("de_DE", {"zh": "简", "ja": "日"}, "日"),
        ("zh", {"zh": "", "en": "E"}, "E"),
        ("zh", {"zh_CN": "简", "en": "E"}, "简"),
        ("zh_SG", {"zh_TW": "繁", "zh_CN": "简"}, "简"),
        ("zh_HK", {"zh": "简", "zh_TW": "繁"}, "繁"),
        ("zh_MO", {"zh_CN": "简", "zh-Hant": "繁"}, "繁"),
        ("zh-Hant-CN", {"zh_CN": "简", "zh_TW": "繁"}, "繁"),
        ("zh-Hans-HK", {"zh": "简", "zh_HK": "繁"}, "简"),
        ("zh", {"und": "简", "zh_TW": "繁", "en": "E"}, "简"),
        ("pt_PT", {"pt_BR": "B", "en": "E"}, "B"),
        ("pt_AO", {"pt_BR": "B", "pt_PT": "P"}, "P"),
        ("es_MX", {"es": "S", "es_419": "L"}, "L"),
        ("fr_BE@euro", {"fr_CA": "C", "fr_FR": "F"}, "F"),
        ("sr_ME", {"sr": "C", "sr_Latn": "L"}, "L"),
        ("nb_NO", {"no": "N", "en": "E"}, "N"),
        ("de", {"ar": "A", "en_GB": "E"}, "E"),
        ("xx_YY", {"xx_AA": "A", "xx_BB": "B", "en": "E"}, "A"),
    ],
)
def test_language_falls_back(language, texts, shown):
    assert Voice(language=language).say(texts) == shown


def test_text_shows_formulas_and_braces(new_game):
    game = new_game('[resource.gold]\nname = "{{Gold}} ×{gold * self.k}"\nstart = 4\nvars.k = 2')
    assert Voice(game).say(game.entry("resource", "gold")) == "{Gold} ×8"


def test_an_argument_is_never_read_as_a_template():
    assert Voice().say(phrase("tech.researched", tech="{tech} [b]")) == "Researched {tech} [b]"


def test_a_need_is_made_from_its_formula(content_of):
    game = starcore.Game(content_of("base"))
    need = game.view(game.entry("project", "idle_archive")).need
    assert Voice(game, "zh").say(need.text) == "飞升≥1 或 产能≥5/s"
    assert (need.met, need.have, need.target) == (False, 0.4, 5)

import dataclasses
import json
import re
from collections.abc import Mapping
from pathlib import Path

import pytest

import starcore
import starcore_museum
from museum.curator import Careful, begun
from museum.floors import HALLS, busy
from starcore_museum.rules import views

PACK = Path(starcore_museum.__file__).parent
EXAMPLE = PACK.parent / "examples/museum_site"


@pytest.mark.parametrize("pack", [PACK, EXAMPLE], ids=["museum", "example"])
def test_the_pack_is_valid_and_its_scenarios_pass(cli, pack):
    for result in (cli("validate", "--strict", "--trust", pack), cli("test", "--trust", pack)):
        assert result.exit_code == 0, result.output


def test_each_hall_has_eight_exhibits_that_look_different_and_can_be_found(content_of):
    content = content_of("museum")
    sites = content.entries("museum_site")
    found = {it.get("exhibit") for site in sites for it in (*site["finds"], *site["plans"])}
    assert found >= {it for it in content.entries("museum_exhibit") if not it.cabinet}
    for hall in (content.entry("museum_hall", it) for it in HALLS):
        assert len({it["look"]["shape"] for it in content.entries("museum_exhibit") if it.get("hall") is hall}) >= 8
        assert sum(it["hall"] is hall for it in sites) >= 6


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[museum_exhibit.a]\nname = "A"\nbuzz = 1\nsize = [0, 1]', "size"),
        ('[museum_exhibit.a]\nname = "A"\nbuzz = 1\nhall = "prehistori"', "prehistori"),
        ('[museum_exhibit.a]\nname = "A"\nbuzz = 1\ntasks = [{ buzz = 2 }]', "`near` and `beside`"),
        ('[museum_exhibit.a]\nname = "A"\nbuzz = 1\nhabitat = "washroom"', "holds no exhibits"),
        ('[museum_set.a]\nname = "A"\nhall = "marine"\nincome = 2\nexhibits = ["stone_egg"]', "cannot be shown"),
        ('[museum_card.a]\nname = "A"\nchance = 1\nanswers = [{ text = "B", cost = { insights = 1 } }]', "free"),
        ('[museum_site.a]\nname = "A"\nhall = "marine"\nat = [0, 0]\nduration = 5\nrequires = ["a"]', "itself"),
        ('[patch.museum_site.the_fog]\nset = { cards = ["one_short"] }', "never rescued"),
        ('[museum_exhibit.a]\nname = "A"\nbuzz = 1\ncabinet = { of = "fragmint", found = "found(ID)" }', "fragmint"),
        ('[museum_exhibit.a]\nname = "A"\nbuzz = 1\ncabinet = { of = "fragment", found = "true" }', "`ID`"),
        ("[museum_plan]\na = { duration = 5 }", "`fixture` and `kit`"),
    ],
)
def test_a_fault_is_reported_at_its_line(make_pack, text, message):
    (error,) = starcore.load(make_pack(text, requires=["museum"]), only=True).errors
    assert (error.pack, error.line) == ("demo", text.count("\n") + 1)
    assert message in error.message


def test_removing_a_pack_loses_nothing_of_its_exhibit(content_of):
    full, bare = content_of(EXAMPLE), content_of("museum")
    game = starcore.Game(full, starcore.play_scenario(EXAMPLE / "scenarios/sabre_cat.toml", trust=True).export())
    game.do("museum_dig tar_pits safe route_chart 1")
    game = starcore.Game(bare, game.export())
    assert not game.away(600).notices
    assert game.holds("museum_shown() == 0 and museum_working(fossil_expert) == 1")
    assert starcore.Game(full, game.export()).holds("museum_buzz(sabre_cat) == 26")
    game.do("museum_build prehistory potted_palm 6 2")
    assert starcore.Game(full, game.export()).holds("museum_stored(sabre_cat) == 1 and museum_built(potted_palm) == 1")


def every_view(game):
    entries = game.content.entries
    yield from (
        it(game) for it in (views.overview, views.shop, views.staff, views.ledger, views.goals, views.promotion)
    )
    yield from (it(game) for it in (views.collection, views.shuttles, views.workshop, views.album, views.orders))
    for hall in entries("museum_hall"):
        yield (floor := views.floor(game, hall)), views.field_map(game, hall), views.sets(game, hall)
        for it in floor.things[:: 1 + len(floor.things) // 10]:
            yield (detail := views.thing(game, hall, it.x, it.y))
            assert sum(amount for _, amount in detail.buzz_parts) == pytest.approx(it.buzz)
        for which in ("buzz", "traffic", "cover"):
            assert all(0 < it <= 1 for it in views.overlay(game, hall, which).values())
    for site in entries("museum_site"):
        yield views.dig_preview(game, site, entries("museum_mode")[0], None, views.suggested_team(game, site))


def texts_in(view):
    if type(view).__name__ in ("Phrase", "Joined", "Wording"):
        yield view
    elif isinstance(view, tuple | Mapping) or dataclasses.is_dataclass(view):
        for part in view if isinstance(view, tuple) else (view if isinstance(view, Mapping) else vars(view)).values():
            yield from texts_in(part)


def test_every_view_has_words_in_both_languages_and_changes_nothing(content_of):
    content = content_of("museum")
    played, large = begun(content), busy(content, 20 * len(HALLS), 8)
    Careful(played).visit(20)
    large.away(4 * 3600)
    for game in (starcore.Game(content, seed=1), played, large):
        before = json.dumps(game.export())
        texts = list(texts_in(tuple(every_view(game))))
        english, chinese = ({starcore.Voice(game, language).say(it) for it in texts} for language in ("en", "zh"))
        assert len(english) > 100
        assert [it for it in english | chinese if re.search(r"rule_|museum_|[{}]", it)] == []
        assert [it for it in chinese if re.search("[a-z]{3}", it)] == []
        assert json.dumps(game.export()) == before


def test_every_string_that_the_rules_name_exists(content_of):
    source = "".join(it.read_text("utf-8") for it in (PACK / "rules").rglob("*.py"))
    keys = set(re.findall(r'(?:say\(\s*"|refusal\(\s*"|"museum\.rule_)(\w+)"', source))
    phrases = content_of("museum").phrases
    assert len(keys) > 100
    assert [it for it in keys if f"museum.rule_{it}" not in phrases] == []

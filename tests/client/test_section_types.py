"""The built-in section types: their keys, and the orb among them."""

import pytest

from starcore.kit import load_schemas
from starcore_arcade.parts import tables
from starcore_arcade.sections import built_in_sections

SCHEMAS = load_schemas("starcore_schemas", "sections")
OWN_ORB = """
import starcore

@starcore.hookimpl
def starcore_section_types():
    yield starcore.SectionType("orb", {"properties": {"size": {"type": "number"}}, "required": ["size"]})
"""


@pytest.mark.parametrize("section", list(built_in_sections()), ids=lambda it: it.type)
def test_a_section_is_typed_with_the_keys_of_its_schema(section):
    own = section.build.__annotations__["table"].__annotations__.keys() - tables.SectionTable.__annotations__.keys()
    assert own == SCHEMAS[section.type]["properties"].keys()


def test_a_tile_is_typed_with_the_keys_of_its_schema():
    assert tables.Tile.__annotations__.keys() == SCHEMAS["values"]["properties"]["values"]["items"]["properties"].keys()


def test_a_tab_may_name_the_orb(open_game, write_pack):
    pack = write_pack('tab.sky = { name = "Sky", wide = true, sections = [{ type = "orb", title = "Core" }] }')
    player = open_game(pack, language="en")
    player.give(insights=5)
    player.client.do("research min_1")
    player.click("Sky")
    assert player.sees("Core") and player.sees("1 drone") and player.ui.locate("orb").height == 300


def test_a_pack_keeps_its_own_orb_beside_it(open_game, make_pack):
    content = 'tab.sky = { name = "Sky", sections = [{ type = "orb", size = 2 }, { type = "starcore.orb" }] }'
    player = open_game(make_pack(content, id="mine", plugin=OWN_ORB))
    assert [pack.id for pack in player.game.content.packs] == ["mine"] and player.has("orb")

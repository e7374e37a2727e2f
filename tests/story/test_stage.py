import pytest

import starcore
from story.test_player import BLUE, GREEN, RED, color_at, png, settle
from story.writing import END, choice, entry, fork, tale

YELLOW, WHITE = (255, 255, 0), (255, 255, 255)
FACES = {"ann": RED, "cross": YELLOW, "bo": GREEN, "cy": BLUE}
FILES = {f"{name}.png": png(color, (60, 72)) for name, color in FACES.items()}
FILES["white.png"] = png(WHITE)
PEOPLE = entry("character", "ann", name="Ann", portrait="ann.png", expressions={"cross": "cross.png"}) + "".join(
    entry("character", id, name=id.title(), portrait=f"{id}.png") for id in ("bo", "cy")
)


def says(speaker, text="…", **keys):
    return {"speaker": speaker, "text": text, **keys}


def stages(player, count):
    """The colours on the left and on the right at each line. The backdrop is white."""
    player.prefer(reduced_motion=True)
    player.wait(0)
    player.press("enter")
    seen = []
    for _ in range(count):
        picture = player.screenshot()
        pixels = [picture.getpixel((x, 450))[:3] for x in (220, 1060)]
        seen.append(tuple(tuple(255 * (it > 100) for it in pixel) for pixel in pixels))
        player.press("space")
    return seen


def test_two_stand_on_stage_and_a_third_takes_the_place_of_who_spoke_longest_ago(read, story_pack):
    lines = [
        (says("ann", expression="cross"), (YELLOW, WHITE)),
        (says("bo"), (YELLOW, GREEN)),
        (says("cy", offstage=True), (YELLOW, GREEN)),
        (says("ann"), (RED, GREEN)),
        (says("cy"), (RED, BLUE)),
        ({"text": "…", "cast": ["bo", {"character": "ann", "expression": "cross"}]}, (GREEN, YELLOW)),
        ({"text": "…", "cast": ["ann"]}, (YELLOW, WHITE)),
        ({"text": "…", "cast": []}, (WHITE, WHITE)),
    ]
    scene = {"cast": [], "background": "white.png", "texts": [it for it, _ in lines], **END}
    player = read(story_pack(PEOPLE + tale({"a": scene}), files=FILES))
    assert stages(player, len(lines)) == [it for _, it in lines]


def test_without_a_cast_each_speaker_replaces_the_last(read, story_pack):
    texts = ["…", says("bo"), {"text": "…", "portrait": "cross.png"}]
    scene = {"character": "ann", "background": "white.png", "texts": texts, **END}
    player = read(story_pack(PEOPLE + tale({"a": scene}), files=FILES))
    assert stages(player, 3) == [(RED, WHITE), (GREEN, WHITE), (YELLOW, WHITE)]


@pytest.mark.parametrize(
    ("keys", "code", "marked"),
    [
        ({"texts": [says("ann", expression="cros")]}, "unknown-expression", '"cros"'),
        ({"texts": [says("bo", expression="cross")]}, "unknown-expression", '"cross"'),
        ({"cast": [{"character": "ann", "expression": "sad"}]}, "unknown-expression", '"sad"'),
        ({"texts": [says("anne", expression="cross")]}, "unknown-id", '"anne"'),
        ({"cast": ["ann", "bob"]}, "unknown-id", '"bob"'),
        ({"cast": ["ann", "ann"]}, "bad-value", '"ann"]'),
        ({"texts": [{"text": "…", "expression": "cross"}]}, "missing-key", '"cross"'),
    ],
)
def test_a_slip_in_the_cast_is_a_located_error_even_when_loading_to_play(story_pack, keys, code, marked):
    content = PEOPLE + tale({"a": keys | END})
    (fault,) = starcore.load(story_pack(content, files=FILES), only=True, thorough=False).errors
    assert fault.code == code and content.splitlines()[fault.line - 1][fault.column - 1 :].startswith(marked)


def test_narration_in_the_backlog_is_set_apart_from_the_last_speaker(read, story_pack):
    scene = {"narrator": "ann", "texts": [says("bo", "Thursday?"), "I said nothing."], **END}
    player = read(story_pack(PEOPLE + tale({"a": scene}), files=FILES))
    player.press("enter", "space", "space", "l")
    assert player.texts()[-4:] == ["Bo", "Thursday?", "Ann, narrating", "I said nothing."]
    assert player.ui.locate("I said nothing.").x < player.ui.locate("Bo").x


def test_an_ending_shows_its_picture_and_its_reward(read, story_pack):
    gold = {"type": "resource", "resource": "gold", "amount": 7}
    ending = {"picture": "cy.png", "rewards": [gold, gold | {"text": {"en": "A purse"}}], **END}
    player = read(story_pack(entry("resource", "gold", name="Gold") + tale({"a": ending}), files=FILES))
    player.press("enter", "space", "space")
    settle(player, 2)
    assert color_at(player) == BLUE and any(
        it.startswith("Reward:") and "7" in it and "A purse" in it for it in player.texts()
    )


HERO = {"flags": {"wits": 2, "lamp": False}, "attributes": {"wits": {"name": "Wits"}, "lamp": {"name": "Lamp"}}}
STUDY = choice("door", set={"wits": "wits + 1", "lamp": True}, minor=True)
DOOR = {"door": fork(choice("e", needs="wits >= 3 and lamp"), STUDY), "e": END}


def test_a_choice_shows_what_it_needs_by_the_attributes_names(read, story_pack):
    player = read(story_pack(tale(DOOR, **HERO)))
    player.press("enter", "space")
    (need,) = [it for it in player.texts() if it.startswith("Needs")]
    assert all(part in need for part in ("Wits", "Lamp", "2/3")) and not player.has("pick 2")
    assert player.has("story:attribute:wits") and not player.has("story:attribute:lamp")
    player.press("1", "space")
    assert player.has("story:attribute:lamp") and player.sees("+1") and player.sees("✓ Wits")
    player.press("1")
    assert player.game.holds("at(e)")


def test_the_checks_know_what_a_choice_needs(story_pack):
    scenes = {"door": fork(choice("e", needs="wits >= 3"), "home"), "e": END, "home": END}
    assert [it.code for it in starcore.load(story_pack(tale(scenes, **HERO)), only=True).diagnostics] == [
        "unreachable-ending"
    ]


def test_an_attribute_must_be_a_flag(story_pack):
    content = tale({"a": END}, flags={"wits": 1}, attributes={"wit": {"name": "Wits"}})
    assert [it.code for it in starcore.load(story_pack(content), only=True).errors] == ["unknown-flag"]


def test_formulas_count_endings_and_archives(story_game):
    scenes = {"a": fork(choice("good", archive="map"), "bad"), "good": END, "bad": END}
    game = story_game(entry("archive", "map", name="Map") + tale(scenes))
    counts = []
    for number in (2, 1, 1):
        game.do("read tale")
        game.do(f"pick {number}")
        counts.append(
            [game.evaluate(it) for it in ("endings_found(tale)", "archives_found(tale)", "archive_found(map)")]
        )
    assert counts == [[1, 0, 0], [2, 1, 1], [2, 1, 1]]

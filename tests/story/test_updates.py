"""A reader's place, bookmarks, backlog and read marks, over an update of the story."""

import json
import random
from pathlib import Path

import pytest

import starcore
from starcore_story.client.shots import shots_of
from starcore_story.rules import Stories
from story.test_reading import GOLD, PAY, do, refusal
from story.writing import END, choice, fork, tale


def book(texts, **story):
    return tale({"a": {"texts": texts.split() if isinstance(texts, str) else texts, "next": "z"}, "z": END}, **story)


def saved(game):
    return json.loads(json.dumps(game.export()))


def backlog(game):
    """As the player shows it, with `>` before a choice. The last line is on screen."""
    say = starcore.Voice(game).say
    shots = shots_of(game.content, stories(game).reading)
    return [
        line
        for it in shots
        for line in (*([f">{say(it.answer['text'])}"] if it.answer else []), say(it.paragraph["text"]))
    ]


def stories(game):
    return game.system(Stories)


def rest_of_scene(game):
    """The line on screen, and those that follow it in scene `a`."""
    lines = []
    while game.holds("at(a)"):
        lines.append(backlog(game)[-1])
        game.do("turn")
    return " ".join(lines)


def unread_in_scene(game):
    """Starts afresh, and lists the lines of scene `a` after the first that `skip` will not pass."""
    lines = []
    game.do("read tale")
    while game.holds("at(a)"):
        skippable = game.button("skip").enabled
        game.do("turn")
        if game.holds("at(a)") and not skippable:
            lines.append(backlog(game)[-1])
    return " ".join(lines)


UPDATES = {
    "inserted before": ("1 2 3", 2, "1 new 2 3", "3", "new"),
    "inserted after": ("1 2 3", 1, "1 2 new 3", "2 new 3", "new 3"),
    "deleted before": ("1 2 3 4", 2, "1 3 4", "3 4", "4"),
    "reordered": ("1 2 3 4", 1, "3 2 4 1", "2 4 1", "4"),
    "own line reworded": ("1 2 3", 1, "1 two 3", "two 3", "two 3"),
    "own line split": ("1 2 3", 1, "1 2a 2b 3", "2a 2b 3", "2a 2b 3"),
    "own line deleted": ("1 2 3", 1, "1 3", "1 3", "3"),
    "own first line deleted": ("1 2 3", 0, "2 3", "2 3", "3"),
    "own last line deleted": ("1 2 3", 2, "1 2", "2", ""),
    "own line deleted and the next moved up": ("1 2 3 4", 2, "1 4 2", "1 4 2", "4"),
    "all reworded": ("1 2 3", 2, "x y w", "x y w", "y w"),
    "on the second twin": ("1 x 2 x 3", 3, "1 new x 2 x 3", "x 3", "new 3"),
    "on the first twin": ("1 x 2 x 3", 1, "new 1 x 2 x 3", "x 2 x 3", "2 x 3"),
    "the first twin deleted": ("1 x 2 x 3", 2, "1 2 x 3", "2 x 3", "x 3"),
    "a twin added": ("1 x 2", 1, "1 x new x 2", "x new x 2", "new x 2"),
}


@pytest.mark.parametrize(("old", "turns", "new", "rest", "unread"), UPDATES.values(), ids=UPDATES)
def test_the_place_the_bookmarks_and_the_read_marks_follow_the_text(story_game, old, turns, new, rest, unread):
    before = saved(do(story_game(book(old)), "read tale", *["turn"] * turns, "bookmark 2"))
    assert rest_of_scene(story_game(book(new), before)) == rest
    assert rest_of_scene(do(story_game(book(new), before), "read tale", "recall tale 2")) == rest
    assert unread_in_scene(story_game(book(new), before)) == unread
    if turns:
        shelved = saved(do(story_game(book(old), before), "shelve"))
        assert rest_of_scene(do(story_game(book(new), shelved), "recall tale auto")) == rest


def test_random_updates_keep_the_line_or_pass_over_nothing(story_game):
    chance = random.Random(1)
    for _ in range(25):
        old = [f"old{it}" for it in range(6)]
        new = ["top", *chance.sample([*old, "new0", "new1"], chance.randint(1, 8))]
        turns = chance.randrange(6)
        before = saved(do(story_game(book(old)), "read tale", *["turn"] * turns))
        rest = rest_of_scene(story_game(book(new), before)).split()
        assert rest[0] == old[turns] if old[turns] in new else set(old[turns:]) & set(new) <= set(rest)
        assert unread_in_scene(story_game(book(new), before)).split() == [
            it for it in new[1:] if it not in old[: turns + 1]
        ]


def test_a_reworded_line_is_not_skipped_until_it_has_been_read(story_game):
    before = saved(do(story_game(book("1 2 3")), "read tale", "turn", "bookmark 1", "turn", "turn"))
    game = do(story_game(book("1 two 3"), before), "recall tale 1")
    assert backlog(game) == ["1", "two"]
    assert "is new" in refusal(game, "skip")
    assert do(game, "turn", "recall tale 1", "skip").holds("at(z)")


def test_a_bookmark_lands_only_on_what_its_own_flags_show(story_game):
    def story(*texts):
        return tale(
            {"s": fork(choice("a", set={"lit": True})), "a": {"texts": list(texts), **END}}, flags={"lit": False}
        )

    before = saved(do(story_game(story("1", "2")), "read tale", "pick 1", "turn", "bookmark 1", "read tale"))
    game = story_game(story("1", {"text": "dark", "when": "not lit"}, {"text": "light", "when": "lit"}), before)
    assert backlog(do(game, "recall tale 1", "turn"))[-2:] == ["1", "light"]


def test_a_bookmark_and_read_marks_outlast_a_line_that_is_gone_for_a_while(story_game):
    before = saved(do(story_game(book("1 2 3")), "read tale", "turn", "bookmark 1"))
    game = story_game(book("1 2 3"), saved(story_game(book("1 3"), before)))
    assert backlog(do(game, "recall tale 1")) == ["1", "2"]
    assert unread_in_scene(game) == "3"


@pytest.mark.parametrize(
    ("texts", "choices", "shown"),
    [
        ("new 1 2", [("Wait", "z"), ("Right", "c"), ("Left", "b")], "1 2 >Left …"),
        ("2 1", [("Right", "c"), ("West", "b")], "1 2 >West …"),
        ("one 2", [("Right", "c"), ("Wait", "z")], "one 2 …"),
        ("2", [("Left", "b")], "2 >Left …"),
    ],
)
def test_the_backlog_shows_what_was_read_and_chosen(story_game, texts, choices, shown):
    def story(texts, choices):
        first = {"texts": texts.split(), **fork(*(choice(to, text=text) for text, to in choices))}
        return tale({"a": first, "b": END, "c": END, "z": END})

    before = saved(do(story_game(story("1 2", [("Left", "b"), ("Right", "c")])), "read tale", "turn", "pick 1"))
    game = story_game(story(texts, choices), before)
    assert backlog(game) == backlog(do(game, "recall tale auto")) == shown.split()
    assert sum(it.opens_scene for it in shots_of(game.content, stories(game).reading)) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2", {"en": "2", "zh": "二"}),
        ("2", {"zh": "二", "en": "2"}),
        ({"en": "2", "zh": "二"}, {"en": "2", "zh": "贰"}),
    ],
)
def test_a_translation_beside_the_text_changes_nothing(story_game, old, new):
    before = saved(do(story_game(book(["1", old, "3"])), "read tale", "turn"))
    assert rest_of_scene(story_game(book(["1", "new", new, "3"]), before)) == "2 3"
    assert unread_in_scene(story_game(book(["1", "new", new, "3"]), before)) == "new 3"


@pytest.mark.parametrize("language", ["en", "zh", "de"])
def test_a_translation_from_another_pack_changes_nothing(story_pack, make_pack, content_of, language):
    def translated(words, before=None):
        files = {f"locale/{language}.toml": f'scene.a.texts.1 = "{words}"'}
        packs = story_pack(book("1 2 3")), make_pack(id="words", requires=["demo"], files=files)
        return starcore.Game(content_of(*packs), before)

    plain = saved(do(starcore.Game(content_of(story_pack(book("1 2 3")))), "read tale", "turn"))
    for before in (plain, saved(do(translated("first try"), "read tale", "turn"))):
        game = translated("second try", before)
        assert stories(game).reading.paragraph == 1
        assert unread_in_scene(game) == "3"


def test_a_scene_that_is_renamed_and_edited_keeps_everything_even_once_the_old_name_is_dropped(story_game):
    def story(id, texts, **keys):
        return GOLD + tale({id: {"texts": texts.split(), "rewards": PAY, "next": "z", **keys}, "z": END})

    before = saved(do(story_game(story("old", "1 2 3")), "read tale", "turn", "bookmark 1"))
    renamed = saved(story_game(story("a", "1 new 2 3", renamed_from="old"), before))
    game = story_game(story("a", "1 new 2 3"), renamed)
    assert backlog(game) == backlog(do(game, "recall tale 1")) == ["1", "2"]
    assert unread_in_scene(game) == "new 3"
    assert game.amount("gold") == 5 and not game.take_notices()


def test_a_rename_that_comes_a_version_late_joins_what_was_read_under_both_names(story_game):
    def story(id, texts, **keys):
        return tale({id: {"texts": texts.split(), "next": "z", **keys}, "z": END})

    first = saved(do(story_game(story("old", "1 2 3 4")), "read tale", "turn", "turn", "bookmark 1"))
    second = saved(do(story_game(story("a", "1 4 new 2 3"), first), "read tale", "turn"))
    game = story_game(story("a", "1 4 new 2 3", renamed_from="old"), second)
    assert backlog(do(game, "recall tale 1")) == ["1", "2", "3"]
    assert unread_in_scene(game) == "new"


def test_a_choice_that_must_be_made_again_does_not_count_twice(story_game):
    def story(last):
        spend = {"set": {"oil": "oil - 1"}}
        scenes = {"a": fork(choice("b", **spend)), "b": {"rewards": PAY, **fork(choice(last, **spend))}, last: END}
        return GOLD + tale(scenes, flags={"oil": 5})

    game = story_game(story("d"), saved(do(story_game(story("c")), "read tale", "pick 1", "pick 1")))
    assert game.holds("at(b) and flag(tale, oil) == 4")
    assert do(game, "pick 1").holds("at(d) and flag(tale, oil) == 3 and gold == 5")
    assert do(game, "recall tale auto").holds("at(d) and flag(tale, oil) == 3")


def test_a_preview_keeps_its_line_and_marks_nothing(story_game):
    game = story_game(book("1 new 2 3"), saved(do(story_game(book("1 2 3")), "preview a", "turn")))
    assert rest_of_scene(game) == "2 3"
    assert unread_in_scene(game) == "new 2 3"


def test_loading_the_same_story_changes_nothing(story_game):
    before = saved(do(story_game(book("1 x x")), "read tale", "turn", "bookmark 1", "turn", "turn"))
    assert saved(story_game(book("1 x x"), before)) == before


def test_a_save_grows_by_little_more_than_a_hash_for_each_paragraph(story_game):
    scenes = {
        f"s{it}": {"texts": [f"{it} {line} " * 20 for line in range(10)], "next": f"s{it + 1}"} for it in range(60)
    }
    game = do(story_game(tale(scenes | {"s60": END})), "read tale", *["turn"] * 300)
    halfway = len(json.dumps(game.export()))
    assert len(json.dumps(do(game, *["turn"] * 300).export())) - halfway < 30 * 120


FIRST_RELEASE = Path(__file__).parents[1] / "saves" / "kept" / "format-1-every-pack.json"


def test_a_first_release_save_keeps_its_place_bookmarks_and_read_marks(content_of, home, clock):
    kept = json.loads(FIRST_RELEASE.read_bytes())["systems"]["story.stories"]["entries"]
    content = content_of("base", "garden", "museum", "story", "echo_tale")
    with starcore.Session.replacing(content, starcore.Slot(home), FIRST_RELEASE, clock=clock) as session:
        game = session.game
    for id, record in kept["scene"].items():
        now = game.record(game.entry("scene", id))
        bits, outline = now["marks"][0].split()
        assert now["seen"] and outline and int(bits, 16) == sum(2**it for it in record["read"])
    record = kept["story"]["echo_tale.back_soon"]
    assert record["saves"]
    for name, was in {None: record["reading"], **record["saves"]}.items():
        now = stories(do(game, f"recall back_soon {name}") if name else game).reading.plain()
        assert all(now[key] == was[key] for key in ("scene", "paragraph", "flags", "backlog", "turns", "step"))


def test_a_version_1_save_follows_the_updates_after_its_first_load(story_game):
    reading = {"scene": "demo.a", "paragraph": 1, "backlog": ["demo.a text 0", "demo.a text 1"], "turns": 2}
    entries = {
        "story": {"demo.tale": {"reading": reading, "saves": {"1": reading}}},
        "scene": {"demo.a": {"seen": True, "read": [0, 1]}, "demo.z": {"seen": True, "read": [-1]}},
    }
    block = {"version": 1, "state": {"open": "demo.tale"}, "entries": entries}
    opened = saved(story_game(book("1 2 3"), {"systems": {"story.stories": block}}))
    migrated = opened["systems"]["story.stories"]
    assert migrated["version"] == 2 and set(migrated["entries"]["scene"]["demo.a"]) == {"seen", "marks", "arrival"}
    game = story_game(book("1 new 2 3"), opened)
    assert backlog(game) == backlog(do(game, "recall tale 1")) == ["1", "2"]
    assert unread_in_scene(game) == "new 3"

"""Ids, inheritance, patches and translations."""

import pytest

import starcore


@pytest.fixture
def on_town(town, make_pack, content_of):
    def game(*contents, **options):
        packs = [make_pack(text, id=f"mod{n}", requires=["town"], **options) for n, text in enumerate(contents)]
        return starcore.Game(content_of(town, *packs), seed=1)

    return game


def view(game, id):
    return game.view(game.entry("project", id))


def pay(game, id):
    return game.work_out(game.entry("project", id)["rewards"])[0]["amount"]


def name(game, id, language):
    return starcore.Voice(game, language).say(game.entry("project", id))


def test_tables_merge_and_self_is_the_heir(on_town):
    game = on_town('[project.mine]\nextends = "dig"\nvars.pay = 3\ncost.wood = 1')
    assert [pay(game, it) for it in ("dig", "dig_deep", "mine")] == [8, 20, 3]
    assert {it.resource.id: it.amount for it in view(game, "mine").price} == {"town.gold": 10, "town.wood": 1}


def test_a_bare_id_belongs_to_the_pack_that_wrote_it(on_town):
    game = on_town("""
        [resource.gold]
        name = "Fool's gold"
        start = 5
        [project.mine]
        extends = "dig"
        [patch.project.dig]
        add = { "rewards.0.amount" = "gold" }
        multiply = { "cost.gold" = 2 }
    """)
    game.do("start mine")
    game.play(60)
    assert (game.amount("town.gold"), game.amount("mod0.gold")) == (100 - 20 + 8 + 5, 5)
    with pytest.raises(starcore.BadCommand, match=r"mod0\.gold.*town\.gold"):
        game.amount("gold")


def test_an_id_in_two_dependencies_lists_both(town, make_pack, check_marks):
    rival = make_pack('[resource.gold]\nname = "G"', id="rival")
    user = make_pack(
        '[stat.a]\nbase = "gold"  # ! ambiguous-id `rival.gold` or `town.gold`', requires=["town", "rival"]
    )
    check_marks(town, rival, user)


def test_a_pack_sees_only_what_it_depends_on(town, make_pack, check_marks):
    check_marks(town, make_pack('[stat.a]\nbase = "town.gold"  # ! unknown-id requires'))


@pytest.mark.parametrize("cost", ['{ "town.gold" = 4 }', "{ town.gold = 4 }"])
def test_a_qualified_price_replaces_the_inherited_one(on_town, cost):
    game = on_town(f'[project.mine]\nextends = "dig"\ncost = {cost}')
    assert [it.amount for it in view(game, "mine").price] == [4]


@pytest.mark.parametrize(
    ("patch", "seconds"),
    [
        ('set = { duration = "30s" }', 30),
        ("add = { duration = 5 }", 65),
        ('multiply = { duration = "flow * 2" }', 120),
        ('set = { duration = "max(10, $old / 2)" }', 30),
        ('multiply.duration = 2\nadd.duration = 1\nset.duration = "$old + 4"', 130),
    ],
)
def test_operators_reach_durations_and_children(on_town, patch, seconds):
    game = on_town(f"[patch.project.dig]\n{patch}")
    assert [view(game, it).duration for it in ("dig", "dig_deep")] == [seconds, seconds]


@pytest.mark.parametrize("target", ['"town.dig_deep"', "town.dig_deep"])
def test_a_patch_sees_inherited_values(on_town, target):
    game = on_town(f"[patch.project.{target}]\nmultiply = {{ rewards = {{ 0 = {{ amount = 3 }} }} }}")
    assert [pay(game, it) for it in ("dig", "dig_deep")] == [8, 60]


def test_a_wildcard_reaches_each_entry_once(on_town):
    game = on_town("""
        [patch.project."*"]
        multiply = { duration = 2, cost = 3 }
        append = { rewards = [{ type = "fragment" }], tags = ["slow"] }
        set = { unlock = "$old and gold > 1" }
        [project.own]
        name = "Own"
        queue = "jobs"
        duration = 7
        rewards = []
    """)
    ids = ("dig", "dig_deep", "sail", "own")
    assert [view(game, it).duration for it in ids] == [120, 120, 200, 7]
    assert [len(game.entry("project", it)["rewards"]) for it in ids] == [2, 2, 1, 0]
    assert [sum(it.amount for it in view(game, id).price) for id in ids] == [30, 30, 0, 0]
    assert [view(game, it).state for it in ids] == ["idle", "idle", "locked", "idle"]


@pytest.mark.parametrize("filter", ['where.queue = "town.jobs"', 'where.tags = ["earth"]', 'tags = ["earth", "x"]'])
def test_a_wildcard_can_be_narrowed(on_town, filter):
    game = on_town(f'[patch.project."*"]\n{filter}\nset.duration = 5')
    assert [view(game, it).duration for it in ("dig", "dig_deep", "sail")] == [5, 5, 100]


def test_remove_delete_and_defaults(on_town):
    game = on_town("""
        [patch.project.sail]
        remove = ["unlock"]
        add = { "cost.wood" = 4, order = -1 }
        [patch.project.dig]
        delete = true
    """)
    assert [it.local_id for it in game.content.entries("project")] == ["sail", "dig_deep"]
    assert (view(game, "sail").need, view(game, "sail").price[0].amount) == (None, 4)


def test_patches_apply_in_load_order(on_town):
    game = on_town("[patch.project.sail]\nadd.duration = 10", "[patch.project.sail]\nmultiply.duration = 2")
    assert view(game, "sail").duration == 220


@pytest.mark.parametrize(
    ("second", "requires", "warned"), [(6, [], True), (5, [], False), ('"$old + 1"', [], False), (6, ["one"], False)]
)
def test_two_packs_that_set_one_field(town, make_pack, second, requires, warned):
    one = make_pack("[patch.project.dig]\nset.duration = 5", id="one", requires=["town"])
    two = make_pack(f"[patch.project.dig]\nset.duration = {second}", id="two", requires=["town", *requires])
    found = [
        (it.code, it.pack, "`one` and `two`" in it.message)
        for it in starcore.load(town, two, one, only=True).diagnostics
    ]
    assert found == [("patch-conflict", "two", True)] * warned


def test_templates_and_needs_pack(on_town):
    game = on_town("""
        [project.pattern]
        template = true
        queue = "jobs"
        duration = "self.length"
        rewards = []
        [project.short]
        extends = "pattern"
        name = "Short"
        vars.length = 2
        [project.absent]
        needs_pack = "garden"
        unlock = "plots_ripe() > 0"
        [plant.absent]
        needs_pack = "garden"
    """)
    assert [it.id for it in game.content.entries("project") if it.pack == "mod0"] == ["mod0.short"]
    assert view(game, "short").duration == 2


@pytest.mark.parametrize(
    ("patch", "with_sea", "without"),
    [
        ('[patch.project.dig]\nset.duration = "2 * fish"', 14, 60),
        ('[patch.project.town.dig]\nmultiply.duration = "sea.fish"', 420, 60),
        ('[patch.project."*"]\nset.duration = "$old + fish"', 67, 60),
        ('[patch.project."${id}"]\nfor.id = ["dig"]\nadd.duration = "fish"', 67, 60),
        ("[patch.project.dig]\nset = { cost.fish = 1, duration = 5 }", 5, 60),
    ],
)
def test_a_patch_may_name_the_ids_of_the_pack_that_it_needs(town, make_pack, content_of, patch, with_sea, without):
    sea = make_pack('resource.fish = { name = "Fish", start = 7 }', id="sea")
    mod = make_pack(patch + '\nneeds_pack = "sea"', requires=["town"])
    games = [starcore.Game(content_of(town, mod, *others)) for others in ([sea], [])]
    assert [view(it, "dig").duration for it in games] == [with_sea, without]


def test_another_patch_of_the_same_entry_does_not_see_that_pack(town, make_pack, check_marks):
    sea = make_pack('resource.fish = { name = "Fish" }', id="sea")
    patches = """
        patch.project.dig = { needs_pack = "sea", set.unlock = "fish > 0" }
        patch.project."town.dig".set.duration = "fish"  # ! unknown-id list that under `requires`
    """
    check_marks(town, sea, make_pack(patches, requires=["town"]))


def test_a_patch_adds_a_language_to_plain_and_tabled_text(on_town):
    game = on_town('[patch.project."*"]\nset = { "name.ja" = "日" }\n[patch.project.dig_deep]\nset.name = "$old!"')
    assert [name(game, "sail", it) for it in ("ja", "en", "zh")] == ["日", "Sail", "Sail"]
    assert [name(game, "dig_deep", it) for it in ("en", "zh")] == ["Dig deep!", "深挖!"]


def test_a_locale_translates_dependencies_and_the_interface(town, make_pack, check_marks):
    locale = """
        [project.dig]
        name = "掘る"
        nmae = "x"  # ! unknown-translation name
        queue = "x"  # ! unknown-translation no text
        [project.dug]
        name = "x"  # ! unknown-translation dig
        [fragment.note]
        layers = [{ text = "一" }]
        [ui]
        "slot.none_free" = "空きなし"
        "slot.none" = "x"  # ! unknown-translation slot.none_free
    """
    content = '[fragment.note]\nname = "注"\nlayers = [{ text = "One" }]'
    files = {"locale/ja.toml": locale, "locale/en.toml": 'fragment.note.name = "Note"'}
    game = starcore.Game(check_marks(town, make_pack(content, requires=["town"], files=files)).content)
    japanese, note = starcore.Voice(game, "ja_JP"), game.entry("fragment", "note")
    assert [name(game, it, "ja") for it in ("dig", "dig_deep")] == ["掘る", "Dig deep"]
    assert [japanese.say(it) for it in (note["layers"][0]["text"], starcore.phrase("slot.none_free"))] == [
        "一",
        "空きなし",
    ]
    assert [starcore.Voice(game, it).say(note) for it in ("en", "zh")] == ["Note", "注"]
    assert game.content.languages == ("en", "zh", "ja")


def test_one_duration_written_two_ways_is_no_conflict(town, make_pack, check_marks):
    check_marks(
        town,
        make_pack("patch.project.sail.set.duration = 120", id="one", requires=["town"]),
        make_pack('patch.project.sail.set.duration = "2m"', id="two", requires=["town"]),
    )


def test_a_misspelled_key_gets_a_hint_though_the_entry_has_the_right_one(town, make_pack, check_marks):
    patch = "patch.project.sail.set.duraton = 5  # ! unknown-key did you mean `duration`"
    check_marks(town, make_pack(patch, requires=["town"]))

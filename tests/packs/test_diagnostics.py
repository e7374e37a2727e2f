"""Every fault in one run, each once, at its own line."""

import pytest

import starcore

FAULTS = {
    "keys": """
        [project.a]
        name = "A"
        queue = "jobs"
        duraton = 5  # ! unknown-key duration
        rewards = [
          { type = "resource", resource = "gold", amout = 1 },  # ! unknown-key amount
          { type = "resource", resource = "gold" },  # ! missing-key amount
          { resource = "gold" },  # ! missing-key type
          { type = "bufff" },  # ! unknown-type buff
          { type = "random", table = [{ weight = -1, rewards = [] }] },  # ! bad-value at least 0
        ]
        [tech.b]  # ! missing-key name
        cost = {}
        [resource.c]
        name = "C"
        rate = 1  # ! missing-key clock
        [resource.d]
        name = "D"
        rate = 1
        clok = "day"  # ! unknown-key clock
    """,
    "types": """
        [tech.a]
        name = 5  # ! wrong-type a string or a table
        cost = 10  # ! wrong-type a table
        requires = "a"  # ! wrong-type square brackets
        max_level = 0  # ! bad-value at least 1
        color = "pink"  # ! bad-value #rrggbb
        order = "1"  # ! wrong-type without quotes
        desc = 2030-01-01  # ! wrong-type date
        [clock.b]
        mode = "caped"  # ! bad-value capped
        [stat.c]
        base = nan  # ! bad-value finite
        [theme.d]
        text = "brownish"  # ! bad-value #rrggbb
        radius = 1e400  # ! wrong-type so large
    """,
    "ids": """
        [resource.Silver]  # ! bad-id lower-case
        name = "Silver"
        [projcet.x]  # ! unknown-kind project
        name = "X"
        [stat.uses_them]
        base = "Silver + completed(x)"
        [stat.wrong_kind]
        base = "level(gold)"  # ! unknown-id resource
        [resource.twin]
        name = "Twin"
        [stat.twin]  # ! duplicate-id resource
        min = "twin"
        [stat.var]
        vars = { speed = 1 }
        base = "self.sped"  # ! unknown-var speed
        max = "$old"  # ! bad-old patch
    """,
    "bounds": """
        [clock.a]
        mode = "capped"
        cap = "8d"  # ! bad-value 7 days
        efficiency = 50  # ! bad-value 0 to 1
        [buff.b]
        name = "B"
        clock = "day"
        duration = "49ms"  # ! bad-value at least 50 ms
        modifiers = [
          { stat = "flow" },  # ! missing-key multiply
          { stat = "flow", add = 1, multiply = 2 },  # ! bad-value not both
          { stat = "flow", multipy = 2 },  # ! unknown-key multiply
        ]
        [queue.c]
        slots = 1
        clock = "day"
        repeat = true  # ! bad-value auto
        [setting.d]
        name = "D"
        type = "number"
        default = 9  # ! bad-value outside
        max = 5
        [tech.e]
        name = "E"
        cost = { gold = -1 }  # ! bad-value negative
    """,
    "circles": """
        [stat.a]
        base = "b + 1"  # ! circular stat.a → stat.b → stat.a
        [stat.b]
        base = "a"
        [stat.c]
        extends = "c"  # ! circular loop
        [stat.d]
        vars = { x = "self.x" }  # ! circular own result
        [drone.e]
        name = "E"
        output = 1
        feeds = "flow"
        unlock = "flow > 1"  # ! circular own result
        [tech.f]
        name = "F"
        cost = {}
        requires = ["f"]  # ! circular f → f
    """,
    "full clocks": """
        [resource.a]
        name = "A"
        rate = "wood"  # ! full-clock flowing
        clock = "ever"
        [tide.b]
        name = "B"
        modifiers = []
        duration = 5
        every = 10
        clock = "ever"  # ! full-clock recurs
        [action.c]
        name = "C"
        rewards = []
        cooldown = 5
        clock = "ever"
    """,
    "no follow-on errors": """
        [project.a]
        extends = "digg"  # ! unknown-id dig
        desc = "{self.pay}"
        [project.parent]
        extends = "dig"
        duration = "5 +"  # ! formula-syntax a value
        [project.child]
        extends = "parent"
        [project.other]
        extends = "dig"
        unlock = "completed(a) and completed(child)"
    """,
    "text": """
        [stat.a]
        name = "Worth {glod}"  # ! unknown-id gold
        desc = { en = "Open { brace", zh = "好" }  # ! formula-syntax {{
    """,
    "patches": """
        [patch.project.dig]
        set = { durration = 5 }  # ! unknown-key duration
        multiply = { "rewards.3.amount" = 2 }  # ! bad-patch counted from 0
        add = { name = 1 }  # ! bad-patch not a number
        append = { duration = [1] }  # ! bad-patch not a list
        [patch.project.sail]
        remove = ["queue"]  # ! missing-key queue
        duration = 5  # ! unknown-key set =
        [patch.resource.wood]
        mutliply = { rate = 2 }  # ! unknown-key multiply
        remove = ["clock"]  # ! missing-key clock
        [patch.stat.missing]
        if_exists = true
        delete = true
        [patch.project."*"]
        where = { queue = "job" }  # ! unknown-id jobs
        delete = true
    """,
    "a patch makes a clock full": """
        [patch.clock.day]
        set.mode = "full"  # ! full-clock jobs
    """,
    "a modifier puts another pack's rate on the grid": """
        [resource.a]
        name = "A"
        modifiers = [{ stat = "flow", add = "wood" }]  # ! full-clock mana
    """,
    "a patch deletes what others name": """
        [patch.project.dig]
        delete = true  # ! deleted-id sail
    """,
    "a patch removes a var that its entry reads": """
        [patch.project.dig]  # ! unknown-var pay
        remove = ["vars.pay"]
    """,
    "a patch makes a duration too short": """
        [patch.project.sail]
        multiply = { duration = 0.0001 }  # ! bad-value at least 50 ms
    """,
    "sections": """
        [tab.a]
        name = "A"
        sections = [
          { type = "slot", queue = "jobs" },  # ! unknown-type slots
          { type = "slots" },  # ! missing-key queue
          { type = "projects", queue = "trip" },  # ! unknown-id trips
        ]
    """,
    "tables in the wrong shape": """
        title = "x"  # ! wrong-type header
        [resource]
        name = "X"  # ! wrong-type outside any resource
        [[tech]]  # ! wrong-type [tech.ID]
        name = "Y"
    """,
}


@pytest.mark.parametrize("name", FAULTS)
def test_faults_are_placed_and_the_rest_still_plays(name, town, make_pack, check_marks):
    loaded = check_marks(town, make_pack(FAULTS[name], requires=["town"]))
    assert [(it.id, it.state) for it in loaded.packs] == [("town", "loaded"), ("demo", "broken")]
    assert starcore.Game(loaded.content).amount("gold") == 100


def test_columns_count_characters_inside_a_formula(make_pack):
    pack = make_pack('[stat.a]\nname = { zh = "引用", en = "{1 + nope}" }')
    (error,) = starcore.load(pack, only=True).errors
    assert (error.line, error.column, error.length) == (2, 32, 4)


def test_a_file_that_cannot_be_parsed_causes_no_other_error(make_pack, check_marks):
    files = {"more.toml": "[resource.gold]\nname = “Gold”  # ! toml-syntax full-width\n"}
    check_marks(make_pack('[stat.a]\nbase = "gold"\nmin = "silver"  # ! unknown-id silver', files=files))


def test_one_id_in_two_files(make_pack, check_marks):
    check_marks(make_pack("[stat.a]", files={"more.toml": "[stat.a]  # ! duplicate-id content.toml:1"}))


def test_the_manifest_is_checked_along_with_the_content(make_pack, check_marks):
    manifest = """
        [pack]
        id = "demo"
        name = "Demo"
        version = "one"  # ! bad-value 1.0.0
        api = 1
        autors = []  # ! unknown-key authors
        optional = { other = "1.0" }  # ! bad-value >=
    """
    check_marks(make_pack('[stat.a]\nbase = "b"  # ! unknown-id', files={"pack.toml": manifest}))


def test_a_missing_dependency_is_one_error(make_pack):
    pack = make_pack('[plant.a]\n[stat.b]\nbase = "x + f(y)"\n[patch.stat.z]\ndelete = true', requires=["bsae"])
    (error,) = starcore.load(pack, only=True).diagnostics
    assert (error.code, error.hint) == ("missing-dependency", "did you mean `base`?")


def chain(length, link):
    return "[stat.s0]\nbase = 1\n" + "".join(f"[stat.s{n + 1}]\n{link.format(n)}\n" for n in range(length))


def nested_rewards(depth):
    rewards = "[]"
    for _ in range(depth):
        rewards = f'[{{ type = "random", table = [{{ rewards = {rewards} }}] }}]'
    return f'[action.a]\nname = "A"\nrewards = {rewards}'


@pytest.mark.parametrize(
    "content",
    [
        chain(33, 'extends = "s{}"'),
        chain(3000, 'extends = "s{}"'),
        chain(3000, 'base = "s{} + 1"'),
        nested_rewards(33),
        nested_rewards(300),
        "#" * (8 << 20) + "\n",
    ],
    ids=["inheritance", "long inheritance", "definitions", "rewards", "deep rewards", "file"],
)
def test_past_a_limit_there_is_one_error_that_names_it(make_pack, content):
    (error,) = starcore.load(make_pack(content), only=True).diagnostics
    assert (error.code, "limit" in error.message) == ("limit", True)


def test_up_to_the_limits_all_works(new_game):
    assert new_game(chain(32, 'extends = "s{}"')).evaluate("s32") == 1
    assert new_game(chain(60, 'base = "s{0} + s{0}"')).evaluate("s60") == 2**60
    game = new_game(nested_rewards(32))
    game.do("act a")
    assert game.view(game.entry("action", "a")).uses == 1

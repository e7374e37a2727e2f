"""A fault in a family is one error, at the family's line, that names the row."""

import pytest

import starcore
from starcore.packs.compose.families import families

TABLE = """
    resource.gold = { name = "Gold" }
    table.t.rows = [
      { id = "farm", name = { en = "Farm", zh = "农场" }, price = 1, pay = "gold", tags = ["a"] },
      { id = "mine", name = "Mine", cost = 20, pay = "glod", tags = 5 },
    ]
"""


@pytest.mark.parametrize(
    ("line", "mark"),
    [
        ('base = "${b.price} * ${n}"', "missing-field `b` has no field `price` (for b = row `mine` of `t`"),
        ('base = "${b.price * n}"', "missing-field row `mine`"),
        ('tags = ["${b.price}"]', "missing-field row `mine`"),
        ('vars = { "x${b.price}" = 1 }', "missing-field row `mine`"),
        ('base = "1 + ${n.x}"', "missing-field it is a number"),
        ('base = "${m}"', "bad-placeholder no variable `m`"),
        ('base = "${}"', "bad-placeholder empty"),
        ('base = "${n"', "bad-placeholder never closed"),
        ('base = "${n + ${n}}"', "bad-placeholder cannot hold another"),
        ('base = "${n +}"', "bad-placeholder expected a value"),
        ('base = "${level(n)}"', "bad-placeholder cannot call `level`"),
        ('base = "${floor(n, 1)}"', "bad-placeholder takes 1 argument"),
        ('base = "${1 / (n - 2)}"', "bad-placeholder n = 2"),
        ('base = "${b.id + 1}"', "bad-placeholder `b.id` is `farm`"),
        ('base = "1 + ${b}"', "bad-placeholder cannot be pasted"),
        ('base = "1 + ${b.name}"', "bad-placeholder only be pasted into a text"),
        ('vars = { "x${n}" = 1, x2 = 2 }', "duplicate-key n = 2"),
        ('base = "${b.id}_${n} + 1 +"', "formula-syntax row `farm`"),
        ('base = "${10 ** n} + glod"', "unknown-id row `farm`"),
        ('base = "${n} + ${b.pay}"', "unknown-id `glod` (for b = row `mine`"),
        ('name = "${b.name} {glod}"', "unknown-id `glod`"),
        ('tags = "${b.tags}"', "wrong-type row `mine`"),
        ("bsae = 1", "unknown-key did you mean `base`"),
        ('"bsae${n}" = 1', "unknown-key n = 1"),
        ('extends = "no_${b.id}"', "unknown-id `no_farm`"),
    ],
)
def test_a_fault_in_the_body(check_marks, make_pack, line, mark):
    family = f"""
    [stat."${{b.id}}_${{n}}"]
    for = {{ b = "t", n = {{ from = 1, to = 30 }} }}
    {line} # ! {mark}
    {"" if line.startswith(("base", "bsae")) else "base = 1"}

    [stat.reader]
    base = "farm_1 + mine_30"
    """
    check_marks(make_pack(TABLE + family))


@pytest.mark.parametrize(
    ("variables", "mark"),
    [
        ('"t"', "wrong-type must be a table"),
        ("{}", "bad-value empty"),
        ('{ n = "tt" }', "unknown-id there is no table `tt`"),
        ("{ n = 3 }", "wrong-type a range or a list"),
        ("{ N = [1] }", "bad-id"),
        ("{ n = { from = 1 } }", "missing-key `to`"),
        ("{ n = { form = 1, to = 2 } }", "unknown-key did you mean `from`"),
        ("{ n = { from = 3, to = 1 } }", "bad-value step = -1"),
        ("{ n = { from = 1, to = 3, step = 0 } }", "bad-value"),
        ("{ n = { from = 0.5, to = 3 } }", "wrong-type whole number"),
        ('{ n = { from = 1, to = "3" } }', "wrong-type without quotes"),
        ("{ n = { from = true, to = 3 } }", "wrong-type"),
        ('{ b = "t", n = { from = 1, to = "${b.price}" } }', "bad-placeholder"),
        ("{ n = { from = 1, to = 200_000 } }", "limit 200,000 entries"),
        ("{ n = { from = 1, to = 1e12 } }", "limit 1,000,000,000,000"),
        ("{ n = { from = -9223372036854775807, to = 1e300 } }", "limit"),
        ('{ n = { from = 1, to = "1e400" } }', "limit"),
        ("{ m = { from = 1, to = 1000 }, n = { from = 1, to = 1000 } }", "limit 1,000,000"),
        ("{ m = { from = 1, to = 1e15 }, n = { from = 1, to = 1e15 } }", "limit far too many"),
    ],
)
def test_a_fault_in_the_variables(check_marks, make_pack, variables, mark):
    family = f"""
    [stat."s${{n}}"]
    for = {variables} # ! {mark}
    base = 1

    [stat.reader]
    base = "s1"
    """
    check_marks(make_pack(TABLE + family))


@pytest.mark.parametrize(
    ("row", "at_id", "at_base"),
    [
        ('{ id = "farm", n = 2 }', "# ! duplicate-id and again here (for b = row `farm` of `t`", ""),
        ('{ id = "Big Farm", n = 2 }', "# ! bad-id row `Big Farm`", ""),
        ("{ n = 2 }", "# ! missing-field no field `id` (for b = row 2 of `t`", ""),
        ('{ id = "mine" }', "", "# ! missing-field row `mine`"),
        ('{ id = "mine", n = "glod" }', "", "# ! unknown-id row `mine`"),
    ],
)
def test_a_faulty_row_is_told_of_once_however_many_families_read_it(check_marks, make_pack, row, at_id, at_base):
    content = f"""
        table.t.rows = [{{ id = "farm", n = 1 }}, {row}]
        [stat."${{b.id}}_${{k}}"] {at_id}
        for = {{ b = "t", k = [1, 2, 3] }}
        base = "${{b.n}} * 2" {at_base}
        [stat."of_${{b.id}}"]
        for = {{ b = "t" }}
        base = "3 + ${{b.n}} + ${{b.id}}_1"
    """
    check_marks(make_pack(content))


def test_ids_that_clash_or_lack_a_variable(check_marks, make_pack):
    content = """
        [stat]
        s2 = { base = 1 }
        "s${n}" = { for = { n = [1, 2] }, base = 1 } # ! duplicate-id already defined at
        same = { for = { n = { from = 1, to = 100_000 } }, base = 1 } # ! duplicate-id each of its variables
        "t${n}" = { base = 1 } # ! bad-id only if its entry has `for`
    """
    check_marks(make_pack(content))


def test_faults_in_tables_and_in_patches(check_marks, make_pack):
    content = """
        table.a = { row = [] } # ! unknown-key did you mean `rows`
        table.b.rows = [1] # ! wrong-type
        table.c.rows = [{ id = "x" }]
        table.d.rows = []
        table.e.rows = []
        stat."s${r.id}" = { for = { r = "b" }, base = 1 }
        patch.table.none.append.rows = [] # ! unknown-id
        patch.table.c.set."rows.y.price" = 1 # ! bad-patch
        patch.table.d = { for = { r = "c" }, append.rows = ["${r}"] }
        patch.table.e = { for = { r = "d" }, append.rows = ["${r}"] } # ! circular filled from a table
    """
    check_marks(make_pack(content))
    content = """
        stat.s1.base = 1
        patch.stat."s${n}" = { for = { n = [1, 2, 3] }, set.base = 2 } # ! unknown-id `s2` (for n = 2)
        patch.stat.s1 = { for = { n = [1, 2] }, sett.base = 2 } # ! unknown-key did you mean `set`
        patch.stat."t${n}" = { for = { n = { from = 1, to = 1e9 } }, delete = true } # ! limit patches
    """
    check_marks(make_pack(content))


def test_a_key_left_out_may_be_one_that_is_needed(check_marks, make_pack):
    check_marks(
        make_pack(TABLE + '    resource."${b.id}" = { for.b = "t", name = "${b.price}" } # ! missing-key `mine`')
    )


def test_a_field_that_no_row_has_is_a_warning_if_it_looks_misspelt(check_marks, make_pack):
    content = """
        table.t.rows = [{ id = "a", yields = 1, price = 2 }, { id = "b", yields = 3 }]
        [stat."${b.id}"]
        for = { b = "t" }
        base = "${b.yeilds}" # ! missing-field did you mean `yields`
        desc = "${b.desc}"
        min = "${b.price}"
        max = "${b.price2}"
    """
    assert not check_marks(make_pack(content)).errors


def test_the_underline_is_where_the_family_has_the_name(make_pack):
    content = 'stat."s${n}" = { for = { n = [1000000, 1] }, base = "${n} + glod + x${n}" }'
    errors = starcore.load(make_pack(content), only=True).errors
    assert [content[it.column - 1 :][: it.length] for it in errors] == ["glod", "x${n}"]


def test_too_much_is_refused_before_anything_is_made(check_marks, make_pack, monkeypatch):
    monkeypatch.setattr(families.Family, "make", None)
    content = """
        stat."a${n}" = { for = { n = { from = 1, to = 150_000 } }, base = 1 }
        stat."b${n}" = { for = { n = { from = 1, to = 150_000 } }, base = 1 } # ! limit 200,000 entries
        stat."c${n}" = { for = { n = { from = 1, to = 150_000 } }, base = 1 }
    """
    check_marks(make_pack(content))
    long = """
        table.t.rows = [{ text = "TEXT" }]
        stat."a${n}" = { for = { n = { from = 1, to = 2000 }, r = "t" }, name = "A ${r.text}" } # ! limit 128 MiB
    """
    check_marks(make_pack(long.replace("TEXT", "x" * 100_000)))


def test_a_lint_warns_once_for_a_family(cli, make_pack):
    content = """
        resource.gold = { name = { en = "Gold", zh = "金" }, start = 1, cap = 5 }
        tech."t${n}" = { for = { n = { from = 1, to = 40 } }, name = { en = "T ${n}" }, cost = { gold = "${n}" } }
    """
    output = cli("validate", make_pack(content)).output
    assert "0 errors, 2 warnings" in output
    assert "(for n = 6)" in output
    assert "has no `zh` text (for n = 1)" in output

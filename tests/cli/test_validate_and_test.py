import json
import os

import pytest

GOLD = '[resource.gold]\nname = "Gold"\ncap = 10\n[action.dig]\nname = "Dig"\ncost.gold = 1\nrewards = []\n'


def test_an_error_is_shown_as_a_compiler_would(cli, make_pack, monkeypatch):
    pack = make_pack('[stat.a]\nname = { zh = "引用", en = "{nope}" }\nbse = 1')
    monkeypatch.chdir(pack.parent)
    result = cli("validate", "demo")
    assert result.exit_code == 1
    assert " " * 28 + "^^^^" in result.output.splitlines()[4]
    assert result.output.split("\n\n")[1].splitlines() == [
        "error[unknown-key]: stat.a has no key `bse`",
        f" --> demo{os.sep}content.toml:3:1",
        "  |",
        "3 | bse = 1",
        "  | ^^^ did you mean `base`?",
    ]


def test_json_and_strict(cli, make_pack):
    pack = make_pack('[stat.a]\nicon = "torn.png"', files={"torn.png": "no picture"})
    result = cli("validate", pack, "--json")
    (warning,) = json.loads(result.output)["diagnostics"]
    assert list(warning) == ["severity", "code", "pack", "file", "line", "column", "message", "hint"]
    assert (result.exit_code, cli("validate", pack, "--strict").exit_code) == (0, 1)


def test_a_pack_cannot_drive_the_terminal(cli, make_pack, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    output = cli("validate", make_pack('[stat.a]\n"\\u001b[2J" = 1')).output
    assert "\x1b[31m" in output
    assert "\x1b[2J" not in output


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["validate", "no/such/path"], 2, "does not exist"),
        (["validate", "bsae"], 1, "`base`"),
        (["validate", "--only"], 2, "--pack"),
        (["vaildate"], 2, "`validate`"),
        (["test"], 2, "PATH"),
    ],
)
def test_wrong_usage(cli, arguments, code, words):
    result = cli(*arguments)
    assert (result.exit_code, words in result.output) == (code, True)


def run(cli, make_pack, steps):
    return cli("test", make_pack(GOLD, files={"scenarios/a.toml": f"steps = [\n{steps}\n]"}))


def test_a_scenario_that_passes(cli, make_pack):
    steps = """{ refuse = "act dig" }, { set = { gold = 50 } }, { do = "act dig" },
        { disable = "demo" }, { away = "1h" }, { enable = "demo" }, { expect = "gold == 9 and earned(gold) == 0" },"""
    result = run(cli, make_pack, steps)
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "1 passed, 0 failed")


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ('{ expect = "gold > cap(gold)" }', "gold = 0, cap(gold) = 10"),
        ('{ expect = "glod > 0" }', "`gold`"),
        ('{ do = "act dig" }', "Not enough Gold"),
        ('{ set = { gold = 1 } }, { refuse = "act dig" }', "should have been refused"),
        ('{ refuse = "act dgi" }', "`dig`"),
        ('{ refuse = "atc dig" }', "`act`"),
        ('{ refuse = "act dig twice" }', "the count is a whole number"),
        ('{ disable = "demo" }, { refuse = "act dgi" }', "`dig`"),
        ('{ disable = "demo" }, { refuse = "act dig twice" }', "the count is a whole number"),
        ("{ set = { glod = 1 } }", "`gold`"),
        ('{ play = "-1" }', "time can pass"),
        ('{ disable = "dmeo" }', "`demo`"),
        ('{ expct = "true" }', "`expect`"),
        ('{ play = 1, expect = "true" }', "only 1"),
    ],
)
def test_a_failure_shows_its_line_and_cause(cli, make_pack, step, words):
    result = run(cli, make_pack, step)
    assert (result.exit_code, "a.toml:2:" in result.output, words in result.output) == (1, True, True)


@pytest.mark.parametrize("gold", [0, 1])
def test_what_only_a_disabled_pack_knows_is_fairly_refused(cli, make_pack, gold):
    steps = f'{{ set = {{ gold = {gold} }} }}, {{ disable = "demo" }}, {{ refuse = "act dig" }}'
    assert run(cli, make_pack, steps).exit_code == 0


@pytest.mark.parametrize(
    ("step", "files", "code"),
    [("{ play = 1 }", {}, 0), ('{ expect = "1 / gold == 0" }', {}, 1), ("{ play = 1 }", {"More.TOML": ""}, 1)],
)
def test_strict_fails_on_warnings_of_a_scenario_or_its_packs(cli, make_pack, step, files, code):
    pack = make_pack(GOLD, files=files | {"scenarios/a.toml": f"steps = [{step}]"})
    result = cli("test", pack, "--strict")
    assert (cli("test", pack).exit_code, result.exit_code, "warning[" in result.output) == (0, code, bool(code))


def test_a_loose_file_loads_base_and_any_pack(cli, make_pack, tmp_path):
    file = tmp_path / "loose.toml"
    file.write_text('steps = [{ expect = "crystals == 20 and gold == 0" }]')
    assert [cli("test", file).exit_code, cli("test", file, "--pack", make_pack(GOLD)).exit_code] == [1, 0]


def test_a_pack_without_scenarios_does_not_pass(cli, make_pack):
    assert cli("test", make_pack(GOLD)).exit_code == 1


def test_state_that_a_save_loses_fails_a_scenario(cli, make_pack):
    plugin = """
        import starcore

        class Forgetful(starcore.System):
            name = "forgetful"
            pokes = 0

            @starcore.command("poke")
            def poke(self):
                yield
                self.pokes += 1

            @starcore.function("pokes")
            def count(self):
                return self.pokes

        @starcore.hookimpl
        def starcore_systems():
            yield Forgetful
    """
    pack = make_pack(
        plugin=plugin, files={"scenarios/a.toml": 'steps = [{ do = "poke" }, { expect = "pokes() == 1" }]'}
    )
    result = cli("test", pack, "--trust")
    assert (result.exit_code, "saved and loaded" in result.output) == (1, True)


@pytest.mark.parametrize("command", ["validate --json", "status --json", "packs list --json", "schema"])
def test_what_a_plugin_prints_stays_out_of_json(cli, make_pack, command):
    pack = make_pack(plugin=f"print('debugging {command}')")
    result = cli(*command.split(), "--pack", pack, "--only", "--trust")
    assert json.loads(result.stdout)
    assert "debugging" in result.stderr

import json

import pytest


def states(cli):
    return {pack["id"]: pack["state"] for pack in json.loads(cli("packs", "list", "--json").stdout)["packs"]}


def test_a_pack_from_install_to_removal(cli, make_pack):
    installed = cli("packs", "install", make_pack(plugin="import starcore"))
    assert installed.exit_code == 0
    assert "starcore packs trust demo" in installed.output
    cli("packs", "install", make_pack(id="addon", requires=["demo"]))
    for command, demo, addon in [
        ("trust", "loaded", "loaded"),
        ("disable", "disabled", "blocked"),
        ("enable", "loaded", "loaded"),
        ("untrust", "untrusted", "blocked"),
        ("remove", None, "broken"),
    ]:
        assert cli("packs", command, "demo").exit_code == 0
        now = states(cli)
        assert (now.get("demo"), now["addon"]) == (demo, addon)
    assert "requires the pack `demo`" in cli("packs", "list").output


def test_a_faulty_pack_is_refused_with_its_faults(cli, make_pack):
    result = cli("packs", "install", make_pack("[resorce.ore]"))
    assert result.exit_code == 1
    assert "error[unknown-kind]" in result.output
    assert "demo" not in states(cli)


def test_a_folder_that_is_not_installed_can_be_trusted(cli, make_pack):
    pack = make_pack(plugin="import starcore")
    assert cli("validate", pack).exit_code == 1
    assert cli("packs", "trust", pack).exit_code == 0
    assert cli("validate", pack).exit_code == 0


@pytest.mark.parametrize("plugin", [None, "import starcore"])
def test_installing_and_listing_show_warnings(cli, make_pack, plugin):
    pack = make_pack(files={"Projects.TOML": ""}, plugin=plugin)
    for result in (cli("packs", "install", pack), cli("packs", "list")):
        assert (result.exit_code, result.stdout.count("rename it to `Projects.toml`")) == (0, 1)
    cli("packs", "disable", "demo")
    assert "Projects.toml" in cli("packs", "install", pack).stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"disabled": "garden"}', '`disabled` must be a list in square brackets, but is "garden"'),
        ('{"disabled": null}', "`disabled` must be a list in square brackets, but is null"),
        ('{"disabled": {"garden": false}}', "`disabled` must be a list"),
        ('{"disabled": ["garden", 3]}', "`disabled[1]` must be a string"),
        ('{"trusted": [["a", "b"]]}', "`trusted` must be an object"),
        ('{"trusted": {"demo": true}}', "`trusted.demo` must be a string"),
        ('["garden"]', "the whole file must be an object"),
        ('{"disabled": ["garden",]}', "line 1"),
        pytest.param("[" * 100_000, "recursion", id="deep"),
    ],
)
def test_a_faulty_packs_json_is_explained_and_kept(cli, home, text, words):
    home.path.mkdir()
    (file := home.path / "packs.json").write_text(text)
    for command in ("status", "packs list", "packs disable story", "story graph a"):
        result = cli(*command.split())
        assert (result.exit_code, str(file) in result.output, words in result.output) == (1, True, True)
    assert (file.read_text(), home.saves.exists()) == (text, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_packs_json_from_notepad_is_read_and_loses_no_key(cli, home, encoding):
    home.path.mkdir()
    (file := home.path / "packs.json").write_text('{"disabled": ["garden"], "note": "备注"}', encoding)
    assert cli("packs", "disable", "museum").exit_code == 0
    assert json.loads(file.read_bytes()) == {"disabled": ["garden", "museum"], "trusted": {}, "note": "备注"}

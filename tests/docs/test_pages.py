import ast
import re
from importlib.metadata import entry_points

import click
import pytest

import starcore
from docs.pages import ROOT, follow, page
from starcore import hookspecs
from starcore.cli.app import BUILT_IN_COMMANDS
from starcore.cli.app import starcore as starcore_command
from starcore.numbers.arithmetic import MATH
from starcore.packs.compile.plugins import built_in_registry

HOOKS = [name for name in vars(hookspecs) if name.startswith("starcore_")]
REPORTERS = ("error", "warn", "add", "Fault", "Missing", "NameFault", "FormulaError")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def calls_in(*globs):
    files = [file for glob in globs for file in ROOT.glob(glob)]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        words = [it.value for it in call.args if isinstance(it, ast.Constant) and isinstance(it.value, str)]
        yield getattr(call.func, "attr", getattr(call.func, "id", "")), words


def codes_in(*globs):
    """A code is a word given to what reports faults, or any lower-case words joined by hyphens."""
    given = {it for name, words in calls_in(*globs) if name in REPORTERS for it in words if re.fullmatch("[a-z]+", it)}
    texts = (file.read_text("utf-8") for glob in globs for file in ROOT.glob(glob))
    joined = {code for text in texts for code in re.findall(r'"([a-z]{2,}(?:-[a-z]+)+)"', text)}
    return (given | joined) - {"error", "warning"}


@pytest.mark.parametrize(
    "name",
    [
        "tutorial",
        "first-game",
        "cli",
        "museum-modding",
        "packs",
        "screens",
        "sections",
        "families",
        "plugins",
        "resets",
        "events",
        "buying",
        "skills",
        "jobs",
        "automation",
    ],
)
def test_the_steps_of_a_page_work(cli, name):
    assert follow(name, cli) == page(name).count("\n$ ") > 0


@pytest.mark.parametrize(("name", "builds_on"), [("kit", "plugins"), ("translations", "packs")])
def test_the_steps_of_a_page_that_builds_on_another_work(cli, name, builds_on):
    follow(builds_on)
    assert follow(name, cli) == page(name).count("\n$ ") > 0


def test_a_plugin_written_from_the_first_release_s_manual_works(cli):
    assert follow("plugins", cli, ROOT / "tests/docs/released") == 4


def test_the_formula_examples_give_what_they_say(new_game):
    examples = re.findall(r"\| `([^`]+)` \| `(-?[\d.]+)` \|$", page("formulas"), re.MULTILINE)
    game = new_game()
    assert len(examples) > 10
    assert [(text, game.evaluate(text)) for text, _ in examples] == [(text, float(value)) for text, value in examples]


def test_every_function_is_explained():
    names = [*MATH, *filter(None, built_in_registry().functions)]
    assert [name for name in names if f"`{name}(" not in page("formulas")] == []


def test_every_event_is_listed():
    events = {words[0] for name, words in calls_in("engine/**/*.py") if name == "emit" and words}
    assert events
    assert [name for name in events if f"`{name}`" not in page("plugins")] == []


@pytest.mark.parametrize("hook", HOOKS)
def test_every_hook_has_docs_and_an_example_that_runs(hook):
    """The example's effect is checked by the page's own steps, by the next test, or in client/test_examples.py."""
    assert getattr(hookspecs, hook).__doc__
    assert re.search(rf"@starcore.hookimpl\n(@.*\n)?def {hook}\(", page("plugins") + page("kit"))


def test_the_example_lint_warns(make_pack):
    follow("plugins")
    slow = make_pack('patch.well.depth_1.set.wait = "2d"', requires=["wells"])
    assert [it.code for it in starcore.load("wells", slow, only=True, trust=True).diagnostics] == ["slow-well"]


def test_the_codes_listed_are_those_of_the_engine():
    folders = ("packs", "formula", "model", "systems", "tools/lints")
    codes = codes_in(*(f"engine/starcore/{it}/**/*.py" for it in folders), "engine/starcore/tools/scenarios.py")
    listed = page("diagnostics").partition("## Codes of mods")[0]
    assert set(re.findall(r"^\| `([a-z-]+)` \|", listed, re.MULTILINE)) == codes


def test_the_codes_of_the_mods_are_documented():
    docs = "".join(file.read_text("utf-8") for file in ROOT.glob("docs/*.md"))
    assert [code for code in codes_in("mods/starcore_*/rules/**/*.py") if f"`{code}`" not in docs] == []


def test_every_command_and_option_is_listed():
    context, text, missing = click.Context(starcore_command), page("cli"), []
    for name in (*BUILT_IN_COMMANDS, *entry_points(group="starcore.commands").names):
        command = starcore_command.get_command(context, name)
        for sub, leaf in getattr(command, "commands", {"": command}).items():
            options = [it.opts[0] for it in leaf.params if isinstance(it, click.Option) and not it.hidden]
            missing += [it for it in (f"starcore {name} {sub}".strip(), *options) if f"`{it}" not in text]
    assert missing == []


@pytest.mark.parametrize("source", [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "mods/examples/README.md"])
def test_links_lead_somewhere(source):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", source.read_text("utf-8")):
        target = source.parent / path if path else source
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]


READMES = [(ROOT / name).read_text("utf-8") for name in ("README.md", "README.zh.md")]


def test_the_readmes_agree_and_lead_to_every_page():
    def facts(text):
        links = re.findall(r"\]\((?!README)([^)]*)\)", text.replace("-zh.webp", "-en.webp"))
        return sorted(links), sorted(re.findall(r"\d[\d.,e]*\d|\d", text))

    assert facts(READMES[0]) == facts(READMES[1])
    assert [it.name for it in ROOT.glob("docs/*.md") if f"(docs/{it.name})" not in READMES[0]] == []


def test_the_readme_s_error_is_the_one_that_is_printed(cli, tmp_path):
    cli("new", "ring")
    content = tmp_path / "ring/content.toml"
    content.write_text(content.read_text("utf-8").replace("duration =", "duraton ="), "utf-8")
    shown = re.search(r"\$ starcore validate ring\n(.*?)```", READMES[0], re.DOTALL)[1]
    assert shown in cli("validate", "ring").output.replace("\\", "/")

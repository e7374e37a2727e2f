"""The commands and tools with amounts and prices that no float can hold."""

import json

import pytest

from giant_pack import giant
from starcore import Big


def parsed(result):
    def refuse(word):
        raise AssertionError(f"{word} is not JSON")

    return json.loads(result.stdout, parse_constant=refuse)


@pytest.mark.parametrize("exponent", [400, 1000000])
def test_json_has_them_as_strings(cli, make_pack, exponent):
    packs = ("--only", "--pack", make_pack(giant(exponent)))
    first = parsed(cli("status", *packs, "--json", "--now", "2030-01-01"))
    assert (first["resources"]["demo.ore"], first["resources"]["demo.gem"]) == (f"1.5e{exponent}", 0)
    assert (first["caps"]["demo.ore"], first["stats"]["demo.output"]) == (f"1e{exponent + 6}", f"3e{exponent}")
    later = parsed(cli("do", "start eon", *packs, "--json", "--now", "2030-01-01T00:01:40"))
    gem = next(it for it in later["summary"]["gains"] if it["id"] == "demo.gem")
    assert (gem["amount"], gem["rate"]) == (f"1e{exponent + 2}", f"1e{exponent}")
    assert parsed(cli("save", "list", "--json"))["slots"][0]["save"]["progress"]["Gem"] == f"1e{exponent + 2}"
    assert "never ends" in cli("status", *packs, "--now", "2030-01-01T00:01:40").stdout


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ('{ set = { ore = "2.5e401" } }, { expect = "ore == 2.5e401" }', "1 passed"),
        ('{ set = { ore = "2.5e401" } }, { expect = "ore > 1e402" }', "ore = 2.5e401"),
        ('{ play = "1e400" }', "not by 1e400 s"),
        ('{ set = { ore = +2_5e399 } }, { expect = "ore == 2.5e400" }', "1 passed"),
        ('{ set = { ore = 1e-400 } }, { expect = "ore == 1e-400 and ore > 0" }', "1 passed"),
        ("{ set = { ore = 1e99999999999999999 } }", "error["),
        ("{ set = { ore = inf } }", "error["),
    ],
)
def test_a_scenario_sets_and_expects_them(cli, make_pack, steps, said):
    assert said in cli("test", make_pack(giant(400), files={"scenarios/a.toml": f"steps = [{steps}]"})).stdout


def test_the_bot_plays_alike_at_any_size(cli, make_pack, tmp_path):
    def played(exponent):
        pack = make_pack(giant(exponent))
        return parsed(cli("simulate", "--only", "--pack", pack, "--for", "3m", "--json", "--html", tmp_path / "a.html"))

    plain = played(100)
    assert {"tech.demo.drill", "project.demo.dig", "achievement.demo.rich"} <= plain["reached"].keys()
    for exponent in (305, 400, 1000000):
        report = played(exponent)
        assert (report["reached"], report["commands"]) == (plain["reached"], plain["commands"])
        assert Big(report["earned"]["resource.demo.gem"][-1][1]) / Big(f"1e{exponent}") == pytest.approx(180)
        assert (tmp_path / "a.html").read_text("utf-8").count("<polyline") == 3

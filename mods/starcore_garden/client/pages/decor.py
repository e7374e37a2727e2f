"""The ornaments: building them, and choosing which are set out."""

from typing import Any

from starcore_arcade import command_button, entry_tip, need_text, price_spans
from starcore_arcade.toolkit import Caption, Child, Column, Label, Row, Span, Widget, theme

from ...rules.ornaments import hangs
from ...rules.spec import Ornament
from .. import words
from ..art.ornaments import ornament_portrait
from ..visit import Visit

_SMALL: dict[str, Any] = {"size": 13, "height": 26, "pad": (8, 0)}


def decor_page(visit: Visit) -> list[Child]:
    stands = visit.garden.stands
    used = sum(map(bool, stands.values()))
    return [
        Label(visit.say("stands_used", used=used, all=len(stands)), bold=True),
        Caption(visit.say("about_decor"), lines=0),
        *(_ornament(visit, it) for it in visit.game.content.entries(Ornament)),
    ]


def _ornament(visit: Visit, ornament: Ornament) -> Widget:
    client, game, record = visit.client, visit.game, visit.game.record(ornament)
    facts = words.ornament_facts(visit, ornament)
    effects = [Caption(*((it,) if isinstance(it, str) else (it[0], " ", it[1])), lines=2) for it in facts]
    locked = not record.owned and not game.holds(ornament.unlock)
    terms: Child = None
    if locked and ornament.unlock:
        terms = Caption(Span(need_text(client, game.need(ornament.unlock)), theme.AMBER), lines=3)
    elif not record.owned:
        terms = Caption(*price_spans(client, game.prices(ornament.cost)), lines=2)
    title = Row(Label(client.say(ornament), bold=True, lines=2, grow=1), None if locked else _button(visit, ornament))
    return Row(
        ornament_portrait(ornament, 52, dim=locked),
        Column(title, *effects, terms, gap=0, grow=1),
        look=theme.accent_card(theme.EMERALD) if record.stand is not None else theme.LOCKED if locked else theme.CARD,
        pad=8,
        key=f"ornament:{ornament.id}",
        tip=lambda: entry_tip(client, ornament, *facts),
    )


def _button(visit: Visit, ornament: Ornament) -> Widget:
    record, stand = visit.game.record(ornament), visit.selection.stand
    if not record.owned:
        return visit.button("build", f"build_ornament {ornament.id}", kind="tinted", **_SMALL)
    if stand and not hangs(ornament) and record.stand != stand:
        move = visit.game.button(f"set_out {ornament.id} {stand}")

        def then() -> None:
            visit.client.do(move.command)
            visit.selection.stand = None

        return command_button(visit.client, visit.say("set_out_at", stand=stand), move, then=then, **_SMALL)
    command = "set_out" if record.stand is None else "put_away"
    return visit.button(command, f"{command} {ornament.id}", **_SMALL)

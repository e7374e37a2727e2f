"""The store, where the harvest is spent."""

from functools import partial
from typing import Any, Literal

from starcore import Quantity
from starcore import Span as Duration
from starcore.views import Action, ActionView, Buff
from starcore_arcade import command_button, entry_well, listed, need_text
from starcore_arcade.toolkit import Caption, Card, Child, Choice, Column, Label, Row, Tip, Widget, theme

from ..visit import Visit


def store_page(visit: Visit) -> list[Child]:
    client, game, tags = visit.client, visit.game, visit.tags
    buffs = [game.view(it) for it in game.content.entries(Buff) if it.tagged(tags)]
    running = [(client.say(it.entry), visit.time(it.remaining)) for it in buffs if it.active]
    quantities: dict[int | Literal["max"], str] = {1: "×1", 10: "×10", "max": visit.say("most")}
    choose = partial(setattr, visit.selection, "quantity")
    return [
        Choice(quantities, visit.selection.quantity, choose, color=theme.EMERALD),
        Card(Label(visit.say("in_effect"), bold=True), Tip("", *running), color=theme.CYAN, gap=2) if running else None,
        *(_offer(visit, game.view(it)) for it in game.content.entries(Action) if it.tagged(tags) and game.shows(it)),
    ]


def _offer(visit: Visit, action: ActionView) -> Widget:
    client, entry = visit.client, action.entry
    buffs: list[Buff] = [reward["buff"] for reward in entry.rewards if reward["type"] == "buff"]
    name, button, price, line = client.say(entry), action.act, action.price, listed(client, action.rewards)
    if action.need:
        line = need_text(client, action.need)
    elif buffs:
        # A second one would only start the first again, so these are never bought in bulk.
        lasting = map(visit.game.view, buffs)
        line = " · ".join(
            visit.say("buff_for", effects=listed(client, it.effects), time=Duration(it.duration)) for it in lasting
        )
    elif visit.selection.quantity != 1 and price and not entry.cooldown:
        offer = action.acting(visit.selection.quantity)
        button, price = offer.button, offer.price
        if offer.count > 1:
            name += f" ×{client.voice.number(offer.count)}"
            line = listed(client, [Quantity(n, it, signed=True, named=True) for it, n in offer.gains.items()]) or line
    style: dict[str, Any] = {"kind": "tinted", "size": 13, "height": 26, "pad": (8, 0), "key": action.act.command}
    buy = None if action.need else command_button(client, "", button, price=price, **style)
    title = Label(name, bold=True, color=theme.SECONDARY if action.need else theme.TEXT, grow=1, lines=3)
    return Row(
        entry_well(client, entry, dim=bool(action.need), size=36),
        Column(Row(title, buy, gap=4), Caption(line or client.say(entry.desc), lines=3), gap=0, grow=1),
        look=theme.LOCKED if action.need else theme.CARD,
        pad=8,
    )

"""A button for each action that is open."""

from functools import partial

from starcore.views import Action

from ...client import Client
from ...parts.entries import command_button, entry_row
from ...parts.explain import entry_tip
from ...parts.keys import with_key
from ...parts.numbers import countdown
from ...parts.panels import tagged
from ...parts.shop.counter import Counter
from ...parts.shop.rows import rows
from ...parts.shop.tiles import tiles
from ...parts.shop.wares import Ware, action_ware
from ...parts.tables import ShopTable
from ...toolkit import Bar, Button, Card, Child, Grid, Label, VirtualGrid, Widget


def build(client: Client, table: ShopTable) -> Child:
    opened = [entry for entry in _offered(client, table) if client.game.holds(entry.unlock)]
    if not opened:
        return None
    counter, layout = Counter(client, table, client.phrase("ui.act")), table.get("layout", "cards")
    ware_of = partial(action_ware, client, count=counter.count)
    if layout == "buttons":
        body = Grid(*(_button(counter, ware_of(it)) for it in opened), cell_width=132, fill=True)
    elif layout == "cards":
        body = VirtualGrid(opened, partial(_card, counter), cell_height=112)
    else:
        body = rows(counter, opened, ware_of) if layout == "list" else tiles(counter, opened, ware_of)
    return counter.panel(client.phrase("ui.actions"), body)


def _button(counter: Counter, ware: Ware) -> Widget:
    client, inputs = counter.client, counter.inputs(ware)
    words = with_key(client, ware.entry, client.say(ware.entry)) + f" ×{client.say(ware.count)}" * (ware.count > 1)
    return counter.keyed(ware, Button(words, inputs["on_click"], pad=(6, 0), **inputs))


def _offered(client: Client, table: ShopTable) -> list[Action]:
    """A section without `tags` leaves out the actions that a section with them has taken, and those to click."""
    actions = [it for it in tagged(client, Action, table) if table.get("tags") or it not in client.hud.clicked]
    sections = client.hud.sections
    taken = () if table.get("tags") else tuple(tag for section in sections for tag in section.get("tags", ()))
    return [entry for entry in actions if not (taken and entry.tagged(taken))]


def _card(counter: Counter, entry: Action) -> Widget:
    client = counter.client
    action, ware = client.game.view(entry), action_ware(client, entry, counter.count)
    color, rewards, duration = client.color(entry), ware.line, client.voice.duration
    words = client.phrase("ui.automatic") if action.automatic else with_key(client, entry, counter.words(ware))
    if action.remaining:
        words = countdown(client, "ready_in", action.remaining)

    def tip() -> Widget:
        cooldown = (client.phrase("ui.cooldown"), duration(action.cooldown)) if action.cooldown else None
        return entry_tip(client, entry, rewards, cooldown, (client.phrase("ui.uses"), client.say(action.uses)))

    return Card(
        entry_row(client, entry, Label(rewards, size=13, bold=True, color=color), key=f"action:{entry.id}", tip=tip),
        Bar(1 - action.remaining / action.cooldown, color, height=4) if action.cooldown else None,
        command_button(
            client, words, ware.button, price=ware.price, key=action.act.command, repeats=True, kind="main", color=color
        ),
        color=color,
        lit=ware.button.enabled,
        gap=6,
    )

"""Resources as tiles, with the details of the one that is picked."""

from functools import partial

from starcore import Text, joined, phrase
from starcore.views import Action, Project, Resource

from ...client import Client
from ...parts.entries import entry_art, entry_well, note_of
from ...parts.explain import resource_tip
from ...parts.panels import section_panel
from ...parts.shop.counter import Counter
from ...parts.shop.wares import action_ware
from ...parts.tables import ResourcesTable
from ...toolkit import Button, Caption, Card, Child, Column, Flow, Label, Row, VirtualGrid, Widget, theme

_MOST_NAMED = 6


def inventory(client: Client, table: ResourcesTable, held: list[Resource]) -> Widget:
    name = " ".join(["inventory", *table.get("tags", ())])
    state, groups, slots = client.state(name), table.get("groups", ()), table.get("slots", 0)
    group = min(state.get("group", 0), len(groups))
    shown = [it for it in held if not group or it.tagged(groups[group - 1]["tags"])]
    # What has just been sold out stays picked, so that the next click does not sell something else.
    picked = state.get("picked") or next(iter(shown), None)
    state["picked"] = picked if table.get("details") else None

    def tile(entry: Resource | None) -> Widget:
        if entry is None:
            return Widget(look=theme.LOCKED, opacity=0.6)
        amount = client.voice.number(client.game.amount(entry), down=True)
        return Column(
            entry_art(client, entry, 32),
            Label(amount, size=12 if len(amount) < 7 else 10, bold=True, line_height=16),
            gap=2,
            align="center",
            justify="center",
            key=f"store:{entry.id}",
            tip=partial(resource_tip, client, entry),
            look=theme.tinted(theme.AMBER, 8)._replace(border=theme.AMBER, border_width=2)
            if entry is state["picked"]
            else theme.LOCKED,
            on_click=partial(state.update, picked=entry) if table.get("details") else None,
        )

    titles = [client.phrase("ui.stores.all"), *(client.say(it["title"]) for it in groups)]
    filters = (
        Button(
            title,
            partial(state.update, group=place),
            kind="tinted" if place == group else "bare",
            color=theme.ACCENT,
            height=26,
            size=13,
            pad=(10, 0),
            key=f"{name}:group:{place}",
        )
        for place, title in enumerate(titles)
    )
    cells: list[Resource | None] = [*shown, *[None] * (slots - len(shown))]
    return section_panel(
        client,
        table,
        phrase("ui.stores.inventory"),
        Flow(*filters, gap=2) if groups else None,
        VirtualGrid(cells, tile, cell_height=60, cell_width=48, gap=4)
        if cells
        else Caption(client.phrase("ui.nothing")),
        _details(client, table, picked) if picked and table.get("details") else None,
        color=theme.ACCENT,
        beside=Caption(f"{len(held)} / {slots}") if slots else None,
    )


def _details(client: Client, table: ResourcesTable, entry: Resource) -> Widget:
    game, counter = client.game, Counter(client, table, "")
    actions = [
        it
        for it in game.content.entries(Action)
        if list(it.cost) == [entry] and game.shows(it) and game.holds(it.unlock)
    ]
    uses = [it for it in game.content.entries(Project) if entry in it.cost and game.shows(it)]
    title = Row(
        Label(client.say(entry), size=16, bold=True, grow=1),
        Label(note_of(client, entry), size=12, bold=True, color=client.color(entry, theme.AMBER)),
    )
    words = Column(title, Caption(client.say(entry.desc), lines=4) if entry.desc else None, gap=2, grow=1)

    def fact(name: str, value: Text) -> Widget:
        return Row(
            Caption(client.phrase(name), shrink=False),
            Label(client.say(value), size=13, bold=True, align="end", lines=2, grow=1),
        )

    def button(action: Action) -> Child:
        ware = action_ware(client, action, counter.count)
        inputs, count = counter.inputs(ware), f" ×{client.say(ware.count)}" * (ware.count > 1)
        text = " · ".join(filter(None, [(counter.verb or client.say(action)) + count, ware.line]))
        return Button(text, inputs["on_click"], kind="main", height=40, pad=(8, 0), **inputs)

    return Card(
        Row(entry_well(client, entry, size=64), words, gap=12, align="start"),
        fact("ui.balance", client.voice.number(game.amount(entry), entry, down=True)),
        fact("ui.stores.used_in", joined(uses[:_MOST_NAMED])) if uses else None,
        Flow(*counter.controls()) if actions and "bulk" in table else None,
        *map(button, actions[:_MOST_NAMED]),
        gap=6,
    )

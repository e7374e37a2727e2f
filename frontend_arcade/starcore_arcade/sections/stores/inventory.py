"""Resources as tiles, with the details of the one that is picked."""

from functools import partial

from starcore import Text, joined, phrase
from starcore.views import Action, Project, Resource, Tech

from ...client import Client
from ...parts.entries import entry_art, entry_icon, entry_well, note_of
from ...parts.explain import resource_tip
from ...parts.panels import TALL, section_panel
from ...parts.shop.counter import Counter
from ...parts.shop.wares import action_ware
from ...parts.tables import ResourcesTable
from ...toolkit import Button, Caption, Child, Column, Flow, Label, Panel, Row, Rule, VirtualGrid, Widget, theme
from ...toolkit.widgets.pieces import Piece

_MOST_NAMED = 6


def inventory(client: Client, table: ResourcesTable, held: list[Resource]) -> Widget:
    name = " ".join(["inventory", *table.get("tags", ())])
    state, groups, slots = client.state(name), table.get("groups", ()), table.get("slots", 0)
    group = min(state.get("group", 0), len(groups))
    shown = [it for it in held if not group or it.tagged(groups[group - 1]["tags"])]
    # What has just been sold out stays picked, so that the next click does not sell something else.
    picked = state.get("picked") or next(iter(shown), None)
    state["picked"] = picked if table.get("details") else None

    tall = client.window.height >= TALL

    def tile(entry: Resource | None) -> Widget:
        if entry is None:
            return Widget(look=theme.LOCKED, opacity=0.6)
        amount = client.voice.number(client.game.amount(entry), down=True)
        return Column(
            entry_art(client, entry, 38 if tall else 26),
            Label(amount, size=12 if len(amount) < 7 else 10, bold=True, line_height=16),
            gap=0,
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
    grid = section_panel(
        client,
        table,
        phrase("ui.stores.inventory"),
        Flow(*filters, gap=2) if groups else None,
        VirtualGrid(cells, tile, cell_height=60 if tall else 44, cell_width=46, gap=4)
        if cells
        else Caption(client.phrase("ui.nothing")),
        color=theme.ACCENT,
        beside=Caption(f"{len(held)} / {slots}") if slots else None,
        end=Piece(partial(_purse, client, table["purse"])) if "purse" in table else None,
    )
    if not (picked and table.get("details")):
        return grid
    return Column(grid, Piece(partial(_details, client, table, picked, tall), stretched=True))


def _purse(client: Client, entry: Resource) -> Widget:
    amount = Label(client.voice.number(client.game.amount(entry), down=True), size=16, bold=True, color=theme.AMBER)
    tip = partial(resource_tip, client, entry)
    return Row(entry_icon(client, entry), amount, gap=6, key=f"purse:{entry.id}", tip=tip)


def _is_bought_out(client: Client, entry: Project | Tech) -> bool:
    return isinstance(entry, Tech) and 0 < (entry.highest_level or 0) <= client.game.record(entry).level


def _details(client: Client, table: ResourcesTable, entry: Resource, tall: bool) -> Widget:
    game, counter = client.game, Counter(client, table, "")
    actions = [
        it
        for it in game.content.entries(Action)
        if list(it.cost) == [entry] and game.shows(it) and game.holds(it.unlock)
    ]
    users: list[Project | Tech] = [*game.content.entries(Project), *game.content.entries(Tech)]
    uses = [it for it in users if entry in it.cost and game.shows(it) and not _is_bought_out(client, it)]
    title = Row(
        Label(client.say(entry), size=18, bold=True, grow=1),
        Label(note_of(client, entry), size=12, bold=True, color=client.color(entry, theme.AMBER)),
    )
    words = Column(title, Caption(client.say(entry.desc), lines=4) if entry.desc else None, gap=2, grow=1)

    def fact(name: str, value: Text, grow: float = 0) -> Widget:
        said = Label(client.say(value), size=13, bold=True, lines=2 if tall else 1, line_height=17)
        return Column(Caption(client.phrase(name)), said, gap=0, min_width=72, grow=grow, shrink=bool(grow))

    def button(action: Action) -> Child:
        ware = action_ware(client, action, counter.count)
        inputs, count = counter.inputs(ware), f" ×{client.say(ware.count)}" * (ware.count > 1)
        text = " · ".join(filter(None, [(counter.verb or client.say(action)) + count, ware.line]))
        return Button(text, inputs["on_click"], kind="main", height=46 if tall else 32, pad=(8, 0), **inputs)

    facts = Row(
        fact("ui.balance", client.voice.number(game.amount(entry), down=True)),
        fact("ui.stores.used_in", joined(uses[:_MOST_NAMED]), 1) if uses else None,
        align="start",
        # It keeps its height, so that the buttons stay where they are from one tile to the next.
        min_height=54 if tall else 0,
    )
    return Panel(
        Row(entry_well(client, entry, size=80 if tall else 48), words, gap=14, align="start"),
        Rule() if tall else None,
        facts,
        Flow(*counter.controls()) if actions and "bulk" in table else None,
        *map(button, actions[:_MOST_NAMED]),
        gap=10 if tall else 6,
        pad=16 if tall else (16, 10),
    )

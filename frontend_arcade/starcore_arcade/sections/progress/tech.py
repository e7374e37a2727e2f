"""Techs as trees, as a list or as a grid."""

from collections.abc import Sequence
from functools import partial

from starcore import Formula
from starcore.views import Tech

from ...client import Client
from ...following import follow
from ...parts.goals import take_wanted
from ...parts.keys import key_name
from ...parts.numbers import total_of
from ...parts.panels import tagged, untitled_panel
from ...parts.pressing import buy_all
from ...parts.shop.banners import banner
from ...parts.shop.counter import Counter
from ...parts.shop.rows import pinned, rows
from ...parts.shop.tiles import tiles
from ...parts.shop.wares import tech_ware
from ...parts.tables import TechTable
from ...toolkit import Button, Caption, Child, Column, Flow, Row, Widget, theme
from ...toolkit.widgets.pieces import Piece
from ..graphs.tech_tree import Tree, first_affordable

_MOST_BANNERS = 20


def attention(client: Client, table: TechTable) -> bool:
    """Whether some tech can be researched."""
    return first_affordable(client, tagged(client, Tech, table)) is not None


def build(client: Client, table: TechTable) -> Child:
    if not (techs := tagged(client, Tech, table)):
        return None
    return Tree(client, table, techs).panel() if table.get("layout", "tree") == "tree" else _shop(client, table, techs)


def _shop(client: Client, table: TechTable, techs: list[Tech]) -> Child:
    sells = table.get("sell", True) and any(it.refund for it in techs)
    counter = Counter(client, table, client.phrase("ui.shop.buy"), sells=sells)
    state, batch = counter.state, table.get("batch", 0)
    offered, bought, ready = follow(partial(_sorted_out, counter, table, techs))
    if not offered and not bought:
        return None
    pin = table.get("pinned")
    in_heading = (
        Piece(lambda: pinned(counter, tech_ware(client, pin, counter.count, selling=counter.selling)))
        if pin and pin in techs
        else None
    )
    offered, bought = ([it for it in group if it is not pin] for group in (offered, bought))
    if wanted := take_wanted(client, techs):
        client.attention.focused, client.attention.focus_visible = f"buy:{wanted.id}", True
    rest = len(offered) - table.get("limit", len(offered))
    shown = offered[:-rest] if rest > 0 and not state.get("whole") else offered
    counter.shown = shown = [*shown, *bought] if state.get("bought") and table.get("bought") != "hide" else shown

    def fold(name: str, words: str) -> Widget:
        words = client.phrase("ui.show_fewer") if state.get(name) else words
        turn = partial(state.update, {name: not state.get(name)})
        return Button(words, turn, kind="bare", height=20, size=12, pad=(4, 0), key=f"{counter.name}:{name}")

    folds = [fold("whole", client.phrase("ui.shop.more", count=rest))] if rest > 0 else []
    if bought and table.get("bought", "fold") == "fold":
        folds.append(fold("bought", client.phrase("ui.shop.show_bought", count=len(bought))))
    ware_of = partial(tech_ware, client, count=counter.count, selling=counter.selling, batch=batch)
    has_controls = bool(counter.controls() or table.get("max_all") or in_heading)
    if table.get("layout") == "banner":
        body = Column(*(banner(counter, ware_of(it)) for it in shown[:_MOST_BANNERS]), *counter.controls(), *folds)
        return untitled_panel(client, table, body, framed=False) if shown or folds else None
    is_list = table.get("layout") == "list"
    return counter.panel(
        client.phrase("ui.tech"),
        rows(counter, shown, ware_of, table.get("headings", ()), batch) if is_list else tiles(counter, shown, ware_of),
        Flow(*folds) if folds and has_controls else None,
        pinned=in_heading,
        more=_max_all(counter, table, enabled=ready > 0) if table.get("max_all") else None,
        tally=Row(
            Caption(client.phrase("ui.shop.ready", count=ready)) if ready else None,
            *(() if has_controls else folds),
            gap=4,
        ),
    )


def _sorted_out(counter: Counter, table: TechTable, techs: Sequence[Tech]) -> tuple[list[Tech], list[Tech], int]:
    """Those on offer, those bought out, and how many can be paid for. It makes no views, which are dear."""
    game, ready = counter.client.game, 0
    levels = {entry: record.level for entry, record in game.records(Tech).items()}
    room = {"show": len(techs), "next": 1, "hide": 0}[table.get("locked", "show")]
    offered, bought, locked = list[Tech](), list[Tech](), set[Tech]()
    for tech in techs:
        level = levels.get(tech, 0)
        if tech.highest_level and level >= tech.highest_level:
            stays = table.get("bought") == "show" or (counter.selling and tech.refund)
            (offered if stays else bought).append(tech)
        elif all(map(levels.get, tech.requires)) and game.holds(tech.unlock):
            offered.append(tech)
            ready += game.can_pay(tech.cost) and (
                not isinstance(tech.max_level, Formula) or game.evaluate(tech.max_level) >= level + 1
            )
        elif level or len(locked) < room:
            offered.append(tech)
            locked |= set() if level else {tech}
    if table.get("sort") == "price":
        offered.sort(key=lambda it: (it in locked, total_of(game.amounts(it.cost).values())))
    return offered, bought, ready


def _max_all(counter: Counter, table: TechTable, *, enabled: bool) -> Widget:
    client = counter.client
    keys = (it.key for it in client.game.content.shortcuts() if it.section is table and not it.clash)
    words = "".join(f"[{key_name(it)}] " for it in keys) + client.phrase("ui.shop.max_all")
    action = partial(buy_all, client, table.get("tags")) if enabled else None
    tip = client.phrase("ui.shop.max_all_tip")
    return Button(
        words,
        action,
        kind="main",
        color=theme.ACCENT,
        height=28,
        size=13,
        pad=(10, 0),
        repeats=True,
        tip=tip,
        key=f"{counter.name}:all",
    )

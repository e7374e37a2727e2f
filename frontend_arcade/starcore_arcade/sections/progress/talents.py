"""The talents on offer, then all of them as constellations, one for each first tag."""

from functools import partial

from starcore import phrase
from starcore.views import Talent, TalentView

from ...client import Client
from ...parts.entries import command_button, entry_row, entry_well, level_text, listed
from ...parts.explain import entry_tip, need_text
from ...parts.panels import section_panel
from ...parts.tables import TaggedTable
from ...toolkit import (
    Canvas,
    Caption,
    Card,
    Child,
    Column,
    Grid,
    Label,
    Painter,
    Rect,
    Row,
    Sized,
    Span,
    Stack,
    Widget,
    fade,
    paint_nebula,
    theme,
)
from ..graphs.drawing import TILE, Graph, State, node
from ..graphs.layout import Plan, constellations

# A constellation's lines pass behind the names.
_NAME = theme.Look(theme.fade(theme.SUNKEN, 0.847), radius=4)


def build(client: Client, table: TaggedTable) -> Child:
    game = client.game
    views = (game.view(it) for it in game.content.entries(Talent) if it.tagged(table.get("tags")))
    talents = {it.entry: it for it in views if it.choose or game.shows(it.entry)}
    if not talents:
        return None
    offered = sorted(
        (it for it in talents.values() if it.choose), key=lambda it: it.choose.command if it.choose else ""
    )
    state = client.state("star map")
    owned = [it for it in talents.values() if it.level]
    picked: Talent | None = state.get("selected")
    selected = (picked and talents.get(picked)) or next(iter([*owned, *talents.values()]))
    groups: dict[str, list[Talent]] = {}
    for entry in talents:
        groups.setdefault(next(iter(entry.tags), ""), []).append(entry)

    def star(entry: Talent) -> Widget:
        return _star(client, talents[entry], selected.entry is entry, partial(state.update, selected=entry))

    def graph(width: float) -> Widget:
        plan = constellations(list(groups.values()), width)
        return Graph(plan, partial(_paint, client, plan, talents), star)

    # Right under an offer, the details would pass for a fourth choice.
    details = _details(client, selected)
    return section_panel(
        client,
        table,
        phrase("ui.talents"),
        Grid(*(_offer(client, it) for it in offered), fill=True) if offered else details,
        Stack(Canvas(partial(paint_nebula, radius=8)), Sized(graph, pad=(6, 0))),
        details if offered else None,
        color=theme.FUCHSIA,
        beside=Caption(f"{len(owned)} / {len(talents)}"),
        end=Label(client.phrase("ui.choose_one"), bold=True, color=theme.AMBER) if offered else None,
    )


def _paint(client: Client, plan: Plan[Talent], talents: dict[Talent, TalentView], painter: Painter, seen: Rect) -> None:
    for before, after in plan.edges:
        start, end = ((x, y + TILE / 2) for x, y in (plan.nodes[before], plan.nodes[after]))
        color = client.color(after, theme.FUCHSIA)
        if talents[before].level and talents[after].level:
            painter.line(start, end, fade(color, 0.7), 2, glow=fade(color, 0.4))
        else:
            painter.line(start, end, fade(color, 0.4), dash=3)
    for entry, (x, y) in plan.nodes.items():
        if talents[entry].level:
            painter.glow((x, y + TILE / 2), 52, fade(client.color(entry, theme.FUCHSIA), 0.45))


def _star(client: Client, talent: TalentView, selected: bool, select: partial[None]) -> Widget:
    state: State = "locked" if talent.need else "open"
    badge = "🔒" if talent.need and client.has_emoji else ""
    if talent.choose:
        state, badge = "ready", client.phrase("ui.on_offer")
    elif talent.level:
        state, badge = "owned", "✓" if talent.max_level == 1 else f"✓ {talent.level}"
    key, tip = f"talent:{talent.entry.id}", partial(_tip, client, talent)
    return node(
        client,
        talent.entry,
        state,
        badge,
        selected=selected,
        radius=21,
        behind=_NAME,
        key=key,
        tip=tip,
        on_click=select,
    )


def _tip(client: Client, talent: TalentView) -> Widget:
    need = need_text(client, talent.need) if talent.need else None
    return entry_tip(client, talent.entry, *map(client.say, talent.changes), need)


def _offer(client: Client, talent: TalentView) -> Widget:
    assert talent.choose
    entry, color = talent.entry, client.color(talent.entry, theme.FUCHSIA)
    words, level = client.say(entry.desc or ""), level_text(client, talent.level + 1, talent.max_level)
    return Card(
        entry_row(client, entry, Caption(level) if level else None),
        Caption(words or listed(client, talent.changes), lines=6, grow=1, tip=partial(_tip, client, talent)),
        command_button(client, client.phrase("ui.choose"), talent.choose, kind="main", color=color),
        color=color,
        lit=True,
    )


def _details(client: Client, talent: TalentView) -> Widget:
    entry, color = talent.entry, client.color(talent.entry, theme.FUCHSIA)
    status = level_text(client, talent.level, talent.max_level) or f"✓ {client.phrase('ui.owned')}"
    status = status if talent.level else client.phrase("ui.not_owned")
    effects = listed(client, talent.changes)
    words = Column(
        Label(client.say(entry), Span(f"  {status}", theme.SECONDARY, False, 13), size=16, bold=True),
        Caption(client.say(entry.desc), lines=3) if entry.desc else None,
        Label(effects, size=13, bold=True, color=color, lines=3) if effects else None,
        Label(need_text(client, talent.need), size=13, color=theme.AMBER, lines=2) if talent.need else None,
        gap=0,
        grow=1,
    )
    return Card(Row(entry_well(client, entry, size=48), words, gap=12), color=color, pad=(12, 6), min_height=80)

"""A card, a row or a banner for each skill."""

from dataclasses import replace
from functools import partial

from starcore import phrase
from starcore.views import Skill, SkillView

from ...client import Client
from ...parts.entries import entry_icon, entry_row, level_text, listed, note_of
from ...parts.explain import entry_tip
from ...parts.panels import long_list, section_panel, tagged
from ...parts.tables import SkillsTable
from ...toolkit import (
    Bar,
    Canvas,
    Caption,
    Card,
    Child,
    Column,
    Label,
    Painter,
    Rect,
    Row,
    Spacer,
    Span,
    Stack,
    VirtualGrid,
    Widget,
    theme,
)


def build(client: Client, table: SkillsTable) -> Child:
    skills = tagged(client, Skill, table)
    if table.get("layout") == "banner":
        return long_list(skills, partial(_banner, client, table), 160, 8) if skills else None
    grid: Widget = VirtualGrid(skills, partial(_card, client), cell_height=100, cell_width=320)
    if table.get("layout") == "list":
        grid = VirtualGrid(skills, partial(_row, client), cell_height=36, cell_width=240)
    return section_panel(client, table, phrase("skill.title"), grid, color=theme.EMERALD) if skills else None


def _xp(client: Client, skill: SkillView) -> str:
    if skill.next_at is None:
        return client.voice.number(skill.xp, skill.entry.xp, down=True)
    return " / ".join(client.voice.balance_and_price(skill.xp, skill.next_at, skill.entry.xp))


def _line(client: Client, skill: SkillView) -> str:
    return note_of(client, skill.entry) or listed(client, skill.effects) or client.say(skill.entry.desc)


def _tip(client: Client, skill: SkillView) -> Widget:
    top = client.phrase("skill.highest") if skill.next_at is None else None
    wait = (client.phrase("skill.next_in"), client.voice.duration(skill.wait)) if skill.wait else None
    return entry_tip(
        client,
        skill.entry,
        *map(client.say, skill.effects),
        (client.say(skill.entry.xp), _xp(client, skill)),
        wait,
        top,
    )


def _card(client: Client, entry: Skill) -> Widget:
    skill, color = client.game.view(entry), client.color(entry)
    level = Label(level_text(client, skill.level, skill.max_level), bold=True, color=color, shrink=False)
    xp = Caption(f"{client.say(entry.xp)} {_xp(client, skill)}")
    return Card(
        entry_row(client, entry, xp, level, key=f"skill:{entry.id}", tip=partial(_tip, client, skill)),
        Bar(skill.progress, color, height=6),
        Caption(_line(client, skill)),
        color=color,
        gap=6,
    )


def _row(client: Client, entry: Skill) -> Widget:
    skill = client.game.view(entry)
    level = Label(
        client.say(skill.level),
        Span(f"/{skill.max_level}" * bool(skill.max_level), theme.SECONDARY, False, 12),
        bold=True,
    )
    bar = Bar(skill.progress, theme.AMBER if skill.next_at is None else client.color(entry, theme.ACCENT), height=3)
    words = Column(Row(Label(client.say(entry), grow=1), level), bar, gap=2, grow=1)
    return Row(entry_icon(client, entry, 22), words, key=f"skill:{entry.id}", tip=partial(_tip, client, skill))


def _banner(client: Client, table: SkillsTable, entry: Skill) -> Widget:
    skill, color = client.game.view(entry), client.color(entry, theme.ACCENT)
    picture = client.picture(table["picture"]) if "picture" in table else None

    def paint(painter: Painter, area: Rect) -> None:
        if picture:
            painter.picture(picture, area, "cover", radius=12 * painter.palette.roundness)
            # The words must be readable on any picture.
            painter.box(area, theme.fade(theme.SURFACE, 0.92), theme.fade(theme.SURFACE, 0), across=True, radius=12)
            painter.box(
                area.inset((0, area.height / 2, 0, 0)),
                theme.fade(theme.SURFACE, 0),
                theme.fade(theme.SURFACE, 0.92),
                radius=12,
            )

    def ring(painter: Painter, area: Rect) -> None:
        painter.ellipse(area.center, 37, theme.SUNKEN, border=color, border_width=3)

    level = Column(
        Label(client.phrase("ui.level_word"), size=11, bold=True, color=theme.SECONDARY, line_height=14),
        Label(
            client.say(skill.level), size=30 if skill.level < 1000 else 16, bold=True, line_height=34, font="numbers"
        ),
        gap=0,
        align="center",
        justify="center",
    )
    name = Column(
        Label(client.say(entry), size=28, bold=True, font="titles"), Label(_line(client, skill), lines=2), gap=0, grow=1
    )
    wait = f"{client.phrase('skill.next_in')} {client.voice.duration(skill.wait)}" if skill.wait else ""
    if wait and (rate := client.game.rate(entry.xp, rounds=True)) > 0:
        wait += f" · {client.phrase('ui.per_hour', amount=client.voice.number(rate * 3600))}"
    # The figures are those of the bar under them.
    low = entry.ladder.mark(skill.level)
    within = replace(skill, xp=skill.xp - low, next_at=skill.next_at - low) if skill.next_at else skill
    words = Column(
        Row(Stack(Canvas(ring), level, width=78, height=78), name, gap=14, grow=1),
        Row(Label(f"{_xp(client, within)} {client.say(entry.xp)}", bold=True), Spacer(), Label(wait, size=13)),
        Bar(skill.progress, color, height=14),
        gap=4,
        pad=(18, 12),
    )
    return Stack(
        Canvas(paint),
        words,
        look=theme.CARD._replace(radius=12),
        key=f"skill:{entry.id}",
        tip=partial(_tip, client, skill),
    )

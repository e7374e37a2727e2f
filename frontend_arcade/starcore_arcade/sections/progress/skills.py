"""A card for each skill."""

from functools import partial

from starcore import phrase
from starcore.views import Skill

from ...client import Client
from ...parts.entries import entry_row, level_text, listed
from ...parts.explain import entry_tip
from ...parts.panels import section_panel, tagged
from ...parts.tables import TaggedTable
from ...toolkit import Bar, Caption, Card, Child, Label, VirtualGrid, Widget, theme


def build(client: Client, table: TaggedTable) -> Child:
    skills = tagged(client, Skill, table)
    grid = VirtualGrid(skills, partial(_card, client), cell_height=100, cell_width=320)
    return section_panel(client, table, phrase("skill.title"), grid, color=theme.EMERALD) if skills else None


def _card(client: Client, entry: Skill) -> Widget:
    skill, color, voice = client.game.view(entry), client.color(entry), client.voice
    effects = listed(client, skill.effects)
    xp = voice.number(skill.xp, entry.xp, down=True)
    if skill.next_at is not None:
        xp = " / ".join(voice.balance_and_price(skill.xp, skill.next_at, entry.xp))
    level = Label(level_text(client, skill.level, skill.max_level), bold=True, color=color, shrink=False)

    def tip() -> Widget:
        top = client.phrase("skill.highest") if skill.next_at is None else None
        wait = (client.phrase("skill.next_in"), voice.duration(skill.wait)) if skill.wait else None
        return entry_tip(client, entry, *map(client.say, skill.effects), (client.say(entry.xp), xp), wait, top)

    return Card(
        entry_row(client, entry, Caption(f"{client.say(entry.xp)} {xp}"), level, key=f"skill:{entry.id}", tip=tip),
        Bar(skill.progress, color, height=6),
        Caption(effects or client.say(entry.desc)),
        color=color,
        gap=6,
    )

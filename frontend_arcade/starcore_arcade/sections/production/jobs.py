"""For each pool, how many are idle, and a row for each of its jobs."""

from functools import partial

from starcore import Entry, phrase
from starcore.views import Job

from ...client import Client
from ...parts.entries import entry_icon, entry_row, listed, locked_card, note_of
from ...parts.explain import entry_tip, need_text
from ...parts.panels import ruled, section_panel, subheading, tagged
from ...parts.tables import JobsTable
from ...parts.workers import worker_controls
from ...toolkit import Caption, Child, Column, Label, Row, Sized, Span, Stack, VirtualGrid, Widget, theme

_ONE_LINE = 360
"""In less room the buttons go under the name."""


def build(client: Client, table: JobsTable) -> Child:
    by_pool: dict[Entry | None, list[Job]] = {}
    for job in tagged(client, Job, table):
        by_pool.setdefault(job.pool_entry, []).append(job)
    parts: list[Widget] = []
    end = None
    for jobs in by_pool.values():
        first = client.game.view(jobs[0])
        idle = client.phrase("job.idle_among", pool=first.pool, count=first.idle, size=first.pool_size)
        if (table.get("compact") or table.get("staffed")) and len(by_pool) == 1:
            end = Label(idle, size=13, bold=first.idle > 0, color=theme.ACCENT if first.idle else theme.SECONDARY)
        else:
            parts.append(subheading(idle))
        if table.get("staffed"):
            staffed = [it for it in jobs if client.game.record(it).assigned]
            parts.append(VirtualGrid(staffed, partial(_chip, client), cell_height=60, cell_width=230))
            continue
        thin = VirtualGrid(jobs, partial(_thin, client), cell_height=35, cell_width=270, gap=0)
        parts.append(thin if table.get("compact") else Sized(partial(_rows, client, jobs)))
    return section_panel(client, table, phrase("job.title"), *parts, color=theme.AMBER, end=end) if parts else None


def _rows(client: Client, jobs: list[Job], width: float) -> Widget:
    narrow = width < _ONE_LINE
    return VirtualGrid(jobs, partial(_row, client, narrow=narrow), cell_height=92 if narrow else 60, cell_width=460)


def _row(client: Client, entry: Job, *, narrow: bool) -> Widget:
    job = client.game.view(entry)
    if job.need and not job.assigned:
        return locked_card(client, entry, job.need)
    notes = [Span(note_of(client, entry) or listed(client, job.effects) or client.say(entry.desc), theme.SECONDARY)]
    if job.obstacle:
        notes.insert(0, Span(f"{client.say(job.obstacle)}  ", theme.ROSE))
    is_switch = entry.max and entry.max.constant == 1
    control = worker_controls(client, job)
    below = narrow and not is_switch
    return Column(
        entry_row(client, entry, Caption(*notes), None if below else control, dim=not job.workers),
        Row(control, justify="end") if below else None,
        gap=4,
        justify="center",
        look=theme.CARD,
        pad=(8, 0, 10, 0),
        key=f"job:{entry.id}",
        tip=lambda: entry_tip(client, entry, *map(client.say, job.effects)),
    )


def _chip(client: Client, entry: Job) -> Widget:
    effects = client.game.view(entry).effects
    note = Label(
        note_of(client, entry) or listed(client, effects), size=12, color=theme.SECONDARY, lines=2, line_height=15
    )
    return entry_row(
        client,
        entry,
        note,
        look=theme.accent_card(client.color(entry)),
        pad=(8, 0),
        key=f"staffed:{entry.id}",
        tip=lambda: entry_tip(client, entry, *map(client.say, effects)),
    )


def _thin(client: Client, entry: Job) -> Widget:
    job = client.game.view(entry)
    locked = job.need if not job.assigned else None
    note = (
        need_text(client, locked)
        if locked
        else client.say(job.obstacle) or note_of(client, entry) or listed(client, job.effects)
    )
    return Stack(
        ruled(
            Row(
                entry_icon(client, entry, 18),
                Label(
                    client.say(entry),
                    Span(f"  {note}", theme.ROSE if job.obstacle and not locked else theme.SECONDARY, False, 12),
                    bold=True,
                    color=theme.MUTED if locked else theme.TEXT,
                    lines=2,
                    line_height=16,
                    grow=1,
                ),
                None if locked else worker_controls(client, job, small=True),
                gap=6,
                key=f"job:{entry.id}",
                tip=lambda: entry_tip(client, entry, note if locked else None, *map(client.say, job.effects)),
            )
        ),
        pad=(6, 0),
    )

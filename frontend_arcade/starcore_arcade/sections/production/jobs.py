"""For each pool, how many are idle, and a row for each of its jobs."""

from functools import partial

from starcore import Entry, phrase
from starcore.views import Job

from ...client import Client
from ...parts.entries import entry_row, listed, locked_card
from ...parts.explain import entry_tip
from ...parts.panels import section_panel, subheading, tagged
from ...parts.tables import TaggedTable
from ...parts.workers import worker_controls
from ...toolkit import Caption, Child, Column, Row, Sized, Span, VirtualGrid, Widget, theme

_ONE_LINE = 360
"""In less room the buttons go under the name."""


def build(client: Client, table: TaggedTable) -> Child:
    by_pool: dict[Entry | None, list[Job]] = {}
    for job in tagged(client, Job, table):
        by_pool.setdefault(job.pool_entry, []).append(job)
    parts: list[Widget] = []
    for jobs in by_pool.values():
        first = client.game.view(jobs[0])
        parts.append(
            subheading(client.phrase("job.idle_among", pool=first.pool, count=first.idle, size=first.pool_size))
        )
        parts.append(Sized(partial(_rows, client, jobs)))
    return section_panel(client, table, phrase("job.title"), *parts, color=theme.AMBER) if parts else None


def _rows(client: Client, jobs: list[Job], width: float) -> Widget:
    narrow = width < _ONE_LINE
    return VirtualGrid(jobs, partial(_row, client, narrow=narrow), cell_height=92 if narrow else 60, cell_width=460)


def _row(client: Client, entry: Job, *, narrow: bool) -> Widget:
    job = client.game.view(entry)
    if job.need and not job.assigned:
        return locked_card(client, entry, job.need)
    notes = [Span(listed(client, job.effects) or client.say(entry.desc), theme.SECONDARY)]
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

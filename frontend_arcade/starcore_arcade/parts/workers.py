"""The controls that move a job's workers."""

from functools import partial

from starcore.views import JobView

from ..client import Client
from ..toolkit import Label, Row, Toggle, Widget
from .entries import command_button


def worker_controls(client: Client, job: JobView, *, small: bool = False) -> Widget:
    """A switch if it takes one worker. The `small` form has only − and +."""
    id = job.entry.id
    if job.entry.max and job.entry.max.constant == 1:
        button = job.none if job.assigned else job.more
        why_not = client.say(button.refusal) or None
        return Toggle(bool(job.assigned), lambda on: client.do(button.command), key=f"switch:{id}", tip=why_not)
    count = client.say(job.workers) + ("" if job.max is None else ("/" if small else " / ") + client.say(job.max))
    side = 26 if small else 32
    end = partial(command_button, client, pad=(8, 0), size=13)
    step = partial(command_button, client, width=side, height=side, pad=0, repeats=True)
    return Row(
        None if small else end(client.phrase("job.none"), job.none, key=f"none:{id}"),
        step("−", job.fewer, key=f"fewer:{id}"),
        Label(
            count,
            size=12 if small and len(count) > 4 else 14,
            bold=True,
            min_width=32 if small else 48,
            align="center",
            shrink=False,
        ),
        step("+", job.more, key=f"more:{id}"),
        None if small else end(client.phrase("job.most"), job.most, key=f"most:{id}"),
        gap=2 if small else 4,
        shrink=False,
    )

"""What each `log` section has to tell. It lasts while the game is open."""

from collections import deque
from dataclasses import dataclass, field

from starcore import Asset, Event, Text

from ..client import Client
from ..extensions import Table

_ROUTINE = frozenset({"researched", "sold", "acted", "assigned", "project_started", "project_cancelled", "turned_away"})


@dataclass
class Happening:
    text: Text
    icon: str | Asset | None
    color: str | None
    desc: Text | None = None
    stamp: str = ""
    at: float | None = None
    """The game's age. None for what was so before the game was opened."""
    times: int = 1


@dataclass
class Log:
    lines: deque[Happening]
    holding: set[int] = field(default_factory=set)
    """The places of the section's own `lines` whose conditions hold."""


def log_of(client: Client, table: Table) -> Log:
    logs, key = client.state("logs"), str(id(table))
    if key not in logs:
        logs[key] = Log(deque(maxlen=table.get("limit", 8)))
        _tell_own(client, table, logs[key], is_news=False)
    log: Log = logs[key]
    return log


def follow_logs(client: Client) -> None:
    """On every tick, so that a log which is out of sight misses nothing."""
    for table in _tables(client):
        _tell_own(client, table, log_of(client, table), is_news=True)


def note_event(client: Client, event: Event) -> None:
    entry = event.entry
    for table in _tables(client):
        names, tags = table.get("events"), table.get("tags")
        is_wanted = (
            event.name in names if names is not None else event.name not in _ROUTINE and not event.data.get("automatic")
        )
        if is_wanted and (entry.tagged(tags) if entry else not tags) and (text := event.text):
            desc = entry.desc if entry and event.name in ("achieved", "goal_done", "buff_started") else None
            _add(
                client,
                table,
                log_of(client, table),
                Happening(text, *((entry.icon, entry.color) if entry else (None, None)), desc),
            )


def _tables(client: Client) -> list[Table]:
    state = client.state("log sections")
    if "all" not in state:
        state["all"] = [
            it for it in client.hud.sections if it["type"] == client.game.content.section_type("starcore.log")
        ]
    tables: list[Table] = state["all"]
    return tables


def _tell_own(client: Client, table: Table, log: Log, *, is_news: bool) -> None:
    lines = table.get("lines", ())
    holding = {place for place, line in enumerate(lines) if client.game.holds(line.get("when"))}
    for line in (lines[place] for place in sorted(holding - log.holding)):
        told = Happening(line["text"], line.get("icon"), line.get("color"), line.get("desc"))
        if is_news:
            _add(client, table, log, told)
        else:
            log.lines.appendleft(told)
    log.holding = holding


def _add(client: Client, table: Table, log: Log, told: Happening) -> None:
    told.stamp, told.at = client.say(table.get("stamp")), client.game.age
    if log.lines and client.say(log.lines[0].text) == client.say(told.text):
        told.times += log.lines.popleft().times
    log.lines.appendleft(told)

"""A game and a return summary, as text and as JSON."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any

from starcore.cli.printing import table_lines
from starcore.game.game import Game
from starcore.installed import program
from starcore.model.entries import Entry
from starcore.numbers.notation import NEVER
from starcore.systems.talents.rules import Talents
from starcore.text.parts import Quantity, Span, Text, is_text, joined, phrase
from starcore.text.voice import Voice
from starcore.views import (
    Action,
    Automation,
    Challenge,
    ClockSpan,
    Gain,
    Goal,
    Job,
    JobView,
    Line,
    Prestige,
    Project,
    ProjectView,
    Queue,
    Resource,
    Skill,
    Stat,
    Summary,
    Talent,
    Tech,
    TimedEvent,
)

_VERBS: dict[type[Entry], str] = {
    Project: "start",
    Tech: "research",
    Action: "act",
    Prestige: "prestige",
    Challenge: "enter",
}
_MOST_CHOICES = 12


def as_data(game: Game, voice: Voice, summary: Summary | None) -> dict[str, Any]:
    entries = game.content.entries
    resources = [game.view(entry) for entry in entries(Resource)]
    jobs = [game.view(entry) for entry in entries(Job)]
    return {
        "resources": {it.entry.id: it.amount for it in resources},
        "rates": {it.entry.id: it.rate for it in resources if it.rate or it.entry.rate is not None},
        "caps": {it.entry.id: it.cap for it in resources if it.cap is not None},
        "stats": {stat.id: game.view(stat).value for stat in entries(Stat)},
        "levels": {it.id: level for it in (*entries(Tech), *entries(Talent)) if (level := game.record(it).level)},
        "skills": {it.entry.id: _fields(it, "level", "xp", "next_at") for it in map(game.view, entries(Skill))},
        "jobs": {it.entry.id: _fields(it, "workers", "assigned", "max") for it in jobs},
        "automations": {it.entry.id: _fields(it, "on", "uses") for it in map(game.view, entries(Automation))},
        "idle": {it.pool.id: it.idle for it in jobs},
        "queues": {queue.id: [_slot_data(it) for it in game.view(queue).slots] for queue in entries(Queue)},
        "resets": {it.id: game.record(it).count for it in entries(Prestige)},
        "challenges": {
            it.entry.id: {"level": it.level, "active": it.active, "goal_reached": it.active and it.goal.met}
            for it in map(game.view, entries(Challenge))
        },
        "timed_events": {
            it.entry.id: {"active": it.active, "remaining": it.remaining, "taken": it.taken, "missed": it.missed}
            for it in map(game.view, entries(TimedEvent))
        },
        "waiting": _plain(game.waiting(), voice),
        "summary": _plain(summary, voice),
        "packs": {pack.id: pack.version for pack in game.content.packs},
    }


def _fields(view: object, *names: str) -> dict[str, Any]:
    return {name: getattr(view, name) for name in names}


def _slot_data(project: ProjectView | None) -> dict[str, Any] | None:
    return {"project": project.entry.id, "state": project.state, "remaining": project.remaining} if project else None


def _plain(value: Any, voice: Voice) -> Any:
    if isinstance(value, tuple):
        return [_plain(item, voice) for item in value]
    if is_text(value):
        return voice.say(value)
    return {it.name: _plain(getattr(value, it.name), voice) for it in fields(value)} if is_dataclass(value) else value


def summary_lines(game: Game, voice: Voice, summary: Summary) -> Iterator[str]:
    yield voice.say(phrase("summary.away" if summary.closed else "summary.asleep", time=Span(summary.away, long=True)))
    yield from _indented([_clock_row(voice, clock) for clock in summary.clocks])
    rows = [_gain_row(game, voice, gain) for gain in summary.gains] + [
        (*_line_row(voice, it)[:2], "") for it in summary.changes
    ]
    if rows:
        yield voice.say(phrase("summary.changed"))
        yield from _indented(rows)
    yield ""


def _indented(rows: Iterable[Iterable[str]]) -> list[str]:
    return [f"  {line}" for line in table_lines(rows)]


def _clock_row(voice: Voice, clock: ClockSpan) -> tuple[str, str]:
    key = (
        "summary.clock_paused"
        if clock.mode == "paused"
        else "summary.clock_capped"
        if clock.cap_reached
        else "summary.clock"
    )
    return voice.say(clock.name), voice.say(phrase(key, time=Span(clock.applied), percent=clock.efficiency * 100))


def _gain_row(game: Game, voice: Voice, gain: Gain) -> tuple[str, str, str]:
    resource = game.content.find(Resource, gain.id)
    amount = voice.number(gain.amount, resource, signed=True, down=True) if gain.amount else ""
    notes = [phrase("cli.rate", rate=Quantity(gain.rate, signed=True))] if gain.rate and amount else []
    if gain.spent and (made := gain.amount + gain.spent):
        notes.append(phrase("summary.spent", made=Quantity(made, resource), spent=Quantity(gain.spent, resource)))
    notes += [phrase("summary.turned_away", amount=Quantity(gain.turned_away, resource))] if gain.turned_away else []
    return voice.say(gain.name), amount, "  ".join(map(voice.say, notes))


def _line_row(voice: Voice, line: Line) -> tuple[str, str, str]:
    return voice.say(line.text), voice.say(line.value), f"{program()} do {line.command}" if line.command else ""


def game_lines(game: Game, voice: Voice, *, brief: bool) -> Iterator[str]:
    rows = []
    for view in map(game.view, filter(game.shows, game.content.entries(Resource))):
        amount = voice.number(view.amount, view.entry, down=True)
        rate = voice.say(phrase("cli.rate", rate=Quantity(view.rate, signed=True))) if view.rate else ""
        rows.append(
            (voice.say(view.entry), amount if view.cap is None else f"{amount} / {voice.number(view.cap)}", rate)
        )
    yield from table_lines(rows)
    if not brief:
        yield from _level_lines(game, voice)
    yield from _skill_lines(game, voice)
    yield from _job_lines(game, voice)
    yield from _automation_lines(game, voice)
    for queue in map(game.view, game.content.entries(Queue)):
        if under_way := [it for it in queue.slots if it]:
            yield f"\n{voice.say(queue.entry)} ({len(under_way)}/{len(queue.slots)})"
            states = list(map(_state, under_way))
            yield from _indented(
                [
                    (str(it.slot), voice.say(it.entry), voice.say(state))
                    for it, state in zip(under_way, states, strict=True)
                ]
            )
    yield from _challenge_lines(game, voice)
    if waiting := game.waiting():
        yield "\n" + voice.say(phrase("summary.waiting"))
        yield from _indented([_line_row(voice, line) for line in waiting])
    yield from _answer_lines(game, voice)
    if not brief:
        yield from _choice_lines(game, voice)


def _challenge_lines(game: Game, voice: Voice) -> Iterator[str]:
    for view in (game.view(it) for it in game.content.entries(Challenge) if game.record(it).entered):
        yield "\n" + voice.say(phrase("challenge.status", challenge=view.entry, goal=view.goal.text))
        yield from _indented([(voice.say(rule),) for rule in view.rules])


def _answer_lines(game: Game, voice: Voice) -> Iterator[str]:
    """Each choice of the events that wait, with its command or with why it is refused."""
    waiting = (it for it in game.content.entries(TimedEvent) if it.choices and game.record(it).here)
    for event in map(game.view, filter(game.shows, waiting)):
        yield "\n" + voice.say(event.entry)
        rows = []
        for choice in event.choices:
            paid = [Quantity(-it.amount, it.resource, signed=True, named=True) for it in choice.prices]
            how = choice.answer.refusal or f"{program()} do {choice.answer.command}"
            rows.append((voice.say(choice.text), voice.say(joined([*paid, *choice.rewards])), voice.say(how)))
        yield from _indented(rows)


def _level_lines(game: Game, voice: Voice) -> Iterator[str]:
    """The techs that are owned and have several levels, each with the price of the next."""
    owned = (it for it in game.content.entries(Tech) if game.record(it).level and it.highest_level != 1)
    rows = []
    for view in map(game.view, filter(game.shows, owned)):
        price = joined([Quantity(it.amount, it.resource, named=True) for it in view.price])
        rows.append((voice.say(view.entry), voice.say(phrase("level", level=view.level)), voice.say(price)))
    if rows:
        yield "\n" + voice.say(phrase("tech.title"))
        yield from _indented(rows)


def _skill_lines(game: Game, voice: Voice) -> Iterator[str]:
    rows = []
    for it in map(game.view, filter(game.shows, game.content.entries(Skill))):
        way = voice.balance_and_price(it.xp, it.next_at, it.entry.xp) if it.next_at else ()
        rows.append((voice.say(it.entry), voice.say(phrase("level", level=it.level)), " / ".join(way)))
    if rows:
        yield "\n" + voice.say(phrase("skill.title"))
        yield from _indented(rows)


def _automation_lines(game: Game, voice: Voice) -> Iterator[str]:
    rows = []
    for it in map(game.view, filter(game.shows, game.content.entries(Automation))):
        switch = phrase("automation.on" if it.on else "automation.off")
        note = voice.say(it.status) if it.on or it.need else f"{program()} do {it.switch.command}"
        rows.append((voice.say(it.entry), voice.say(switch), note))
    if rows:
        yield "\n" + voice.say(phrase("automation.title"))
        yield from _indented(rows)


def _job_lines(game: Game, voice: Voice) -> Iterator[str]:
    by_pool: dict[Entry | None, list[Job]] = {}
    for job in filter(game.shows, game.content.entries(Job)):
        by_pool.setdefault(job.pool_entry, []).append(job)
    for sharing in by_pool.values():
        if not any(game.holds(job.unlock) for job in sharing):
            continue
        first, *_ = jobs = [game.view(job) for job in sharing]
        yield "\n" + voice.say(phrase("job.idle_among", pool=first.pool, count=first.idle, size=first.pool_size))
        yield from _indented([_job_row(voice, job) for job in jobs])


def _job_row(voice: Voice, job: JobView) -> tuple[str, str, str]:
    count = " / ".join(voice.number(it) for it in (job.workers, job.max) if it is not None)
    note = job.obstacle or (f"{program()} do {job.more.command}" if job.more.enabled else "")
    return voice.say(job.entry), count, voice.say(note)


def _state(project: ProjectView) -> Text:
    is_endless = project.state == "running" and project.remaining >= NEVER
    return phrase("cli.endless" if is_endless else f"cli.{project.state}", left=Span(project.remaining))


def _choice_lines(game: Game, voice: Voice) -> Iterator[str]:
    """The next goal, and commands that would be accepted now."""
    goals = (goal for goal in map(game.view, game.content.entries(Goal)) if goal.open and not goal.done)
    if goal := next(goals, None):
        yield "\n" + voice.say(phrase("cli.goal", goal=goal.entry))
    # The button of what is locked would work out why, in words that are not shown.
    commands = (
        (it, f"{verb} {it.id}")
        for kind, verb in _VERBS.items()
        for it in game.content.entries(kind)
        if game.holds(it.get("unlock")) and game.shows(it)
    )
    choices = list(islice(((it, command) for it, command in commands if game.button(command).enabled), _MOST_CHOICES))
    talents = map(game.view, game.content.entries(Talent) if game.system(Talents).state["choices"] else ())
    choices += sorted(((it.entry, it.choose.command) for it in talents if it.choose), key=lambda choice: choice[1])
    rows = [(voice.say(entry), f"{program()} do {command}") for entry, command in choices]
    if rows:
        yield "\n" + voice.say(phrase("cli.can_do"))
        yield from _indented(rows)

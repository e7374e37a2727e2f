"""The report as tables of words, which the terminal and the page both show."""

from collections.abc import Iterator
from statistics import median

from starcore.text.voice import Voice
from starcore.tools.simulate.report import Report, Stretch
from starcore.tools.simulate.tally import Run

Rows = list[tuple[str, ...]]
_RUNS_LISTED, _FIRSTS_LISTED = 12, 4


def headlines(report: Report) -> Rows:
    time = Voice().duration
    clicks = f" and {report.clicks:,} clicks, at {report.clicks_a_second:g} a second" if report.clicks else ""
    rows: Rows = [
        ("Player", f"{report.player}, seed {report.seed}"),
        (
            "Time",
            f"{time(report.seconds)}, of which {time(report.played)} open, with {report.commands:,} commands{clicks}",
        ),
        ("Reached", f"{len(report.reached)} of {len(report.reached) + len(report.never)} entries"),
    ]
    if counts := [it.commands for it in report.visits]:
        rows.append(("Commands a visit", f"{sum(counts) / len(counts):.1f} on average, and {max(counts)} at most"))
    if len(report.days) > 1:
        rows.append(("Days with a first", f"{sum(bool(it.firsts) for it in report.days)} of {len(report.days)}"))
    wait, lull = report.longest_wait, report.longest_lull
    rows += [
        *(_summary_of_runs(report) or [("Prestiges", "none")]),
        ("Longest wait", f"{time(wait.seconds)} with nothing to do, until {time(wait.until)}"),
        ("Longest lull", f"{time(lull.seconds)} with nothing new, until {time(lull.until)}"),
    ]
    if report.stalled_at is not None:
        rows.append(("Stalled", f"nothing new came after {time(report.stalled_at)}"))
    rows += [("Next", line) for line in report.next_up]
    if report.unmeasured:
        rows.append(("Kinds not played", ", ".join(report.unmeasured)))
    for cost in report.hook_costs:
        figures = f"{time(cost.absence)} away takes {cost.seconds:.3f} s with it, and {cost.without:.3f} s without"
        rows.append(("Event hook", f"that of `{cost.pack}` names no events: {figures}. See `starcore.hears`"))
    return [*rows, *(("Notice", notice) for notice in report.notices)]


def sections(report: Report) -> dict[str, Rows]:
    """By heading. Those with no rows are left out."""
    time, name = Voice().duration, report.name
    tables: dict[str, Rows] = {
        "Reached": [(time(at), key, name(key)) for key, at in report.reached.items()],
        "Never reached": [(key, name(key), report.reasons.get(key, "")) for key in report.never],
        "Not worth buying": [(key, name(key), why) for key, why in report.not_worth_buying.items()],
        "Days": list(_days(report)) if len(report.days) > 1 else [],
        "Runs": _runs(report),
        "Longest waits": [_stretch(report, it, "for") for it in report.waits],
        "Longest lulls": [_stretch(report, it, "ended by") for it in report.lulls],
    }
    return {heading: rows for heading, rows in tables.items() if rows}


def _stretch(report: Report, stretch: Stretch, link: str) -> tuple[str, ...]:
    what = f"{link} {report.name(stretch.awaited)}" if stretch.awaited else ""
    lacking = f", short of {report.name(stretch.resource)}" if stretch.resource else ""
    return Voice().duration(stretch.seconds), f"until {Voice().duration(stretch.until)}", what + lacking


def _days(report: Report) -> Iterator[tuple[str, ...]]:
    for day in report.days:
        names = [report.name(key) for key in day.firsts[:_FIRSTS_LISTED]] + ["…"] * (len(day.firsts) > _FIRSTS_LISTED)
        commands = f"{day.commands / day.visits:.0f} commands a visit" if day.visits else f"{day.commands:,} commands"
        yield f"Day {day.day}", commands, f"{len(day.firsts)} new", ", ".join(names)


def _by_entry(report: Report) -> dict[str, list[Run]]:
    runs: dict[str, list[Run]] = {}
    for run in report.runs:
        runs.setdefault(run.entry, []).append(run)
    return runs


def _runs(report: Report) -> Rows:
    """Of each prestige or challenge, the first few and an even spread of the rest."""
    voice, half = Voice(), _RUNS_LISTED // 2
    listed = []
    for runs in _by_entry(report).values():
        later = {half + round((len(runs) - half - 1) * part / (half - 1)) for part in range(half)}
        number = 0
        for place, run in enumerate(runs):
            number += run.times
            if place < half or place in later:
                listed.append((run, number))
    return [
        (
            voice.duration(run.at),
            f"{report.name(run.entry)} #{number}",
            f"{run.outcome}{f' {run.times:,} times' if run.times > 1 else ''} after {voice.duration(run.seconds)}",
            ", ".join(f"+{voice.number(amount)} {report.name(key)}" for key, amount in run.gains.items()),
        )
        for run, number in sorted(listed, key=lambda it: it[0].at)
    ]


def _summary_of_runs(report: Report) -> Rows:
    time, rows = Voice().duration, Rows()
    for key, runs in _by_entry(report).items():
        if runs[0].outcome == "reset":
            usual = time(median(it.seconds / it.times for it in runs))
            told = f"{sum(it.times for it in runs):,} done, first at {time(runs[0].at)}, with a median run of {usual}"
        else:
            told = f"{sum(it.outcome == 'won' for it in runs)} won of {len(runs)} attempts"
        rows.append(("Prestige" if runs[0].outcome == "reset" else "Challenge", f"{report.name(key)}: {told}"))
    return rows

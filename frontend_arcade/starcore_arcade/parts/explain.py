"""Tooltips that show where a number comes from."""

from collections.abc import Iterator, Sequence

from starcore import Entry, Formula, Number
from starcore.views import Need, Price, Queue, Resource, Source, Stat

from ..client import Client
from ..toolkit import Span, Tip, Widget, theme
from .numbers import countdown, digits_for, is_never

TipRow = str | tuple[str, str | Span]
_MOST_ROWS = 16
_MOST_PRICES = 8


def rate_text(client: Client, rate: Number, *, signed: bool = True, digits: int = 3) -> str:
    return client.phrase("ui.per_second", amount=client.voice.number(rate, signed=signed, digits=digits))


def _source_row(client: Client, source: Source, of: Entry | None) -> tuple[str, str | Span]:
    number, label = client.voice.number, client.say(source.label)
    if sign := {"multiply": "×", "power": "^"}.get(source.operation):
        return label, Span(f"{sign}{number(source.value)}", theme.FUCHSIA)
    if source.operation == "add":
        return label, Span(number(source.value, of, signed=True), theme.EMERALD)
    return label, number(source.value, source.about if source.operation == "read" else of)


def formula_rows(client: Client, formula: Formula | None) -> list[TipRow]:
    """Each value that a formula reads, and under a stat the steps that make it."""
    rows: list[TipRow] = []
    for source in client.game.sources(formula) if formula else ():
        stat = source.about if isinstance(source.about, Stat) else None
        rows.append(_source_row(client, source, None))
        steps = client.game.view(stat).sources if stat else ()
        for label, value in (_source_row(client, step, stat) for step in steps if len(steps) > 1):
            rows.append((f"· {label}", value))
    return rows if len(rows) <= _MOST_ROWS else [*rows[:_MOST_ROWS], "…"]


def foremost(prices: Sequence[Price], most: int) -> Sequence[Price]:
    """Where there is no room for all, those that are not met come first."""
    return prices if len(prices) <= most else sorted(prices, key=lambda it: it.met)[:most]


def price_rows(client: Client, prices: Sequence[Price]) -> Iterator[TipRow]:
    """Each balance against its price, and how long until it is met or why it will not be."""
    for price in foremost(prices, _MOST_PRICES):
        have, cost = client.voice.balance_and_price(price.have, price.amount, price.resource)
        label = client.phrase("ui.costs", resource=price.resource)
        yield label, Span(f"✓ {cost}", theme.EMERALD) if price.met else Span(f"{have} / {cost}", theme.ROSE)
        if price.obstacle:
            yield client.say(price.obstacle)
    if len(prices) > _MOST_PRICES:
        yield f"… +{len(prices) - _MOST_PRICES}"
    if (wait := wait_for(prices)) is not None:
        yield countdown(client, "affordable_in", wait)
    yield from _rivals(client, [price.resource for price in prices if not price.met])


def _rivals(client: Client, lacking: Sequence[Resource]) -> Iterator[str]:
    """A countdown knows only the rate, and a repeat can hold the balance down for ever."""
    for queue in client.game.content.entries(Queue):
        for project in filter(None, client.game.view(queue).slots):
            spent = [it.resource for it in project.price if it.resource in lacking and it.amount]
            if project.repeats and spent:
                yield client.phrase("ui.also_spends", project=project.entry, resource=spent[0])


def wait_for(prices: Sequence[Price]) -> float | None:
    """Seconds until all is affordable. None if it is already, or if waiting will not do."""
    waits = [price.wait for price in prices if not price.met]
    return None if None in waits else max(filter(None, waits), default=None)


def need_text(client: Client, need: Need) -> str:
    return client.say(need.sentence)


def need_progress(client: Client, need: Need) -> str:
    """Such as `8.2/10`; empty when the need has no number."""
    if need.have is None or need.target is None:
        return ""
    return "/".join(client.voice.balance_and_price(need.have, need.target))


def entry_tip(client: Client, entry: Entry, *rows: TipRow | Widget | None) -> Widget:
    """An entry's name and description, then `rows`."""
    return Tip(client.say(entry), client.say(entry.desc), *rows, color=client.color(entry, theme.TEXT))


def stat_tip(client: Client, stat: Stat) -> Widget:
    view = client.game.view(stat)
    steps = (_source_row(client, step, stat) for step in view.sources[:_MOST_ROWS])
    more = "…" if len(view.sources) > _MOST_ROWS else None
    return entry_tip(client, stat, *steps, more, (client.say(stat), client.voice.number(view.value, stat)))


def resource_tip(client: Client, resource: Resource) -> Widget:
    view = client.game.view(resource)
    voice, phrase = client.voice, client.phrase
    rows: list[TipRow] = [
        (phrase("ui.balance"), voice.number(view.amount, resource, down=True, digits=digits_for(view.amount, 6)))
    ]
    if view.cap is not None:
        rows.append((phrase("ui.cap"), voice.number(view.cap, resource, digits=digits_for(view.cap))))
    if resource.rate is not None:
        rows += [
            (phrase("ui.rate"), rate_text(client, view.rate, digits=digits_for(view.rate))),
            *formula_rows(client, resource.rate),
        ]
    for key, seconds in (("full_in", view.full_in), ("empty_in", view.empty_in)):
        if seconds:
            never = is_never(client, seconds)
            rows.append(phrase(f"ui.never.{key}") if never else (phrase(f"ui.{key}"), voice.duration(seconds)))
    rows.append(
        (
            phrase("ui.total_earned"),
            voice.number(view.total_earned, resource, down=True, digits=digits_for(view.total_earned)),
        )
    )
    return entry_tip(client, resource, *rows)

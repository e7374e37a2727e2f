"""An entry, a price or a command, as it is shown everywhere."""

from collections.abc import Callable, Sequence
from typing import Any

from starcore import Asset, Entry, Text, views

from ..client import Client
from ..following import follow
from ..toolkit import (
    Bar,
    Button,
    Caption,
    Child,
    Color,
    Column,
    Icon,
    IconWell,
    Label,
    Row,
    Span,
    Stack,
    Tip,
    Widget,
    theme,
)
from ..toolkit.widgets.pieces import Piece
from .explain import entry_tip, foremost, need_progress, need_text, price_rows, wait_for
from .numbers import countdown, share_of

LOCKED_HEIGHT = 56


def entry_icon(client: Client, entry: Entry, size: float = 16) -> Widget:
    return Icon(client.icon(entry), client.say(entry), size=size, color=client.color(entry))


def entry_well(client: Client, entry: Entry, *, dim: bool = False, size: float = 40) -> Widget:
    return IconWell(client.icon(entry), client.say(entry), color=client.color(entry), dim=dim, size=size)


def entry_art(client: Client, entry: Entry, size: float, *, dim: bool = False) -> Widget:
    """Its `picture` or else its icon, with nothing behind it."""
    source = client.icon(entry.get("picture") or entry)
    return Icon(source, client.say(entry), size=size / 1.2, color=client.color(entry), opacity=0.45 if dim else 1)


def store_bar(view: views.ResourceView, color: Color, **options: Any) -> Widget:
    """How full it is. As a piece of its own, it lets a flowing balance leave the rest alone."""
    return Piece(lambda: Bar(share_of(view.amount, view.cap) if view.cap else 0, color, **options))


def balance_text(client: Client, view: views.ResourceView) -> str:
    return follow(lambda: client.voice.number(view.amount, view.entry, down=True))


def note_of(client: Client, entry: Entry) -> str:
    return client.say(entry.get("note"))


def price_tag(
    client: Client, price: views.Price, color: Color | None = None, size: float = 13, *, short: bool = False
) -> Widget:
    """As `price_text`, with the resource's icon even if that is a picture."""
    resource, ink = price.resource, color or (theme.TEXT if price.met else theme.ROSE)
    if not isinstance(resource.icon, Asset):
        return Label(price_text(client, price, short=short), size=size, bold=True, color=ink)
    amount = _amount(client, price)
    return Row(entry_icon(client, resource, size + 1), Label(amount, size=size, bold=True, color=ink), gap=3)


def price_tags(client: Client, prices: Sequence[views.Price]) -> list[Widget]:
    """For one line of a card: up to four, or else two and a count of the rest."""
    shown = prices if len(prices) <= 4 else foremost(prices, 2)
    tags = [price_tag(client, it, size=12) for it in shown]
    if rest := len(prices) - len(shown):
        tags.append(Label(f"+{rest}", size=12, color=theme.SECONDARY, shrink=False))
    return tags


def entry_banner(client: Client, entry: Entry, line: str, end: Child, *, size: float = 16, **options: Any) -> Widget:
    """An entry's icon, large and bare; its name over a `line`; and something at the `end`."""
    words = Column(Label(client.say(entry), size=size, bold=True), Caption(line) if line else None, gap=0, grow=1)
    return Row(entry_art(client, entry, 38) if entry.icon else None, words, end, gap=10, min_height=44, **options)


def entry_row(client: Client, entry: Entry, under: Child, *after: Child, dim: bool = False, **options: Any) -> Widget:
    """An entry's icon and name with a line `under` it, then whatever comes `after`."""
    name = Label(client.say(entry), bold=True, color=theme.SECONDARY if dim else theme.TEXT)
    return Row(entry_well(client, entry, dim=dim), Column(name, under, gap=0, grow=1), *after, **options)


def price_text(client: Client, price: views.Price, *, short: bool = False) -> str:
    """Such as `💎 1,240`, with the digits that it takes to agree with whether it can be paid."""
    amount, sign = _amount(client, price), price.resource.emoji
    if sign and client.has_emoji:
        return f"{sign} {amount}"
    return amount if short else f"{amount} {client.say(price.resource)}"


def _amount(client: Client, price: views.Price) -> str:
    return follow(lambda: client.voice.balance_and_price(price.have, price.amount, price.resource)[1])


def level_text(client: Client, level: int, max_level: int | None) -> str:
    """Empty for something that has only one level."""
    if max_level == 1:
        return ""
    return client.phrase("ui.level", level=level) + (f" / {max_level}" if max_level else "")


def price_spans(client: Client, prices: Sequence[views.Price]) -> list[Span]:
    return [Span(f"{price_text(client, it)}  ", theme.SECONDARY if it.met else theme.ROSE) for it in prices]


def command_button(
    client: Client,
    text: str,
    button: views.Button,
    *,
    price: Sequence[views.Price] = (),
    then: Callable[[], object] | None = None,
    **options: Any,
) -> Widget:
    """A button for a view's command. It shows its `price`; disabled, it says why and how long until it can be paid.

    Its key is the command. `then` runs in place of the command, to ask first or to do more.
    """
    options.setdefault("key", button.command)
    label = "  ".join(filter(None, [text, *(price_text(client, each) for each in price)]))
    if button.enabled:
        if price:
            options.setdefault("tip", lambda: Tip("", *price_rows(client, price)))
        return Button(label, then or client.doing(button.command), **options)
    label += follow(lambda: "" if (wait := wait_for(price)) is None else f" · {countdown(client, 'comes_in', wait)}")
    options["tip"] = lambda: Tip("", client.say(button.refusal), *price_rows(client, price))
    return Button(label, None, **options)


def locked_card(client: Client, entry: Entry, need: views.Need, *tip_rows: str | Callable[[], str]) -> Widget:
    """An entry that is not open yet: what it needs, and how near that is. A row may be a function that words it."""
    words = need_text(client, need)
    mark = Label("🔒", size=13, opacity=0.6, shrink=False)
    if need.progress > 0 and (progress := need_progress(client, need)):
        mark = Label(progress, size=13, bold=True, color=theme.EMERALD, shrink=False)
    title = Row(Label(client.say(entry), bold=True, color=theme.SECONDARY, line_height=18, grow=1), mark, height=18)
    text = Column(title, Label(words, size=13, color=theme.SECONDARY, lines=2, line_height=15), gap=0, grow=1)
    meter = Bar(need.progress, theme.EMERALD, height=2) if need.progress > 0 else None
    return Stack(
        Row(entry_well(client, entry, dim=True, size=34), text, pad=(8, 0)),
        Column(meter, justify="end", pad=(8, 1)),
        look=theme.LOCKED,
        min_height=LOCKED_HEIGHT,
        key=f"locked:{entry!r}",
        tip=lambda: entry_tip(client, entry, words, *(it() if callable(it) else it for it in tip_rows)),
    )


def line_row(client: Client, line: views.Line, color: Color = theme.TEXT, end: Child = None) -> Widget:
    """A row of a summary or of a list of losses."""
    text = client.say(line.text)
    value = Label(client.say(line.value), bold=True, color=color, lines=3, align="end")
    return Row(Icon(line.icon, text) if line.icon else None, Label(text, lines=4, grow=1, min_width=120), value, end)


def listed(client: Client, texts: Sequence[Text]) -> str:
    """Rewards or effects on one line."""
    return " · ".join(filter(None, map(client.say, texts)))

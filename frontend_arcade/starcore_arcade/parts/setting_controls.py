"""The switch, slider or buttons that change a pack's setting."""

import re
from collections.abc import Callable
from functools import partial

from starcore import Number
from starcore.kit import divide, from_plain, log10, multiply, power, to_float
from starcore.views import Setting

from ..client import Client
from ..toolkit import Button, Caption, Choice, Column, Label, Row, Slider, Toggle, Widget, theme
from ..toolkit.widgets.fields import Field
from .numbers import digits_for

Change = Callable[[object], None]
# Outside these sizes a step of 1 is lost, or is all that there is, so the controls go by powers of ten.
_PLAIN_SIZES = (1e-6, 1e15)
_NOTCHES = 100
ROOMY = 440
"""The width that a name and a slider take."""
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,15})?")


def controls_of(client: Client, entry: Setting, place: str = "", *, small: bool = False) -> list[Widget]:
    """`place` keeps the keys apart where one setting is shown twice. A `small` number has only its box."""
    value, key = client.game.view(entry).value, f"{place}setting:{entry.id}"

    def change(to: object) -> None:
        client.do(f"option {entry.id} {to}")

    if entry.type_ == "bool":
        return [Toggle(bool(value), lambda on: change("on" if on else "off"), key=key)]
    if entry.type_ == "choice":
        labels = {number: client.say(text) for number, text in enumerate(entry.options, 1)}
        return [Choice(labels, int(value), change, key=key)]
    low, high = (None if it is None else from_plain(it) for it in (entry.min, entry.max))
    written = client.voice.number(value, digits=digits_for(value))
    shown = Field(written, client.state(key), partial(_enter, client, entry), key=f"{key}:typed", width=96)
    if small:
        return [shown]
    is_plain = all(_PLAIN_SIZES[0] <= abs(it) < _PLAIN_SIZES[1] for it in (low, high, from_plain(entry.default)) if it)
    if low is not None and high is not None and low < high:
        if is_plain:
            return [_even_slider(entry, to_float(value), to_float(low), to_float(high), change, key), shown]
        if low > 0 or (low == 0 and high > 1):
            return [_slider_of_powers(value, low, high, change, key), shown]
    steps = {"−": value - 1, "+": value + 1}
    if not is_plain or abs(value) >= _PLAIN_SIZES[1]:
        steps = {"÷10": divide(value, 10), "×10": multiply(value, 10) or 1.0}
    less, more = (
        Button(sign, partial(change, to), width=32 if len(sign) == 1 else 48, pad=0, key=key + sign)
        for sign, to in steps.items()
    )
    return [less, shown, more]


def setting_row(client: Client, entry: Setting, place: str, *, narrow: bool) -> Widget:
    """Its name and its controls, which are under the name if they are wide and the room is `narrow`."""
    name = Column(
        Label(client.say(entry), lines=2),
        Caption(client.say(entry.desc), lines=3) if entry.desc else None,
        gap=0,
        grow=1,
        min_width=64,
    )
    controls = controls_of(client, entry, place, small=narrow)
    return Column(name, *controls, gap=4) if narrow and entry.type_ == "choice" else Row(name, *controls)


def _enter(client: Client, entry: Setting, typed: str) -> None:
    """Commas count only between thousands, so that `1,5` is not taken for 15."""
    number = _THOUSANDS.sub("", typed).lower()
    if _NUMBER.fullmatch(number):
        client.do(f"option {entry.id} {number}")
    else:
        client.toast(client.phrase("ui.not_a_number", text=typed), color=theme.ROSE)


def _even_slider(entry: Setting, value: float, low: float, high: float, change: Change, key: str) -> Widget:
    span = high - low
    whole = span > 2 and all(isinstance(it, int) for it in (entry.min, entry.max, entry.default))
    step = max(1, span // 100) if whole else span / 20
    return Slider(value, change, low=low, high=high, step=step, width=160, key=key)


def _slider_of_powers(value: Number, low: Number, high: Number, change: Change, key: str) -> Widget:
    """Its ends are the bounds themselves. From a bound of 0, the powers begin at 1."""
    first = log10(low or 1.0)
    span = log10(high) - first or 1.0

    def move(notch: float) -> None:
        exponent = first + span * notch / _NOTCHES
        between = from_plain(f"{power(10.0, round(exponent) if span >= _NOTCHES else exponent):.3g}")
        change(low if notch == 0 else high if notch == _NOTCHES else min(max(between, low), high))

    notch = round(_NOTCHES * (log10(value) - first) / span) if value else 0
    return Slider(max(0, notch), move, high=_NOTCHES, step=1, width=160, key=key)

"""The maker's panel. It floats over the game, which stays in reach."""

from collections.abc import Callable
from functools import partial

from starcore import StarcoreError

from ..client import Client
from ..parts.summary import summary_dialog
from ..services.workbench import Workbench
from ..toolkit import Button, Caption, Child, Column, Frame, Label, Point, Row, Shortcuts, Spacer, Stack, Widget, theme
from ..toolkit.widgets.fields import Field, Segments

_KEY, _WIDTH = "workbench", 360
_SPEEDS = (1, 10, 100, 1000)
_SPANS = (60, 600, 3600, 8 * 3600)
_MOST_PLACES = 3


def workbench(client: Client, bench: Workbench) -> Widget:
    return Stack(
        Shortcuts({"f12": bench.toggle}), _panel(client, bench) if bench.is_open else None, pad=(12, 60, 12, 12)
    )


def follow_pointer(client: Client, bench: Workbench, frame: Frame, point: Point | None) -> None:
    """What was last pointed at stays while the pointer is on the panel or outside the window."""
    under = frame.under(point) if point else []
    if not point or any(it.key == _KEY for it in under):
        return
    words = {it.text for it in frame.texts if it.rect.contains(point)}
    keys = [
        *(it.key for it in under if not it.key.startswith("page:")),
        *(it.owner for it in under),
        f"tab {client.tab}",
    ]
    bench.point_at(keys, lambda entry: bool(words) and client.say(entry) in words)


def _panel(client: Client, bench: Workbench) -> Widget:
    say, state = client.phrase, client.state(_KEY)
    small = partial(Button, height=24, size=13, pad=(8, 0))

    def spans(name: str, action: Callable[[int], object]) -> Widget:
        buttons = (small(client.voice.duration(it), partial(action, it), key=f"bench {name} {it}") for it in _SPANS)
        return Row(Caption(say(f"ui.bench.{name}"), grow=1), *buttons, gap=4)

    def go_away(seconds: int) -> None:
        if summary := client.game.away(seconds):
            client.open(partial(summary_dialog, summary=summary))

    def set_amount(text: str) -> None:
        state["set"] = text
        state["was set"] = _outcome(client, lambda: " = ".join(map(client.say, bench.set_amount(text))))

    def field(name: str, commit: Callable[[str], object]) -> Widget:
        draft = state.setdefault(f"{name} draft", {})
        box = Field(state.get(name, ""), draft, commit, longest=200, key=f"bench {name}", width=_WIDTH - 28)
        return Column(Caption(say(f"ui.bench.{name}")), box, gap=2)

    formula = state.get("formula")
    speeds = Segments(
        {it: f"×{it}" for it in _SPEEDS}, bench.speed, partial(setattr, bench, "speed"), key="bench speed"
    )
    places = [
        Column(Label(f"{entry.kind}.{entry.id}", size=13, bold=True), Caption(place, lines=3), gap=0)
        for entry, place in bench.pointed[:_MOST_PLACES]
    ]
    return Column(
        Row(
            Label(say("ui.bench.title"), bold=True, size=16),
            Spacer(),
            small("⇄", lambda: state.update(left=not state.get("left")), key="bench move", tip=say("ui.bench.move")),
            small("✕", bench.toggle, key="bench close"),
            gap=4,
        ),
        Caption(say("ui.bench.note"), lines=2),
        Row(Caption(say("ui.bench.speed"), grow=1), speeds),
        spans("play", client.game.play),
        spans("away", go_away),
        field("set", set_amount),
        _answer(state.get("was set")),
        field("formula", partial(state.__setitem__, "formula")),
        _answer(
            formula and _outcome(client, lambda: f"= {client.voice.number(client.game.evaluate(formula), digits=9)}")
        ),
        Caption(say("ui.bench.pointed")),
        Column(*places, gap=4, min_height=108),
        gap=6,
        pad=14,
        width=_WIDTH,
        look=theme.FLOATING,
        at=(0 if state.get("left") else 1, 0),
        key=_KEY,
        # Neither a click nor a hover on the panel may reach the game under it.
        tip=lambda: "",
        on_press=lambda point: None,
    )


def _outcome(client: Client, work: Callable[[], str]) -> tuple[str, bool]:
    try:
        return work(), True
    except StarcoreError as error:
        return client.say(error.reason), False


def _answer(outcome: tuple[str, bool] | None) -> Child:
    words, went_well = outcome or ("", True)
    return Label(words, size=13, lines=4, color=theme.EMERALD if went_well else theme.ROSE, min_height=18)

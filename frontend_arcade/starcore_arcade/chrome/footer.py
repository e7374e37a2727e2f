"""The state of the save, tides and buffs, and the version."""

from functools import partial

from starcore import Session, phrase
from starcore.views import Buff, Tide, TimedView

from ..client import Client
from ..following import follow
from ..parts.explain import entry_tip
from ..toolkit import Caption, Child, Label, Row, Span, Widget, theme
from ..toolkit.widgets.pieces import Piece

_MOST_TIMERS = 4
_END = 110


def footer(client: Client, session: Session | None) -> Child:
    if not client.hud.footer and not (session and (session.save_fault or session.conflict)):
        return None
    version = Caption(f"v{client.hud.version.removesuffix('.0')}" if client.hud.version else "")
    keys = Caption(f"F1 {client.phrase('ui.keys')}", key="keys", on_click=partial(client.open, "keys"))
    games = Caption(f"F2 {client.phrase('ui.games.title')}", key="games link", on_click=partial(client.open, "games"))
    end = Row(games, keys, version, gap=16, justify="end", grow=1, min_width=_END + 70)
    ticker = Caption(client.say(client.hud.ticker)) if client.hud.ticker else None
    saved = Piece(partial(_save_state, client, session), stretched=True, opaque=True)
    return Row(saved, ticker, *timers(client), end, gap=20, look=theme.STRIP, height=23, pad=(16, 0))


def _save_state(client: Client, session: Session | None) -> Widget:
    if session and (fault := session.save_fault or (session.conflict and phrase("ui.conflict"))):
        words = f"✕ {client.phrase('ui.not_saved')}"
        return Label(words, size=13, bold=True, color=theme.ROSE, grow=1, tip=client.say(fault))
    if session is None or session.last_saved is None:
        return Caption("", grow=1)
    ago = client.voice.duration(int((session.now() - session.last_saved).total_seconds()))
    slot = f" · {client.phrase('ui.saves.slot', slot=session.slot.number)}" if session.slot.number > 1 else ""
    return Caption(Span("✓ ", theme.EMERALD), client.phrase("ui.saved", time=ago), slot, grow=1, min_width=_END)


def timers(client: Client) -> list[Widget]:
    """The tides and buffs at work, and the next tide when none is."""
    game = client.game
    tides = [game.view(entry) for entry in game.content.entries(Tide)]
    buffs = [game.view(entry) for entry in game.content.entries(Buff) if game.timer(entry) is not None]
    shown = [timed for timed in tides + buffs if timed.active]
    if tides and not any(tide.active for tide in tides):
        shown.append(tides[follow(lambda: min(range(len(tides)), key=lambda place: tides[place].remaining))])
    return [Piece(partial(_timer, client, timed)) for timed in shown[:_MOST_TIMERS]]


def _timer(client: Client, timed: TimedView) -> Widget:
    entry = timed.entry
    color = client.color(entry) if timed.active else theme.AMBER
    coming = client.say(client.hud.next_tide) or client.phrase("ui.next_tide", name=entry)
    name = Span(f"{entry.emoji or ''} {client.say(entry)}", color, True) if timed.active else Span(coming)
    left = Span(f"  {client.voice.duration(timed.remaining)}", color, True)
    return Caption(
        name, left, key=f"timer:{entry!r}", tip=lambda: entry_tip(client, entry, *map(client.say, timed.effects))
    )

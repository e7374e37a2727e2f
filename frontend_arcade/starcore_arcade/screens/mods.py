"""Every pack with its state and faults, a switch for each, and consent to Python."""

from functools import partial
from pathlib import Path

from starcore import Diagnostic, PackStatus, find_games, phrase

from ..client import Client
from ..services.mods import Mods
from ..services.navigation import Navigation
from ..toolkit import Button, Caption, Card, Child, Column, Dialog, Label, Row, Spacer, Span, Toggle, Widget, theme
from .asking import ask, attempt, folder_button, tell

_MARKS = {
    "loaded": ("✓", theme.EMERALD),
    "disabled": ("○", theme.MUTED),
    "untrusted": ("!", theme.AMBER),
    "blocked": ("!", theme.AMBER),
    "broken": ("✕", theme.ROSE),
    "stopped": ("✕", theme.ROSE),
}
_MOST_FAULTS = 4


def build(client: Client, mods: Mods | None) -> Widget:
    title = client.phrase("ui.mods.title")
    if mods is None:
        return Dialog(title, Caption(client.phrase("ui.only_shown")), close=client.close, key="mods")
    # By id, so that a pack stays under the pointer when it is switched.
    packs = sorted(mods.loaded.packs, key=lambda pack: (pack.origin == "installed", pack.id))
    reload = partial(attempt, client, mods.reload)
    return Dialog(
        title,
        Caption(client.phrase("ui.mods.note"), lines=4),
        Column(*(_card(client, mods, pack) for pack in packs)),
        close=client.close,
        buttons=[folder_button(client, mods.folder), Button(client.phrase("ui.mods.reload"), reload, key="reload")],
        width=720,
        key="mods",
    )


def install(client: Client, mods: Mods, navigation: Navigation, path: Path) -> None:
    """Install a zip or folder, show it among the mods, and ask at once if it holds Python."""
    id = mods.install(path)
    if all(screen.name != "mods" for screen in navigation.open_screens):
        client.open("mods")
    mods.reload()
    pack = next((it for it in mods.loaded.packs if it.id == id), None)
    if pack is None and any(it.id == id for it in find_games(home=mods.home)):
        client.open("games")
    elif pack is None:
        tell(client, phrase("ui.mods.title"), phrase("ui.mods.not_this_run", pack=id))
    elif pack.state == "untrusted":
        _ask_consent(client, mods, pack)
    else:
        client.toast(phrase("ui.mods.installed", name=pack.name), icon="✓")


def _ask_consent(client: Client, mods: Mods, pack: PackStatus) -> None:
    question = phrase("ui.mods.consent", name=pack.name)
    ask(client, phrase("ui.mods.consent_title"), question, phrase("ui.mods.allow"), partial(mods.trust, pack))


def _ask_removal(client: Client, mods: Mods, pack: PackStatus) -> None:
    words = phrase("ui.mods.remove")
    ask(client, words, phrase("ui.mods.remove_question", name=pack.name), words, partial(mods.remove, pack.id))


def _card(client: Client, mods: Mods, pack: PackStatus) -> Widget:
    state = "stopped" if mods.has_stopped(pack) else pack.state
    mark, color = _MARKS[state]
    playing = {it.id for it in mods.loaded.content.packs}
    lacking = ", ".join(id for id in pack.requires if id not in playing)
    status = Span(f"{mark} {client.phrase(f'ui.mods.{state}', packs=lacking)}", color, True)
    facts = f" · {pack.id} {pack.version}" + (f" · {client.phrase('ui.mods.has_code')}" if pack.has_code else "")
    words = Column(
        Label(client.say(pack.name), size=16, bold=True),
        Caption(status, facts, lines=2),
        Caption(client.say(pack.desc), lines=4) if pack.desc else None,
        gap=2,
        grow=1,
    )
    toggle = Toggle(
        pack.state != "disabled",
        lambda on: attempt(client, partial(mods.switch, pack.id, on)),
        key=f"pack {pack.id}",
    )
    faults = [it for it in mods.loaded.diagnostics if it.pack == pack.id and it.code != "untrusted-code"]
    faults.sort(key=lambda fault: fault.severity != "error")
    more = len(faults) - _MOST_FAULTS
    return Card(
        Row(words, toggle, gap=16),
        *map(_fault, faults[:_MOST_FAULTS]),
        Caption(client.phrase("ui.mods.more_faults", count=more), lines=2) if more > 0 else None,
        _buttons(client, mods, pack),
        color=None if state in ("loaded", "disabled") else color,
    )


def _fault(fault: Diagnostic) -> Widget:
    mark, color = ("✕", theme.ROSE) if fault.severity == "error" else ("!", theme.AMBER)
    place = Span(f"{mark} {fault.file}:{fault.line}  ", color, True)
    return Caption(
        place, fault.message, f"; {fault.hint}" if fault.hint else "", lines=6, look=theme.LOCKED, pad=(10, 6)
    )


def _buttons(client: Client, mods: Mods, pack: PackStatus) -> Child:
    small, buttons = partial(Button, height=26, size=13), []
    if pack.state == "untrusted":
        consent = partial(_ask_consent, client, mods, pack)
        buttons.append(small(client.phrase("ui.mods.decide"), consent, kind="main", key=f"trust {pack.id}"))
    if pack.state == "loaded" and pack.has_code and pack.origin != "installed":
        withdraw = partial(attempt, client, partial(mods.untrust, pack))
        buttons.append(small(client.phrase("ui.mods.untrust"), withdraw, key=f"untrust {pack.id}"))
    if pack.origin not in ("installed", "path"):
        remove = partial(_ask_removal, client, mods, pack)
        buttons.append(small(client.phrase("ui.mods.remove"), remove, key=f"remove {pack.id}"))
    return Row(*buttons, Spacer()) if buttons else None

"""Every pack with its state and faults, a switch for each, and consent to Python."""

from functools import partial
from pathlib import Path

from starcore import Diagnostic, PackStatus, phrase

from ..client import Client
from ..modding import allow, choose, reload_packs, switch
from ..shelf import Shelf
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


def build(client: Client) -> Widget:
    title, shelf = client.phrase("ui.mods.title"), client._shelf
    if shelf is None:
        return Dialog(title, Caption(client.phrase("ui.only_shown")), close=client.close, key="mods")
    # By id, so that a pack stays under the pointer when it is switched.
    packs = sorted(shelf.loaded.packs, key=lambda pack: (pack.origin == "installed", pack.id))
    reload = partial(attempt, client, partial(reload_packs, client, shelf))
    return Dialog(
        title,
        Caption(client.phrase("ui.mods.note"), lines=4),
        Column(*(_card(client, shelf, pack) for pack in packs)),
        close=client.close,
        buttons=[folder_button(client, shelf.home.mods), Button(client.phrase("ui.mods.reload"), reload, key="reload")],
        width=720,
        key="mods",
    )


def install(client: Client, shelf: Shelf, path: Path) -> None:
    """Install a zip or folder, show it among the mods, and ask at once if it holds Python."""
    id = shelf.manager.install(path)
    if all(screen.name != "mods" for _, screen in client._open_screens):
        client.open("mods")
    reload_packs(client, shelf)
    pack = next((it for it in shelf.loaded.packs if it.id == id), None)
    if pack is None:
        tell(client, phrase("ui.mods.title"), phrase("ui.mods.not_this_run", pack=id))
    elif pack.state == "untrusted":
        _ask_consent(client, shelf, pack)
    else:
        client.toast(phrase("ui.mods.installed", name=pack.name), icon="✓")


def _ask_consent(client: Client, shelf: Shelf, pack: PackStatus) -> None:
    question = phrase("ui.mods.consent", name=pack.name)
    trust = partial(allow, client, shelf, pack)
    ask(client, phrase("ui.mods.consent_title"), question, phrase("ui.mods.allow"), trust)


def _ask_removal(client: Client, shelf: Shelf, pack: PackStatus) -> None:
    def remove() -> None:
        shelf.manager.remove(pack.id)
        reload_packs(client, shelf)

    words = phrase("ui.mods.remove")
    ask(client, words, phrase("ui.mods.remove_question", name=pack.name), words, remove)


def _card(client: Client, shelf: Shelf, pack: PackStatus) -> Widget:
    running = client._session is None or any(it.id == pack.id for it in client.game.content.packs)
    state = "stopped" if pack.state == "loaded" and not running else pack.state
    mark, color = _MARKS[state]
    playing = {it.id for it in shelf.loaded.content.packs}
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
        lambda on: attempt(client, partial(switch, client, shelf, pack.id, on)),
        key=f"pack {pack.id}",
    )
    faults = [it for it in shelf.loaded.diagnostics if it.pack == pack.id and it.code != "untrusted-code"]
    faults.sort(key=lambda fault: fault.severity != "error")
    more = len(faults) - _MOST_FAULTS
    return Card(
        Row(words, toggle, gap=16),
        *map(_fault, faults[:_MOST_FAULTS]),
        Caption(client.phrase("ui.mods.more_faults", count=more), lines=2) if more > 0 else None,
        _buttons(client, shelf, pack),
        color=None if state in ("loaded", "disabled") else color,
    )


def _fault(fault: Diagnostic) -> Widget:
    mark, color = ("✕", theme.ROSE) if fault.severity == "error" else ("!", theme.AMBER)
    place = Span(f"{mark} {fault.file}:{fault.line}  ", color, True)
    return Caption(
        place, fault.message, f"; {fault.hint}" if fault.hint else "", lines=6, look=theme.LOCKED, pad=(10, 6)
    )


def _buttons(client: Client, shelf: Shelf, pack: PackStatus) -> Child:
    small, buttons = partial(Button, height=26, size=13), []
    if pack.state == "untrusted":
        consent = partial(_ask_consent, client, shelf, pack)
        buttons.append(small(client.phrase("ui.mods.decide"), consent, kind="main", key=f"trust {pack.id}"))
    if pack.state == "loaded" and pack.has_code and pack.origin != "installed":
        withdraw = partial(attempt, client, partial(choose, client, shelf, partial(shelf.manager.untrust, pack.id)))
        buttons.append(small(client.phrase("ui.mods.untrust"), withdraw, key=f"untrust {pack.id}"))
    if pack.origin not in ("installed", "path"):
        remove = partial(_ask_removal, client, shelf, pack)
        buttons.append(small(client.phrase("ui.mods.remove"), remove, key=f"remove {pack.id}"))
    return Row(*buttons, Spacer()) if buttons else None

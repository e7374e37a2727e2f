"""Slots, backups, and files to carry a game elsewhere."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from starcore import SavedGame, Span, Text, phrase
from starcore.kit import local_time

from ..client import Client
from ..services.mods import Mods
from ..services.preferences import SLOTS
from ..services.saves import Saves
from ..toolkit import Button, Caption, Card, Child, Choice, Column, Dialog, Label, Row, Spacer, Widget, theme
from .asking import ask, attempt, folder_button, tell
from .consent import after_consent

Found = TypeVar("Found")
_PAGES = ("slots", "backups", "files")
_ALWAYS_SHOWN = 3
_MOST_FILES = 20


def build(client: Client, saves: Saves | None, mods: Mods | None) -> Widget:
    state = client.state("saves")
    page = state.get("page", "slots")
    names = {name: client.phrase(f"ui.saves.{name}") for name in _PAGES}
    chooser = Choice(names, page, lambda name: state.update(page=name), key="saves page")
    body: list[Child]
    if saves is None or mods is None:
        body = [Caption(client.phrase("ui.only_shown"))]
    elif page == "slots":
        body = _slots(client, saves, mods)
    else:
        body = (_backups if page == "backups" else _files)(client, saves)
    return Dialog(
        client.phrase("ui.saves.title"),
        chooser,
        Column(*body, min_height=380),
        close=client.close,
        width=720,
        key="saves",
    )


def offer_import(client: Client, saves: Saves, path: Path) -> None:
    saved = SavedGame.read(path)
    if saved.fault:
        tell(client, phrase("ui.not_done"), phrase("save.unusable", file=str(path), cause=saved.fault))
    else:
        _offer(client, saves, "import", path, saved, path.name)


def _offer(
    client: Client, saves: Saves, what: str, source: Path | int | None, saved: SavedGame | None = None, name: Text = ""
) -> None:
    question = phrase(f"ui.saves.{what}_question", slot=saves.current_slot.number)
    words = phrase(f"ui.saves.{what}")
    replace = partial(saves.replace_game, source)
    ask(client, words, question, words, replace, lambda: _card(client, name, saved) if saved else None)


def _read(client: Client, saves: Saves, what: object, read: Callable[[], Found]) -> Found:
    """The disk is read again only after the game has been saved."""
    state, moment = client.state("saves"), saves.session and saves.session.last_saved
    if state.get("stamp") != (what, moment):
        state.update(stamp=(what, moment), found=read())
    found: Found = state["found"]
    return found


def _slots(client: Client, saves: Saves, mods: Mods) -> list[Child]:
    found = _read(client, saves, "slots", lambda: {number: saves.slot(number).saved() for number in SLOTS})
    here = saves.current_slot.number
    free = next((number for number, saved in found.items() if not saved), None)
    cards: list[Child] = []
    for number, saved in found.items():
        name, playing = phrase("ui.saves.slot", slot=number), number == here and saves.session is not None
        words = client.phrase("ui.saves.play" if saved else "ui.saves.new_game")
        play = partial(after_consent, client, mods, number, partial(saves.play_slot, number))
        end = Button(words, play, key=f"slot {number}", min_width=96)
        if playing:
            end = Label(f"▶ {client.phrase('ui.saves.playing')}", bold=True, color=theme.EMERALD, shrink=False)
        if saved or number in (here, free) or number <= _ALWAYS_SHOWN:
            cards.append(_card(client, name, saved, end, current=playing))
    restart = partial(_offer, client, saves, "restart", None)
    again = Button(client.phrase("ui.saves.restart"), restart, kind="tinted", color=theme.ROSE, key="start over")
    return [*cards, Spacer(), Row(Caption(client.phrase("ui.saves.slots_note", slot=here), lines=3, grow=1), again)]


def _backups(client: Client, saves: Saves) -> list[Child]:
    slot = saves.current_slot
    cards: list[Child] = []
    for saved in _read(client, saves, "backups", slot.backups):
        restore = partial(_offer, client, saves, "restore", saved.backup, saved, saved.reason)
        words, key = client.phrase("ui.saves.restore"), f"restore {saved.backup}"
        cards.append(_card(client, saved.reason, saved, None if saved.fault else Button(words, restore, key=key)))
    note = "ui.saves.backups_note" if cards else "ui.saves.no_backups"
    return [Caption(client.phrase(note, slot=slot.number), lines=3), *cards]


def _files(client: Client, saves: Saves) -> list[Child]:
    paths, session = sorted(saves.exports.glob("*.json"), reverse=True)[:_MOST_FILES], saves.session

    def export() -> None:
        assert session
        tell(client, phrase("ui.saves.export"), phrase("ui.saves.exported", file=str(saves.export(session))))

    action = partial(attempt, client, export) if session else None
    buttons = Row(
        Button(client.phrase("ui.saves.export"), action, kind="main", color=theme.CYAN, key="export"),
        folder_button(client, saves.exports),
    )
    cards: list[Child] = []
    for saved in _read(client, saves, paths, lambda: [SavedGame.read(path) for path in paths]):
        take = partial(offer_import, client, saves, saved.path)
        button = Button(client.phrase("ui.saves.import"), take, key=f"import {saved.path.name}")
        cards.append(_card(client, saved.path.name, saved, button))
    return [buttons, Caption(client.phrase("ui.saves.files_note"), lines=4), *cards]


def _card(client: Client, name: Text, saved: SavedGame | None, end: Child = None, *, current: bool = False) -> Widget:
    title = client.say(name)
    heading: list[Child] = [Label(title if title.endswith(".json") else title[:1].upper() + title[1:], bold=True)]
    if saved is None:
        under: Widget = Caption(client.phrase("ui.saves.empty"))
    elif saved.saved_at is None:
        under = Label("✕ " + client.phrase("ui.saves.unreadable", cause=saved.fault or ""), size=13, lines=4)
    else:
        heading.append(Caption(local_time(saved.saved_at), shrink=False))
        amounts = [f"{client.say(it)} {client.voice.number(amount, down=True)}" for it, amount in saved.progress]
        age = f"{client.phrase('ui.game_age')} {client.say(Span(saved.age))}"
        under = Caption(" · ".join([age, *amounts]), lines=2)
    color = theme.EMERALD if current else theme.ROSE if saved and saved.fault else None
    return Card(Row(Column(Row(*heading, gap=12), under, gap=2, grow=1), end, gap=12), color=color, pad=(14, 10))

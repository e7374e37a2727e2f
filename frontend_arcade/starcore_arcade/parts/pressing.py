"""What an entry does when its shortcut is pressed, or its place on a map is clicked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from starcore import Entry, phrase, views
from starcore.views import Action, Challenge, Job, Prestige, Project, Setting, Shortcut, Tab, Tech, TimedEvent

from ..client import Client
from ..toolkit import theme
from ..toolkit.widgets.overlays import Repeating
from .events import take_up
from .resets import ask_challenge, ask_prestige


def main_button(client: Client, entry: Entry) -> views.Button | None:
    """A plugin's kind has the first button of its view."""
    try:
        view: Any = client.game.view(cast(Any, entry))
    except Exception as error:
        # A shortcut is pressed outside any section, so no guard would hold a plugin's fault.
        return views.Button("", f"{entry!r}: {error}")
    if isinstance(entry, Project):
        return cast(views.Button, view.claim if view.state == "ready" else view.start)
    if isinstance(entry, Prestige):
        return cast(views.Button, view.prestige)
    if isinstance(entry, Challenge):
        return cast(views.Button, view.finish or view.enter)
    if isinstance(entry, Job):
        return cast(views.Button, view.none if view.assigned and view.max == 1 else view.more)
    if isinstance(entry, Setting) and entry.type_ != "number":
        to = ("off" if view.value else "on") if entry.type_ == "bool" else int(view.value) % len(entry.options) + 1
        return client.game.button(f"option {entry.id} {to}")
    parts = view.values() if isinstance(view, dict) else getattr(view, "__dict__", {}).values()
    return next((it for it in parts if isinstance(it, views.Button)), None)


def is_open(client: Client, tab: Tab) -> bool:
    return all(client.game.view(it).opened for it in (tab, tab.parent) if it)


def press(client: Client, entry: Entry) -> None:
    """A reset asks first, as its button does."""
    if isinstance(entry, Tab):
        if is_open(client, entry):
            client.open_tab(entry.id)
    elif isinstance(entry, TimedEvent):
        if (event := client.game.view(entry)).active:
            take_up(client, event)
    elif button := main_button(client, entry):
        if not button.enabled:
            client.toast(button.refusal or "", color=theme.ROSE)
        elif isinstance(entry, Prestige) and entry.confirm:
            ask_prestige(client, entry)
        elif isinstance(entry, Challenge) and entry.reset.get("confirm"):
            ask_challenge(client, entry, "finish" if client.game.view(entry).active else "enter")
        else:
            client.do(button.command)


def do_in_sight(client: Client, command: str, counted: Entry | None) -> bool:
    """A row that counts an entry's levels shows the change itself, and a message would only cover its neighbours."""
    quiet = client.state("quiet")
    quiet["entry"] = counted
    is_done = client.do(command)
    quiet.clear()
    return is_done


def buy_all(client: Client, tags: Sequence[str] | None) -> None:
    """The most of each tech, from the last up, so that the cheap ones do not take what the dear ones need."""
    game = client.game
    for tech in reversed(game.content.entries(Tech)):
        if tech.tagged(tags) and game.shows(tech) and game.button(f"research {tech.id}").enabled:
            do_in_sight(client, f"research {tech.id} max", None if tech.highest_level == 1 else tech)


def shortcuts(client: Client) -> list[tuple[Shortcut, str]]:
    """Those of what the player can see, each with its name."""
    game, found = client.game, []
    for it in game.content.shortcuts():
        shown = is_open(client, it.entry) if isinstance(it.entry, Tab) else game.shows(it.entry)
        if isinstance(it.behind, Tab) and not is_open(client, it.behind):
            continue
        if shown and not it.clash and (not it.section or game.holds(it.section.get("visible"))):
            found.append((it, client.say(phrase("ui.shop.max_all") if it.section else it.entry)))
    return found


def entry_keys(client: Client) -> dict[str, Callable[[], object]]:
    def action(it: Shortcut) -> Callable[[], object]:
        if it.section:
            return Repeating(buy_all, client, it.section.get("tags"))
        return (Repeating if isinstance(it.entry, Tech | Action) else partial)(press, client, it.entry)

    return {it.key: action(it) for it, _ in shortcuts(client)}

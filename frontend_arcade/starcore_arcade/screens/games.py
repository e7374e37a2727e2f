"""The picker of whole games."""

from functools import partial

from starcore import GameInfo, SavedGame

from ..client import Client
from ..services.games import Games
from ..toolkit import Caption, Card, Column, Dialog, IconWell, Label, Row, Widget, theme
from .asking import attempt


def build(client: Client, games: Games | None) -> Widget:
    title = client.phrase("ui.games.title")
    if games is None:
        return Dialog(title, Caption(client.phrase("ui.only_shown")), close=client.close, key="games")

    def close() -> None:
        games.look_again()
        client.close()

    return Dialog(
        title,
        Caption(client.phrase("ui.games.note"), lines=4),
        Column(*(_card(client, games, game, saved) for game, saved in games.offered)),
        close=close,
        width=720,
        key="games",
    )


def _card(client: Client, games: Games, game: GameInfo, saved: SavedGame | None) -> Widget:
    name, playing = client.say(game.name), game.id == games.current
    words = Column(
        Label(name, size=16, bold=True),
        Caption(client.say(game.desc), lines=3) if game.desc else None,
        gap=2,
        grow=1,
    )
    state = client.phrase("ui.saves.playing" if playing else "ui.games.continue" if saved else "ui.saves.new_game")
    end = Label(
        f"▶ {state}" if playing else state, bold=True, color=theme.EMERALD if playing else theme.CYAN, shrink=False
    )
    return Card(
        Row(IconWell(client.icon(game.icon), name, size=48), words, end, gap=14),
        color=theme.EMERALD if playing else None,
        key=f"game {game.id}",
        autofocus=playing,
        on_click=client.close if playing else partial(attempt, client, partial(games.open, game.id)),
    )

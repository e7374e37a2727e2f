"""The choice between this game and a save that has replaced its file."""

from functools import partial

from starcore import SavedGame, Session, Span, StarcoreError
from starcore.kit import local_time

from ..client import Client
from ..toolkit import Button, Caption, Card, Child, Dialog, Grid, Label, Row, Spacer, Widget, theme


def conflict_dialog(client: Client, session: Session) -> Child:
    if session.conflict is None:
        return None

    def keep(ours: bool) -> None:
        try:
            session.resolve(keep_ours=ours)
        except StarcoreError as error:
            client.toast(error.reason, color=theme.ROSE)

    def side(name: str, saved: SavedGame) -> Widget:
        action = partial(keep, name == "ours")
        button = Button(client.phrase("ui.keep_this"), action, why_not=client.say(saved.fault), key=f"keep {name}")
        return Card(
            Label(client.phrase(f"ui.conflict_{name}"), bold=True), *_facts(client, saved), Spacer(), button, gap=4
        )

    sides = Grid(side("ours", session.conflict.ours), side("theirs", session.conflict.theirs), fill=True)
    explanation = Label(client.phrase("ui.conflict_explained"), lines=4)
    return Dialog(client.phrase("ui.conflict"), explanation, sides, close=None, width=600, key="conflict")


def _facts(client: Client, saved: SavedGame) -> list[Widget]:
    if saved.saved_at is None:
        return [Caption(client.say(saved.fault), lines=6)]
    rows = [(client.phrase("ui.game_age"), client.say(Span(saved.age)))]
    rows += [(client.say(name), client.voice.number(amount, down=True)) for name, amount in saved.progress]
    when = Caption(local_time(saved.saved_at))
    return [when, *(Row(Caption(name, grow=1), Label(value, bold=True)) for name, value in rows)]

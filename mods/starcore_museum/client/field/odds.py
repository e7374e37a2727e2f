"""The odds of a planned dig, laid out under the map: what may be found, and which cards may turn up."""

from starcore_arcade import entry_tip
from starcore_arcade.toolkit import Caption, Column, Label, Row, Scroll, Span, Widget, theme

from ...rules.views import CardOdds, Exhibit
from ..common.screen import Screen
from ..common.widgets import TRAY_HEIGHT, tray, well
from .planning import Dig


def finds_strip(screen: Screen, dig: Dig) -> Widget:
    preview, found = dig.preview, dict(dig.site.finds)

    def figure(name: str | Span, chance: float) -> Widget:
        return Column(Caption(name), Label(screen.percent(chance), bold=True), gap=0)

    def find(entry: Exhibit, chance: float) -> Widget:
        name = screen.say(entry) if found.get(entry) else Span(f"{screen.say(entry)} ✦", theme.AMBER)
        new = "" if found.get(entry) else screen.words("not_found_yet")
        return Row(well(screen, entry), figure(name, chance), gap=6, tip=lambda: entry_tip(screen.client, entry, new))

    qualities = (figure(Span(f"{stars}★", theme.AMBER), chance) for stars, chance in preview.qualities if chance)
    row = Row(
        *(find(*each) for each in preview.finds),
        Widget(width=1, height=32, look=theme.Look(theme.LINE, radius=0)),
        Row(Caption(screen.words("quality")), *qualities, gap=12, tip=screen.words("quality_odds")),
        figure(screen.words("second_find"), preview.second_find) if preview.second_find else None,
        gap=14,
        pad=(12, 0),
    )
    return Scroll(row, sideways=True, key="museum:finds", look=theme.PANEL, height=TRAY_HEIGHT)


def card_tray(screen: Screen, dig: Dig) -> Widget:
    cards = sorted(dig.preview.cards, key=lambda card: (card.good, -card.chance))
    title = Caption(screen.words("cards"), lines=2, width=44, pad=(0, 10, 0, 0), tip=screen.words("cards_tip"))
    row = tray("cards", (_card(screen, card) for card in cards), screen.words("no_cards"))
    return Row(title if cards else None, row, align="start", gap=4, grow=1)


def _card(screen: Screen, card: CardOdds) -> Widget:
    color = theme.MUTED if card.chance <= 0 else theme.EMERALD if card.good else theme.ROSE
    odds = Span(f"  {'▲' if card.good else '▼'} {screen.percent(card.chance)}", color)
    lines = [(screen.say(card.effect), theme.SECONDARY), (screen.say(card.note), theme.MUTED)]
    words = Column(
        Label(screen.say(card.entry), odds, size=13, bold=True, line_height=17),
        *(Label(text, size=12, color=ink, line_height=16) for text, ink in lines if text),
        gap=0,
    )
    return Row(
        well(screen, card.entry, size=32, dim=card.chance <= 0),
        words,
        look=theme.accent_card(color),
        pad=(8, 0, 12, 0),
        height=TRAY_HEIGHT,
        tip=lambda: entry_tip(screen.client, card.entry),
    )

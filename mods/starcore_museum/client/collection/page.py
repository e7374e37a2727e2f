"""The collection: copies in the store to show, sell or analyse; the dealer; modules; enlightenment."""

from starcore_arcade import command_button, entry_tip
from starcore_arcade.toolkit import Button, Caption, Column, Heading, Label, Row, Span, VirtualGrid, Widget, theme

from ...rules import views
from ...rules.views import CollectionView, HoldingView
from ..common.screen import Page, Screen
from ..common.tools import Hand, Show
from ..common.widgets import (
    card_look,
    described,
    empty_page,
    main_panel,
    meter,
    offer_button,
    sentence,
    showcase,
    side_panel,
    stars,
    tile_card,
    topic,
    tray,
    well,
)


def collection_page(screen: Screen) -> Page:
    view = views.collection(screen.game)
    holdings = [each for each in view.holdings if each.found or each.buy]
    chosen = next((each for each in holdings if each.entry is screen.chosen.holding), None)
    knowledge = Label(f"💡 {screen.words('knowledge')} {view.knowledge}", bold=True, color=theme.CYAN)
    main = main_panel(
        "collection",
        Heading(screen.words("page_collection"), color=theme.FUCHSIA, end=knowledge),
        VirtualGrid(holdings, lambda each: _holding_card(screen, each, each is chosen), cell_width=250, cell_height=64),
        None
        if holdings
        else empty_page(screen, (each.entry for each in view.holdings[:4]), screen.words("nothing_found")),
    )
    modules = (
        tile_card(
            well(screen, perk),
            screen.say(perk),
            f"×{count}",
            tip=entry_tip(screen.client, perk, screen.words("fit_hint")),
        )
        for perk, count in view.perks
        if count
    )
    side = _holding_panel(screen, chosen) if chosen else _enlightenment(screen, view)
    return Page(main, tray("modules", modules, screen.words("no_modules")), side, focused=chosen is not None)


def _holding_card(screen: Screen, holding: HoldingView, chosen: bool) -> Widget:
    counts = screen.words("copies", stored=len(holding.stored), shown=holding.shown)
    state = Span(counts, theme.AMBER if holding.stored else None) if holding.found else screen.words("at_dealer")
    return Row(
        well(screen, holding.entry, size=48, dim=not holding.found, parts=holding.parts if holding.found else ()),
        Column(Label(screen.say(holding.entry), bold=True, lines=2), Caption(state), gap=0, grow=1),
        Caption(f"💡{holding.knowledge}", shrink=False) if holding.knowledge else None,
        look=card_look(chosen, not holding.found),
        pad=8,
        key=f"museum:holding:{holding.entry.id}",
        on_click=screen.choosing(holding=holding.entry),
    )


def _holding_panel(screen: Screen, holding: HoldingView) -> Widget:
    words, client, entry = screen.words, screen.client, holding.entry
    copies = (
        Row(Label(*stars(quality), grow=1), Caption(f"×{holding.stored.count(quality)}"))
        for quality in dict.fromkeys(holding.stored)
    )
    opened = [hall.entry for hall in screen.overview.halls if hall.opened]
    hall = entry.hall or (screen.hall.entry if screen.hall.opened else opened[0])
    place = screen.going("floor", hall, hand=Hand(Show(entry)), shelf="exhibits", selected=None)
    sell = f"{words('sell')}  🪙 {screen.number(holding.sale)}" if holding.stored else words("sell")
    return side_panel(
        screen.say(entry),
        showcase(screen, entry, holding.parts if holding.found else ()),
        described(screen, entry),
        topic(words("in_store"), words("on_show", count=holding.shown)),
        Column(*copies, gap=0) if holding.stored else sentence(words("no_copies")),
        topic(words("dealer")) if holding.buy else None,
        offer_button(screen, words("buy"), holding.buy),
        topic(words("knowledge"), str(holding.knowledge)),
        sentence(words("next_analysis")),
        sentence(screen.say(holding.worth), theme.CYAN),
        sentence(words("worst_copy")),
        foot=Column(
            Row(
                command_button(client, sell, holding.sell, grow=1, pad=(6, 0)),
                command_button(client, words("analyse"), holding.analyse, kind="tinted", color=theme.CYAN, grow=1),
            ),
            Button(words("put_on_show"), place, kind="main", key="museum:put_on_show",
                   why_not=None if holding.stored else words("no_copies")),
        ),
        close=screen.choosing(holding=None),
    )  # fmt: skip


def _enlightenment(screen: Screen, view: CollectionView) -> Widget:
    def step(name: str, needed: int) -> Widget:
        reached = view.knowledge >= needed
        progress = "✓" if reached else f"{view.knowledge}/{needed}"
        bar = meter("", min(1, view.knowledge / max(1, needed)), progress, theme.EMERALD if reached else theme.CYAN)
        return Column(Label(name, size=13, bold=True, lines=2), bar, gap=0, grow=1)

    steps = (
        Row(well(screen, entry), step(screen.say(entry), needed), tip=entry_tip(screen.client, entry))
        for entry, needed in view.enlightenment
    )
    return side_panel(screen.words("enlightenment"), sentence(screen.words("enlightenment_tip")), *steps)

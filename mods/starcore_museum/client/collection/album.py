"""The sticker album."""

from starcore_arcade.toolkit import (
    Caption,
    Column,
    Heading,
    Icon,
    IconWell,
    Label,
    Look,
    Stack,
    VirtualGrid,
    Widget,
    fade,
    mix,
    theme,
)

from ...rules import views
from ...rules.views import Sticker
from ..common.cards import set_card
from ..common.looks import picture_of, tint_of
from ..common.screen import Page, Screen
from ..common.widgets import described, main_panel, sentence, showcase, side_panel, tile_card, topic, tray


def album_page(screen: Screen) -> Page:
    album, words = views.album(screen.game), screen.words
    leaves = {"exhibits": ("🦴", album.exhibits), "visitors": ("🎟️", album.visitors), "features": ("✨", album.features)}
    stickers = leaves[screen.chosen.leaf][1]
    chosen = next((each for each in stickers if each.entry is screen.chosen.sticker), None)
    bonus = Label(words("album_bonus", share=screen.percent(album.bonus, signed=True)), bold=True, color=theme.EMERALD)
    main = main_panel(
        f"album:{screen.chosen.leaf}",
        Heading(words(f"leaf_{screen.chosen.leaf}"), Caption(_count(stickers)), color=theme.AMBER, end=bonus),
        VirtualGrid(stickers, lambda each: _sticker(screen, each, each is chosen), cell_width=116, cell_height=124),
    )
    tabs = (
        tile_card(IconWell(icon), words(f"leaf_{leaf}"), _count(listed), chosen=leaf == screen.chosen.leaf,
                  min_width=150, key=f"museum:leaf:{leaf}", on_click=screen.choosing(leaf=leaf))
        for leaf, (icon, listed) in leaves.items()
    )  # fmt: skip
    if chosen:
        side = side_panel(
            screen.say(chosen.entry),
            showcase(screen, chosen.entry, height=132, dim=not chosen.owned),
            described(screen, chosen.entry),
            topic(words("sticker_owned" if chosen.owned else "sticker_missing")),
            sentence(screen.say(chosen.hint)),
            close=screen.choosing(sticker=None),
        )
    else:
        halls = [it.entry for it in screen.overview.halls if it.opened]
        sets = (set_card(screen, view) for hall in halls for view in views.sets(screen.game, hall))
        side = side_panel(words("page_album"), sentence(words("album_tip")), topic(words("sets")), *sets)
    return Page(main, tray("leaves", tabs), side)


def _count(stickers: tuple[Sticker, ...]) -> str:
    return f"{sum(each.owned for each in stickers)}/{len(stickers)}"


def _sticker(screen: Screen, sticker: Sticker, chosen: bool) -> Widget:
    entry, owned = sticker.entry, sticker.owned
    color = tint_of(screen.client, entry)
    stuck = Look(mix("#171E3D", color, 0.28), "#171E3D", radius=12, border=fade(theme.TEXT, 0.85), border_width=2)
    look = stuck if owned else theme.EMPTY._replace(radius=12)
    picture = Icon(picture_of(screen.client, entry), screen.say(entry), size=40, width=None, height=None)
    ink = theme.TEXT if owned else theme.MUTED
    return Column(
        Stack(picture, height=68, opacity=1 if owned else 0.18),
        Label(screen.say(entry), size=13, bold=owned, color=ink, lines=2, align="center", line_height=16, grow=1),
        gap=2,
        look=look._replace(border=theme.AMBER, glow=fade(theme.AMBER, 0.5)) if chosen else look,
        pad=(6, 10, 6, 6),
        key=f"museum:sticker:{entry.id}",
        on_click=screen.choosing(sticker=entry),
    )

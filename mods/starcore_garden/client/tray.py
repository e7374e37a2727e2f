"""The seeds that the player can sow."""

from starcore_arcade import entry_tip
from starcore_arcade.toolkit import Caption, Column, Heading, Label, Panel, Row, Scroll, Widget, theme

from ..rules.views import SpeciesView
from . import words
from .art.plants import portrait
from .visit import Visit


def tray(visit: Visit, *, headed: bool) -> Widget:
    packets = Row(*(_packet(visit, it) for it in visit.garden.species if it.discovered), pad=(3, 3, 3, 11))
    hint = Caption(visit.say("tray_hint" if visit.selection.seed else "tray_empty_hand"))
    heading = Column(Heading(visit.say("tray"), color=theme.EMERALD, end=hint), pad=(3, 0))
    scrolled = Scroll(packets, sideways=True, key="garden:tray")
    return Panel(heading if headed else None, scrolled, gap=3, pad=(13, 8, 13, 1))


def _packet(visit: Visit, species: SpeciesView) -> Widget:
    plant, client = species.entry, visit.client
    held, none_left = visit.selection.seed is plant, species.seeds == 0
    time = visit.time(visit.game.duration(plant.ripens))
    note = Caption(time) if species.in_season else Label(visit.say("off_season", time=time), size=13, color=theme.CYAN)
    count = "∞" if species.seeds is None else f"×{client.voice.number(species.seeds)}"
    return Row(
        portrait(plant, mood="dormant" if none_left else "awake"),
        Column(Label(("✓ " if held else "") + client.say(plant), bold=True), note, gap=0, min_width=64),
        Label(count, bold=True, color=theme.EMERALD if held else theme.SECONDARY),
        look=theme.accent_card(theme.EMERALD, True) if held else theme.LOCKED if none_left else theme.CARD,
        pad=(8, 0, 12, 0),
        height=54,
        shrink=False,
        key=f"seed:{plant.id}",
        on_click=None if none_left else visit.selecting(seed=None if held else plant, moving=None),
        tip=lambda: entry_tip(client, plant, *words.plant_facts(visit, plant), visit.say("no_seeds") * none_left),
    )

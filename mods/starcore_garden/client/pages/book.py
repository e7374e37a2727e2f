"""The seed book: each species, and under it its rare variants."""

from starcore_arcade import entry_icon, entry_tip
from starcore_arcade.toolkit import Caption, Child, Column, Label, Row, Spacer, Tip, Widget, theme

from ...rules.spec import Season
from ...rules.views import SpeciesView
from .. import words
from ..art.plants import portrait
from ..visit import Visit


def book_page(visit: Visit) -> list[Child]:
    species = [it for it in visit.garden.species if not it.entry.variant_of]
    variants = [it for it in visit.garden.species if it.entry.variant_of]

    def count(key: str, plants: list[SpeciesView]) -> str:
        return visit.say(key, found=sum(it.discovered for it in plants), all=len(plants))

    rows: list[Child] = [
        Row(Label(count("book_count", species), bold=True), Spacer(), Caption(count("rare_count", variants))),
        Caption(visit.say("about_crossing_rule"), lines=0),
    ]
    for each in species:
        rare = (it for it in variants if it.entry.variant_of is each.entry and (each.discovered or it.discovered))
        rows += [_species(visit, each), *(Column(_species(visit, it), pad=(20, 0, 0, 0)) for it in rare)]
    return rows


def _species(visit: Visit, species: SpeciesView) -> Widget:
    client, plant, known = visit.client, species.entry, species.discovered
    origin = "starter" if known else "untaught" if plant.variant_of else "elsewhere"
    recipes = [words.recipe(visit, cross) for cross in species.crosses] or [visit.say(origin)]
    within_reach = not known and any(visit.known.issuperset(cross.parents) for cross in species.crosses)

    def tip() -> Widget:
        if not known:
            return Tip(visit.name(plant), *recipes)
        harvests = (visit.say("times_harvested"), client.say(species.harvested))
        return entry_tip(client, plant, *words.plant_facts(visit, plant), harvests)

    seasons = (entry_icon(client, it, 11) for it in plant.seasons or visit.game.content.entries(Season))
    title = Label(visit.name(plant), bold=True, color=theme.AMBER if plant.variant_of and known else theme.TEXT)
    name = Row(title, Spacer(), *(seasons if known else ()), gap=2)
    return Row(
        portrait(plant, 44, "awake" if known else "unknown"),
        Column(name, *(Caption(it, lines=3) for it in recipes), gap=0, grow=1),
        look=theme.CARD if known else theme.accent_card(theme.FUCHSIA) if within_reach else theme.LOCKED,
        pad=(6, 6, 10, 6),
        key=f"species:{plant.id}",
        tip=tip,
    )

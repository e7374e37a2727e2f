"""The store, the seed book and the journal."""

from collections import Counter

from starcore import Span as Duration
from starcore.views import Action, ActionView, Buff, Setting
from starcore_arcade import command_button, entry_icon, entry_tip, entry_well, listed, need_text, subheading
from starcore_arcade.toolkit import Caption, Card, Child, Column, Label, Row, Spacer, Span, Tip, Toggle, Widget, theme

from ..rules.journal import Journal, Note
from ..rules.spec import Cross, Season
from ..rules.views import SpeciesView, State
from . import words
from .art.plants import portrait
from .visit import Visit

_TALLIED: tuple[State, ...] = ("ripe", "growing", "turning", "dormant", "crossing")


def store_page(visit: Visit, tags: tuple[str, ...]) -> list[Child]:
    client, game = visit.client, visit.game
    buffs = [game.view(it) for it in game.content.entries(Buff) if it.tagged(tags)]
    running = [(client.say(it.entry), visit.time(it.remaining)) for it in buffs if it.active]
    return [
        Card(Label(visit.say("in_effect"), bold=True), Tip("", *running), color=theme.CYAN, gap=2) if running else None,
        *(_offer(visit, game.view(it)) for it in game.content.entries(Action) if it.tagged(tags) and game.shows(it)),
    ]


def _offer(visit: Visit, action: ActionView) -> Widget:
    client, entry = visit.client, action.entry
    buffs: list[Buff] = [reward["buff"] for reward in entry.rewards if reward["type"] == "buff"]
    gives = [
        visit.say("buff_for", effects=listed(client, it.effects), time=Duration(it.duration))
        for it in map(visit.game.view, buffs)
    ]
    line = need_text(client, action.need) if action.need else " · ".join(gives) or listed(client, action.rewards)
    buy = command_button(client, "", action.act, price=action.price, kind="tinted", size=13, height=26, pad=(8, 0))
    name = Label(client.say(entry), bold=True, color=theme.SECONDARY if action.need else theme.TEXT, grow=1, lines=2)
    return Row(
        entry_well(client, entry, dim=bool(action.need), size=36),
        Column(Row(name, None if action.need else buy, gap=4), Caption(line, lines=3), gap=0, grow=1),
        look=theme.LOCKED if action.need else theme.CARD,
        pad=8,
    )


def book_page(visit: Visit) -> list[Child]:
    species = visit.garden.species
    count = Label(visit.say("book_count", found=len(visit.known), all=len(species)), bold=True)
    return [count, Caption(visit.say("about_crossing_rule"), lines=0), *(_species(visit, it) for it in species)]


def _species(visit: Visit, species: SpeciesView) -> Widget:
    client, plant, known = visit.client, species.entry, species.discovered
    recipes = [words.recipe(visit, cross) for cross in species.crosses] or [
        visit.say("starter" if known else "elsewhere")
    ]
    within_reach = not known and any(visit.known.issuperset(cross.parents) for cross in species.crosses)

    def tip() -> Widget:
        if not known:
            return Tip(visit.name(plant), *recipes)
        harvests = (visit.say("times_harvested"), client.say(species.harvested))
        return entry_tip(client, plant, *words.plant_facts(visit, plant), harvests)

    seasons = (entry_icon(client, it, 11) for it in plant.seasons or visit.game.content.entries(Season))
    name = Row(Label(visit.name(plant), bold=True), Spacer(), *(seasons if known else ()), gap=2)
    return Row(
        portrait(plant, 44, "awake" if known else "unknown"),
        Column(name, *(Caption(it, lines=2) for it in recipes), gap=0, grow=1),
        look=theme.CARD if known else theme.accent_card(theme.FUCHSIA) if within_reach else theme.LOCKED,
        pad=(6, 6, 10, 6),
        key=f"species:{plant.id}",
        tip=tip,
    )


def journal_page(visit: Visit) -> list[Child]:
    journal = visit.game.system(Journal)
    notes, absence = journal.notes(), journal.since_last_visit()
    states = Counter(plot.state for plot in visit.garden.plots)
    tally = [(visit.say(f"tally_{it}"), Span(str(states[it]), words.STATE_COLORS[it])) for it in _TALLIED if states[it]]
    recent = [_note(visit, it) for it in notes if it.since_last_visit]
    earlier = [_note(visit, it) for it in notes if not it.since_last_visit]
    marked = any(plot.fresh for plot in visit.garden.plots)
    return [
        None if absence is None else _last_visit(visit, absence),
        None if visit.game.records(Cross) else _guide(visit),
        Tip("", *tally) if tally else None,
        visit.button("mark_seen", "view_plot", size=13, height=28) if marked else None,
        *([subheading(visit.say("since_then")), *recent] if recent else []),
        *([subheading(visit.say("earlier")), *earlier] if earlier else []),
        _pause_switch(visit, visit.game.entry(Setting, "garden.garden_paused")),
    ]


def _guide(visit: Visit) -> Widget:
    steps = (Caption(visit.say(f"guide_{step}"), lines=0) for step in (1, 2, 3))
    return Card(Label(visit.say("guide"), size=16, bold=True), *steps, color=theme.EMERALD, gap=6)


def _last_visit(visit: Visit, absence: float) -> Widget:
    time = Label(visit.client.say(Duration(absence // 60 * 60, long=True)), size=22, bold=True)
    return Card(Caption(visit.say("last_visit")), time, color=theme.CYAN, gap=0, pad=(14, 8))


def _note(visit: Visit, note: Note) -> Widget:
    text = visit.say(f"note_{note.what}", plant=note.plant) + (f" ×{note.plots}" if note.plots > 1 else "")
    ago = (
        visit.say("ago", time=Duration(note.ago // 3600 * 3600 or note.ago // 60 * 60))
        if note.ago >= 60
        else visit.say("just_now")
    )
    picture = portrait(note.plant, 26, "dormant" if note.what == "slept" else "awake")
    ink = theme.FUCHSIA if note.what == "crossed" else theme.TEXT
    return Row(picture, Label(text, size=13, color=ink, lines=2, grow=1), Caption(ago, shrink=False))


def _pause_switch(visit: Visit, setting: Setting) -> Widget:
    def change(on: bool) -> None:
        visit.client.do(f"option {setting.id} {'on' if on else 'off'}")

    switch = Toggle(bool(visit.game.view(setting).value), change, key="garden:pause")
    return Row(Caption(visit.client.say(setting), lines=2, grow=1), switch, pad=(0, 8, 0, 0))

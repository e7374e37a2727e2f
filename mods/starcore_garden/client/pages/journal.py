"""The journal: the last visit, and what has changed since."""

from collections import Counter

from starcore import Span as Duration
from starcore.views import Setting
from starcore_arcade import subheading
from starcore_arcade.toolkit import Caption, Card, Child, Label, Row, Span, Tip, Toggle, Widget, theme

from ...rules.journal import Journal, Note
from ...rules.spec import Cross
from ...rules.views import State
from .. import words
from ..art.plants import portrait
from ..people import host_card
from ..visit import Visit

_TALLIED: tuple[State, ...] = ("ripe", "growing", "turning", "dormant", "crossing")


def journal_page(visit: Visit) -> list[Child]:
    journal = visit.game.system(Journal)
    notes, absence = journal.notes(), journal.since_last_visit()
    states = Counter(plot.state for plot in visit.garden.plots)
    tally = [(visit.say(f"tally_{it}"), Span(str(states[it]), words.STATE_COLORS[it])) for it in _TALLIED if states[it]]
    recent = [_note(visit, it) for it in notes if it.since_last_visit]
    earlier = [_note(visit, it) for it in notes if not it.since_last_visit]
    marked = any(plot.fresh for plot in visit.garden.plots)
    return [
        host_card(visit),
        None if absence is None else _last_visit(visit, absence),
        None if any(it.made for it in visit.game.records(Cross).values()) else _guide(visit),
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

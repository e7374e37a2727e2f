"""The next goal."""

from functools import partial

from starcore.views import Tab

from ...client import Client
from ...parts.entries import entry_banner, price_text
from ...parts.explain import entry_tip, need_progress, need_text, price_rows
from ...parts.goals import lead_to, next_goal, tech_needed
from ...parts.tables import GoalTable
from ...toolkit import (
    Bar,
    Child,
    Column,
    Label,
    Panel,
    Row,
    Span,
    Widget,
    theme,
)


def build(client: Client, table: GoalTable) -> Child:
    is_banner = table.get("layout") == "banner"
    row = goal_row(client, is_banner=is_banner)
    return Panel(row, pad=(16, 8, 16, 10) if is_banner else (12, 8)) if row else None


def goal_row(client: Client, *, is_banner: bool = False) -> Child:
    if (goal := next_goal(client)) is None:
        return None
    entry, tech = goal.entry, tech_needed(goal.need)
    tab = client.game.entry(Tab, entry.tab) if entry.tab else None
    price = client.game.view(tech).price if tech else ()
    progress = need_progress(client, goal.need) if (goal.need.target or 0) > 1 else ""
    # Of several prices, the one that holds it up.
    shown = next((it for it in price if not it.met), price[0]) if price else None
    saving = None if progress else shown
    if saving:
        progress = price_text(client, saving, short=len(price) == 1)

    def tip() -> Widget:
        need = None if entry.desc else need_text(client, goal.need)
        return entry_tip(client, entry, need, *price_rows(client, price))

    lead = partial(lead_to, client, tab.id, tech) if tab and client.game.view(tab).opened else None
    if is_banner:
        share = goal.need.progress
        if saving:
            share = 1 if saving.met or not saving.amount else float(saving.have / saving.amount)
            progress = "/".join(client.voice.balance_and_price(saving.have, saving.amount, saving.resource))
        if shown and len(price) > 1:
            progress = "/".join(client.voice.balance_and_price(shown.have, shown.amount))
            progress = f"{client.say(shown.resource)} {progress}"
        top = entry_banner(client, entry, client.say(entry.desc), Label(progress, bold=True, shrink=False))
        return Column(top, Bar(share, entry.color or theme.AMBER, height=12), key="goal", tip=tip, on_click=lead)
    return Row(
        Label(
            Span(f"{client.phrase('ui.goal')}  ", theme.AMBER, True),
            client.say(entry),
            size=13,
            lines=2,
            line_height=17,
            grow=1,
        ),
        Label(progress, size=13, bold=True, color=theme.EMERALD if shown and shown.met else theme.AMBER),
        pad=(4, 2),
        min_height=28,
        key="goal",
        tip=tip,
        on_click=lead,
    )

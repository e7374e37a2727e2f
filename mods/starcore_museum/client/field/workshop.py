"""The workshop: plans, what they take, and the materials in store."""

from starcore_arcade import entry_tip, price_spans
from starcore_arcade.toolkit import Bar, Caption, Column, Flow, Grid, Heading, Label, Row, Widget, theme

from ...rules import views
from ...rules.views import PlanView
from ..common.screen import Page, Screen
from ..common.widgets import (
    card_look,
    checkout_button,
    described,
    fact,
    main_panel,
    price_list,
    showcase,
    side_panel,
    site_links,
    tile_card,
    topic,
    tray,
    warning,
    well,
)


def workshop_page(screen: Screen) -> Page:
    workshop = views.workshop(screen.game)
    plans = sorted(workshop.plans, key=lambda plan: not plan.known)
    chosen = next((plan for plan in plans if plan.entry is screen.chosen.plan), plans[0] if plans else None)
    benches = Caption(screen.words("benches", busy=workshop.busy, total=workshop.benches))
    main = main_panel(
        "workshop",
        Heading(screen.words("page_workshop"), color=theme.CYAN, end=benches),
        None if workshop.benches else warning(screen.words("no_benches")),
        Grid(*(_plan_card(screen, plan, plan is chosen) for plan in plans), cell_width=270),
    )
    materials = (
        tile_card(well(screen, entry, dim=not amount), screen.say(entry), f"×{screen.number(amount)}", dim=not amount,
                  tip=entry_tip(screen.client, entry))
        for entry, amount in sorted(workshop.materials, key=lambda each: not each[1])
    )  # fmt: skip
    side = _plan_panel(screen, chosen) if chosen else side_panel(screen.words("page_workshop"))
    return Page(main, tray("materials", materials), side)


def _plan_card(screen: Screen, plan: PlanView, chosen: bool) -> Widget:
    state: Widget
    if plan.left is not None:
        state = Row(Bar(1 - plan.left / max(1, plan.seconds), grow=1), Caption(screen.voice.duration(plan.left)))
    elif plan.known:
        state = Flow(*(Caption(span) for span in price_spans(screen.client, plan.craft.prices)), gap=0)
    else:
        state = Caption(f"🔒 {screen.words('plan_unknown')}")
    name = Label(screen.say(plan.makes), bold=True, color=theme.TEXT if plan.known else theme.SECONDARY, lines=2)
    return Row(
        well(screen, plan.makes, size=48, dim=not plan.known),
        Column(name, state, gap=0, grow=1),
        Label("✓", color=theme.EMERALD) if plan.craft.button.enabled else None,
        look=card_look(chosen, not plan.known),
        pad=(8, 8, 12, 8),
        key=f"museum:plan:{plan.entry.id}",
        on_click=screen.choosing(plan=plan.entry),
    )


def _plan_panel(screen: Screen, plan: PlanView) -> Widget:
    words = screen.words
    return side_panel(
        screen.say(plan.makes),
        showcase(screen, plan.makes, height=88, dim=not plan.known),
        described(screen, plan.makes),
        *([] if plan.known else [topic(words("plan_found_at")), site_links(screen, plan.sites)]),
        topic(words("takes"), screen.voice.duration(plan.seconds)),
        price_list(screen, plan.craft.prices),
        fact(words("time_left"), screen.voice.duration(plan.left), theme.CYAN) if plan.left is not None else None,
        foot=checkout_button(screen, words("craft"), plan.craft),
    )

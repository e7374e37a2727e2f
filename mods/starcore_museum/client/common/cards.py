"""The cards that more than one page shows: the next tier, the rates of pay, and a set."""

from starcore_arcade import listed
from starcore_arcade.toolkit import Card, Column, Flow, Label, Row, Tip, Widget, theme

from ...rules.views import PAY, PromotionView, SetView
from .screen import Screen
from .widgets import chip, described, offer_button, sentence, topic, well


def next_tier(screen: Screen, view: PromotionView) -> Widget:
    tier = view.next_tier
    return Column(
        topic(screen.words("tier", tier=view.tier)),
        sentence(screen.words("next_tier", name=tier), theme.FUCHSIA) if tier else None,
        described(screen, tier) if tier else sentence(screen.words("top_tier")),
        sentence(screen.say(view.promote.button.refusal), theme.MUTED) if view.promote else None,
        offer_button(screen, screen.words("promote"), view.promote, kind="main", color=theme.FUCHSIA),
    )


def pay_chips(screen: Screen, command: str, paid: str | None) -> list[Widget]:
    """`command` lacks only the rate."""

    def rate_chip(rate: str, wage: float, zeal: float) -> Widget:
        name, whole = screen.words(f"pay_{rate}"), f"{command} {rate}"
        tip = Tip(name, screen.words("pay_rate", wage=screen.percent(wage), zeal=screen.percent(zeal)))
        return chip(name, screen.client.doing(whole), on=rate == paid, key=whole, grow=1, tip=tip)

    return [rate_chip(rate, wage, zeal) for rate, (wage, _, zeal) in PAY.items()]


def set_card(screen: Screen, view: SetView) -> Widget:
    shown = sum(present for _, present in view.members)
    color = theme.EMERALD if view.complete else theme.SECONDARY
    count = "✓" if view.complete else f"{shown}/{len(view.members)}"
    return Card(
        Row(
            Label(screen.say(view.entry), size=13, bold=True, lines=2, grow=1),
            Label(f"×{screen.voice.number(view.income)} · {count}", size=13, color=color, shrink=False),
        ),
        Flow(*(well(screen, entry, size=32, dim=not present) for entry, present in view.members), gap=4),
        sentence(listed(screen.client, view.gains), theme.AMBER) if view.entry.modifiers else None,
        color=theme.EMERALD if view.complete else None,
        gap=4,
        pad=(10, 8),
        key=f"museum:set:{view.entry.id}",
        tip=lambda: Tip(
            screen.say(view.entry),
            screen.say(view.entry.desc),
            screen.words("set_tip", factor=view.income),
            listed(screen.client, view.gains),
            *((screen.say(entry), "✓" if present else "○") for entry, present in view.members),
        ),
    )

"""A tech or an action, with what one click on it would do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from starcore import Entry, Quantity
from starcore.kit import multiply
from starcore.views import Action, Button, Need, Offer, Output, Price, Tech, TechView

from ...client import Client
from ...following import follow
from ..entries import listed, note_of
from ..explain import rate_text
from ..tables import Count
from .offers import kept_offer


@dataclass(frozen=True)
class Ware:
    entry: Entry
    line: str
    """What stands under its name."""
    effects: Callable[[], str]
    """For its tooltip. A tech's take a trial."""
    button: Button
    price: Sequence[Price]
    count: int = 1
    owned: int | None = None
    """None for what is not counted."""
    most: int | None = None
    need: Need | None = None
    done: bool = False
    refund: str | None = None
    """Set while selling."""
    cooling: float = 0


def tech_ware(client: Client, entry: Tech, count: Count = 1, *, selling: bool = False, batch: int = 0) -> Ware:
    """A count is held to the levels that are left, or to those that there are to sell."""
    tech = client.game.view(entry)
    effects, line = partial(_effects, client, tech), follow(partial(_line, client, tech))
    owned = None if entry.highest_level == 1 else tech.level
    if selling:
        sale = _sale(client, tech, count)
        gains = listed(
            client, [Quantity(amount, it, signed=True, named=not it.emoji) for it, amount in sale.gains.items()]
        )
        refund = " ".join([*filter(None, (it.emoji for it in sale.gains if client.has_emoji)), gains]).strip()
        return Ware(entry, line, effects, sale.button, (), sale.count, owned, tech.max_level, refund=refund)
    offer = Offer(1, tech.price, {}, tech.research)
    if not tech.maxed and not tech.need:
        offer = _purchase(client, tech, count, batch) or offer
    return Ware(
        entry, line, effects, offer.button, offer.price, offer.count, owned, tech.max_level, tech.need, tech.maxed
    )


def _effects(client: Client, tech: TechView) -> str:
    return listed(client, tech.changes())


def _line(client: Client, tech: TechView) -> str:
    if note := note_of(client, tech.entry):
        return note
    if output := tech.output():
        return _output_text(client, output)
    return _effects(client, tech) or client.say(tech.entry.desc)


def _purchase(client: Client, tech: TechView, count: Count, batch: int) -> Offer | None:
    """None where it comes to one level, which needs no trial."""

    def of(count: Count) -> Offer:
        return kept_offer(client, tech.research.command, count, tech.buying, tech.price, (tech.level, tech.max_level))

    left = None if tech.max_level is None else tech.max_level - tech.level
    if left == 1 or ((batch or count == "max") and not tech.research.enabled):
        return None
    if count == "max":
        return of(count)
    count = batch - tech.level % batch if batch else count
    count = min(count, left or count)
    if count == 1:
        return None
    # Of a batch, as much as can be paid for. Either order gives the same, so the likelier trial is made first.
    if batch and (follow(partial(_looks_short, tech.price, count)) or not of(count).button.enabled):
        most = of("max")
        if most.count <= count:
            button = Button(f"{tech.research.command} {most.count}", most.button.refusal)
            return Offer(most.count, most.price, most.gains, button) if most.count > 1 else None
    return of(count)


def _looks_short(price: Sequence[Price], count: int) -> bool:
    return any(it.have < multiply(it.amount, count) for it in price)


def _sale(client: Client, tech: TechView, count: Count) -> Offer:
    if not tech.selling or not tech.level:
        return Offer(0, (), {}, client.game.button(f"sell {tech.entry.id}"))
    count = count if count == "max" else min(count, tech.level)
    stamp = tech.level, [it.amount for it in tech.price]
    return kept_offer(client, f"sell {tech.entry.id}", count, tech.selling, (), stamp)


def _output_text(client: Client, output: Output) -> str:
    stat = output.stat
    each, total = (
        client.voice.number(it, stat) if stat else rate_text(client, it, signed=False)
        for it in (output.each, output.total)
    )
    words = client.phrase("ui.shop.output" if output.total else "ui.shop.no_output", each=each, total=total)
    return f"{client.say(stat)} {words}" if stat and not stat.unit else words


def action_ware(client: Client, entry: Action, count: Count = 1) -> Ware:
    action = client.game.view(entry)
    offer, rewards = Offer(1, action.price, {}, action.act), listed(client, action.rewards)
    # One that cools down is done once at a time, and one that is free has no most.
    if (
        count != 1
        and not action.cooldown
        and not action.need
        and (count != "max" or (action.act.enabled and action.price))
    ):
        offer = kept_offer(
            client, action.act.command, count, action.acting, action.price, (action.uses, action.act.enabled)
        )
        if offer.gains and all(it["type"] == "resource" for it in entry.rewards):
            rewards = listed(
                client, [Quantity(amount, it, signed=True, named=True) for it, amount in offer.gains.items()]
            )
    line = note_of(client, entry) or rewards
    return Ware(
        entry, line, lambda: rewards, offer.button, offer.price, offer.count, need=action.need, cooling=action.remaining
    )

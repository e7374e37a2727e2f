"""What a command in bulk would come to, kept between builds, since finding out is a trial run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from starcore.kit import log10
from starcore.views import Offer, Price

from ...client import Client
from ...following import follow
from ..tables import Count

_KEPT = 2.0
_STEPS_IN_A_POWER = 50


def kept_offer(
    client: Client, name: str, count: Count, offers: Callable[[Count], Offer], price: Sequence[Price], stamp: object
) -> Offer:
    """`price` is that of one. It is worked out again when that, `stamp` or what can be paid changes, or it gets old."""
    return follow(partial(_offer, client, name, count, offers, price, stamp))


def _offer(
    client: Client, name: str, count: Count, offers: Callable[[Count], Offer], price: Sequence[Price], stamp: object
) -> Offer:
    game, kept = client.game, client.state("offers")
    purse = [round(log10(it.have) * _STEPS_IN_A_POWER) if it.have > 0 else None for it in price if count == "max"]
    mark = stamp, [(it.amount, it.met) for it in price], purse
    if found := kept.get(f"{name} {count}"):
        offer: Offer = found[2]
        if found[0] == mark and client.time < found[1]:
            total = game.prices({it.resource: it.amount for it in offer.price})
            if [it.met for it in total] == [it.met for it in offer.price]:
                return replace(offer, price=total)
    offer = offers(count)
    kept[f"{name} {count}"] = mark, client.time + _KEPT, offer
    return offer

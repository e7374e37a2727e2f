"""The order board."""

from starcore_arcade import entry_tip, listed
from starcore_arcade.toolkit import Caption, Child, Column, Label, Row, Widget, theme

from ...rules.orders import Orders
from ...rules.views import OrderView, WantView
from .. import words
from ..art.plants import portrait
from ..people import face, shown_as
from ..visit import Visit


def orders_page(visit: Visit) -> list[Child]:
    orders = visit.game.system(Orders)
    wait = orders.next_post_in()
    post = visit.say("board_full") if wait is None else visit.say("next_order", time=visit.time(wait // 60 * 60 + 60))
    return [
        *(_order(visit, it) for it in sorted(visit.garden.orders, key=lambda it: not it.ready)),
        Label(visit.say("orders_count", count=orders.orders_filled()), bold=True),
        Caption(post, lines=0),
        Caption(visit.say("about_orders"), lines=0),
    ]


def _order(visit: Visit, view: OrderView) -> Widget:
    client, order = visit.client, view.entry
    who = Label(client.say(shown_as(order.patron)), size=13, color=client.color(order.patron))
    title = Column(Label(client.say(order), bold=True, lines=2), who, gap=0, grow=1)
    gives = Label(listed(client, visit.game.describe(order.rewards)), size=13, color=theme.FUCHSIA, lines=0)
    price = visit.game.prices(order.cost)
    kind = "main" if view.ready else "normal"
    deliver = visit.button("deliver", f"deliver {order.id}", price=price, kind=kind, color=theme.EMERALD, height=28)
    return Column(
        Row(face(visit, order.patron, 40), title),
        Caption(client.say(order.desc), lines=0) if order.desc else None,
        *(_want(visit, view, it) for it in view.wants),
        gives,
        deliver if price or view.ready else None,
        look=theme.accent_card(theme.EMERALD, True) if view.ready else theme.CARD,
        pad=10,
        gap=4,
    )


def _want(visit: Visit, order: OrderView, want: WantView) -> Widget:
    plant, done = want.plant, want.gathered >= want.count
    count = f"{'✓ ' * done}{want.gathered} / {want.count}"
    return Row(
        portrait(plant, 26),
        Label(visit.client.say(plant), size=13, grow=1),
        Caption(visit.say("sown", count=want.sown), shrink=False) if want.sown and not done else None,
        Label(count, size=13, bold=True, color=theme.EMERALD if done else theme.TEXT, shrink=False),
        key=f"want:{order.entry.id}:{plant.id}",
        on_click=visit.selecting(seed=plant, moving=None),
        tip=lambda: entry_tip(visit.client, plant, *words.plant_facts(visit, plant), visit.say("take_seed")),
    )

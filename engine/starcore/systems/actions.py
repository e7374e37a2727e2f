"""Buttons that act at once, by hand or by themselves."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from starcore.core.entries import Entry
from starcore.core.game import Game
from starcore.core.rewards import Reward, receipt_texts
from starcore.core.strides.loop import Loop, Pulse
from starcore.core.system import Kind, Phase, Steps, System, Watch, command, function, its_unlock, step
from starcore.errors import Refused
from starcore.formula import Formula
from starcore.hookspecs import hookimpl
from starcore.packs.schemas import schema_file
from starcore.text.parts import Span, joined, phrase
from starcore.views import ActionView, Line


class Actions(System):
    name = "actions"
    kinds = (Kind("action", schema_file("action"), {"uses": 0}, recurs_with="auto"),)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._timers = game._world.store.timers
        self.automatic = sorted((it for it in game.content.entries("action") if "auto" in it), key=lambda it: it.id)
        self._room_watches = {
            it: list(_room_for(it["rewards"], it["clock"])) if it.get("cost") else [] for it in self.automatic
        }
        game._world.timeline.pulses += map(_pulse, filter(_is_plain, self.automatic))

    @function("uses", "action", label="fn.uses")
    def uses(self, action: Entry) -> int:
        return int(self.game.record(action)["uses"])

    @function("unlocked", "action", label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, action: Entry) -> bool:
        return self.game.holds(action.get("unlock"))

    @command("act", "action")
    def act(self, action: Entry) -> Steps:
        self.game.require(unlock=action.get("unlock"))
        if left := self.game.timer(action):
            raise Refused(phrase("action.cooling", action=action, left=Span(left)))
        self.game.require(cost=action.get("cost"))
        if self._is_for_nothing(action):
            raise Refused(phrase("action.for_nothing", action=action))
        yield
        self._use(action, automatic=False)

    @step(Phase.AUTOMATIC)
    def act_by_themselves(self) -> None:
        game = self.game
        for action in game.expired("action"):
            game.set_timer(action, None)
        for action in self._off_cooldown():
            allowed = game.running(action["clock"]) and game.holds(action["auto"]) and self.unlocked(action)
            if allowed and game.can_pay(action.get("cost")) and not self._is_for_nothing(action):
                self._use(action, automatic=True)

    def watches(self) -> Iterator[Watch]:
        for action in self._off_cooldown():
            yield Watch(action["auto"], action.get("cost"), action["clock"])
            yield Watch(action.get("unlock"), None, action["clock"])
            yield from self._room_watches[action]

    def _idle_until(self) -> Iterable[Watch]:
        return self.watches()

    def before_absence(self) -> dict[Entry, int]:
        return {action: self.uses(action) for action in self.automatic}

    def changes(self, before: dict[Entry, int]) -> Iterator[Line]:
        for action, uses in before.items():
            if (times := self.uses(action) - uses) > 0:
                yield Line(action, phrase("summary.used", count=times), action.emoji)

    def loss(self, entry: Entry, after: Mapping[str, Any]) -> Line | None:
        uses = self.uses(entry)
        return Line(entry, phrase("summary.used", count=uses), entry.emoji) if uses else None

    def view(self, entry: Entry) -> ActionView:
        game = self.game
        return ActionView(
            entry,
            None if self.unlocked(entry) else game.need(entry["unlock"]),
            self.uses(entry),
            game.duration(entry["cooldown"]) if "cooldown" in entry else 0.0,
            game.timer(entry) or 0.0,
            "auto" in entry and game.holds(entry["auto"]),
            game.prices(entry.get("cost")),
            game.describe(entry["rewards"]),
            game.button(f"act {entry.id}"),
        )

    def _is_for_nothing(self, action: Entry) -> bool:
        """Whether it would take its price and give nothing, not even a use that some formula counts."""
        game, cost = self.game, action.get("cost")
        if not cost or not game.is_wasted(action["rewards"], cost) or game.content.is_read("uses", action):
            return False
        return any(price.amount for price in game.prices(cost))

    def _off_cooldown(self) -> list[Entry]:
        return [action for action in self.automatic if action not in self._timers and self.game._moves(action)]

    def _use(self, action: Entry, *, automatic: bool) -> None:
        """All is worked out as the button showed it: before the cost is paid and the use is counted."""
        game = self.game
        rewards = game.work_out(action["rewards"])
        cooldown = game.duration(action["cooldown"]) if "cooldown" in action else None
        game.pay(action.get("cost"))
        game.set_timer(action, cooldown)
        game.update(action, uses=self.uses(action) + 1)
        receipt = game.give(rewards)
        given = () if automatic else receipt_texts(receipt.gains, receipt.found)
        text = phrase("action.used", action=action, gains=joined(given)) if given else None
        game.emit("acted", action, text, gains=receipt.gains, found=receipt.found, automatic=automatic)


def _room_for(rewards: Iterable[Reward], clock: Entry) -> Iterator[Watch]:
    """What may make rewards worth having again as time passes."""
    for reward in rewards:
        yield from (Watch(it, None, clock) for it in reward.values() if isinstance(it, Formula) and it.constant is None)
        yield from _room_for(reward.get("otherwise", ()), clock)
        if reward["type"] == "random":
            for row in reward["table"]:
                yield Watch(row["weight"], None, clock)
                yield from _room_for(row["rewards"], clock)
        elif reward["type"] == "resource" and "cap" in reward["resource"]:
            yield Watch(None, {reward["resource"]: reward["resource"]["cap"]}, clock)


def _is_plain(action: Entry) -> bool:
    """Whether a stride can do its uses, and would be the quicker way."""
    gives_amounts = all(reward["type"] == "resource" and "when" not in reward for reward in action["rewards"])
    return gives_amounts and action["cooldown"].constant in range(1, 31)


def _pulse(action: Entry) -> Pulse:
    cost, rewards = action.get("cost", {}), action["rewards"]

    def use(loop: Loop) -> list[str]:
        """`act_by_themselves` and `_use`, as lines of a stride's loop. A use that has to wait ends the stride."""
        lines = [f"price{at} = {loop.price(price)}" for at, price in enumerate(cost.values())]
        needs = [loop.formula(action[key]) for key in ("auto", "unlock") if key in action]
        needs += [f"({it} >= price{at} or equal({it}, price{at}))" for at, it in enumerate(map(loop.amount, cost))]
        lines.append(f"if not ({' and '.join(needs)}): return second - 1")
        lines += [f"gift{at} = {loop.formula(reward['amount'])}" for at, reward in enumerate(rewards)]
        if cost and rewards and not loop.content.is_read("uses", action):
            full = [f"(not gift{at} or {loop.may_be_full(reward['resource'])})" for at, reward in enumerate(rewards)]
            lines.append(f"if {' and '.join(full)}: return second - 1")
        lines += [loop.add(resource, f"-price{at}") for at, resource in enumerate(cost)]
        lines.append(f"{loop.counters[action]} += 1.0")
        return lines + [loop.add(reward["resource"], f"gift{at}") for at, reward in enumerate(rewards)]

    resources = (*cost, *(reward["resource"] for reward in rewards))
    return Pulse(action["clock"], resources, use, action, int(action["cooldown"].constant))


@hookimpl
def starcore_systems() -> Iterable[type[System]]:
    yield Actions

"""The rules of time in exact fractions, as plainly as they can be put. It shares no code with the engine.

A world is a dict of kinds, as `random_worlds` makes it. `draw` gives the next random number.
"""

import math
from fractions import Fraction
from itertools import groupby

SECOND = 10**6


def enough(have, wanted):
    return have >= wanted or (wanted - have <= wanted / 10**9 and (have % 1 or wanted % 1))


def sides(condition, amount):
    """A condition is that the first of these is at least the second."""
    form, least, first, second = condition
    if form == "near":
        return least, (amount[first] - second) ** 2
    return {"plain": lambda a, b: a, "both": min, "product": lambda a, b: a * b}[form](
        amount[first], amount[second]
    ), least


def first_of(low, high, holds):
    """The first whole number above `low` from which on it holds, as it does at `high`."""
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


class Reference:
    def __init__(self, world, draw):
        self.world, self.draw = world, draw
        self.time = dict.fromkeys(world["clock"], Fraction(0))
        self.speed = dict.fromkeys(world["clock"], 1)
        self.amount = {id: min(it["start"], it.get("cap", math.inf)) for id, it in world["resource"].items()}
        self.earned = dict.fromkeys(world["resource"], 0)
        self.held = {}  # a resource on the grid: the second at which it was worked out, and its rate
        self.ends = {}  # a buff, project or cooldown: its clock, and the reading at which it ends
        self.slots = {}
        self.repeating, self.achieved = set(), set()
        self.spilled = dict.fromkeys(world["resource"], 0)
        self.passing = dict.fromkeys(world["resource"], 0)
        self.last_rates = {}
        self.met_briefly = False  # a condition held for less than a second, which the engine may or may not see
        self.count = dict.fromkeys([*world["project"], *world["action"]], 0)
        self.grid = [id for id, it in world["resource"].items() if "rate" in it and self.flows(it["rate"][2])]
        self.counting_seconds = {
            it["clock"] for it in (*map(world["resource"].get, self.grid), *world["converter"].values())
        }
        self.instant(())

    def flows(self, name):
        return "rate" in self.world["resource"].get(name, ())

    def reading(self, clock):
        return math.floor(self.time[clock])

    def active(self, kind, id):
        it = self.world[kind][id]
        if kind == "achievement":
            return id in self.achieved
        if kind == "buff":
            return id in self.ends and self.speed[it["clock"]] > 0
        since = Fraction(self.reading(it["clock"]), SECOND) - it["offset"]
        return self.speed[it["clock"]] > 0 and since >= 0 and since % it["every"] < it["duration"]

    def boost(self):
        kinds = ("achievement", "buff", "tide")
        counted = [it["modifier"] for kind in kinds for id, it in self.world[kind].items() if self.active(kind, id)]
        return (1 + sum(it.get("add", 0) for it in counted)) * math.prod(it.get("multiply", 1) for it in counted)

    def rates(self):
        rates, boost = {}, self.boost()
        for id, it in self.world["resource"].items():
            if "rate" in it and self.speed[it["clock"]]:
                constant, factor, source = it["rate"]
                rates[id] = constant + factor * (boost if source == "boost" else self.amount[source])
                if id in self.grid:
                    second = self.reading(it["clock"]) // SECOND
                    if id not in self.held or self.held[id][0] != second:
                        self.held[id] = second, rates[id]
                    rates[id] = self.held[id][1]
        return rates

    def add(self, id, change):
        before = self.amount[id]
        if change < 0 and enough(-change, before):
            change = -before  # to pay what compares as equal to the balance leaves nothing
        self.amount[id] = max(0, min(before + change, self.world["resource"][id].get("cap", math.inf)))
        self.earned[id] += max(0, self.amount[id] - before)

    def value(self, it):
        """A number, or one divided by a count that is 0 every third time. None is undefined."""
        if not isinstance(it, tuple):
            return it
        divisor = (self.count[it[1]] + 1) % 3
        return it[0] / divisor if divisor else None

    def prices(self, cost):
        return {id: math.inf if self.value(price) is None else self.value(price) for id, price in cost.items()}

    def pay(self, cost):
        prices = self.prices(cost)
        if paid := all(price < math.inf and enough(self.amount[id], price) for id, price in prices.items()):
            for id, price in prices.items():
                self.add(id, -price)
        return paid

    def holds(self, condition, amount=None, tolerant=True):
        have, wanted = sides(condition, amount or self.amount)
        return enough(have, wanted) if tolerant else have >= wanted

    def outcomes(self, rewards, prices):
        for reward in rewards:
            if reward["type"] == "random":
                yield from (it for row in reward["table"] for it in self.outcomes(row["rewards"], prices))
            elif reward["type"] == "buff":
                yield True
            elif amount := reward["amount"]:
                id = reward["resource"]
                cap = self.world["resource"][id].get("cap")
                yield amount < 0 or cap is None or not enough(self.amount[id] - prices.get(id, 0), cap)

    def is_for_nothing(self, id):
        action = self.world["action"][id]
        is_counted = any(
            isinstance(price, tuple) and price[1] == id
            for kind in ("action", "project")
            for it in self.world[kind].values()
            for price in it["cost"].values()
        )
        outcomes = set(self.outcomes(action["rewards"], self.prices(action["cost"])))
        return action["cost"] and not is_counted and outcomes == {False}

    def begin(self, id, clock, seconds):
        self.ends[id] = clock, self.reading(clock) + seconds * SECOND

    def give(self, rewards):
        for reward in rewards:
            if reward["type"] == "resource":
                self.add(reward["resource"], reward["amount"])
            elif reward["type"] == "buff":
                buff = self.world["buff"][reward["buff"]]
                self.begin(reward["buff"], buff["clock"], buff["duration"])
            else:
                lot = self.draw() * sum(row["weight"] for row in reward["table"])
                self.give(next(row for row in reward["table"] if (lot := lot - row["weight"]) < 0)["rewards"])

    def start(self, id):
        project = self.world["project"][id]
        if started := self.pay(project["cost"]):
            self.begin(id, self.world["queue"][project["queue"]]["clock"], project["duration"])
        return started

    def act(self, id):
        action = self.world["action"][id]
        if acted := id not in self.ends and not self.is_for_nothing(id) and self.pay(action["cost"]):
            self.begin(id, action["clock"], action["cooldown"])
            self.count[id] += 1
            self.give(action["rewards"])
        return acted

    def do(self, command):
        """Returns whether it was accepted."""
        verb, id, *_ = command.split()
        accepted = True
        if verb == "act":
            accepted = self.act(id)
        elif verb == "repeat":
            self.repeating.add(id)
        elif verb == "start":
            queue = self.world["project"][id]["queue"]
            places = [(queue, slot) for slot in range(self.world["queue"][queue]["slots"])]
            free = [place for place in places if place not in self.slots.values()]
            if accepted := bool(free) and id not in self.slots and self.start(id):
                self.slots[id] = free[0]
        elif accepted := id in self.slots:
            del self.slots[id]
            self.ends.pop(id, None)
            self.repeating.discard(id)
        if accepted:
            self.instant(())
        return accepted

    def observe(self):
        for id, it in self.world["achievement"].items():
            if self.holds(it["unlock"]):
                self.achieved.add(id)

    def waiting(self):
        """What would start by itself, given the amounts: how to start it, and what it needs besides its cost."""
        for id in sorted(self.slots, key=self.slots.get):
            project = self.world["project"][id]
            if id not in self.ends and self.speed[self.world["queue"][project["queue"]]["clock"]]:
                yield "project", id, []
        for id, action in sorted(self.world["action"].items()):
            if "auto" in action and id not in self.ends and self.speed[action["clock"]]:
                yield "action", id, [action["auto"]]

    def instant(self, struck):
        self.observe()
        over = {id for id, (clock, end) in self.ends.items() if end <= self.reading(clock)}
        self.ends = {id: it for id, it in self.ends.items() if id not in over}
        for id in sorted(over & self.slots.keys(), key=self.slots.get):
            self.count[id] += 1
            self.give(self.world["project"][id]["rewards"])
            if id not in self.repeating:
                del self.slots[id]
        while True:
            before = dict(self.amount), dict(self.ends)
            for phase, begin in (("project", self.start), ("action", self.act)):
                self.observe()
                for kind, id, needs in list(self.waiting()):
                    if kind == phase and all(map(self.holds, needs)):
                        begin(id)
            self.observe()
            converters = [it for _, it in sorted(self.world["converter"].items())]
            for clock, together in groupby(converters, lambda it: it["clock"]):
                if clock in struck:
                    self.convert(list(together), converters)
            struck = ()
            if before == (self.amount, self.ends):
                return

    def convert(self, together, everyone):
        """One converter, or two that share at most one resource."""
        resources, clock = self.world["resource"], together[0]["clock"]
        full = [
            [{id: each * it["count"] for id, each in it[side].items()} for side in ("inputs", "outputs")]
            for it in together
        ]
        have, room, spill, reserve = {}, {}, {}, {}
        for id in {id for sides in full for side in sides for id in side}:
            it, spill[id] = resources[id], 0
            cap = it.get("cap", math.inf)
            if "rate" in it and "cap" in it:
                most = self.last_rates.get(id, 0) * max(1, Fraction(self.speed[it["clock"]]) / self.speed[clock])
                spill[id] = sorted([0, most, self.spilled[id]])[1]
            users = [other for other in everyone if id in other["inputs"] or id in other["outputs"]]
            demand = sum(other["inputs"].get(id, 0) * other["count"] for other in users)
            reserve[id] = max(0, demand - cap) if len({other["clock"] for other in users}) > 1 else 0
            have[id] = self.amount[id] + self.passing[id] + max(0, spill[id])
            room[id] = cap + reserve[id] - self.amount[id] - self.passing[id] - spill[id]

        def most(inputs, outputs, but=None):
            shares = [have[id] / each for id, each in inputs.items() if id != but]
            return max(0, min([1, *shares, *(room[id] / each for id, each in outputs.items() if id != but)]))

        loads = [0] * len(full)
        links = [(a, b, id) for a, b in ((0, 1), (1, 0))[: 2 * len(full) - 2] for id in full[a][1] if id in full[b][0]]
        for maker, taker, id in links:
            made, need = full[maker][1][id], full[taker][0][id]
            supply = made * most(*full[maker], but=id)
            # One that comes first takes what there is, and then only what the store could not keep.
            wanted = have[id] + supply if maker < taker else min(have[id] + supply, max(have[id], supply - room[id]))
            loads[taker] = min(most(*full[taker], but=id), wanted / need)
            loads[maker] = max(0, min(supply, room[id] + need * loads[taker])) / made
        taken, came = dict.fromkeys(have, 0), {id: max(0, it) for id, it in spill.items()}
        for number, (inputs, outputs) in enumerate(full):
            load = loads[number] if links else most(inputs, outputs)
            for id, each in inputs.items():
                taken[id], have[id], room[id] = taken[id] + each * load, have[id] - each * load, room[id] + each * load
            for id, each in outputs.items():
                came[id], have[id], room[id] = came[id] + each * load, have[id] + each * load, room[id] - each * load
        for id, level in have.items():
            level = 0 if enough(taken[id], level + taken[id]) else level
            self.amount[id] = min(level, resources[id].get("cap", math.inf))
            over = max(0, level - self.amount[id] + min(0, spill[id]))
            self.passing[id] = min(over, reserve[id])
            self.earned[id] += max(0, came[id] - (over - self.passing[id]))
            is_made = any(id in outputs for _, outputs in full)
            self.spilled[id] = 0 if is_made else min(0, spill[id])

    def readings_of_note(self, rates):
        yield from self.ends.values()
        for clock in self.counting_seconds:
            yield clock, (self.reading(clock) // SECOND + 1) * SECOND
        for tide in self.world["tide"].values():
            now, every, first = self.reading(tide["clock"]), tide["every"] * SECOND, tide["offset"] * SECOND
            for turn in (first, first + tide["duration"] * SECOND):
                yield tide["clock"], turn + ((now - turn) // every + 1) * every
        needs = [it["unlock"][2:0:-1] for it in self.world["achievement"].values() if it["unlock"][0] == "plain"]
        for kind, id, more in self.waiting():
            needs += [it[2:0:-1] for it in more if it[0] == "plain"]
            needs += self.prices(self.world[kind][id]["cost"]).items()
        for id, least in needs:
            if rates.get(id, 0) > 0 and self.amount[id] < least <= self.world["resource"][id].get("cap", 1e300):
                clock = self.world["resource"][id]["clock"]
                yield clock, self.reading(clock) + math.ceil((least - self.amount[id]) / rates[id] * SECOND)
        for id, rate in rates.items():
            it, amount = self.world["resource"][id], self.amount[id]
            if rate and (left := (it.get("cap", amount) if rate > 0 else 0) - amount):
                yield it["clock"], self.reading(it["clock"]) + math.ceil(left / rate * SECOND)
            # An action that waits for room acts once the store no longer compares as full.
            if rate < 0 and "cap" in it and enough(amount, it["cap"]):
                left = amount - it["cap"] * (1 - Fraction(1, 10**9))
                yield it["clock"], self.reading(it["clock"]) + math.floor(left / -rate * SECOND) + 1

    def first_met(self, condition, rates, step):
        """The real microseconds until one that rises and then falls comes to hold, if that is within `step`."""

        def amounts(wait):
            later = dict(self.amount)
            for id in rates.keys() & condition[2:]:
                it = self.world["resource"][id]
                passed = math.floor(self.time[it["clock"]] + wait * self.speed[it["clock"]]) - self.reading(it["clock"])
                later[id] = max(0, min(later[id] + rates[id] * Fraction(passed, SECOND), it.get("cap", math.inf)))
            return later

        def margin(wait):
            have, wanted = sides(condition, amounts(wait))
            return have - wanted

        if self.holds(condition) or not rates.keys() & condition[2:]:
            return step
        peak = step
        if margin(step) < 0 and margin(0) < margin(8) and margin(step - 8) > margin(step):
            peak = first_of(0, step, lambda wait: margin(wait) > margin(wait + 8))
        elif margin(step) < 0 and condition[0] == "both":
            peak = first_of(0, step, lambda wait: margin(wait) >= margin(wait + 8))
        if margin(peak) < 0:
            return step
        wait = first_of(0, peak, lambda wait: margin(wait) >= 0)
        self.met_briefly |= margin(wait + SECOND) < 0
        return wait

    def play(self, span):
        while span:
            rates, before = self.rates(), {clock: self.reading(clock) for clock in self.time}
            notable = [(clock, at) for clock, at in self.readings_of_note(rates) if self.speed[clock]]
            step = min([span, *(math.ceil((at - self.time[clock]) / self.speed[clock]) for clock, at in notable)])
            awaited = [it["unlock"] for id, it in self.world["achievement"].items() if id not in self.achieved]
            for condition in [*awaited, *(it for _, _, needs in self.waiting() for it in needs)]:
                step = step if condition[0] == "plain" else self.first_met(condition, rates, step)
            span -= step
            boost, was = self.boost(), dict(self.amount)
            self.time = {clock: time + step * self.speed[clock] for clock, time in self.time.items()}
            passed = {clock: self.reading(clock) - before[clock] for clock in self.time}
            for id, rate in rates.items():
                flow, amount = rate * Fraction(passed[self.world["resource"][id]["clock"]], SECOND), self.amount[id]
                self.add(id, flow)
                self.spilled[id] += amount + flow - self.amount[id]
            self.last_rates |= rates | {
                id: it["rate"][0] + it["rate"][1] * (boost if it["rate"][2] == "boost" else was[it["rate"][2]])
                for id, it in self.world["resource"].items()
                if "rate" in it and id not in self.grid and id not in rates
            }
            self.instant([clock for clock in self.time if passed[clock] and self.reading(clock) % SECOND == 0])

    def away(self, span):
        clocks, gone = self.world["clock"], 0
        for stop in sorted({span, *(min(span, it["cap"] * SECOND) for it in clocks.values() if "cap" in it)}):
            for id, it in clocks.items():
                runs = it["mode"] == "full" or (it["mode"] == "capped" and gone < it["cap"] * SECOND)
                self.speed[id] = it["efficiency"] if runs else 0
            self.play(int(stop - gone))
            gone = stop
        self.speed = dict.fromkeys(clocks, 1)
        self.instant(())

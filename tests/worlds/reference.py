"""The rules of time in exact fractions, as plainly as they can be put. It shares no code with the engine.

A world is a dict of kinds, as `making` makes it. Amounts are in each resource's own unit, however large that is.
`draw(stream, n)` gives the nth random number of a stream.
"""

import math
from collections import Counter
from fractions import Fraction
from itertools import count, groupby, starmap

from worlds.formulas import closely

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


def slack(least, rate):
    """A rising store has an amount when it is this much short of it."""
    least = Fraction(least)  # a whole price would otherwise be divided into a float
    return max(least / 10**13, min(least / (2 * 10**9), rate / 10**8))


def value_at(polynomial, seconds):
    value = 0
    for coefficient in reversed(polynomial):
        value = value * seconds + coefficient
    return value


def direction(polynomial):
    return next((1 if it > 0 else -1 for it in polynomial if it), 0)


class Reference:
    def __init__(self, world, draw):
        self.world, self.draw, self.draws, self.lived = world, draw, Counter(), 0
        self.time = dict.fromkeys(world["clock"], Fraction(0))
        self.speed = dict.fromkeys(world["clock"], 1)
        self.amount = {id: self.start_of(id) for id in world["resource"]}
        self.earned = dict.fromkeys(world["resource"], 0)
        self.held = {}  # a resource on the grid: the second at which it was worked out, and its rate
        self.ends = {}  # a buff, project or cooldown: its clock, and the reading at which it ends
        self.slots = {}
        self.repeating, self.achieved = set(), set()
        self.spilled = dict.fromkeys(world["resource"], 0)
        self.passing = dict.fromkeys(world["resource"], 0)
        self.last_rates, self.words = {}, repr(world)
        self.is_in_doubt = False  # the rules leave the result open, as when a condition held for less than a second
        self.seen = set()  # the names of the rules that have come into play

        self.count = dict.fromkeys([*world["project"], *world["action"]], 0)
        self.curves = {}  # a resource in a chain: its rate from now on, as a polynomial in seconds
        fed = [id for id, it in world["resource"].items() if "rate" in it and self.flows(it["rate"][2])]
        self.chained = []  # each after its source
        for id in fed * len(fed):
            clock, source = world["resource"][id]["clock"], world["resource"][id]["rate"][2]
            is_smooth = source not in fed or source in self.chained
            is_near = source == "time" or world["resource"][source]["clock"] == clock
            if world["clock"][clock]["continuous"] and is_smooth and is_near and id not in self.chained:
                self.chained.append(id)
        self.grid = [id for id in fed if id not in self.chained]
        self.see({"continuous chain": self.chained, "grid": self.grid})
        self.counting_seconds = {
            it["clock"] for it in (*map(world["resource"].get, self.grid), *world["converter"].values())
        }
        self.instant(())

    def start_of(self, id):
        return min(self.value(self.world["resource"][id]["start"]), self.world["resource"][id].get("cap", math.inf))

    def random(self, stream):
        self.draws[stream] += 1
        return self.draw(stream, self.draws[stream])

    def see(self, rules):
        self.seen |= {name for name, is_in_play in rules.items() if is_in_play}

    def flows(self, name):
        return name == "time" or "rate" in self.world["resource"].get(name, ())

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

    def modifiers(self):
        kinds = ("achievement", "buff", "tide")
        return (it["modifier"] for kind in kinds for id, it in self.world[kind].items() if self.active(kind, id))

    def boost(self):
        counted = [{key: self.value(value) for key, value in it.items()} for it in self.modifiers()]
        boost = (1 + sum(it.get("add", 0) for it in counted)) * math.prod(it.get("multiply", 1) for it in counted)
        power = math.prod(it.get("power", 1) for it in counted)
        self.see({"stat that changes sign": boost < 0, "`power`": power != 1})
        if power % 1:
            return closely(pow, boost, power) if boost > 0 else 0
        return boost ** int(power)

    def rate(self, id):
        it = self.world["resource"][id]
        constant, factor, source = it["rate"]
        if source == "time":
            return constant + factor * Fraction(self.reading(it["clock"]), SECOND)
        return constant + factor * (self.boost() if source == "boost" else self.amount[source])

    def rates(self):
        """Of those whose clocks run. It works out `curves` too."""
        rates = {}
        for id, it in self.world["resource"].items():
            if "rate" in it and self.speed[it["clock"]]:
                rates[id] = self.rate(id)
                if id in self.grid:
                    second = self.reading(it["clock"]) // SECOND
                    if id not in self.held or self.held[id][0] != second:
                        self.held[id] = second, rates[id]
                    rates[id] = self.held[id][1]
        self.curves = {}
        for id in filter(rates.__contains__, self.chained):
            _, factor, source = self.world["resource"][id]["rate"]
            slope = [1] if source == "time" else self.curves.get(source, [rates[source]])
            slope = [] if source != "time" and self.is_pressed(source, slope) else slope
            self.curves[id] = [rates[id], *(factor * it / power for power, it in enumerate(slope, 1))]
        return rates

    def is_pressed(self, id, rate):
        """Whether it is at the bound that its rate drives it toward."""
        return self.amount[id] == (self.world["resource"][id].get("cap") if direction(rate) > 0 else 0)

    def seconds_in(self, id, wait):
        """How far a resource's clock runs in so many real microseconds."""
        clock = self.world["resource"][id]["clock"]
        return Fraction(math.floor(self.time[clock] + wait * self.speed[clock]) - self.reading(clock), SECOND)

    def flow(self, id, rates, wait):
        seconds = self.seconds_in(id, wait)
        if id not in self.curves:
            return rates[id] * seconds
        return seconds * value_at([it / power for power, it in enumerate(self.curves[id], 1)], seconds)

    def later(self, id, rates, wait):
        return max(
            0, min(self.amount[id] + self.flow(id, rates, wait), self.world["resource"][id].get("cap", math.inf))
        )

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
        self.see({"undefined result": not divisor})
        return it[0] / divisor if divisor else None

    def prices(self, cost):
        return {id: math.inf if self.value(price) is None else self.value(price) for id, price in cost.items()}

    def pay(self, cost):
        prices = self.prices(cost)
        if paid := all(price < math.inf and enough(self.amount[id], price) for id, price in prices.items()):
            for id, price in prices.items():
                self.add(id, -price)
        return paid

    def holds(self, condition):
        return enough(*sides(condition, self.amount))

    def has_risen_to(self, id, least):
        """What starts by itself waits for the very microsecond, on a store that rises in a line."""
        rate, cap = self.last_rates.get(id, 0), self.world["resource"][id].get("cap", math.inf)
        return rate <= 0 or id in self.chained or not least <= cap or self.amount[id] >= least - slack(least, rate)

    def plain_needs(self, kind, id, conditions):
        prices = self.prices(self.world[kind][id]["cost"]).items()
        return [*(it[2:0:-1] for it in conditions if it[0] == "plain"), *(it for it in prices if it[1] < math.inf)]

    def outcomes(self, rewards, prices):
        for reward in rewards:
            if reward["type"] == "random":
                yield from (it for row in reward["table"] for it in self.outcomes(row["rewards"], prices))
            elif reward["type"] == "buff" or "set" in reward:
                yield True
            elif amount := self.value(reward["amount"]):
                id = reward["resource"]
                cap = self.world["resource"][id].get("cap")
                yield amount < 0 or cap is None or not enough(self.amount[id] - prices.get(id, 0), cap)

    def is_for_nothing(self, id):
        action = self.world["action"][id]
        is_counted = any(
            isinstance(number, tuple) and number[1] == id
            for kind in ("action", "project")
            for it in self.world[kind].values()
            for number in (*it["cost"].values(), *(reward.get("amount") for reward in it["rewards"]))
        )
        is_counted = is_counted or f"uses({id})" in self.words
        outcomes = set(self.outcomes(action["rewards"], self.prices(action["cost"])))
        return action["cost"] and not is_counted and outcomes == {False}

    def begin(self, id, clock, seconds):
        self.ends[id] = clock, self.reading(clock) + seconds * SECOND

    def worked_out(self, rewards):
        def settled(it):
            if "table" in it:
                return it | {"table": [row | {"rewards": self.worked_out(row["rewards"])} for row in it["table"]]}
            return it | {"amount": self.value(it["amount"]) or 0} if "amount" in it else it

        return list(map(settled, rewards))

    def give(self, rewards, stream="demo"):
        for reward in rewards:
            if reward["type"] == "resource":
                self.add(reward["resource"], reward["amount"])
            elif reward["type"] == "buff":
                buff = self.world["buff"][reward["buff"]]
                self.begin(reward["buff"], buff["clock"], buff["duration"])
            else:
                self.seen.add("random reward")
                lot = self.random(stream) * sum(row["weight"] for row in reward["table"])
                self.give(next(row for row in reward["table"] if (lot := lot - row["weight"]) < 0)["rewards"], stream)

    def start(self, id):
        project = self.world["project"][id]
        if started := self.pay(project["cost"]):
            self.begin(id, self.world["queue"][project["queue"]]["clock"], project["duration"])
        return started

    def act(self, id):
        action = self.world["action"][id]
        rewards = self.worked_out(action["rewards"])
        if acted := id not in self.ends and not self.is_for_nothing(id) and self.pay(action["cost"]):
            if "cooldown" in action:
                self.begin(id, action["clock"], action["cooldown"])
            self.count[id] += 1
            self.give(rewards)
        return acted

    def do(self, command):
        """Returns whether it was accepted."""
        if accepted := self.command(*command.split()):
            self.instant(())
        return accepted

    def command(self, verb, id, *_):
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
        return accepted

    def observe(self):
        for id, it in self.world["achievement"].items():
            if self.holds(it["unlock"]):
                self.achieved.add(id)
            elif id in self.achieved and it["unlock"][0] in ("both", "product", "near"):
                self.seen.add("condition that rose and fell")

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
        self.turn(over)
        for id in sorted(over & self.slots.keys(), key=self.slots.get):
            rewards = self.worked_out(self.world["project"][id]["rewards"])
            self.count[id] += 1
            self.give(rewards)
            if id not in self.repeating:
                del self.slots[id]
        for round in count():
            before = dict(self.amount), dict(self.ends), set(self.achieved)
            if round:
                self.turn(set())
            for phase, begin in (("project", self.start), ("action", self.act)):
                self.observe()
                for kind, id, needs in list(self.waiting()):
                    is_due = kind == phase and all(map(self.holds, needs))
                    if is_due and all(starmap(self.has_risen_to, self.plain_needs(kind, id, needs))):
                        begin(id)
            self.observe()
            self.automate()
            converters = [it for _, it in sorted(self.world["converter"].items())]
            for clock, together in groupby(converters, lambda it: it["clock"]):
                if clock in struck:
                    self.convert(list(together), converters)
            struck = ()
            if round and before == (self.amount, self.ends, self.achieved):
                return

    def turn(self, over):
        """This and the next three are for the kinds that `genre_reference` adds."""

    def automate(self):
        pass

    def until_one_falls(self, rates, step):
        return step

    def expected_values(self):
        return ()

    def convert(self, together, everyone):
        """One converter, or two that share at most one resource."""
        self.seen.add("converter")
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

    def awaited_amounts(self):
        """A resource, how much of it, and whether something starts on that."""
        for id, it in self.world["achievement"].items():
            if it["unlock"][0] == "plain" and id not in self.achieved:
                yield *it["unlock"][2:0:-1], False
        for waiting in self.waiting():
            yield from ((*it, True) for it in self.plain_needs(*waiting))

    def until_a_curve_is_of_note(self, id, rates, step):
        """Its rate only rises or only falls within `step`, since the source does."""
        curve, amount, cap = self.curves[id], self.amount[id], self.world["resource"][id].get("cap", math.inf)
        way = direction(curve)

        def until(holds):
            return first_of(0, step, holds) if holds(step) else step

        step = until(lambda wait: way * value_at(curve, self.seconds_in(id, wait)) < 0)
        if way > 0:
            wanted = [least for other, least, _ in self.awaited_amounts() if other == id and amount < least]
            if amount < (least := min([cap, *wanted])) < math.inf:
                return until(lambda wait: self.later(id, rates, wait) >= least)
        elif cap < math.inf and enough(amount, cap):
            return until(lambda wait: not enough(self.later(id, rates, wait), cap))
        elif amount:
            return until(lambda wait: not self.later(id, rates, wait))
        return step

    def readings_of_note(self, rates):
        yield from self.ends.values()
        for clock in self.counting_seconds:
            yield clock, (self.reading(clock) // SECOND + 1) * SECOND
        for tide in self.world["tide"].values():
            now, every, first = self.reading(tide["clock"]), tide["every"] * SECOND, tide["offset"] * SECOND
            for turn in (first, first + tide["duration"] * SECOND):
                yield tide["clock"], turn + ((now - turn) // every + 1) * every
        rates = {id: rate for id, rate in rates.items() if id not in self.curves}
        for id, least, is_start in self.awaited_amounts():
            if rates.get(id, 0) > 0 and least <= self.world["resource"][id].get("cap", math.inf):
                clock = self.world["resource"][id]["clock"]
                if (lack := least - is_start * slack(least, rates[id]) - self.amount[id]) > 0:
                    yield clock, self.reading(clock) + math.ceil(lack / rates[id] * SECOND)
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
            return self.amount | {id: self.later(id, rates, wait) for id in rates.keys() & condition[2:]}

        def margin(wait):
            have, wanted = sides(condition, amounts(wait))
            # A curve's turn is found to the microsecond, which can leave an exact tie this much short.
            return have - wanted + abs(wanted) / 10**13

        if not rates.keys() & condition[2:] or self.holds(condition):
            return step
        peak = step
        if margin(step) < 0 and margin(0) < margin(8) and margin(step - 8) > margin(step):
            peak = first_of(0, step, lambda wait: margin(wait) > margin(wait + 8))
        elif margin(step) < 0 and condition[0] == "both":
            peak = first_of(0, step, lambda wait: margin(wait) >= margin(wait + 8))
        if margin(peak) < 0:
            return step
        wait = first_of(0, peak, lambda wait: margin(wait) >= 0)
        self.is_in_doubt |= margin(wait + SECOND) < 0
        return wait

    def play(self, span):
        while span and not self.is_in_doubt:
            rates, before = self.rates(), {clock: self.reading(clock) for clock in self.time}
            notable = [(clock, at) for clock, at in self.readings_of_note(rates) if self.speed[clock]]
            step = min([span, *(math.ceil((at - self.time[clock]) / self.speed[clock]) for clock, at in notable)])
            for id in self.curves:
                step = self.until_a_curve_is_of_note(id, rates, step)
            awaited = [it["unlock"] for id, it in self.world["achievement"].items() if id not in self.achieved]
            for condition in [*awaited, *(it for _, _, needs in self.waiting() for it in needs)]:
                step = step if condition[0] == "plain" else self.first_met(condition, rates, step)
            step = self.until_one_falls(rates, step)
            span, self.lived = span - step, self.lived + step
            flows = {id: self.flow(id, rates, step) for id in rates}
            steady = [id for id, it in self.world["resource"].items() if "rate" in it and id not in self.grid]
            self.last_rates |= {id: self.rate(id) for id in steady if id not in rates} | rates
            self.last_rates |= {id: value_at(it, self.seconds_in(id, step)) for id, it in self.curves.items()}
            self.time = {clock: time + step * self.speed[clock] for clock, time in self.time.items()}
            passed = {clock: self.reading(clock) - before[clock] for clock in self.time}
            for id, flow in flows.items():
                amount = self.amount[id]
                self.add(id, flow)
                self.spilled[id] += amount + flow - self.amount[id]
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

"""The reference's rules for techs, resets, challenges, jobs, skills, events and automations."""

import copy
import math
from collections import Counter
from fractions import Fraction

from worlds.formulas import Text
from worlds.reference import SECOND, Reference, enough, first_of


class GenreReference(Reference):
    def __init__(self, world, draw):
        self.levels, self.resets, self.assigned, self.best = Counter(), Counter(), Counter(), {}
        self.reset_at = {}  # a prestige: what the clocks showed at its last reset
        self.entered = None
        self.come, self.paused = set(), {}  # the events that want an answer; what is left of a wait that does not run
        self.switched_on = {id for id, it in world["automation"].items() if it.get("default", True)}
        self.rose_at = {}
        self.started, self.is_automating = [], False
        super().__init__(world, draw)

    # What formulas read

    def value(self, it):
        return it.value(lambda name: getattr(self, f"read_{name}")) if isinstance(it, Text) else super().value(it)

    def read_amount(self, id):
        return self.amount[id]

    def read_best(self, id):
        return max(self.best.get(id, 0), self.amount[id])

    def read_uses(self, id):
        return self.count[id]

    def read_achieved(self, id):
        return id in self.achieved

    def read_resets(self, id):
        return self.resets[id]

    def read_active(self, id):
        return id == self.entered or id in self.come

    def read_price(self, id, resource):
        return self.value(self.world["tech"][id]["cost"][resource])

    def read_levels(self, tag):
        return sum(self.levels[id] for id, it in self.world["tech"].items() if tag in it["tags"])

    def read_level(self, id):
        if id not in self.world["skill"]:
            return self.levels[id]
        return len(self.needs_of(id)[0])

    def needs_of(self, id):
        """The experience for each level that a skill has, and for the next if there is one."""
        skill, needs, total = self.world["skill"][id], [0], 0
        while len(needs) < skill["max_level"]:
            total += skill["xp_to_next"].value(lambda _: lambda _: len(needs))
            if not enough(self.amount[skill["xp"]], math.floor(total)):
                return needs, [math.floor(total)]
            needs.append(math.floor(total))
        return needs, []

    def size_of(self, pool):
        size = self.amount[pool] if pool in self.amount else self.value(self.world["stat"][pool]["base"])
        return math.floor(size) + enough(size, math.floor(size) + 1)

    def most_workers(self, id):
        job = self.world["job"][id]
        return math.floor(self.value(job.get("max", 10**9))) if self.allows(job) else 0

    def staff(self):
        """The jobs last in order go short."""
        workers = {}
        for id, job in self.world["job"].items():
            workers[id] = min(
                self.assigned[id], self.most_workers(id), self.size_of(job["pool"]) - sum(workers.values())
            )
        return workers

    def read_workers(self, id):
        return self.staff()[id]

    def read_idle(self, pool):
        return self.size_of(pool) - sum(self.staff().values())

    def since(self, id, clock):
        return Fraction(self.reading(clock) - self.reset_at.get(id, {}).get(clock, 0), SECOND)

    def holds(self, condition):
        form, least, *names = condition
        if form == "text":
            return self.value(least)
        if form == "since":
            return self.since(*names) >= least
        return super().holds((form, self.value(least), *names))

    def allows(self, entry, key="unlock"):
        return key not in entry or self.holds(entry[key])

    def modifiers(self):
        yield from super().modifiers()
        for kind in ("tech", "challenge", "skill"):
            yield from (it["modifier"] for id, it in self.world[kind].items() if self.read_level(id))
        yield from (self.world["job"][id]["modifier"] for id, workers in self.staff().items() if workers)
        yield from self.world["challenge"][self.entered]["rules"] if self.entered else ()

    # Amounts

    def add(self, id, change, *, is_earned=True):
        self.best[id], earned = self.read_best(id), self.earned[id]
        super().add(id, change)
        self.earned[id] = self.earned[id] if is_earned else earned

    def set_amount(self, id, amount):
        self.best[id] = self.read_best(id)
        self.amount[id] = min(amount, self.world["resource"][id].get("cap", math.inf))

    def give(self, rewards, stream="demo"):
        for reward in rewards:
            self.see({"reward that sets": "set" in reward, "reward that is not earned": "earned" in reward})
            if "set" in reward:
                self.set_amount(reward["resource"], reward["set"])
            elif "earned" in reward:
                self.add(reward["resource"], reward["amount"], is_earned=False)
            else:
                super().give([reward], stream)

    # Commands

    def command(self, verb, *words):
        if own := getattr(self, f"do_{verb}", None):
            accepted = own(*words)
            self.see({f"`{verb}`": accepted})
            return accepted
        return super().command(verb, *words)

    def trial(self):
        return copy.deepcopy(self, {id(self.world): self.world, id(self.draw): self.draw})

    def one_by_one(self, once, id, many):
        """So many are all or nothing, and `max` is as many as there can be."""
        trial, done, wanted = (
            self if many in ("1", "max") else self.trial(),
            0,
            math.inf if many == "max" else int(many),
        )
        while done < wanted and once(trial, id):
            done += 1
            if not self.is_automating:
                trial.instant(())
        if accepted := done == wanted or (done and many == "max"):
            vars(self).update(vars(trial))
            self.see({"bulk": done > 1})
        return bool(accepted)

    def do_research(self, id, many="1"):
        return self.one_by_one(GenreReference.buy, id, many)

    def do_sell(self, id, many="1"):
        return self.one_by_one(GenreReference.sell, id, many)

    def do_act(self, id, many="1"):
        is_free = not self.world["action"][id]["cost"]
        return not (many == "max" and is_free) and self.one_by_one(GenreReference.act, id, many)

    def act(self, id):
        return self.allows(self.world["action"][id]) and super().act(id)

    def buy(self, id):
        tech = self.world["tech"][id]
        if bought := self.allows(tech) and self.levels[id] < self.value(tech["max_level"]) and self.pay(tech["cost"]):
            self.levels[id] += 1
            self.give(self.worked_out(tech.get("rewards", [])))
        return bought

    def sell(self, id):
        tech = self.world["tech"][id]
        if sold := "refund" in tech and self.levels[id] > 0:
            staff = self.staff()
            self.levels[id] -= 1
            # The rules leave open whether a refund counts the workers that the same sale lets go.
            self.is_in_doubt |= self.staff() != staff and "workers" in repr(tech["cost"])
            for resource, price in self.prices(tech["cost"]).items():
                self.add(resource, price * tech["refund"], is_earned=False)
        return sold

    def do_start(self, id):
        queue = self.world["project"][id]["queue"]
        if self.world["queue"][queue].get("repeat") != "always":
            return super().command("start", id)
        trial, running = self.trial(), [it for it in self.started if self.slots.get(it, [None])[0] == queue]
        if id not in running and len(running) == self.world["queue"][queue]["slots"]:
            trial.command("cancel", running[0])
            trial.seen.add("start that cancels another")
        if accepted := Reference.command(trial, "start", id):
            vars(self).update(vars(trial))
            self.repeating.add(id)
            self.started = [*(it for it in self.started if it != id), id]
        return accepted

    def do_assign(self, id, many):
        job = self.world["job"][id]
        most = min(self.most_workers(id), self.read_workers(id) + self.read_idle(job["pool"]))
        wanted = most if many == "max" else int(many)
        if accepted := self.allows(job) if many == "max" else wanted <= max(self.assigned[id], most):
            self.assigned[id] = wanted
        return accepted

    def do_automate(self, id, switch):
        (self.switched_on.add if switch == "on" else self.switched_on.discard)(id)
        return True

    # Resets and challenges

    def with_included(self, id):
        return {id, *self.world["prestige"][id].get("includes", [])}

    def reset(self, prestige, *, is_entering=False):
        prestiges = self.with_included(prestige)

        def takes(item):
            if isinstance(item, str):
                return item in prestiges
            is_kept = item["prestige"] in prestiges and self.holds(item["unless"])
            self.see({"reset that an `unless` stops": is_kept})
            return item["prestige"] in prestiges and not is_kept

        kinds = ("resource", "action", "achievement", "tech", "challenge", "job", "event")
        lost = {id for kind in kinds for id, it in self.world[kind].items() if any(map(takes, it.get("reset_by", [])))}
        self.see({"milestone lost": lost & self.achieved})
        self.entered = None if self.entered in lost and not is_entering else self.entered
        self.achieved -= lost
        self.come -= lost
        self.count |= dict.fromkeys(lost & self.count.keys(), 0)
        for id in lost:
            for table in (self.levels, self.assigned, self.ends, self.paused, self.best):
                table.pop(id, None)
        for id in lost & self.amount.keys():
            self.amount[id], self.earned[id] = self.start_of(id), 0
        self.held = {id: it for id, it in self.held.items() if not lost & {id, self.world["resource"][id]["rate"][2]}}
        self.reset_at |= {id: {clock: self.reading(clock) for clock in self.time} for id in prestiges}

    def end_challenge(self, *, may_win):
        """Gives the rewards that are to be paid after the reset."""
        id, challenge, rewards = self.entered, self.world["challenge"][self.entered], []
        if may_win and self.holds(challenge["goal"]):
            self.levels[id] += 1
            rewards = self.worked_out(challenge.get("rewards", []))
        self.entered = None
        return rewards

    def do_prestige(self, id):
        if not self.allows(self.world["prestige"][id]):
            return False
        rewards, won = self.worked_out(self.world["prestige"][id]["rewards"]), []
        if self.entered and self.world["challenge"][self.entered]["reset"] in self.with_included(id):
            self.seen.add("prestige that ends a challenge")
            won = self.end_challenge(may_win=True)
        self.reset(id)
        self.resets[id] += 1
        self.give([*won, *rewards])
        return True

    def do_enter(self, id):
        challenge = self.world["challenge"][id]
        if accepted := not self.entered and self.allows(challenge) and self.levels[id] < challenge["max_level"]:
            self.entered = id
            self.reset(challenge["reset"], is_entering=True)
        return accepted

    def do_finish(self):
        return (
            self.entered and self.holds(self.world["challenge"][self.entered]["goal"]) and self.do_leave(may_win=True)
        )

    def do_leave(self, *, may_win=False):
        if not self.entered:
            return False
        prestige = self.world["challenge"][self.entered]["reset"]
        rewards = self.end_challenge(may_win=may_win)
        self.reset(prestige)
        self.give(rewards)
        return True

    # Events

    def do_answer(self, id, number=None):
        event = self.world["event"][id]
        choice = event["choices"][int(number) - 1] if number else {"rewards": event["rewards"]}
        rewards = self.worked_out(choice.get("rewards", []))
        if accepted := id in self.come and self.allows(choice) and self.pay(choice.get("cost", {})):
            self.come.discard(id)
            self.ends.pop(id, None)
            self.give(rewards, f"event:demo.{id}")
            self.keep_the_wait(id)
        return accepted

    def turn(self, over):
        for id, event in self.world["event"].items():
            clock, stream = event["clock"], f"event:demo.{id}"
            if id in over and id in self.come:
                self.seen.add("event that is lost")
                self.come.discard(id)
            elif id in over and ("lasts" in event or "choices" in event):
                self.come.add(id)
                if "lasts" in event:
                    self.begin(id, clock, event["lasts"])
            elif id in over:
                self.seen.add("event that pays itself")
                self.give(self.worked_out(event["rewards"]), stream)
            self.keep_the_wait(id)

    def keep_the_wait(self, id):
        event = self.world["event"][id]
        clock, stream = event["clock"], f"event:demo.{id}"
        if id in self.come or (id in self.ends) == bool(self.allows(event)):
            return
        if id in self.ends:
            self.seen.add("wait that pauses")
            self.paused[id] = Fraction(self.ends.pop(id)[1] - self.reading(clock), SECOND)
        elif id in self.paused:
            self.begin(id, clock, self.paused.pop(id))
        elif isinstance(every := event["every"], dict):
            seconds = every["min"] + (every["max"] - every["min"]) * Fraction(self.random(stream))
            self.begin(id, clock, Fraction(math.ceil(seconds * SECOND), SECOND))
        else:
            self.begin(id, clock, self.value(every))

    # Automations

    def ready_automations(self):
        for id, it in sorted(self.world["automation"].items(), key=lambda item: item[1]["order"]):
            if id in self.switched_on and id not in self.ends and self.speed[it["clock"]]:
                yield id, it

    def automate(self):
        for id, it in self.ready_automations():
            if self.allows(it) and self.allows(it, "when"):
                self.is_automating = True
                accepted = []
                for command in it["do"]:
                    accepted.append(self.command(*command.split()))
                    self.observe()
                self.is_automating = False
                if any(accepted):
                    self.seen.add("automation")
                    self.begin(id, it["clock"], it["every"])

    def wants_of(self, verb, id=None, many="1"):
        """The conditions and the prices that a command waits for."""
        kind = {"research": "tech", "act": "action", "prestige": "prestige", "enter": "challenge", "start": "project"}
        entry = self.world[kind[verb]][id] if verb in kind else {}
        if verb == "answer" and "choices" in self.world["event"][id]:
            entry, many = self.world["event"][id]["choices"][int(many) - 1], "1"
        if verb == "start" and self.world["queue"][entry["queue"]].get("repeat") == "always":
            # Its price is read with another cancelled, so it too is tried on whole seconds.
            self.is_in_doubt |= any(isinstance(it, tuple) for it in entry.get("cost", {}).values())
        if verb == "finish" and self.entered:
            yield self.world["challenge"][self.entered]["goal"]
        yield from [entry["unlock"]] if "unlock" in entry else []
        cost, rounds = entry.get("cost", {}), 1 if many == "max" else int(many)
        if rounds > 1 and entry:
            # Such a count cannot say what it waits for, and is tried on whole seconds.
            is_fed = any(repr(it) in repr(entry.get("rewards")) for it in cost) or "level(s" in repr(cost)
            self.is_in_doubt |= len(cost) > 1 or is_fed or entry.get("unlock", ["text"])[0] != "text"
        total, counts = Counter(), self.count if verb == "act" else self.levels
        for done in range(rounds if cost else 0):
            counts[id] += done
            total.update(self.prices(cost))
            counts[id] -= done
        yield from (("plain", price, id, id) for id, price in total.items())

    # The moments at which something happens

    def conditions_in_play(self):
        yield from (it["unlock"] for id, it in self.world["achievement"].items() if id not in self.achieved)
        yield from (it["unlock"] for id, it in self.world["event"].items() if "unlock" in it and id not in self.come)
        for _, it in self.ready_automations():
            yield from [it["when"]] if "when" in it else []
            yield from (want for command in it["do"] for want in self.wants_of(*command.split()))

    def followed_amounts(self):
        """Those that matter whichever way they are crossed."""
        yield from ((it[2], self.value(it[1])) for it in self.conditions_in_play() if it[0] == "plain")
        for id, skill in self.world["skill"].items():
            has, lacks = self.needs_of(id)
            yield from ((skill["xp"], need) for need in (has[-1], *lacks))
        for pool in {it["pool"] for it in self.world["job"].values()} & self.amount.keys():
            yield from ((pool, self.size_of(pool) + more) for more in (0, 1))

    def awaited_amounts(self):
        yield from ((id, self.value(least), is_start) for id, least, is_start in super().awaited_amounts())
        yield from ((id, least, False) for id, least in self.followed_amounts())

    def readings_of_note(self, rates):
        yield from super().readings_of_note(rates)
        for form, least, *names in self.conditions_in_play():
            if form == "since" and (left := least - self.since(*names)) > 0:
                yield names[1], self.reading(names[1]) + left * SECOND

    def until_one_falls(self, rates, step):
        for id, least in self.followed_amounts():

            def lacks(wait, id=id, least=least):
                return not enough(self.later(id, rates, wait), least)

            if id in rates and lacks(step) and not lacks(0):
                self.see({"skill that falls with time": id == "xp", "pool that shrinks with time": id == "crew"})
                step = first_of(0, step, lacks)
                # What turns itself off again at once may be held off, or may be missed.
                self.is_in_doubt |= self.lived + step - self.rose_at.get((id, least), -math.inf) <= SECOND
            elif id in rates and lacks(0):
                self.rose_at[id, least] = self.lived + step
        return step

    def expected_values(self):
        for kind in ("tech", "challenge", "skill"):
            yield from ((f"level({id})", self.read_level(id)) for id in self.world[kind])
        for kind, function in {
            "challenge": "active",
            "event": "active",
            "job": "workers",
            "prestige": "resets",
        }.items():
            yield from ((f"{function}({id})", getattr(self, f"read_{function}")(id)) for id in self.world[kind])
        yield from (
            (f"since({id}, {clock})", self.since(id, clock)) for id in self.world["prestige"] for clock in self.time
        )
        yield from ((f"idle({it['pool']})", self.read_idle(it["pool"])) for it in self.world["job"].values())
        for id, exponent in self.world["manner"]["exponents"].items():
            yield f"best({id}) / 1e{exponent}", self.read_best(id)

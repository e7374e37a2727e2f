import starcore


def value(name, **more):
    return {"$ref": f"common.json#/$defs/{name}", "description": name, **more}


JOB = {
    "properties": {
        "clock": value("reference", **{"x-kind": "clock"}),
        "takes": value("duration"),
        "for": {"type": "string"},
        "visible": {"type": "array", "items": {"type": "string"}},
        "ends_with": value("reference", **{"x-kind": "event"}),
    },
    "required": ["name", "clock", "takes", "ends_with"],
}


class Jobs(starcore.System):
    name = "jobs"
    kinds = (
        starcore.Kind("job", JOB, record={"done": 0, "workers": "nobody"}),
        starcore.Kind("event", {"properties": {"pays": value("formula")}}, record={"here": "no"}),
        starcore.Kind("table", {"properties": {"rows": {"type": "integer"}}}),
    )
    initial_state = {"sold": 0}  # noqa: RUF012

    @classmethod
    def check(cls, content, findings):
        for job in content.entries("job"):
            if job["takes"].constant > 86400:
                findings.warn(job, "slow-job", "this job takes more than a day", at="takes")

    @starcore.command("assign", "job")
    def assign(self, job):
        yield
        self.game.update(job, workers="Ada")
        self.game.set_timer(job, self.game.duration(job["takes"]))

    @starcore.command("sell", "word", "integer?")
    def sell(self, what, count=1):
        wares = self.game.entry("resource", what)
        yield
        self.game.add(wares, -count)
        self.game.add("coin", count * self.game.evaluate("price"))
        with self.edit() as state:
            state["sold"] += count
        self.game.emit("sold", wares, tip=1)

    @starcore.command("wind_up")
    def wind_up(self):
        yield
        self.game.do(f"sell wares {len(self.game.content.entries('job')) + len(self.game.records('job'))}")

    @starcore.step(starcore.Phase.FINISH)
    def finish(self):
        for job in self.game.expired("job"):
            self.game.set_timer(job, None)
            self.game.update(job, done=self.done(job) + 1)
            self.game.update(self.game.entry("event", "fair"), here="was")
            self.game.emit("job_done", job)

    @starcore.function("best", "job")
    @starcore.function("level", "job")
    def done(self, job):
        return self.game.record(job)["done"]


@starcore.function("pick", "number")
def pick(game, number):
    return number * len(game.content.entries("job"))


@starcore.hookimpl
def starcore_systems():
    yield Jobs


@starcore.hookimpl
def starcore_functions():
    yield pick


@starcore.hookimpl
def starcore_section_types():
    yield starcore.SectionType("jobs", {"properties": {"motto": {"type": "string"}}})


@starcore.hookimpl
def starcore_event(game, event):
    if event.name == "sold":
        game.add("coin", event.data["tip"])
    elif event.entry and event.entry.kind == "job":
        game.add("coin", game.evaluate(event.entry["ends_with"]["pays"]))

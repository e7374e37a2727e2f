"""The rules of loadouts."""

from starcore import Number, Refused, Steps, System, command, phrase
from starcore.systems.jobs.rules import Jobs
from starcore.systems.jobs.spec import Job, Loadout, LoadoutView


class Loadouts(System):
    name = "loadouts"
    kinds = (Loadout,)
    self_contained = True

    @command("store", Loadout)
    def store(self, loadout: Loadout) -> Steps:
        if not (present := self._present(loadout)):
            raise Refused(phrase("loadout.nothing"))
        yield
        self.game.update(loadout, assigned=present)

    @command("wear", Loadout)
    def wear(self, loadout: Loadout) -> Steps:
        """A job that cannot have its workers now goes short, as it would have if it had kept them."""
        if not (kept := self.game.record(loadout).assigned):
            raise Refused(phrase("loadout.empty", loadout=loadout))
        yield
        jobs, counts = self.game.system(Jobs), {job: kept.get(job.id, 0.0) for job in self._jobs(loadout)}
        jobs.staff({job: count for job, count in counts.items() if count != jobs.assigned(job)})

    def view(self, entry: Loadout) -> LoadoutView:
        game, kept = self.game, self.game.record(entry).assigned
        return LoadoutView(
            entry,
            tuple(it for it in self._jobs(entry) if it.id in kept),
            bool(kept) and kept == self._present(entry),
            game.button(f"store {entry.id}"),
            game.button(f"wear {entry.id}"),
        )

    def _jobs(self, loadout: Loadout) -> list[Job]:
        return [it for it in self.game.content.entries(Job) if it.tagged(loadout.jobs)]

    def _present(self, loadout: Loadout) -> dict[str, Number]:
        return {it.id: count for it in self._jobs(loadout) if (count := self.game.record(it).assigned)}

"""The views of queues and projects."""

from collections.abc import Mapping, Sequence
from typing import Any

from starcore import Game, Number, Receipt
from starcore.kit import Resource, add
from starcore.systems.projects.slots import Slots
from starcore.systems.projects.spec import Completion, Project, ProjectView, Queue, QueueView


def project_view(slots: Slots, project: Project) -> ProjectView:
    game, queue, record = slots.game, project.queue, slots.game.record(project)
    state = slots.state(project)
    unlocked = game.holds(project.unlock)
    displaced = slots.displaced(queue) if state == "idle" else []
    is_asked = queue.repeat and not (queue.always_repeats and (record.repeat or state == "idle"))
    turned = "off" if record.repeat else "on"
    return ProjectView(
        project,
        "locked" if state == "idle" and not unlocked else state,
        slots.next_slot(queue, displaced) if state == "idle" else record.slot or None,
        game.duration(project.duration) if state in ("idle", "waiting") else record.duration,
        slots.remaining(project),
        record.completed,
        record.repeat,
        game.later(lambda: game.need(project.unlock) if project.unlock and not unlocked else None),
        game.later(lambda: game.prices(project.cost)),
        game.later(lambda: game.describe(project.rewards)),
        game.later(lambda: game.button(f"start {project.id}")),
        game.later(lambda: game.button(f"cancel {project.id}")),
        game.later(lambda: game.button(f"claim {project.id}")),
        game.later(lambda: game.button(f"repeat {project.id} {turned}")) if is_asked else None,
        tuple(displaced),
    )


def queue_view(slots: Slots, queue: Queue, projects: Sequence[Project]) -> QueueView:
    game, held, record = slots.game, slots.held(queue), slots.game.record(queue)
    under_way = set(slots.under_way())
    shown: dict[bool, list[Project]] = {True: [], False: []}
    for project in projects:
        if project in under_way or game.shows(project):
            shown[project in under_way or game.holds(project.unlock)].append(project)
    numbers = range(1, max([slots.size(queue), *held]) + 1)
    return QueueView(
        queue,
        tuple(game.view(held[number]) if number in held else None for number in numbers),
        tuple(shown[True]),
        tuple(shown[False]),
        record.claims,
        record.total_claims,
        game.later(lambda: _by_resource(game, record.paid)),
        game.later(lambda: tuple(_completion(game, page) for page in record.history)),
        game.later(lambda: game.button(f"claim_all {queue.id}")),
    )


def _by_resource(game: Game, amounts: Mapping[str, Number]) -> dict[Resource, Number]:
    totals: dict[Resource, Number] = {}
    for id, amount in amounts.items():
        if resource := game.content.find(Resource, id):
            totals[resource] = add(totals.get(resource, 0.0), amount)
    return totals


def _completion(game: Game, page: Mapping[str, Any]) -> Completion:
    project = game.content.find(Project, page["project"])
    found = filter(None, (game.content.find(kind, id) for kind, id in page["found"]))
    gains = Receipt(_by_resource(game, page["gains"]), found=list(found)).texts
    return Completion(project, project or page["project"], game.age - page["at"], gains)

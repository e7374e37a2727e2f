"""What `starcore validate` says about stories. Starting the game runs only the checks that find plain errors."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches

from starcore import Content, Findings

from .branches import Graph, check_branches, reachable
from .cast import check_cast
from .scenes import Way, scenes_by_story, ways
from .search import Search
from .spec import (
    Scene,
    Story,
    StoryAsset,
)

# Each guess compares a name with every scene's.
_MOST_GUESSES = 20


def check_stories(content: Content, findings: Findings) -> None:
    stories = scenes_by_story(content)
    read = _check_flag_reads(content, findings) if stories else set()
    without_story = [scene for scene in content.entries(Scene) if not scene.story]
    for story, scenes in stories.items():
        sound = _check_start(story, findings) and not without_story
        sound &= all([_check_scene(scene, findings) for scene in scenes])  # noqa: C419 (each one reports)
        _check_attributes(story, findings)
        for scene in scenes:
            check_cast(scene, findings)
        if findings.thorough and not findings.is_faulty(story):
            _check_flags_used(story, scenes, read, findings)
            if story.start in scenes and not without_story:
                _check_shape(story, scenes, findings, sound=sound)
    for asset in content.entries(StoryAsset):
        if not asset.file and not asset.layers and not findings.is_faulty(asset):
            findings.error(asset, "missing-key", f"asset.{asset.local_id} needs `file` or `layers`")


def _check_start(story: Story, findings: Findings) -> bool:
    start = story.start
    if start and start.story not in (None, story):
        message = f"story.{story.local_id} starts at `{start.local_id}`, a scene of story.{start.story.local_id}"
        findings.error(story, "wrong-story", message, at="start")
    return bool(start) and not findings.is_faulty(story)


def _check_attributes(story: Story, findings: Findings) -> None:
    for name in () if findings.is_faulty(story) else [it for it in story.attributes if it not in story.flags]:
        message, hint = _no_flag(story, name)
        findings.error(story, "unknown-flag", message, at=f"attributes.{name}", hint=hint)


def _check_scene(scene: Scene, findings: Findings) -> bool:
    """Returns whether its ways out are all as their writer meant them."""
    story, exits, sound = scene.story, ways(scene), not findings.is_faulty(scene)
    if scene.ending and exits:
        message = f"scene.{scene.local_id} is an ending, so nothing can follow it"
        findings.error(scene, "bad-value", message, at=exits[0].path, hint="remove this, or `ending`")
    elif sound and not scene.ending and not exits:
        hint = "give it `next` or `choices`, or mark it `ending = true`"
        findings.error(scene, "dead-end", f"scene.{scene.local_id} leads nowhere", hint=hint)
    if sound and scene.picture and not scene.ending:
        message = f"scene.{scene.local_id} is no ending, so its `picture` would never be shown"
        findings.error(scene, "bad-value", message, at="picture", hint="use `background` or `cutscene`")
    for way in exits:
        if way.to.story not in (None, story):
            message = f"`{way.to.local_id}` is a scene of story.{way.to.story.local_id}, not of story.{story.local_id}"
            findings.error(scene, "wrong-story", message, at=way.path)
            sound = False
        for name in way.sets:
            if name not in story.flags and not findings.is_faulty(story):
                message, hint = _no_flag(story, name)
                findings.error(scene, "unknown-flag", message, at=f"{way.path}.set.{name}", hint=hint)
                sound = False
    return sound


def _no_flag(story: Story, name: str) -> tuple[str, str]:
    close = get_close_matches(name, story.flags, n=1)
    hint = f"did you mean `{close[0]}`?" if close else "declare it in the story's `flags`"
    return f"story.{story.local_id} has no flag `{name}`", hint


def _check_flag_reads(content: Content, findings: Findings) -> set[tuple[Story, str]]:
    """Returns the flags that are read. Working out a flag's own new value is not a use of it."""
    read = set()
    setting = {value: name for it in content.entries(Scene) for way in ways(it) for name, value in way.sets.items()}
    stories = set(content.entries(Story))
    # Another pack may have a function of this name too.
    calls = [(formula, given) for formula, given in findings.calls("flag") if len(given) == 2 and given[0] in stories]
    for formula, (story, name) in calls:
        if name not in story.flags and not findings.is_faulty(story):
            message, hint = _no_flag(story, name)
            findings.error(formula.owner, "unknown-flag", message, at=formula, hint=hint)
        if setting.get(formula) != name:
            read.add((story, name))
    return read


def _check_flags_used(
    story: Story, scenes: Sequence[Scene], read: Collection[tuple[Story, str]], findings: Findings
) -> None:
    unread = {name for name in story.flags if (story, name) not in read and name not in story.attributes}
    for scene in filter(findings.is_faulty, scenes):
        written = str({**findings.written(scene), "choices": _conditions(findings.written(scene).get("choices"))})
        unread = {name for name in unread if not get_close_matches(name, _words(written), n=1)}
    for scene, way in [(it, way) for it in scenes for way in ways(it)]:
        for name in sorted(unread & way.sets.keys()):
            unread.remove(name)
            message, hint = f"the flag `{name}` is set but never read", "read it in a `when`, or remove it"
            findings.warn(scene, "unused-flag", message, at=f"{way.path}.set.{name}", hint=hint)


def _conditions(choices: object) -> list[object]:
    tables = [it for it in choices if isinstance(it, Mapping)] if isinstance(choices, list) else []
    return [it.get(key) for it in tables for key in ("when", "needs")]


def _words(text: str) -> set[str]:
    return set("".join(letter if letter.isalnum() or letter == "_" else " " for letter in text).split())


def _check_shape(story: Story, scenes: Sequence[Scene], findings: Findings, *, sound: bool) -> None:
    graph: Graph = {scene: ways(scene) for scene in scenes}
    linked = set(reachable(graph, [story.start, *_probably_meant(scenes, findings)]))
    for scene in scenes:
        if scene not in linked:
            message = f"no scene that can be reached leads to scene.{scene.local_id}"
            findings.warn(scene, "unreachable-scene", message, hint="lead to it with a choice or `next`, or remove it")
    offers = {}
    if sound:
        search = Search(story, scenes)
        graph = {scene: [it for it in graph[scene] if it.path in taken] for scene, taken in search.taken.items()}
        offers = search.offers
        _check_states([scene for scene in scenes if scene in linked], search, findings)
        _check_loops(graph, findings)
    else:
        # Which of several routes is taken hangs on flags, and those cannot be followed past a fault.
        graph = {scene: [] if len(exits) > 1 and scene.next is not None else exits for scene, exits in graph.items()}
    for scene in graph:
        if not findings.is_faulty(scene):
            check_branches(scene, graph, offers.get(scene), findings)


def _probably_meant(scenes: Sequence[Scene], findings: Findings) -> Iterator[Scene]:
    """A scene is not called unreachable just because the way to it is misspelled."""
    by_id = {scene.local_id: scene for scene in scenes}
    faulty = [findings.written(scene) for scene in scenes if findings.is_faulty(scene)]
    names = [name for table in faulty for name in _strings({**table, "name": "", "texts": "", "story": ""})]
    yield from (by_id[name] for name in names if name in by_id)
    for name in [name for name in names if name not in by_id and name.isidentifier()][:_MOST_GUESSES]:
        yield from (by_id[it] for it in get_close_matches(name, by_id, n=1))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(part)


def _check_states(scenes: Sequence[Scene], search: Search, findings: Findings) -> None:
    for scene in scenes:
        if scene not in search.taken:
            code, noun = ("unreachable-ending", "ending") if scene.ending else ("unreachable-scene", "scene")
            message = f"no combination of flags leads to the {noun} `{scene.local_id}`"
            findings.warn(scene, code, message, hint="check each `when` and `set` on the way to it")
        elif scene in search.stuck and ways(scene):
            flags = ", ".join(f"{name} = {value:g}" for name, value in search.stuck[scene].items())
            message = f"scene.{scene.local_id} has no way on" + (f" when {flags}" if flags else "")
            report = findings.error if search.exact else findings.warn
            report(scene, "dead-end", message, hint="end `next` with a scene that has no `when`")


def _check_loops(graph: Graph, findings: Findings) -> None:
    backwards: dict[Scene, list[Way]] = {}
    for scene, exits in graph.items():
        for way in exits:
            backwards.setdefault(way.to, []).append(way._replace(to=scene))
    can_stop = set(reachable(backwards, [scene for scene, exits in graph.items() if not exits]))
    told: set[Scene] = set()
    for scene in graph:
        if scene not in can_stop and scene not in told:
            told |= set(reachable(graph, [scene], told.__contains__))
            message = f"from scene.{scene.local_id} the story goes round for ever, and reaches no ending"
            findings.warn(scene, "dead-end", message, hint="add a way out of the loop")

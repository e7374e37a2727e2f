"""Who is on stage, and with which face."""

from collections.abc import Iterable
from typing import NamedTuple

from starcore import Findings

from .spec import Appearance, Cast, Character, Media, Paragraph, Scene

LEFT, RIGHT = 0, 1


class Face(NamedTuple):
    character: Character | None
    """None for a `portrait` that narration puts on an empty stage."""
    portrait: Media | None


def _face(character: Character, expression: str | None = None) -> Face:
    return Face(character, character.expressions[expression] if expression else character.portrait)


def _members(cast: Cast | None) -> list[tuple[Character, str | None]]:
    return [(it.character, it.expression) if isinstance(it, Appearance) else (it, None) for it in cast or ()]


def _speakers_face(said: Paragraph) -> Face | None:
    if said.speaker is None or said.offstage:
        return None
    expression = said.expression or dict(_members(said.cast)).get(said.speaker)
    return Face(said.speaker, said.portrait) if said.portrait else _face(said.speaker, expression)


class Stage(NamedTuple):
    places: tuple[Face | None, Face | None] = (None, None)
    for_two: bool = False
    """Until a `cast` is given, each speaker takes the place of the last."""
    spoke_last: int = LEFT

    @classmethod
    def opening(cls, scene: Scene) -> "Stage":
        alone = cls((_face(scene.character) if scene.character else None, None), for_two=scene.cast is not None)
        return _recast(alone, scene.cast) if scene.cast else alone

    def at(self, said: Paragraph) -> "Stage":
        """As it is while a paragraph is shown."""
        stage = self if said.cast is None else _recast(self, said.cast)
        if face := _speakers_face(said):
            return _placed(stage, _side_for(stage, face), face)
        if said.portrait and not said.speaker:
            held = stage.places[stage.spoke_last]
            return _placed(stage, stage.spoke_last, Face(held and held.character, said.portrait))
        return stage


def _recast(stage: Stage, cast: Cast) -> Stage:
    worn = {it.character: it for it in stage.places if it}
    faces = [_face(it, expression) if expression else worn.get(it, _face(it)) for it, expression in _members(cast)]
    left, right, *_ = *faces, None, None
    return Stage((left, right), True, RIGHT if right and right == stage.places[stage.spoke_last] else LEFT)


def _side_for(stage: Stage, face: Face) -> int:
    present = [it and it.character for it in stage.places]
    if face.character in present:
        return present.index(face.character)
    return LEFT if not stage.for_two else present.index(None) if None in present else 1 - stage.spoke_last


def _placed(stage: Stage, side: int, face: Face) -> Stage:
    left, right = stage.places
    return Stage((face, right) if side == LEFT else (left, face), stage.for_two, side)


def faces_in(scene: Scene, paragraphs: Iterable[Paragraph]) -> list[Face]:
    """Those that are on stage at some of a scene's paragraphs, each once."""
    stage = Stage.opening(scene)
    faces = list(stage.places)
    for said in paragraphs:
        stage = stage.at(said)
        faces += stage.places
    return list(filter(None, dict.fromkeys(faces)))


def check_cast(scene: Scene, findings: Findings) -> None:
    if findings.is_faulty(scene):
        return
    _check_members(scene, scene.cast, "cast", findings)
    for index, said in enumerate(scene.paragraphs):
        path = f"texts.{index}"
        _check_members(scene, said.cast, f"{path}.cast", findings)
        if said.speaker:
            _check_expression(scene, said.speaker, said.expression, f"{path}.expression", findings)
        elif name := "expression" if said.expression is not None else "offstage" if said.offstage else None:
            hint = "add `speaker`; for someone who only listens, write `cast = [{ character = …, expression = … }]`"
            findings.error(scene, "missing-key", f"`{name}` needs a `speaker`", at=f"{path}.{name}", hint=hint)


def _check_members(scene: Scene, cast: Cast | None, path: str, findings: Findings) -> None:
    members = _members(cast)
    for index, (character, expression) in enumerate(members):
        _check_expression(scene, character, expression, f"{path}.{index}.expression", findings)
    if len(members) == 2 and members[LEFT][0] is members[RIGHT][0]:
        message = f"character.{members[LEFT][0].local_id} cannot stand on both sides"
        findings.error(scene, "bad-value", message, at=f"{path}.1")


def _check_expression(scene: Scene, character: Character, name: str | None, path: str, findings: Findings) -> None:
    if name is None or findings.is_faulty(character) or name in character.expressions:
        return
    from difflib import get_close_matches

    close, known = get_close_matches(name, character.expressions, n=1), ", ".join(character.expressions)
    hint = f"did you mean `{close[0]}`?" if close else f"it has: {known}" if known else "add it to its `expressions`"
    message = f"character.{character.local_id} has no expression `{name}`"
    findings.error(scene, "unknown-expression", message, at=path, hint=hint)

"""The faceted sphere."""

import math
from functools import cache, lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..geometry import Point
from ..paint.painter import Painter
from ..theme import Color, mix

Mesh = NDArray[np.float64]
TURNING = 0.16
"""Radians a second."""
_LIGHT = np.array([-0.48, -0.58, 0.66])
_RIM_LIGHT = np.array([0.72, 0.66, -0.2])
_TILT = np.array([[0.94, 0.342, 0], [-0.321, 0.883, 0.342], [0.117, -0.321, 0.94]])
_RIM = "#38D6F0"
_VIOLETS = ("#1C0B58", "#6430D0", "#DD66F2", "#FFEFFF")


def _unit(vectors: Mesh) -> Mesh:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


@cache
def _mesh(splits: int) -> Mesh:
    """An icosahedron with each face quartered `splits` times, as faces × corners × xyz, wound outwards."""
    golden = (1 + 5**0.5) / 2
    corners = [np.roll((0, a, b * golden), turn) for a in (-1, 1) for b in (-1, 1) for turn in range(3)]
    triples = combinations(corners, 3)
    faces = _unit(np.array([face for face in triples if all(math.dist(*side) < 2.1 for side in combinations(face, 2))]))
    for _ in range(splits):
        a, b, c = faces.transpose(1, 0, 2)
        ab, bc, ca = _unit(a + b), _unit(b + c), _unit(c + a)
        faces = np.concatenate([np.stack(part, 1) for part in ((a, ab, ca), (ab, b, bc), (ca, bc, c), (ab, bc, ca))])
    inwards = np.linalg.det(faces) < 0
    faces[inwards] = faces[inwards, ::-1]
    return faces


@cache
def _surface(splits: int) -> tuple[Mesh, Mesh, NDArray[np.intp]]:
    """The faces, their normals, and the face across each of their edges."""
    faces = _mesh(splits)
    normals = _unit(np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0]))
    rings = [[tuple(corner) for corner in face] for face in faces.round(6).tolist()]
    owners = {(ring[side - 1], ring[side]): number for number, ring in enumerate(rings) for side in range(3)}
    return faces, normals, np.array([[owners[ring[side - 2], ring[side]] for side in range(3)] for ring in rings])


@lru_cache(maxsize=8192)
def _shade(light: int, rim: int, color: Color | None) -> Color:
    """Light and rim light count in hundredths."""
    stops = _VIOLETS
    if color:
        stops = (mix(color, "#000018", 0.85), mix(color, "#000030", 0.5), color, mix(color, "#FFFFFF", 0.9))
    stop, share = divmod(max(0, min(2.999, light / 38 if light < 76 else 2 + (light - 76) / 24)), 1)
    return mix(mix(stops[int(stop)], stops[int(stop) + 1], share), _RIM, rim / 100)


def paint_crystal(painter: Painter, center: Point, radius: float, color: Color | None = None) -> None:
    """It turns with the painter's time. Violet, unless given a colour."""
    faces, normals, neighbours = _surface(2 if radius > 130 else 1)
    cos, sin = math.cos(0.5 + painter.time * TURNING), math.sin(0.5 + painter.time * TURNING)
    turn = np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]]) @ _TILT
    normals = normals @ turn
    front = normals[:, 2] > 0.01
    # No two facets are polished quite alike.
    grain = np.sin(np.flatnonzero(front) * 12.9898) * 8
    lights = (((normals[front] @ _LIGHT) * 0.5 + 0.5) ** 1.7 * 88 + grain).astype(int).tolist()
    rims = ((normals[front] @ _RIM_LIGHT).clip(0, 1) ** 2.4 * 85).astype(int).tolist()
    corners = (faces[front] @ turn)[..., :2] * radius + center
    shades = [
        (_shade(light + 5, rim, color), _shade(light - 5, rim, color)) for light, rim in zip(lights, rims, strict=True)
    ]
    painter.facets(corners, shades, "#FFE6FF58", ~front[neighbours[front]] @ (1, 2, 4))

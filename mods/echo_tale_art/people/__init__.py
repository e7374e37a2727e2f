"""The cast of both tales, head and shoulders, looking to the right."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from . import abacus, city, dig, fleet, post
from .moods import MOODS

_PEOPLE = {
    "abacus": abacus.portrait,
    **{name: person.portrait for group in (dig, city, post, fleet) for name, person in group.PEOPLE.items()},
}
# Those who are on stage for a scene or two have fewer faces.
_BRIEF = ("du_shaved", "marit_old", "ilan_old", "oren_old", "wen", "oda", "bree", "hask", "moro", "marit_winter")

PORTRAITS: dict[str, Callable[[], Image.Image]] = {
    name + f"_{mood}" * (mood != "calm"): partial(draw, mood)
    for name, draw in _PEOPLE.items()
    for mood in MOODS
    if not (mood == "startled" and name in _BRIEF)
}

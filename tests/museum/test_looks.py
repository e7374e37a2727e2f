"""The finished museum on screen: figures and labels keep apart, and nothing is clipped."""

import json
import math
from itertools import combinations

import pytest

import starcore
from client.conftest import gl_window  # noqa: F401
from museum.test_links import FINISHED, OTHERS
from starcore_arcade.app import App
from starcore_museum.client.floor import tags
from starcore_museum.client.floor.throng import BEAT, Throng
from starcore_museum.rules import views

HALLS = ("prehistory", "marine", "wasteland", "cosmos", "lodge", "builders")


@pytest.fixture
def finished(content_of):
    return starcore.Game(content_of("museum", *OTHERS), json.loads(FINISHED.read_bytes()))


@pytest.mark.parametrize("hall", HALLS)
def test_figures_keep_apart_keep_moving_and_spread_over_the_floor(finished, hall):
    floor = views.floor(finished, finished.entry("museum_hall", hall))
    throng, inside, walking, tiles = Throng(floor), 0, 0, 0
    for moment in range(200):
        poses = [pose for it in throng.figures if (pose := throng.pose(it, moment * BEAT * 1.5))]
        assert min(math.dist(one.place, other.place) for one, other in combinations(poses, 2)) > 0.25
        inside, walking = inside + len(poses), walking + sum(it.walking for it in poses)
        tiles += len({(round(it.place[0]), round(it.place[1])) for it in poses})
    assert inside > 200 * len(throng.figures) / 3 and walking > inside / 4 and tiles > inside / 2


@pytest.mark.parametrize("language", ["en", "zh"])
def test_in_a_finished_museum_no_label_is_on_another_and_no_text_is_clipped(finished, gl_window, monkeypatch, language):  # noqa: F811
    app, boxes, paint = App(finished, language), [], tags.Tags.paint
    monkeypatch.setattr(tags.Tags, "paint", lambda self: (boxes.append([it[0] for it in self.placed]), paint(self)))
    gl_window.show(app)
    app.client.open_tab("museum.museum")
    app.fit((1024, 640))
    app.ui.frame()
    chosen = app.client.state("museum")["chosen"]
    for hall, chosen.page in (*((it, "floor") for it in HALLS), ("builders", "field"), ("builders", "orders")):
        chosen.hall, chosen.overlay = finished.entry("museum_hall", hall), "buzz"
        app.ui.refresh()
        assert not [it.text for it in app.ui.texts() if it.clipped] and not app.ui.attention.faults
        assert app.client.music is chosen.hall.music
    assert all(len(it) > 5 for it in boxes) and len(boxes) >= len(HALLS)
    assert all(one.intersect(other).empty for it in boxes for one, other in combinations(it, 2))

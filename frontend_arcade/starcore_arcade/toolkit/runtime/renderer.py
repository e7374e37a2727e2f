"""Put a `Ui` on the screen. This is the only module of the toolkit that touches OpenGL."""

from array import array
from collections import deque
from importlib.resources import files
from itertools import chain
from weakref import WeakKeyDictionary, WeakSet

from arcade.gl import Buffer, BufferDescription, Context, Framebuffer, Program, Texture2D
from PIL import Image
from pyglet import gl

from ..frame import Animation, Frame
from ..geometry import Rect
from ..paint.painter import INSTANCE, Batch
from ..paint.picture import Picture
from . import damage
from .ui import Ui

_ATTRIBUTES = ("bounds", "in_place", "in_form", "in_mode", "in_fill", "in_fill_to", "in_border", "in_glow")
_MOST_BUFFERS = 4


def _program(context: Context, name: str) -> Program:
    vertex, fragment = ((files(__package__) / f"{name}.{kind}").read_text("utf-8") for kind in ("vert", "frag"))
    return context.program(vertex_shader=vertex, fragment_shader=fragment)


def _fill(buffer: Buffer, data: bytes) -> None:
    buffer.orphan(len(data))
    buffer.write(data)


def _within(layers: list[Batch | Animation], regions: list[Rect]) -> list[Batch | Animation]:
    if not regions:
        return []
    cropped = iter(damage.cropped([each for each in layers if isinstance(each, Batch)], regions))
    within = (each if isinstance(each, Animation) else next(cropped) for each in layers)
    return [each for each in within if isinstance(each, Animation) or each.instances]


def _painted(layers: list[Batch | Animation], ui: Ui) -> list[Batch]:
    return [part for layer in layers for part in (ui.animate(layer) if isinstance(layer, Animation) else [layer])]


class Renderer:
    """Keeps the last frame in a texture. It redraws only the regions that have changed or are animated."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._program, self._copier = _program(context, "shapes"), _program(context, "copy")
        self._program["picture"] = 1
        self._instances = context.buffer(reserve=INSTANCE.size * 1024, usage="stream")
        corners = BufferDescription(context.buffer(data=array("f", [0, 0, 1, 0, 0, 1, 1, 1])), "2f", ["corner"])
        shapes = BufferDescription(self._instances, "4f 4f 4f 4f 4f1 4f1 4f1 4f1", _ATTRIBUTES, instanced=True)
        self._quad = context.geometry([corners, shapes], mode=context.TRIANGLE_STRIP)
        self._regions = context.buffer(reserve=1024, usage="stream")
        regions = BufferDescription(self._regions, "4f", ["region"], instanced=True)
        self._region_quad = context.geometry([corners, regions], mode=context.TRIANGLE_STRIP)
        self._copied: tuple[frozenset[Rect], int] = frozenset(), 0
        self._atlas = context.texture((1, 1))
        self._textures: WeakKeyDictionary[Picture, tuple[int, Texture2D]] = WeakKeyDictionary()
        self._shown: WeakSet[Picture] = WeakSet()
        self._target = self._new_target((1, 1))
        self._program["window"] = self._target.size
        self._frame: Frame | None = None
        self._painted: list[damage.Painted] = []
        self._moving: list[Rect] = []
        self._around_animations: list[Batch | Animation] | None = None
        self._time, self._still = 0.0, False
        self.keeps_buffers = False
        """The window's buffers hold what was drawn in them, as a software driver's do, so only changes are copied."""
        self._unpresented: list[Rect] | None = None
        self._presented: deque[list[Rect] | None] = deque([None], maxlen=_MOST_BUFFERS)
        """What has changed since the last frame was presented, and what had for the last few. None is everything."""

    def render(self, ui: Ui) -> bool:
        """Bring the kept frame up to date. False when nothing changed, so that there is nothing to present."""
        frame = ui.shown()
        if frame is not self._frame or (self._still and not ui.reduced_motion):
            layers = self._adopt(frame, ui)
        elif self._moving and ui.motion_time != self._time:
            layers = self._around_animations = self._around_animations or _within(frame.layers, self._moving)
            self._note_drawn(self._moving)
        else:
            return False
        self._time = ui.motion_time
        batches = _painted(layers, ui)
        if not batches:
            return False
        self._upload_glyphs(ui)
        # Nothing is put back afterwards: each call to the driver counts, at thirty frames a second.
        self._target.use()
        self._context.enable(self._context.BLEND)
        self._context.blend_func = self._context.ONE, self._context.ONE_MINUS_SRC_ALPHA
        self._draw(batches)
        return True

    def present(self, *, whole: bool = True) -> None:
        """Copy the kept frame to the window. Each of its buffers has missed the changes of a few frames."""
        self._presented.append(None if whole else self._unpresented)
        self._unpresented = []
        if self.keeps_buffers and None not in self._presented:
            self._copy(frozenset([rect for rects in self._presented for rect in rects or ()]))
        else:
            self._context.copy_framebuffer(self._target, self._context.screen, depth=False)
            self._context.screen.use(force=True)

    def _copy(self, rects: frozenset[Rect]) -> None:
        """In one draw call: a software driver takes as long to set up each blit as to do them all."""
        if rects != self._copied[0]:
            regions = damage.regions_around(rects)
            self._copied = rects, len(regions)
            _fill(self._regions, array("f", chain.from_iterable(regions)).tobytes())
        self._context.screen.use(force=True)
        gl.glViewport(0, 0, *self._target.size)
        self._target.color_attachments[0].use(0)
        self._context.disable(self._context.BLEND)  # type: ignore[no-untyped-call]
        self._region_quad.render(self._copier, vertices=4, instances=self._copied[1])

    def image(self) -> Image.Image:
        pixels = Image.frombytes("RGBA", self._target.size, self._target.read(components=4))
        return pixels.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")

    def _new_target(self, size: tuple[int, int]) -> Framebuffer:
        return self._context.framebuffer(color_attachments=[self._context.texture(size)])

    def _adopt(self, frame: Frame, ui: Ui) -> list[Batch | Animation]:
        """Take a new layout, and return as much of it as must be drawn."""
        # An animation that stands still is compared like the rest, and so is seldom drawn again.
        self._still = ui.reduced_motion
        layers: list[Batch | Animation] = [*_painted(frame.layers, ui)] if self._still else frame.layers
        painted = damage.as_painted(layer for layer in layers if isinstance(layer, Batch))
        changed = damage.changes(self._painted, painted)
        self._drop_unshown(layers)
        moved = self._moving
        animations = () if self._still else frame.animations
        self._moving = damage.regions_around(
            Rect(*(side * frame.scale for side in each.clip)).inset(-1) for each in animations
        )
        self._frame, self._painted, self._around_animations = frame, painted, None
        if self._target.size != ui.pixel_size:
            self._target, changed = self._new_target(ui.pixel_size), None
            self._program["window"] = ui.pixel_size
        # A fresh atlas may hold other glyphs in the same places.
        if changed is None or (0, 0) in ui.atlas.pending:
            self._unpresented = None
            return layers
        changed = damage.regions_around(changed + moved + self._moving)
        self._note_drawn(changed)
        return _within(layers, changed)

    def _note_drawn(self, regions: list[Rect]) -> None:
        self._unpresented = regions if self._unpresented == [] else None

    def _drop_unshown(self, layers: list[Batch | Animation]) -> None:
        """Let go of the textures that neither the last layout nor this one shows."""
        laid_out = [layer.picture for layer in layers if isinstance(layer, Batch) and layer.picture]
        for picture in set(self._textures).difference(self._shown, laid_out):
            self._textures.pop(picture)[1].delete()  # type: ignore[no-untyped-call]
        self._shown = WeakSet(laid_out)

    def _upload_glyphs(self, ui: Ui) -> None:
        if not ui.atlas.pending:
            return
        old = self._atlas
        if old.width != ui.atlas.side or old.height < ui.atlas.height:
            self._atlas = self._context.texture((ui.atlas.side, ui.atlas.height))
            if old.width == ui.atlas.side:
                self._atlas.write(old.read(), viewport=(0, 0, *old.size))
            old.delete()  # type: ignore[no-untyped-call]
        for (u, v), image in ui.atlas.pending.items():
            self._atlas.write(image.tobytes(), viewport=(u, v, *image.size))
        ui.atlas.pending.clear()

    def _texture(self, picture: Picture) -> Texture2D:
        self._shown.add(picture)
        revision, texture = self._textures.get(picture, (0, None))
        if texture is None or revision != picture.revision:
            context = self._context
            edge = context.CLAMP_TO_EDGE
            texture = context.texture((picture.width, picture.height), data=picture.pixels, wrap_x=edge, wrap_y=edge)
            texture.build_mipmaps()
            texture.filter = context.LINEAR_MIPMAP_LINEAR, context.LINEAR
            self._textures[picture] = picture.revision, texture
        return texture

    def _draw(self, batches: list[Batch]) -> None:
        """Neighbours share a draw call until one needs another picture."""
        shown: Picture | None = None
        waiting: list[bytes] = []
        for picture, instances in batches:
            if picture and shown and picture is not shown:
                self._call(shown, b"".join(waiting))
                waiting = []
            shown = picture or shown
            waiting.append(instances)
        self._call(shown, b"".join(waiting))

    def _call(self, picture: Picture | None, instances: bytes) -> None:
        (self._texture(picture) if picture else self._atlas).use(1)
        self._atlas.use(0)
        _fill(self._instances, instances)
        self._quad.render(self._program, vertices=4, instances=len(instances) // INSTANCE.size)

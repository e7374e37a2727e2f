"""Route the pointer and the keyboard to a screen's widgets."""

from collections.abc import Callable

from ..frame import Frame, Target, Viewport
from ..geometry import Point
from ..widgets.overlays import Repeating
from . import focus
from .ui import Ui

_WHEEL_STEP = 56
_HOLD, _REPEAT = 0.4, 0.1


class Input:
    """Takes the window's events, in interface pixels. `on_activate` is called before any widget's `on_click`."""

    def __init__(self, ui: Ui, on_activate: Callable[[], object] = lambda: None) -> None:
        self._ui, self._attention, self._pointer, self._on_activate = ui, ui.attention, ui.pointer, on_activate
        self.last_at = 0.0
        """The `Ui`'s time when the player last did anything."""
        self._repeat_at, self._has_repeated = 0.0, False
        self._keyed: str | None = None

    def tick(self) -> None:
        """Click a widget that `repeats` again, while the pointer holds it."""
        if not self._attention.pressed or self._ui.time < self._repeat_at:
            return
        self._repeat_at = self._ui.time + _REPEAT
        target = self._pointer.target(self._ui.frame(), "on_click", "on_press", "on_drag")
        if target and target.key == self._attention.pressed and target.widget.options.get("repeats"):
            self._has_repeated, self.last_at = True, self._ui.time
            self._activate(target)

    def text(self, typed: str) -> None:
        if target := self._ui.frame().targets.get(self._attention.focused or ""):
            self._send(target, "on_text", typed)

    def key_held(self, name: str) -> None:
        """The keyboard's own repeat. It reaches only a widget that `repeats`, and a shortcut that is `Repeating`."""
        frame = self._ui.frame()
        current = frame.targets.get(self._attention.focused or "")
        # A purchase may move the focus on, and what it then reaches was never pressed.
        again = name == "enter" and current and current.key == self._keyed and current.widget.options.get("repeats")
        if (again or isinstance(frame.shortcuts.get(name, (None,))[0], Repeating)) and self._ui.time >= self._repeat_at:
            self._repeat_at = self._ui.time + _REPEAT
            self.key(name)

    def _blur(self, frame: Frame, to: Target | None) -> None:
        left = frame.targets.get(self._attention.focused or "")
        if left and "on_blur" in left.widget.options and not (to and to.key == left.key):
            self._attention.focused = None
            self._send(left, "on_blur")

    def pointer_moved(self, point: Point | None) -> None:
        """None when the pointer has left the window."""
        last, self.last_at = self._pointer.point, self._ui.time
        self._pointer.move_to(point)
        frame, attention = self._ui.frame_under_pointer(), self._attention
        held = frame.targets.get(attention.pressed or "")
        if point and last and held and "on_drag" in held.widget.options:
            self._send(held, "on_drag", _within(held, point), (point[0] - last[0], point[1] - last[1]))
        elif point and (target := self._pointer.target(frame, "on_move")):
            self._send(target, "on_move", _within(target, point))
        self._ui.pointer_moved_over(frame)

    def pointer_pressed(self, point: Point) -> None:
        self.pointer_moved(point)
        frame = self._ui.frame()
        target = self._pointer.target(frame, "on_click", "on_press", "on_drag")
        self._blur(frame, target)
        self._repeat_at, self._has_repeated = self._ui.time + _HOLD, False
        self._attention.focus_visible = False
        self._attention.pressed = target.key if target else None
        if target:
            self._attention.focused = target.key
            self._send(target, "on_press", _within(target, point))
        self._ui.refresh()

    def pointer_released(self, point: Point) -> None:
        self._pointer.move_to(point)
        target = self._pointer.target(self._ui.frame(), "on_click", "on_press", "on_drag")
        pressed, self._attention.pressed = self._attention.pressed, None
        if held := self._ui.frame().targets.get(pressed or ""):
            self._send(held, "on_release")
        if target and target.key == pressed and not self._has_repeated:
            self._activate(target)
        self._ui.refresh()

    def wheel(self, point: Point, notches: float, sideways: float = 0) -> None:
        """Positive notches roll away from the player, toward the top."""
        self._pointer.move_to(point)
        self.last_at = self._ui.time
        frame = self._ui.frame()
        if target := self._pointer.target(frame, "on_wheel"):
            self._send(target, "on_wheel", _within(target, point), notches)
            return
        dx, dy = -sideways * _WHEEL_STEP, -notches * _WHEEL_STEP
        for view in reversed(frame.viewports):
            only_sideways = view.content[1] <= view.rect.height
            if view.rect.contains(point) and view.move(dx + dy if only_sideways else dx, dy):
                self._ui.refresh()
                return

    def key(self, name: str) -> None:
        """A key by its lower-case name, after any of `ctrl+` and `shift+`."""
        frame, attention, self.last_at = self._ui.frame(), self._attention, self._ui.time
        self._keyed = attention.focused
        stops = [target for target in frame.targets.values() if target.widget.focusable]
        current = next((target for target in stops if target.key == attention.focused), None)
        self._ui.refresh()
        if current and self._send(current, "on_key", name):
            attention.focus_visible = True
        elif name in ("enter", "space") and current and (attention.focus_visible or name not in frame.shortcuts):
            self._activate(current)
        elif name in frame.shortcuts:
            action, owner = frame.shortcuts[name]
            self._ui.call(owner, action)
        elif name in ("tab", "shift+tab", *focus.DIRECTIONS) and stops:
            self._move_focus(frame, stops, current, name)
        elif name in ("pageup", "pagedown", "home", "end") and (view := _keyboard_viewport(frame, current)):
            reach = view.content[1] if name in ("home", "end") else view.rect.height * 0.8
            view.move(0, reach if name in ("pagedown", "end") else -reach)
        elif name == "escape":
            attention.focus_visible = False

    def _move_focus(self, frame: Frame, stops: list[Target], current: Target | None, name: str) -> None:
        if current and name in focus.DIRECTIONS:
            target = focus.toward(stops, current, name)
            axis, sign = focus.DIRECTIONS[name]
            view = _keyboard_viewport(frame, current)
            # Text above or below the last stop of a scroll area must be reachable too.
            leaving = target is None or (current.viewport and target.viewport is not current.viewport)
            if axis and leaving and view and view.move(0, sign * _WHEEL_STEP):
                target = None
        else:
            target = focus.in_order(stops, current, -1 if name == "shift+tab" else 1)
        self._attention.focus_visible = True
        if target:
            self._blur(frame, target)
            self._attention.focused = target.key
            focus.reveal(target)

    def _activate(self, target: Target) -> None:
        if target.widget.options.get("on_click"):
            self._on_activate()
            self._send(target, "on_click")

    def _send(self, target: Target, event: str, *arguments: object) -> object:
        handler = target.widget.options.get(event)
        if not callable(handler):
            return None
        self._ui.refresh()
        return self._ui.call(target.owner, handler, *arguments)


def _within(target: Target, point: Point) -> Point:
    return point[0] - target.rect.x, point[1] - target.rect.y


def _keyboard_viewport(frame: Frame, current: Target | None) -> Viewport | None:
    largest = max(frame.viewports, key=lambda view: view.rect.width * view.rect.height, default=None)
    return (current and current.viewport) or largest

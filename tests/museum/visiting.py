"""Pointing at tiles, for the tests of the museum's screens."""

from starcore_museum.rules import views


def floor_of(player, hall="prehistory"):
    return views.floor(player.game, player.game.entry("museum_hall", hall))


def places(player):
    return {thing.entry.local_id: (thing.x, thing.y, thing.turn) for thing in floor_of(player).things}


def floor_rect(player):
    """With what is out of view."""
    return player.ui.frame().targets["museum:floor"].rect


def point_at(player, x, y):
    """Whole numbers are the middles of tiles of the first hall."""
    floor, rect = floor_of(player), floor_rect(player)
    return rect.x + (x + 0.5) * rect.width / floor.width, rect.bottom - (y + 0.5) * rect.height / floor.height


def drag(player, start, end):
    start, end = point_at(player, *start), point_at(player, *end)
    player.input.pointer_pressed(start)
    player.input.pointer_moved(end)
    player.input.pointer_released(end)


def tap(player, x, y):
    drag(player, (x, y), (x, y))


def take(player, shelf, ware, pack="museum"):
    player.click(f"museum:shelf:{shelf}")
    player.click(f"museum:ware:{ware}" if shelf == "walls" else f"museum:ware:{pack}.{ware}")

"""Shares out workers, by moving a few at a time for as long as that improves the outlook."""

import math
from collections.abc import Iterator

from starcore.game.guiding.moves import Post
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import to_int
from starcore.tools.simulate.planning.appraisal import Appraiser, Gauges
from starcore.tools.simulate.planning.board import Board
from starcore.tools.simulate.planning.turn import GLANCE, Turn

_MOST_WORKERS = 10**15
_PARTS = 8
_MOST_SHIFTS = 3 * _PARTS
# A player does not move anyone for less growth than this.
_WORTH_A_MOVE = 0.02
_LONGEST_OUTLOOK = 600.0
_BEYOND_A_VISIT = 3600.0


class Assigner:
    def __init__(self, board: Board, appraiser: Appraiser) -> None:
        self._board, self._game, self._appraiser = board, board.game, appraiser
        self._counts: dict[Post, int] = {}
        self._outlooks: dict[tuple[int, ...], Gauges] = {}
        """By the counts, for one turn. Half of the ways to share out that are tried have been tried before."""
        self._seconds = GLANCE
        self._last: tuple[object, float] = (None, 0.0)

    def assign(self, turn: Turn, wait: float) -> bool:
        """The best want is `wait` seconds off. Returns whether anyone was moved."""
        pools: dict[Entry, list[Post]] = {}
        for post in filter(self._board.is_open, self._board.of(Post)):
            pools.setdefault(post.pool, []).append(post)
        if not pools or not self._is_time(pools, turn, wait):
            return False
        self._seconds = turn.absence if turn.is_last else min(_LONGEST_OUTLOOK, max(GLANCE, wait))
        self._counts = {it: to_int(it.assigned, _MOST_WORKERS) for posts in pools.values() for it in posts}
        before, self._outlooks = dict(self._counts), {}
        with self._game.supposing():
            for posts in pools.values():
                self._share_out(posts)
        changes = sorted(
            (it for it in before if self._counts[it] != before[it]), key=lambda it: self._counts[it] - before[it]
        )
        return bool([it for it in changes if self._board.do(it, f"{it.command} {self._counts[it]}")])

    def _is_time(self, pools: dict[Entry, list[Post]], turn: Turn, wait: float) -> bool:
        """On leaving, at once for new workers or places, and otherwise now and then."""
        places = [(self._size(posts), [(it.entry, self._room(it)) for it in posts]) for posts in pools.values()]
        staffed = [any(it.assigned for it in posts) for posts in pools.values()]
        has_changed, since = (places, staffed) != self._last[0], self._game.age - self._last[1]
        is_loadout = all(room <= 1 for _, rooms in places for _, room in rooms)
        if turn.absence and (is_loadout or _BEYOND_A_VISIT < wait < math.inf):
            # What is chosen for the night is not fiddled with meanwhile: only idle workers are worth a look.
            has_idle = any(self._size(posts) > sum(it.assigned for it in posts) for posts in pools.values())
            is_time = turn.is_last or (has_changed and has_idle)
        else:
            is_time = turn.is_last or has_changed or since >= min(5 * GLANCE, max(10, turn.run / 20))
        if not is_time:
            return False
        self._last = (places, staffed), self._game.age
        return True

    def _size(self, posts: list[Post]) -> int:
        return to_int(self._appraiser.size_of(posts[0].pool), _MOST_WORKERS)

    def _room(self, post: Post) -> int:
        return _MOST_WORKERS if post.most is None else to_int(self._game.evaluate(post.most), _MOST_WORKERS)

    def _share_out(self, posts: list[Post]) -> None:
        size, counts = self._size(posts), self._counts
        step = max(1, size // _PARTS)
        for _ in range(_MOST_SHIFTS):
            now = self._outlooks.get(tuple(counts.values())) or self._appraiser.outlook(self._seconds)
            self._outlooks[tuple(counts.values())], idle = now, size - sum(counts[it] for it in posts)
            if idle > 0 and (best := self._best(posts, min(step, idle), now)) and best[0] >= 0:
                self._move(*best[1:])
                continue
            fewer = self._best(posts, -step, now)
            if fewer is None:
                return
            growth, source, taken = fewer
            self._move(source, taken)
            more = self._best([it for it in posts if it is not source], max(0, min(-taken, idle - taken)), now)
            if more and more[0] > max(growth, _WORTH_A_MOVE):
                self._move(*more[1:])
            elif growth <= _WORTH_A_MOVE:
                self._move(source, -taken)
                return

    def _best(self, posts: list[Post], step: int, now: Gauges) -> tuple[float, Post, int] | None:
        """The growth, the post and the change. Of equals, the post with the fewest."""
        return max(self._tried(posts, step, now), key=lambda it: (it[0], -self._counts[it[1]]), default=None)

    def _tried(self, posts: list[Post], step: int, now: Gauges) -> Iterator[tuple[float, Post, int]]:
        for post in posts:
            count = self._counts[post]
            if change := max(0, min(step, self._room(post) - count)) if step > 0 else max(step, -count):
                if (outlook := self._outlook_with(post, count + change)) is None:
                    continue
                growth = self._appraiser.growth(now, outlook)
                # Each is tried once, if that does no harm.
                is_new = change > 0 and not count and growth >= 0 and self._board.is_new(post.entry)
                yield growth + 2 * _WORTH_A_MOVE * is_new, post, change

    def _outlook_with(self, post: Post, count: int) -> Gauges | None:
        """None if the command is refused."""
        counts = tuple((self._counts | {post: count}).values())
        if counts not in self._outlooks:
            with self._game.supposing():
                if not self._board.attempt(post, f"{post.command} {count}"):
                    return None
                self._outlooks[counts] = self._appraiser.outlook(self._seconds)
        return self._outlooks[counts]

    def _move(self, post: Post, change: int) -> None:
        self._counts[post] += change
        self._board.attempt(post, f"{post.command} {self._counts[post]}")

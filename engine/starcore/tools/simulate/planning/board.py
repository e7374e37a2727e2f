"""All that the bot knows of the mechanics, and its one way of acting on the game."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from starcore.errors import PluginError, Refused
from starcore.formula.terms import Read
from starcore.game.game import Game, playthrough_of
from starcore.game.guiding.guide import Guide
from starcore.game.guiding.moves import Move, Offer, Post, Work
from starcore.model.content import catalog_of
from starcore.model.entries import Entry
from starcore.model.resources import Resource
from starcore.numbers.big import Number
from starcore.tools.simulate.tally import Tally

M = TypeVar("M", bound=Move)
T = TypeVar("T")
_MOST_ONE_BY_ONE = 1000


class Board:
    """It lasts as long as the game's content does."""

    def __init__(self, game: Game, tally: Tally) -> None:
        self.game, self.tally, self.content = game, tally, game.content
        self._state, catalog = playthrough_of(game).world.state, catalog_of(game.content)
        self._registry = catalog.registry
        self.left_alone = {it for it in catalog.all if it.fields.get("bot") is False and not self._owns_the_key(it)}
        self.flowing = {it: it for it in catalog.entries(Resource) if it not in self.left_alone}
        """What each resource's flow counts as: another's, if an action hands it in for that one as it is."""
        self.flowing |= {it: to for it, to in _handed_in(catalog.entries("action")) if it.rate and it in self.flowing}
        self._guides: dict[Guide, str | None] = {}
        self.guide_of: dict[Entry, Guide] = {}
        for pack, hook in catalog.hooks("starcore_guides"):
            self._guarded(pack, self._add_guides, pack, hook)
        self._unreached = {it: guide for it, guide in self.guide_of.items() if repr(it) not in tally.reached}
        self._moves: dict[type[Move], list[Any]] | None = None

    def of(self, sort: type[M]) -> list[M]:
        """The moves of one sort, as the game stands."""
        if self._moves is None:
            self._moves = defaultdict(list)
            for guide, pack in list(self._guides.items()):
                for move in self._guarded(pack, _moves_of, guide) or ():
                    if not self.left_alone or not self._is_left_alone(move):
                        self._moves[type(move)].append(move)
        return self._moves[sort]

    def is_new(self, entry: Entry) -> bool:
        return entry in self._unreached

    def is_open(self, move: Offer | Post) -> bool:
        return not (isinstance(move, Offer) and move.after) and all(map(self.game.holds, move.needs))

    def amounts_for(self, entry: Entry, level: Number) -> Mapping[Resource, Number] | None:
        guide = self.guide_of.get(entry)
        return self._guarded(self._guides[guide], guide.amounts_for, entry, level) if guide in self._guides else None

    def look(self) -> None:
        """Time has passed or something was done: note what is reached."""
        self._moves = None
        for entry, guide in list(self._unreached.items()):
            if guide in self._guides and self._guarded(self._guides[guide], guide.is_reached, entry):
                self.tally.reach(entry)
                del self._unreached[entry]

    def attempt(self, move: Move, command: str) -> bool:
        """Give a command without counting it, as inside `supposing`."""
        try:
            self.game.do(self._spelled_out(move.entry, command))
        except (Refused, PluginError):
            return False
        return True

    def do(self, move: Move, command: str) -> bool:
        if not self.attempt(move, command):
            return False
        self.tally.commands += 1
        self._moves = None
        if self.is_new(move.entry):
            self.look()
        return True

    def repeat(self, move: Offer, count: int) -> bool:
        """As many times as it can be, up to `count`. Returns whether that was once at least."""
        if move.bulk and count > 1:
            return self.do(move, f"{move.command} {count}") or self.do(move, f"{move.command} max")
        done = 0
        while done < min(count, _MOST_ONE_BY_ONE) and self.do(move, move.command):
            done += 1
        return done > 0

    def unguided_kinds(self) -> list[str]:
        """Those that plugins add, with a record or a command, of which the bot is told nothing."""
        commanded = {kind for it in self._registry.commands.values() for kind in it.what.parameters}
        guided = {it.kind for it in self.guide_of}
        added = (kind for kind, it in self._registry.kinds.items() if it.pack and kind not in guided)
        played = (kind for kind in added if kind in commanded or self._registry.kinds[kind].what.record)
        return sorted(kind for kind in played if catalog_of(self.content).entries(kind))

    def _add_guides(self, pack: str | None, hook: Callable[[], Iterable[Iterable[type[Guide]]]]) -> None:
        game = self.game.as_seen_by(pack)
        for guide_class in (it for result in hook() for it in result):
            entries = [it for kind in guide_class.kinds for it in game.content.entries(kind)]
            if entries or pack:
                self._guides[guide := guide_class(game)] = pack
                self.guide_of.update(dict.fromkeys(entries, guide))

    def _guarded(self, pack: str | None, call: Callable[..., T], *arguments: Any) -> T | None:
        """A pack whose guide fails is named in the report, and is not asked again."""
        if pack is None:
            return call(*arguments)
        try:
            return self._state.as_pack(pack, call, *arguments)
        except PluginError as error:
            self.game.notify(f"The bot stopped playing `{pack}`, whose guide failed: {error.detail}")
            self._guides = {guide: owner for guide, owner in self._guides.items() if owner != pack}
            return None

    def _owns_the_key(self, entry: Entry) -> bool:
        """A kind that has a `bot` of its own means something else by it."""
        return "bot" in self._registry.kinds[entry.kind].what.schema.get("properties", ())

    def _is_left_alone(self, move: Move) -> bool:
        return move.entry in self.left_alone or (isinstance(move, Work) and move.bench in self.left_alone)

    def _spelled_out(self, entry: Entry, command: str) -> str:
        """Of commands that share a name, a move means that of the pack whose kind it is about."""
        registry, name = self._registry, command.partition(" ")[0]
        if name not in registry.shared_commands:
            return command
        pack = registry.kinds[entry.kind].pack
        is_own = any(it.what.name == name and it.pack == pack for it in registry.commands.values())
        return f"{pack or 'starcore'}.{command}" if is_own else command


def _handed_in(actions: Iterable[Entry]) -> Iterator[tuple[Resource, Resource]]:
    for rewards in ([it for it in action["rewards"] if it["type"] == "resource"] for action in actions):
        emptied = [it["resource"] for it in rewards if it.get("set") and it["set"].constant == 0]
        for reward in rewards:
            term = reward["amount"].term if reward.get("amount") else None
            if isinstance(term, Read) and not term.reading.name and term.reading.arguments[0] in emptied:
                yield term.reading.arguments[0], reward["resource"]


def _moves_of(guide: Guide) -> list[Move]:
    return list(_checked(guide.moves_now()))


def _checked(moves: Iterable[object]) -> Iterator[Move]:
    for move in moves:
        if not (isinstance(move, Move) and isinstance(move.entry, Entry)):
            raise TypeError(f"expected one of `starcore.kit.moves` about an entry, not {move!r}")
        yield move

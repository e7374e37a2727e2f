"""Why the bot did not get somewhere, in words for a designer."""

import math
from collections.abc import Iterable, Iterator

from starcore.formula.formula import Formula
from starcore.game.guiding.moves import Aim, Offer, Post, Purchase, Reset, Trial, Use, Work
from starcore.model.entries import Entry
from starcore.numbers.arithmetic import at_least
from starcore.text.voice import Voice
from starcore.tools.simulate.bot import Bot
from starcore.tools.simulate.planning.economy import Amounts

_SORTS = (Aim, Post, Use, Work, Purchase, Reset, Trial)
_OBSTACLES_TOLD = 3
_AGES = 100 * 365 * 86400


class Reasons:
    """As the game stands at the end."""

    def __init__(self, bot: Bot, voice: Voice) -> None:
        self._bot, self._board, self._game, self._voice = bot, bot.board, bot.board.game, voice
        self._economy = bot.appraiser.economy()
        self._moves = {move.entry: move for sort in _SORTS for move in bot.board.of(sort)}
        self._waits: dict[Entry, float] = {}

    def why_never(self, entry: Entry) -> str:
        move = self._moves.get(entry)
        if entry in self._board.left_alone:
            return "left alone: bot = false"
        if not isinstance(move, Offer | Post | Aim):
            return "; ".join(self._unmet([entry.fields.get("unlock")]))
        lacking = [f"needs {self._voice.say(it)}" for it in move.after] if isinstance(move, Offer) else []
        lacking += self._unmet(move.needs)
        lack = self._bot.formulas.lack(move.needs)
        lack.hold(self._game.amounts(move.cost) if isinstance(move, Offer) else getattr(move, "amounts", {}))
        if not (lack.entries or lack.is_obscure or (isinstance(move, Offer) and move.after)):
            lacking += self._way_to(entry, lack.held, lack.earned)
        return "; ".join(lacking) or self._why_not_chosen(move)

    def passed_over(self, entry: Entry) -> bool:
        """Whether it could be bought, and was not."""
        move = self._moves.get(entry)
        is_at_hand = isinstance(move, Purchase) and self._board.is_open(move) and self._game.can_pay(move.cost)
        return is_at_hand or repr(entry) in self._board.tally.affordable

    def nearest(self, reasons: dict[Entry, str]) -> list[str]:
        """Of the entries that were never reached, those that are fewest steps away."""
        at_hand = sorted((it for it in reasons if it in self._waits), key=self._waits.__getitem__)
        told = at_hand or [it for it, reason in reasons.items() if reason and it not in self._board.left_alone]
        return [f"{self._voice.say(it)}: {reasons[it]}" for it in told[:_OBSTACLES_TOLD]]

    def _unmet(self, needs: Iterable[object]) -> Iterator[str]:
        for condition in needs:
            if isinstance(condition, Formula) and not self._game.holds(condition):
                need = self._game.need(condition)
                so_far = f" (has {self._voice.number(need.have)})" if need.have is not None else ""
                yield f"{'' if need.stands_alone else 'needs '}{self._voice.say(need.text)}{so_far}"

    def _way_to(self, entry: Entry, held: Amounts, earned: Amounts) -> Iterator[str]:
        game, voice, plan = self._game, self._voice, self._economy.plan(held, earned)
        if not plan.slowest:
            return
        self._waits[entry] = plan.wait
        resource, name = plan.slowest, voice.say(plan.slowest)
        if held.get(resource) == math.inf:
            yield f"its price in {name} is undefined"
        elif resource in held and not at_least(game.cap(resource), held[resource]):
            yield f"{voice.number(held[resource])} {name} is above the cap of {voice.number(game.cap(resource))}"
        elif plan.wait == math.inf:
            yield f"nothing brings in {name}"
        else:
            wait = voice.duration(plan.wait) if plan.wait < _AGES else "over a century"
            yield f"{wait} away at the last pace, for want of {name}"

    def _why_not_chosen(self, move: Offer | Post | Aim) -> str:
        if isinstance(move, Trial):
            return f"its goal was not reached: {self._voice.say(self._game.need(move.goal).text)}"
        if isinstance(move, Purchase | Use) and (worth := self._bot.appraiser.worth(move, self._economy)):
            return "it would lower income" if worth.gain < 0 else "something else always paid back sooner"
        return "something else was always better" if isinstance(move, Work | Post) else ""

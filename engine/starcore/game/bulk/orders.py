"""The command and the button of a deal, for a number of rounds or for the most that can be done."""

from typing import TYPE_CHECKING, Literal

from starcore.errors import BadCommand, Refused
from starcore.game.bulk.deals import MOST_ONE_BY_ONE, MOST_ROUNDS, Deal
from starcore.game.game import Game, playthrough_of
from starcore.model.resources import Resource
from starcore.model.roles import Steps
from starcore.model.views import Button, Offer
from starcore.numbers import plain
from starcore.numbers.big import Number
from starcore.numbers.operations import add
from starcore.text.parts import phrase

if TYPE_CHECKING:
    from starcore.game.bulk.runs import Run


def in_bulk(game: Game, deal: Deal, count: str = "1") -> Steps:
    """The steps of a command that takes `N|max`. N is all or nothing, and `max` is at least one."""
    world, wanted = playthrough_of(game).world, _wanted(count)
    settles = world.state.is_outermost
    _check(game, deal, wanted, _tried(game, deal, wanted, settles=settles) if (wanted or 1) > 1 else None)
    yield
    if wanted == 1:
        event = deal.event(1, deal.do_one())
        world.state.follow()
        world.state.events.emit(event.name, event.entry, event.text, event.data)
        return
    run = _new_run(game, deal, settles=settles)
    run.go(wanted)
    if run.is_cut_short:
        game.notify(phrase("bulk.stopped_at", entry=deal.entry, count=float(run.done)))
    run.announce()


def offer(game: Game, deal: Deal, count: int | Literal["max"]) -> Offer:
    """What the command would come to now. A screen asks for many, so no step is run between the rounds."""
    state, wanted = playthrough_of(game).world.state, _wanted(str(count))
    memo, key = state.store.memo, (Offer, deal.command, count)
    if key not in memo:
        # The trial leaves the game as it was, so what was known before it is still true.
        known, run = memo.copy(), _tried(game, deal, wanted, settles=False)
        memo.update(known)
        try:
            _check(game, deal, wanted, run)
            refusal = None
        except Refused as refused:
            refusal = refused.reason
        price = game.prices(dict.fromkeys(deal.cost, 0.0) | run.paid if run.done else deal.cost)
        memo[key] = Offer(run.done, price, run.receipt.gains, Button(f"{deal.command} {count}", refusal))
    found: Offer = memo[key]
    return found


def _wanted(word: str) -> int | None:
    if word == "max":
        return None
    try:
        number = int(word) if word.isdecimal() else plain.parse(word.replace("_", ""))
    except ValueError:
        number = 0
    if not (1 <= number <= MOST_ROUNDS and number % 1 == 0):
        raise BadCommand(f"the count is a whole number from 1 to 1e300, or `max`, not `{word[:40]}`")
    return int(number)


def _new_run(game: Game, deal: Deal, *, settles: bool, on_credit: bool = False) -> "Run":
    # A start that buys nothing in bulk is spared this import.
    from starcore.game.bulk.runs import Run

    return Run(playthrough_of(game).world, deal, settles=settles, on_credit=on_credit)


def _tried(game: Game, deal: Deal, wanted: int | None, *, settles: bool) -> "Run":
    run = _new_run(game, deal, settles=settles, on_credit=wanted is not None)
    with game.supposing():
        run.go(wanted)
    return run


def _check(game: Game, deal: Deal, wanted: int | None, trial: "Run | None") -> None:
    """What is only short of its price is refused as any cost is, with all that it would take."""
    if trial is None or wanted is None or not trial.done:
        deal.require()
        return deal.require_an_end() if wanted is None else None
    if trial.is_cut_short:
        raise Refused(phrase("bulk.too_many", entry=deal.entry, count=MOST_ONE_BY_ONE))
    # An automation waits on what is read and asked here. More funds may let steps run that lift a refusal.
    held = {it: game.amount(it) for it in (trial.lacking if trial.refusal else deal.cost)}
    needed: dict[Resource, Number] = {it: add(held[it], short) for it, short in trial.lacking.items()}
    if trial.refusal:
        game.can_pay(needed)
        raise Refused(phrase("bulk.only", count=float(trial.done), reason=trial.refusal.reason))
    game.require(cost=needed)
    if needed:  # by less than the tolerance of the whole, but by more than that of the last price
        raise Refused(phrase("bulk.just_short", resource=next(iter(needed))))
    return None

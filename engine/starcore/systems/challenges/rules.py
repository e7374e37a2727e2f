"""The rules of challenges."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from starcore import Content, Entry, Findings, Game, Refused, Reward, Steps, System, Text, command, function, phrase
from starcore.kit import Line, its_unlock, level_of, levels_left, lost_levels, why_locked, with_included
from starcore.systems.challenges.spec import ONCE_WON, WHILE_ENTERED, Challenge, ChallengeView


class Challenges(System):
    """One is entered at a time. Any reset of its prestige ends it, so `finish` is just such a reset."""

    name = "challenges"
    kinds = (Challenge,)
    self_contained = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._records = game.records(Challenge)
        self._is_entering = False

    @classmethod
    def check(cls, content: Content, findings: Findings) -> None:
        for challenge in (it for it in content.entries(Challenge) if it.modifiers and not findings.is_faulty(it)):
            for position, prestige in enumerate(challenge.reset_by):
                if isinstance(prestige, Entry) and prestige in with_included(challenge.reset):
                    findings.warn(
                        challenge,
                        "level-never-kept",
                        f"finishing challenge.{challenge.local_id} resets its own level, so its modifiers never count",
                        at=f"reset_by.{position}",
                        hint=f"name a prestige that `{challenge.reset.local_id}` does not include",
                    )

    def restore(self, woken: Sequence[Entry]) -> None:
        """One that slept gives way to one that was entered meanwhile."""
        entered = [it for it in self.game.content.entries(Challenge) if self.entered(it)]
        for challenge in sorted(entered, key=lambda it: it in woken)[1:]:
            self.game.update(challenge, entered=False)

    @function("active", Challenge, label="fn.active", yes_or_no=True)
    def entered(self, challenge: Challenge) -> bool:
        return self.game.record(challenge).entered

    @function("level", Challenge, label="fn.level")
    def level(self, challenge: Challenge) -> int:
        return level_of(self.game, challenge)

    @function("unlocked", Challenge, label="fn.unlocked", reads=its_unlock, yes_or_no=True)
    def unlocked(self, challenge: Challenge) -> bool:
        return self.game.holds(challenge.unlock)

    @command("enter", Challenge)
    def enter(self, challenge: Challenge) -> Steps:
        if current := self._current():
            raise Refused(phrase("challenge.under_way", challenge=current))
        self._require_a_level(challenge)
        self.game.require(unlock=challenge.unlock)
        yield
        with self._entering(challenge):
            self.game.reset(with_included(challenge.reset))
        self.game.emit("challenge_entered", challenge, phrase("challenge.entered", challenge=challenge))

    @command("finish")
    def finish(self) -> Steps:
        challenge = self._required()
        self._require_a_level(challenge)
        self.game.require(unlock=challenge.goal)
        yield
        self.game.reset(with_included(challenge.reset))

    @command("leave")
    def leave(self) -> Steps:
        challenge = self._required()
        yield
        self._give_up(challenge)
        self.game.reset(with_included(challenge.reset))

    def before_reset(self, prestiges: Collection[Entry]) -> Iterable[Reward]:
        game, challenge = self.game, self._current()
        if not challenge or self._is_entering or challenge.reset not in prestiges:
            return ()
        if not self._is_won(challenge):
            self._give_up(challenge)
            return ()
        game.update(challenge, level=(level := self.level(challenge) + 1))
        rewards = game.work_out(challenge.rewards)
        game.update(challenge, entered=False)
        game.emit("challenge_won", challenge, phrase("challenge.won", challenge=challenge), level=level)
        return rewards

    def reset(self, prestiges: Collection[Entry]) -> None:
        challenge = self._current()
        if challenge and not self._is_entering and self.game.is_reset_by(challenge, prestiges):
            self._give_up(challenge)

    def slept_through(self, entry: Challenge, prestiges: Collection[Entry]) -> None:
        """Its rules did not count meanwhile, so it is not won."""
        if self.entered(entry) and self._is_ended_by(entry, prestiges):
            self.game.update(entry, entered=False)

    def losses(self, prestiges: Collection[Entry]) -> Iterator[Line]:
        challenge = self._current()
        if not challenge or self._is_entering or not self._is_ended_by(challenge, prestiges):
            return
        if challenge.reset not in prestiges or not self._is_won(challenge):
            yield _unfinished(challenge)

    def loss(self, entry: Challenge, after: Any) -> Line | None:
        return lost_levels(self.game, entry, after.level)

    def before_absence(self) -> dict[Challenge, tuple[int, bool]]:
        return {it: (self.level(it), self.entered(it)) for it in self.game.content.entries(Challenge)}

    def changes(self, before: dict[Challenge, tuple[int, bool]]) -> Iterator[Line]:
        for entry, (level, was_entered) in before.items():
            line = partial(Line, entry, icon=entry.emoji, tab=self.game.content.tab_with("challenges"))
            if (wins := self.level(entry) - level) > 0 and self.game.shows(entry):
                yield line(phrase("challenge.wins", count=wins))
            if self.entered(entry) != was_entered and (wins <= 0 or not was_entered):
                yield line(phrase("challenge.ended" if was_entered else "challenge.begun"))

    def waiting(self) -> Iterator[Line]:
        if (entry := self._current()) and self._is_won(entry):
            tab = self.game.content.tab_with("challenges")
            yield Line(entry, phrase("challenge.goal_reached"), entry.emoji, tab, "finish")

    def view(self, entry: Challenge) -> ChallengeView:
        game, level, active = self.game, self.level(entry), self.entered(entry)

        def once_won(words: Callable[[], tuple[Text, ...]]) -> tuple[Text, ...]:
            if not levels_left(game, entry):
                return ()
            with game.supposing():
                game.update(entry, level=level + 1)
                return words()

        return ChallengeView(
            entry,
            level,
            entry.highest_level,
            active,
            why_locked(game, entry.unlock),
            game.need(entry.goal),
            game.effects(entry, gate=WHILE_ENTERED),
            game.effects(entry, gate=ONCE_WON) if level else (),
            game.later(lambda: once_won(lambda: game.effects(entry, gate=ONCE_WON))),
            game.later(lambda: once_won(lambda: game.describe(entry.rewards))),
            game.button(f"enter {entry.id}"),
            game.button("finish") if active else None,
            game.button("leave") if active else None,
            partial(self._foresee, entry),
        )

    def _foresee(self, challenge: Challenge, command: str) -> tuple[tuple[Text, ...], tuple[Line, ...]]:
        game, prestiges = self.game, with_included(challenge.reset)
        with game.supposing():
            if not self.entered(challenge):
                with self._entering(challenge):
                    return game.foresee_reset(prestiges)
            if command == game.button("finish").command:
                return game.foresee_reset(prestiges)
            self._give_up(challenge)
            return (), (*game.losses(prestiges), _unfinished(challenge))

    @contextmanager
    def _entering(self, challenge: Challenge) -> Iterator[None]:
        """The reset that begins it must not end it."""
        self.game.update(challenge, entered=True)
        self._is_entering = True
        try:
            yield
        finally:
            self._is_entering = False

    def _current(self) -> Challenge | None:
        return next((it for it, record in self._records.items() if record.entered), None)

    def _required(self) -> Challenge:
        if challenge := self._current():
            return challenge
        raise Refused(phrase("challenge.none"))

    def _require_a_level(self, challenge: Challenge) -> None:
        if not levels_left(self.game, challenge):
            raise Refused(phrase("challenge.maxed", challenge=challenge))

    def _is_won(self, challenge: Challenge) -> bool:
        return levels_left(self.game, challenge) > 0 and self.game.holds(challenge.goal)

    def _is_ended_by(self, challenge: Challenge, prestiges: Collection[Entry]) -> bool:
        return challenge.reset in prestiges or self.game.is_reset_by(challenge, prestiges)

    def _give_up(self, challenge: Challenge) -> None:
        self.game.update(challenge, entered=False)
        self.game.emit("challenge_left", challenge, phrase("challenge.left", challenge=challenge))


def _unfinished(challenge: Challenge) -> Line:
    return Line(phrase("challenge.attempt", challenge=challenge), phrase("challenge.unfinished"), challenge.emoji)

"""What `status` and `do` share: load the save, catch up, act, save, and report."""

from collections.abc import Sequence

import click

from starcore.cli.options import PackOptions
from starcore.cli.printing import print_diagnostics, print_json
from starcore.cli.reports import as_data, game_lines, summary_lines
from starcore.cli.signals import held_signals
from starcore.cli.terminal import progress, say
from starcore.errors import Refused, SaveError
from starcore.game.game import Game, playthrough_of
from starcore.model.content import Content
from starcore.saves.session import Session
from starcore.saves.wall_clock import WallClock
from starcore.text.parts import Text, phrase
from starcore.text.voice import Voice

_PATIENCE = 0.5


def playable(packs: PackOptions) -> tuple[Content, list[Text]]:
    """Broken packs are left out with a notice, unless that leaves nothing of what was asked for."""
    loaded = packs.load(thorough=False)
    if not loaded.is_playable:
        print_diagnostics(loaded.errors, err=True)
        what = f"the game `{loaded.game}` could not" if loaded.content.packs else "no pack could"
        raise click.ClickException(f"{what} be loaded, so the save is left as it is.")
    return loaded.content, loaded.notices


def visit(
    packs: PackOptions, slot: int, clock: WallClock, commands: Sequence[str], language: str, *, as_json: bool
) -> None:
    content, notices = playable(packs)
    with Session(content, packs.slot(slot), clock=clock, autosave=False) as session:
        game, voice = session.game, Voice(session.game, language)
        _catch_up(session, voice)
        happened, refusal = _act(game, voice, commands)
        summary = session.take_summary()
        # Read before saving, since a pack that fails in the reading is put to sleep.
        read = playthrough_of(game).contained
        data = read(lambda: as_data(game, voice, summary)) if as_json else {}
        is_shown = not as_json and refusal is None
        standing = read(lambda: list(game_lines(game, voice, brief=bool(commands)))) if is_shown else []
        if not session.save():
            raise SaveError(session.save_fault or phrase("save.changed_meanwhile"))
        told = [voice.say(it) for it in (*notices, *(summary.notices if summary else ()), *game.take_notices())]
        if as_json:
            data |= {"slot": slot, "events": happened, "notices": told}
            print_json(data | ({"refused": refusal} if refusal else {}))
        else:
            if not commands:
                say(voice.say(phrase("cli.slot", slot=slot)))
            for notice in told:
                say(f"! {notice}")
            for line in (*(summary_lines(game, voice, summary) if summary else ()), *happened, *standing):
                say(line)
        if refusal is not None:
            say(voice.say(phrase("cli.refused", reason=refusal)), err=True)
            raise click.exceptions.Exit(1)


def _act(game: Game, voice: Voice, commands: Sequence[str]) -> tuple[list[str], str | None]:
    """All of the commands, or none. Returns what happened, and the reason for a refusal."""
    happened: list[Text] = []
    game.listen(lambda event: happened.append(event.text) if event.text else None)
    before = game.export() if len(commands) > 1 else None
    try:
        for command in commands:
            game.do(command)
    except Refused as error:
        refusal = voice.say(error.reason)
        if before:
            playthrough_of(game).load(game.content, before)
        return [], refusal
    return list(map(voice.say, happened)), None


def _catch_up(session: Session, voice: Voice) -> None:
    with held_signals() as is_asked_to_stop:
        session.tick(_PATIENCE)
        if session.catching_up is not None:
            with progress(voice.say(phrase("cli.catching_up"))) as show:
                while session.catching_up is not None and not is_asked_to_stop():
                    show(session.catching_up)
                    if session.is_checkpoint_due:
                        session.save()
                    session.tick(_PATIENCE / 4)
                show(1 if session.catching_up is None else session.catching_up)
        if is_asked_to_stop():
            session.save()

"""Keeps the game, the interface and the sound in step."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from starcore import Event, Game, Session, Text
from starcore.views import Buff, Prestige, Tide

from ..audio import Audio
from ..chrome.open_tabs import OpenTabs
from ..client import Client
from ..following import follow
from ..parts.happenings import follow_logs, note_event
from ..parts.summary import summary_dialog
from ..screens.asking import attempt
from ..screens.catching_up import catching_up
from ..screens.ceremony import ceremony_dialog
from ..screens.conflict import conflict_dialog
from ..screens.mods import install
from ..screens.saves import offer_import
from ..screens.workbench import follow_pointer, workbench
from ..sections.hud.click import float_gain
from ..services.games import Games
from ..services.navigation import BoundScreen
from ..services.play import Play, Unopened
from ..services.preferences import Settings
from ..services.storage import Storage
from ..services.workbench import Workbench
from ..toolkit import Stack, Widget
from ..toolkit.runtime.input import Input
from .assembly import assemble
from .plugins import collect_screens, collect_sections
from .repeats import Repeats
from .scene import scene
from .watching import Reloader, Watch

# Laying the screen out is the dearest part of a frame, so it follows the game at half the pace, and once the player's
# hands are off, in step with the countdowns. Input and toasts do not wait.
_TICK, _REBUILD, _REBUILD_HANDS_OFF, _HANDS_OFF_AFTER = 0.25, 0.5, 1.0, 10
_PATIENCE, _SLICE = 0.5, 0.05
_DESIGNED_FOR, _LEAST_ROOM = (1280, 800), (960, 560)
_FANFARES = ("tab_opened", "fragment_found", "achieved", "researched", "prestige", "talent_chosen", "challenge_won")


class App:
    """With a `Session` it plays; with a bare `Game` it only shows. `language` yields to one in the `settings`."""

    def __init__(
        self,
        playing: Session | Game,
        language: str = "en",
        *,
        unopened: Unopened | None = None,
        settings: Settings | None = None,
        storage: Storage | None = None,
        games: Games | None = None,
        watch: Watch | None = None,
        notices: Iterable[Text] = (),
        audio: Audio | None = None,
        system_fonts: bool = True,
        quit: Callable[[], object] = lambda: None,
    ) -> None:
        self._play = play = Play(playing, unopened)
        self.services = services = assemble(
            play,
            self._build,
            settings or Settings(),
            language,
            storage,
            audio,
            notices,
            system_fonts=system_fonts,
            games=games,
        )
        self.ui, self.client = services.ui, Client(services)
        self.input = Input(self.ui, on_activate=lambda: self.client.sound("click"))
        self._reloader = Reloader(self.client, services, storage, watch) if storage and watch else None
        self._bench = Workbench(play, watch.load) if watch else None
        self._quit, self._repeats = quit, Repeats()
        self._dropped: list[Path] = []
        self._put_off: list[Callable[[], object]] = []
        self._refreshes = -1
        self._until_tick = self._until_rebuild = 0.0
        self._session, self._landed = play.session, False
        play.game.listen(self._announce)
        self._adopt_game()
        self.update(0)

    @property
    def busy(self) -> bool:
        """An absence is still being worked out, and the game must be left alone."""
        return self._play.busy

    @property
    def watching(self) -> bool:
        return self._reloader is not None

    def count_waiting(self) -> int:
        return 0 if self.busy else self._tabs.count_waiting()

    def fit(self, pixels: tuple[int, int], density: float = 1) -> None:
        """Scale the interface to the window, in eighths, and by the player's choice as far as there is room."""
        share = min(pixels[0] / _DESIGNED_FOR[0], pixels[1] / _DESIGNED_FOR[1])
        wanted = max(density, math.floor(share * 8) / 8) * self.services.settings.current.scale
        scale = max(0.25, min(wanted, pixels[0] / _LEAST_ROOM[0], pixels[1] / _LEAST_ROOM[1]))
        if (pixels, scale) != (self.ui.pixel_size, self.ui.scale):
            self.ui.resize(pixels, scale)

    def update(self, seconds: float, *, animate: bool = True) -> None:
        """`seconds` moves only the animation. The game goes by its session's clock."""
        self.ui.advance(seconds, reduced_motion=self.services.settings.current.reduced_motion or not animate)
        self._tabs.is_watched = animate
        self.ui.keep_pieces(not animate)
        if not self.busy:
            self.input.tick()
        self._until_tick -= seconds
        self._until_rebuild -= seconds
        if self._until_rebuild <= 0 or seconds >= _REBUILD or self.busy:
            pause = _REBUILD_HANDS_OFF if self.ui.time - self.input.last_at > _HANDS_OFF_AFTER else _REBUILD
            # What is late is made up, so that no second of a countdown is skipped.
            self._until_rebuild = pause - max(0, -self._until_rebuild) % pause
            self.ui.move_on()
        if self._until_tick <= 0 or self.busy:
            self._until_tick = _TICK
            self._tick()
            self._work_bench()

    def once_open(self, action: Callable[[], object]) -> None:
        """Call it when a save is open and its absence is credited, which may be now."""
        while self.busy:
            self.update(0)
        if self._play.session:
            action()
        else:
            self._put_off.append(action)

    def drop(self, paths: Iterable[Path]) -> None:
        """Files dropped on the window, which the next tick takes."""
        self._dropped += paths

    def save(self) -> None:
        if (session := self._play.session) and not self.busy:
            self._tick()
            session.save()

    def _tick(self) -> None:
        client, session = self.client, self._play.session
        if session:
            if self._reloader and not self.busy:
                self._reloader.reload_if_changed()
            if self._waits_for_reader():
                session.stand_by()
            else:
                session.tick(_SLICE if self.busy else _PATIENCE)
            if self.busy:
                self.ui.refresh()
                return
        self._follow_game()
        if not self._landed:
            self._landed = True
            self._tabs.land()
        if session and (summary := session.take_summary()):
            self.services.navigation.open(BoundScreen("summary", partial(summary_dialog, client, summary)))
        while session and self._put_off:
            self._put_off.pop(0)()
        follow_logs(client)
        self.services.notices.add(*client.game.take_notices())
        self.title = client.say(client.hud.title)
        while self._dropped and not self._play.awaits_answer:
            attempt(client, partial(self._take_file, self._dropped.pop(0)))
        self.services.sound.follow(client.game, self.services.settings.current)

    def _work_bench(self) -> None:
        bench, session = self._bench, self._play.session
        if bench and bench.is_open and session and not self.busy:
            bench.hurry(session.now())
            follow_pointer(self.client, bench, self.ui.frame_under_pointer(), self.ui.pointer.point)
            self.ui.refresh()

    def _waits_for_reader(self) -> bool:
        """Whether a buff or a tide would run down behind the return summary."""
        game = self._play.game
        if self.busy or not any(it.name == "summary" for it in self.services.navigation.open_screens):
            return False
        passing: list[Buff | Tide] = [*game.content.entries(Buff), *game.content.entries(Tide)]
        return any(it.clock.mode == "paused" and game.view(it).active for it in passing)

    def _take_file(self, path: Path) -> None:
        saves, mods = self.services.saves, self.services.mods
        if saves and path.suffix.lower() == ".json":
            offer_import(self.client, saves, path)
        elif mods:
            install(self.client, mods, self.services.navigation, path)

    def _follow_game(self) -> None:
        """A restored backup brings another game, and a reload other content: keep nothing of the old."""
        game = self._play.game
        if self._play.session is not self._session:
            self._session = self._play.session
            game.listen(self._announce)
        if game is not self._game:
            self.services.navigation.close_all()
            self.services.notices.forget_game()
            self.ui.start_afresh()
            self._landed = False
        if game is not self._game or game.content is not self._content:
            self._adopt_game()

    def _adopt_game(self) -> None:
        client, services = self.client, self.services
        self._game, self._content = client.game, client.game.content
        services.cache.renew(self._content)
        services.words.forget_content()
        self.ui.refresh()
        self.ui.attention.faults.clear()
        self._sections = collect_sections(client)
        services.navigation.offer(collect_screens(client, services))
        self._tabs = OpenTabs(client, services.navigation, self._sections)
        self.title = client.say(client.hud.title)

    def _prepare(self) -> object:
        """Before each layout, even of a few pieces. Returns what the whole screen depends on, besides the game."""
        services, session = self.services, self._play.session
        if self._play.game is not self._game and not self.busy:
            self._tick()
        if self._tabs.is_watched and self._refreshes != self.ui.refreshes:
            self._refreshes = self.ui.refreshes
            self._tabs.note_event()
        services.sound.ask_for(None, None)
        if not self.busy:
            self._follow_game()
            services.theming.follow()
            services.notices.add(*services.settings.take_faults(), lasting=True)
        saving = session and (session.catching_up, session.save_fault, session.conflict)
        return services.settings.current, session, saving

    def _build(self) -> Widget:
        client, services, session = self.client, self.services, self._play.session
        follow(self._prepare)
        if session and session.catching_up is not None:
            return catching_up(client, session.catching_up)
        return Stack(
            scene(client, services, self._tabs, self._sections, self._quit),
            workbench(client, self._bench) if self._bench and session else None,
            conflict_dialog(client, session) if session else None,
        )

    def _announce(self, event: Event) -> None:
        client, entry = self.client, event.entry
        note_event(client, event)
        self._tabs.note_event()
        if event.name == "acted" and entry in client.hud.clicked and float_gain(client, event):
            return
        routine = self._repeats.is_routine(client.game, event, by_hand=self._play.acting)
        if event.name in _FANFARES and not routine:
            client.sound("unlock")
        elif event.name == "event_came" and entry and client.game.shows(entry):
            client.sound("scene")
        is_by_hand = event.name == "prestige" and not event.data.get("automatic")
        if is_by_hand and isinstance(entry, Prestige) and entry.ceremony:
            client.open(partial(ceremony_dialog, entry_id=entry.id, gains=event.data["gains"]))
        elif event.text and not routine and not (entry and entry is client.state("quiet").get("entry")):
            client.toast(event.text, subject=(event.name, entry), icon=client.icon(entry), color=client.color(entry))

"""The Archive: a drawer for each game, and the open drawer's folder."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec

from game.errors import UserError
from game.storage import replays
from game.storage.documents import StorageError
from game.storage.plays import Play
from game.ui import materials, widgets
from game.ui.canvas import Canvas
from game.ui.dialogs import TipDialog
from game.ui.fonts import BOLD, TITLE
from game.ui.geometry import Box
from game.ui.gestures import Scroll
from game.ui.targets import Intent, Tip
from game.views.app import App
from game.views.archive import figures, finds, history, medals
from game.views.archive.dossier import Dossier
from game.views.archive.replay import ReplayScreen
from game.views.archive.starts import sparing_the_save
from game.views.base import AppScreen
from game.views.opening import Opening
from rules.core.text import message
from rules.registry import GAME_IDS

_PAGES: dict[str, tuple[str, Callable[[Canvas, ArchiveScreen, Box], None]]] = {
    "finds": ("icons/eye", finds.page),
    "medals": ("icons/star", medals.page),
    "figures": ("icons/chart", figures.page),
    "history": ("icons/play", history.page),
}
TABS = tuple(_PAGES)


def open_archive(app: App, game_id: str) -> None:
    try:
        app.show(ArchiveScreen(app, game_id))
    except UserError as error:
        app.notify(message("ui.notice.bad_content", faults=str(error)))


def _cabinet(c: Canvas) -> Box:
    return Box(6, 62, 528, 96) if c.portrait else c.handed(Box(20, 74, 278, 564))


def _folder(c: Canvas) -> Box:
    return Box(6, 218, 528, 662) if c.portrait else c.handed(Box(318, 124, 944, 662))


class ArchiveScreen(AppScreen):
    def __init__(self, app: App, game_id: str) -> None:
        super().__init__(app)
        # Only the open drawer's game is loaded.
        self._dossiers = {game_id: Dossier(app, game_id)}
        self.game_id, self.tab, self.shelf = game_id, TABS[0], 0
        self.scroll = Scroll(self.window.theme.touch)
        self.focus = f"drawer:{game_id}"

    @property
    def dossier(self) -> Dossier:
        return self._dossiers[self.game_id]

    def back(self) -> None:
        from game.views.title import TitleScreen

        self.app.show(TitleScreen(self.app, self.game_id))

    def turn_to(self, tab: str | None = None, shelf: int = 0) -> None:
        self.tab, self.shelf, self.scroll = tab or self.tab, shelf, Scroll(self.window.theme.touch)
        self.sound("deal")

    def pull(self, game_id: str) -> None:
        try:
            self._dossiers[game_id] = self._dossiers.get(game_id) or Dossier(self.app, game_id)
        except UserError as error:
            self.app.notify(message("ui.notice.bad_content", faults=str(error)))
            return
        self.game_id = game_id
        self.turn_to()

    def watch(self, play: Play) -> None:
        """Trying a long campaign against the rules takes a second or so, which no frame waits for."""
        app, game = self.app, self.dossier.game
        thread = ThreadPoolExecutor(1, "replay")
        loading = thread.submit(replays.load, replays.replay_path(app.home, game.id, play), game, app.catalog)
        thread.shutdown(wait=not self.window.textures.in_background)
        self.open(Opening(loading.done, partial(self._project, loading)))

    def _project(self, loading: Future[replays.Reel]) -> None:
        app, words = self.app, self.words
        try:
            reel = loading.result()
        except (StorageError, replays.Misfit) as error:
            self.sound("refuse")
            self.open(TipDialog(Tip(words("ui.replay.cannot"), words(error.reason), "icons/warning")))
            return
        app.show(ReplayScreen(app, self.dossier.game, reel, partial(app.show, self)))

    def play_again(self, play: Play) -> None:
        start = partial(self.app.start, self.game_id, self.dossier.setups[play.id], play.seed)
        sparing_the_save(self.app, self.game_id, start)

    def backdrop(self, c: Canvas) -> None:
        inks, folder, cabinet = c.inks, _folder(c), _cabinet(c)
        materials.wood(c)
        materials.lamp(c, folder.centre, c.frame.w * 1.5, 1100)
        materials.vignette(c)
        materials.shadow(c, cabinet, 8, 2)
        c.rect(cabinet, inks.darker(inks.blotter, 0.5), 8, grain=0.08)
        c.rect(cabinet, inks.brass.faded(0.4), 8, stroke=1.2)
        materials.paper(c, folder, inks.manila, 8, lift=2.5)
        materials.paper(c, folder.inset(8 if c.portrait else 12), radius=4, lift=0.5)

    def compose(self, c: Canvas) -> None:
        words, folder, cabinet = self.words, _folder(c), _cabinet(c).inset(6 if c.portrait else 10)
        count = len(GAME_IDS)
        drawers = cabinet.columns(count, 6) if c.portrait else cabinet.rows(count, 10)
        for game_id, box in zip(GAME_IDS, drawers, strict=True):
            self._drawer(c, game_id, box)
        self._tabs(c, folder.row(-50, 50).inset(8 if c.portrait else 16, 0))
        _PAGES[self.tab][1](
            c, self, folder.trim(14, 18, 24, 12) if c.portrait else folder.trim(24, 26, 32, 16)
        )
        self._shelf_books(c)
        room = widgets.top_bar(c, words("ui.archive.title"), self.back)
        earned = sum(len(history.earned) for history in self.app.profile.value.games.values())
        c.text(
            words("ui.archive.earned_in_all", n=earned), room.trim(right=10), 18, c.inks.gilt, align="right"
        )

    def _shelf_books(self, c: Canvas) -> None:
        app, words = self.app, self.words
        foot = (
            Box(10, 890, 520, 62).columns(2, 8)
            if c.portrait
            else c.handed(Box(20, 652, 278, 134)).rows(2, 10)
        )
        if find_spec(f"game.views.{self.game_id}.rulebook"):
            widgets.button(
                c,
                "rulebook",
                foot[0],
                words("ui.archive.rulebook"),
                partial(self.open_rulebook, self.game_id),
                icon="icons/scroll",
            )
        if app.catalog.tutorials[self.game_id].steps:
            teach = partial(app.teach, self.game_id)
            widgets.button(c, "tutorial", foot[1], words("ui.starts.tutorial"), teach, icon="icons/help")

    def _drawer(self, c: Canvas, game_id: str, box: Box) -> None:
        words, inks, cover = self.words, c.inks, self.app.catalog.covers[game_id]
        chosen, kept = game_id == self.game_id, self.app.profile.value.of(game_id)
        down = c.target(
            f"drawer:{game_id}", box, partial(self.app.once_loaded, game_id, partial(self.pull, game_id))
        )
        box = box.moved(0, 2 * down)
        if chosen:
            materials.halo(c, box, 6, 0.8)
        steel = inks.blotter.mix(inks.jade, 0.42 if chosen else 0.14)
        materials.shadow(c, box, 6, 2 if chosen else 0.6)
        c.rect(box, inks.lighter(steel, 0.08), 6, to=inks.darker(steel, 0.2), grain=0.07)
        c.rect(box.inset(1), inks.paper.faded(0.16), 6, stroke=1.2)
        card = box.last_row(32).inset(5, 0).moved(0, -5) if c.portrait else box.trim(86, 14, 14, 14)
        # With more games than four, the drawers are too shallow for handles.
        handled = not c.portrait and card.h >= 96
        card = card.trim(bottom=30 * handled)
        c.rect(card.inset(-2 if c.portrait else -4), inks.gilt, 4, to=inks.darker(inks.brass, 0.3))
        materials.paper(c, card, inks.cream if chosen else inks.manila, 2, lift=0)
        if c.portrait:
            c.icon(cover.seal, (box.cx, box.y + 24), 44)
            c.text(words(cover.name), card.inset(3, 0), 18, inks.ink, TITLE, "centre")
            return
        c.icon(cover.seal, (box.x + 43, card.cy + 2), 72)
        c.text(words(cover.name), card.row(4, 36).inset(6, 0), 25, inks.ink, TITLE, "centre")
        tally = words("ui.archive.drawer", n=kept.plays)
        c.text(tally, card.last_row(30).inset(6, 0), 16, inks.soft, align="centre")
        if not handled:
            return
        handle = Box.around((card.cx, box.bottom - 20), 96, 13)
        materials.shadow(c, handle, 7, 0.8)
        c.rect(handle, inks.lighter(inks.brass, 0.5), 7, to=inks.darker(inks.brass, 0.35))
        materials.screw(c, (handle.x + 8, handle.cy))
        materials.screw(c, (handle.right - 8, handle.cy))

    def _tabs(self, c: Canvas, strip: Box) -> None:
        inks, at = c.inks, TABS.index(self.tab)
        for index, (tab, box) in enumerate(
            zip(TABS, strip.columns(len(TABS), 3 if c.portrait else 8), strict=True)
        ):
            shortcut = {at - 1: Intent.PREVIOUS, at + 1: Intent.NEXT}.get(index)
            c.target(f"tab:{tab}", box, partial(self.turn_to, tab), shortcut=shortcut)
            chosen = index == at
            face = box.trim(bottom=-13 if not c.portrait else -9) if chosen else box.trim(top=7)
            ink = inks.paper if chosen else inks.darker(inks.manila, 0.16)
            c.rect(face, ink, (12, 0), to=ink if chosen else inks.darker(ink, 0.16), grain=0.045)
            label, room = self.words(f"ui.archive.tab_{tab}"), box.trim(top=0 if chosen else 7).inset(4, 0)
            if not c.portrait:
                width = min(room.w - 44, c.width_of(label, 21, TITLE))
                room = Box(room.cx - width / 2 + 15, room.y, width, room.h)
                c.icon(_PAGES[tab][0], (room.x - 19, room.cy), 22, inks.vermilion if chosen else inks.soft)
            c.text(label, room, 17 if c.portrait else 21, inks.ink, BOLD if c.portrait else TITLE, "centre")

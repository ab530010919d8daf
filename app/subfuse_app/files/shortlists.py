"""Offers the files that are likely to be wanted: the recent ones, and the subtitles in or beside the open video."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from subfuse.subtitles.companions import subtitles_beside
from subfuse_app.files.opening import Opening
from subfuse_app.files.recent import recent_files
from subfuse_app.look.wording import plain_caption, track_name
from subfuse_app.parts import Parts

Offers = list[tuple[str, Callable[[], None]]]


class Shortlists(QObject):
    def __init__(self, parts: Parts, opening: Opening) -> None:
        super().__init__(parts.window)
        self._parts, self._opening = parts, opening
        opening.opened.connect(self._announce)
        parts.commands.file_menu.aboutToShow.connect(self.refresh)
        self.refresh()

    def recent(self) -> Offers:
        return [(f"{path.name}  –  {path.parent.name}", partial(self._opening.open, path)) for path in recent_files()]

    def refresh(self) -> None:
        self._fill(self._parts.commands.recent_menu, self.recent())
        self._fill(self._parts.commands.subtitles_menu, self._subtitles())

    def _subtitles(self) -> Offers:
        if (media := self._parts.player.media) is None:
            return []
        offers: Offers = [(path.name, partial(self._opening.open, path)) for path in subtitles_beside(media.path)]
        for number, track in enumerate(media.subtitle_tracks):
            name = self.tr("Track {0}").format(track_name(number + 1, track.language, track.title))
            offers.append((name, partial(self._opening.open_track, number)))
        return offers

    def _announce(self) -> None:
        document = self._parts.document
        if not (document.path or document.groups.members["all"]) and (offers := self._subtitles()):
            message = self.tr("This video already has subtitles: {0}").format(", ".join(name for name, _ in offers))
            self._parts.banner.show_notice(
                message, (self.tr("Open {0}").format(plain_caption(offers[0][0])), offers[0][1])
            )

    def _fill(self, menu: QMenu, offers: Offers) -> None:
        menu.clear()
        menu.setEnabled(bool(offers))
        for name, take in offers:
            menu.addAction(plain_caption(name), take)

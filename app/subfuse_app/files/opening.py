"""Opens videos, projects and subtitles. A file that cannot be opened leaves the present work as it is."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from subfuse.errors import EncodingError, SubfuseError
from subfuse.job import Job, Notice, Progress
from subfuse.media.source import Media, probe
from subfuse.subtitles.companions import MEDIA_SUFFIXES, video_beside
from subfuse.subtitles.disk import stamp_of
from subfuse.subtitles.formats import FORMATS, SUBTITLE_SUFFIXES, is_project, read_subtitles
from subfuse.subtitles.journal import Work
from subfuse.subtitles.project import Project, load_project
from subfuse_app.dialogs.encoding import ask_encoding
from subfuse_app.dialogs.questions import choose, files_to_open
from subfuse_app.files.recent import last_folder, note_recent
from subfuse_app.files.saving import Saving
from subfuse_app.parts import Parts
from subfuse_app.widgets.banner import Remedy
from subfuse_app.work import jobs
from subfuse_app.work.task import Task
from subfuse_resources import SAMPLE_VIDEO


class Opening(QObject):
    opened = Signal()

    def __init__(self, parts: Parts, saving: Saving) -> None:
        super().__init__(parts.window)
        self._parts, self._document, self._saving, commands = parts, parts.document, saving, parts.commands
        commands.bind(
            {
                commands.open: self._choose,
                commands.open_sample: partial(self.open, SAMPLE_VIDEO),
                commands.choose_encoding: lambda: self._ask_encoding(
                    saving.subtitle_file, self._document.details.video
                ),
                commands.locate_video: self._locate_video,
            }
        )
        self._track_notices: list[str] = []
        self.task = Task(self)  # Reads a track inside the video, which means reading the whole file.
        self.task.progressed.connect(parts.status.side_progress.show_progress)
        self.task.noticed.connect(self._keep_notice)
        self.task.failed.connect(parts.banner.show_error)
        self.task.produced.connect(self._take_track, Qt.ConnectionType.QueuedConnection)  # It may ask a question.
        self.task.ended.connect(lambda: parts.status.side_progress.show_waiting(""))

    def open(self, path: Path, video: Path | None = None) -> None:
        """`video` is for a subtitle file, which otherwise takes the one beside it, or else the open one."""
        try:
            self._open(path.absolute(), video=video)
        except EncodingError as error:
            self._parts.banner.show_error(str(error), self._encoding_remedy(path, video))
        except SubfuseError as error:
            self._parts.banner.show_error(str(error))

    def open_track(self, number: int) -> None:
        self._track_notices = []
        self.task.start(jobs.read_track, self._parts.player.media, number)
        self._parts.status.side_progress.show_waiting(self.tr("Reading the subtitle track"))

    def show_work(self, work: Work, subtitle_file: Path | None = None) -> None:
        """Takes the place of the present work, without asking."""
        parts, video, trouble = self._parts, work.project.video, ""
        media: Media | None = None
        try:
            media = probe(video) if video else None
        except SubfuseError as error:
            trouble = str(error)
        self.task.abandon()
        parts.banner.clear()
        parts.player.open(media)
        self._saving.subtitle_file = subtitle_file
        self._document.load(work, parts.player.grid)
        self.opened.emit()
        if video and trouble:
            parts.banner.show_error(trouble, (self.tr("Locate Video…"), parts.commands.locate_video.trigger))
            answers = (self.tr("Locate Video…"), self.tr("Go On Without It"))
            question = self.tr("The video {0} is no longer where it was. Where is it now?").format(video.name)
            if not os.path.lexists(video) and choose(parts.window, question, answers) == answers[0]:
                parts.commands.locate_video.trigger()

    def _open(self, path: Path, encoding: str | None = None, video: Path | None = None) -> None:
        notices: list[Progress | Notice] = []
        work, was_unsaved = self._read(path, encoding, video, Job(notices.append)), self._document.unsaved
        if not self._saving.may_close():
            return
        if was_unsaved and work.path:  # The work may just have been saved to this very file.
            work = self._read(path, encoding, video, Job())
        note_recent(path)
        self.show_work(work, path if path.suffix.lower() in FORMATS and not work.path else None)
        for notice in notices:
            if isinstance(notice, Notice):
                remedy = self._encoding_remedy(path, video) if "encoding" in notice.message else None
                self._parts.banner.show_notice(notice.message, remedy)

    def _read(self, path: Path, encoding: str | None, video: Path | None, job: Job) -> Work:
        if is_project(path):
            stamp = stamp_of(path)  # First, so that a change in between counts as one.
            return Work(load_project(path), path, stamp)
        if path.suffix.lower() in FORMATS:
            media = self._parts.player.media
            video = video or video_beside(path) or (media.path if media else None)
            return Work(replace(read_subtitles(path, encoding, job), video=video))
        return Work(Project(probe(path).path))

    def _choose(self) -> None:
        suffixes = MEDIA_SUFFIXES + SUBTITLE_SUFFIXES
        for path in files_to_open(self._parts.window, self.tr("Open"), last_folder(), suffixes):
            self.open(path)

    def _encoding_remedy(self, path: Path, video: Path | None) -> Remedy:
        ask = partial(self._ask_encoding, path, video)
        return self.tr("Choose Encoding…"), partial(self._parts.commands.attempt, ask)

    def _ask_encoding(self, path: Path | None, video: Path | None) -> None:
        if path:
            ask_encoding(self._parts.window, path, partial(self._open, path.absolute(), video=video))

    def _locate_video(self) -> None:
        parts, source = self._parts, self._saving.source
        folder = source.parent if source else last_folder()
        for path in files_to_open(parts.window, self.tr("Locate the Video"), folder, MEDIA_SUFFIXES):
            media = probe(path)
            parts.commands.stop.trigger()
            parts.banner.clear_errors()
            parts.player.open(media)
            self._document.amend(video=path)
            self._document.check_by(self._document.checker.rules, parts.player.grid)
            self.opened.emit()

    def _keep_notice(self, message: str) -> None:
        self._track_notices.append(message)

    def _take_track(self, projects: list[Project]) -> None:
        if self._saving.may_close():
            self.show_work(Work(projects[0]))
            for message in self._track_notices:
                self._parts.banner.show_notice(message)

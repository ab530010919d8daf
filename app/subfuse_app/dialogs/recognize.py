"""The settings of a recognition, for those who look."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from subfuse.errors import SubfuseError
from subfuse.options import Options
from subfuse_app.dialogs.engines import EngineFields
from subfuse_app.dialogs.form import Choice, Form
from subfuse_app.dialogs.glossary import GlossaryField
from subfuse_app.dialogs.region import RegionPicker
from subfuse_app.look.wording import language_name, plain_label, track_name
from subfuse_app.playback.player import Player
from subfuse_app.widgets.time_field import TimeField
from subfuse_app.workspace import Workspace

translate = QCoreApplication.translate
# Widely spoken ones that Whisper knows. Others are still detected.
LANGUAGES = "zh en yue ja ko es fr de it pt nl pl ru tr vi id th ar hi"


class RecognizeDialog(Form):
    def __init__(
        self, parent: QWidget, options: Options, player: Player, workspace: Workspace, selected: tuple[int, int] | None
    ) -> None:
        about = translate("RecognizeDialog", "Lines that you edited or accepted stay as they are.")
        title = translate("RecognizeDialog", "Recognize")
        super().__init__(parent, title, title, about)
        assert player.media
        self._options, self._clock, self._whole = options, workspace.clock, (0, player.media.duration_ms)
        languages = {None: self.tr("Detect")} | {code: language_name(code) for code in LANGUAGES.split()}
        sources = {
            "fused": self.tr("Screen and speech"),
            "screen": self.tr("Screen only"),
            "speech": self.tr("Speech only"),
        }
        tracks = {n: track_name(n, track.language, track.title) for n, track in enumerate(player.media.audio_tracks, 1)}
        self._source = self.fields.add(self.tr("Source"), Choice(sources, options.source))
        self._language = self.fields.add(self.tr("Spoken language"), Choice(languages, options.language))
        self._track = self.fields.add(self.tr("Audio track"), Choice(tracks or {None: "–"}, player.audio_track + 1))
        self._track.setEnabled(len(tracks) > 1)
        self._from, self._to = TimeField(self.tr("From")), TimeField(self.tr("To"))
        use_selected = QPushButton(self.tr("Selected Lines"), autoDefault=False)
        use_selected.setEnabled(selected is not None)
        use_selected.clicked.connect(lambda: self._show_range(selected or self._whole))
        self.fields.add(self.tr("Time range"), self._from, plain_label("–", "muted"), self._to, use_selected)
        self._show_range(self._whole)
        self._glossary = self.fields.add(self.tr("Glossary"), GlossaryField(options.terms))
        self._glossary.setMaximumHeight(64)
        self._region = RegionPicker(workspace.picture.image, options.region)
        self._region.setEnabled(player.media.has_picture)
        advice = self.tr(
            "Subtitles are found wherever they are. To read only a region, drag over it. A click takes it away."
        )
        beside = QVBoxLayout()
        beside.addWidget(self._region)
        beside.addWidget(plain_label(advice, "muted", wrap=True))
        beside.addStretch()
        self.body.addLayout(beside)
        self.fields.addRow(plain_label(self.tr("For every video"), "heading"))
        self._engines = EngineFields(self.fields, options)

    def options(self) -> Options:
        time_range = (self._from.time_ms(), self._to.time_ms())
        whole = [self._from.text(), self._to.text()] == list(map(self._clock.write, self._whole))
        if not whole and time_range[0] >= time_range[1]:
            raise SubfuseError(self.tr("The time range must end after it starts."))
        self._engines.remember()
        return replace(
            self._options,
            source=self._source.value,
            language=self._language.value,
            audio_track=self._track.value,
            time_range=None if whole else time_range,
            region=self._region.region,
            terms=self._glossary.terms,
        )

    def _show_range(self, time_range: tuple[int, int]) -> None:
        for field, time_ms in zip((self._from, self._to), time_range, strict=True):
            field.show_time(time_ms, self._clock)

"""What the window shows before a video is open."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout

from subfuse_app.look.icons import icon
from subfuse_app.look.theme import colours
from subfuse_app.look.wording import plain_label


class Welcome(QFrame):
    def __init__(self, open_file: QAction, open_sample: QAction) -> None:
        super().__init__()
        self.setProperty("role", "drop")
        self._logo = QLabel()
        self.open_button = QPushButton(self.tr("Open a Video…"), autoDefault=True)
        self.open_button.setProperty("role", "primary")
        self.open_button.clicked.connect(open_file.trigger)
        self.sample_button = QPushButton(self.tr("Try the Sample"), autoDefault=True)
        self.sample_button.clicked.connect(open_sample.trigger)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.open_button)
        buttons.addWidget(self.sample_button)
        buttons.addStretch()
        pitch = self.tr(
            "Subfuse reads the subtitles in its picture, listens to its speech,\nand tells you which lines to check."
        )
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addStretch(4)
        for label in (self._logo, plain_label(self.tr("Drop a video here"), "title"), plain_label(pitch, "muted")):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addSpacing(14)
        layout.addLayout(buttons)
        layout.addStretch(5)
        self.refresh()

    def refresh(self) -> None:
        self._logo.setPixmap(icon("subfuse", colours().accent).pixmap(72))

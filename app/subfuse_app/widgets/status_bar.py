"""The foot of the window: progress, the last thing done, and how much is left to check."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from subfuse_app.look.wording import plain_label
from subfuse_app.widgets.progress import ProgressStrip


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.progress = ProgressStrip()
        self.message = plain_label(role="muted")
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.doubts = plain_label()
        self.setContentsMargins(10, 0, 12, 2)
        self.addPermanentWidget(self.message, 1)
        self.addPermanentWidget(self.progress)
        self.addPermanentWidget(self.doubts)

    def say(self, message: str) -> None:
        self.message.setText(message)

    def show_doubts(self, doubtful: int, first_readings: int, has_cues: bool) -> None:
        counts = ((self.tr("{0} in doubt"), doubtful), (self.tr("{0} not checked yet"), first_readings))
        summary = ", ".join(caption.format(count) for caption, count in counts if count)
        self.doubts.setText(summary or (self.tr("Nothing in doubt") if has_cues else ""))

"""A bar for each stage of recognition that is under way."""

from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QWidget

from subfuse.job import Progress
from subfuse_app.look.wording import plain_label

# Watching, listening and a download can run at the same time.
MOST_STAGES = 3


class ProgressStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._fractions: dict[str, float] = {}
        self._slots: list[tuple[QLabel, QProgressBar]] = []
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 10, 0)
        layout.setSpacing(10)
        for _ in range(MOST_STAGES):
            label, bar = plain_label(), QProgressBar(textVisible=False)
            bar.setFixedWidth(110)
            layout.addWidget(label)
            layout.addWidget(bar)
            self._slots.append((label, bar))
        self.clear()

    @property
    def captions(self) -> list[str]:
        return [label.text() for label, _ in self._slots if not label.isHidden()]

    def clear(self) -> None:
        self._fractions.clear()
        self._fill([])

    def show_waiting(self, caption: str) -> None:
        self._fractions.clear()
        self._fill([(caption, None)])

    def show_progress(self, progress: Progress) -> None:
        self._fractions[progress.stage] = progress.fraction
        under_way = [(stage, round(100 * done)) for stage, done in self._fractions.items() if done < 1]
        bars: list[tuple[str, int | None]] = [(f"{stage} {done}%", done) for stage, done in under_way[-MOST_STAGES:]]
        self._fill(bars or [(self.tr("Recognizing"), None)])

    def _fill(self, bars: list[tuple[str, int | None]]) -> None:
        for at, (label, bar) in enumerate(self._slots):
            label.setHidden(at >= len(bars))
            bar.setHidden(at >= len(bars))
            if at < len(bars):
                caption, percent = bars[at]
                label.setText(caption)
                bar.setMaximum(0 if percent is None else 100)
                bar.setValue(percent or 0)

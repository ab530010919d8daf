"""Errors and notices, in a strip that stops nobody from working."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QToolButton

from subfuse_app.look.icons import icon
from subfuse_app.look.theme import colours
from subfuse_app.look.wording import plain_label

# More would push the work out of the window. The rest move up as these are dismissed.
MOST_SHOWN = 3


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.errors: list[str] = []
        self.notices: list[str] = []
        self._mark = QLabel()
        self.label = plain_label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.dismiss = QToolButton()
        self.dismiss.setToolTip(self.tr("Dismiss"))
        self.dismiss.clicked.connect(self._dismiss)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(10, 3, 3, 3)
        layout.addWidget(self._mark)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.dismiss)
        self.refresh()

    def show_error(self, message: str) -> None:
        self.errors = list(dict.fromkeys([message, *self.errors]))
        self.refresh()

    def show_notice(self, message: str) -> None:
        self.notices = list(dict.fromkeys([*self.notices, message]))
        self.refresh()

    def clear_errors(self) -> None:
        self.errors = []
        self.refresh()

    def clear(self) -> None:
        self.errors, self.notices = [], []
        self.refresh()

    def refresh(self) -> None:
        """Errors come first, and alone."""
        messages = self.errors or self.notices
        self.label.setText("\n".join(messages[:MOST_SHOWN]))
        mark = icon("alert", colours().error) if self.errors else icon("info", colours().accent)
        self._mark.setPixmap(mark.pixmap(18))
        self.dismiss.setIcon(icon("close"))
        self.setProperty("role", "error" if self.errors else "notice")
        self.style().polish(self)
        self.setHidden(not messages)

    def _dismiss(self) -> None:
        del (self.errors or self.notices)[:MOST_SHOWN]
        self.refresh()

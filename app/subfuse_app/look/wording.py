"""How times and a user's texts are written in the window."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def clock(time_ms: int, milliseconds: bool = True) -> str:
    """1:02.345, or 1:01:02.345 from the first hour on."""
    seconds, rest_ms = divmod(time_ms, 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    whole = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{whole}.{rest_ms:03}" if milliseconds else whole


def plain_label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that shows `<b>` as it stands, where Qt would guess at markup. `role` selects a style of the theme."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    label.setProperty("role", role)
    return label


def plain_tooltip(text: str) -> str:
    """Tooltips have no plain mode, so the text is escaped."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""

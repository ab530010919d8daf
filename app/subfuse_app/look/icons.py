"""Line icons on a grid of 20 by 20, drawn in whatever colour the theme asks for."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from subfuse_app.look.theme import colours

PATHS = {
    "subfuse": "M4 4h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM5.5 13h9M6 8.5v1M8.7 7v3.5"
    "M11.3 7.5v2.5M14 8.5v1",
    "open": "M2.5 15.5v-11h5l2 2h6v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z",
    "save": "M3.5 3.5h10l3 3v10h-13zM6.5 3.5v4h6v-4M6.5 16.5v-5h7v5",
    "export": "M10 12.5v-9M6.5 6.5l3.5-3.5 3.5 3.5M3.5 11.5v5h13v-5",
    "undo": "M7 4l-3.5 3.5 3.5 3.5M3.5 7.5h8.5a4.2 4.2 0 0 1 0 8.4h-4",
    "redo": "M13 4l3.5 3.5-3.5 3.5M16.5 7.5h-8.5a4.2 4.2 0 0 0 0 8.4h4",
    "play": "M6 4l10 6-10 6z",
    "play-line": "M7.5 6.5l6 3.5-6 3.5zM5 3.5h-2.5v13h2.5M15 3.5h2.5v13h-2.5",
    "pause": "M7 4.5v11M13 4.5v11",
    "stop": "M5.5 5.5h9v9h-9z",
    "recognize": "M3 9v2M6.5 6v8M10 3v14M13.5 7v6M17 9v2",
    "flag": "M5 17.5v-14M5 4h11l-2.5 3.7 2.5 3.8h-11",
    "edit": "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
    "check": "M4 10.5l4 4 8-9",
    "heard": "M3 8v4h3l4 3.5v-11l-4 3.5zM13 7.5a3.5 3.5 0 0 1 0 5M15.3 5.2a6.8 6.8 0 0 1 0 9.6",
    "leave-out": "M10 3a7 7 0 0 0 0 14a7 7 0 0 0 0-14M5 15l10-10",
    "restore": "M10 4v12M4 10h12",
    "close": "M5.5 5.5l9 9M14.5 5.5l-9 9",
    "alert": "M10 2.5a7.5 7.5 0 0 0 0 15a7.5 7.5 0 0 0 0-15M10 6.3v4.4M10 13.6v.1",
    "info": "M10 2.5a7.5 7.5 0 0 0 0 15a7.5 7.5 0 0 0 0-15M10 9.3v4.4M10 6.3v.1",
}
SIDES_PX = (18, 36, 144)  # For ordinary screens, dense ones, and the welcome page.


def icon(name: str, colour: str = "") -> QIcon:
    look = colours()
    return _icon(name, colour or look.text, look.disabled)


@cache
def _icon(name: str, colour: str, disabled: str) -> QIcon:
    drawn = QIcon()
    for side in SIDES_PX:
        drawn.addPixmap(_pixmap(name, colour, side), QIcon.Mode.Normal)
        drawn.addPixmap(_pixmap(name, colour, side), QIcon.Mode.Selected)
        drawn.addPixmap(_pixmap(name, disabled, side), QIcon.Mode.Disabled)
    return drawn


def _pixmap(name: str, colour: str, side: int) -> QPixmap:
    svg = (
        f'<svg viewBox="0 0 20 20"><path d="{PATHS[name]}" fill="none" stroke="{colour}" stroke-width="1.5"'
        ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return pixmap

"""The light and the dark look."""

from dataclasses import dataclass

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

DARK_SETTING = "appearance/dark"


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    selection: str
    doubt: str
    doubt_fill: str
    speech: str
    speech_fill: str
    error: str
    error_fill: str
    stage: str = "#101114"  # Behind the video, in both looks.


LIGHT = Colours(
    window="#f3f4f6",
    panel="#ffffff",
    border="#d9dce2",
    text="#1c2027",
    muted="#5f6774",
    disabled="#a9afb9",
    accent="#2563d0",
    on_accent="#ffffff",
    selection="#dce8fc",
    doubt="#9a5800",
    doubt_fill="#fcecc8",
    speech="#0d7268",
    speech_fill="#d5f0eb",
    error="#b3261e",
    error_fill="#fce4e2",
)
DARK = Colours(
    window="#1b1d22",
    panel="#24272e",
    border="#383c46",
    text="#e6e8ec",
    muted="#9da5b2",
    disabled="#5c626e",
    accent="#7aaaf7",
    on_accent="#10192b",
    selection="#2c3f60",
    doubt="#f0b858",
    doubt_fill="#4a3b1d",
    speech="#62cdbf",
    speech_fill="#1d423f",
    error="#f5978f",
    error_fill="#4b2726",
)

STYLE_SHEET = """
QToolBar {{ border: none; padding: 2px 10px; spacing: 2px; background: {window}; }}
QToolBar::separator {{ background: {border}; width: 1px; margin: 7px 6px; }}
QMenuBar {{ background: {window}; }}
QToolButton, QPushButton {{ border: 1px solid transparent; border-radius: 6px; padding: 5px 8px; }}
QPushButton, QToolButton[role="framed"] {{ border-color: {border}; background: {panel}; }}
QPushButton {{ padding: 6px 16px; }}
QPushButton[role="menu"] {{ padding: 7px 22px 7px 10px; border-color: transparent; background: transparent; }}
QPushButton[role="menu"]:hover, QPushButton[role="menu"]:focus {{ background: {selection}; }}
QPushButton[role="menu"]::menu-indicator {{ subcontrol-position: right center; right: 7px; }}
QFileDialog QToolButton {{ padding: 2px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QToolButton:hover, QPushButton:hover {{ background: {selection}; }}
QToolButton:focus, QPushButton:focus, QPushButton:default {{ border-color: {accent}; }}
QAbstractButton[role="primary"] {{ background: {accent}; color: {on_accent}; font-weight: 600; padding: 5px 14px; }}
QAbstractButton[role="primary"]:hover, QAbstractButton[role="primary"]:focus {{ border-color: {text}; }}
QAbstractButton[role="primary"]:disabled {{ background: {border}; color: {disabled}; }}
QLabel[role="muted"] {{ color: {muted}; }}
QLabel[role="title"] {{ font-size: 20pt; font-weight: 600; }}
QFrame[role="card"], QTableView[role="card"] {{ background: {panel}; border: 1px solid {border}; border-radius: 6px; }}
QFrame[role="drop"] {{ background: {panel}; border: 2px dashed {border}; border-radius: 12px; }}
QFrame[role="notice"] {{ background: {selection}; border-radius: 6px; }}
QFrame[role="error"] {{ background: {error_fill}; border-radius: 6px; }}
QTableView[role="card"], QTreeView[role="bare"] {{ outline: none; }}
QTreeView[role="bare"] {{ border: none; background: {panel}; }}
QTreeView[role="bare"]::item {{ padding: 2px; border: none; }}
QTreeView[role="bare"]::item:hover {{ background: {selection}; }}
QTableView[role="card"]::item {{ padding: 0 5px; border: none; border-bottom: 1px solid {window}; }}
QTableView[role="card"]::item:selected {{ background: {selection}; }}
QTableView[role="card"] QPlainTextEdit {{ border: 2px solid {accent}; border-radius: 3px; background: {panel}; }}
QHeaderView {{ background: transparent; }}
QHeaderView::section {{ background: transparent; color: {muted}; padding: 3px 8px; border: none;
    border-bottom: 1px solid {border}; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ padding: 5px 12px; margin-bottom: 4px; color: {muted}; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {disabled}; border-radius: 3px; margin: 3px; min-height: 24px; min-width: 6px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QProgressBar {{ border: none; border-radius: 3px; background: {border}; max-height: 6px; }}
QProgressBar::chunk {{ border-radius: 3px; background: {accent}; }}
QSplitter::handle {{ background: transparent; }}
QStatusBar::item {{ border: none; }}
QToolTip {{ background: {panel}; color: {text}; border: 1px solid {border}; }}
"""


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color().name() == DARK.window else LIGHT


def reading_font(scale: float = 1.0) -> QFont:
    """For text to be proofread: look-alike Chinese characters blur together at a desktop's usual 9 points."""
    font = QGuiApplication.font()
    font.setPointSizeF(scale * max(font.pointSizeF(), 10))
    return font


def prefers_dark() -> bool:
    """The user's last choice, or else the desktop's."""
    desktop_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return bool(QSettings().value(DARK_SETTING, desktop_is_dark, bool))


def choose(dark: bool) -> None:
    QSettings().setValue(DARK_SETTING, dark)
    apply(dark)


def apply(dark: bool) -> None:
    look = DARK if dark else LIGHT
    role = QPalette.ColorRole
    palette = QPalette(QColor(look.panel), QColor(look.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for colour, roles in (
        (look.text, texts),
        (look.panel, (role.Base, role.ToolTipBase)),
        (look.window, (role.AlternateBase,)),
        (look.selection, (role.Highlight,)),
        (look.accent, (role.Accent, role.Link)),
        (look.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(look.disabled))
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyle("Fusion")
    application.setPalette(palette)
    application.setStyleSheet(STYLE_SHEET.format_map(vars(look)))

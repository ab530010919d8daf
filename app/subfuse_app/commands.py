"""Every command, declared once for its menu, its button and its keys."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QSizePolicy, QToolBar, QWidget

from subfuse_app.look.icons import icon
from subfuse_app.look.theme import colours
from subfuse_app.widgets.buttons import button_for

Standard = QKeySequence.StandardKey
SEPARATOR = None


class Commands(QObject):
    """Says what each command is called. Whoever carries one out connects to it, and enables it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        add = self._add
        self.open = add(self.tr("&Open…"), "open", Standard.Open)
        self.open_sample = add(self.tr("Open the Sa&mple"))
        self.save = add(self.tr("&Save"), "save", Standard.Save)
        self.save_as = add(self.tr("Save &As…"), "", "Ctrl+Shift+S")
        self.export = add(self.tr("&Export…"), "export", "Ctrl+E")
        self.export_screen_only = add(self.tr("Export Without Lines Only &Heard…"))
        self.quit = add(self.tr("&Quit"), "", "Ctrl+Q")

        self.undo = add(self.tr("&Undo"), "undo", Standard.Undo)
        self.redo = add(self.tr("&Redo"), "redo", "Ctrl+Shift+Z", "Ctrl+Y")
        self.undo.setAutoRepeat(True)
        self.redo.setAutoRepeat(True)
        self.edit_text = add(self.tr("&Edit"), "edit", "F2")
        self.accept = add(self.tr("&Accept"), "check", "Return", "Enter")
        self.leave_out = add(self.tr("&Leave Out"), "leave-out", "Del")
        self.restore = add(self.tr("Re&store"), "restore", "Ins")
        self.next_doubt = add(self.tr("&Next Doubt"), "flag", "F8")
        self.previous_doubt = add(self.tr("&Previous Doubt"), "", "Shift+F8")

        self.recognize = add(self.tr("&Recognize"), "recognize", "Ctrl+R")
        self.stop = add(self.tr("&Stop"), "stop", "Ctrl+.")
        self.play = add(self.tr("&Play or Pause"), "play", "Space")
        self.play_line = add(self.tr("Play &Line"), "play-line", "F5")

        self.dark = add(self.tr("&Dark Theme"))
        self.dark.setCheckable(True)

    def fill_menus(self, bar: QMenuBar) -> None:
        writing = (self.save, self.save_as, self.export, self.export_screen_only)
        menus: dict[str, Sequence[QAction | None]] = {
            self.tr("&File"): (self.open, self.open_sample, SEPARATOR, *writing, SEPARATOR, self.quit),
            self.tr("&Edit"): (self.undo, self.redo, SEPARATOR, self.edit_text, self.leave_out, self.restore),
            self.tr("&Review"): (self.next_doubt, self.previous_doubt, self.accept),
            self.tr("Vide&o"): (self.recognize, self.stop, SEPARATOR, self.play, self.play_line),
            self.tr("&View"): (self.dark,),
        }
        for title, actions in menus.items():
            menu = bar.addMenu(title)
            for action in actions:
                if action is SEPARATOR:
                    menu.addSeparator()
                else:
                    menu.addAction(action)

    def fill_toolbar(self, bar: QToolBar) -> None:
        for action in (self.open, self.save, self.export):
            bar.addWidget(button_for(action))
        bar.addSeparator()
        for action in (self.undo, self.redo):
            bar.addWidget(button_for(action, labelled=False))
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(spacer)
        bar.addWidget(button_for(self.next_doubt))
        bar.addSeparator()
        bar.addWidget(button_for(self.stop))
        bar.addWidget(button_for(self.recognize, "primary"))

    def set_icon(self, action: QAction, name: str) -> None:
        action.setData(name)
        action.setIcon(icon(name, colours().on_accent if action is self.recognize else ""))

    def refresh_icons(self) -> None:
        for action in self.findChildren(QAction):
            if action.data():
                self.set_icon(action, action.data())

    def _add(self, text: str, icon_name: str = "", *keys: str | Standard) -> QAction:
        action = QAction(text, self, iconVisibleInMenu=False, autoRepeat=False)
        action.setData(icon_name)
        action.setShortcuts([QKeySequence(key) for key in keys])
        name = text.replace("&", "").removesuffix("…")
        action.setIconText(name)
        if keys:
            action.setToolTip(f"{name} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        return action

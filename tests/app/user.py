"""Works the window as a person does: by keys, clicks and dialogs."""

from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QListView, QMessageBox, QToolButton

LEFT = Qt.MouseButton.LeftButton
# Only a failing test waits this long.
PATIENCE_MS = 30_000


class User:
    def __init__(self, window, qtbot):
        self.window, self._qtbot = window, qtbot
        self.table = window.workspace.cue_table
        self.left_out = window.workspace.left_out_table
        self.questions = []

    def wait_for(self, condition, patience_ms=PATIENCE_MS):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=patience_ms)

    def press(self, keys):
        QTest.keySequence(self.window.focusWidget(), QKeySequence(keys))

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def click(self, action):
        (button,) = (b for b in self.window.findChildren(QToolButton) if b.defaultAction() is action and b.isVisible())
        assert button.isEnabled()
        QTest.mouseClick(button, LEFT)

    def click_cell(self, row, title="Fused", table=None, twice=False):
        table = table or self.table
        self.window.workspace.tabs.setCurrentWidget(table)
        index = table.rows.index(row, self._section(table, title))
        table.scrollTo(index)
        point = table.visualRect(index).center()
        QTest.mouseClick(table.viewport(), LEFT, pos=point)
        if twice:
            QTest.mouseDClick(table.viewport(), LEFT, pos=point)

    def retype(self, row, text):
        self.click_cell(row, twice=True)
        self.press("Ctrl+A")
        self.press("Del")
        self.type(text)
        self.press("Return")

    def column(self, title="Fused", table=None):
        table = table or self.table
        section = self._section(table, title)
        return [table.rows.index(row, section).data() for row in range(table.rows.rowCount())]

    @property
    def message(self):
        return self.window.banner.label.text() if self.window.banner.isVisible() else ""

    @contextmanager
    def answering(self, *answers):
        """Meets each dialog with the next answer: a button, a path, or a path and a kind of file."""
        waiting = list(answers)
        timer = QTimer(interval=5)
        timer.timeout.connect(lambda: self._answer(waiting))
        timer.start()
        try:
            yield
            self.wait_for(lambda: not waiting)
        finally:
            timer.stop()
        if self.window.isVisible():
            with self._qtbot.waitActive(self.window):
                self.window.activateWindow()

    def export(self, *answers):
        with self.answering(*answers):
            self.click(self.window.commands.export)

    def _answer(self, waiting):
        dialog = QApplication.activeModalWidget()
        if dialog is None:
            return
        if not waiting:
            dialog.reject()
            raise AssertionError("A dialog came up that the test did not expect")
        answer = waiting.pop(0)
        if isinstance(dialog, QMessageBox):
            self.questions.append((dialog.text(), dialog.textFormat()))
            dialog.button(answer).click()
        elif answer is None:
            dialog.reject()
        else:
            assert isinstance(dialog, QFileDialog)
            path, kind = answer if isinstance(answer, tuple) else (answer, None)
            if kind:
                dialog.selectNameFilter(next(name for name in dialog.nameFilters() if kind in name))
            dialog.findChild(QListView, "listView").clearSelection()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            QTimer.singleShot(0, dialog, dialog.accept)  # It may ask in turn, and this timer must be free to answer.

    @staticmethod
    def _section(table, title):
        return [column.title for column in table.rows.columns].index(title)

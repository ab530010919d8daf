import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from subfuse.subtitles.cue import Rejected
from subfuse.subtitles.formats import read_subtitles
from subfuse.subtitles.project import Project, load_project, save_project
from tests.app.script import cue
from tests.app.user import LEFT

Button = QMessageBox.StandardButton
ONE, TWO = cue(1, "one"), cue(2, "two")


def texts(path):
    return [each.text for each in read_subtitles(path).cues]


def drop(window, url):
    data = QMimeData()
    data.setUrls([url])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(300, 300), actions, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window, event)
    return event


def test_a_video_opens_by_the_dialog(user, video):
    with user.answering(video):
        user.press("Ctrl+O")
    assert user.window.windowTitle().startswith("ramp.mp4")
    assert user.window.workspace.picture.image.width() == 320


def test_a_dropped_video_opens_and_is_not_moved(user, video):
    event = drop(user.window, QUrl.fromLocalFile(video))
    user.wait_for(lambda: user.window.document.video == video)
    assert event.dropAction() == Qt.DropAction.CopyAction


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.mp4", None, "does not exist"),
        ("empty.mp4", b"", "is empty"),
        ("notes.mp4", b"Buy milk.", "is not a video"),
        ("broken.subfuse", b"{", "is not a Subfuse project"),
    ],
)
def test_a_file_that_cannot_be_opened_gets_one_line_and_the_work_stays(user, script, tmp_path, name, content, cause):
    script.run(ONE)
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with user.answering():
        user.window.files.open(tmp_path / name)
    assert user.message.startswith(f"{tmp_path / name} {cause}")
    assert "\n" not in user.message
    assert (user.column(), user.window.isWindowModified()) == (["one"], True)


def test_a_saved_project_opens_as_it_was_and_its_edits_survive_recognition(user, script, tmp_path):
    script.run(ONE, TWO, rejected=[Rejected(cue(0, "EXIT"), "It is a sign")])
    user.retype(0, "mine")
    with user.answering(tmp_path / "work"):
        user.press("Ctrl+S")
    assert not user.window.isWindowModified()
    before = user.window.document.project()
    user.window.files.open(tmp_path / "work.subfuse")
    assert user.window.document.project() == before
    script.run(ONE, replace(TWO, text="Two"))
    assert (user.column(), user.window.isWindowModified()) == (["mine", "Two"], True)


def test_saving_takes_in_what_is_being_typed(user, script, tmp_path):
    script.run(ONE)
    with user.answering(tmp_path / "work.subfuse"):
        user.press("Ctrl+S")
    user.press("F2")
    user.type(" more")
    user.press("Ctrl+S")
    assert texts(tmp_path / "work.subfuse") == ["one more"]


def test_a_project_whose_video_is_gone_can_still_be_edited_and_exported(user, tmp_path):
    save_project(Project(tmp_path / "gone.mp4", (ONE,)), tmp_path / "work.subfuse")
    user.window.files.open(tmp_path / "work.subfuse")
    assert "gone.mp4 does not exist" in user.message
    assert not user.window.commands.recognize.isEnabled()
    user.retype(0, "mine")
    user.export(tmp_path / "out.srt")
    assert texts(tmp_path / "out.srt") == ["mine"]


@pytest.mark.parametrize(("suffix", "opening"), [(".srt", "1"), (".ass", "[Script Info]"), (".vtt", "WEBVTT")])
def test_an_export_has_the_chosen_format_and_the_edits(user, script, tmp_path, suffix, opening):
    script.run(ONE, TWO, rejected=[Rejected(cue(0, "EXIT"), "It is a sign")])
    user.retype(1, "a < b")
    user.export((tmp_path / "Episode.1", suffix))
    written = tmp_path / f"Episode.1{suffix}"
    assert written.read_text("utf-8-sig").startswith(opening)
    assert [(c.start_ms, c.end_ms, c.text) for c in read_subtitles(written).cues] == [
        (1000, 1800, "one"),
        (2000, 2800, "a < b"),
    ]


def test_an_export_asks_before_replacing_a_file_whose_suffix_it_added(user, script, tmp_path):
    script.run(ONE)
    (tmp_path / "<b>old.srt").write_text("precious")
    user.export(tmp_path / "<b>old", Button.No, None)
    assert (tmp_path / "<b>old.srt").read_text() == "precious"
    assert user.questions == [("<b>old.srt already exists. Replace it?", Qt.TextFormat.PlainText)]


@pytest.mark.parametrize("name", ["film.mp4", "work.subfuse"])
def test_an_export_never_replaces_the_video_or_the_project(user, video, tmp_path, name):
    save_project(Project(shutil.copy(video, tmp_path / "film.mp4"), (ONE,)), tmp_path / "work.subfuse")
    user.window.files.open(tmp_path / "work.subfuse")
    precious = (tmp_path / name).read_bytes()
    user.export(tmp_path / name)
    (tmp_path / "link.srt").symlink_to(tmp_path / name)
    user.export(tmp_path / "link.srt", Button.Yes)
    assert "would replace" in user.message
    assert (tmp_path / name).read_bytes() == precious


def test_closing_with_unsaved_work_asks_and_does_as_told(user, script, tmp_path):
    script.run(ONE)
    for answers in ([Button.Cancel], [Button.Save, None]):
        with user.answering(*answers):
            assert not user.window.close()
    with user.answering(Button.Save, tmp_path / "work.subfuse"):
        assert user.window.close()
    assert texts(tmp_path / "work.subfuse") == ["one"]


def test_text_still_in_a_cell_is_unsaved_work(user, video, tmp_path):
    save_project(Project(video, (ONE,)), tmp_path / "work.subfuse")
    user.window.files.open(tmp_path / "work.subfuse")
    user.press("F2")
    user.type("!")
    with user.answering(Button.Save):
        user.window.files.open(video)
    assert load_project(tmp_path / "work.subfuse").cues[0].text == "one!"


def test_a_save_that_fails_keeps_the_window_open(user, video, tmp_path):
    (folder := tmp_path / "drive").mkdir()
    save_project(Project(video, (ONE,)), folder / "work.subfuse")
    user.window.files.open(folder / "work.subfuse")
    user.retype(0, "mine")
    shutil.rmtree(folder)
    with user.answering(Button.Save):
        assert not user.window.close()
    assert "Could not write" in user.message
    assert user.window.isWindowModified()


def test_an_export_can_leave_out_every_line_that_was_only_heard(user, script, tmp_path):
    script.run(ONE, replace(TWO, source="speech"))
    with user.answering(tmp_path / "out.srt"):
        user.window.commands.export_screen_only.trigger()
    assert (texts(tmp_path / "out.srt"), user.column()) == (["one"], ["one", "two"])


def test_opening_the_open_project_again_shows_what_was_just_saved(user, video, tmp_path):
    save_project(Project(video, (ONE,)), tmp_path / "work.subfuse")
    user.window.files.open(tmp_path / "work.subfuse")
    user.retype(0, "mine")
    with user.answering(Button.Save):
        user.window.files.open(tmp_path / "work.subfuse")
    assert user.questions[0][0] == "work.subfuse has changes that are not saved. Save them first?"
    assert user.column() == ["mine"]

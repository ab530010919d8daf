from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QImage, QTextDocument, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from subfuse.job import Notice, Progress
from subfuse.subtitles.cue import Candidate, Rejected
from subfuse.subtitles.lines import cue_of
from tests.app.script import cue
from tests.app.user import LEFT

SURE = cue(0, "sure")
DOUBTFUL = cue(1, "ship", flagged=True, reason="heard sheep, saw ship", heard="sheep")
SPOKEN = cue(2, "spoken", source="speech", heard="spoken", seen=())
LAST = cue(3, "last", flagged=True)


def test_notes_say_what_is_in_doubt_and_what_was_only_heard(user, script):
    script.run(SURE, DOUBTFUL, SPOKEN, LAST)
    assert user.column("Note") == ["", "heard sheep, saw ship", "Only heard", "In doubt"]
    assert user.column("Seen")[2] == "(not on screen)"
    assert user.window.status.doubts.text() == "2 in doubt"
    assert user.window.workspace.evidence.note.text() == "heard sheep, saw ship"


def test_f8_goes_round_the_doubts_including_text_only_just_left_out(user, script):
    near_miss = Rejected(cue(2, "maybe"), "It may be a sign", worth_review=True)
    script.run(SURE, DOUBTFUL, LAST, rejected=[near_miss, Rejected(cue(0, "logo"), "It is a logo")])
    visited = []
    for key in ("F8", "F8", "F8", "Shift+F8"):
        user.press(key)
        visited.append((user.window.player.position_ms, user.left_out.isVisible()))
    assert visited == [(2000, True), (3000, False), (1000, False), (3000, False)]


def test_enter_accepts_a_line_and_goes_to_the_next_doubt(user, script):
    script.run(SURE, DOUBTFUL, SPOKEN, LAST, rejected=[Rejected(cue(4, "maybe"), "A sign?", worth_review=True)])
    user.press("Return")
    assert user.table.current_line.text == "last"
    user.press("Return")
    user.press("Return")
    assert user.column("Note") == ["", "Checked by you", "Only heard", "Checked by you"]
    assert user.column("Text", user.left_out) == ["maybe"]
    assert user.window.status.doubts.text() == "Nothing in doubt"


def test_the_current_cue_shows_its_crop_and_a_click_takes_a_candidate(user, script):
    jpeg, crop = QBuffer(), QImage(90, 30, QImage.Format.Format_RGB32)
    crop.fill(Qt.GlobalColor.white)
    crop.save(jpeg, "JPEG")
    seen = (Candidate("常然", 0.6), Candidate("常熟", 0.3))
    script.run(cue(1, "常然", seen=seen, heard="常数", crop_jpeg=bytes(jpeg.data())))
    evidence = user.window.workspace.evidence
    items = [evidence.readings.topLevelItem(at) for at in range(3)]
    assert evidence.crop.image.size() == crop.size()
    assert [(i.text(0).strip(), i.text(1)) for i in items] == [
        ("Heard", "常数"),
        ("Seen, 60%", "常然"),
        ("Seen, 30%", "常熟"),
    ]
    QTest.mouseClick(evidence.readings.viewport(), LEFT, pos=evidence.readings.visualItemRect(items[2]).center())
    assert user.column() == ["常熟"]


def test_left_out_text_has_its_reason_and_one_click_restores_it_alone(user, script):
    script.run(SURE, rejected=[Rejected(cue(1, "EXIT"), "It is a sign"), Rejected(cue(2, "TV"), "It is a logo")])
    assert user.column("Why", user.left_out) == ["It is a sign", "It is a logo"]
    user.click_cell(0, "", user.left_out, twice=True)
    assert (user.column(), user.column("Text", user.left_out)) == (["sure", "EXIT"], ["TV"])


def test_restoring_speech_without_words_asks_for_them(user, script):
    script.run(SURE, rejected=[Rejected(cue(1, "", source="speech", seen=()), "Someone speaks", worth_review=True)])
    assert user.column("Text", user.left_out) == ["(no words were made out)"]
    user.click_cell(0, "", user.left_out)
    user.type("Hello")
    user.press("Return")
    assert user.column() == ["sure", "Hello"]


def test_undo_and_redo_go_to_the_line_they_change(user, script):
    script.run(SURE, DOUBTFUL)
    user.retype(1, "sheep")
    user.click_cell(0)
    user.press("Ctrl+Z")
    assert (user.table.current_line.text, user.table.current_line.flagged) == ("ship", True)
    user.click_cell(0)
    user.press("Ctrl+Y")
    assert (user.table.current_line.text, user.table.current_line.flagged) == ("sheep", False)


def test_keys_typed_in_a_cell_are_text_and_not_commands(user, script):
    script.run(SURE, DOUBTFUL)
    user.press("F2")
    user.type(" ahoy")
    user.press("Shift+Return")
    user.type("mates")
    user.press("Left")
    user.press("Del")
    user.press("Return")
    assert user.column() == ["sure", "ship ahoy\nmate"]
    assert not user.window.player.playing


def test_opening_a_cell_without_typing_changes_nothing(user, script):
    script.run(DOUBTFUL)
    user.press("F2")
    user.press("Return")
    assert user.table.current_line.flagged
    assert not user.window.commands.undo.isEnabled()


def test_going_elsewhere_keeps_what_was_typed(user, script):
    script.run(SURE, DOUBTFUL, LAST)
    user.press("F2")
    user.type("s")
    user.press("F8")
    user.press("F2")
    user.type("ly")
    user.click_cell(0)
    assert user.column() == ["sure", "ships", "lastly"]


def test_an_emptied_line_is_left_out_and_not_lost(user, script):
    script.run(SURE, DOUBTFUL)
    user.retype(0, "")
    assert (user.column(), user.column("Text", user.left_out)) == (["ship"], ["sure"])


def test_a_click_on_the_timeline_goes_to_that_moment_and_its_line(user, script):
    script.run(SURE, DOUBTFUL, SPOKEN)
    timeline = user.window.workspace.timeline
    QTest.mouseClick(timeline, LEFT, pos=QPoint(round(timeline.x_of(2400)), 30))
    assert abs(user.window.player.position_ms - 2400) < 10
    assert user.table.current_line.text == "spoken"
    assert [shown.text for shown in user.window.workspace.picture.cues] == ["spoken"]


def test_markup_in_a_text_is_shown_as_it_stands(user, script):
    markup = "<b>bold</b> &amp; <img src='x.png'>"
    script.start(cue(0, markup, heard=markup, flagged=True, reason=markup), Notice(markup), Progress(markup, 0.5))
    user.click_cell(0)
    labels = [label for label in user.window.findChildren(QLabel) if markup in label.text()]
    assert [label.textFormat() for label in labels] == [Qt.TextFormat.PlainText] * 3
    tips = [user.table.rows.index(0, column).data(Qt.ItemDataRole.ToolTipRole) for column in range(2, 6)]
    for tip in (*tips, user.window.workspace.evidence.note.toolTip()):
        assert QTextDocumentFragment.fromHtml(tip).toPlainText() == markup


def test_the_current_cue_shows_its_doubt_and_underlines_the_characters_to_look_at(user, script):
    script.run(cue(1, "a<b c", flagged=True, doubt=0.42, character_doubt=(0.01, 0.3, 0.2, 0, 0.01)))
    evidence, document = user.window.workspace.evidence, QTextDocument()
    document.setHtml(evidence.fused.text())
    underlined = [(span.start, span.length) for span in document.begin().textFormats() if span.format.fontUnderline()]
    assert (document.toPlainText(), underlined, evidence.chance.text()) == ("a<b c", [(1, 2)], "42% chance of error")


def test_a_click_on_the_timeline_reaches_a_line_that_was_only_just_left_out(user, script):
    script.run(SURE, rejected=[Rejected(cue(2, "maybe"), "It may be a sign", worth_review=True)])
    timeline, reached = user.window.workspace.timeline, []
    for time_ms in (2400, 400):
        QTest.mouseClick(timeline, LEFT, pos=QPoint(round(timeline.x_of(time_ms)), 30))
        reached.append(cue_of(user.window.workspace.current_line).text)
    assert reached == ["maybe", "sure"]


def test_a_click_on_a_reading_of_left_out_text_restores_it_so(user, script):
    script.run(SURE, rejected=[Rejected(cue(1, "EXlT", seen=(Candidate("EXIT", 0.4),)), "It is a sign")])
    user.click_cell(0, "Text", user.left_out)
    readings = user.window.workspace.evidence.readings
    QTest.mouseClick(readings.viewport(), LEFT, pos=readings.visualItemRect(readings.topLevelItem(0)).center())
    assert user.column() == ["sure", "EXIT"]


def test_restored_speech_that_got_no_words_stays_in_doubt_and_is_not_exported(user, script, tmp_path):
    script.run(SURE, rejected=[Rejected(cue(1, "", source="speech", seen=()), "Someone speaks", worth_review=True)])
    user.click_cell(0, "", user.left_out)
    user.press("Esc")
    user.export(tmp_path / "out.srt")
    assert user.column("Note") == ["", "Type what is said"]
    assert (tmp_path / "out.srt").read_text().count("-->") == 1


def test_a_reading_that_fusion_corrected_says_so(user, script):
    script.run(SURE, cue(1, "stairs", seen=(Candidate("st rs", 0.8),)))
    assert user.column("Note") == ["", "Reading corrected"]

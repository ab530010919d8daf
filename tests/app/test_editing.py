import pytest
from PySide6.QtCore import Qt

from tests.app.script import cue

ONE, TWO, THREE = cue(0, "one"), cue(1, "two"), cue(3, "three")
LONG = cue(0, "By midnight the water is still and the whole town is asleep", end_ms=3600)


def test_a_line_is_inserted_at_the_playhead_ready_for_typing(user, script):
    script.run(ONE, THREE)
    user.player.seek(2000)
    user.press("Ctrl+N")
    user.type("2 new")
    assert (user.column(), user.times()[1]) == (["one", "2 new", "three"], (2000, 2920))
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.column() == ["one", "three"]


def test_a_line_is_split_at_the_caret_and_the_playhead_and_merged_again(user, script):
    script.run(cue(0, "Come in. Sit down.", end_ms=3000))
    user.player.seek(1200)
    user.press("F2", "Home", "Ctrl+Right", "Ctrl+Right", "Right", "Ctrl+Alt+V")
    assert (user.column(), user.times()) == (["Come in.", "Sit down."], [(0, 1120), (1200, 3000)])
    assert user.column("Seen") == user.column()
    user.press("Ctrl+Shift+M")
    assert (user.column(), user.times(), user.left_out()) == (["Come in. Sit down."], [(0, 3000)], [])
    user.press("Ctrl+Shift+M")
    assert user.message == "There is no later line to merge with."


def test_the_selected_lines_are_merged(user, script):
    script.run(ONE, TWO, THREE)
    user.click_row(2, Qt.KeyboardModifier.ShiftModifier)
    user.click(user.commands.merge)
    assert (user.column(), user.current.end_ms) == (["one two three"], 3880)


def test_start_and_end_are_set_at_the_playhead_nudged_and_typed(user, script):
    script.run(TWO)
    user.player.seek(810)
    user.press("F11")
    user.player.seek(2400)
    user.press("F12", "Alt+]", "Alt+,")
    assert user.times() == [(760, 2440)]
    for text in ("3.5", "soon"):
        user.panel.end.setFocus()
        user.press("Ctrl+A")
        user.type(text)
        user.press("Return")
    assert (user.times(), user.panel.end.text()) == ([(760, 3500)], "0:03.500")
    assert (user.message, user.column("Note")) == ("“soon” is not a time such as 1:02.400.", [""])


def test_an_end_before_the_start_is_refused_until_the_next_command(user, script):
    script.run(TWO)
    user.player.seek(400)
    user.press("F12")
    assert (user.message, user.times()) == ("A line cannot end before it starts.", [(1000, 1880)])
    user.press("Right")
    assert user.message == ""


def test_italics_go_on_the_selection_or_the_line_and_reach_the_export_with_the_place(user, script, tmp_path):
    script.run(cue(0, "🙂 so far"), TWO)
    user.press("F2", "Ctrl+Shift+Left", "Ctrl+I", "Alt+Down", "Ctrl+I", "Ctrl+T")
    user.export(tmp_path / "out.srt")
    assert [row for row in (tmp_path / "out.srt").read_text().splitlines() if "<i>" in row] == [
        "🙂 so <i>far</i>",
        "{\\an8}<i>two</i>",
    ]


def test_rewrapping_goes_by_the_limit_of_the_checks(user, script):
    script.run(LONG)
    user.press("Ctrl+W")
    assert user.column() == ["By midnight the water is still\nand the whole town is asleep"]
    user.commands.rules.trigger()
    user.confirm({"Row length, Latin": "70"})
    user.press("Ctrl+W")
    assert user.column() == [LONG.text]


def test_times_are_shifted_from_the_selected_line_on_and_the_lines_stay_unreviewed(user, script):
    script.run(ONE, TWO, THREE)
    user.click_row(1)
    user.press("Ctrl+Shift+A")
    assert "before the start" in user.confirm({"Seconds": "-2", "Apply to": "all after"})
    user.confirm({"Seconds": "0.25"})
    assert ([start for start, _ in user.times()], user.column("Note")) == ([0, 1250, 3250], ["", "", ""])


def test_two_points_sync_all_lines(user, script):
    script.run(ONE, TWO, THREE)
    user.press("Ctrl+Shift+P")
    user.player.seek(200)
    user.click_text("Take", user.form)
    fields = [
        field for field in user.form.findChildren(type(user.panel.start)) if field.accessibleName() == "Should start at"
    ]
    fields[1].setText("6.2")
    user.confirm()
    assert [start for start, _ in user.times()] == [200, 2200, 6200]


def test_the_frame_rate_is_changed(user, script):
    script.run(cue(24, "late"))
    user.commands.change_rate.trigger()
    user.confirm({"From": "25", "To": "24"})
    assert user.times()[0][0] == 25_000


def test_find_goes_through_the_matches_and_round(user, script):
    script.run(cue(0, "a cat, a Cat"), TWO, cue(2, "scat"))
    user.press("Ctrl+F")
    user.type("cat")
    found = []
    for key in ("Return", "F3", "F3", "F3", "Shift+F3"):
        user.press(key)
        found.append((user.current.start_ms, user.panel.text_box.span[0]))
    assert found == [(0, 2), (0, 9), (2000, 1), (0, 2), (2000, 1)]
    assert (user.status, user.commands.undo.isEnabled()) == ("Match 3 of 3", False)
    user.press("Esc")
    assert user.table.hasFocus()


def test_replace_takes_one_match_or_all(user, script):
    script.run(cue(0, "a cat, a cat"), cue(1, "Cat"), cue(2, "scat cat"))
    user.press("Ctrl+H")
    user.type("cat")
    user.press("Tab")
    user.type("dog")
    user.press("Return", "Return")
    assert user.column()[0] == "a dog, a cat"
    for button in ("Match case", "Whole words", "Replace All"):
        user.click_text(button)
    assert (user.column(), user.status) == (["a dog, a dog", "Cat", "scat dog"], "Lines changed: 2")


def test_chinese_is_converted_between_its_scripts(user, script):
    script.run(cue(0, "头发发白"), TWO)
    user.commands.to_traditional.trigger()
    assert user.column() == ["頭髮發白", "two"]
    user.commands.to_simplified.trigger()
    assert user.column() == ["头发发白", "two"]


def test_a_problem_is_named_and_fixed_with_one_click(user, script):
    script.run(cue(0, "one", end_ms=1200), TWO)
    assert user.panel.problems.text == user.column("Note")[0] == "Overlaps the next line"
    user.click(user.commands.fix)
    assert (user.times()[0], user.panel.problems.isVisible()) == ((0, 920), False)


def test_f8_goes_on_to_the_problems_and_all_safe_ones_are_fixed_at_once(user, script):
    script.run(ONE, cue(1, "brief", end_ms=1200), cue(3, "endless", end_ms=12_000))
    user.press("F8")
    assert user.current.text == "brief"
    user.click_text("Problems  2")
    user.click(user.commands.fix_all)
    assert (user.times()[1:], user.column("Note")) == ([(1000, 1840), (3000, 12_000)], ["", "Shown too long"])


@pytest.mark.parametrize(
    ("label", "limit"), [("Reading speed, Latin", "2"), ("Least gap", "4"), ("Shortest line", "900")]
)
def test_the_limits_are_adjustable_and_remembered(new_user, user, script, label, limit):
    script.run(ONE, TWO)
    assert user.column("Note")[0] == ""
    user.commands.rules.trigger()
    user.confirm({label: limit})
    assert user.column("Note")[0].startswith(("Too", "Shown"))
    assert new_user().window.document.checker.rules == user.window.document.checker.rules


def test_lines_with_another_between_them_are_not_merged(user, script):
    script.run(ONE, TWO, THREE)
    user.click_row(2, Qt.KeyboardModifier.ControlModifier)
    user.press("Ctrl+Shift+M")
    assert (user.column(), user.message) == (
        ["one", "two", "three"],
        "Only lines that follow each other can be merged.",
    )


def test_a_sync_is_for_the_lines_that_were_selected_before_its_points_were_picked(user, script):
    script.run(ONE, TWO, THREE)
    user.click_row(1)
    user.click_row(2, Qt.KeyboardModifier.ShiftModifier)
    user.press("Ctrl+Shift+P")
    user.click_row(1)
    user.player.seek(2000)
    user.click_text("Take", user.form)
    user.confirm()
    assert user.times() == [(0, 880), (2000, 2440), (3000, 3440)]

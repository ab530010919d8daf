from dataclasses import replace

import pytest

from subfuse.errors import SubfuseError
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.project import Project

RICH = """WEBVTT - The harbour

STYLE
::cue(.loud) { font-weight: bold }

NOTE timed by ear

opening
00:00:01.000 --> 00:00:02.500 line:10% align:start
<v Ana>Fish &amp; <i>chips</i></v>

NOTE
check 00:00:03.000 again

00:00:03.000 --> 00:00:04.000 line:-1
<c.loud>one</c><00:00:03.500> two

"""


def test_comments_identifiers_and_tags_are_not_text(files):
    cues = files.read(RICH, ".vtt").cues
    assert [(c.text, c.place, c.italics) for c in cues] == [
        ("Fish & chips", "top", ((7, 12),)),
        ("one two", "bottom", ()),
    ]


def test_times_may_lack_hours(files):
    cue = files.read("WEBVTT\n\n01:02.5 --> 01:03.250\nHi", ".vtt").cues[0]
    assert (cue.start_ms, cue.end_ms) == (62500, 63250)


def test_a_file_is_written_back_whole(files):
    assert files.write(files.read(RICH, ".vtt"), ".vtt") == RICH
    assert files.notices == []


def test_moving_a_cue_down_keeps_its_other_settings(files):
    project = files.read(RICH, ".vtt")
    written = files.write(replace(project, cues=(replace(project.cues[0], place="bottom"),)), ".vtt")
    assert "opening\n00:00:01.000 --> 00:00:02.500 align:start\n" in written


def test_another_format_is_told_what_it_lacks(files):
    files.write(files.read(RICH, ".vtt"), ".srt")
    assert files.notices[0].endswith("comments, positions, speakers' names, styles, word times.")


def test_text_is_escaped_and_the_top_is_a_setting(files):
    written = files.write(Project(cues=(Cue("a", 0, 1000, "<b> --> &", place="top"),)), ".vtt")
    assert written == "WEBVTT\n\n00:00:00.000 --> 00:00:01.000 line:0\n&lt;b&gt; --&gt; &amp;\n\n"


def test_damaged_times_are_reported_with_their_line(files):
    with pytest.raises(SubfuseError, match="line 15 "):
        files.read(RICH.replace("00:00:04.000", "later"), ".vtt")

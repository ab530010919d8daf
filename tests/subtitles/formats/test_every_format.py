import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from subfuse.errors import SubfuseError
from subfuse.subtitles.cue import Candidate, Cue
from subfuse.subtitles.formats import FORMATS
from subfuse.subtitles.project import Project

seeded = settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
LOOKS_LIKE_MARKUP = [
    *[r"{\an8}", r"{\i1}", "{", "}", "\\", r"\N", r"\n", r"\h", "N", "<b>", "</i>", "<i", "<", ">", "<br>"],
    *["-->", "--", "-", "&amp;", "&", "amp;", "&#65;", "1", "2", ",", ":", ";", "好", "é", "~{", "NOTE"],
    *["a < b", "a b", "\n", "\n\n", "00:00:01,000", "00:00:01.000 --> 00:00:02.000", "WEBVTT", "[Events]", "Dialogue:"],
]


@st.composite
def cue_lists(draw):
    cues = []
    for number in range(draw(st.integers(0, 3))):
        text = "".join(draw(st.lists(st.sampled_from(LOOKS_LIKE_MARKUP), max_size=6)))
        edges = sorted(draw(st.sets(st.integers(0, len(text)), max_size=4)))
        start_ms = number * 20_000_000 + draw(st.integers(0, 1000)) * 10  # The third starts after ten hours.
        place = draw(st.sampled_from(["bottom", "top"]))
        italics = tuple(zip(edges[::2], edges[1::2], strict=False))
        cues.append(Cue(str(number), start_ms, start_ms + 500, text, place=place, italics=italics))
    return tuple(cues)


def shown(cues):
    return [(cue.start_ms, cue.end_ms, cue.text, cue.italics, cue.place) for cue in cues]


@pytest.mark.parametrize("suffix", FORMATS)
@seeded
@given(cues=cue_lists())
def test_text_stays_text_and_italics_and_place_stay_markup(files, suffix, cues):
    assert shown(files.read(files.write(Project(cues=cues), suffix), suffix).cues) == shown(cues)
    assert files.notices == []


@pytest.mark.parametrize("suffix", FORMATS)
@seeded
@given(data=st.data())
def test_a_damaged_file_is_refused_in_one_line_or_converts(files, suffix, data):
    cues = (Cue("a", 0, 900, "One\ntwo", italics=((0, 3),), crop_jpeg=b"\xff"), Cue("b", 1000, 2000, "三", place="top"))
    content = files.write(Project(cues=cues), suffix)
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(content)))
        noise = data.draw(st.sampled_from(["", "9" * 30, "-", "&#" + "9" * 20 + ";", *LOOKS_LIKE_MARKUP]))
        content = content[:start] + noise + content[start + data.draw(st.integers(0, 20)) :]
    project = None
    with suppress(SubfuseError):
        project = files.read(content, suffix)
    if project:
        target = data.draw(st.sampled_from(list(FORMATS)))
        assert len(files.read(files.write(project, target), target).cues) == len(project.cues)


@pytest.mark.parametrize("suffix", [".srt", ".ass", ".vtt"])
def test_every_kind_of_row_break_is_one_row_break(files, suffix):
    project = Project(cues=(Cue("a", 0, 1000, "a\r\nb\rc\u2028d"),))
    assert files.read(files.write(project, suffix), suffix).cues[0].text == "a\nb\nc\nd"


def test_json_has_plain_text_and_the_evidence(files):
    seen = (Candidate("best", 0.9), Candidate("next", 0.1))
    cue = Cue("a", 1200, 3480, "one\ntwo", italics=((0, 3),), heard="won too", seen=seen, doubt=0.25, flagged=True)
    [row] = json.loads(files.write(Project(cues=(cue,)), ".json"))["cues"]
    expected = {"start_ms": 1200, "end_ms": 3480, "text": "one\ntwo", "source": "screen", "doubt": 0.25}
    assert row.items() >= (expected | {"flagged": True, "heard": "won too", "seen": ["best", "next"]}).items()


def test_json_needs_only_times_and_text_and_names_what_is_missing(files):
    assert files.read('{"cues": [{"start_ms": 1, "end_ms": 2, "text": "Hi"}]}', ".json").cues[0].text == "Hi"
    with pytest.raises(SubfuseError, match=r"cues\[0\].end_ms"):
        files.read('{"cues": [{"start_ms": 1, "text": "Hi"}]}', ".json")


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_picture_is_refused(files, suffix):
    with pytest.raises(SubfuseError):
        files.read(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), suffix)

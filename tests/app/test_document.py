from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtTest import QAbstractItemModelTester

from subfuse.errors import SubfuseError
from subfuse.subtitles import edits, splicing, timing
from subfuse.subtitles.chinese_script import in_script
from subfuse.subtitles.cue import Candidate, Cue, Rejected
from subfuse.subtitles.groups import Groups
from subfuse.subtitles.journal import Journal, Work, replay
from subfuse.subtitles.lines import by_id, by_kind, cue_of, order_of
from subfuse.subtitles.project import Project
from subfuse.subtitles.timing import FrameGrid
from subfuse.subtitles.tracks import text_track
from subfuse_app.document import Document
from subfuse_app.table.model import LineModel

TEXTS = st.text("ab 你这\n", max_size=6)
TIMES = st.integers(0, 12).map(lambda n: 400 * n)


@st.composite
def lines(draw, line_id):
    """Crowded into a few seconds, so that many overlap and repeat each other."""
    start_ms, text = draw(TIMES), draw(TEXTS)
    evidence = {"seen": (Candidate(text, 0.5),), "heard": draw(TEXTS), "crop_jpeg": line_id.encode()}
    cue = Cue(
        line_id, start_ms, start_ms + draw(TIMES), text, flagged=draw(st.booleans()), italics=((0, 1),), **evidence
    )
    return draw(st.sampled_from([cue, cue, edits.accept(cue), Rejected(cue, "a sign", worth_review=True)]))


@st.composite
def documents(draw):
    drawn = [draw(lines(f"l{number}")) for number in range(draw(st.integers(1, 6)))]
    document = Document()
    document.load(Work(Project(None, *by_kind(drawn))), FrameGrid())
    return document


def edit_somehow(document, data):
    """Returns the changes that it asked for."""
    line, cues = data.draw(st.sampled_from(sorted(document.lines, key=order_of))), document.lines.cues()
    text, time_ms = data.draw(TEXTS), data.draw(TIMES)
    choices = [lambda: [splicing.insert(document.lines, time_ms)], lambda: [edits.set_text(cue_of(line), text)]]
    if isinstance(line, Rejected):
        choices += [lambda: [edits.keep_out(line)], lambda: map(edits.restore, text_track(line, document.lines))]
    else:
        choices += [
            lambda: [edits.accept(line)],
            lambda: [edits.leave_out(line)],
            lambda: [edits.set_italic(line, True, (1, 3))],
            lambda: [edits.set_place(line, "top")],
            lambda: [edits.rewrap(line, str)],
            lambda: [timing.set_start(line, time_ms)],
            lambda: [timing.set_end(line, time_ms)],
            lambda: [timing.shift(cue, time_ms - 1000) for cue in cues],
            lambda: [timing.change_rate(cue, 25, 24) for cue in cues],
            lambda: splicing.split(line, document.grid),
            lambda: splicing.merge(cues[:3], str),
            lambda: [in_script(cue, "traditional") for cue in cues],
            lambda: [document.checker.fix(cue, str) for cue in cues],
        ]
    changes = {}
    with suppress(SubfuseError):
        result = data.draw(st.sampled_from(choices))()
        changes = result if isinstance(result, dict) else by_id(result)
    document.edit("", changes, run=data.draw(st.sampled_from([None, None, "typing"])))
    if data.draw(st.integers(0, 9)) == 0:
        document.set_glossary((text,))
    return changes


@settings(max_examples=150)
@given(documents(), st.data())
def test_any_run_of_edits_undone_restores_the_document_and_redone_repeats_it(qapp, document, data):
    states = {0: document.project()}
    for _ in range(data.draw(st.integers(1, 8))):
        edit_somehow(document, data)
        states[document.history.index()] = document.project()
    for index in (*reversed(states), *states):
        document.history.setIndex(index)
        assert document.project() == states[index]
        assert document.unsaved == (index != 0)


@settings(max_examples=100)
@given(documents(), st.data())
def test_an_edit_changes_no_other_line_and_the_groups_and_the_journal_keep_in_step(qapp, document, data):
    journal = Journal()
    records = [journal.record(by_id(document.lines), Work(document.details))]
    document.changed.connect(lambda changes: records.append(journal.record(changes)))
    for _ in range(data.draw(st.integers(1, 5))):
        before = by_id(document.lines)
        changes = edit_somehow(document, data)
        assert by_id(document.lines) == {line_id: line for line_id, line in (before | changes).items() if line}
    anew, recovered = Groups(document.checker), replay(b"".join(records)).project
    assert (document.groups.members, document.groups.problems) == (anew.members, anew.problems)
    assert (recovered.cues, recovered.rejected) == by_kind(document.lines)


@pytest.mark.qt_log_level_fail("WARNING")
@settings(max_examples=60)
@given(documents(), st.data())
def test_no_finding_changes_a_persons_line_and_the_table_keeps_in_step(qapp, document, data):
    model = LineModel(document, document)
    model.texts = lambda row: [cue_of(model.lines[row]).id] * 8  # The tester cannot follow a row by its number.
    model.load("all")
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    document.changed.connect(model.apply)
    edit_somehow(document, data)
    theirs = [line for line in document.lines if cue_of(line).edited]
    document.draft.begin_recognition()
    for line_id in data.draw(st.lists(st.sampled_from(["n0", "n1", "n2"]), max_size=6)):
        document.revise([(line_id, data.draw(st.none() | lines(line_id)))])
    document.finish_recognition()
    assert list(map(order_of, model.lines)) == sorted(document.groups.members["all"].values())
    assert set(theirs) <= set(document.lines)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtTest import QAbstractItemModelTester

from subfuse.subtitles import edits
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.lines import order_of
from subfuse.subtitles.project import Project
from subfuse_app.document import Document
from subfuse_app.look.theme import colours
from subfuse_app.tables.line_model import Column, LineModel

TEXTS = st.text("ab 你\n", max_size=6)


@st.composite
def lines(draw, line_id):
    """Crowded into a few seconds, so that many overlap and repeat each other."""
    start_ms, length_ms = draw(st.integers(0, 8)) * 500, draw(st.integers(0, 6)) * 500
    cue = Cue(line_id, start_ms, start_ms + length_ms, draw(TEXTS), flagged=draw(st.booleans()), italics=((0, 1),))
    return draw(st.sampled_from([cue, cue, edits.accept(cue), Rejected(cue, "a sign", worth_review=True)]))


@st.composite
def projects(draw):
    drawn = sorted((draw(lines(f"l{number}")) for number in range(draw(st.integers(1, 6)))), key=order_of)
    cues = tuple(line for line in drawn if isinstance(line, Cue))
    return Project(None, cues, tuple(line for line in drawn if isinstance(line, Rejected)))


def edit_some_line(document, data):
    line = data.draw(st.sampled_from(sorted(document.draft.shown, key=order_of)))
    if isinstance(line, Rejected):
        results = [edits.restore(line), edits.keep_out(line)]
    else:
        results = [edits.accept(line), edits.leave_out(line), edits.set_text(line, data.draw(TEXTS))]
    document.edit("", data.draw(st.sampled_from(results)))


@settings(max_examples=150)
@given(projects(), st.data())
def test_any_run_of_edits_undone_restores_the_document_and_redone_repeats_it(qapp, project, data):
    document = Document()
    document.load(project, None)
    states = {0: project}
    for _ in range(data.draw(st.integers(1, 8))):
        edit_some_line(document, data)
        states[document.history.index()] = document.project()
    for index in (*reversed(states), *states):
        document.history.setIndex(index)
        assert document.project() == states[index]
        assert document.unsaved == (index != 0)


@pytest.mark.qt_log_level_fail("WARNING")
@settings(max_examples=150)
@given(projects(), st.data())
def test_no_finding_changes_a_persons_line_and_the_table_keeps_in_step(qapp, project, data):
    document = Document()
    document.load(project, None)
    model = LineModel(Cue, [Column("", lambda cue: cue.text, lambda _: colours().text)], document)
    model.load(document.draft.shown)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    document.changed.connect(model.apply)
    edit_some_line(document, data)
    theirs = [line for line in document.draft.shown if document.draft.decision(order_of(line)[1])]
    document.draft.begin_recognition()
    for line_id in data.draw(st.lists(st.sampled_from(["n0", "n1", "n2"]), max_size=8)):
        document.revise([(line_id, data.draw(st.none() | lines(line_id)))])
        assert tuple(model.lines) == document.project().cues
    document.finish_recognition()
    assert tuple(model.lines) == document.project().cues
    assert set(theirs) <= set(document.draft.shown)

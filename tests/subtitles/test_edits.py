import pytest
from hypothesis import given
from hypothesis import strategies as st

from subfuse.subtitles import edits
from subfuse.subtitles.cue import Cue, Rejected


def test_typed_text_loses_blank_rows_and_its_doubt_but_not_its_evidence():
    cue = Cue("a", 0, 900, "ship", heard="sheep", flagged=True, doubt=0.6, character_doubt=(0, 0, 0.6, 0), reason="?")
    assert edits.set_text(cue, " sheep \n\n ahoy\n") == Cue("a", 0, 900, "sheep\nahoy", heard="sheep", edited=True)


def test_a_cue_with_its_text_removed_is_left_out_with_the_old_text():
    left_out = edits.set_text(Cue("a", 0, 900, "ship"), " \n")
    assert isinstance(left_out, Rejected)
    assert edits.restore(left_out).text == "ship"


@pytest.mark.parametrize(
    ("text", "italics", "typed", "slanted"),
    [
        ("far away", ((0, 8),), "So far, far away!", ["So far, far away!"]),
        ("I said never", ((7, 12),), "But I said nevar", ["nevar"]),
        ("Who?\nNobody", ((5, 11),), "Who is it?\n- Nobody.", ["- Nobody."]),
        ("a big dog", ((2, 5),), "a dog", []),
    ],
)
def test_italics_stay_with_their_words(text, italics, typed, slanted):
    edited = edits.set_text(Cue("a", 0, 900, text, italics=italics), typed)
    assert [edited.text[start:end] for start, end in edited.italics] == slanted


@given(st.text("ab \n", max_size=8), st.text("abc \n", max_size=8), st.integers(0, 7))
def test_italics_never_reach_outside_the_new_text(text, typed, start):
    edited = edits.set_text(Cue("a", 0, 900, text, italics=((start, len(text)),)), typed + "c")
    assert all(0 <= first < last <= len(edited.text) for first, last in edited.italics)

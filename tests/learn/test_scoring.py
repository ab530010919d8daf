import pytest
from hypothesis import given
from hypothesis import strategies as st

from subfuse.learn.scoring import score
from subfuse.subtitles.cue import Cue


def cues(*rows):
    return [Cue(str(number), *row) for number, row in enumerate(rows)]


def test_case_width_and_punctuation_are_no_errors_but_spoil_an_exact_cue():
    found = score(cues((0, 1000, "Room 12, 好吗？")), cues((0, 1000, "room １２ 好吗")), 42)
    assert (found.characters, found.errors, found.matched, found.exact) == (8, 0, 1, 0)


def test_a_line_cut_in_three_has_no_errors_and_no_match():
    found = score(cues((0, 3000, "a b c")), cues((0, 1000, "a"), (1000, 2000, "b"), (2000, 3000, "c")), 42)
    assert (found.errors, found.missed, found.extra) == (0, 1, 3)


def test_a_doubled_cue_is_matched_once():
    found = score(cues((0, 1000, "one")), cues((0, 1000, "one"), (0, 1000, "one")), 42)
    assert (found.matched, found.extra, found.error_rate) == (1, 1, 1.0)


def test_cues_on_screen_together_are_matched_by_their_text():
    assert score(cues((0, 900, "up"), (0, 900, "down")), cues((0, 900, "down"), (0, 900, "up")), 42).exact == 2


def test_both_edges_must_be_within_the_tolerance():
    reference = cues((0, 1000, "a"), (2000, 3000, "b"), (4000, 5000, "c"))
    found = score(reference, cues((42, 958, "a"), (2043, 3000, "b"), (4000, 4957, "c")), 42)
    assert (found.on_time, found.start_offset_ms, found.end_offset_ms) == (1, 42, -42)


def test_a_result_that_starts_early_and_lasts_twice_as_long_still_matches():
    assert score(cues((1000, 2000, "a")), cues((0, 2000, "a")), 42).matched == 1


texts = st.lists(st.text("ab好", max_size=90), max_size=8)


@given(texts, texts)
def test_errors_are_the_exact_edit_distance_of_the_whole_text(first, second):
    reference, result = (cues(*((n, n + 1, text) for n, text in enumerate(side))) for side in (first, second))
    editdistance = pytest.importorskip("editdistance")  # Not the library that the score itself uses.
    assert score(reference, result, 0).errors == editdistance.eval("".join(first), "".join(second))

from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from subfuse.listen.evidence import Segment, Word
from subfuse.listen.languages import choose_languages
from subfuse.listen.segments import LONGEST_MS, find_segments
from subfuse.listen.utterances import utterances_of
from subfuse.listen.windows import WINDOW_MS, pack

RUNS = st.lists(st.tuples(st.floats(0, 1), st.integers(1, 2500)), max_size=12)


def scores_of(runs):
    return np.array([score for score, frames in runs for _ in range(frames)])


def test_speech_is_where_the_score_is_over_a_half():
    assert find_segments(scores_of([(0.49, 100), (0.51, 200), (0.2, 50)])) == [Segment(1000, 3000)]


def test_long_speech_is_cut_at_its_lowest_score():
    scores = scores_of([(0.6, 5), (0.99, 695), (0.7, 1), (0.99, 799)])
    assert find_segments(scores) == [Segment(0, 7000), Segment(7000, 15_000)]


@given(RUNS)
def test_windows_hold_each_segment_once_and_no_sound_twice(runs):
    segments = find_segments(scores_of(runs))
    windows = list(pack(segments))
    pieces = [piece for window in windows for piece in window]
    assert all(0 < segment.end_ms - segment.start_ms <= LONGEST_MS for segment in segments)
    assert [piece.segment for piece in pieces] == segments
    assert all(first.end_ms <= second.start_ms for first, second in pairwise(pieces))
    assert all(window[-1].offset_end_ms <= WINDOW_MS for window in windows)
    assert all(a[-1].offset_end_ms + b[0].end_ms - b[0].start_ms > WINDOW_MS for a, b in pairwise(windows))


def test_words_go_back_to_the_players_clock():
    [window] = pack([Segment(5000, 6000), Segment(60_000, 61_000)])
    first, second = utterances_of(window, [Word(" Hello", 0, 1100, 1), Word(" again", 1100, 2400, 1)], "en")
    assert first.words == (Word(" Hello", 5000, 5900, 1),)
    assert second.words == (Word(" again", 60_000, 60_800, 1),)


def test_words_without_time_of_their_own_were_invented():
    [window] = pack([Segment(200, 1200)])
    invented = [Word(text, 1380, 1380, 0.9) for text in (" Thanks", " for", " watching")]
    assert utterances_of(window, [Word(" Goodbye", 200, 1200, 1), *invented], "en")[0].text == " Goodbye"


def test_language_changes_for_a_sentence_but_not_for_a_grunt():
    first, second, leaning = np.log([0.99, 0.01]), np.log([0.01, 0.99]), np.log([0.2, 0.8])
    sentence, grunt = Segment(0, 2000), Segment(0, 400)
    scores = np.array([first, leaning, first, second, second])
    assert choose_languages(scores, [sentence, grunt, sentence, sentence, sentence], None) == [0, 0, 0, 1, 1]
    assert choose_languages(np.array([leaning]), [grunt], before=0) == [0]

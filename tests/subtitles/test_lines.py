from hypothesis import given
from hypothesis import strategies as st

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Lines, order_of

SPANS = st.tuples(st.integers(0, 100_000), st.integers(0, 20_000) | st.integers(0, 900_000))


@given(st.lists(st.tuples(st.sampled_from("abcdef"), st.none() | SPANS)), SPANS)
def test_a_look_up_by_time_finds_what_a_search_of_every_line_would(steps, asked):
    lines, plain = Lines(), {}
    for name, span in steps:
        cue = span and Cue(name, span[0], sum(span), "")
        assert lines.put(name, cue) == plain.get(name)
        plain[name] = cue
    start_ms, end_ms = asked[0], sum(asked)
    sharing = [cue for cue in plain.values() if cue and cue.start_ms < end_ms and start_ms < cue.end_ms]
    assert lines.during(start_ms, end_ms) == sorted(sharing, key=order_of)

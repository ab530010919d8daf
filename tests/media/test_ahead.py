import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subfuse.errors import SubfuseError
from subfuse.media.ahead import FRAMES_AT_ONCE, MOST_PIXELS, decoded_ahead


def numbered(count, taken):
    for number in range(count):
        taken.append(number)
        yield SimpleNamespace(number=number, planes=(None,) * 3)


@given(st.integers(0, 120), st.sampled_from([640 * 360, 3840 * 2160, 2 * MOST_PIXELS]))
@settings(max_examples=30)
def test_every_frame_comes_once_and_in_order(count, pixels):
    assert [frame.number for frame in decoded_ahead(numbered(count, []), pixels)] == list(range(count))


def test_few_large_frames_are_held_and_closing_ends_the_thread():
    taken, threads = [], threading.active_count()
    with closing(decoded_ahead(numbered(1000, taken), 3840 * 2160)) as frames:
        next(frames)
        threading.Event().wait(0.1)
    assert FRAMES_AT_ONCE < len(taken) <= 3 * FRAMES_AT_ONCE
    assert threading.active_count() == threads


def test_the_decoders_error_reaches_the_caller():
    def failing():
        yield from numbered(9, [])
        raise SubfuseError("unreadable")

    with pytest.raises(SubfuseError, match="unreadable"):
        list(decoded_ahead(failing(), 100))

import threading
from itertools import count

import pytest

from subfuse.background import events_of


def test_items_come_in_order_and_then_the_error():
    def work(job, emit):
        emit(None)
        emit(2)
        raise KeyError("late")

    items = events_of(work, None)
    assert [next(items), next(items)] == [None, 2]
    with pytest.raises(KeyError, match="late"):
        next(items)


def test_leaving_early_stops_the_thread():
    threads = threading.active_count()
    items = events_of(lambda job, emit: [emit(number) for number in count()], None)
    assert next(items) == 0
    items.close()
    assert threading.active_count() == threads

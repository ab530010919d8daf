from itertools import islice

import av
import numpy as np

from subfuse.learn.synthetic.sample import ANSWER, SAMPLE
from subfuse.learn.synthetic.video import frames
from subfuse_resources import SAMPLE_VIDEO


def test_shipped_sample_is_small_and_shows_what_its_script_draws():
    assert SAMPLE_VIDEO.stat().st_size < 1_000_000
    moments = (ANSWER[0].start_ms // 40, ANSWER[1].start_ms // 40 + 1, 45)
    with av.open(SAMPLE_VIDEO) as video:
        assert video.streams.audio
        for shipped, drawn in islice(zip(video.decode(video=0), frames(SAMPLE), strict=True), *moments):
            difference = np.abs(shipped.to_ndarray(format="rgb24").astype(int) - drawn)
            assert (difference > 100).mean() < 1e-4

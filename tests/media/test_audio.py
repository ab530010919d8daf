from fractions import Fraction

import av
import numpy as np
import pytest

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.media.audio import SAMPLE_RATE, choose_track, decode_sound
from subfuse.media.source import probe
from subfuse.spool import open_spool

RATE = 48_000
TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)


def write(path, *tracks):
    """Each track is a layout, each channel's level, and the times in seconds at which a second of tone starts."""
    with av.open(path, "w") as container:
        streams = [container.add_stream("flac", RATE, layout=layout) for layout, _, _ in tracks]
        for stream, (layout, levels, starts_s) in zip(streams, tracks, strict=True):
            stream.codec_context.options = {"frame_size": "4800"}
            samples = (np.outer(TONE, levels) * 32_767).astype(np.int16)
            for start_s in starts_s:
                frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), "s16", layout)
                frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), start_s * RATE
                container.mux(stream.encode(frame))
            container.mux(stream.encode(None))
    return probe(path)


def levels_by_second(media, track=0):
    with open_spool() as spool:
        sound = decode_sound(media, track, spool, Job())
        seconds = range(round(sound.length / SAMPLE_RATE))
        return [round(float(sound.read(s * SAMPLE_RATE + 800, SAMPLE_RATE - 1600).max()), 2) for s in seconds]


def test_a_gap_in_the_timestamps_is_silence(tmp_path):
    assert levels_by_second(write(tmp_path / "a.mka", ("mono", [1], [0, 3]))) == [0.5, 0, 0, 0.5]


def test_the_clock_starts_with_the_files_first_stream(tmp_path):
    media = write(tmp_path / "a.mka", ("mono", [1], [600]), ("stereo", [0.4, 0.4], [602]))
    assert levels_by_second(media, 0) == [0.5]
    assert levels_by_second(media, 1) == [0, 0, 0.2]


def test_surround_sound_keeps_the_centre_above_the_rest(tmp_path):
    centre = write(tmp_path / "centre.mka", ("5.1", [0, 0, 1, 0, 0, 0], [0]))
    effects = write(tmp_path / "effects.mka", ("5.1", [1, 0, 0, 1, 1, 1], [0]))
    assert levels_by_second(centre)[0] >= 2 * levels_by_second(effects)[0] > 0


def test_tracks_are_counted_from_one(tmp_path):
    media = write(tmp_path / "a.mka", ("mono", [1], [0]), ("mono", [1], [0]))
    assert [choose_track(media, number) for number in (None, 1, 2)] == [0, 0, 1]
    for number in (0, 3):
        with pytest.raises(SubfuseError, match=f"no audio track {number}: it has 2"):
            choose_track(media, number)

"""Decodes a stream past its damage."""

from collections.abc import Iterator
from typing import Any

import av
from av.container import InputContainer

from subfuse.job import Job
from subfuse.media.source import clock_origin_s


def decode_what_is_whole(
    container: InputContainer, stream: av.VideoStream | av.AudioStream, job: Job
) -> Iterator[Any]:
    """The stream's frames, without those that cannot be decoded. The user is told where the first such is."""
    last_good_s = 0.0
    damaged_at_s = None
    try:
        for packet in container.demux(stream):
            job.check()
            try:
                frames = stream.decode(packet)
            except av.FFmpegError:
                damaged_at_s = last_good_s if damaged_at_s is None else damaged_at_s
                continue
            if frames and frames[-1].time is not None:
                last_good_s = max(frames[-1].time - clock_origin_s(container), 0)
            yield from frames
    except av.FFmpegError:
        damaged_at_s = last_good_s if damaged_at_s is None else damaged_at_s
    if damaged_at_s is not None:
        minutes, seconds = divmod(int(damaged_at_s), 60)
        part = "picture" if stream.type == "video" else "sound"
        job.notice(f"The {part} is damaged at {minutes}:{seconds:02}. What could be decoded was used.")

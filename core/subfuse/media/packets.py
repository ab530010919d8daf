"""Decodes a stream past its damage."""

from collections.abc import Iterator
from typing import Any

import av
from av.container import InputContainer

from subfuse.job import Job
from subfuse.media.source import clock_origin_s

# A file whose streams all end this long before its stated end is incomplete.
MISSING_S = 2


def decode_what_is_whole(container: InputContainer, stream: av.VideoStream | av.AudioStream, job: Job) -> Iterator[Any]:
    """The stream's frames, without those that cannot be decoded. The user is told where the first such is."""
    origin_s = clock_origin_s(container)
    last_good_s = furthest_s = 0.0
    damaged_at_s = None
    try:
        for packet in container.demux():
            job.check()
            if packet.pts is not None and packet.time_base:
                furthest_s = max(furthest_s, (packet.pts + (packet.duration or 0)) * float(packet.time_base) - origin_s)
            if packet.stream.index != stream.index:
                continue
            try:
                frames = stream.decode(packet)
            except av.FFmpegError:
                damaged_at_s = last_good_s if damaged_at_s is None else damaged_at_s
                continue
            if frames and frames[-1].time is not None:
                last_good_s = max(frames[-1].time - origin_s, 0)
            yield from frames
        cut_short = furthest_s + origin_s < (container.duration or 0) / av.time_base - MISSING_S
    except av.FFmpegError:
        cut_short = True
    if cut_short and damaged_at_s is None:
        damaged_at_s = last_good_s
    if damaged_at_s is not None:
        minutes, seconds = divmod(int(damaged_at_s), 60)
        part = "picture" if stream.type == "video" else "sound"
        job.notice(f"The {part} is damaged at {minutes}:{seconds:02}. What could be decoded was used.")

"""Video files in the odd shapes that real ones have."""

from fractions import Fraction

import av
import numpy as np


def write_video(
    path, pictures, fps=25, times_ms=None, rotation=0, pixel_aspect=None, pixel_format="yuv420p", options=None
):
    with av.open(str(path), "w") as container:
        stream = container.add_stream(
            "libx264", fps, {"crf": "20", "preset": "veryfast", "threads": "1", **(options or {})}
        )
        stream.pix_fmt = pixel_format
        if times_ms:
            stream.codec_context.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        if pixel_aspect:
            stream.codec_context.sample_aspect_ratio = pixel_aspect
        for number, picture in enumerate(pictures):
            if number == 0:
                stream.height, stream.width = picture.shape[:2]
            frame = av.VideoFrame.from_ndarray(picture, "rgb24")
            frame.pts, frame.time_base = (
                (times_ms[number], Fraction(1, 1000)) if times_ms else (number, 1 / Fraction(fps))
            )
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def add_cover_art(video, path):
    """A copy whose first stream is a still picture, larger than the video."""
    with av.open(str(video)) as source, av.open(str(path), "w") as container:
        cover = container.add_stream("mjpeg", width=800, height=800, pix_fmt="yuvj420p")
        cover.disposition = av.stream.Disposition.attached_pic
        copy = container.add_stream_from_template(source.streams.video[0])
        container.mux(cover.encode(av.VideoFrame.from_ndarray(np.zeros((800, 800, 3), np.uint8), "rgb24")))
        for packet in source.demux():
            if packet.size:
                packet.stream = copy
                container.mux(packet)
    return path

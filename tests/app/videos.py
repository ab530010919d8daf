"""A video whose every frame tells its own number by its brightness."""

import av
import numpy as np

FRAME_MS = 40
FRAMES = 100
LEVELS_PER_FRAME = 2


def write_ramp(path, first_frame=0, subtitle=None):
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", rate=1000 // FRAME_MS, options={"qp": "0", "g": "10", "bf": "0"})
        stream.width, stream.height = 320, 180
        if subtitle:
            _copy_subtitle(subtitle, container)
        for number in range(FRAMES):
            pixels = np.full((180, 320, 3), 20 + LEVELS_PER_FRAME * number, np.uint8)
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame.pts = first_frame + number
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def _copy_subtitle(path, container):
    with av.open(path) as source:
        stream = container.add_stream_from_template(source.streams.subtitles[0])
        stream.disposition = av.stream.Disposition.default.value | av.stream.Disposition.forced.value
        for packet in source.demux():
            if packet.size:
                packet.stream = stream
                container.mux(packet)


def time_shown_ms(image):
    return round((image.pixelColor(5, 5).green() - 20) / LEVELS_PER_FRAME) * FRAME_MS


def is_even(image):
    """Whether nothing was drawn over the frame."""
    green = np.frombuffer(image.constBits(), np.uint8)[1::4]
    return int(green.max()) - int(green.min()) < 10

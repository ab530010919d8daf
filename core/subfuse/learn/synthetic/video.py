"""Turns a clip into a file, and says what its subtitles are."""

import math
import tempfile
from collections.abc import Iterable, Iterator
from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np

from subfuse.learn.synthetic.clip import Background, Clip, Line
from subfuse.learn.synthetic.footage import Footage
from subfuse.learn.synthetic.other_text import draw_other
from subfuse.learn.synthetic.soundtrack import soundtrack, speech_span_ms
from subfuse.learn.synthetic.subtitles import BurnedLine
from subfuse.learn.synthetic.voices import SAMPLE_RATE
from subfuse.subtitles.cue import Cue

AUDIO_BIT_RATE = 48_000


def render(clip: Clip, path: Path) -> list[Cue]:
    """Writes H.264 and AAC in the container that the suffix names, and returns the `answer`."""
    encoding = clip.encoding
    pictures, crf = frames(clip), encoding.crf
    with tempfile.TemporaryDirectory() as scratch:
        for number, reupload in enumerate(encoding.reuploads):
            copy = Path(scratch) / f"{number}.mp4"
            _encode(pictures, encoding.fps, crf, None, copy)
            pictures, crf = _decode(copy, reupload.scale), reupload.crf
        _encode(pictures, encoding.fps, crf, soundtrack(clip), path)
    return answer(clip)


def answer(clip: Clip) -> list[Cue]:
    """What a perfect recognition gives. Shown lines have the times of their frames, others those of their speech."""
    cues = [_cue(str(number), line, clip) for number, line in enumerate(clip.lines)]
    return sorted((cue for cue in cues if cue.end_ms > cue.start_ms), key=lambda cue: cue.start_ms)


def frames(clip: Clip) -> Iterator[np.ndarray]:
    """The RGB pictures, before compression."""
    encoding, background = clip.encoding, clip.background
    paint = Footage(background, encoding.width, encoding.height) if isinstance(background, Background) else background
    camera = paint.camera if isinstance(paint, Footage) else lambda ms: np.zeros(2)
    showing: dict[Line, BurnedLine] = {}
    for number in range(_first_frame(clip.duration_ms, clip)):
        ms = float(Fraction(1000 * number) / encoding.fps)
        frame = paint(ms)
        for other in clip.others:
            if other.start_ms <= ms < (other.end_ms or clip.duration_ms):
                draw_other(frame, other, ms, encoding, camera)
        showing = {
            line: showing.get(line) or BurnedLine(line, clip.look, encoding)
            for line in clip.lines
            if line.shown and line.start_ms <= ms < line.end_ms
        }
        for burned in showing.values():
            burned.draw(frame, ms)
        yield frame


def _first_frame(ms: int, clip: Clip) -> int:
    return math.ceil(Fraction(min(ms, clip.duration_ms), 1000) * clip.encoding.fps)


def _cue(name: str, line: Line, clip: Clip) -> Cue:
    heard = line.speech.text or line.text if line.speech else ""
    if not line.shown:
        return Cue(name, *speech_span_ms(line), line.text, "speech", heard=heard)
    start_ms, end_ms = (round(1000 * _first_frame(ms, clip) / clip.encoding.fps) for ms in (line.start_ms, line.end_ms))
    look = line.look or clip.look
    italics = ((0, len(line.text)),) if look.italic or look.font.slanted else ()
    box = BurnedLine(line, look, clip.encoding).box
    return Cue(name, start_ms, end_ms, line.text, "screen", look.place, italics, heard, box=box)


def _encode(
    pictures: Iterable[np.ndarray], fps: int | Fraction, crf: int, sound: np.ndarray | None, path: Path
) -> None:
    import av

    with av.open(str(path), "w") as container:
        # x264's output depends on its number of threads.
        video = container.add_stream("libx264", fps, {"crf": str(crf), "preset": "veryfast", "threads": "1"})
        audio = None if sound is None else container.add_stream("aac", SAMPLE_RATE, layout="mono")
        for number, picture in enumerate(pictures):
            if number == 0:
                video.height, video.width = picture.shape[:2]
                if audio:
                    audio.bit_rate = AUDIO_BIT_RATE
            planes: np.ndarray = cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420)
            frame = av.VideoFrame.from_ndarray(planes, "yuv420p")
            frame.pts = number
            container.mux(video.encode(frame))
            if audio and sound is not None:
                first, last = (round(SAMPLE_RATE * count / fps) for count in (number, number + 1))
                if sound[first:last].size:
                    samples = av.AudioFrame.from_ndarray(sound[None, first:last], "fltp", "mono")
                    samples.sample_rate, samples.pts = SAMPLE_RATE, first
                    container.mux(audio.encode(samples))
        container.mux(video.encode())
        if audio:
            container.mux(audio.encode())


def _decode(path: Path, scale: float) -> Iterator[np.ndarray]:
    import av

    with av.open(str(path)) as container:
        for frame in container.decode(video=0):
            width, height = (2 * round(side * scale / 2) for side in (frame.width, frame.height))
            yield frame.to_ndarray(format="rgb24", width=width, height=height, interpolation="BICUBIC")

"""The cues and the videos that editor.py times the editor with."""

from dataclasses import replace
from pathlib import Path

import av
import numpy as np
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from harness.repeating import repeat_packets
from subfuse.box import Box
from subfuse.media.frames import frames_from
from subfuse.subtitles.cue import Candidate, Cue
from subfuse_resources import SAMPLE_VIDEO

CUE_EVERY_MS = 1800  # So that 20,000 fill ten hours.
SAMPLE_S = 20


def cues(count: int) -> tuple[Cue, ...]:
    """As a recognition gives them: two rows each, one in ten in doubt, with a crop as wide as at 1080p."""
    rng, jpeg = np.random.default_rng(0), QBuffer()
    noise = rng.integers(0, 99, (120, 1000), np.uint8)
    QImage(noise.data, 1000, 120, QImage.Format.Format_Grayscale8).save(jpeg, "JPEG", 10)
    made = []
    for n in range(count):
        text = f"This is line {n} of the usual length,\nwith a second row."
        seen = (Candidate(text.replace("line", "Iine"), 0.7), Candidate(text, 0.2))
        cue = Cue(str(n), CUE_EVERY_MS * n, CUE_EVERY_MS * n + 1600, text, heard=text.replace("\n", " "), seen=seen)
        cue = replace(cue, box=Box(0.2, 0.8, 0.8, 0.9), crop_jpeg=bytes(jpeg.data()))
        doubts = (0.3, *(rng.random(len(text) - 1) / 100).round(3).tolist())
        made.append(replace(cue, flagged=not n % 10, doubt=0.3, character_doubt=doubts))
    return tuple(made)


def sample_at_1080p(folder: Path, minutes: int) -> Path:
    """Over and over, with its sound, and with x264's usual ten seconds between key frames."""
    once, video = folder / "once.mp4", folder / f"{minutes}-minutes.mp4"
    if not once.exists():
        with av.open(once, "w") as output:
            stream = output.add_stream("libx264", rate=25, options={"preset": "superfast", "sc_threshold": "0"})
            stream.width, stream.height = 1920, 1080
            for frame in frames_from(SAMPLE_VIDEO, 0):
                output.mux(stream.encode(av.VideoFrame.from_ndarray(frame.rgb(), "rgb24")))
            output.mux(stream.encode())
    if not video.exists():
        repeat_packets(once, SAMPLE_VIDEO, SAMPLE_S, minutes * 60 // SAMPLE_S, video)
    return video

"""Makes videos whose subtitles are known, for tests, training and calibration."""

from subfuse.learn.synthetic.clip import Background, Clip, Encoding, Line, Look, OtherText, Reupload, Sound, Speech
from subfuse.learn.synthetic.fonts import Font
from subfuse.learn.synthetic.video import answer, render

__all__ = [
    "Background",
    "Clip",
    "Encoding",
    "Font",
    "Line",
    "Look",
    "OtherText",
    "Reupload",
    "Sound",
    "Speech",
    "answer",
    "render",
]

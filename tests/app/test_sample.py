"""The whole way through, with the real window, pipeline and models."""

import pysrt
from PySide6.QtTest import QTest

from subfuse.learn.synthetic.sample import ANSWER, LOGO
from tests.app.user import LEFT

FRAME_MS = 40
# A line that is only spoken has no frames to go by, and may linger so that it can be read.
SPEECH_SLACK_MS = 700
FIRST_RUN_MS = 900_000  # The models may have to be downloaded.


def test_the_sample_goes_from_the_welcome_page_to_a_correct_srt(user, tmp_path):
    QTest.mouseClick(user.window.welcome.sample_button, LEFT)
    user.click(user.window.commands.recognize)
    user.wait_for(user.window.commands.recognize.isEnabled, FIRST_RUN_MS)
    assert user.window.banner.errors == []
    user.export(tmp_path / "sample.srt")

    exported = pysrt.open(tmp_path / "sample.srt", error_handling=pysrt.ERROR_RAISE)
    assert [item.text for item in exported] == [cue.text for cue in ANSWER]
    for item, cue in zip(exported, ANSWER, strict=True):
        slack_ms = FRAME_MS if cue.source == "screen" else SPEECH_SLACK_MS
        assert abs(item.start.ordinal - cue.start_ms) <= slack_ms
        assert abs(item.end.ordinal - cue.end_ms) <= slack_ms
    assert [seen == "(not on screen)" for seen in user.column("Seen")] == [cue.source == "speech" for cue in ANSWER]
    assert LOGO in user.column("Text", user.left_out)

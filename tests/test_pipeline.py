import subprocess
import sys
import threading
import wave
from dataclasses import replace

import numpy as np
import pytest

from subfuse.errors import SubfuseError
from subfuse.events import CueFound, CueWithdrawn, Finished, SpokenLanguage
from subfuse.job import Notice, Progress
from subfuse.learn.synthetic import Clip, Line, Sound, Speech, render
from subfuse.listen import listener
from subfuse.options import Options
from subfuse.pipeline import recognize
from subfuse.text import letters
from tests.listen.recordings import SENTENCES, speak

TINY = "openai/whisper-tiny"
QUICK = Options(speech_model=TINY)


def finish(video, options=QUICK):
    *_, last = recognize(video, options)
    return last


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "talk.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes((speak().samples * 32_767).astype(np.int16))
    return path


@pytest.fixture(scope="module")
def silent_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("silent") / "silent.mp4"
    render(Clip(2400, (Line(SENTENCES[0], 400, 2000),)), path)
    return path


def test_speech_fills_a_gap_and_the_events_add_up_to_the_result(tmp_path):
    lines = [Line(text, 400 + 3200 * n, 3200 + 3200 * n, speech=Speech("piper")) for n, text in enumerate(SENTENCES)]
    lines[1] = replace(lines[1], shown=False)
    render(Clip(10_000, tuple(lines)), tmp_path / "gap.mp4")
    cues = {}
    for event in recognize(tmp_path / "gap.mp4", QUICK):
        if isinstance(event, CueFound):
            cues[event.cue.id] = event.cue
        elif isinstance(event, CueWithdrawn):
            del cues[event.cue_id]
    assert set(event.cues) == set(cues.values())
    assert [cue.source for cue in event.cues] == ["screen", "speech", "screen"]
    assert [(letters(cue.text), letters(cue.heard)) for cue in event.cues] == [(letters(s),) * 2 for s in SENTENCES]
    assert [cue.seen[0].text for cue in event.cues if cue.seen] == [SENTENCES[0], SENTENCES[2]]
    assert event.languages == (SpokenLanguage("en", translated=False),)


def test_a_file_with_only_sound_gets_subtitles(recording):
    assert [letters(cue.text) for cue in finish(recording).cues] == [letters(sentence) for sentence in SENTENCES]


def test_music_gets_no_cues(tmp_path):
    render(Clip(5000, sound=Sound("music", below_speech_db=0)), tmp_path / "music.mp4")
    assert finish(tmp_path / "music.mp4").cues == ()


def test_a_video_without_sound_is_read_from_the_screen(silent_video):
    events = list(recognize(silent_video, QUICK))
    assert [cue.text for cue in events[-1].cues] == [SENTENCES[0]]
    assert Notice("The video has no sound, so only the screen was read.") in events
    with pytest.raises(SubfuseError, match="no sound"):
        finish(silent_video, Options(source="speech"))


def test_reading_the_screen_loads_no_speech_library():
    program = """
import sys
from subfuse.options import Options
from subfuse.pipeline import recognize
from subfuse_resources import SAMPLE_VIDEO
*_, finished = recognize(SAMPLE_VIDEO, Options(source="screen"))
assert finished.cues and not {"torch", "transformers", "tokenizers", "pypinyin"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(("second", "stage"), [(TINY, "Listening again"), ("/no/such/model", None)])
def test_doubt_goes_to_a_second_model_whose_absence_loses_nothing(recording, monkeypatch, second, stage):
    monkeypatch.setitem(listener.CPU_MODELS, "best", (TINY, second))
    events = list(recognize(recording, Options(quality="best", device="cpu")))
    assert [letters(cue.text) for cue in events[-1].cues] == [letters(sentence) for sentence in SENTENCES]
    assert (Progress("Listening again", 1) in events) == bool(stage)
    assert any(isinstance(event, Notice) for event in events) != bool(stage)


def test_cancelling_while_listening_ends_without_a_result_or_a_thread(recording):
    cancel, threads, events = threading.Event(), set(threading.enumerate()), []
    for event in recognize(recording, QUICK, cancel):
        events.append(event)
        if event == Progress("Listening", 0):
            cancel.set()
    assert cancel.is_set() and not any(isinstance(event, Finished) for event in events)
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"language": "klingon"}, "knows no language klingon"), ({"audio_track": 2}, "no audio track 2")],
)
def test_a_wrong_option_is_named(recording, options, cause):
    with pytest.raises(SubfuseError, match=cause):
        finish(recording, replace(QUICK, **options))

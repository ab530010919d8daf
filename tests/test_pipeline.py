import math
import subprocess
import sys
import threading
from dataclasses import replace

import av
import numpy as np
import pytest

from subfuse import pipeline
from subfuse.errors import SubfuseError
from subfuse.events import CueFound, CueWithdrawn, Finished, SpokenLanguage
from subfuse.job import Notice, Progress
from subfuse.learn.synthetic import Clip, Line, Sound, Speech, render
from subfuse.learn.synthetic.sample import ANSWER
from subfuse.listen import listener
from subfuse.listen.evidence import Utterance, Word
from subfuse.listen.whisper.model import Whisper
from subfuse.listening_again import listen_again, words_for
from subfuse.models import kept_loaded
from subfuse.options import Options
from subfuse.pipeline import recognize
from subfuse.subtitles.cue import Cue
from subfuse.text import letters
from subfuse_resources import SAMPLE_VIDEO
from tests.listen.recordings import SENTENCES, speak

TINY = "openai/whisper-tiny"
QUICK = Options(speech_model=TINY)


def finish(video, options=QUICK):
    *_, last = recognize(video, options)
    return last


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return speak().write(tmp_path_factory.mktemp("sound") / "talk.wav")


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


def test_listening_beside_the_watching_or_without_previews_gives_the_same_cues(monkeypatch):
    options = replace(QUICK, no_cache=True)
    monkeypatch.setattr(listener, "CORES_FOR_BOTH_SENSES", math.inf)
    in_turn = finish(SAMPLE_VIDEO, options)
    assert list(recognize(SAMPLE_VIDEO, options, previews=False))[-1] == in_turn

    heard, transcribe, watch = threading.Event(), Whisper.transcribe, pipeline.watch

    def watch_until_heard(*arguments):
        yield from watch(*arguments)
        assert heard.wait(60)

    monkeypatch.setattr(Whisper, "transcribe", lambda *arguments: (transcribe(*arguments), heard.set())[0])
    monkeypatch.setattr(pipeline, "watch", watch_until_heard)
    monkeypatch.setattr(listener, "CORES_FOR_BOTH_SENSES", 1)
    beside = finish(SAMPLE_VIDEO, options)
    assert [(cue.text, cue.heard) for cue in beside.cues] == [(cue.text, cue.heard) for cue in in_turn.cues]


def test_a_model_is_loaded_once_while_it_is_kept(recording, monkeypatch):
    loads, load = [], Whisper.__init__
    monkeypatch.setattr(Whisper, "__init__", lambda *arguments: loads.append(load(*arguments)))
    options = replace(QUICK, no_cache=True)
    with kept_loaded():
        first, second = finish(recording, options), finish(recording, options)
    assert (first, len(loads)) == (second, 1)
    assert (finish(recording, options), len(loads)) == (first, 2)


def test_a_file_with_only_sound_gets_subtitles(recording):
    assert [letters(cue.text) for cue in finish(recording).cues] == [letters(sentence) for sentence in SENTENCES]


def test_a_time_range_gives_the_whole_cues_whose_middles_lie_in_it(monkeypatch):
    monkeypatch.setattr(pipeline, "RANGE_MARGIN_MS", 2000)
    events = list(recognize(SAMPLE_VIDEO, replace(QUICK, time_range=(9000, 14_000))))
    found = [(cue.text, cue.source) for cue in events[-1].cues]
    assert found == [(cue.text, cue.source) for cue in ANSWER[2:4]]
    assert (events[-1].cues[0].start_ms, events[-1].cues[0].end_ms) == (ANSWER[2].start_ms, ANSWER[2].end_ms)
    assert all(8000 < event.cue.start_ms < 14_000 for event in events if isinstance(event, CueFound))


def test_a_time_range_after_the_pictures_end_is_no_error(tmp_path):
    with av.open(tmp_path / "v.mkv", "w") as file:
        picture = file.add_stream("libx264", 1, width=64, height=48)
        sound = file.add_stream("pcm_s16le", 8000, layout="mono")
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * 20), np.int16), "s16", "mono")
        silence.sample_rate = 8000
        for stream, frame in ((picture, av.VideoFrame(64, 48, "yuv420p")), (sound, silence)):
            file.mux([*stream.encode(frame), *stream.encode()])
    assert finish(tmp_path / "v.mkv", Options(source="screen", time_range=(15_000, 19_000))) == Finished((), ())


def test_listening_again_gives_a_cue_its_own_words():
    cue = replace(ANSWER[2], text="One by one, the b0ats tum for home.", heard="")
    *_, last = listen_again(SAMPLE_VIDEO, cue, QUICK)
    assert last.cues == (replace(cue, heard=last.cues[0].heard),)
    assert letters(last.cues[0].heard) == letters(ANSWER[2].text)


@pytest.mark.parametrize(
    ("cue", "heard"),
    [
        (Cue("late", 2000, 3000, "這個問題"), "這個問題"),
        (Cue("unreadable", 2000, 3000, "口口"), "很难回答"),
        (Cue("only heard", 2000, 3000, "问题很难", "speech"), "很难回答"),
        (Cue("silent", 9000, 9900, "[door]"), ""),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_cues_words_are_found_by_its_text_or_else_its_time_and_come_in_its_script(cue, heard):
    words = tuple(Word(text, 1000 + 250 * n, 1250 + 250 * n, 1.0) for n, text in enumerate("这个问题很难回答"))
    assert words_for(cue, [Utterance(1000, 3000, "zh", words)], None) == heard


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
    monkeypatch.setitem(listener.MODELS, "best", (TINY, second))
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
    [
        ({"language": "klingon"}, "knows no language klingon"),
        ({"audio_track": 2}, "no audio track 2"),
        ({"time_range": (60_000, 70_000)}, "time range holds nothing"),
        ({"time_range": (2000, 1000)}, "does not end after it starts"),
    ],
)
def test_a_wrong_option_is_named(recording, options, cause):
    with pytest.raises(SubfuseError, match=cause):
        finish(recording, replace(QUICK, **options))

import math
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import av
import pytest

from subfuse import pipeline
from subfuse.box import Box
from subfuse.cache.store import open_store
from subfuse.errors import Cancelled
from subfuse.job import Job, Notice
from subfuse.learn.synthetic import Clip, Encoding, Line, OtherText, render
from subfuse.listen import listener
from subfuse.listen.whisper.model import Whisper
from subfuse.media.frames import Display
from subfuse.media.packets import Damage
from subfuse.media.source import probe
from subfuse.options import Options
from subfuse.pipeline import recognize, sense
from subfuse.watch import scan
from subfuse.watch.onnx_engine import OnnxEngine
from subfuse.watch.screen import watch
from tests.listen.recordings import SENTENCES, speak

SCREEN = Options(source="screen")
QUICK = Options(speech_model="openai/whisper-tiny")


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("videos") / "film.mp4"
    lines = [
        Line(text, 400 + 2400 * n, 2600 + 2400 * n, ("none", "fade", "typed")[n]) for n, text in enumerate(SENTENCES)
    ]
    render(Clip(8000, tuple(lines), others=(OtherText("logo", "COAST TV"),), encoding=Encoding(480, 270)), path)
    return path


@pytest.fixture
def calls(monkeypatch):
    """How often each model is run."""
    counts = Counter()

    def counted(run):
        return lambda *arguments: counts.update([run.__name__]) or run(*arguments)

    for kind, name in ((OnnxEngine, "detect"), (OnnxEngine, "read"), (Whisper, "encode"), (Whisper, "score")):
        monkeypatch.setattr(kind, name, counted(getattr(kind, name)))
    return counts


def interrupted(run, video, options, stops):
    """The result and notices of the run that finishes, after those that each stop on passing a stage's fraction."""
    for stage, fraction in [*stops, (None, 0)]:
        notices = []

        def report(event, stage=stage, fraction=fraction, notices=notices):
            if isinstance(event, Notice):
                notices.append(event)
            elif event.stage == stage and event.fraction >= fraction:
                raise Cancelled

        with suppress(Cancelled), open_store(video, options, Job(report)) as store:
            result = run(Job(report), store)
            assert stage is None
    return result, notices


def remuxed(video, path, copies):
    """Copies of a transport stream, joined as a recorder joins them: each starts its clock anew."""
    with av.open(video) as source, av.open(path, "w") as copy:
        stream = copy.add_stream_from_template(source.streams.video[0])
        for packet in filter(lambda packet: packet.size, source.demux(video=0)):
            packet.stream = stream
            copy.mux(packet)
    path.write_bytes(path.read_bytes() * copies)
    return path


@pytest.mark.parametrize("kind", ["whole", "joined and damaged"])
def test_watching_goes_on_where_it_stopped_and_finds_the_same(video, tmp_path, calls, monkeypatch, kind):
    if kind != "whole":
        video = remuxed(video, tmp_path / "film.ts", 2)
        video.write_bytes((data := video.read_bytes())[: len(data) // 8] + data[len(data) // 8 + 3 * 188 :])
    monkeypatch.setattr(scan, "SAVE_EVERY_S", 0)
    monkeypatch.setattr(scan, "SAVING_SHARE", math.inf)
    media, notices = replace(probe(video), duration_ms=8000 if kind == "whole" else 16_000), []
    *_, expected = watch(media, SCREEN, Job(lambda event: isinstance(event, Notice) and notices.append(event)))
    needed = calls.copy()
    calls.clear()

    def run(job, store):
        return list(watch(media, SCREEN, job, store))[-1]

    stops = [("Watching", fraction) for fraction in (0.1, 0.2, 0.45, 0.6, 0.8, 1)]
    assert interrupted(run, video, SCREEN, stops) == (expected, notices)
    assert (calls, bool(notices)) == (needed, kind != "whole")
    assert {block.text for block in expected} >= set(SENTENCES[1:])


def test_resumed_frames_are_converted_in_the_decoding_thread_alone(video, monkeypatch):
    monkeypatch.setattr(scan, "SAVE_EVERY_S", 0)
    monkeypatch.setattr(scan, "SAVING_SHARE", math.inf)
    ours, planes, by_us = threading.current_thread(), Display.planes, []
    monkeypatch.setattr(Display, "planes", lambda *it: by_us.append(threading.current_thread() is ours) or planes(*it))
    interrupted(lambda job, store: list(watch(probe(video), SCREEN, job, store)), video, SCREEN, [("Watching", 0.5)])
    assert sum(by_us) == 2 < len(by_us)  # Each run looks at its first frame before that thread starts.


def test_listening_goes_on_where_it_stopped_and_hears_the_same(tmp_path, calls, monkeypatch):
    monkeypatch.setitem(listener.BATCHES, "cpu", 1)
    path = speak(SENTENCES * 5, pause_ms=500).write(tmp_path / "talk.wav")
    options = replace(QUICK, terms=("Gardan", "Apels"))  # So that texts are scored against the sound.
    with sense(path, options, Job()) as sensed:
        expected = sensed.utterances, sensed.fusion.cues
    needed = calls.copy()
    calls.clear()

    def run(job, store):
        with sense(path, options, job, store=store) as sensed:
            return sensed.utterances, sensed.fusion.cues

    assert interrupted(run, path, options, [("Listening", 0.1), ("Listening", 1)]) == (expected, [])
    assert calls == needed
    assert needed["encode"] > 1 and needed["score"] > 0


def test_a_finished_recognition_is_reused_unless_the_settings_differ(video, calls, progress_folder):
    def run(**changes):
        calls.clear()
        *_, last = recognize(video, replace(SCREEN, **changes))
        return last, bool(calls)

    expected, _ = run(no_cache=True)
    assert list(progress_folder.iterdir()) == []
    assert [run(), run(), run(no_cache=True)] == [(expected, True), (expected, False), (expected, True)]
    assert run(region=Box(0, 0.9, 0.1, 1))[1]


def test_a_video_that_could_not_be_read_to_its_end_is_tried_again(video, monkeypatch):
    def failing(damage, demux=Damage._demux):
        yield from islice(demux(damage), 90)

    options = replace(SCREEN, region=Box(0, 0.7, 1, 1))
    with monkeypatch.context() as patch:
        patch.setattr(Damage, "_demux", failing)
        *_, cut_short = recognize(video, options)
    *_, last = recognize(video, options)
    assert len(cut_short.cues) < len(last.cues) == len(SENTENCES)


def test_sound_that_could_not_be_read_to_its_end_is_searched_for_voices_again(tmp_path, monkeypatch):
    path, searches = speak().write(tmp_path / "talk.wav"), []
    monkeypatch.setattr(listener, "find_segments", lambda scores, longest_ms: searches.append(len(scores)) or [])
    with monkeypatch.context() as patch:
        patch.setattr(Damage, "_demux", lambda damage, demux=Damage._demux: islice(demux(damage), 3))
        list(recognize(path, QUICK))
    list(recognize(path, QUICK))
    assert len(set(searches)) == 2


def test_a_time_range_reaches_the_later_of_two_joined_recordings(video, tmp_path, monkeypatch):
    monkeypatch.setattr(pipeline, "RANGE_MARGIN_MS", 1000)
    *_, last = recognize(remuxed(video, tmp_path / "film.ts", 2), replace(SCREEN, time_range=(9000, 10_000)))
    assert [cue.text for cue in last.cues] == [SENTENCES[0]]


def test_a_playlist_saves_nothing_since_its_files_can_change(video, progress_folder):
    playlist = video.with_suffix(".ffconcat")
    playlist.write_text(f"ffconcat version 1.0\nfile {video.name}\n")
    *_, last = recognize(playlist, replace(SCREEN, region=Box(0, 0.7, 1, 1)))
    assert (last.cues[0].text, list(progress_folder.iterdir())) == (SENTENCES[0], [])

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subfuse.box import Box
from subfuse.commands import batch
from subfuse.commands.outputs import names_in_folder
from subfuse.events import Finished, SpokenLanguage
from subfuse.learn.synthetic import Clip, Line, render
from subfuse.options import Options
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.project import Project, load_project, save_project

TEXT = "The ferry leaves at nine"
COMMAND = [Path(sys.executable).with_name("subfuse"), "recognize", "--source", "screen"]


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("videos") / "ferry.mp4"
    render(Clip(2400, (Line(TEXT, 400, 2000),)), path)
    return path


def test_a_video_becomes_subtitles_and_only_standard_error_is_written_to(subfuse, video):
    status, out, err = subfuse("recognize", video, "-o", "out.json", "--source", "screen", "--no-cache")
    [cue] = json.loads(Path("out.json").read_bytes())["cues"]
    assert (status, out, cue["text"], cue["start_ms"], cue["end_ms"]) == (0, "", TEXT, 400, 2000)
    assert "%" in err
    assert "Wrote 1 cue to out.json" in err


def test_a_video_without_subtitles_succeeds_with_a_message(subfuse):
    render(Clip(1000, ()), Path("blank.mp4"))
    status, _, err = subfuse("recognize", "blank.mp4", "-o", "out.srt", "--source", "screen")
    assert (status, Path("out.srt").read_text(), "No subtitles were seen" in err) == (0, "", True)


def test_a_batch_goes_on_past_a_bad_video_and_shares_no_output(subfuse, video):
    Path("broken.mp4").write_text("not a video")
    shutil.copy(video, "ferry.mkv")
    arguments = ["broken.mp4", video, "ferry.mkv", "./ferry.mkv", "-o", "new/out", "--format", "subfuse"]
    status, _, err = subfuse("recognize", *arguments, "--source", "screen")
    assert (status, err.splitlines()[-1]) == (1, "1 of 3 videos failed: broken.mp4")
    projects = {path.name: load_project(path) for path in Path("new/out").iterdir()}
    assert {name: (project.video.name, project.cues[0].text) for name, project in projects.items()} == {
        "ferry.mp4.subfuse": ("ferry.mp4", TEXT),
        "ferry.mkv.subfuse": ("ferry.mkv", TEXT),
    }


names = st.sampled_from(["a.mp4", "A.mp4", "a.mkv", "a.mp4.mkv", "x-a.mp4", "x-a.mp4-1.mp4", "a"])


@given(st.lists(st.builds(Path, st.sampled_from(["x", "y", "y/x"]), names), unique=True))
def test_no_two_videos_get_the_same_name(videos):
    assert len({name.casefold() for name in names_in_folder(videos, ".srt")}) == len(videos)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "missing/out.srt"], "its folder does not exist"),
        (["-o", "edited.subfuse"], "holds a person's edits"),
        (["-o", "names.srt", "--glossary", "names.srt"], "would replace the input"),
        (["-o", "names.srt/"], "Could not make the folder"),
    ],
)
def test_an_output_that_cannot_be_used_is_refused_before_the_work(subfuse, video, arguments, cause):
    save_project(Project(), Path("edited.subfuse"))
    Path("names.srt").write_text("Ana")
    status, _, err = subfuse("recognize", video, *arguments)
    assert (status, err.count("\n"), cause in err) == (1, 1, True)


def test_a_missing_video_gets_one_line_and_leaves_the_old_output(subfuse):
    Path("out.srt").write_text("old")
    assert subfuse("recognize", "none.mp4", "-o", "out.srt") == (1, "", "none.mp4 does not exist.\n")
    assert Path("out.srt").read_text() == "old"


def test_every_field_of_the_options_has_an_option(subfuse, monkeypatch):
    usage = subfuse("recognize", "--help").out
    assert [field.name for field in fields(Options) if f"--{field.name.replace('_', '-')} " not in usage] == ["terms"]

    received = []
    monkeypatch.setattr(batch, "recognize_all", lambda outputs, options: received.append(options) or 0)
    subfuse("recognize", "a.mp4", "-o", "a.srt")
    chosen = "--region 0.25,0.5,0.75,0.25 --without ranker,padder --without merge --audio-track 2 --quality best"
    chosen += " --time-range 1:30-1:00:02.5 --no-cache"
    subfuse("recognize", "a.mp4", "-o", "a.srt", *chosen.split())
    without = frozenset({"ranker", "padder", "merge"})
    assert received == [
        Options(),
        Options(
            region=Box(0.25, 0.5, 1, 0.75),
            without=without,
            audio_track=2,
            quality="best",
            time_range=(90_000, 3_602_500),
            no_cache=True,
        ),
    ]


@pytest.mark.parametrize(("codes", "translated"), [("none", set()), ("JA,zh-TW", {"ja", "zh"})])
def test_a_project_keeps_the_verdict_on_translation_and_the_close_calls_are_counted(
    subfuse, monkeypatch, codes, translated
):
    def recognize(video, options, previews):
        cue, japanese = Cue("a", 0, 900, "Hi"), SpokenLanguage("ja", "ja" in options.translated_from)
        yield Finished((cue,), (Rejected(cue, "A sign?", worth_review=True), Rejected(cue, "A logo")), (japanese,))

    monkeypatch.setattr("subfuse.pipeline.recognize", recognize)
    err = subfuse("recognize", "a.mp4", "-o", "a.subfuse", "--translated-from", codes).err
    project = load_project(Path("a.subfuse"))
    assert (project.translated_from, project.languages) == (translated, (SpokenLanguage("ja", bool(translated)),))
    assert ("names zh, but the speech is in ja" in err) == bool(translated)
    assert "Left out 1 line that may belong" in err


def test_a_project_keeps_the_glossary(subfuse, video):
    Path("names.txt").write_text("Ana\n\n 阿熟 \nAna\n")
    subfuse("recognize", video, "-o", "a.subfuse", "--source", "screen", "--glossary", "names.txt")
    assert load_project(Path("a.subfuse")).glossary == ("Ana", "阿熟")


def test_a_terminal_gets_a_bar(video, tmp_path):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with subprocess.Popen([*COMMAND, video, "-o", tmp_path / "out.srt"], stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How a terminal says that its program has ended.
            while part := os.read(screen, 4096):
                shown += part
    os.close(screen)
    assert b"%|" in shown
    assert b"\rWrote 1 cue" in shown


def test_ctrl_c_stops_without_a_traceback_and_leaves_the_old_output(video, tmp_path):
    output = tmp_path / "out.srt"
    output.write_text("old")
    with subprocess.Popen(
        [*COMMAND, video, "-o", output],
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would pass on that the signal is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "%" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        rest = process.stderr.read()
    assert (process.returncode, rest.splitlines()[-1], "Traceback" in rest) == (130, "Interrupted.", False)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.srt", "old")]

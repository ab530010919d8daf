import re
import shlex
import shutil
from pathlib import Path

import pytest

from subfuse import limits
from subfuse.cli import main
from subfuse.errors import SubfuseError
from subfuse.learn.synthetic import Clip, Line, render
from subfuse.learn.synthetic.sample import ANSWER
from subfuse.listen.whisper.model import Whisper
from subfuse.options import Options
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.formats import read_subtitles, write_subtitles
from subfuse.subtitles.project import Project
from subfuse_resources import SAMPLE_VIDEO

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    blocks = re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)
    return [text for kind, text in blocks if kind == language]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_python_examples_write_the_samples_subtitles_and_delay_them(capsys):
    exec("\n".join(examples("python.md", "python")), {})
    assert ANSWER[0].text in capsys.readouterr().out
    first = read_subtitles(Path("later.vtt")).cues[0]
    assert (first.text, first.start_ms) == (ANSWER[0].text, ANSWER[0].start_ms + 500)


def test_the_python_example_for_several_videos_loads_its_model_once(monkeypatch):
    loads, load = [], Whisper.__init__
    monkeypatch.setattr(Whisper, "__init__", lambda *arguments: loads.append(load(*arguments)))
    exec("\n".join(examples("python.md", "python")), names := {})
    videos = [Path(shutil.copy(SAMPLE_VIDEO, name)) for name in ("one.mp4", "two.mp4")]
    names["transcribe"](videos, Options(speech_model="openai/whisper-tiny"))
    assert [read_subtitles(Path(name)).cues[0].text for name in ("one.srt", "two.srt")] == [ANSWER[0].text] * 2
    assert len(loads) == 1


def test_the_commands_examples_succeed_and_write_their_outputs():
    render(Clip(2400, (Line("The ferry leaves at nine", 400, 2000),)), Path("film.mp4"))
    Path("season").mkdir()
    shutil.copy("film.mp4", "season/one.mkv")
    Path("old.srt").write_text("00:00:01,000 --> 00:00:02,000\n熟了\n", "gbk")
    lines = [line for text in examples("command.md", "sh") for line in text.splitlines()]
    for line in (line for line in lines if line.split()[1] in ("recognize", "convert", "doctor")):
        words = [str(next(Path().glob(word))) if "*" in word else word for word in shlex.split(line, comments=True)]
        assert main(words[1:]) == 0, line
    for name in ("film.srt", "start.srt", "subs/one.ass", "film.zh.srt"):
        assert "ferry" in Path(name).read_text()
    assert "熟了" in Path("new.ass").read_text()


def test_the_score_example_is_what_the_command_prints(capsys):
    write_subtitles(Project(cues=(Cue("a", 0, 900, "Good day"), Cue("b", 1000, 1900, "Goodbye"))), Path("right.srt"))
    write_subtitles(Project(cues=(Cue("a", 0, 900, "Good day"), Cue("b", 1100, 1900, "Goodbve"))), Path("result.json"))
    command, _, printed = examples("command.md", "console")[0].partition("\n")
    assert (main(command.split()[2:]), capsys.readouterr().out) == (0, printed)


def test_the_json_example_is_read_and_the_message_is_the_real_one():
    Path("film.json").write_text(examples("formats.md", "json")[0])
    assert read_subtitles(Path("film.json")).cues[0].text == "first row\nsecond row"
    Path("film.srt").write_text("1\n00:00:01,000 --> 00:00:02,000\nHi\n\n2\n00:00:O3,040 --> 00:00:04,005\nHo\n")
    with pytest.raises(SubfuseError, match=re.escape(examples("formats.md", "")[0].strip())):
        read_subtitles(Path("film.srt"))


def test_the_stated_limits_are_the_real_ones():
    table = (ROOT / "docs/formats.md").read_text().partition("## Limits")[2]
    real = {value for name, value in vars(limits).items() if name.isupper() and not name.endswith("_MS")}
    assert {int(number.replace(",", "")) for number in re.findall(r"\| ([\d,]+) ", table)} == real


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

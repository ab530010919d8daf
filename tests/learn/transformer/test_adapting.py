from dataclasses import replace

import pytest

from subfuse.errors import SubfuseError
from subfuse.fuse.transformer.model import Model
from subfuse.fuse.transformer.settings import SHIPPED
from subfuse.job import Job
from subfuse.learn.transformer.adapting import adapt
from subfuse.learn.transformer.lessons import Lesson, answers
from subfuse.learn.transformer.mining import Seam, mine
from subfuse.learn.transformer.training import CPU
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.formats import write_subtitles
from subfuse.subtitles.project import Project, save_project
from tests.learn.transformer.lessons import errors, lesson, with_a_hard_name


@pytest.fixture(scope="module")
def shipped():
    return Model.load(SHIPPED)


def test_adapting_lowers_the_error_rate_on_unseen_lines(shipped):
    result, unseen = adapt(shipped, [lesson(1, 40, with_a_hard_name)], 0, CPU, Job()), lesson(2, 12, with_a_hard_name)
    assert result.is_better and (result.learned_lines, result.aside_lines) == (30, 10)
    assert errors(unseen, shipped) >= 10 and errors(unseen, result.model) == 0
    weights_alone = Model(replace(result.model.settings, domain=()), result.model.network)
    assert errors(unseen, weights_alone) < errors(unseen, shipped)
    assert shipped.to_bytes() == SHIPPED.read_bytes()


def test_too_few_lines_are_refused(shipped):
    with pytest.raises(SubfuseError, match="Only 8 lines"):
        adapt(shipped, [lesson(1, 10, with_a_hard_name)], 0, CPU, Job())


def test_mining_learns_a_name_where_the_senses_agree_and_stops_when_it_gains_nothing(shipped):
    second = lesson(1, 40, with_a_hard_name)
    first = lesson(1, 40, lambda rng, text: (*with_a_hard_name(rng, text)[:2], f"郗晟霖说{text}"))
    rounds = list(mine(shipped, [Seam(Lesson(first.blocks, first.heard, []), second.heard)], 5, 0, CPU, Job()))
    assert [result.is_better for result in rounds] == [True, False]
    assert errors(lesson(2, 12, with_a_hard_name), rounds[0].model) == 0


def test_a_project_teaches_what_a_person_read_and_what_was_never_in_doubt(tmp_path):
    (video := tmp_path / "film.mp4").touch()
    cues = (
        Cue("1", 0, 1, "sure"),
        Cue("2", 1, 2, "corrected", flagged=True, edited=True),
        Cue("3", 2, 3, "unchecked", flagged=True),
        Cue("4", 3, 4, "only moved", flagged=True, edited=True, unread=True),
        Cue("5", 4, 5, "only heard", "speech", edited=True),
    )
    save_project(Project(video=video, cues=cues), tmp_path / "work.subfuse")
    [(found, right)] = answers([tmp_path / "work.subfuse"], None, Job()).items()
    assert (found, [cue.text for cue in right]) == (video, ["sure", "corrected"])


@pytest.mark.parametrize("name", ["a [1].srt", "a [1].zh.ASS", "a [1].mp4.vtt"])
def test_a_folder_gives_the_videos_that_have_subtitles_beside_them(tmp_path, name):
    for video in ("a [1].mp4", "bare.mkv", "._a [1].mp4"):
        (tmp_path / video).touch()
    write_subtitles(Project(cues=(Cue("1", 0, 900, "你好"),)), tmp_path / name)
    notices = []
    found = answers([tmp_path], None, Job(notices.append))
    assert {video.name: cues[0].text for video, cues in found.items()} == {"a [1].mp4": "你好"}
    assert len(notices) == 1 and "bare.mkv" in notices[0].message


def test_another_videos_subtitles_are_not_taken(tmp_path):
    for name in ("show.mp4", "show.part2.mp4", "show.part2.srt"):
        (tmp_path / name).touch()
    with pytest.raises(SubfuseError, match="no project or subtitle file"):
        answers([tmp_path / "show.mp4"], None, Job())


def test_a_folder_without_videos_is_named_also_after_one_that_has_some(tmp_path):
    (tmp_path / "a.mp4").touch()
    (tmp_path / "empty").mkdir()
    with pytest.raises(SubfuseError, match="empty holds no videos"):
        answers([tmp_path, tmp_path / "empty"], None, Job())


def test_subtitles_in_two_languages_are_not_guessed_between(tmp_path):
    for name in ("a.mp4", "a.zh.srt", "a.en.srt"):
        (tmp_path / name).touch()
    with pytest.raises(SubfuseError, match="several subtitle files"):
        answers([tmp_path / "a.mp4"], None, Job())

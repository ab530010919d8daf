import pytest

from subfuse.subtitles.companions import subtitles_beside, video_beside

OWNERS = {
    "film.subfuse": "film.mp4",
    "film.srt": "film.mp4",
    "film.en.forced.SRT": "film.mp4",
    "film.2.ass": "film.2.mp4",
    "film.mkv.vtt": "film.mkv",
    "films.srt": None,
}


@pytest.fixture
def folder(tmp_path):
    for name in (*OWNERS, *filter(None, OWNERS.values())):
        (tmp_path / name).touch()
    return tmp_path


def test_subtitles_belong_to_the_video_that_gives_most_of_their_name(folder):
    assert {name: (video := video_beside(folder / name)) and video.name for name in OWNERS} == OWNERS


def test_a_video_is_offered_only_its_own_subtitles_with_the_project_first(folder):
    names = [path.name for path in subtitles_beside(folder / "film.mp4")]
    assert names == ["film.subfuse", "film.srt", "film.en.forced.SRT"]

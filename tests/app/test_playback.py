import socket
import threading

import pytest

from subfuse_app.playback import stills
from tests.app.script import cue
from tests.app.videos import FRAME_MS, is_even, time_shown_ms, write_ramp

SUBTITLE = "1\n00:00:00,200 --> 00:00:04,000\nSOMEONE ELSE'S SUBTITLE\n"


def pictures_of(user):
    pictures = []
    user.window.player.picture_changed.connect(pictures.append)
    return pictures


def shown_ms(user):
    return time_shown_ms(user.window.workspace.picture.image)


@pytest.mark.parametrize(("name", "first_frame"), [("a: b #1%20 第1集.mp4", 0), ("late.ts", 2500)])
def test_space_plays_from_the_playhead_and_pauses_on_the_exact_frame(user, tmp_path, name, first_frame):
    user.window.files.open(write_ramp(tmp_path / name, first_frame))
    player = user.window.player
    player.seek(1200)
    user.wait_for(lambda: shown_ms(user) == 1200)
    pictures = pictures_of(user)
    user.press("Space")
    user.wait_for(lambda: len({time_shown_ms(picture) for picture in pictures}) > 5)
    assert min(map(time_shown_ms, pictures)) >= 1200 - 2 * FRAME_MS
    user.press("Space")
    assert not player.playing
    assert player.position_ms > 1200
    user.wait_for(lambda: shown_ms(user) == player.position_ms // FRAME_MS * FRAME_MS)


def test_a_seek_while_playing_goes_on_from_there(user, video):
    user.window.files.open(video)
    player = user.window.player
    player.play(2000)
    user.wait_for(lambda: shown_ms(user) > 2000)
    player.seek(400)
    user.wait_for(lambda: player.playing and 400 < shown_ms(user) < 2000 and 400 < player.position_ms < 2000)


def test_playing_stops_at_the_end_and_starts_over(user, video):
    user.window.files.open(video)
    player = user.window.player
    player.play(3700)
    user.wait_for(lambda: not player.playing)
    assert (player.position_ms, user.message) == (4000, "")
    user.press("Space")
    assert (player.playing, player.position_ms) == (True, 0)


def test_f5_plays_the_line_and_stops_on_its_last_frame(user, script):
    script.run(cue(1, "one", end_ms=1400), cue(2, "two", start_ms=1400))
    user.press("F5")
    assert user.window.player.playing
    user.wait_for(lambda: not user.window.player.playing and shown_ms(user) == 1360)
    assert user.table.current_line.text == "one"


def test_the_table_follows_the_playing_video(user, script):
    script.run(cue(0, "first", end_ms=200), cue(1, "second", start_ms=300, end_ms=4000))
    user.press("Space")
    user.wait_for(lambda: user.table.current_line.text == "second")


def test_of_many_requests_for_a_still_the_newest_wins(user, video, monkeypatch):
    user.window.files.open(video)
    asked, go_on, decode = [], threading.Event(), stills.still_at

    def slow_decode(path, time_ms):
        asked.append(time_ms)
        go_on.wait()
        return decode(path, time_ms)

    monkeypatch.setattr(stills, "still_at", slow_decode)
    for time_ms in range(3000, 1000, -FRAME_MS):
        user.window.player.seek(time_ms)
    go_on.set()
    user.wait_for(lambda: shown_ms(user) == 1040)
    assert len(asked) <= 2


def test_subtitles_beside_or_inside_the_video_are_not_drawn(user, tmp_path):
    (tmp_path / "film.srt").write_text(SUBTITLE)
    user.window.files.open(write_ramp(tmp_path / "film.mkv", subtitle=tmp_path / "film.srt"))
    pictures = pictures_of(user)
    user.press("Space")
    user.wait_for(lambda: pictures and time_shown_ms(pictures[-1]) > 1200)
    assert all(map(is_even, pictures))


def test_a_playlist_does_not_send_the_player_to_the_network(user, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        parts = (write_ramp(tmp_path / "part.ts").name, f"http://127.0.0.1:{server.getsockname()[1]}/part.ts")
        entries = "".join(f"#EXTINF:4,\n{part}\n" for part in parts)
        (tmp_path / "list.m3u8").write_text(f"#EXTM3U\n#EXT-X-TARGETDURATION:4\n{entries}#EXT-X-ENDLIST\n")
        user.window.files.open(tmp_path / "list.m3u8")
        user.press("Space")
        assert "may refer to the network" in user.message
        assert not user.window.player.playing
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_video_that_is_gone_when_it_is_played_gets_one_message(user, tmp_path):
    user.window.files.open(write_ramp(tmp_path / "film.mp4"))
    (tmp_path / "film.mp4").unlink()
    user.press("Space")
    assert user.message == f"{tmp_path / 'film.mp4'} does not exist."

from harness import tools
from harness.runs import Runner
from harness.videos import Video
from subfuse.learn.cases import Case
from subfuse.learn.synthetic import Clip, render


def test_a_result_is_kept_until_the_code_or_the_video_changes(tmp_path, monkeypatch):
    path = tmp_path / "clip.mp4"
    render(Clip(200), path)

    def cost():
        return Runner(tmp_path, "cpu", again=False).run("decoding", Video("clip", Case(path, (), 40), 0.2, 360)).cost

    first = cost()
    assert cost() == first
    render(Clip(400), path)
    second = cost()
    monkeypatch.setattr(tools, "fingerprint", lambda tool: "other code")
    assert len({first, second, cost()}) == 3

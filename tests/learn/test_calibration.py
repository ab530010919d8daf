import json
import runpy
import sys

import numpy as np
import pytest

from subfuse.fuse.weights import shipped_weights
from subfuse.learn import calibration
from subfuse.learn.synthetic import Clip, Line
from subfuse.learn.synthetic.cases import write_case
from subfuse.subtitles.cue import Cue
from tests.fuse.senses import fuse, heard, hearing, seen


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    write_case(Clip(2400, (Line("The garden was quiet.", 400, 2000),)), folder / "quiet.mp4")
    return folder


def test_fit_finds_the_weights_that_made_the_data():
    rng = np.random.default_rng(0)
    values = rng.normal(size=4000)
    wrong = rng.random(4000) < 1 / (1 + np.exp(1 - 2 * values))
    choices = [([{"bias": 1, "x": value}, {}], [w, not w]) for value, w in zip(values, wrong, strict=True)]
    assert calibration.fit(choices, {"bias": 0, "x": 0, "unseen": 3}) == pytest.approx(
        {"bias": -1, "x": 2, "unseen": 3}, abs=0.15
    )


def test_an_ear_that_misleads_loses_weight():
    [fused] = fuse([seen("他[抱]着孩子", 1, 3)], [heard("他拉着孩子", 1, 3)], score=hearing("他拉着孩子")).fused
    right = calibration.right_text(fused.cue, [Cue("1", 1000, 3000, "他抱着孩子")])
    weights = calibration.calibrate([(fused, right)] * 20)
    assert weights["ranker"]["acoustic"] < calibration.PRIOR["ranker"]["acoustic"]


def test_the_command_writes_every_weight_that_ships(cases, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["calibration", str(cases), str(tmp_path / "weights.json")])
    calibration.main()
    written = json.loads((tmp_path / "weights.json").read_text())
    assert {model: set(names) for model, names in written.items()} == {
        model: set(names) for model, names in shipped_weights().items()
    }
    assert "| Doubt | Cues |" in capsys.readouterr().out


def test_the_ablation_has_a_row_for_each_stage(cases, monkeypatch, capsys, pytestconfig):
    monkeypatch.setattr(sys, "argv", ["ablation", str(cases)])
    runpy.run_path(str(pytestconfig.rootpath / "benchmarks" / "ablation.py"), run_name="__main__")
    assert "| Without the ranker | 0.00% |" in capsys.readouterr().out

import sys

import numpy as np
import pytest

from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.ngrams import CommonModel, count_ngrams, tokenize
from subfuse.learn.ngrams import build, main, sentences_in


def test_a_saved_model_has_the_counts_of_its_text(tmp_path):
    (tmp_path / "pairs.tsv").write_text("Go home.\t我們回家\nWe go.\t我们回去\nGo!\t我们走\nGo!\t我们走\n", "utf-8")
    build(sentences_in([tmp_path / "pairs.tsv"], "zh")).save(tmp_path / "zh.npz")
    model = CommonModel.load(tmp_path / "zh.npz")
    assert [model.count(tokenize(text)) for text in ("我们", "我们回", "我们走", "go")] == [3, 2, 0, 0]
    assert model.characters == "我们"


def test_the_shipped_models_prefer_real_text():
    lexicon = Lexicon([], [])
    for language, texts in {"en": ["open the door", "open the doar"], "zh": ["没有问题", "没有间题"]}.items():
        assert np.diff([lexicon.log_probability(text, language) for text in texts])[0] < -3


def test_a_model_without_some_sentences_counts_as_one_built_from_the_rest():
    rest, left_out = ["we go home now", "we go home later", "they go"], ["we go home", "they stay home"]
    expected, got = build(rest), build(rest + left_out).without([*left_out, "never seen here"])
    assert all(got.count(ngram) == expected.count(ngram) for ngram in count_ngrams(rest + left_out))


def test_the_command_names_a_text_file_that_it_cannot_read(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["ngrams", "en", str(tmp_path / "en.npz"), str(tmp_path / "absent.txt")])
    with pytest.raises(SystemExit, match=r"Could not read .*absent\.txt"):
        main()

import pytest

from subfuse.learn.classifiers.__main__ import main
from subfuse.learn.classifiers.examples import Source
from subfuse.learn.classifiers.training import train_image_classifier, train_text_classifier
from subfuse.learn.synthetic.fonts import SYSTEM_FOLDER
from subfuse.watch.classifiers import ImageClassifier, TextClassifier


@pytest.fixture(scope="module")
def text_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "pairs.tsv"
    pairs = (f"We will meet you there in {n} days.\t我们过{n}天在那里见你。\n" for n in range(60))
    path.write_text("".join(pairs), "utf-8")
    return path


@pytest.fixture(scope="module")
def source(text_file):
    return Source((text_file,), SYSTEM_FOLDER, "train", seed=1)


def test_seed_fixes_the_rows(source):
    first, again = ([row.rgb.tobytes() for row in source.rows(20)] for _ in range(2))
    assert first == again
    assert len(set(first)) == 20


def test_text_classifier_learns_to_tell_its_sentences_from_read_outs(source, tmp_path):
    train_text_classifier(source, 500, 4, tmp_path / "text.onnx")
    judge = TextClassifier(tmp_path / "text.onnx").judge
    assert judge("We will meet you there.") > 0.5 > judge("2021-04-17 09:15")


def test_image_classifier_learns_its_rows(source, tmp_path):
    train_image_classifier(source, 48, 20, tmp_path / "image.onnx")
    judge = ImageClassifier(tmp_path / "image.onnx").judge
    assert sum((judge(row.rgb).subtitle > 0.5) == (row.kind == "subtitle") for row in source.rows(48)) >= 44


def test_command_names_a_folder_without_fonts(text_file, tmp_path):
    with pytest.raises(SystemExit, match="has none of the fonts"):
        main([str(text_file), "--fonts", str(tmp_path)])

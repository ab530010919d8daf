import itertools
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
from hypothesis import given, settings
from hypothesis import strategies as st

from subfuse.errors import SubfuseError
from subfuse.fuse.fuser import Fuser
from subfuse.fuse.transformer.decoding import best_paths, taken
from subfuse.fuse.transformer.lattice import OTHER
from subfuse.fuse.transformer.model import BATCHES, Model
from subfuse.fuse.transformer.settings import METADATA_KEY, SHIPPED, SIZES, read_settings
from subfuse.job import Job
from subfuse.options import Options
from subfuse.text import letters
from tests.fuse.senses import fuse, heard, seen, texts

WORDS = st.sampled_from(["the", "a", "very", "house", "was", "is", "empty", "cold", "and", "I", "we", "don't", "go"])
CHARACTERS = st.sampled_from("我们你他的了是在很今天下午去看电影")


def lattice_of(shown, said):
    blocks = [seen(shown, 1, 4)]
    [(_, _, lattice)] = Fuser(blocks, [], Options(), None, Job()).lattices(blocks, [heard(said, 1, 3.8)])
    return lattice


@st.composite
def shown_and_said(draw):
    """The speech has words that the subtitle lacks or changes."""
    pieces, joint = draw(st.sampled_from([(WORDS, " "), (CHARACTERS, "")]))
    shown = draw(st.lists(pieces, min_size=5, max_size=10))
    said = list(shown)
    for _ in range(draw(st.integers(1, 2))):
        place = draw(st.integers(0, len(said)))
        said[place : place + draw(st.integers(0, 1))] = [draw(pieces)]
    return joint.join(shown), joint.join(said)


def test_the_shipped_model_is_small():
    assert SHIPPED.stat().st_size < 25e6
    assert read_settings(SHIPPED).size == SIZES["small"]


def test_it_corrects_without_the_ranker():
    blocks, speech = [seen("It was [r]ery [c]o[i][c]l.", 1, 4)], [heard("It was very cold.", 1, 3.8)]
    assert texts(blocks, speech, ["ranker"]) == ["It was very cold."]


def test_its_doubt_points_at_the_character_that_the_senses_dispute():
    blocks = [seen("今天天气很好", 1, 3), seen("他住在麓[岚][岭]山下", 4, 6)]
    sure, unsure = fuse(blocks, [heard("今天天气很好", 1, 3), heard("他住在麓兰山下", 4, 6, confidence=0.4)]).cues
    assert sure.doubt < 0.02 and unsure.flagged
    assert unsure.character_doubt.index(max(unsure.character_doubt)) in (4, 5)


@settings(max_examples=60)
@given(shown_and_said())
def test_a_legible_line_stays_whatever_was_said(pair):
    shown, said = pair
    assert shown in texts([seen(shown, 1, 4)], [heard(said, 1, 3.8)], translated_from=frozenset())


@settings(max_examples=40)
@given(shown_and_said(), st.data())
def test_it_keeps_the_rows_and_invents_no_latin_letter(pair, data):
    shown, said = pair
    murky = "".join(f"[{c}]" if c.isalpha() and data.draw(st.booleans()) else c for c in shown)
    rows = f"{murky}\n{shown[:4].strip()}"
    [cue] = [c for c in fuse([seen(rows, 1, 4)], [heard(said, 1, 3.8)], ["ranker"]).cues if c.source == "screen"]
    assert all(cue.text.split("\n")) and cue.text.count("\n") == 1
    assert not shown.isascii() or set(letters(cue.text)) <= set(letters(shown + said))
    assert len(cue.character_doubt) == len(cue.text)


@pytest.mark.parametrize(
    ("shown", "said", "language"),
    [
        ("これは[私和]の本です", "これは和の本です", "ja"),
        ("Ferme la [tf]enêtre, chérie.", "Ferme la fenêtre, chérie.", "fr"),
        ("Закрой [ое]кно, пожалуйста.", "Закрой екно, пожалуйста.", "ru"),
        ("Закрой [ое]кно, пожалуйста.", "Закрой екно, пожалуйста.", "en"),
        ("这是[我找]们的问题", "That is our problem.", "en"),
    ],
)
def test_what_it_was_not_trained_for_passes_through(shown, said, language):
    blocks, speech = [seen(shown, 1, 4)], [replace(heard(said, 1, 3.8), language=language)]
    assert fuse(blocks, speech).cues == fuse(blocks, speech, ["transformer"]).cues


@pytest.mark.parametrize(
    ("shown", "said", "right"),
    [
        ("我们下_ 一起去看电影", "我们下午一起去看电影", "我们下午一起去看电影"),
        ("别担心_ 慢慢来就好", "别担心，你慢慢来就好", "别担心 慢慢来就好"),
        ("对不起_ 我来晚了", "对不起啊我来晚了", "对不起 我来晚了"),
        ("对不起\u3000我来晚了", "对不起啊，我来晚了", "对不起\u3000我来晚了"),
    ],
)
def test_a_wide_blank_is_a_lost_character_unless_a_clause_ends_there(shown, said, right):
    assert texts([seen(shown, 1, 4)], [heard(said, 1, 3.8)]) == [right]


@pytest.mark.parametrize(
    ("last", "right"), [("[国][用][经][第][了][地]", "真的受够了他"), ("国用经第了地", "国用经第了地")]
)
def test_a_line_too_murky_to_match_is_read_from_what_was_said_meanwhile(last, right):
    said = ["今天天气很好", "我们下午去看电影", "真的受够了他"]
    blocks = [seen(text, 3 * n, 3 * n + 2) for n, text in enumerate([*said[:2], last])]
    cue = fuse(blocks, [heard(text, 3 * n, 3 * n + 2) for n, text in enumerate(said)]).cues[-1]
    assert cue.text[:4] == right[:4] and cue.source == "screen"
    assert cue.flagged or "[" not in last


def test_an_apostrophe_that_only_the_ear_has_is_not_put_in():
    blocks, speech = [seen("Keep the gir[l]_[s] company.", 1, 4)], [heard("Keep the girl's company.", 1, 3.8)]
    assert texts(blocks, speech) == ["Keep the girls company."]


def test_english_that_whisper_takes_for_another_language_is_still_mended():
    speech = [replace(heard("Please leave the keys on the table.", 1, 3.8), language="haw")]
    [fused] = fuse([seen("Please _ _ave the keys on the table.", 1, 4)], speech).fused
    assert fused.cue.text == "Please leave the keys on the table." and fused.suspects[0].model == "reread"


def test_a_line_too_long_for_it_passes_through():
    said = " ".join(["the house was empty"] * 9)
    blocks, speech = [seen(said.replace("hou", "[b]ou", 1), 1, 9)], [heard(said, 1, 8.8)]
    assert fuse(blocks, speech).cues == fuse(blocks, speech, ["transformer"]).cues


@pytest.mark.parametrize(
    ("shown", "said", "right"),
    [
        ("[I][i][m] no[t] _ure", "Well. I'm not sure.", "I'm not sure"),
        ("我们下_一起[云去]看\n电影", "嗯我们下午一起去看电影", "我们下午一起去看\n电影"),
    ],
)
def test_a_path_spells_any_mix_of_the_two_senses(shown, said, right):
    lattice = lattice_of(shown, said)
    assert lattice.text(lattice.path_of(right)) == right


def test_a_letter_that_neither_sense_has_is_marked_as_other():
    lattice = lattice_of("The [b]ouse was empty", "The louse was empty")
    path = lattice.path_of("The house was empty.")
    assert [column.shown for column, choice in zip(lattice.columns, path, strict=True) if choice] == ["b"]
    assert OTHER in path


@given(st.integers(0, 10_000))
def test_the_beam_finds_the_best_path_of_a_short_lattice(seed):
    table = np.log(np.random.default_rng(seed).dirichlet([0.5, 0.5], (3, 2)) + 1e-9)

    def decode(paths):
        before = np.pad(paths, ((0, 0), (1, 0)))[:, :-1]
        return np.pad(table[np.arange(3), before], ((0, 0), (0, 0), (0, OTHER - 1)), constant_values=-1e4)

    every = np.array(list(itertools.product((0, 1), repeat=3)))
    search = best_paths(3)
    with pytest.raises(StopIteration) as stop:
        paths = next(search)
        while True:
            paths = search.send(decode(paths))
    assert stop.value.value[0].tolist() == every[taken(decode(every), every).sum(1).argmax()].tolist()


def test_the_decoder_sees_only_earlier_choices():
    lattice, model = lattice_of("It was [r]ery [c]o[i][c]l.", "It was very cold."), Model.load(SHIPPED)
    path = np.zeros(len(lattice.columns), int)
    place = next(number for number, choices in enumerate(lattice.choices) if len(choices) > 1)

    def search():
        return (yield np.stack([path, path + (np.arange(len(path)) == place)]))

    [(plain, changed)] = model.run([(model.vocabulary.encode(lattice), search())])
    assert np.allclose(plain[: place + 1], changed[: place + 1], atol=1e-4)
    assert not np.allclose(plain[place + 1 :], changed[place + 1 :], atol=1e-4)


def test_lines_in_a_batch_are_read_as_they_are_alone(monkeypatch):
    lines = [
        ("It was [r]ery [c]o[i][c]l.", "It was very cold."),
        ("The [b]ouse on the hill was [c]mpty all [vv]inter", "The house on the hill was empty all winter"),
        ("他住在麓[岚][岭]山下", "他住在麓兰山下"),
        ("We go", "We go"),
    ]
    blocks = [seen(shown, 5 * n, 5 * n + 3) for n, (shown, _) in enumerate(lines)]
    speech = [heard(said, 5 * n, 5 * n + 2.8) for n, (_, said) in enumerate(lines)]
    alone = fuse(blocks, speech).cues
    monkeypatch.setitem(BATCHES, "cpu", 3)
    batched = fuse(blocks, speech).cues
    assert [cue.text for cue in batched] == [cue.text for cue in alone] != [block.text for block in blocks]
    assert [cue.doubt for cue in batched] == pytest.approx([cue.doubt for cue in alone], abs=1e-3)


def test_a_model_of_format_1_is_used_with_its_domain_lines():
    path = Path(__file__).with_name("format-1.safetensors")
    blocks, speech = [seen("请郗[晨晟]霖上台", 4, 6)], [heard("请西陈林上台", 4, 6)]
    assert read_settings(path).domain == ("这位是郗晟霖老师",)
    assert texts(blocks, speech, fusion_model=path) == ["请郗晟霖上台"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "newer Subfuse"),
        ({"characters": None}, "is damaged"),
        ({"characters": "a" * 5000}, "do not fit"),
        ({"size": vars(SIZES["tiny"]), "characters": "a"}, "do not fit"),
        ({"size": vars(replace(SIZES["small"], heads=7))}, "do not fit"),
        ({"size": vars(replace(SIZES["small"], layers=10**9))}, "do not fit"),
    ],
)
def test_a_model_with_wrong_settings_is_refused(tmp_path, change, message):
    fields = {**vars(read_settings(SHIPPED)), "size": vars(SIZES["small"]), **change}
    path = tmp_path / "model.safetensors"
    safetensors.torch.save_file(safetensors.torch.load_file(SHIPPED), path, {METADATA_KEY: json.dumps(fields)})
    with pytest.raises(SubfuseError, match=message):
        Model.load(path)


@pytest.mark.parametrize(
    "content",
    [b"", b"not a model", SHIPPED.read_bytes()[:200_000], safetensors.torch.save({})],
    ids=["empty", "text", "cut short", "another kind"],
)
def test_a_file_that_is_no_model_is_refused(tmp_path, content):
    (path := tmp_path / "model.safetensors").write_bytes(content)
    with pytest.raises(SubfuseError, match="is damaged, or is no fusion model"):
        read_settings(path)

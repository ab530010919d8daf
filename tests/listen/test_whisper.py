import threading

import numpy as np
import pytest
import torch

from subfuse.errors import Cancelled, SubfuseError
from subfuse.job import Job
from subfuse.listen.ear import Ear
from subfuse.listen.evidence import Draft
from subfuse.listen.whisper.checkpoint import FILES, Checkpoint
from subfuse.listen.whisper.drafting import Drafter
from subfuse.listen.whisper.features import log_mel
from subfuse.listen.whisper.model import Whisper
from subfuse.listen.whisper.transcript import Prediction, Token, Transcript, looped
from subfuse.listen.whisper.vocabulary import Vocabulary
from subfuse.listen.windows import pack, window_samples
from subfuse.models import model_folder
from subfuse.spool import open_spool
from subfuse.text import letters
from tests.listen.recordings import SENTENCES, speak

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def folder():
    return model_folder("openai/whisper-tiny", FILES, Job())


@pytest.fixture(scope="module")
def exact(folder):
    return Whisper(Checkpoint(folder, CPU, Job(), exact=True))


@pytest.fixture(scope="module")
def quick(folder):
    return Whisper(Checkpoint(folder, CPU, Job()))


@pytest.fixture
def ear_for(spool):
    with open_spool() as states:
        yield lambda whisper, recording, batch=1, job=None: Ear(
            whisper, recording.sound(spool), states, batch, job or Job()
        )


def hear(ear, segments, drafts=()):
    return [utterance for utterances in ear.hear(segments, drafts) for utterance in utterances]


@pytest.mark.parametrize("precision", ["exact", "quick"])
def test_each_segment_gets_its_language_and_timed_words(request, precision, ear_for):
    recording = speak()
    heard = hear(ear_for(request.getfixturevalue(precision), recording), recording.segments)
    assert [letters(utterance.text) for utterance in heard] == [letters(sentence) for sentence in SENTENCES]
    for utterance, said in zip(heard, recording.segments, strict=True):
        assert utterance.language == "en"
        assert utterance.words[0].start_ms == pytest.approx(said.start_ms, abs=200)
        assert utterance.words[-1].end_ms == pytest.approx(said.end_ms, abs=300)
        assert all(0.1 < word.confidence <= 1 for word in utterance.words)


def test_scores_are_those_of_the_reference_implementation(folder, exact, spool):
    from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

    recording = speak(SENTENCES[:1])
    samples = window_samples(next(pack(recording.segments)), recording.sound(spool))
    for bands in (128, 80):
        features = WhisperFeatureExtractor(bands)(samples, sampling_rate=16_000, return_tensors="pt").input_features
        whole = torch.from_numpy(np.pad(samples, (0, 30 * 16_000 - len(samples))))
        assert torch.allclose(log_mel(whole[None], bands), features, atol=1e-3)
    reference = WhisperForConditionalGeneration.from_pretrained(folder)
    vocabulary = Vocabulary(Checkpoint(folder, CPU, Job()))
    texts = [f" The garden was empty after the {word}." for word in ("storm", "store", "long winter")]
    totals = []
    with torch.inference_mode():
        sound = reference.model.encoder(features)
        for text in texts:
            ids = torch.tensor([*vocabulary.opening("en", timed=False), *vocabulary.encode(text), vocabulary.end])
            logits = reference(encoder_outputs=sound, decoder_input_ids=ids[None, :-1]).logits[0]
            totals.append(logits.log_softmax(-1).gather(1, ids[1:, None]).sum().item())
    ratios = exact.score(exact.remember(exact.encode([samples], Job())), "en", texts, Job())
    assert ratios == pytest.approx([total - totals[0] for total in totals], abs=0.05)


def test_the_shortcuts_of_a_cpu_hear_nearly_what_the_plain_model_does(exact, quick, spool):
    recording = speak()
    samples = window_samples(next(pack(recording.segments)), recording.sound(spool))
    plain, short = (whisper.encode([samples], Job()) for whisper in (exact, quick))
    assert torch.cosine_similarity(plain.float(), short.float(), 2)[0, : len(samples) // 320].mean() > 0.98
    texts = [f" The garden was empty after the {word}." for word in ("storm", "store", "stone")]
    expected = exact.score(exact.remember(plain), "en", texts, Job())
    assert quick.score(quick.remember(short), "en", texts, Job()) == pytest.approx(expected, abs=1)


@pytest.mark.parametrize(
    ("draft", "written", "expected"),
    [
        (" we went home and slept", " We went,", " home and slept"),
        (" the mouse was very quiet", " The house", " was very quiet"),
        (" it was late, we left", " It was late.", " We left"),
        (" NOBODY CAME TO SEE US", " Nobody came", " to see us"),
        ("我们不能分头行动", "我们不难", "分头行动"),
    ],
)
def test_a_draft_is_followed_past_what_was_heard_otherwise(folder, draft, written, expected):
    vocabulary = Vocabulary(Checkpoint(folder, CPU, Job()))
    assert vocabulary.decode(Drafter(vocabulary, draft).after(vocabulary.encode(written))) == expected


def test_a_cut_down_decoder_judges_the_language_of_whole_windows(folder, exact, spool):
    checkpoint, recording = Checkpoint(folder, CPU, Job(), exact=True), speak()
    checkpoint.config["decoder_layers"] = 2
    states = exact.encode([window_samples(next(pack(recording.segments)), recording.sound(spool))], Job())
    whole, cut_down = (
        whisper.language_scores(whisper.remember(states), [(0, 2000), (3000, 5000)], Job())
        for whisper in (exact, Whisper(checkpoint))
    )
    assert np.allclose(*cut_down, atol=1e-3) and not np.allclose(*whole, atol=1e-3)


def test_a_draft_saves_steps_and_a_wrong_one_changes_nothing(exact, ear_for):
    class Counting(threading.Event):
        checks = 0

        def is_set(self):
            self.checks += 1
            return False

    recording, texts, layers_run = speak(), [], []
    for draft in ("", " ".join(SENTENCES), "The garden was emptied after the store. Nobody wanted to close the door."):
        counting = Counting()
        ear = ear_for(exact, recording, job=Job(cancel=counting))
        texts.append([utterance.text for utterance in hear(ear, recording.segments, [Draft(0, 60_000, draft)])])
        layers_run.append(counting.checks)
    assert texts[0] == texts[1] == texts[2]
    assert layers_run[1] < 0.6 * layers_run[0]


@pytest.mark.parametrize("drafted", [0, 4], ids=["the last ends first", "the first ends first"])
def test_windows_in_a_batch_are_heard_as_they_are_alone(exact, ear_for, drafted):
    recording = speak(SENTENCES * 5, pause_ms=500)
    segments = recording.segments
    assert len(list(pack(segments))) == 2
    drafts = [Draft(0, 12_000, " ".join(SENTENCES * drafted))]
    alone, batched = (hear(ear_for(exact, recording, batch), segments, drafts) for batch in (1, 2))
    assert [utterance.text for utterance in batched] == [utterance.text for utterance in alone]
    assert "garden" in batched[0].text


@pytest.mark.parametrize("batch", [1, 2])
def test_a_window_with_two_languages_is_heard_again_as_one_for_each(quick, ear_for, monkeypatch, batch):
    english, german = (quick.languages.index(code) for code in ("en", "de"))
    monkeypatch.setattr("subfuse.listen.ear.choose_languages", lambda *_: [english, german, english])
    recording = speak()
    heard = {u.start_ms: u for u in hear(ear_for(quick, recording, batch), recording.segments)}
    assert [heard[segment.start_ms].language for segment in recording.segments] == ["en", "de", "en"]
    assert letters(heard[recording.segments[2].start_ms].text) == letters(SENTENCES[2])


def test_the_sound_tells_look_alike_texts_apart(quick, ear_for):
    recording = speak()
    ear = ear_for(quick, recording)
    utterance = hear(ear, recording.segments)[1]
    ratios = ear.score(utterance, [f" Nobody wanted to open the {word}." for word in ("widow", "window", "winnow")], {})
    assert np.argmax(ratios) == 1
    assert ratios[1] > 3


def test_a_cancelled_job_stops_the_model(quick, ear_for):
    recording, job = speak(), Job()
    job.cancel.set()
    with pytest.raises(Cancelled):
        hear(ear_for(quick, recording, job=job), recording.segments)


def test_whisper_may_not_end_before_a_voice_that_it_has_not_heard(folder):
    vocabulary = Vocabulary(Checkpoint(folder, CPU, Job()))
    transcript = Transcript(vocabulary, "en", "", [(200, 1500), (2000, 4000), (4400, 6000)], 448)
    transcript.advance(Prediction(Token(400, 0.9), 0, 0.05, 0))
    transcript.advance(Prediction(Token(400, 0.1), 1500, 0.9, 0))
    transcript.advance(Prediction(Token(400, 0.0), 4400, 0.9, 0.1))
    assert transcript.ids[-1] == vocabulary.first_time + 2000 // 20
    transcript.advance(Prediction(Token(400, 0.1), 0, 0, 0.9))
    assert not transcript.done


def test_a_loop_is_cut_to_one_turn_but_a_repeated_word_is_no_loop():
    assert looped([9, *[1, 2, 3, 4, 5, 6] * 5]) == 24
    assert looped([9, *[1, 2] * 4]) == 0


def test_a_folder_with_another_model_is_named(tmp_path):
    for file in FILES:
        (tmp_path / file).write_text('{"model_type": "bert"}')
    with pytest.raises(SubfuseError, match="not a Whisper model"):
        Checkpoint(tmp_path, CPU, Job())
